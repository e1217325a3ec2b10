"""What the judge makes of a line."""

from typing import Literal

from lanternkeeper.engine.adventure import Difficulty, Intent, Outcome
from lanternkeeper.engine.record import Record

Form = Literal["act", "choose", "second_chance", "branch", "decision", "ask_back", "question", "odds"]
FREE: tuple[Form, ...] = ("ask_back", "question", "odds")
"""The forms that cost no turn."""


class Query(Record):
    """A question about a thing."""

    kind: str
    verb: str = ""
    rest: str = ""
    """What is asked of it, as in "shallow enough to stand in"."""
    other: str = ""
    places: list[str] = []


class Ruling(Record):
    intent: Intent
    form: Form = "act"
    target: str = ""
    """The id of a scene, thing, person, creature or fighter."""
    means: str = ""
    action: str = ""
    """The id of the adventure's own action, where one fits."""
    move: str = ""
    """The id of something that the rules offer by name: a spell, a feature, a manoeuvre, a purchase."""
    number: int = 0
    """The slot level, shots or quantity that the player named."""
    skill: str = ""
    """The skill to roll, where the player or the judge has picked one."""
    approach: str = ""
    """How it is tried, in terms that every rule system knows: force, sneak, persuade and so on."""
    difficulty: Difficulty = "regular"
    deed: str = ""
    """Its kind, for an improvised one: see assets/rules/deeds.yaml."""
    topic: str = ""
    """What the line is about where no id says so: a noun, or a query."""
    said: str = ""
    """The words that are spoken to the target."""
    is_absent: bool = False
    """The topic is a thing that isn't here."""
    tool: str = ""
    """An ordinary thing, with no id, that it is done with."""
    way: str = ""
    """The scene beyond an exit that is named."""
    attempt: str = ""
    """The deed in the player's words, where they are few enough to say back."""
    where: str = ""
    """Where a thing is put, in the player's words."""
    hope: str = ""
    """What the deed is for, as the keeper would grant it."""
    is_grave: bool = False
    """The player has been warned of the stakes."""
    answer: str = ""
    """Which question was asked, or which second chance was taken."""
    query: Query | None = None
    choice: int = 0
    options: list["Option"] = []
    outcome: Outcome | None = None
    confidence: float = 1.0
    source: Literal["adventure", "words", "embeddings", "model", "choice"] = "words"


class Option(Record):
    """A line that is offered to the player, with what it means."""

    label: str
    words: list[str] = []
    ruling: Ruling
