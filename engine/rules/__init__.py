"""The rule systems, by name. Each is loaded when it is first wanted."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lanternkeeper.engine.rules.base import RuleSystem

SYSTEMS = ("d100", "5e")


@cache
def system(name: str, language: str = "en") -> "RuleSystem":
    """`language` is that of its heroes and equipment."""
    from lanternkeeper.engine.rules.d100.system import D100
    from lanternkeeper.engine.rules.fifth.system import Fifth

    systems: dict[str, type[RuleSystem]] = {D100.id: D100, Fifth.id: Fifth}
    return systems[name](language)
