"""The steps of creation, and which answers they take."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from lanternkeeper.engine.dice import Dice, mix
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.heroes.words import Words
from lanternkeeper.engine.language import one_line

Answers = dict[str, list[str]]
Kind = Literal["pick", "text", "assign", "points"]
SEED = "seed"
"""The answer that fixes a hero's rolls, so that the sheet can be built again from its answers alone."""
LONGEST_TEXT = 40
_AMOUNT = re.compile(r"(\w+)=([0-9]{1,6})")


@dataclass(frozen=True)
class Option:
    id: str
    label: str
    note: str = ""
    least: int = 0
    most: int = 1
    """The times that it can be picked, or the highest value that points can buy."""
    free: int = 0
    """The value that costs nothing."""
    price: int = 1
    """Of each point above that."""


@dataclass(frozen=True)
class Question:
    """`pick` is answered with option ids, `text` with one line, and the others with `id=number` entries."""

    id: str
    title: str
    kind: Kind = "pick"
    hint: str = ""
    options: tuple[Option, ...] = ()
    count: int = 1
    default: list[str] = field(default_factory=list)
    answer: list[str] = field(default_factory=list)
    """The answer in force: what was given and is still valid, completed from the default."""
    values: tuple[int, ...] = ()
    """The numbers to assign, one to each option."""
    budget: int | None = None
    costs: Mapping[int, int] = field(default_factory=dict)
    """The whole cost of each value, where points don't all cost the same."""
    step: int = 1
    """A handy amount to change a value by."""
    is_exact: bool = False
    """The whole budget must be spent."""
    is_money: bool = False

    def amounts(self, answer: Sequence[str]) -> dict[str, int]:
        """Each option's number: the times it is picked, or its value. One that is left out has its least."""
        given = Counter(answer) if self.kind == "pick" else read_amounts(answer)
        return {option.id: given.get(option.id, option.least) for option in self.options}

    def written(self, amounts: Mapping[str, int]) -> list[str]:
        """The answer that gives the options these numbers."""
        if self.kind == "pick":
            return list(Counter(amounts).elements())
        return write_amounts({each.id: amounts[each.id] for each in self.options if amounts[each.id]})

    def spent(self, answer: Sequence[str]) -> int:
        amounts = self.amounts(answer)
        if self.costs:
            return sum(self.costs[value] for value in amounts.values())
        return sum((amounts[option.id] - option.free) * option.price for option in self.options)

    def fault(self, answer: Sequence[str], words: Words) -> str:
        """What is wrong with a whole answer, or nothing."""
        if self.kind == "text":
            is_line = len(answer) == 1 and 0 < len(one_line(answer[0])) <= LONGEST_TEXT
            return "" if is_line else words.say("fault_text", most=LONGEST_TEXT)
        named = answer if self.kind == "pick" else [m[1] if (m := _AMOUNT.fullmatch(e)) else f"{e}?" for e in answer]
        offered = {option.id for option in self.options}
        for entry, name in zip(answer, named, strict=True):
            if name not in offered:
                return words.say("fault_unknown", answer=one_line(entry)[:LONGEST_TEXT])
        if self.kind == "assign":
            is_dealt = sorted(self.amounts(answer).values()) == sorted(self.values)
            return "" if is_dealt else words.say("fault_assign", values=", ".join(map(str, self.values)))
        return self._range_fault(answer, words) or self._total_fault(answer, words)

    def _range_fault(self, answer: Sequence[str], words: Words) -> str:
        amounts = self.amounts(answer)
        for option in self.options:
            if not option.least <= amounts[option.id] <= option.most:
                key = "fault_repeated" if self.kind == "pick" else "fault_range"
                return words.say(key, option=option.label, least=option.least, most=option.most)
        return ""

    def _total_fault(self, answer: Sequence[str], words: Words) -> str:
        if self.kind == "pick":
            return "" if len(answer) == self.count else words.say("fault_count", count=self.count, given=len(answer))
        left = 0 if self.budget is None else self.budget - self.spent(answer)
        if left < 0:
            return words.say("fault_over", amount=words.money(-left) if self.is_money else -left)
        return words.say("fault_under", amount=left) if left and self.is_exact else ""


