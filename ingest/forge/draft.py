"""An adventure in the making: its dice, the names that have been settled, and the parts made so far."""

import hashlib
from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

from lanternkeeper.engine import rules
from lanternkeeper.engine.adventure import (
    Action,
    Adventure,
    Check,
    Difficulty,
    Exit,
    Intent,
    Outcome,
    Passage,
    Scene,
    Thing,
    Trigger,
)
from lanternkeeper.engine.language import language, one_line
from lanternkeeper.engine.validation import read_adventure
from lanternkeeper.ingest.forge.order import Order
from lanternkeeper.ingest.forge.tables import cells, fill, table
from lanternkeeper.ingest.forge.theme import read_theme

T = TypeVar("T")
CURES = {"5e": "potion_of_healing", "d100": "field_dressing"}


class Draft:
    def __init__(self, order: Order, also: str = "") -> None:
        """`also` is more that the theme is read from."""
        self.order = order
        self.rules = rules.system(order.system)
        self.language = language(order.language)
        self.theme = read_theme(one_line(order.theme), order.language, also)
        self.random = Random(f"{order.seed}/{self.theme.text}")
        self.words = self.table("story")
        settings = self.table("settings")
        self.setting = settings[self.in_turn(self.theme.settings or list(settings))]
        self.family: str = self.pick(self.theme.families or [self.setting["foes"]])
        self.epilogues: list[Passage] = []
        self.adventure = Adventure.model_construct(
            id="forged", title="", system=order.system, start="", scenes=[], endings=[]
        )
        self._decks: dict[tuple[str, ...], list[str]] = {}
        self.slots = self._first_slots()

    def _first_slots(self) -> dict[str, str]:
        anchors, setting, motif = self.order.anchors, self.setting, self.theme.motif
        own = [fill(self.table("rooms")["society"], {"motif": motif})] if motif else []
        gang, gangs = cells(setting["gang"])
        return {
            "theme": self.theme.text.rstrip(".。"),
            "motif": motif,
            "town": one_line(self.pick(anchors.places[:1] or setting["towns"])),
            "faction": one_line(self.pick(anchors.factions or own or setting["factions"])),
            "relic": one_line(self.pick(anchors.things or setting["relics"])).removeprefix("The ").removeprefix("the "),
            "walls": setting["walls"],
            "gang": gang,
            "gangs": gangs,
        }

    def table(self, name: str) -> Any:
        return table(self.order.language, name)

    def pick(self, options: Sequence[T]) -> T:
        return self.random.choice(options)

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return self.random.sample(options, len(options))

    def in_turn(self, options: Sequence[T], pace: int = 1) -> T:
        """Seeds that follow one another go through all the options before any comes again."""
        return Random(self.theme.text).sample(options, len(options))[self.order.seed // pace % len(options)]

    def deal(self, rows: Sequence[str]) -> str:
        """A row that has not been used, while there is one."""
        deck = self._decks.setdefault(tuple(rows), [])
        deck += [] if deck else self.shuffled(rows)
        return deck.pop()

    def fill(self, template: str, **values: str) -> str:
        return fill(template, self.slots | values)

    def say(self, key: str, **values: str) -> str:
        entry = self.words[key]
        return self.fill(entry if isinstance(entry, str) else self.deal(entry), **values)

    def joined(self, *sentences: str) -> str:
        return str(self.language.words["joiner"]).join(filter(None, sentences))

    def check(self, *approaches: str, difficulty: Difficulty = "regular") -> Check:
        skills = [skill for approach in approaches for skill in self.rules.skills_for(approach)]
        return Check(skills=list(dict.fromkeys(skills)), difficulty=difficulty)

    def harm(self) -> str:
        """What a hazard does."""
        return f"{1 + self.order.level // 3}d4" if self.order.system == "5e" else "1d2"

    def scene(self, id: str, name: str, text: str) -> Scene:
        """A name that is taken, as one from lore may be, gets a number."""
        taken = {scene.name for scene in self.adventure.scenes}
        name = next(each for n in range(1, 99) if (each := name if n == 1 else f"{name} {n}") not in taken)
        self.adventure.scenes.append(Scene(id=id, name=name, text=self.fill(text)))
        return self.adventure.scenes[-1]

    def link(self, here: Scene, there: Scene, **terms: Any) -> None:
        """The terms are those of the way there. The way back is always open."""
        here.exits.append(Exit(to=there.id, **terms))
        there.exits.append(Exit(to=here.id))

    def thing(self, id: str, name: str, text: str = "", **fields: Any) -> Thing:
        last_word = name.split(" ")[1:][-1:]
        self.adventure.things.append(Thing(id=id, name=name, text=self.fill(text), aliases=last_word, **fields))
        return self.adventure.things[-1]

    def cure(self, id: str) -> str:
        system = self.order.system
        return self.thing(id, self.words["cure"][system], item=CURES[system], portable=True).id

    def hide(self, feature: Thing, outcome: Outcome) -> None:
        """A failed search can be made again, slowly and surely, so nothing hidden is ever lost."""
        search = Action(
            id=f"search-{feature.id}",
            label=self.say("search", feature=feature.name),
            intents=[Intent.SEARCH, Intent.OPEN, Intent.EXAMINE],
            check=self.check("see", difficulty="easy" if self.order.system == "5e" else "regular"),
            retry=True,
            outcome=outcome,
            failure=Outcome(say=self.say("not_found")),
        )
        feature.actions.append(search)

    def trigger(self, id: str, needs: list[str], outcome: Outcome, at: str | None = None) -> None:
        self.adventure.triggers.append(Trigger(id=id, needs=needs, outcome=outcome, at=at))

    def finished(self, kind: str) -> Adventure:
        adventure = self.adventure
        adventure.language = self.order.language
        adventure.level = self.order.level if self.order.system == "5e" else 1
        return identified(adventure, kind)


def identified(adventure: Adventure, kind: str) -> Adventure:
    """Checked as any file would be, under an id that only the same adventure can have."""
    digest = hashlib.sha256(adventure.model_dump_json(exclude={"id"}).encode()).hexdigest()
    data = adventure.model_dump(mode="json", exclude_defaults=True) | {"id": f"{kind}-{digest[:8]}"}
    return read_adventure(data, "The forged adventure")
