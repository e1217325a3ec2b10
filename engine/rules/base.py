"""The interface that a rule system implements. Nothing else in the engine names a system."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from lanternkeeper import assets
from lanternkeeper.engine.adventure import Check
from lanternkeeper.engine.dice import Dice, Formula, parse
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.sheet import Hero, Sheet, Weapon


@dataclass
class Strike:
    rolls: list[Roll]
    hit: bool = False
    damage: int = 0
    critical: bool = False
    dodged: bool = False


@dataclass(frozen=True)
class SecondChance:
    """A way to go on after a failed check."""

    kind: str
    values: dict[str, int] = field(default_factory=dict)


def amount(what: str, text: str, dice: Dice, formula: Formula | None = None) -> Roll:
    """Roll an amount of damage, healing or the like. `formula` overrides the one that `text` spells."""
    formula = formula or parse(text)
    faces = dice.roll(formula)
    total = max(0, sum(faces) + formula.bonus)
    return Roll(kind="amount", skill=what, dice=faces, total=total, modifier=formula.bonus, formula=text)


class RuleSystem(ABC):
    id: str

    def __init__(self) -> None:
        self.data = assets.load(f"rules/{self.id}")

    @property
    def skills(self) -> list[str]:
        """All that a check can ask for."""
        return [*self.data["skills"], *self.data["scores"]]

    def skills_for(self, approach: str) -> list[str]:
        """The skills that serve an approach which every system knows, such as "sneak" or "force"."""
        return list(self.data["approaches"][approach])

    def heroes(self) -> list[Hero]:
        """Fresh copies of the ready-made heroes."""
        return [Hero(**sheet, hp=sheet["max_hp"]) for sheet in self.data["heroes"]]

    def best(self, hero: Sheet, check: Check) -> str:
        return max(check.skills, key=lambda skill: self.rating(hero, skill, check.save))

    def wield(self, hero: Sheet, found: Weapon) -> Weapon:
        """A found weapon in the hero's hands. Its own `attack` is a bonus to what the hero can do."""
        own = next((weapon for weapon in hero.weapons if weapon.ranged == found.ranged), hero.weapons[0])
        return found.model_copy(update={"attack": own.attack + found.attack, "skill": own.skill})

    @abstractmethod
    def rating(self, sheet: Sheet, skill: str, save: bool = False) -> int: ...

    @abstractmethod
    def show_rating(self, sheet: Sheet, skill: str) -> str: ...

    @abstractmethod
    def check(self, sheet: Sheet, skill: str, check: Check, dice: Dice, edge: int = 0) -> Roll: ...

    @abstractmethod
    def acts_first(self, hero: Sheet, foe: Sheet, dice: Dice) -> tuple[bool, list[Roll]]: ...

    @abstractmethod
    def strike(self, attacker: Sheet, weapon: Weapon, defender: Sheet, dice: Dice, edge: int = 0) -> Strike: ...

    @abstractmethod
    def expected_damage(self, attacker: Sheet, weapon: Weapon, defender: Sheet) -> float:
        """The mean damage of one attack, misses included. Fights are fitted with it."""

    @abstractmethod
    def rest(self, hero: Hero, dice: Dice) -> tuple[int, list[Roll]]:
        """Tend the hero's wounds: the hit points regained, and the rolls."""

    @abstractmethod
    def vitals(self, hero: Hero) -> dict[str, int]:
        """The figures to keep in sight beside hit points."""

    def can_rest(self, hero: Hero) -> bool:
        """Whether a rest could heal the hero."""
        return True

    def second_chances(self, hero: Hero, roll: Roll) -> list[SecondChance]:
        return []

    def take_chance(self, hero: Hero, kind: str, check: Check, roll: Roll, dice: Dice) -> tuple[bool, list[Roll]]:
        """Use one of `second_chances`: whether the check now succeeds, and any new rolls."""
        return False, []

    def shock(self, hero: Hero, loss: str, dice: Dice) -> tuple[int, list[Roll]]:
        """Face a horror: the sanity lost, and the rolls. A system without sanity ignores it."""
        return 0, []

    def is_broken(self, hero: Hero) -> bool:
        """Whether something other than wounds has taken the hero out of play."""
        return False
