"""What a model may know of a turn. It is built from what the player has been shown, so no secret can reach it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from lanternkeeper.engine.events import Event
from lanternkeeper.engine.language import Language, one_line, sentences, stems
from lanternkeeper.engine.narration.manner import Manner
from lanternkeeper.engine.narration.plain import Paragraph
from lanternkeeper.engine.view import PlayerView

BYTES_A_TOKEN = 3.6
"""A little under what tokenizers manage, so that a budget errs on the safe side."""
QUOTED = re.compile(r'["“][^"“”]*["”]')
NAME_WEIGHT = 3


def within(text: str, budget: int) -> str:
    """On one line, as many whole sentences as fit a budget of tokens, or else as much of the first."""
    room, kept = int(budget * BYTES_A_TOKEN), ""
    for sentence in sentences(one_line(text)):
        longer = f"{kept} {sentence}".strip()
        if len(longer.encode()) > room:
            return kept or longer.encode()[:room].decode(errors="ignore").rsplit(" ", 1)[0]
        kept = longer
    return kept


def unquoted(text: str) -> str:
    """What is narrated, without what is only said."""
    return QUOTED.sub(" ", text)


def prose(paragraphs: Sequence[Paragraph]) -> str:
    return " ".join(paragraph.text for paragraph in paragraphs if paragraph.style == "story")


@dataclass(frozen=True)
class Brief:
    """Its layers, from the one that changes least: manner, scene, recalled, earlier, and this turn."""

    language: Language
    manner: Manner
    view: PlayerView
    recalled: Sequence[str] = ()
    """What bears on this moment from further back, best first. It must be known to the player."""
    earlier: Sequence[str] = ()
    """The prose of the last turns in this scene, oldest first."""
    voices: Sequence[str] = ()
    """What the model wrote lately, which it must not repeat."""
    line: str = ""
    events: Sequence[Event] = ()
    told: str = ""
    """This turn's plain prose."""
    lore: Sequence[str] = ()
    """What the lore says of those that this turn names."""
    seed: int = 0

    def has(self, kinds: Sequence[str]) -> bool:
        return any(event.kind in kinds for event in self.events)

    @property
    def is_a_fight(self) -> bool:
        return self.view.in_combat or self.has(self.language.voice["blows"])

    @cached_property
    def company(self) -> list[str]:
        view = self.view
        return list(dict.fromkeys([*view.people, *(each.name for each in [*view.foes, *view.companions])]))

    @cached_property
    def present(self) -> str:
        """The words for all that is known to be here."""
        view, stage = self.view, self.view.stage
        parts = [stage.name, stage.description, stage.seen, *stage.scenery, self.told]
        return ". ".join([*map(unquoted, parts), *self.company, *view.things, *view.inventory, view.hero])

    @cached_property
    def setting(self) -> str:
        """Indoors, outdoors or underground, by the signs in the scene's text. Where they disagree it is anywhere."""
        stage = self.view.stage
        words = stems(stage.name) * NAME_WEIGHT + stems(unquoted(stage.description))
        signs = {kind: set(stems(setting["signs"])) for kind, setting in self.language.voice["settings"].items()}
        (most, kind), (second, _), *_ = sorted(
            ((sum(word in listed for word in words), kind) for kind, listed in signs.items()), reverse=True
        )
        return str(kind) if most > second else "anywhere"
