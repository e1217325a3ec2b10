"""Dice: in a game, set by hand, or with no game at all."""

from http import HTTPStatus
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from lanternkeeper.app import throws
from lanternkeeper.app.serving.faults import refusal, say
from lanternkeeper.app.serving.operation import Arguments, Save, Seed, Topic
from lanternkeeper.app.serving.shapes import Shape
from lanternkeeper.app.serving.visit import Visit
from lanternkeeper.engine.dice import MAX_SIDES
from lanternkeeper.engine.dice_commands import MOST_PRESETS
from lanternkeeper.engine.mechanics.terms import Terms

topic = Topic("dice")
Formula = Annotated[str, Field(max_length=200, description="Such as 2d6+1, 4d6kh3 or d%.", examples=["2d6+1"])]
Number = Annotated[int, Field(ge=-999, le=999)]


class Throw(Shape):
    total: int
    dice: list[int]
    text: str


class D20Check(Throw):
    success: bool
    critical: bool


class D100Check(Shape):
    roll: int
    level: str
    success: bool
    target: int
    dice: list[int]
    """The tens dice, then the units die."""
    text: str


class ManualDie(Arguments):
    sides: int = Field(ge=2, le=MAX_SIDES, examples=[20])
    face: int = Field(ge=1, le=MAX_SIDES, examples=[17])
    whose: Literal["hero", "others"] = "hero"

    @model_validator(mode="after")
    def _is_on_the_die(self) -> Self:
        if self.face > self.sides:
            raise ValueError(say("face_too_high", sides=self.sides, face=self.face))
        return self


class ManualDice(Shape):
    dice: list[ManualDie]


@topic("POST /rolls", reads=True)
def roll_dice(visit: Visit, formula: Formula, seed: Seed = None) -> Throw:
    """Roll dice that belong to no game. For a roll in a game's own log, play the line `/roll 2d6`."""
    figures, text = throws.formula(formula, throws.fresh(seed))
    return Throw(**figures, text=text)


@topic("POST /checks/5e", reads=True)
def check_5e(
    visit: Visit,
    modifier: Number = 0,
    dc: Annotated[Number | None, Field(description="For a check or a save.", examples=[15])] = None,
    ac: Annotated[Number | None, Field(description="In place of dc, for an attack.")] = None,
    mode: Literal["normal", "advantage", "disadvantage"] = "normal",
    seed: Seed = None,
) -> D20Check:
    """Roll a fifth-edition check or attack from numbers that you give, with no game."""
    targets = [each for each in (dc, ac) if each is not None]
    if len(targets) != 1:
        raise refusal(HTTPStatus.BAD_REQUEST, "dc_or_ac")
    figures, text = throws.d20(Terms(modifier), throws.fresh(seed), targets[0], dc is None, mode)
    return D20Check(**figures, text=text)


@topic("POST /checks/d100", reads=True)
def check_d100(
    visit: Visit,
    value: Annotated[int, Field(ge=0, le=9999, description="The skill.", examples=[60])],
    difficulty: Literal["regular", "hard", "extreme"] = "regular",
    bonus: Annotated[int, Field(ge=-10, le=10, description="Bonus dice, or below 0 penalty dice.")] = 0,
    seed: Seed = None,
) -> D100Check:
    """Roll a percentile check from numbers that you give, with no game."""
    figures, text = throws.d100(Terms(value), throws.fresh(seed), difficulty, bonus)
    return D100Check(**figures, text=text)


@topic("GET /games/{save}/manual-dice")
def list_manual_dice(visit: Visit, save: Save) -> ManualDice:
    """The faces that have been set by hand and not yet used."""
    presets = visit.table(save).world().state.presets
    return ManualDice(
        dice=[
            ManualDie(sides=each.sides, face=each.face, whose="hero" if each.is_heros else "others") for each in presets
        ]
    )


@topic("PUT /games/{save}/manual-dice")
def set_manual_dice(
    visit: Visit, save: Save, dice: Annotated[list[ManualDie], Field(max_length=MOST_PRESETS)]
) -> ManualDice:
    """Assist mode only: set the faces of coming dice, as for real dice on a table, in place of any set before. Each
    is used once, by the next such die that the hero or the others roll, and the roll is marked `manual`. A
    percentile roll is one die of 100 sides."""
    table = visit.table(save)
    if not table.world().state.mode.assist:
        raise refusal(HTTPStatus.CONFLICT, "not_assist")
    own, others = ([f"d{die.sides} {die.face}" for die in dice if die.whose == who] for who in ("hero", "others"))
    list(table.play(" ".join(["/dice clear", *own, *["others"] * bool(others), *others])))
    return list_manual_dice(visit, save)


@topic("DELETE /games/{save}/manual-dice")
def clear_manual_dice(visit: Visit, save: Save) -> ManualDice:
    """Assist mode only: drop all the faces that have been set by hand."""
    return set_manual_dice(visit, save, [])
