"""The rule systems, by name."""

from functools import cache

from lanternkeeper.engine.rules.base import RuleSystem
from lanternkeeper.engine.rules.d100 import D100
from lanternkeeper.engine.rules.fifth import Fifth

SYSTEMS: dict[str, type[RuleSystem]] = {D100.id: D100, Fifth.id: Fifth}


@cache
def system(name: str) -> RuleSystem:
    return SYSTEMS[name]()
