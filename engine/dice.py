"""Dice formulas, and the one seeded stream that every roll in a game comes from."""

import hashlib
import re
from dataclasses import dataclass
from functools import cache

MAX_DICE = 100
MAX_SIDES = 1000
_TERM = r"(?:\d{0,4}d\d{1,4}|\d{1,4})"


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


@cache
def parse(text: str) -> Formula:
    """Read a sum such as "2d6+1d4-1". Raises ValueError."""
    compact = re.sub(r"\s*([+-])\s*", r"\1", text.strip().lower())
    if not re.fullmatch(rf"[+-]?{_TERM}(?:[+-]{_TERM})*", compact):
        raise ValueError(f"{text[:40]!r} is not a dice formula such as 2d6+1")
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
            raise ValueError(f"a formula takes at most {MAX_DICE} dice, of 1 to {MAX_SIDES} sides")
    return Formula(tuple(dice), bonus)


def mix(*parts: object) -> int:
    """A 128-bit number fixed by its parts, the same on every platform and version of Python."""
    return int.from_bytes(hashlib.sha256(":".join(map(str, parts)).encode()).digest()[:16])


@dataclass
class Dice:
    """The nth die depends only on the seed and n, so undoing a turn never buys a new roll."""

    seed: int
    used: int = 0

    def die(self, sides: int) -> int:
        self.used += 1
        return mix(self.seed, self.used) % sides + 1

    def roll(self, formula: Formula) -> list[int]:
        return [self.die(sides) if sides > 0 else -self.die(-sides) for sides in formula.dice]
