"""What resolving a line produces, before any of it is put into words."""

from typing import Literal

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
    formula: str = ""
    level: str = ""
    difficulty: str = "regular"
    edge: int = 0
    """Above 0 the roll was helped (advantage, bonus dice), and below 0 hindered."""
    who: str = ""
    """Empty for the hero."""


class Event(Record):
    kind: str
    """The key of its message in the catalogue."""
    values: dict[str, str | int] = {}
    roll: Roll | None = None
