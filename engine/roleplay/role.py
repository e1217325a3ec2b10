"""Someone who can be talked to, and what they reply."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lanternkeeper.engine.roleplay.cast import Cast
from lanternkeeper.engine.roleplay.phrasebook import Phrasebook
from lanternkeeper.engine.roleplay.witness import Knowledge


@dataclass(frozen=True)
class Role:
    """Someone who can be talked to, at one point of their story."""

    id: str
    cast: Cast
    words: Phrasebook
    knowledge: Knowledge
    greetings: tuple[str, ...] = ()
    manner: str = ""
    """What a card tells a model of them. Only a card has one, and a card has no story to spoil."""
    stock: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """Of a card, the places of the lines that tell their `self`, `looks`, `nature`, `work` and `situation`."""

    @property
    def name(self) -> str:
        return self.cast.name(self.id)


@dataclass
class Reply:
    text: str
    kind: str
    """`events`, `facts`, `chat`, `courtesy`, `unknown`, or `fixed` for one that no model may touch."""
    chapters: list[int] = field(default_factory=list)
    voice: str = ""
    """The part of the text that a model wrote."""
