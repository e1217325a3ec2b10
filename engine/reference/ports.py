"""What looking things up needs from the world outside the engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


class Reranker(Protocol):
    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        """How well each text answers the query, on any scale. Raises ModelError."""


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
