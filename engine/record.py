"""The base of all stored data, and the field types that it shares."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from lanternkeeper.engine import dice


class Record(BaseModel):
    """Data in which a misspelled field is an error."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)


def _formula(text: str) -> str:
    dice.parse(text)
    return text


def listed(value: object) -> object:
    """A list of one can be written as its member."""
    return [value] if isinstance(value, str) else value


DiceText = Annotated[str, BeforeValidator(str), AfterValidator(_formula)]
Names = Annotated[list[str], BeforeValidator(listed)]
