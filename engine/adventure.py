"""The adventure format, described for authors in docs/adventure-format.md.

Fields named `notes` are the keeper's. All other text is shown to the player, once the conditions around it hold.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from lanternkeeper.engine import dice
from lanternkeeper.engine.record import DiceText, Names, Record, listed
from lanternkeeper.engine.sheet import Sheet, Weapon

FORMAT = 1
CARRIED = "@hero"
NOWHERE = "@nowhere"


class Intent(StrEnum):
    MOVE = "move"
    LOOK = "look"
    EXAMINE = "examine"
    SEARCH = "search"
    TAKE = "take"
    DROP = "drop"
    GIVE = "give"
    USE = "use"
    OPEN = "open"
    TALK = "talk"
    ATTACK = "attack"
    CAST = "cast"
    REST = "rest"
    WAIT = "wait"
    FLEE = "flee"
    INVENTORY = "inventory"
    RULES_QUESTION = "rules_question"
    RECALL = "recall"
    OTHER = "other"


def read_shock(text: str) -> str:
    if text.count("/") != 1:
        raise ValueError("a shock is written pass/fail, such as 0/1d4")
    for part in text.split("/"):
        dice.parse(part)
    return text


Id = Annotated[str, Field(pattern=r"^[\w.-]+$", max_length=120)]
Needs = Names
"""Terms that must all hold. See `conditions`."""
TimeOfDay = Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d$")]
Difficulty = Literal["easy", "regular", "hard", "extreme"]
Stance = Literal["hostile", "lurking", "wary", "unaware", "peaceful"]


class Check(Record):
    skills: Names = Field(min_length=1)
    """The hero's best of these is rolled, unless the player names another of them."""
    difficulty: Difficulty = "regular"
    dc: int | None = None
    save: bool = False
    against: int | None = Field(default=None, ge=0, le=500)
    """In d100, the skill of someone who resists with a roll of their own."""
    printed: str = ""


class Outcome(Record):
    """The closed list of effects, which are applied in this order."""

    say: str = ""
    name: Names = []
    reveal: Names = []
    learn: Names = []
    gain: Names = []
    lose: Names = []
    tag: Names = []
    untag: Names = []
    coins: int = 0
    """In gold pieces. Below 0 they are paid."""
    harm: DiceText | None = None
    harm_type: str = ""
    afflict: Names = []
    """Conditions that last until a rest."""
    heal: DiceText | None = None
    shock: Annotated[str, AfterValidator(read_shock)] | None = None
    xp: int = Field(default=0, ge=0)
    minutes: int = Field(default=0, ge=0)
    tick: Names = []
    """Clocks that each move on by one."""
    join: Names = []
    leave: Names = []
    move: dict[str, str] = {}
    calm: Names = []
    rouse: Names = []
    go: str = ""
    ask: list["Branch"] = []
    end: str = ""


class Branch(Record):
    label: str
    words: Names = []
    needs: Needs = []
    outcome: Outcome


Outcome.model_rebuild()


class Beat(Record):
    """Something that can happen: perhaps a check, then what follows from it."""

    id: Id
    needs: Needs = []
    check: Check | None = None
    outcome: Outcome = Outcome()
    failure: Outcome = Outcome()


class Action(Beat):
    """A beat that the player starts."""

    label: str
    intents: Annotated[list[Intent], BeforeValidator(listed)] = [Intent.TALK]
    words: Names = []
    spells: Names = []
    """Spells that bring it off with no roll."""
    otherwise: str = ""
    retry: bool = False
    repeat: bool = False
    suggest: bool = True
    suggest_if: Needs = []
    lie: bool = False
    """What is said is false, which a player who reads the speaker can find out."""


class Trigger(Beat):
    """A beat that starts by itself, once, when its needs hold and its time has come."""

    at: TimeOfDay | None = None


class Exit(Record):
    to: str
    id: Id | None = None
    words: Names = []
    needs: Needs = []
    otherwise: str = ""
    hidden: bool = False
    stated: bool = True
    crossing: Beat | None = None


class Named(Record):
    id: Id
    name: str = Field(min_length=1)
    shown: str = ""
    """What the player sees until an outcome gives the true name."""
    aliases: Names = []
    text: str = ""
    notes: str = ""
    page: int | None = None
    actions: list[Action] = []


class Scene(Named):
    key: str | None = None
    again: str = ""
    dark: bool = False
    exits: list[Exit] = []
    checks: list[Check] = []
    """Every check that the source prints here, for the keeper."""


class Placed(Named):
    at: str = NOWHERE
    hidden: bool = False
    here: str = ""
    """Said with the scene, while it is where the adventure put it."""


