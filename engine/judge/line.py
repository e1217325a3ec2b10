"""A player's line, taken apart with a language's word lists."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from rapidfuzz.distance import OSA

from lanternkeeper.engine.adventure import Intent
from lanternkeeper.engine.language import Language, stem, stems, tokens


@dataclass(frozen=True)
class Verb:
    intent: Intent
    approach: str = ""
    gesture: str = ""


@cache
def phrases(listed: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(stems(phrase)) for phrase in listed.split(","))


@cache
def verbs(language: Language) -> dict[tuple[str, ...], Verb]:
    words = language.words
    table = {p: Verb(Intent.OTHER, gesture=name) for name, listed in words["gestures"].items() for p in phrases(listed)}
    for name, listed in words["approaches"].items():
        table |= dict.fromkeys(phrases(listed), Verb(Intent(words["approach_intents"].get(name, "other")), name))
    return table | {p: Verb(Intent(name)) for name, listed in words["verbs"].items() for p in phrases(listed)}


def is_typo(typed: str, meant: str) -> bool:
    """One slip of the fingers. In a short word only two swapped letters count, or too many real words would."""
    if min(len(typed), len(meant)) < 4 or typed[0] != meant[0] or OSA.distance(typed, meant, score_cutoff=1) > 1:
        return False
    return sorted(typed) == sorted(meant) or (max(len(typed), len(meant)) > 5)


class Line:
    def __init__(self, text: str, language: Language) -> None:
        self.language = language
        self.text = text.replace("’", "'").strip()
        self.core = re.sub(language.words["lead_in"], "", self.text, flags=re.IGNORECASE)
        """The line without "I try to" and the like."""
        self.words = tokens(self.core)
        self.stems = [stem(word) for word in self.words]
        self.verb, self.verb_start, self.verb_end = self._find_verb()

    def _find_verb(self) -> tuple[Verb | None, int, int]:
        table = verbs(self.language)
        for start in range(len(self.stems)):
            for end in range(min(start + 5, len(self.stems)), start, -1):
                if verb := table.get(tuple(self.stems[start:end])):
                    return verb, start, end
            meant = [p for p in table if len(p) == 1 and is_typo(self.stems[0], p[0])] if start == 0 else []
            if meant:
                return table[meant[0]], 0, 1
        return None, 0, 0

    def matches(self, pattern: str) -> re.Match[str] | None:
        """Search the line for one of the language's patterns."""
        return re.search(self.language.words[pattern], self.text, re.IGNORECASE)

    def find(self, phrase: Sequence[str]) -> int:
        """Where a run of stems starts in the line, or -1."""
        size = len(phrase)
        return next(
            (i for i in range(len(self.stems) - size + 1) if size and self.stems[i : i + size] == list(phrase)), -1
        )

    def has_in_order(self, phrase: Sequence[str]) -> bool:
        """Whether the stems follow each other closely: "get her out" has "get out"."""
        ends = [-1]
        for number, root in enumerate(phrase):
            found = [i for i, own in enumerate(self.stems) if own == root]
            ends = [i for i in found if not number or any(0 < i - end <= 3 for end in ends)]
        return bool(phrase and ends)

    def has(self, listed: str) -> bool:
        """Whether the line has a phrase from one of the language's lists."""
        return any(self.find(phrase) >= 0 for phrase in phrases(self.language.words[listed]))

    def object(self) -> list[str]:
        """The first run of meaningful words after the verb."""
        found: list[str] = []
        for word, root in zip(self.words[self.verb_end :], self.stems[self.verb_end :], strict=True):
            if root not in self.language.filler:
                found.append(word)
            elif found:
                break
        return found[:4]

    def attempt(self) -> str:
        """What is tried, as the narrator would say it: "hide my torch" becomes "hide your torch"."""
        swaps = self.language.words["swaps"]
        deed = re.split(r'[:"“]', self.core)[0]
        said = re.sub(r"[A-Za-z']+", lambda word: swaps.get(word[0].lower(), word[0]), deed).rstrip(" .!?。！？")
        return said[:1].lower() + said[1:]

    def quantity(self) -> int:
        """The first small number in the line, or 0."""
        names = {word: n for n, word in enumerate(self.language.variants("numbers"))} | self.language.words["times"]
        return next(
            (
                int(word) if word.isdecimal() else names[word]
                for word in self.words
                if word in names or (word.isdecimal() and len(word) < 4)
            ),
            0,
        )
