"""A turn as callers of the table get it."""

from dataclasses import asdict, dataclass, field
from typing import Any

from lanternkeeper.engine.events import Event, Roll
from lanternkeeper.engine.narration.plain import Paragraph
from lanternkeeper.engine.ports import Usage
from lanternkeeper.engine.view import PlayerView
from lanternkeeper.saves.entry import retold

_ROLL_FIELDS = {"skill", "dice", "total", "target", "success", "manual", "modifier", "who"}
_STATE_FIELDS = (
    "scene",
    "exits",
    "people",
    "things",
    "inventory",
    "clues",
    "hp",
    "max_hp",
    "in_combat",
    "time",
    "goal",
    "conditions",
    "mode",
    "quests",
)


@dataclass
class Turn:
    """The answer to one line. `voice`, `usage` and `notices` are complete once `Table.play` has run to its end."""

    number: int
    line: str
    intent: str
    paragraphs: list[Paragraph]
    view: PlayerView
    rolls: list[Roll] = field(default_factory=list)
    voice: str = ""
    usage: Usage = field(default_factory=Usage)
    notices: list[str] = field(default_factory=list)
    replaces_last: bool = False
    """It corrects the turn before, which has been taken back."""
    is_retold: bool = False
    """The voice stands in place of the plain prose."""
    may_be_retold: bool = False
    """That may yet happen, so a caller that can't take text back had better wait."""
    id: int = 0
    """Of its stored entry. An aside that isn't stored has none."""
    events: list[Event] = field(default_factory=list)
    rewrites: bool = False
    """Earlier turns have changed or gone, so a screen should read the story again."""

    def shown(self) -> list[Paragraph]:
        """The paragraphs, with a retelling where the plain prose ended. Any other voice is not among them."""
        return retold(self.paragraphs, self.voice) if self.is_retold else self.paragraphs

    @property
    def text(self) -> str:
        """All that the player reads."""
        return "\n".join([*map(_as_text, self.shown()), *([self.voice] if self.voice and not self.is_retold else [])])

    def to_json(self) -> dict[str, Any]:
        view = self.view
        state = {name: getattr(view, name) for name in _STATE_FIELDS}
        figures = {"foes": list(map(asdict, view.foes)), "companions": list(map(asdict, view.companions))}
        return {
            "turn": view.turn,
            "intent": self.intent,
            "text": self.text,
            "voice": self.voice,
            "choices": view.choices,
            "rolls": [roll.model_dump(include=_ROLL_FIELDS) for roll in self.rolls if roll.kind != "amount"],
            "state": {**state, **figures, "ending": view.ending and asdict(view.ending)},
            "suggestions": view.suggestions,
            "usage": asdict(self.usage),
            "notices": self.notices,
        }


def _as_text(paragraph: Paragraph) -> str:
    if paragraph.style in ("roll", "note", "log"):
        return f"[{paragraph.text}]"
    return f"- {paragraph.text}" if paragraph.style == "recollection" else paragraph.text
