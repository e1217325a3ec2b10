"""How a Chinese novel uses each word that may be a name. A segmenter and a few frames propose the words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

import rjieba

from lanternkeeper.ingest.novel.chinese.words import (
    LETTERS,
    is_clean,
    is_letter,
    opens_with_verb,
    surname_of,
    title_of,
)
from lanternkeeper.ingest.novel.entities import Spot
from lanternkeeper.ingest.novel.text import Sentence
from lanternkeeper.ingest.novel.vocabulary import either, listed, patterns

LONGEST = 6


@cache
def _cues() -> dict[str, re.Pattern[str]]:
    adverbs, saying = f"{either('zh', 'adverbs')}{{0,2}}", either("zh", "saying")
    written = {
        "speaks": rf"{adverbs}(?:{saying}{{1,3}}[：，。“「]|云：)",
        "acts": rf"{adverbs}{either('zh', 'saying', 'acts')}",
        "opens": rf"(?:^|[^{LETTERS}]){either('zh', 'openers')}?$",
        "heads": rf"(?:^|[”」]){either('zh', 'openers')}?$",
        "titled": rf"(?=..){either('zh', 'offices')}$|{either('zh', 'styles', 'namings', 'relatives')}[“「‘]?$",
    }
    return {name: re.compile(each) for name, each in written.items()}


def speaks(text: str, end: int) -> bool:
    return bool(_cues()["speaks"].match(text, end))


def opens_clause(text: str, start: int) -> bool:
    return bool(_cues()["opens"].search(text, max(0, start - 3), start))


@dataclass
class Usage:
    count: int = 0
    before: Counter[str] = field(default_factory=Counter)
    after: Counter[str] = field(default_factory=Counter)
    speaks: int = 0
    acts: int = 0
    leads: int = 0
    """How often it opens a clause and a verb follows."""
    heads: int = 0
    """How often it opens a sentence of the telling, and speaks or acts."""
    listed: int = 0
    titled: int = 0
    """How often an office or a word of naming stands before it."""

    def add(self, sentence: Sentence, start: int, end: int) -> None:
        text = sentence.text
        before, after = text[start - 1 : start] if start else "", text[end : end + 1]
        self.count += 1
        self.before[before] += 1
        self.after[after] += 1
        if opens_clause(text, start):
            acts = bool(_cues()["acts"].match(text, end))
            self.speaks += speaks(text, end)
            self.acts += acts
            self.leads += opens_with_verb(text[end : end + 2])
            is_first = bool(_cues()["heads"].search(text, max(0, start - 3), start))
            self.heads += acts and is_first and not sentence.is_spoken(start)
        self.listed += "、" in (before, after)
        self.titled += bool(_cues()["titled"].search(text, max(0, start - 4), start))

    @property
    def objects(self) -> int:
        """How often something is done to it."""
        return self.preceded("before_people")

    @property
    def evidence(self) -> int:
        """That it is a person's name."""
        return 2 * self.speaks + self.acts + self.objects + self.listed + 2 * self.titled

    def preceded(self, listing: str) -> int:
        return sum(count for each, count in self.before.items() if each in listed("zh", listing))

    def is_fragment(self) -> bool:
        """Whether it nearly always goes on with the same character, on one side or the other."""
        sides = (
            (self.before, listed("zh", "before_people") | set("那这")),
            (self.after, listed("zh", "saying") | set("的二等")),
        )
        for side, free in sides[self.titled * 2 > self.count :]:
            each, count = side.most_common(1)[0]
            if is_letter(each) and each not in free and count > 1 and count >= (0.8 if count > 3 else 1) * self.count:
                return True
        return False


def usage_at(spots: Sequence[Spot], text: Sequence[Sentence]) -> Usage:
    used = Usage()
    for at, start, end in spots:
        used.add(text[at], start, end)
    return used


class Survey:
    def __init__(self, text: Sequence[Sentence]) -> None:
        self.text = text
        self._inside: list[frozenset[int]] = []
        self.proposed: set[str] = set()
        self.nouns: set[str] = set()
        """The dictionary's longer nouns that the book has."""
        for sentence in text:
            tagged, nouns, inside = _segmented(sentence.text)
            self.proposed.update(tagged, _framed(sentence.text))
            self.nouns.update(nouns)
            self._inside.append(inside)
        self.proposed = {word for word in self.proposed if len(word) <= LONGEST and is_clean(word)}

    def usage(self, words: set[str]) -> dict[str, Usage]:
        """Of those that are used twice, or once with a title. A use inside an ordinary word is none."""
        starts, longest = {word[:2] for word in words}, max(map(len, words), default=0)
        places: dict[str, list[Spot]] = {}
        for number, (sentence, within) in enumerate(zip(self.text, self._inside, strict=True)):
            said = sentence.text
            for at in range(len(said) - 1):
                if said[at : at + 2] in starts and at not in within:
                    for end in range(at + 2, min(at + longest, len(said)) + 1):
                        if said[at:end] in words and (end not in within or speaks(said, end)):
                            places.setdefault(said[at:end], []).append(Spot(number, at, end))
        return {
            word: usage_at(spots, self.text)
            for word, spots in places.items()
            if len(spots) > 1 or title_of(word) or word[-2:] in listed("zh", "styles")
        }


def _segmented(text: str) -> tuple[list[str], list[str], frozenset[int]]:
    """The words that are tagged as names, the longer nouns, and the places that are inside an ordinary word."""
    names, nouns, inside, at = [], [], set[int](), 0
    for word, tag in rjieba.tag(text, False):
        if len(word) > 2 and tag[0] == "n":
            nouns.append(word)
        if tag.startswith(("nr", "ns", "nz")) or word in listed("zh", "objects"):
            names.append(word)
        elif len(word) > 1:
            inside.update(range(at + 1, at + len(word)))
        at += len(word)
    return names, nouns, frozenset(inside)


@cache
def _frames() -> tuple[re.Pattern[str], ...]:
    letter, opening = f"[{LETTERS}]", rf"(?<![{LETTERS}]){either('zh', 'openers')}?"
    endings = either("zh", "place_endings", "thing_endings", "event_endings", "styles", "person_endings")
    return (
        *(re.compile(rf"{opening}(?=({letter}{{{size}}}){_cues()['acts'].pattern})") for size in (2, 3, 4)),
        *(re.compile(rf"(?=({letter}{{{size}}}{endings}))") for size in (1, 2, 3, 4)),
        re.compile(rf"(?=([阿老小]{letter}))"),
        re.compile(rf"(?=({letter}[老大二三四五六七]?{either('zh', 'pet_endings')}))"),
        *(re.compile(f"({each.pattern})") for kind in ("foreign_names", "described") for each in patterns("zh", kind)),
    )


def _framed(text: str) -> Iterator[str]:
    for frame in _frames():
        yield from (found[1] for found in frame.finditer(text))
    for at in range(len(text) - 1):
        if surname := surname_of(text[at : at + 3]):
            yield from (text[at : at + len(surname) + size] for size in (1, 2))
            yield from filter(title_of, (text[at : at + len(surname) + size] for size in (3, 4)))
