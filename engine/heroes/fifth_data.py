"""The shapes of the fifth edition data, and its tables."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar

from lanternkeeper import assets
from lanternkeeper.engine.record import Names, Record

T = TypeVar("T")
Steps = dict[int, int]
"""A column of a table, as the levels at which it changes."""


def at(steps: Mapping[int, T], level: int, otherwise: T) -> T:
    reached = [start for start in steps if start <= level]
    return steps[max(reached)] if reached else otherwise


def up_to(gains: Mapping[int, list[str]], level: int) -> list[str]:
    return [name for start, names in gains.items() if start <= level for name in names]


class Grant(Record):
    """What a class, a species, a feat or an option gives."""

    level: int = 1
    """The least at which it can be chosen."""
    traits: dict[int, Names] = {}
    spells: dict[int, Names] = {}
    uses: dict[str, dict[int, int | str]] = {}
    """Casts with no slot. Here and in `pools`, an amount may be level, five_a_level, proficiency or an ability."""
    pools: dict[str, dict[int, int | str]] = {}
    figures: dict[str, dict[int, str]] = {}
    picks: dict[str, Steps] = {}
    """How many picks it adds to each step."""
    speed: Steps = {}
    """A bonus."""
    resistances: Names = []
    trained: Names = []
    initiate: str = ""
    """The class whose spells Magic Initiate draws on."""


class Package(Record):
    gold: int
    items: dict[str, int] = {}
    buys: Names = []
    """What is recommended to buy with it, most needed first."""


class Calling(Grant):
    """A class, with its one subclass."""

    hit_die: int
    saves: Names
    priority: Names
    """The abilities, most useful first."""
    skills: Names
    """Most useful first."""
    expert_in: Names = []
    """The skills that Expertise is limited to."""
    prefers: dict[str, Names]
    """Recommended answers, by step."""
    packages: dict[str, Package]
    attacks: Steps = {}
    casting: str = ""
    caster: str = ""
    """full, half or pact."""
    pact_slots: Steps = {}
    pact_level: Steps = {}


class Species(Grant):
    size: str = "medium"
    lineages: dict[str, Grant] = {}


class Background(Record):
    abilities: Names
    feat: str
    skills: Names


class Tables(Record):
    xp: list[int]
    slots: list[list[int]]
    array: list[int]
    point_costs: dict[int, int]
    point_budget: int
    background_gold: int
    useful_skills: Names
    shop: Names
    choices: dict[str, Names]
    options: dict[str, Grant]
    classes: dict[str, Calling]
    species: dict[str, Species]
    backgrounds: dict[str, Background]
    feats: dict[str, Grant]
    initiates: dict[str, Names]


class SpellEntry(NamedTuple):
    level: int
    classes: list[str]
    about: str
    is_improvised: bool


@cache
def tables() -> Tables:
    return Tables(**assets.load("rules/fifth/classes"), **assets.load("rules/fifth/origins"))


def abilities() -> list[str]:
    return list(assets.load("rules/5e")["scores"])


def skill_abilities() -> dict[str, str]:
    return dict(assets.load("rules/5e")["skills"])


@cache
def spell_list() -> dict[str, SpellEntry]:
    data: dict[str, Any] = assets.load("rules/fifth/spells")
    return {
        name: SpellEntry(each["level"], each["classes"], each.get("about", ""), each.get("target") == "none")
        for name, each in data.items()
    }
