"""Dice as people write them: 4d6kh3, d%, (2d6+6)*5. The rules' own sums are simpler, and are in `dice`."""

import re
import unicodedata
from dataclasses import dataclass, field

from lanternkeeper.engine.dice import MAX_DICE, MAX_SIDES, Dice, FormulaError

LONGEST = 120
DEEPEST = 8
_TOKEN = re.compile(r"([0-9]*)d([0-9]+|%)(?:(kh|kl|k|dl|dh)([0-9]*))?|[0-9]+|[-+*()]")
_SHAPE = "{text!r} is not a dice formula such as 2d6+1 or 4d6kh3"


@dataclass
class Result:
    total: int = 0
    working: str = ""
    """The formula with each die's face in its place. A dropped die is in round brackets."""
    dice: list[int] = field(default_factory=list)


class _Reader:
    def __init__(self, text: str, dice: Dice) -> None:
        self.shown = text.strip()[:40]
        plain = unicodedata.normalize("NFKC", text).lower().translate(str.maketrans("x×−", "**-"))
        plain = re.sub(r"\s*([-+*()])\s*", r"\1", plain.strip())
        if len(plain) > LONGEST:
            raise FormulaError(f"a dice formula has at most {LONGEST} characters")
        self.tokens = list(_TOKEN.finditer(plain))
        if "".join(token[0] for token in self.tokens) != plain:
            raise self.fault()
        self.dice, self.result = dice, Result()

    def fault(self) -> FormulaError:
        return FormulaError(_SHAPE.format(text=self.shown))

    def take(self, *wanted: str) -> str:
        found = self.tokens.pop(0)[0] if self.tokens and self.tokens[0][0] in wanted else ""
        self.result.working += {"+": " + ", "-": " − ", "*": " × "}.get(found, found)
        return found

    def sum(self, depth: int = 0) -> int:
        total = self.product(depth) if self.take("+", "-") != "-" else -self.product(depth)
        while sign := self.take("+", "-"):
            total += self.product(depth) * (1 if sign == "+" else -1)
        return total

    def product(self, depth: int) -> int:
        total = self.term(depth)
        while self.take("*"):
            total *= self.term(depth)
        return total

    def term(self, depth: int) -> int:
        if depth < DEEPEST and self.take("("):
            total = self.sum(depth + 1)
            if not self.take(")"):
                raise self.fault()
            return total
        if not self.tokens or not (self.tokens[0][2] or self.tokens[0][0].isdecimal()):
            raise self.fault()
        token = self.tokens.pop(0)
        if token[2]:
            return self.throw(int(token[1] or 1), int(token[2].replace("%", "100")), token[3], int(token[4] or 1))
        self.result.working += token[0]
        return int(token[0])

    def throw(self, count: int, sides: int, rule: str | None, number: int) -> int:
        if not 0 < count <= MAX_DICE - len(self.result.dice) or not 0 < sides <= MAX_SIDES:
            raise FormulaError(f"a formula takes 1 to {MAX_DICE} dice, of 1 to {MAX_SIDES} sides")
        keep = count if not rule else count - number if rule.startswith("d") else number
        if not 0 < keep <= count:
            raise FormulaError(f"{self.shown!r} must keep from 1 to {count} of its dice")
        faces = [self.dice.die(sides) for _ in range(count)]
        kept = sorted(range(count), key=faces.__getitem__, reverse=rule not in ("kl", "dh"))[:keep]
        self.result.dice += faces
        self.result.working += (
            "[" + ", ".join(str(face) if n in kept else f"({face})" for n, face in enumerate(faces)) + "]"
        )
        return sum(faces[n] for n in kept)


def roll(text: str, dice: Dice) -> Result:
    """Raises ValueError, with the cause, before any long work."""
    reader = _Reader(text, dice)
    reader.result.total = reader.sum()
    if reader.tokens:
        raise reader.fault()
    return reader.result
