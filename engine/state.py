"""All that changes in a game. It is plain data, and is saved whole."""

from typing import Literal

from lanternkeeper.engine.adventure import Check, Stance, Thing
from lanternkeeper.engine.dice import Preset
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.mechanics.terms import Terms
from lanternkeeper.engine.memory.minds import Minds
from lanternkeeper.engine.record import Record
from lanternkeeper.engine.ruling import Option, Ruling
from lanternkeeper.engine.sheet import Body, Hero, Sheet, Weapon


class Mode(Record):
    """How a game is played. It is chosen at the start, and never changes."""

    assist: bool = False
    """Dice can be preset."""
    deadly: bool = False
    undo: bool = True


class Band(Record):
    """A creature entry as it is in this game."""

    sheet: Sheet
    members: list[Body]
    stance: Stance
    is_fitted: bool = False
    weight: int = 100
    """The share of its rolled damage that it deals, in per cent."""
    sensed: bool = False
    parleyed: bool = False
    loot: int = 0
    """The coins that it has taken from the hero."""

    @property
    def standing(self) -> list[Body]:
        return [member for member in self.members if member.status == "conscious"]


class Budget(Record):
    """What is left of the turn of whoever is acting."""

    actions: int = 1
    bonus: int = 1
    moves: int = 1
    done: list[str] = []
    """What has happened in this turn that can happen only once, or that bears on the rest of it."""


class Blow(Record):
    """An attack that waits on the player's decision."""

    attacker: str
    target: str
    weapon: Weapon
    roll: Roll | None = None
    aim: str = ""
    """What a manoeuvre is for."""


class Fight(Record):
    order: list[str]
    zones: dict[str, int]
    round: int = 1
    cursor: int = 0
    budget: Budget | None = None
    """None until the turn at the cursor has begun."""
    plan: list[str] = []
    """What a creature or a companion has still to do in this turn."""
    target: str = ""
    blow: Blow | None = None
    declared: Ruling | None = None
    """What the hero began the fight with. It is done when the hero's turn comes."""
    reactions: dict[str, int] = {}
    """How often each has reacted or defended since their turn."""
    grudges: dict[str, dict[str, int]] = {}
    """The damage that each has taken from each."""
    seen: list[str] = []
    """What those present have seen for themselves, such as who casts spells and who shrugs off fire."""
    habits: dict[str, str] = {}
    """The player's answers that stand for the rest of the fight."""


class Failed(Record):
    """A failed check whose consequences wait on the player's decision."""

    beat: str
    check: Check
    roll: Roll


class Pending(Record):
    """The one question that the game is waiting on."""

    kind: Literal["which", "second_chance", "branch", "decision"]
    options: list[Option]
    failed: Failed | None = None
    fallback: str = ""
    """The answer that a decision takes if the player does something else. Without one it must be answered."""


class State(Record):
    seed: int
    mode: Mode = Mode()
    dice_used: int = 0
    loose_dice_used: int = 0
    """Rolls that the player asks for come from a stream of their own, so that they can't use up a bad die."""
    presets: list[Preset] = []
    turn: int = 0
    minutes: int = 0
    woke_at: int | None = None
    party: list[Hero]
    """The hero, then the companions."""
    card: dict[str, Terms] = {}
    """The hero's rolls, worked out, so that `check` can read them from a save without loading the rules."""
    orders: dict[str, str] = {}
    requests: dict[str, Ruling] = {}
    """The spell or feature that each companion is to use on their next turn."""
    is_sidekick_waiting: bool = False
    scene: str
    came_from: str = ""
    facts: dict[str, int] = {}
    """Each fact that holds, with the turn that made it so."""
    places: dict[str, str] = {}
    """Where things, people and creatures are, if not where the adventure put them."""
    props: dict[str, Thing] = {}
    """Things that are not in the adventure, such as the hero's gear."""
    counts: dict[str, int] = {}
    """How many there are of a thing, if not as many as at first."""
    marks: dict[str, dict[str, str]] = {}
    """By scene, what improvised deeds have left of its things: burnt, broken and so on."""
    truths: dict[str, dict[str, str]] = {}
    """By scene, what the oracle has answered."""
    scenery: dict[str, list[str]] = {}
    """By scene, the sentences in which a free voice has added ordinary things. The things are among the truths."""
    doings: dict[str, str] = {}
    """By scene, the last deed of no known kind that was done there."""
    ways: dict[str, dict[str, bool]] = {}
    """By scene, the exits that /fix has opened (True) or taken away."""
    dismissed: dict[str, str] = {}
    """Where each thing was that /fix has dismissed."""
    attitudes: dict[str, int] = {}
    meetings: dict[str, str] = {}
    """Where each person was last spoken to."""
    minds: Minds = Minds()
    spoken_of: str = ""
    """Who "she" is, in a question."""
    clocks: dict[str, int] = {}
    bands: dict[str, Band] = {}
    fight: Fight | None = None
    defeats: int = 0
    edge: int = 0
    """An advantage that the hero has made, which helps the next roll in this scene."""
    pending: Pending | None = None
    held_rolls: dict[str, Roll] = {}
    """Rolls kept from the log, each until the hidden creature that it would betray is seen."""
    focus: str = ""
    """What "it" means."""
    thing: str = ""
    """What "it" means, if that is only scenery."""
    listener: str = ""
    """Who hears a line that names nobody."""
    last_line: str = ""
    """What "again" means."""
    last_ruling: Ruling | None = None
    said: dict[str, int] = {}
    """How often each message has been used, so that its variants take turns."""
    ending: str = ""
