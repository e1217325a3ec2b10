"""Who and what a novel names, and the evidence by which two names are told to be one person or two."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lanternkeeper.engine.novel import Name
from lanternkeeper.engine.novel.finding import Finder
from lanternkeeper.engine.novel.pages import name_at
from lanternkeeper.ingest.novel.text import Sentence

SLOT = "\ue000"
"""What stands for a name in a sentence that patterns are to read."""
_WONDERING = re.compile(r"\b(?:[Ii]f|[Ww]hether|[Ss]uppose)\b|[?？]|莫非|难道|如果")


class Spot(NamedTuple):
    sentence: int
    start: int
    end: int


@dataclass(eq=False)
class Entity:
    kind: str
    names: list[Name]
    """Its page's name first."""
    gender: str = ""
    revealed: bool = False
    """Whether the first of its names is the true one behind a mask."""
    scene: tuple[int, ...] = ()
    """The sentences that tell of an event which the book gives no name."""
    pith: int = 0
    """The one of them that says it outright, if one does."""
    found: tuple[Name, ...] = ()
    """Its names as the book gave them, before any reader's corrections."""

    @property
    def first_chapter(self) -> int:
        return min(name.known for name in self.names)

    def name_at(self, chapter: int) -> str:
        return name_at(self.names, chapter)


@dataclass
class Cast:
    entities: list[Entity]
    others: list[str] = field(default_factory=list)
    """Names that have no page. They keep a shorter name from being found inside them."""


def spots_of(names: Iterable[str], text: Sequence[Sentence]) -> dict[str, list[Spot]]:
    finder, found = Finder(names), dict[str, list[Spot]]()
    for number, sentence in enumerate(text):
        for start, name in finder.find(sentence.text):
            found.setdefault(name, []).append(Spot(number, start, start + len(name)))
    return found


def slotted(text: str, spots: Iterable[Spot]) -> tuple[str, dict[int, Spot]]:
    """The sentence with one SLOT for each name, and which name stands at each."""
    text, made, end, slots = text.replace(SLOT, " "), "", 0, {}
    for spot in sorted(spots):
        if spot.start < end:
            continue
        made += text[end : spot.start]
        slots[len(made)] = spot
        made, end = made + SLOT, spot.end
    return made + text[end:], slots


