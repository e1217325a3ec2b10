"""Rests, and tending wounds."""

from lanternkeeper.engine.combat import conditions, zones
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step


def rest(step: Step, is_long: bool = False) -> None:
    minutes, left = step.rules.rest_minutes(step, is_long), step.minutes_left()
    if step.foes():
        step.refuse("rest_unsafe")
    elif left is not None and minutes >= left and step.mark(f"warned:{is_long}"):
        step.refuse("aside_rest_too_long", hours=max(1, round(minutes / 60)))
    else:
        step.rules.before_rest(step)
        step.state.minutes += minutes
        step.state.woke_at = step.state.minutes if is_long else step.state.woke_at
        conditions.age(step)
        step.rules.rest(step, is_long)
        for fighter in step.party():
            conditions.remove(step, fighter, lambda each: each.outlasts == "fights")


def tend(step: Step, ruling: Ruling) -> None:
    """Whoever is named, or else whoever is worst off. Where nothing quicker would help, it is a rest."""
    patient = step.fighter(ruling.means) or min(
        zones.side(step, step.you), key=lambda each: each.body.hp / each.sheet.max_hp
    )
    if not patient.wounds:
        step.refuse("aside_nobody_hurt")
    elif step.rules.tend(step, step.you, patient):
        step.state.minutes += 0 if step.state.fight else 5
    elif step.state.fight:
        step.refuse("aside_cannot_tend")
    else:
        rest(step)
