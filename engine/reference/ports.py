"""What looking things up needs from the world outside the engine."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from lanternkeeper.engine.reference.naming import spelled

_LEAD = re.compile(
    r"(?:• )?([A-Z][\w'’-]+(?: (?:[A-Z][\w'’–-]*|of|an?|the|and|or|to|on|in)){0,4})\.(?: |$)|(\w{2,8})[。：]"
)


def lead_of(paragraph: str) -> str:
    """The run-in heading that it opens with, as in "Finesse. When you attack …"."""
    found = _LEAD.match(paragraph)
    return (found[1] or found[2]) if found else ""


class Reranker(Protocol):
    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        """How well each text answers the query, as a logit. Raises ModelError."""


@dataclass(frozen=True)
class Passage:
    """A section of a rulebook, a rule card or a page of lore, with where it stands."""

    book: str
    heading: str
    parts: tuple[str, ...]
    """Its whole text, in pieces that are short enough to embed."""
    pages: tuple[int, ...] = ()
    """The page of each part, in a book that has pages."""
    above: tuple[str, ...] = ()
    """The headings that it stands under, outermost first."""
    path: str = ""
    is_listing: bool = False
    """It is one of a catalogue's items, such as a spell or a monster, and no general rule."""
    focus: int = 0
    """The part that a search found."""
    aliases: tuple[str, ...] = ()
    number: int = 0
    """Its place in a rulebook, from 0."""
    is_card: bool = False

    @property
    def page(self) -> int | None:
        return self.pages[self.focus] if self.pages else None

    def span(self, limit: int) -> range:
        """The parts around the focus that fit in so many characters, with those before it taken first."""
        start, end = self.focus, self.focus + 1
        while True:
            room = limit - sum(len(part) + 1 for part in self.parts[start:end])
            wanted = [n for n in (start - 1, end) if 0 <= n < len(self.parts) and len(self.parts[n]) <= room]
            if not wanted:
                return range(start, end)
            nearest = min(wanted, key=lambda n: abs(n - self.focus))
            start, end = min(start, nearest), max(end, nearest + 1)

    def excerpt(self, limit: int) -> str:
        return "\n".join(self.parts[n] for n in self.span(limit))[:limit]


@dataclass(frozen=True)
class Rulebook:
    title: str
    language: str
    passages: list[Passage]
    system: str = ""
    """The rule system whose games it answers in. Without one it answers in all."""


@dataclass(frozen=True)
class Article:
    """A page of lore as a game keeps it: all that the player may ever read of it."""

    path: str
    title: str
    passages: tuple[Passage, ...]
    kind: str = ""
    aliases: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    """The conditions that unlock it."""
    date: str = ""
    until: str = ""
    is_constant: bool = False
    """The narrator is told of it wherever no other page bears on the scene."""

    @cached_property
    def names(self) -> tuple[str, ...]:
        return spelled([self.title, *self.aliases])

    @property
    def lock(self) -> str:
        return ", ".join(self.needs)


class Library(Protocol):
    """A search returns only what bears on the question, best first."""

    def rules(self, question: str, system: str, has_card: bool) -> list[Passage]:
        """From the player's books, and unless the card is already known, from the system's cards."""

    def articles(self) -> Sequence[Article]:
        """All of the game's lore, locked or not."""

    def lore(self, question: str, unlocked: Collection[str], words_only: bool = False) -> list[Passage]: ...