class People:
    """Names in groups, one for each person. Each name starts in a group of its own."""

    def __init__(self, spots: dict[str, list[Spot]], text: Sequence[Sentence], genders: dict[str, str]) -> None:
        self.spots, self.text, self._genders = spots, text, genders
        self._groups = {name: [name] for name in spots}
        self._known: dict[str, int] = {}
        self._true: dict[str, int] = {}
        self._places: dict[tuple[str, int], list[int]] = {}

    def group(self, name: str) -> list[str]:
        return self._groups[name]

    def heads(self, names: Iterable[str] | None = None) -> list[str]:
        """One name for each person among these, the most mentioned person first."""
        found = dict.fromkeys(self._groups[name][0] for name in (self.spots if names is None else names))
        return sorted(found, key=lambda name: (-self.count(name), name))

    def same(self, one: str, other: str) -> bool:
        return self._groups[one] is self._groups[other]

    def count(self, name: str) -> int:
        return sum(len(self.spots[each]) for each in self._groups[name])

    def gender(self, name: str) -> str:
        known = [each for each in self._groups[name] if self._genders.get(each)]
        return self._genders[max(known, key=lambda each: len(self.spots[each]))] if known else ""

    def agree(self, one: str, other: str) -> bool:
        return {self.gender(one), self.gender(other)} != {"male", "female"}

    def spoken(self, name: str) -> float:
        """The share of this one name's uses that are in speech."""
        return 1 - self.told(self.spots[name]) / len(self.spots[name])

    def told(self, spots: Iterable[Spot]) -> int:
        return sum(not self.text[at].is_spoken(start) for at, start, _ in spots)

    def sentences(self, name: str) -> list[int]:
        group = self._groups[name]
        if (key := (group[0], len(group))) not in self._places:
            self._places[key] = sorted(spot.sentence for each in group for spot in self.spots[each])
        return self._places[key]

    def nearness(self, name: str, other: str, reach: int) -> float:
        """The share of one person's mentions that have one of the other's within so many sentences."""
        own, theirs = self.sentences(name), self.sentences(other)
        return sum(bisect_left(theirs, at - reach) < bisect_left(theirs, at + reach + 1) for at in own) / len(own)

    def shadowing(self, one: str, other: str, together: int, fewest: int = 10) -> float:
        """How surely two names are one person's because they are often a few sentences apart and hardly ever closer.

        Two people who share so many scenes would be named in one sentence now and then. It is 0 if they may be two.
        """
        rarer, commoner = sorted((one, other), key=self.count)
        share = self.nearness(rarer, commoner, 3)
        near = share * self.count(rarer)
        return share if share >= 0.35 and near >= fewest and together * 12 <= near else 0

    def gaps(self, one: str, other: str) -> list[str]:
        """What stands between them wherever one voice names both in a sentence."""
        shared = set(self.sentences(one)) & set(self.sentences(other))
        own, theirs = (
            {spot.sentence: spot for each in self._groups[name] for spot in self.spots[each] if spot.sentence in shared}
            for name in (one, other)
        )
        pairs = ((self.text[at], min(own[at], theirs[at]), max(own[at], theirs[at])) for at in sorted(shared))
        return [
            sentence.text[first.end : second.start]
            for sentence, first, second in pairs
            if sentence.is_spoken(first.start) == sentence.is_spoken(second.start)
        ]

    def stated(self, patterns: Sequence[re.Pattern[str]]) -> Iterator[tuple[dict[str, str], int]]:
        """The names in each sentence that fits a pattern and doesn't merely wonder, by group, and its chapter."""
        here: dict[int, list[Spot]] = {}
        for spot in (spot for spots in self.spots.values() for spot in spots):
            here.setdefault(spot.sentence, []).append(spot)
        for at in sorted(at for at, spots in here.items() if len(spots) > 1):
            sentence = self.text[at]
            text, slots = slotted(sentence.text, here[at])
            for found in (found for pattern in patterns for found in pattern.finditer(text)):
                spots = {group: slots[found.start(group)] for group in found.groupdict()}
                names = {group: sentence.text[start:end] for group, (_, start, end) in spots.items()}
                if not _WONDERING.search(text[: found.end() + 3]) and all(
                    each in self.spots for each in names.values()
                ):
                    yield names, sentence.chapter

    def join(self, name: str, other: str, since: int = 0) -> None:
        """With `since`, the reader learns of it only in that chapter: until then the lesser has no page."""
        if self.same(name, other):
            return
        kept, added = self._groups[other], self._groups[name]
        if since:
            lesser = min(added, kept, key=lambda group: self._before(group, since))
            self._known |= {each: max(since, self._known.get(each, 0)) for each in lesser}
        kept += added
        self._groups |= dict.fromkeys(added, kept)

    def reveal(self, mask: str, true: str, chapter: int) -> None:
        if not self.same(mask, true):
            self._true[max(self._groups[true], key=len)] = chapter
            self.join(true, mask, chapter)

    def _before(self, group: list[str], chapter: int) -> int:
        return sum(self.text[spot.sentence].chapter < chapter for each in group for spot in self.spots[each])

    def entity(self, ordered: Sequence[str]) -> Entity:
        """`ordered` is one person's names, the most fitting first."""
        names = {each: name_of(self.spots[each], self.text, self._known.get(each, 0)) for each in ordered}
        ordered = sorted(ordered, key=lambda each: -self._true.get(each, 0))
        return Entity("character", [names[each] for each in ordered], self.gender(ordered[0]), ordered[0] in self._true)


def name_of(spots: Sequence[Spot], text: Sequence[Sentence], known: int = 0) -> Name:
    at, start, end = spots[0]
    return Name(text[at].printed[start:end], text[at].chapter, max(known, text[at].chapter))
