"""A hero, a companion or one creature of a band, with the conditions and traits that bear on it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from lanternkeeper import assets
from lanternkeeper.engine.powers import Modifiers
from lanternkeeper.engine.sheet import Body, Condition, Hero, Sheet

if TYPE_CHECKING:
    from lanternkeeper.engine.adventure import Creature

YOU = "@you"
_NOTHING = Modifiers()


@cache
def condition_modifiers(system: str, name: str) -> Modifiers | None:
    tables = (assets.load(f"rules/{table}") for table in assets.load(f"rules/{system}")["conditions"])
    return next((Modifiers.model_validate(table[name]) for table in tables if name in table), None)


@cache
def _trait_modifiers(system: str, traits: tuple[str, ...]) -> list[Modifiers]:
    table = assets.load(f"rules/{system}").get("traits", {})
    return [Modifiers.model_validate(table[trait]) for trait in traits if trait in table]


@cache
def implied_by(system: str, name: str) -> dict[str, Modifiers]:
    found = {name: condition_modifiers(system, name) or _NOTHING}
    for implied in found[name].implies:
        found |= implied_by(system, implied)
    return found


@dataclass(eq=False)
class Fighter:
    """A view of the state, not a copy of it."""

    id: str
    name: str
    """As a sentence would call it: you, Mira, the second wolf."""
    sheet: Sheet
    body: Body
    system: str
    creature: "Creature | None" = None

    @property
    def is_hero(self) -> bool:
        return self.id == YOU

    @property
    def is_foe(self) -> bool:
        return self.creature is not None

    @property
    def is_up(self) -> bool:
        return self.body.status == "conscious"

    @property
    def can_act(self) -> bool:
        return self.is_up and not self.has("helpless")

    @property
    def wounds(self) -> int:
        return self.sheet.max_hp - self.body.hp

    @property
    def is_bloodied(self) -> bool:
        return self.body.hp * 2 <= self.sheet.max_hp

    @property
    def pools(self) -> dict[str, int]:
        """A creature's never run down."""
        return self.sheet.pools if isinstance(self.sheet, Hero) else {}

    def can(self, *traits: str) -> bool:
        return any(trait in self.sheet.traits for trait in traits)

    def _conditions(self) -> list[Condition]:
        return self.body.conditions if self.is_up else [*self.body.conditions, Condition(condition="unconscious")]

    def bearing(self) -> list[tuple[Condition | None, Modifiers]]:
        """Each set of modifiers that applies, with the condition that brings it. One borne twice counts once."""
        found = {
            name: (condition, modifiers)
            for condition in self._conditions()
            for name, modifiers in implied_by(self.system, condition.condition).items()
        }
        return [*found.values(), *((None, each) for each in _trait_modifiers(self.system, tuple(self.sheet.traits)))]

    def modifiers(self) -> list[Modifiers]:
        return [modifiers for _, modifiers in self.bearing()]

    def has(self, flag: str) -> bool:
        return any(getattr(modifiers, flag) for modifiers in self.modifiers())

    def giving(self, flag: str) -> list[Condition]:
        """The conditions that set a flag."""
        return [condition for condition, modifiers in self.bearing() if condition and getattr(modifiers, flag)]

    def bears(self, name: str) -> bool:
        return any(name in implied_by(self.system, each.condition) for each in self._conditions())

    def condition(self, name: str) -> Condition | None:
        return next((each for each in self.body.conditions if each.condition == name), None)

    def is_immune(self, name: str) -> bool:
        return name in self.sheet.immunities or any(name in modifiers.immune for modifiers in self.modifiers())

    def edges(self, names: Collection[str]) -> list[int]:
        """A 1 for each thing that helps a test of these names, and a -1 for each that hinders it."""
        return [
            edge
            for modifiers in self.modifiers()
            for edge, listed in ((1, modifiers.helps), (-1, modifiers.hinders))
            if any(name in names for name in listed)
        ]

    def use_up(self, names: Collection[str]) -> None:
        """Drop the conditions that last for one test of these names."""
        for condition, each in self.bearing():
            if "used" in each.ends and any(name in names for name in (*each.helps, *each.hinders, *each.adds)):
                self.body.conditions = [other for other in self.body.conditions if other is not condition]
