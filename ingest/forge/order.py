"""What the forge is asked for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from lanternkeeper.assets.interface import Words
from lanternkeeper.engine.errors import LanternkeeperError

Length = Literal["short", "medium", "long"]
Role = Literal["patron", "villain", "ally", "witness"]

LENGTHS: tuple[Length, ...] = get_args(Length)
ROLES: tuple[Role, ...] = get_args(Role)
SYSTEMS = ("5e", "d100")
LANGUAGES = ("en", "zh")
MAX_PARTY = 6
MAX_LEVEL = 20
MAX_THEME = 400

word = Words("forge/screen")
STRUCTURES = {
    "mystery": "Someone is dead, and the wrong person will answer for it.",
    "heist": "Something was taken by fraud, and must be taken back from a guarded place.",
    "dungeon": "A sealed place has been opened, and someone has gone down for what it holds.",
    "siege": "An attack is coming, and someone inside means to open the way.",
    "escort": "A witness must be brought alive to a hearing.",
    "hunt": "A beast is killing, and someone is driving it.",
    "rescue": "Someone has been carried off, and is held nearby.",
    "haunting": "The dead won't rest until an old wrong is told.",
    "ritual": "A circle of believers means to finish a rite.",
    "intrigue": "Two sides are about to make peace, and someone gains by their quarrel.",
    "plague": "A sickness spreads from a source that someone hides.",
    "escape": "Nobody may leave, and the hero must find the hidden way out before being taken.",
    "trial": "Someone is falsely blamed, and the hearing is close.",
    "race": "A rival is after the same prize, and cheats.",
}


@dataclass(frozen=True)
class Figure:
    """Someone who must be in the story. The motive is a whole sentence, or empty."""

    name: str
    role: Role
    motive: str = ""


@dataclass(frozen=True)
class Anchors:
    """What the story is built around. Each text is shown as it stands, in the order's language."""

    people: tuple[Figure, ...] = ()
    places: tuple[str, ...] = ()
    """Names of scenes. The first is where the story starts."""
    stakes: str = ""
    """A sentence of the opening: what will be lost."""
    turning_points: tuple[str, ...] = ()
    """Sentences, told in order as the story moves on."""
    names: tuple[str, ...] = ()
    """Names of people from lore, for any part that `people` leaves open."""
    things: tuple[str, ...] = ()
    """Names of objects from lore. One becomes the thing that the plot turns on."""
    factions: tuple[str, ...] = ()
    """Names of groups from lore. One stands behind the villain."""
    plot: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """Fields of a structure, as in plots.yaml, that take the place of its own. Templates: never a user's text."""


@dataclass(frozen=True)
class Order:
    """With no `structure`, the theme's words choose one, or else the seed does."""

    system: str = "5e"
    language: str = "en"
    party: int = 1
    level: int = 1
    length: Length = "short"
    theme: str = ""
    seed: int = 0
    structure: str | None = None
    anchors: Anchors = field(default_factory=Anchors)

    def __post_init__(self) -> None:
        _one_of("system", self.system, SYSTEMS)
        _one_of("language", self.language, LANGUAGES)
        _one_of("length", self.length, LENGTHS)
        if self.structure is not None:
            _one_of("structure", self.structure, tuple(STRUCTURES))
        for figure in self.anchors.people:
            _one_of("role", figure.role, ROLES)
        if not 1 <= self.party <= MAX_PARTY:
            raise LanternkeeperError(word("bad_party", most=MAX_PARTY, given=self.party))
        if not 1 <= self.level <= MAX_LEVEL:
            raise LanternkeeperError(word("bad_level", most=MAX_LEVEL, given=self.level))
        if len(self.theme) > MAX_THEME:
            raise LanternkeeperError(word("long_theme", most=MAX_THEME, given=len(self.theme)))


def _one_of(what: str, value: str, known: tuple[str, ...]) -> None:
    if value not in known:
        raise LanternkeeperError(f"There is no {what} {value!r}. Choose from: {', '.join(known)}.")
