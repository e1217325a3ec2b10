"""The interface that a rule system implements. Nothing else in the engine names a system."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field

from lanternkeeper import assets
from lanternkeeper.engine import heroes
from lanternkeeper.engine.adventure import Check, Intent
from lanternkeeper.engine.dice import Dice
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.mechanics.terms import Terms
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.sheet import Body, Hero, Sheet, Weapon
from lanternkeeper.engine.state import Failed
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import DAY, World

NIGHT = 8 * 60


@dataclass(frozen=True)
class SecondChance:
    """A way to go on after a failed check."""

    kind: str
    values: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Move:
    """Something that the rules let the hero do by name."""

    id: str
    intent: Intent = Intent.OTHER
    target: str = "self"
    """foe, ally, self or none. One that is aimed at a foe starts a fight."""
    name: str = ""
    """A spell's or a feature's. The language's word list has the others."""
    refusal: str = ""
    """The message that says why it can't be done now."""
    solves: tuple[str, ...] = ()
    """The approaches whose checks it passes."""


@dataclass(frozen=True)
class Advice:
    """A move that is worth suggesting."""

    move: Move
    worth: float
    """In hit points dealt or saved. An ordinary attack is an advice with no id."""
    target: Fighter | None = None


class RuleSystem(ABC):
    id: str
    main_die: int

    def __init__(self, language: str) -> None:
        self.data = assets.load(f"rules/{self.id}")
        self.maker = heroes.maker(self.id, language)

    # Checks

    @property
    def skills(self) -> list[str]:
        """All that a check can ask for."""
        return [*self.data["skills"], *self.data["scores"]]

    def skills_for(self, approach: str) -> list[str]:
        """The skills that serve an approach which every system knows, such as "sneak" or "force"."""
        return list(self.data["approaches"][approach])

    def best(self, sheet: Sheet, check: Check) -> str:
        return max(check.skills, key=lambda skill: self.rating(sheet, skill, check.save))

    @abstractmethod
    def rating(self, sheet: Sheet, skill: str, save: bool = False) -> int: ...

    @abstractmethod
    def show_rating(self, sheet: Sheet, skill: str) -> str: ...

    @abstractmethod
    def roll_check(self, fighter: Fighter, skill: str, check: Check, dice: Dice, edges: Sequence[int] = ()) -> Roll:
        """The roll alone: it is not shown, and earns nothing."""

    @abstractmethod
    def check(
        self, step: Step, fighter: Fighter, skill: str, check: Check, edges: Sequence[int] = (), is_open: bool = False
    ) -> Roll: ...

    @abstractmethod
    def card(self, fighter: Fighter) -> dict[str, Terms]:
        """The terms of every roll that could be called for, by skill, or by `attack:` and a weapon's name."""

    @abstractmethod
    def restate(self, sheet: Sheet, check: Check, number: int | None, change: int) -> None:
        """Take in the numbers of a typed check, as in `.ra stealth 60` or `.ra stealth +2`."""

    @abstractmethod
    def sneaking(self, watchers: Sequence[Fighter], is_expected: bool) -> Check:
        """What it takes to get past them unseen."""

    @abstractmethod
    def second_chances(self, hero: Hero, roll: Roll) -> list[SecondChance]: ...

    @abstractmethod
    def take_chance(self, step: Step, kind: str, failed: Failed) -> bool:
        """Use one of `second_chances`. Returns whether the check now succeeds."""

    # Fights

    @abstractmethod
    def initiative(self, step: Step, fighters: Sequence[Fighter], surprised: Sequence[Fighter]) -> list[Fighter]: ...

    @abstractmethod
    def start_turn(self, step: Step, fighter: Fighter) -> None: ...

    @abstractmethod
    def end_turn(self, step: Step, fighter: Fighter) -> None: ...

    @abstractmethod
    def plan(self, step: Step, fighter: Fighter, target: Fighter) -> list[str]:
        """The deeds of a creature's or a companion's turn. The fight may pause between any two."""

    @abstractmethod
    def carry_out(self, step: Step, fighter: Fighter, deed: str) -> None: ...

    @abstractmethod
    def weapons(self, fighter: Fighter) -> list[Weapon]:
        """What it can fight with now, best first."""

    @abstractmethod
    def improvised_weapon(self, hero: Hero, name: str) -> Weapon:
        """Something that was never meant for it, thrown."""

    @abstractmethod
    def attack(self, step: Step, target: Fighter, weapon: Weapon | None, ruling: Ruling) -> None:
        """The hero's attack, with the best weapon for it unless one is named."""

    @abstractmethod
    def parting_blow(self, step: Step, attacker: Fighter, target: Fighter, is_rout: bool) -> None:
        """The target is leaving the attacker's reach, or with `is_rout` has been caught running."""

    @abstractmethod
    def moves(self, world: World) -> list[Move]: ...

    def talents(self, world: World, fighter: Fighter) -> list[Move]:
        """Its spells and features."""
        return []

    def obey(self, step: Step, fighter: Fighter, request: Ruling) -> None:  # noqa: B027
        """A companion uses the one of `talents` that the player asked for."""

    @abstractmethod
    def advice(self, world: World) -> list[Advice]: ...

    @abstractmethod
    def perform(self, step: Step, ruling: Ruling) -> None:
        """Make one of `moves`."""

    @abstractmethod
    def decide(self, step: Step, answer: str) -> None:
        """Go on from a question that was put with `Step.ask`."""

    @abstractmethod
    def threat(self, attacker: Sheet, defender: Sheet) -> float:
        """The mean damage of a round, misses included. Fights are fitted with it."""

    def budget(self, levels: Sequence[int], is_climax: bool) -> int | None:
        """The XP of the foes that a party can fairly be set against, where the system has such a measure."""
        return None

    # Wounds, rest and growth

    @abstractmethod
    def harm(self, step: Step, fighter: Fighter, damage: int, type: str = "") -> None:
        """Damage that is nobody's blow."""

    @abstractmethod
    def tend(self, step: Step, helper: Fighter, patient: Fighter) -> bool:
        """Do the best that the helper can for someone who is hurt. Returns whether there was anything to try."""

    @abstractmethod
    def cling(self, step: Step, fighter: Fighter) -> None:
        """One round of dying."""

    @abstractmethod
    def can_rest(self, world: World, is_long: bool) -> bool:
        """Whether it would do the hero real good."""

    @abstractmethod
    def short_rest_minutes(self, world: World) -> int: ...

    def rest_minutes(self, world: World, is_long: bool) -> int:
        """There is one night's sleep in a day, so a long rest includes the wait for it."""
        woke = world.state.woke_at
        wait = 0 if woke is None else max(0, woke + DAY - NIGHT - world.state.minutes)
        return wait + NIGHT if is_long else self.short_rest_minutes(world)

    def before_rest(self, step: Step) -> None:  # noqa: B027
        """What can't wait until its time has passed."""

    @abstractmethod
    def rest(self, step: Step, is_long: bool) -> None: ...

    def shock(self, step: Step, loss: str, dice: Dice | None = None) -> None:  # noqa: B027
        """Face a horror. A system without sanity ignores it."""

    def is_broken(self, hero: Hero) -> bool:
        """Whether something other than wounds has taken the hero out of play."""
        return False

    def grow(self, step: Step) -> bool:
        """In a quiet moment, take what has been earned. Returns whether there was anything."""
        return False

    def conclude(self, step: Step) -> None:  # noqa: B027
        """The adventure has ended, and the hero has lived."""

    def rested(self, veteran: Hero) -> Hero:
        """Someone from a finished adventure, after the weeks before the next."""
        lasting = {pool: veteran.pools[pool] for pool in self.data.get("lasting_pools", []) if pool in veteran.pools}
        kept = veteran.model_dump(exclude=set(Body.model_fields))
        return Hero.model_validate(kept | {"hp": veteran.max_hp, "pools": veteran.limits | lasting})

    @abstractmethod
    def vitals(self, fighter: Fighter) -> dict[str, str]:
        """The figures to keep in sight beside hit points."""
