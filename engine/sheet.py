"""The numbers of a hero or a creature, in a shape that every rule system shares."""

from typing import Literal

from pydantic import Field

from lanternkeeper.engine.powers import Damage, Infliction, Power
from lanternkeeper.engine.record import DiceText, Names, Record

Status = Literal["conscious", "unconscious", "dying", "stable", "dead", "fled"]


class Weapon(Record):
    name: str
    damage: DiceText
    """In fifth edition the modifier is included. In d100 the wielder's damage bonus is not."""
    attack: int
    """The attack bonus or the skill, as the rule system counts it."""
    skill: str = "attack"
    ranged: bool = False
    """It is no use in melee. A melee weapon that has a `range` can also be thrown."""
    range: int = 0
    """In feet."""
    long_range: int = 0
    type: str = ""
    extra: list[Damage] = []
    inflicts: list[Infliction] = []
    properties: Names = []
    """Such as light, finesse, heavy, two_handed, loading, unarmed; in d100, impales and firearm."""
    ability: str = ""
    mastery: str = ""
    """Set only where the wielder can use it."""
    malfunction: int = 100
    capacity: int = 0
    """The rounds that a firearm holds."""
    shots: int = 1
    """The most that a firearm can fire in a round."""


class Gear(Record):
    name: str
    item: str = ""
    """Its id in the rule system's list of equipment."""
    count: int = Field(default=1, ge=1)
    text: str = ""
    aliases: list[str] = []
    heals: DiceText | None = None
    light: bool = False
    weapon: Weapon | None = None
    """A weapon that is not on the list, or the magic of one that is. Its `attack` is a bonus."""


class Sheet(Record):
    name: str = ""
    role: str = ""
    about: str = ""
    type: str = "humanoid"
    size: str = "medium"
    level: int = Field(default=0, ge=0, le=20)
    challenge: str = ""
    xp: int = Field(default=0, ge=0)
    """What a creature is worth, or what a hero has earned."""
    max_hp: int = Field(ge=1, le=10_000)
    armour: int = 0
    speed: int = 30
    attacks: int = Field(default=1, ge=1, le=10)
    multiattack: Names = []
    """The weapons and powers of one action, by name, where they aren't all the same."""
    scores: dict[str, int] = {}
    skills: dict[str, int] = {}
    """Whole bonuses or values. In fifth edition also `wisdom_save`, `initiative`, `spell_attack` and `spell_dc`."""
    limits: dict[str, int] = {}
    """The size of each pool that is spent in play, such as `hit_dice` or `slot_1`."""
    figures: dict[str, str] = {}
    """What features scale by, such as `hit_die: 1d8` or `sneak_attack: 2d6`."""
    resistances: Names = []
    immunities: Names = []
    """Types of damage, and conditions."""
    vulnerabilities: Names = []
    traits: Names = []
    """The ids of features, feats and monsters' traits."""
    weapons: list[Weapon] = []
    powers: list[Power] = []
    spells: Names = []
    spell_uses: dict[str, int] = {}
    """Spells that are cast with no slot so many times a day. 0 is at will."""
    casting: str = ""
    """The spellcasting ability."""
    gear: list[Gear] = []
    speaks: bool = True


class Condition(Infliction):
    """A condition that someone bears."""

    source: str = ""
    spell: str = ""
    """It ends when its source stops concentrating on this."""
    amount: int = 0
    """A number of its own, such as the slot of a spell that is being concentrated on."""
    outlasts: Literal["", "fights", "rests"] = ""
    is_fresh: bool = False
    """It began in the turn that is being played, whose end doesn't count against it."""


class Body(Record):
    """What changes in one hero or creature."""

    hp: int
    temp_hp: int = 0
    status: Status = "conscious"
    conditions: list[Condition] = []
    used: dict[str, int] = {}
    """Uses of powers, and rounds fired from guns."""
    saves_made: int = 0
    saves_failed: int = 0
    exhaustion: int = 0


class Hero(Sheet, Body):
    """The player's character, or a companion."""

    pools: dict[str, int] = {}
    """What is left of each of `limits`."""
    coins: int = Field(default=0, ge=0)
    """In copper."""
    answers: dict[str, list[str]] = {}
    """The choices that the sheet was built from."""
    marks: Names = []
    """Skills that may improve when the adventure ends."""
    scars: Names = []
    """Phobias and manias."""
