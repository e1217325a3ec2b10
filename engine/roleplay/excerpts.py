"""Fitting the best lines, with the neighbours that they need, into an answer of limited length."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from lanternkeeper.engine.roleplay.phrasebook import Phrasebook
from lanternkeeper.engine.roleplay.question import Question
from lanternkeeper.engine.roleplay.recall import Found, Recall
from lanternkeeper.engine.roleplay.retelling import Reteller

CLOSE_SECOND = 0.8
"""Another passage is added if it scores this share of the best."""
WORTH_ADDING = 0.6
"""The same, for single lines."""
MOST_PASSAGES, MOST_PICKED = 3, 6
TRIED = 30
REACH = 4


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

    def answer(self, found: Found, asked: Question, most: int) -> None:
        """The best passage, then the nearest line of the sort that is asked for, then passages that come close."""
        best = max(found.scores.values())
        for place in list(found.scores)[:TRIED]:
            if found.scores[place] < CLOSE_SECOND * best or len(self.runs) == most:
                break
            if place in self.places or not (
                self.take(place, *self._needs(place)) or (not self.runs and self.take(place))
            ):
                continue
            near = sorted(self.recall.around(place, 2 * REACH), key=lambda n: abs(n - place - 1.2))
            for each in [n for n in near if self.recall.fits(n, asked)][: 2 if len(self.runs) == 1 else 1]:
                self.take(each)
            for each in self.recall.passage(place):
                if not self.take(each, *self._needs(each)[:1] * self._is_open(each)):
                    break

    def point(self, found: Found) -> None:
        """The lines that a model has picked out, and then, where there is room, what each needs."""
        picked = [place for place, score in list(found.scores.items())[:MOST_PICKED] if score >= CLOSE_SECOND]
        if not self.take(picked[0], *self._needs(picked[0])):
            self.take(picked[0])
        for place in picked[1:]:
            self.take(place)
        for place in picked[1:]:
            if place in self.places:
                self.take(*self._needs(place))

    def gather(self, found: Found, spent: Collection[int] = ()) -> None:
        """The best few lines, each with what it needs."""
        scores = {place: score for place, score in found.scores.items() if place not in spent}
        best = max(scores.values(), default=0)
        for place in list(scores)[:TRIED]:
            if scores[place] < WORTH_ADDING * best or len(self.runs) == MOST_PASSAGES:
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
