"""A player's line, taken apart with a language's word lists."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from rapidfuzz.distance import OSA

from lanternkeeper.engine.adventure import Intent
from lanternkeeper.engine.judge import wordclass
from lanternkeeper.engine.language import Language, language_of, stem, stems, tokens
from lanternkeeper.engine.stuff import deed_rules

if TYPE_CHECKING:
    from lanternkeeper.engine.judge.reading import Reading


LONGEST_VERB = 5
LONGEST_ATTEMPT = 14


@dataclass(frozen=True)
class Verb:
    intent: Intent
    deed: str = ""

    @classmethod
    def of(cls, deed: str) -> "Verb":
        return cls(Intent(deed_rules(deed).get("intent", "other")), deed)

    @property
    def approach(self) -> str:
        return str(deed_rules(self.deed).get("approach", ""))


@cache
def phrases(listed: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(stems(phrase)) for phrase in listed.split(","))


@cache
def verbs(language: Language) -> dict[tuple[str, ...], Verb]:
    words = language.words
    table = {p: Verb.of(name) for name, listed in words["deeds"].items() for p in phrases(listed)}
    return table | {p: Verb(Intent(name)) for name, listed in words["verbs"].items() for p in phrases(listed)}


def is_typo(typed: str, meant: str) -> bool:
    """One slip of the fingers. In a short word only two swapped letters count, or too many real words would."""
    if min(len(typed), len(meant)) < 4 or typed[0] != meant[0] or OSA.distance(typed, meant, score_cutoff=1) > 1:
        return False
    return sorted(typed) == sorted(meant) or (max(len(typed), len(meant)) > 5)


@lru_cache(maxsize=1024)
def _mistyped_verb(word: str, language: Language) -> Verb | None:
    meant = next((verb for p, verb in verbs(language).items() if len(p) == 1 and is_typo(stem(word), p[0])), None)
    return None if meant and wordclass.classes(word) else meant


class Line:
    def __init__(self, text: str, language: Language) -> None:
        self.language = language = language_of(text, language.code)
        self.text = text.replace("’", "'").strip()
        self.core = re.sub(language.words["lead_in"], "", self.text, flags=re.IGNORECASE)
        """The line without "I try to" and the like."""
        self.words = tokens(self.core)
        self.stems = [stem(word) for word in self.words]
        self.all_stems = stems(self.text)
        self.verbs = list(self._find_verbs())
        self.verb: Verb | None = None
        self.verb_start = self.verb_end = 0
        if self.verbs:
            self.verb, self.verb_start, self.verb_end = self.verbs[0]
        self.is_led = self.verb is not None and self.verb_start == 0
        """Whether the verb is known to be the line's main one."""
        self.reading: Reading | None = None

    @classmethod
    def as_object(cls, text: str, language: Language) -> "Line":
        """Some words as what a verb is done to, so that none of them is taken for the verb."""
        line = cls(text, language)
        line.verb, line.verb_start, line.verb_end = None, 0, 0
        return line

    def _find_verbs(self) -> Iterator[tuple[Verb, int, int]]:
        """Each verb, with its start and end. A word after an article is a noun, whatever else it could be."""
        table, articles, start = verbs(self.language), self.language.words["articles"].split(), 0
        while start < len(self.stems):
            ends = range(min(start + LONGEST_VERB, len(self.stems)), start, -1)
            end = next((end for end in ends if tuple(self.stems[start:end]) in table), 0)
            if end and not (start and self.words[start - 1] in articles):
                yield table[tuple(self.stems[start:end])], start, end
            elif not start and (meant := _mistyped_verb(self.words[0], self.language)):
                yield meant, 0, 1
            start = max(end, start + 1)

    def taken_as(self, verb: Verb, reading: "Reading") -> "Line":
        """The same line, with its main verb settled by its meaning."""
        line = copy(self)
        own = next((found for found in self.verbs if found[0] == verb), None)
        is_bare = bool(self.stems) and self.stems[0] not in self.language.filler and not self.matches("asking")
        line.verb, line.verb_start, line.verb_end = own or (
            verb,
            0,
            self.verb_end if self.is_led else int(is_bare and len(self.stems) > 1),
        )
        line.is_led, line.reading = True, reading
        return line

    def without_skills(self, skills: Sequence[str]) -> str:
        names = "|".join(re.escape(name) for skill in skills for name in self.language.skill_names(skill))
        return re.sub(f"{names}|{self.language.words['naming_skill']}", "", self.text, flags=re.IGNORECASE)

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

    def object_name(self) -> str:
        return str(self.language.words["joiner"]).join(self.object())

    def count(self, listed: str) -> int:
        return sum(self.find(phrase) >= 0 for phrase in phrases(listed))

    def attempt(self) -> str:
        """What is tried, as the narrator would say it: "hide my torch" becomes "hide your torch".

        It is empty where the line doesn't open with a deed, and is cut at a comma or a purpose if it is long.
        """
        words = self.language.words
        deed = re.split(r'[:"“?!.;]', self.core)[0]
        if len(deed.split()) > LONGEST_ATTEMPT:
            deed = re.split(words["trailing"], deed)[0]
        if not words["joiner"]:
            deed = re.split("[，。；：！？]", deed)[0]
            is_none = self.matches("asking") or (not self.is_led and re.search(words["no_deed"], deed))
            return self.retold(deed) if 1 < len(deed) <= 2 * LONGEST_ATTEMPT and not is_none else ""
        if (
            len(deed.split()) > 2 * LONGEST_ATTEMPT
            or not tokens(deed)
            or (re.match(words["no_deed"], deed, re.IGNORECASE) and not self.words[0].endswith("eed"))
            or self.stems[0] in self.language.filler - {"know"}
            or not (self.is_led or wordclass.could_be_a_verb(self.words[0]))
        ):
            return ""
        said = self.retold(deed)
        return said[:1].lower() + said[1:]

    def retold(self, text: str) -> str:
        """With "my" as "your", and so on."""
        swaps = self.language.words["swaps"]
        return re.sub(r"[A-Za-z']+|我们?", lambda word: swaps.get(word[0].lower(), word[0]), text).strip(" ,")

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
