"""One vocabulary for what spells, class features and monsters' special actions do."""

from typing import Literal

from pydantic import Field

from lanternkeeper.engine.record import DiceText, Names, Record

Until = Literal["", "its_turn_ends", "your_turn_starts", "your_turn_ends"]
"""The next such moment. "It" bears the condition, and "you" gave it."""


class Damage(Record):
    dice: DiceText
    type: str = ""


class Infliction(Record):
    """A condition, good or bad, and how long it stays."""

    condition: str
    rounds: int = Field(default=0, ge=0)
    """Ten to a minute. With neither this nor `until`, it lasts as long as its spell, or else as the fight."""
    until: Until = ""
    save: str = ""
    """The ability that avoids it, where no other roll has already decided that."""
    dc: int = 0
    """0 is the user's own. For a grapple it is the DC to escape."""
    repeats: bool = False
    """The save is tried again at the end of each of the bearer's turns."""
    worsens: str = ""
    """The condition that it becomes when the first repeated save fails."""


class Power(Record):
    name: str
    time: Literal["action", "bonus", "reaction", "free", "long"] = "action"
    """`long` is a minute or more, and so never in a fight."""
    target: Literal["foe", "ally", "self", "none"] = "foe"
    """An ally may be the user."""
    targets: int = Field(default=1, ge=1, le=20)
    area: bool = False
    """Its targets all stand in one zone."""
    range: int = 5
    """In feet, to the farthest target."""
    only: Names = []
    """The types of creature that it works on, if not all."""
    attack: bool = False
    beams: int = Field(default=1, ge=1, le=20)
    """Darts or rays, each resolved by itself."""
    save: str = ""
    dc: int = 0
    half: bool = False
    """A successful save takes half of the damage."""
    damage: list[Damage] = []
    heal: DiceText | None = None
    temp_hp: DiceText | None = None
    plus: Literal["", "modifier", "level"] = ""
    """Added once to its damage, healing or temporary hit points."""
    drains: bool = False
    """The user regains half of the damage."""
    inflicts: list[Infliction] = []
    cures: Names = []
    pushes: bool = False
    """The target is driven a zone away."""
    does: Literal["", "stabilise", "revive", "unlock", "detect", "teleport", "counter"] = ""
    on: Literal["", "hitting", "being_hit", "being_hurt", "casting"] = ""
    """The moment that it answers: the user's own melee hit, or what a foe does."""
    recharge: int = Field(default=0, ge=0, le=6)
    """Once used, it comes back on a d6 of this or more."""
    uses: int = Field(default=0, ge=0)
    """A monster's uses a day. 0 is no limit."""


class Upcast(Record):
    """What each slot level above a spell's own adds."""

    dice: DiceText | None = None
    targets: int = 0
    beams: int = 0


class Spell(Power):
    """A spell with none of a power's effects spends its slot, and is played as an improvised action."""

    level: int = Field(ge=0, le=9)
    school: str
    classes: Names
    about: str = ""
    ritual: bool = False
    concentration: bool = False
    rounds: int = 0
    upcast: Upcast = Upcast()
    scales: Literal["", "dice", "beams"] = ""
    """What a cantrip gains at levels 5, 11 and 17."""
    sustain: Literal["", "action", "bonus"] = ""
    """While it lasts, it can be used again for this, with no slot."""


class Modifiers(Record):
    """What a condition or a trait does while it lasts.

    A test goes by several names, and a modifier applies if it lists any: `attack`, with `spell_attack`,
    `weapon_attack` or `strength_attack`; `check`, with `strength_check`, `stealth` or `initiative`; `save`, with
    `wisdom_save`, `death_save`, `concentration_save`, `spell_save` or `charmed_save`; and for attacks on the bearer,
    `attacked`, with `attacked_near` or `attacked_far`.
    """

    helps: Names = []
    hinders: Names = []
    adds: dict[str, DiceText] = {}
    fails: Names = []
    passes: Names = []
    """Approaches, such as climb, that need no roll."""
    armour: int = 0
    unarmoured: int = 0
    """Armour class is at least this plus Dexterity, for one who wears no armour."""
    least_armour: int = 0
    spell_dc: int = 0
    critical_from: int = 20
    resists: Names = []
    """Types of damage, or `all`."""
    immune: Names = []
    """Types of damage, and conditions."""
    damage: Damage | None = None
    """Added to each of the bearer's weapon hits."""
    marked: Damage | None = None
    """Added to each hit on the bearer by whoever gave the condition."""
    ongoing: Damage | None = None
    """Taken at the start of each of the bearer's turns."""
    extra_attacks: int = 0
    helpless: bool = False
    """No actions, bonus actions, reactions or concentration."""
    exposed: bool = False
    """A hit from close by is critical."""
    still: bool = False
    slow: bool = False
    """Changing zones takes the action."""
    flees: bool = False
    friendly: bool = False
    """The bearer won't attack whoever gave the condition."""
    unseen: bool = False
    no_reactions: bool = False
    no_spells: bool = False
    no_healing: bool = False
    sees_in_dark: bool = False
    implies: Names = []
    """Other conditions that come with it."""
    ends: list[Literal["used", "damaged", "attacking", "moving"]] = []
    """`used` is by the first test that it changes, and `attacking` takes in casting a spell."""
