"""Major wounds, dying, first aid, medicine and sleep."""

from typing import cast

from lanternkeeper.engine.combat import conditions, health, zones
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.mechanics import percentile
from lanternkeeper.engine.rules.d100 import rolls
from lanternkeeper.engine.sheet import Condition, Status
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

MAJOR, CRITICAL = "major_wound", "critical_state"
"""The second is that of someone whom first aid has stopped from dying, and who still needs a doctor."""
FIRST_AID_WITHIN, MEDICINE_TAKES, A_DAY = 60, 60, 24 * 60
TRIES = 2


def _passes(step: Step, fighter: Fighter, skill: str, difficulty: str = "regular", edge: int = 0) -> bool:
    roll = step.log(
        fighter, rolls.check(fighter, skill, step.dice_of(fighter), difficulty, [edge]), not step.state.fight
    )
    rolls.earn_mark(fighter, roll)
    return bool(roll.success)


def will_fall(target: Fighter, damage: int) -> bool:
    return target.is_foe and damage >= target.body.hp


def suffer(step: Step, source: Fighter | None, target: Fighter, damage: int, is_told: bool = True) -> None:
    """Take damage from which armour has been subtracted."""
    body = target.body
    if not damage or body.status == "dead":
        return
    health.remember(step, source, target, damage)
    wound = percentile.wound(target.sheet.max_hp, body.hp, target.bears(MAJOR), damage)
    step.set_hp(target, wound.hp)
    body.used |= {"hurt_at": step.state.minutes, "first_aid": 0, "medicine": 0}
    if wound.is_major and not target.bears(MAJOR):
        conditions.give(step, target, Condition(condition=MAJOR, outlasts="rests"), is_told=wound.hp > 0)
    if not wound.hp:
        body.used["fell_in"] = step.state.fight.round if step.state.fight else 0
        health.set_status(step, target, cast(Status, wound.status), is_told)
    elif wound.tests_constitution and _passes(step, target, "constitution"):
        conditions.give(step, target, Condition(condition="prone"))
    elif wound.tests_constitution:
        health.set_status(step, target, "unconscious")


def cling(step: Step, fighter: Fighter) -> None:
    """The first roll comes once the round after the fall is over."""
    if step.state.fight and step.state.fight.round <= fighter.body.used.get("fell_in", 0) + 1:
        return
    if _passes(step, fighter, "constitution"):
        step.about(fighter, "holds_on")
    else:
        health.set_status(step, fighter, "dead")


def _since_hurt(world: World, patient: Fighter) -> int:
    return world.state.minutes - patient.body.used.get("hurt_at", -A_DAY)


def wants_first_aid(world: World, patient: Fighter) -> bool:
    is_fresh = _since_hurt(world, patient) <= FIRST_AID_WITHIN and patient.body.used.get("first_aid", 0) < TRIES
    return patient.body.status == "dying" or (patient.wounds > 0 and is_fresh and patient.body.status != "dead")


def first_aid(step: Step, helper: Fighter, patient: Fighter) -> bool:
    """Returns whether there was anything to try. An injury can be helped once, in two tries."""
    if not wants_first_aid(step, patient) or (step.state.fight and not zones.approach(step, helper, patient)):
        return False
    zones.budget(step).actions = 0
    step.about(helper, "tends_self" if helper.id == patient.id else "tends", whom=patient.name)
    is_dying = patient.body.status == "dying"
    if _passes(step, helper, "first_aid"):
        patient.body.used["first_aid"] = TRIES
        _mend(step, patient, 1)
        if is_dying:
            conditions.give(step, patient, Condition(condition=CRITICAL, outlasts="rests"))
    else:
        patient.body.used["first_aid"] = patient.body.used.get("first_aid", 0) + (not is_dying)
        step.emit("tending_fails")
    return True


def best_at(world: World, skill: str) -> Fighter:
    return max(
        (each for each in world.party() if each.can_act),
        key=lambda each: rolls.rating(each.sheet, skill),
        default=world.you,
    )


def wants_medicine(world: World, patient: Fighter) -> bool:
    is_trained = "medicine" in best_at(world, "medicine").sheet.skills
    return is_trained and patient.wounds > 0 and patient.body.used.get("medicine", 1) == 0


def _mend(step: Step, patient: Fighter, points: int) -> None:
    health.heal(step, patient, points)
    if patient.body.hp * 2 >= patient.sheet.max_hp:
        conditions.cure(step, patient, MAJOR, CRITICAL)


def treat(step: Step, patient: Fighter) -> None:
    """A rest's worth of care: Medicine if anyone has it, and else the hour's test of one who was dying."""
    if wants_medicine(step, patient):
        doctor = best_at(step, "medicine")
        patient.body.used["medicine"] = 1
        step.about(doctor, "treats_self" if doctor.id == patient.id else "treats", whom=patient.name)
        if _passes(step, doctor, "medicine", "regular" if _since_hurt(step, patient) < A_DAY else "hard"):
            conditions.cure(step, patient, CRITICAL)
            _mend(step, patient, step.roll(doctor, "healing", "1d3"))
        else:
            step.emit("tending_fails")
    if patient.bears(CRITICAL) and not _passes(step, patient, "constitution"):
        conditions.cure(step, patient, CRITICAL, is_told=False)
        step.set_hp(patient, 0)
        health.set_status(step, patient, "dying")
    _mend(step, patient, 0)


def sleep(step: Step, fighter: Fighter) -> None:
    """A point a night. With a major wound there is only a roll each week."""
    if not fighter.bears(MAJOR):
        _mend(step, fighter, 1)
        return
    nights = fighter.body.used["nights"] = fighter.body.used.get("nights", 0) + 1
    if nights % 7 == 0:
        roll = step.log(fighter, rolls.check(fighter, "constitution", step.dice_of(fighter), edges=[1]), is_open=True)
        if is_extreme := roll.level in ("extreme", "critical"):
            conditions.cure(step, fighter, MAJOR, CRITICAL)
        if roll.success:
            _mend(step, fighter, step.roll(fighter, "healing", "2d3" if is_extreme else "1d3"))
