"""Who speaks to whom in a Chinese novel."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lanternkeeper.ingest.novel.chinese.usage import opens_clause, speaks
from lanternkeeper.ingest.novel.chinese.words import opens_with_verb
from lanternkeeper.ingest.novel.entities import Spot
from lanternkeeper.ingest.novel.text import Sentence

PAUSE = 4
"""The sentences of telling after which a speech answers no other."""
Named = dict[int, list[tuple[Spot, str]]]
"""The names in each sentence, in their order."""


@dataclass
class Turn:
    first: int
    start: int
    last: int
    said: str
    speaker: str = ""
    """Empty if the book gives no name."""
    hearer: str = ""


class Talk:
    def __init__(self, text: Sequence[Sentence], here: Named) -> None:
        self.turns = list(_turns(text, here))
        self._during: dict[int, list[int]] = {}
        for number, turn in enumerate(self.turns):
            for at in range(turn.first, turn.last + 1):
                self._during.setdefault(at, []).append(number)
        self.answers, self.resumptions = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        """How often one name speaks straight after another, and how often after one answer to it."""
        for number, turn in enumerate(self.turns):
            if answer := self._beside(number, 1):
                self.answers[turn.speaker, answer.speaker] += 1
                third = self._beside(number + 1, 1)
                if third and third.first - answer.last < 2 and answer.speaker not in (turn.speaker, third.speaker):
                    self.resumptions[turn.speaker, third.speaker] += 1

    def _beside(self, number: int, step: int) -> Turn | None:
        low, high = sorted((number, number + step))
        is_near = low >= 0 and high < len(self.turns) and self.turns[high].first - self.turns[low].last <= PAUSE
        return self.turns[number + step] if is_near else None

    def parties(self, sentence: int, start: int) -> tuple[str, str]:
        """Who says the words at this place, and to whom: the one who is named as hearer, answers, or is answered."""
        own = [
            n for n in self._during.get(sentence, ()) if (self.turns[n].first, self.turns[n].start) <= (sentence, start)
        ]
        if not own:
            return "", ""
        turn = self.turns[own[-1]]
        around = (each.speaker for step in (1, -1) if (each := self._beside(own[-1], step)))
        return turn.speaker, turn.hearer or next((each for each in around if each not in ("", turn.speaker)), "")


def _turns(text: Sequence[Sentence], here: Named) -> Iterator[Turn]:
    for at, sentence in enumerate(text):
        told = 0
        for start, end in sentence.speech:
            if start >= 0 and (start == 0 or sentence.text[start - 1] in "：，道说曰"):
                turn, stop = Turn(at, start, at, sentence.text[start:end]), end
                while stop > len(text[turn.last].text) and turn.last + 1 < len(text):
                    if text[turn.last + 1].paragraph != sentence.paragraph or not text[turn.last + 1].speech:
                        break
                    turn.last += 1
                    stop = text[turn.last].speech[0][1]
                    turn.said += text[turn.last].text[:stop]
                names = [(spot, name) for spot, name in here.get(at, ()) if told <= spot.start < start]
                turn.speaker, turn.hearer = _lead(sentence.text, told, start, names)
                if start == 0:
                    turn.speaker = _tagged(text, here, turn.last, stop)
                yield turn
            told = max(told, end)


def _lead(text: str, start: int, end: int, names: list[tuple[Spot, str]]) -> tuple[str, str]:
    """The subject of the last clause before a speech that has one, and whom they address."""
    for clause in reversed(list(re.finditer("[^，；：]+", text[start:end]))):
        first = start + clause.start()
        later = [(spot, name) for spot, name in names if spot.start >= first]
        if later and later[0][0].start - first < 3 and opens_clause(text, later[0][0].start):
            hearers = (name for spot, name in later[1:] if text[spot.start - 1] in "对向谓问叫唤骂劝告与")
            return later[0][1], next(hearers, "")
        if not opens_with_verb(clause[0]) and (clause[0][0] in "那这众他她一" or clause.end() == end - start - 1):
            break
    return "", ""


def _tagged(text: Sequence[Sentence], here: Named, at: int, stop: int) -> str:
    """The speaker whom a modern book names after the speech."""
    if stop >= len(text[at].text) and at + 1 < len(text) and text[at + 1].paragraph == text[at].paragraph:
        at, stop = at + 1, 0
    return next((name for spot, name in here.get(at, ()) if spot.start == stop and speaks(text[at].text, spot.end)), "")
