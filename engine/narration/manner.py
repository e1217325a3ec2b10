"""How the player wants the story told."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import StringConstraints

from lanternkeeper.engine.record import Record

Short = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


class Persona(Record):
    """A keeper's way of speaking. The limits are its budget in a prompt."""

    title: Short = ""
    about: Short = ""
    manner: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=800)]
    """What a capable model is told."""
    genre: Short = ""
    examples: Annotated[str, StringConstraints(strip_whitespace=True, max_length=1600)] = ""
    """What a small model imitates."""


@dataclass(frozen=True)
class Manner:
    persona: Persona
    length: str = "medium"
    tone: str = "even"
    lines: tuple[str, ...] = ()
    """The subjects that the player doesn't want touched."""