class Thing(Placed):
    portable: bool = False
    item: str = ""
    """Its id in the rule system's list of equipment, which gives it a price and its use."""
    count: int = Field(default=1, ge=1, le=10_000)
    light: bool = False
    coins: float = Field(default=0, ge=0, le=1e9)
    """In gold pieces. A thing that has them goes into the purse when it is taken."""
    heals: DiceText | None = None
    weapon: Weapon | None = None
    handout: bool = False
    """Its text is shown in full when it is gained."""
    picture: str = Field(default="", pattern=r"^[A-Za-z0-9+/=]*$")
    """A PNG or JPEG file, in base 64."""


class Person(Placed):
    greeting: Outcome = Outcome()
    greet_if: Needs = []
    shrugs: Names = []
    about: str = ""
    """What they say when they are asked about themselves, without quotation marks."""
    repute: str = ""
    """What their neighbours say of them, likewise."""
    sells: Names = []
    """Ids in the rule system's list of equipment."""
    kind: str = ""
    sheet: Sheet | None = None
    """For one who may join the party. Without it, `kind` names an entry in the bestiary."""


class Creature(Placed):
    """One or more of a kind, who act together."""

    kind: str = ""
    """What it is, if its name doesn't say. A file that gives no `sheet` gets this entry's from the bestiary."""
    plural: str = ""
    count: int = Field(default=1, ge=1, le=1000)
    sheet: Sheet
    stance: Stance = "hostile"
    cry: str = ""
    leader: bool = False


class Clue(Record):
    id: Id
    title: str
    text: str = ""
    follows: Names = []
    """A clue with these is a conclusion, which is drawn as soon as `enough` of them are known."""
    enough: int = Field(default=2, ge=1)
    fallback: str = ""
    """How it is found if every way to it has failed, and the keeper has moved it to where the player is searching."""
    fits: Names = []
    """The kinds of stuff that it could be moved to, if not containers and papers."""
    page: int | None = None


class Passage(Record):
    needs: Needs = []
    text: str


class Goal(Passage):
    scene: str = ""
    """Where suggestions should lead first, once the player knows the way."""


class Chapter(Passage):
    title: str
    text: str = ""


class Quest(Record):
    id: Id
    title: str
    needs: Needs = []
    done: Needs = Field(min_length=1)
    failed: Needs = []
    reward: Outcome = Outcome()


class Clock(Record):
    """Something that draws nearer a step at a time."""

    id: Id
    name: str
    size: int = Field(default=4, ge=1, le=100)
    outcome: Outcome = Outcome()
    idle: bool = False
    """It also moves on when the player has long made no progress."""


class Ending(Record):
    id: Id
    name: str
    won: bool
    text: str
    needs: Needs = []
    epilogues: list[Passage] = []


class Adventure(Record):
    format: Literal[1] = 1
    id: Id
    title: str
    system: str
    language: str = Field(default="en", pattern=r"^[a-z]{2,3}$")
    level: int = Field(default=1, ge=1, le=20)
    """The level of a new hero, in a system that has levels."""
    blurb: str = ""
    opening: str = ""
    goals: list[Goal] = []
    """The last whose needs hold is the player's goal."""
    start: str
    clock: TimeOfDay | None = None
    scenes: list[Scene] = Field(min_length=1)
    things: list[Thing] = []
    people: list[Person] = []
    creatures: list[Creature] = []
    clues: list[Clue] = []
    triggers: list[Trigger] = []
    chapters: list[Chapter] = []
    quests: list[Quest] = []
    clocks: list[Clock] = []
    nudges: list[Passage] = []
    """What happens, once each, to draw back a player who has stopped making progress."""
    endings: list[Ending] = Field(min_length=1)
    notes: str = ""
    warnings: list[str] = []

    def named(self) -> list[Named]:
        return [*self.scenes, *self.things, *self.people, *self.creatures]

    def beats(self) -> Iterator[Beat]:
        yield from self.triggers
        yield from (action for owner in self.named() for action in owner.actions)
        yield from (exit.crossing for scene in self.scenes for exit in scene.exits if exit.crossing)

    def outcomes(self) -> Iterator[Outcome]:
        waiting = [outcome for beat in self.beats() for outcome in (beat.outcome, beat.failure)]
        waiting += [person.greeting for person in self.people]
        waiting += [*(quest.reward for quest in self.quests), *(clock.outcome for clock in self.clocks)]
        while waiting:
            outcome = waiting.pop()
            yield outcome
            waiting += [branch.outcome for branch in outcome.ask]
