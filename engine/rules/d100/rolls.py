"""Percentile rolls, and the marks that they earn."""

from collections.abc import Collection, Sequence

from lanternkeeper import assets
from lanternkeeper.engine.dice import Dice
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.mechanics import percentile
from lanternkeeper.engine.sheet import Hero, Sheet

COMBAT = ("fighting", "firearms", "dodge")


def rating(sheet: Sheet, skill: str) -> int:
    known = {**sheet.scores, **sheet.skills, **(sheet.pools if isinstance(sheet, Hero) else {})}
    if skill == "dodge":
        return known.get(skill, known.get("dexterity", 50) // 2)
    return known.get(skill, int(assets.load("rules/d100")["skills"].get(skill, 50)))


def kind_of(roll: Roll) -> str:
    """What decides whether it can be pushed, or bought with Luck."""
    if roll.skill in ("luck", "sanity"):
        return roll.skill
    return "combat" if roll.skill in COMBAT or roll.kind == "attack" else "opposed" if roll.is_opposed else "skill"


def graded(roll: Roll) -> percentile.Grade:
    return percentile.Grade(roll.level, roll.target or 0, bool(roll.success))


def roll(skill: str, value: int, dice: Dice, difficulty: str = "regular", edge: int = 0) -> Roll:
    """A preset d100 gives the first tens die and the units."""
    edge = max(-percentile.MOST_EXTRA_DICE, min(percentile.MOST_EXTRA_DICE, edge + (difficulty == "easy")))
    preset = dice.preset(100)
    tens = [preset % 100 // 10 if preset else dice.fair(10) - 1, *(dice.fair(10) - 1 for _ in range(abs(edge)))]
    units = preset % 10 if preset else dice.fair(10) - 1
    total = percentile.read_dice(tens, units, edge)
    level, target, success = percentile.grade(total, value, difficulty)
    return Roll(
        kind="check", skill=skill, dice=[*tens, units], total=total, target=target, success=success,
        formula="d100", level=level, difficulty=difficulty, edge=edge, manual=preset is not None,
    )  # fmt: skip


def check(
    fighter: Fighter,
    skill: str,
    dice: Dice,
    difficulty: str = "regular",
    edges: Sequence[int] = (),
    names: Collection[str] = (),
) -> Roll:
    names = {"check", skill, *names}
    edge = sum([*edges, *fighter.edges(names)])
    fighter.use_up(names)
    return roll(skill, rating(fighter.sheet, skill), dice, difficulty, edge)


def earn_mark(fighter: Fighter, made: Roll) -> None:
    """A skill that succeeds with no bonus die may improve later."""
    sheet = fighter.sheet
    is_skill = made.skill in assets.load("rules/d100")["skills"] and made.skill != "credit_rating"
    if isinstance(sheet, Hero) and made.success and made.edge <= 0 and is_skill and made.skill not in sheet.marks:
        sheet.marks.append(made.skill)
