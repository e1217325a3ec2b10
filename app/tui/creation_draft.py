"""A hero in the making: the answers so far, and the edits that each kind of step allows."""

from lanternkeeper.engine.heroes import Answers, Maker, Option, Question
from lanternkeeper.engine.sheet import Hero

LONG_LIST = 12


class Draft:
    def __init__(self, maker: Maker, level: int, seed: int) -> None:
        self.maker, self._level, self._seed = maker, level, seed
        self._given: Answers = {}
        """Only what differs from the recommendation, so that the rest follows a change of class."""
        self.questions = maker.questions({}, level, seed)
        self.index = 0
        self.answer = self.question.answer
        """This step's answer as it is being edited, valid or not."""

    @property
    def is_review(self) -> bool:
        return self.index == len(self.questions)

    @property
    def question(self) -> Question:
        return self.questions[min(self.index, len(self.questions) - 1)]

    @property
    def options(self) -> list[Option]:
        """In a long list the recommended come first, since they are what must be given up for anything else."""
        options, advised = self.question.options, self.question.amounts(self.question.default)
        if self.is_single or len(options) <= LONG_LIST:
            return list(options)
        return sorted(options, key=lambda option: advised[option.id] == option.least)

    @property
    def is_single(self) -> bool:
        return self.question.kind == "pick" and self.question.count == 1

    @property
    def is_ticked(self) -> bool:
        return self.question.kind == "pick" and all(option.most == 1 for option in self.question.options)

    @property
    def fault(self) -> str:
        return "" if self.is_review else self.question.fault(self.answer, self.maker.words)

    @property
    def amounts(self) -> dict[str, int]:
        return self.question.amounts(self.answer)

    def hero(self, maker: Maker | None = None) -> Hero:
        """As of the last valid answer."""
        return (maker or self.maker).build({each.id: each.answer for each in self.questions}, self._level, self._seed)

    def go(self, index: int) -> None:
        self.index = index
        self.answer = self.question.answer

    def set(self, answer: list[str]) -> None:
        self.answer = answer
        if self.fault:
            return
        self._given[self.question.id] = answer
        if sorted(answer) == sorted(self.question.default):
            del self._given[self.question.id]
        self.questions = self.maker.questions(self._given, self._level, self._seed)

    def toggle(self, option: Option) -> None:
        if self.is_single:
            self.set([option.id])
        elif self.is_ticked:
            self.change(option, -1 if option.id in self.answer else 1)

    def change(self, option: Option, by: int) -> None:
        amounts = self.amounts
        if self.question.kind == "assign":
            _swap(amounts, option.id, by)
        else:
            amounts[option.id] = min(option.most, max(option.least, amounts[option.id] + by))
        self.set(self.question.written(amounts))

    def clear(self) -> None:
        if self.question.kind != "assign" and not self.is_single:
            self.set([])


def _swap(amounts: dict[str, int], key: str, direction: int) -> None:
    """Trade numbers with whichever holds the next higher, or lower."""
    beyond = [other for other, value in amounts.items() if (value - amounts[key]) * direction > 0]
    if beyond:
        other = min(beyond, key=lambda each: abs(amounts[each] - amounts[key]))
        amounts[key], amounts[other] = amounts[other], amounts[key]
