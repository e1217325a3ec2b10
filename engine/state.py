"""All that changes in a game. It is plain data, and is saved whole."""

from typing import Literal

from lanternkeeper.engine.adventure import Check, Stance, Thing
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.record import Record
from lanternkeeper.engine.ruling import Option
from lanternkeeper.engine.sheet import Hero, Sheet


class Band(Record):
    """A creature entry as it is in this game, fitted to the hero."""

    sheet: Sheet
    hp: list[int]
    """One figure for each member who is still standing."""
    size: int
    stance: Stance
    weight: int = 100
    """The share of its rolled damage that it deals, in per cent."""
    sensed: bool = False
    parleyed: bool = False


class Failed(Record):
    """A failed check whose consequences wait on the player's decision."""

    beat: str
    check: Check
    roll: Roll


class Pending(Record):
    """The one question that the game is waiting on."""

    kind: Literal["which", "second_chance", "branch"]
    options: list[Option]
    failed: Failed | None = None


class State(Record):
    seed: int
    dice_used: int = 0
    turn: int = 0
    minutes: int = 0
    party: list[Hero]
    scene: str
    came_from: str = ""
    facts: dict[str, int] = {}
    """Each fact that holds, with the turn that made it so."""
    places: dict[str, str] = {}
    """Where things, people and creatures are, if not where the adventure put them."""
    props: dict[str, Thing] = {}
    """Things that are not in the adventure, such as the hero's gear."""
    bands: dict[str, Band] = {}
    fighting: bool = False
    defeats: int = 0
    edge: int = 0
    """An advantage that the hero has made, which helps the next roll in this scene."""
    pending: Pending | None = None
    held_rolls: dict[str, Roll] = {}
    """Rolls kept from the log, each until the hidden creature that it would betray is seen."""
    focus: str = ""
    """What "it" means."""
    listener: str = ""
    """Who hears a line that names nobody."""
    last_line: str = ""
    """What "again" means."""
    said: dict[str, int] = {}
    """How often each message has been used, so that its variants take turns."""
    ending: str = ""
