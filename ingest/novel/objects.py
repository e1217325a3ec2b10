"""The everyday things on which an English novel dwells, though it gives them no name."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from lanternkeeper.engine.novel import Name
from lanternkeeper.ingest.novel.entities import Entity, Spot, spots_of
from lanternkeeper.ingest.novel.text import Sentence
from lanternkeeper.ingest.novel.vocabulary import listed

FEWEST = 4
"""The uses in one chapter that make it a thing of the story."""
_ONE_THING = re.compile(
    r"(?:\b(?:[Tt]he|[Aa]n?|[Hh]is|[Hh]er|[Mm]y|[Yy]our|[Tt]h(?:is|at))|['’]s) (?:[\w-]+ ){0,2}@(?! of |-)"
)


def objects_in(text: Sequence[Sentence]) -> Iterator[Entity]:
    """Something that is common all through a long book, as letters are, is many things and has no page."""
    for word, spots in spots_of(listed("en", "objects"), text).items():
        single = [spot for spot in spots if _ONE_THING.search(_around(spot, text))]
        by_chapter = Counter(text[spot.sentence].chapter for spot in single)
        most = max(by_chapter.values(), default=0)
        if most >= FEWEST and most * 6 > by_chapter.total():
            first = min(chapter for chapter, count in by_chapter.items() if count * 2 >= most)
            names = [Name(f"The {word}", first, first), Name(word, first, first)]
            yield Entity(
                "item",
                [*_fuller(word, [spot for spot in single if text[spot.sentence].chapter >= first], text), *names],
            )


def _around(spot: Spot, text: Sequence[Sentence]) -> str:
    said = text[spot.sentence].text
    return f"{said[: spot.start][-28:]}@{said[spot.end :][:4]}"


def _fuller(word: str, spots: list[Spot], text: Sequence[Sentence]) -> Iterator[Name]:
    """ "The golden key", if that is what the book keeps calling it."""
    fronts = [(re.search(r"\b([a-z]{3,}) @", _around(spot, text)), spot) for spot in spots]
    words = [
        (found[1], spot)
        for found, spot in fronts
        if found and found[1] not in listed("en", "grammar") | {"own", "other"}
    ]
    for front, count in Counter(front for front, _ in words).most_common(1):
        if count >= max(3, len(spots) / 4):
            first = next(text[spot.sentence].chapter for each, spot in words if each == front)
            yield Name(f"The {front} {word}", first, first)