def read_amounts(answer: Iterable[str]) -> dict[str, int]:
    return {found[1]: int(found[2]) for found in map(_AMOUNT.fullmatch, answer) if found}


def write_amounts(amounts: Mapping[str, int]) -> list[str]:
    return [f"{key}={value}" for key, value in amounts.items()]


def _take(wanted: Iterable[str], options: Sequence[Option], count: int) -> list[str]:
    """The first `count` of those wanted that the options have room for."""
    room = {option.id: option.most for option in options}
    taken: list[str] = []
    for key in wanted:
        if room.get(key) and len(taken) < count:
            room[key] -= 1
            taken.append(key)
    return taken


class Interview:
    """One pass through the steps. A strict one raises on an invalid answer, and any other drops it."""

    def __init__(self, given: Answers, seed: int, words: Words, is_strict: bool = False) -> None:
        self.given, self.words, self.is_strict = given, words, is_strict
        self.asked: list[Question] = []
        self.kept: Answers = {SEED: given.get(SEED, [])[:1] or [str(seed)]}
        """What was given and is valid."""

    @property
    def answers(self) -> Answers:
        return {**self.kept, **{question.id: question.answer for question in self.asked}}

    def dice(self, purpose: str) -> Dice:
        """Each purpose has its own stream, so that no answer changes another step's rolls."""
        return Dice(mix(self.kept[SEED][0], "hero", purpose))

    def options(self, keys: Iterable[str]) -> list[Option]:
        return [Option(key, self.words.name(key), self.words.note(key)) for key in keys]

    def question(self, key: str, kind: Kind, options: Sequence[Option] = ()) -> Question:
        title, *hint = self.words.table["steps"][key]
        return Question(key, title, kind, "".join(hint), tuple(options))

    def pick(self, key: str, options: Sequence[Option], count: int = 1, prefer: Sequence[str] = ()) -> list[str]:
        """A short answer is completed with what is preferred. Where there is no choice, nothing is asked."""
        everything = [option.id for option in options for _ in range(option.most)]
        if not count or len(everything) <= count:
            return everything[:count]
        default = _take([*prefer, *everything], options, count)
        question = replace(self.question(key, "pick", options), count=count, default=default)
        given = self.given.get(key, [])
        self.kept[key] = kept = _take(given, options, count)
        if kept != given:
            self._refuse(question, question.fault(given, self.words))
        rest = list(default)
        for each in kept:
            if each in rest:
                rest.remove(each)
        self.asked.append(replace(question, answer=_take([*kept, *rest], options, count)))
        return self.asked[-1].answer

    def one(self, key: str, keys: Iterable[str], prefer: str = "") -> str:
        return self.pick(key, self.options(keys), 1, [prefer])[0]

    def text(self, key: str, default: str) -> str:
        return self._ask(replace(self.question(key, "text"), default=[default]))[0]

    def assign(self, key: str, keys: Sequence[str], values: Sequence[int], priority: Sequence[str]) -> dict[str, int]:
        ranked = tuple(sorted(values, reverse=True))
        question = replace(self.question(key, "assign", self.options(keys)), values=ranked)
        return self.numbers(question, dict(zip(priority, ranked, strict=True)))

    def numbers(self, question: Question, default: Mapping[str, int]) -> dict[str, int]:
        written = question.written({**question.amounts([]), **default})
        return question.amounts(self._ask(replace(question, count=len(question.options), default=written)))

    def close(self) -> None:
        """Refuse answers to steps that this hero doesn't have."""
        known = self.answers
        stray = next((key for key, answer in self.given.items() if answer and key not in known), None)
        if stray is not None and self.is_strict:
            raise LanternkeeperError(self.words.say("fault_step", step=one_line(stray)[:LONGEST_TEXT]))

    def _ask(self, question: Question) -> list[str]:
        answer = question.default
        if question.id in self.given:
            given = self.given[question.id]
            if fault := question.fault(given, self.words):
                self._refuse(question, fault)
            else:
                self.kept[question.id] = answer = [one_line(entry) for entry in given]
        self.asked.append(replace(question, answer=answer))
        return answer

    def _refuse(self, question: Question, fault: str) -> None:
        if self.is_strict:
            raise LanternkeeperError(self.words.say("fault", step=question.title, fault=fault))
