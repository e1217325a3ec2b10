"""What a character needs from outside the engine: a search, and somewhere to keep what they are told."""

from collections.abc import Callable, Sequence
from typing import Protocol

Reading = tuple[float, Sequence[float]]
"""How well a passage answers a question, and how well each of its sentences does, as logits."""
Answers = Callable[[str, Sequence[Sequence[str]]], Sequence[Reading]]
"""Reads passages for a question. It gives nothing where it has no model."""


class Search(Protocol):
    def hold(self, texts: Sequence[str]) -> None:
        """Take these texts, in their order, as all that there is to find."""

    def find(self, query: str, limit: int) -> list[int]:
        """The places of those that bear on the query, best first."""

    def terms(self, text: str) -> list[str]:
        """The words of a text, as they are compared."""

    def asked(self, query: str) -> dict[str, float]:
        """The terms of a query that matter, each with its weight."""


class Acquaintance(Protocol):
    """What one character remembers of the player. A change is stored at once."""

    @property
    def player(self) -> str:
        """The player's name, if they have given it."""

    @property
    def has_met(self) -> bool:
        """Whether they had talked before this sitting."""

    def call(self, name: str) -> None: ...

    def keep(self, told: str, is_of_the_story: bool) -> None:
        """Word of the story is held back at any earlier point of it."""

    def told(self, question: str, limit: int, with_story: bool) -> list[str]:
        """What they were told that bears on the question, best first. With no question, the latest."""

    def forget(self) -> None: ...
