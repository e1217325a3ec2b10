"""Choosing, among the lines that a character knows, those that answer a question."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from lanternkeeper.engine.roleplay.cast import PERSON, PLACE, Cast, Mention
from lanternkeeper.engine.roleplay.phrasebook import Phrasebook
from lanternkeeper.engine.roleplay.ports import Search
from lanternkeeper.engine.roleplay.question import Question
from lanternkeeper.engine.roleplay.script import Line
from lanternkeeper.engine.roleplay.speakers import addressed

PROPOSED = 80
NEARNESS = (1.0, 0.62, 0.5, 0.42, 0.36, 0.3, 0.26, 0.22)
"""What a word counts for, by how many lines away it stands."""
AKIN = 0.7
"""What a word of like meaning counts for."""
SLIGHT, MYSELF = 0.35, 0.6
"""What a slight word of a question counts for, and "you"."""
RECENCY, FITS = 0.45, 0.3
"""What a line gains by being in the latest chapter, and by naming the sort of thing asked for."""
LATELY = 25
CLOSE, CLOSE_SHARE = 30, 0.06
"""They know someone well who is in so many of their lines, and in this share of them."""
MOST_LINKS = 3
"""How many links are followed for one question."""


@dataclass
class Found:
    scores: dict[int, float] = field(default_factory=dict)
    """By the line's place, best first."""
    sureness: float = 0.0
    """From about 0 to 1. By words alone, it is the share of the question that the best lines account for."""


