"""How likely each line is to hold the answer to a question, and whether any does."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from itertools import accumulate

from lanternkeeper.engine.roleplay.phrasebook import Phrasebook
from lanternkeeper.engine.roleplay.ports import Answers
from lanternkeeper.engine.roleplay.question import Question
from lanternkeeper.engine.roleplay.recall import Found, Recall
from lanternkeeper.engine.roleplay.spelling_out import Speller

HOPELESS = 0.15
"""Below this share of a question's words, no passage is read."""
SURE, UNSURE = 0.48, 0.29
"""From these shares of a question's words, what is recalled is given as the answer, or as the nearest thing."""
UNSURE_OF_WHOM = 0.36
"""It is higher, as any name in the reply to "who" would be taken for the answer."""
PLAIN = 0.8
"""A question of yes or no is never answered so, and below this share it is hedged."""
STRANGE = 0.4
"""It gets nothing if this share of it is words that they have never heard."""
LIKELY, POSSIBLE = 0.5, 0.33
"""Where a model has read the passages, these chances that they hold the answer stand in for SURE and UNSURE."""
WORDED_SO = 0.6
"""From this share of its words, a question gets the nearest thing whatever the model makes of it."""
LIKELIEST = 3
"""One of so many lines must tell of a death, for an answer about one to be firm."""
REACH = 16
LONGER, LONGER_BY = 3, 1.7
"""So many of the best passages are read further, by this factor."""
LEAD_UP = 1.8
"""A passage has this many times more after its best line than before it."""
Signs = dict[str, float]


class Grasp(IntEnum):
    NONE, DOUBTFUL, FIRM = range(3)


@dataclass
class Evidence:
    lines: dict[int, Signs]
    """What speaks for each line, by its place."""
    whole: Signs
    """What speaks for there being an answer at all."""
    is_read: bool


class Answering:
    """The signs are added up by the language's `weights`, which `tests.benchmarks.character_weights` fits."""

    def __init__(self, recall: Recall, speller: Speller, words: Phrasebook, answers: Answers) -> None:
        self._recall, self._speller, self._words, self._answers = recall, speller, words, answers

    def find(self, asked: Question) -> tuple[Found, Grasp]:
        """The chance of each line, and how well they know the answer."""
        matched = self._recall.matches(asked)
        if matched.sureness < HOPELESS:
            return matched, Grasp.NONE
        evidence, weights = self.evidence(asked, matched), self._words.table["weights"]
        totals = {
            place: _total(signs, weights["read" if evidence.is_read else "unread"])
            for place, signs in evidence.lines.items()
        }
        best = max(totals.values())
        odds = {place: math.exp(totals[place] - best) for place in sorted(totals, key=lambda place: -totals[place])}
        total = sum(odds.values())
        chances = {place: each / total for place, each in odds.items()}
        sureness, bars = self._sureness(asked, matched, evidence)
        is_beside = asked.wants == "death" and not any(evidence.lines[n]["fits"] for n in list(chances)[:LIKELIEST])
        grasp = Grasp(sum(sureness >= bar for bar in bars))
        return Found(chances, sureness), min(grasp, Grasp.DOUBTFUL) if is_beside else grasp

    def _sureness(self, asked: Question, matched: Found, evidence: Evidence) -> tuple[float, tuple[float, float]]:
        """With what it must reach for a doubtful answer, and for a firm one."""
        if evidence.is_read and is_for_a_model(asked):
            chance = (1 + math.tanh(_total(evidence.whole, self._words.table["weights"]["sure"]) / 2)) / 2
            is_worded_so = matched.sureness >= WORDED_SO and not asked.is_casual
            return max(chance, POSSIBLE * is_worded_so), (POSSIBLE, math.inf if asked.is_verdict else LIKELY)
        firm = math.inf if asked.has("opinion") else PLAIN if asked.has("yes_or_no") else SURE
        is_strange = asked.is_verdict and evidence.whole["unheard"] > STRANGE
        return matched.sureness * (not is_strange), (UNSURE_OF_WHOM if asked.wants == "person" else UNSURE, firm)

    def evidence(self, asked: Question, matched: Found) -> Evidence:
        lines, passages = self._recall.lines, self._passages(matched)
        spelt = [self._speller.passage([lines[n] for n in places]) for places in passages.values()]
        readings = self._answers(self._speller.question(asked.text, asked.named), spelt)
        weights, best = self._recall.weights(asked), max(matched.scores.values())
        read = dict.fromkeys(place for places in passages.values() for place in places)
        found = {place: self._signs(place, asked, weights) for place in read}
        for number, (anchor, places) in enumerate(passages.items()):
            for index, place in enumerate(places):
                signs = found[place]
                more = {"passage_matches": matched.scores[anchor] / best}
                if readings:
                    whole, row = readings[number]
                    near = row[max(0, index - 1) : index + 2]
                    more |= {
                        "passage_read": whole,
                        "best_read": max(row),
                        "line_read": row[index],
                        "near_read": max(near),
                    }
                signs |= {name: max(value, signs.get(name, value)) for name, value in more.items()}
        overall = {
            "base": 1.0,
            "unheard": self._recall.unheard(weights),
            "casual": asked.is_casual,
            "passage_read": max((whole for whole, _ in readings), default=0.0),
            "best_read": max((max(row) for _, row in readings), default=0.0),
        }
        return Evidence(found, overall, bool(readings))

    def _passages(self, matched: Found) -> dict[int, list[int]]:
        """The lines around each of the best matches, by its place."""
        most, length = self._words.table["reading"]
        passages: dict[int, list[int]] = {}
        for place in matched.scores:
            if len(passages) < most and not any(place in each for each in passages.values()):
                near = sorted(self._recall.around(place, REACH), key=lambda n: max(n - place, LEAD_UP * (place - n)))
                sizes = accumulate(len(self._recall.lines[n].text) for n in near)
                room = length * (LONGER_BY if len(passages) < LONGER else 1)
                passages[place] = sorted(near[: max(1, sum(size <= room for size in sizes))])
        return passages

    def _signs(self, place: int, asked: Question, weights: Mapping[str, float]) -> Signs:
        recall, words = self._recall, self._words
        line, near = recall.lines[place], recall.near(place)
        is_reply = place - 1 in near and words["is_asking"].search(recall.lines[place - 1].text)
        return {
            "matches": recall.coverage(place, weights, [place]),
            "near_matches": recall.coverage(place, weights, near),
            "follows_matches": recall.coverage(place, weights, [n for n in near if n < place]),
            "replies": recall.coverage(place, weights, [place - 1]) if is_reply else 0.0,
            "fits": recall.fits(place, asked),
            "asks": words["is_asking"].search(line.text) is not None,
            "recent": recall.timeliness(place, asked),
            "length": math.log(min(len(line.text.encode()), 240) / 80),
            "names": bool({each.id for each in line.mentions if not each.is_pronoun} - {*asked.named, recall.id}),
            "own": line.speaker == recall.id or recall.id in line.named,
            "spoken": line.is_speech,
        }


def is_for_a_model(asked: Question) -> bool:
    """A model can't tell whether a yes or an opinion about the story is known, so there words decide."""
    return asked.is_casual or not asked.is_verdict


def _total(signs: Signs, weights: Mapping[str, float]) -> float:
    return sum(weight * signs[name] for name, weight in weights.items())
