"""Fitting the best lines, with the neighbours that they need, into an answer of limited length."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import pairwise

from lanternkeeper.engine.roleplay.phrasebook import Phrasebook
from lanternkeeper.engine.roleplay.recall import Found, Recall
from lanternkeeper.engine.roleplay.retelling import Reteller

ENOUGH = 0.85
"""An answer is complete once it is this likely to hold what was asked for."""
WORTH_A_LINE, WORTH_A_PASSAGE = 0.05, 0.25
"""The share of the best line's chance that another needs to be added to a passage, and to start one."""
WORTH_ADDING = 0.6
"""The share of the best score that a further line about someone needs."""
MOST_PASSAGES = 3
TRIED = 30
REACH, SMALL_GAP = 4, 2


def shortened(text: str, most: int) -> str:
    """Cut after a clause, with any open quotation closed."""
    if len(text) <= most:
        return text
    cut = text[: most - 2]
    ends = [found.start() for found in re.finditer("[,;:.!?，；：。！？—]", cut) if found.start() > most // 2]
    cut = (cut[: ends[-1]] if ends else cut.rpartition(" ")[0] or cut) + "…"
    return cut + "”" * (cut.count("“") > cut.count("”"))


@dataclass
class Excerpts:
    recall: Recall
    reteller: Reteller
    words: Phrasebook
    room: int
    variant: int = 0
    runs: list[list[int]] = field(default_factory=list)
    """The places of the chosen lines, a passage at a time."""

    @property
    def places(self) -> list[int]:
        return [place for run in self.runs for place in run]

    def text(self) -> str:
        return shortened(self._told(self.runs), self.room)

    def _told(self, runs: list[list[int]]) -> str:
        lines = self.recall.lines
        return "\n".join(self.reteller.tell([lines[n] for n in run], self.variant + i) for i, run in enumerate(runs))

    def take(self, *places: int) -> bool:
        """Add lines if all of them fit. The first of an answer always does, and is cut short if need be."""
        runs = [list(run) for run in self.runs]
        for place in (each for each in places if each not in self.places):
            near = set(self.recall.around(place, 2 * REACH))
            if run := next((run for run in runs if near.intersection(run)), None):
                run[:] = sorted([*run, place])
            else:
                runs.append([place])
        if len(self._told(runs)) > self.room and (self.runs or len(places) > 1):
            return False
        self.runs = runs
        return True

    def _needs(self, place: int) -> list[int]:
        """A question needs its answer, and a sentence that leans on the one before needs that."""
        lines, near = self.recall.lines, set(self.recall.around(place, 2))
        is_open = self._is_open(place)
        after = [place + 1, *[place + 2] * (place + 1 in near and self._is_slight(place + 1))] if is_open else []
        leans = self.words["leans"].search(lines[place].text) or self._is_slight(place)
        return [each for each in [*after, *[place - 1] * bool(leans and not is_open)] if each in near]

    def _is_open(self, place: int) -> bool:
        text = self.recall.lines[place].text
        return self.words["is_asking"].search(text) is not None or text.endswith((":", "："))

    def _is_slight(self, place: int) -> bool:
        return len(self.recall.lines[place].text) < int(self.words.table["saying_length"][0])

    def _is_filler(self, place: int) -> bool:
        """A few words that name nobody and reply to nothing."""
        return self._is_slight(place) and not self.recall.lines[place].mentions and not self._is_open(place - 1)

    def answer(self, found: Found, most: int = MOST_PASSAGES) -> None:
        """The likeliest lines, in so many passages at most, and then what makes each passage whole."""
        best, *others = list(found.scores)[:TRIED]
        if not self.take(best, *self._needs(best)):
            self.take(best)
        for place in others:
            chance = found.scores[place] / found.scores[best]
            if chance < WORTH_A_LINE or sum(found.scores.get(each, 0) for each in self.places) >= ENOUGH:
                break
            if chance < WORTH_A_PASSAGE and self._is_filler(place):
                continue
            if not set(self.recall.around(place, 2 * REACH)).isdisjoint(self.places) or (
                chance >= WORTH_A_PASSAGE and len(self.runs) < most
            ):
                self.take(place, *self._needs(place)[:1] * self._is_open(place))
        for place in self.places:
            self.take(*self._needs(place))
        for run in self.runs:
            for one, other in pairwise(run):
                self.take(*range(one + 1, other) if other - one <= SMALL_GAP + 1 else ())

    def gather(self, found: Found, spent: Collection[int] = (), most: int = MOST_PASSAGES) -> None:
        """The best few lines, each with what it needs."""
        scores = {place: score for place, score in found.scores.items() if place not in spent}
        best = max(scores.values(), default=0)
        for place in list(scores)[:TRIED]:
            if scores[place] < WORTH_ADDING * best or len(self.runs) == most:
                break
            if not self.take(place, *self._needs(place)) and not self.runs:
                self.take(place)

    def go_on(self, place: int, enough: int) -> None:
        """Add what follows a line, until the answer has so many characters. It doesn't end on a question."""
        for near in sorted(each for each in self.recall.around(place, 2 * REACH) if each > place):
            if len(self._told(self.runs)) >= enough:
                break
            if not self.take(near, *(each for each in self._needs(near) if each > near)) and not (
                not self.runs and self.take(near)
            ):
                break
