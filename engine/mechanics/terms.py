"""All that a sheet brings to one kind of roll."""

from typing import NamedTuple


class Terms(NamedTuple):
    value: int
    """The modifier of a d20, or the skill of a d100."""
    helps: int = 0
    hinders: int = 0
    dice: tuple[int, ...] = ()
    """The sides of each die that is added. A negative one is subtracted."""
    is_doomed: bool = False
    rerolls_one: bool = False
    critical_from: int = 20
