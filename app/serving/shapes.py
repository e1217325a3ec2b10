"""The answers that several operations share. The rest stand beside their operations."""

from pydantic import BaseModel, ConfigDict, field_validator

from lanternkeeper.app.serving.faults import without_paths


class Shape(BaseModel):
    model_config = ConfigDict(from_attributes=True, use_attribute_docstrings=True)


class Fault(Shape):
    detail: str
    """The cause, for people to read."""


class Sentence(Shape):
    text: str


class Progress(Shape):
    text: str
    done: int
    total: int
    """Of this stage. 0 if it is not known."""


class Noted(Shape):
    notices: list[str]
    """Faults that didn't stop the work, such as a missing model or a file that can't be read."""

    @field_validator("notices")
    @classmethod
    def _without_paths(cls, notices: list[str]) -> list[str]:
        return list(map(without_paths, notices))


class Passage(Shape):
    book: str
    heading: str
    text: str


class Page(Shape):
    html: str


class Roll(Shape):
    skill: str
    dice: list[int]
    """For d100 the tens dice, then the units die."""
    modifier: int
    total: int
    target: int | None
    success: bool | None
    manual: bool
    """A die of it was set by hand."""
    who: str
    """Empty for the hero."""


class Figure(Shape):
    name: str
    hp: int
    max_hp: int
    conditions: list[str]
    zones_away: int
    """0 is within the hero's reach."""


class Ending(Shape):
    name: str
    won: bool


class State(Shape):
    """Only what the player knows."""

    scene: str
    exits: list[str]
    people: list[str]
    things: list[str]
    foes: list[Figure]
    companions: list[Figure]
    inventory: list[str]
    clues: list[str]
    hp: int
    max_hp: int
    conditions: list[str]
    in_combat: bool
    mode: str
    """exploring, investigating, talking or fighting."""
    time: str
    goal: str
    quests: list[str]
    ending: Ending | None


class Usage(Shape):
    calls: int
    prompt_tokens: int
    fresh_tokens: int
    output_tokens: int
    first_text_ms: int
    first_token_ms: int
    total_ms: int


class Moment(Shape):
    turn: int
    """The number of turns so far. A question doesn't raise it, and an undo lowers it."""
    state: State
    choices: list[str]
    """Filled when the game asks back. The next line may be a choice's number, from 1."""
    suggestions: list[str]
    """Lines that can be played as they stand."""


class Turn(Noted, Moment):
    """As `lanternkeeper play --json` writes it."""

    intent: str
    text: str
    """All that the player reads."""
    voice: str
    """The part of the text that a language model wrote."""
    rolls: list[Roll]
    usage: Usage
