"""Dice formulas, and the one seeded stream that every roll in a game comes from."""

import hashlib
import re
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, Self

MAX_DICE = 100
MAX_SIDES = 1000
_TERM = r"(?:\d{0,4}d\d{1,4}|\d{1,4})"


class FormulaError(ValueError):
    """Its message is in English."""


@dataclass(frozen=True)
class Formula:
    dice: tuple[int, ...]
    """The sides of each die. A negative one is subtracted."""
    bonus: int

    @property
    def mean(self) -> float:
        return sum((sides + (1 if sides > 0 else -1)) / 2 for sides in self.dice) + self.bonus

    @property
    def most(self) -> int:
        return sum(max(sides, -1) for sides in self.dice) + self.bonus

    def doubled(self) -> "Formula":
        """Twice the dice, and the same bonus."""
        return Formula(self.dice * 2, self.bonus)

    def __add__(self, other: "Formula") -> "Formula":
        return Formula(self.dice + other.dice, self.bonus + other.bonus)

    def __str__(self) -> str:
        terms = [f"{'-' if n < 0 else '+'}{self.dice.count(n)}d{abs(n)}" for n in dict.fromkeys(self.dice)]
        return ("".join(terms) + (f"{self.bonus:+}" if self.bonus or not terms else "")).removeprefix("+")


@cache
def parse(text: str) -> Formula:
    """Read a sum such as "2d6+1d4-1". Raises ValueError."""
    compact = re.sub(r"\s*([+-])\s*", r"\1", text.strip().lower())
    if not re.fullmatch(rf"[+-]?{_TERM}(?:[+-]{_TERM})*", compact):
        raise FormulaError(f"{text[:40]!r} is not a dice formula such as 2d6+1")
    dice: list[int] = []
    bonus = 0
    for minus, term in re.findall(rf"(-?)({_TERM})", compact):
        sign = -1 if minus else 1
        count, is_die, sides = term.partition("d")
        if not is_die:
            bonus += sign * int(term)
            continue
        dice += [sign * int(sides)] * int(count or 1)
        if len(dice) > MAX_DICE or not 1 <= int(sides) <= MAX_SIDES:
            raise FormulaError(f"a formula takes at most {MAX_DICE} dice, of 1 to {MAX_SIDES} sides")
    return Formula(tuple(dice), bonus)


def mix(*parts: object) -> int:
    """A 128-bit number fixed by its parts, the same on every platform and version of Python."""
    return int.from_bytes(hashlib.sha256(":".join(map(str, parts)).encode()).digest()[:16])


class Preset(NamedTuple):
    """A face that a person has chosen for a coming die."""

    sides: int
    face: int
    is_heros: bool


@dataclass
class Dice:
    """The nth die depends only on the seed and n, so undoing a turn never buys a new roll."""

    seed: int
    used: int = 0
    presets: list[Preset] = field(default_factory=list)
    _is_heros: bool = True
    _was_preset: bool = False

    def of(self, is_heros: bool) -> Self:
        """Begin a roll, saying whose it is: the hero's presets are nobody else's."""
        self._is_heros, self._was_preset = is_heros, False
        return self

    @property
    def was_preset(self) -> bool:
        """Whether the roll that `of` began has used a preset."""
        return self._was_preset

    def preset(self, sides: int) -> int | None:
        found = next((each for each in self.presets if each.sides == sides and each.is_heros == self._is_heros), None)
        if found is None:
            return None
        self.presets.remove(found)
        self._was_preset = True
        return found.face

    def die(self, sides: int) -> int:
        return self.preset(sides) or self.fair(sides)

    def fair(self, sides: int) -> int:
        self.used += 1
        return mix(self.seed, self.used) % sides + 1

    def roll(self, formula: Formula) -> list[int]:
        return [self.die(sides) if sides > 0 else -self.die(-sides) for sides in formula.dice]
