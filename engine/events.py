"""What resolving a line produces, before any of it is put into words."""

from typing import Literal

from lanternkeeper.engine.dice import Dice, Formula
from lanternkeeper.engine.record import Record


class Roll(Record):
    kind: Literal["check", "attack", "amount"]
    skill: str
    """What was rolled. For an amount, what it is an amount of: damage, healing or sanity."""
    dice: list[int]
    total: int
    target: int | None = None
    success: bool | None = None
    manual: bool = False
    modifier: int = 0
    extra: list[int] = []
    """Dice that are added to a d20, such as a blessing's."""
    formula: str = ""
    level: str = ""
    difficulty: str = "regular"
    edge: int = 0
    """Above 0 the roll was helped (advantage, bonus dice), and below 0 hindered."""
    who: str = ""
    """Empty for the hero."""
    is_logged: bool = False
    """It is shown beside the story, not in it. Attacks and amounts always are."""
    is_save: bool = False
    is_opposed: bool = False
    is_pushed: bool = False
    stakes: str = ""
    """What failure costs, in words."""
    working: str = ""
    """For a roll that the player asked for: its arithmetic, and below, what they said it was for."""
    reason: str = ""


def amount(what: str, formula: Formula, dice: Dice) -> Roll:
    """Roll an amount of damage, healing or the like."""
    faces = dice.roll(formula)
    return Roll(
        kind="amount", skill=what, dice=faces, total=max(0, sum(faces) + formula.bonus), modifier=formula.bonus,
        formula=str(formula), manual=dice.was_preset,
    )  # fmt: skip


class Event(Record):
    kind: str
    """The key of its message in the catalogue."""
    values: dict[str, str | int] = {}
    roll: Roll | None = None
