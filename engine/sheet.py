"""The numbers of a hero or a creature, in a shape that every rule system shares."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from lanternkeeper.engine import dice


class Record(BaseModel):
    """Data in which a misspelled field is an error."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


def _formula(text: str) -> str:
    dice.parse(text)
    return text


DiceText = Annotated[str, BeforeValidator(str), AfterValidator(_formula)]


class Weapon(Record):
    name: str
    damage: DiceText
    attack: int
    """The attack bonus or the skill, as the rule system counts it."""
    skill: str = "attack"
    ranged: bool = False


class Gear(Record):
    name: str
    text: str = ""
    aliases: list[str] = []
    heals: DiceText | None = None


class Sheet(Record):
    name: str = ""
    role: str = ""
    about: str = ""
    max_hp: int = Field(ge=1, le=10_000)
    armour: int = 0
    attacks: int = Field(default=1, ge=1, le=10)
    scores: dict[str, int] = {}
    skills: dict[str, int] = {}
    pools: dict[str, int] = {}
    """What is spent and lost in play, such as luck or hit dice."""
    weapons: list[Weapon] = Field(min_length=1)
    gear: list[Gear] = []
    speaks: bool = True


class Hero(Sheet):
    hp: int