class Recall:
    def __init__(self, id: str, lines: Sequence[Line], cast: Cast, words: Phrasebook, search: Search) -> None:
        self.id, self.lines, self._cast, self._words, self._search = id, lines, cast, words, search
        self._slight = set(search.terms(words.table["slight"]))
        texts = [f"{line.text} {line.cues}" for line in lines]
        search.hold([" ".join([text, *map(cast.name, sorted(x.named))]) for text, x in zip(texts, lines, strict=True)])
        self._terms = [{*search.terms(text), *self._marks(line)} for text, line in zip(texts, lines, strict=True)]
        self.counts = Counter(term for held in self._terms for term in held)
        self._akin: dict[str, set[str]] = {}
        for group in words.table["akin"]:
            members = {max(search.terms(word), key=len): word for word in group.split()}
            for term in members:
                self._akin.setdefault(term, set()).update(members.keys() - {term})

    def _marks(self, line: Line) -> set[str]:
        """People, places and things are terms too, by whichever name."""
        is_involved = line.is_speech or self._words["i"].search(line.text)
        return {f"@{id}" for id in line.named | ({line.speaker} if line.speaker and is_involved else set())}

    def has_heard_of(self, id: str) -> bool:
        return self.counts[f"@{id}"] > 0

    def around(self, place: int, reach: int) -> Iterator[int]:
        """A line and those near it, as far as they were witnessed without a break."""
        yield place
        for step in (1, -1):
            for near in range(place + step, place + step * (reach + 1), step):
                if not 0 <= near < len(self.lines):
                    break
                one, other = self.lines[near], self.lines[near - step]
                if one.chapter != other.chapter or abs(one.beat - other.beat) > 2:
                    break
                yield near

    def weights(self, asked: Question) -> dict[str, float]:
        own = self._search.asked(asked.rest)
        for term in own:  # Two Chinese characters may stand together by chance.
            own[term] *= (
                0.1 if not term.isascii() and len(term) == 2 and not self.counts[term] and term not in self._akin else 1
            )
            own[term] *= SLIGHT if term in self._slight else 1
        own |= {f"@{id}": 1.0 for id in asked.named}
        own |= {f"@{self.id}": MYSELF} if asked.has("you") or self.id in asked.named else {}
        total = len(self.lines)
        return {term: each * math.log(1.5 + total / max(self.counts[term], 2)) for term, each in own.items()}

    def is_specific(self, asked: Question) -> bool:
        """Whether it has any telling word besides names."""
        return bool(self._search.asked(asked.words["about_a_name"].sub(" ", asked.rest) if asked.named else asked.rest))

    def unheard(self, weights: Mapping[str, float]) -> float:
        """The share of the terms that no line holds."""
        absent = (term for term in weights if not any(self.counts[each] for each in (term, *self._akin.get(term, ()))))
        return sum(weights[term] for term in absent) / sum(weights.values())

    def coverage(self, place: int, weights: Mapping[str, float], near: Iterable[int]) -> float:
        """The share of the terms that these lines hold, as seen from one place."""
        held = dict.fromkeys(weights, 0.0)
        for each in near:
            terms = self._terms[each]
            for term in weights:
                value = 1.0 if term in terms else 0.0 if terms.isdisjoint(self._akin.get(term, ())) else AKIN
                held[term] = max(held[term], value * NEARNESS[abs(each - place)])
        return sum(weights[term] * value for term, value in held.items()) / sum(weights.values())

    def near(self, place: int) -> list[int]:
        """The lines whose words count for a place."""
        return list(self.around(place, len(NEARNESS) - 1))

    def _covered(self, place: int, weights: Mapping[str, float]) -> float:
        return self.coverage(place, weights, self.near(place))

    def fits(self, place: int, asked: Question) -> bool:
        """Whether the line holds something of the sort that is asked for, which the question doesn't."""
        line = self.lines[place]
        called = addressed(line, self._cast, self._words)
        news = {each.id for each in line.mentions if each not in called} - {*asked.named, self.id}
        kinds = {self._cast.figures[id].kind for id in news}
        if (asked.wants, True) in (
            ("person", PERSON in kinds),
            ("place", PLACE in kinds),
            ("name", bool(kinds - {PERSON})),
        ):
            return True
        signs = self._words[f"gives_{asked.wants}"].finditer(line.text)
        return any(
            sign[0].lower() not in asked.text.lower()
            and not any(m.start < sign.end() and sign.start() < m.end for m in line.mentions)
            for sign in signs
        )

    def timeliness(self, place: int, asked: Question) -> float:
        """How near a line is to the latest chapter, or to the one that tells of the death that is asked about."""
        deaths = (self._cast.figures[id].dies_in for id in asked.named if asked.wants == "death")
        chapter = next(filter(None, deaths), self.lines[-1].chapter)
        return 1 / (1 + 2 * abs(chapter - self.lines[place].chapter))

    def _favour(self, place: int, asked: Question) -> float:
        fit = max((NEARNESS[abs(near - place)] for near in self.around(place, 2) if self.fits(near, asked)), default=0)
        return (1 + RECENCY * self.timeliness(place, asked)) * (1 + FITS * fit)

    def matches(self, asked: Question) -> Found:
        """The lines in and around which the question's words stand."""
        weights = self.weights(asked)
        if not weights:
            return Found()
        akin = [word for term in weights for word in sorted(self._akin.get(term, ()))]
        hits = self._search.find(" ".join([asked.rest, *map(self._cast.name, asked.named)]), PROPOSED)
        hits += self._search.find(" ".join(akin), PROPOSED // 2)
        scores = {
            place: self._covered(place, weights) * self._favour(place, asked)
            for place in sorted({near for hit in hits for near in self.around(hit, 2)})
        }
        order = sorted(scores, key=lambda place: -scores[place])
        subject = {term: weight for term, weight in weights.items() if term != f"@{self.id}"} or weights
        sureness = max((self._covered(place, subject) for place in order[:3]), default=0)
        return Found({place: scores[place] for place in order}, sureness)

    def _may_be_called(self, line: Line, name: Mention) -> bool:
        return self._words["maybe_address"].search(f"{line.text[: name.start]}@{line.text[name.end :]}") is not None

    def _is_presented(self, line: Line, name: Mention) -> bool:
        is_subject = name.is_pronoun or self._words["verb_next"].match(line.text, name.end)
        return not is_subject and self._words["presents"].search(line.text[: name.start]) is not None

    def about(self, id: str) -> Found:
        """The lines that say most of who or what something is."""
        scores: dict[int, float] = {}
        for place, line in enumerate(self.lines):
            if id not in line.named:
                continue
            called = addressed(line, self._cast, self._words)
            called += [each for each in line.mentions if line.is_speech and self._may_be_called(line, each)]
            own = [each for each in line.mentions if each.id == id and each not in called]
            if own and not self._words["is_asking"].search(line.text):
                describes = max(
                    2 * bool(self._words["is_a" if each.is_pronoun else "describes"].match(line.text, each.end))
                    + 2 * self._is_presented(line, each)
                    + 2 * bool(self._words["spelt_name"].match(line.text, each.start))
                    + 0.5 * (not each.start)
                    + 2 * (each.start == each.end)
                    for each in own
                )
                size = min(len(line.text.encode()), 120) / 120 - len(line.text.encode()) / 600
                describes -= 2 * (id == self.id and bool(self._words["relative_clause"].match(line.text, own[0].end)))
                scores[place] = 1 + describes + size + 1.5 / (1 + len(scores)) + 0.5 * (line.speaker == self.id != id)
        return Found(dict(sorted(scores.items(), key=lambda item: -item[1])), float(bool(scores)))

    def _is_anothers(self, line: Line) -> bool:
        """Whether someone else tells it of themselves."""
        return line.speaker != self.id and self._words["i"].search(line.text) is not None

    def views(self, id: str, about: Found) -> list[int]:
        """Of the lines about someone, those in which they have said what that person is."""
        return [
            n
            for n in about.scores
            if (line := self.lines[n]).is_speech and line.speaker == self.id
            if any(m.id == id and self._words["judged"].match(line.text, m.end) for m in line.mentions)
        ]

    def said_by(self, id: str, subject: str = "") -> Found:
        """What someone has said of a subject, or else lately. The longer a speech, the more it is taken to tell."""
        own = {n: line for n, line in enumerate(self.lines) if line.is_speech and line.speaker == id}
        sizes = Counter[int]()
        for line in own.values():
            sizes[line.beat] += len(line.text)
        about = self.about(subject).scores if subject else own
        scores = {
            n: math.log(1 + sizes[line.beat]) * (1 if subject else 1 + line.chapter)
            for n, line in own.items()
            if n in about and not self._words["is_asking"].search(line.text)
        }
        return Found(dict(sorted(scores.items(), key=lambda item: -item[1])))

    def is_close(self, id: str) -> bool:
        return self.counts[f"@{id}"] >= max(CLOSE, CLOSE_SHARE * len(self.lines))

    def news(self, spent: Collection[int]) -> list[int]:
        """Their latest doings and sayings that stand alone, those that name the most first."""
        own = [n for n in range(len(self.lines)) if f"@{self.id}" in self._terms[n] and n not in spent]
        own = [n for n in own if not self._is_anothers(self.lines[n])]
        faults = ("leans", "you", "is_asking")
        latest = [n for n in own if not any(self._words[each].search(self.lines[n].text) for each in faults)][-LATELY:]
        names = {n: len({m.id for m in self.lines[n].mentions if not m.is_pronoun} - {self.id}) for n in latest}
        return sorted(latest, key=lambda n: -min(names[n], 2) - 2 * latest.index(n) / len(latest))

    def linked(self, places: Collection[int], visited: Collection[str]) -> list[str]:
        """What these lines name and hasn't been spoken of yet, the least familiar first."""
        named = {id for place in places for id in self.lines[place].named} - {*visited, self.id}
        return sorted(named, key=lambda id: (self.counts[f"@{id}"], id))[:MOST_LINKS]


def sayings(id: str, lines: Sequence[Line], words: Phrasebook) -> list[int]:
    """The places of someone's own sentences that can stand alone, the latest first."""
    shortest, longest = words.table["saying_length"]
    return [
        place
        for place, line in reversed(list(enumerate(lines)))
        if line.is_speech
        and line.speaker == id
        and shortest <= len(line.text) <= longest
        and not any(words[each].search(line.text) for each in ("you", "is_asking", "leans", "male", "female"))
        and not re.search("[‘’“”「」]\\W|—$", line.text)
    ]
