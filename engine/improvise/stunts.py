"""Turning the place, or what is in one's pockets, against foes."""

from lanternkeeper.engine.adventure import Creature
from lanternkeeper.engine.combat import conditions, tactics
from lanternkeeper.engine.improvise.attempt import Attempt, be_heard
from lanternkeeper.engine.resolve import fight, parley
from lanternkeeper.engine.sheet import Condition

DAMAGE = "1d4+2"


def stunt(attempt: Attempt) -> None:
    """It takes the action, and the same trick works only once in a place."""
    step, ruling = attempt.step, attempt.ruling
    if fight.provoke(step, ruling):
        return
    foe = tactics.choose(step, step.you, ruling.target if isinstance(attempt.target, Creature) else "")
    if foe is None:
        step.refuse("aside_no_target")
    elif not step.mark(f"stunt:{step.state.scene}:{ruling.topic}:{ruling.tool}"):
        step.refuse("stunt_again")
    elif attempt.roll():
        damage = step.roll(step.you, "damage", DAMAGE)
        step.about(foe, "stunt_works", damage=damage)
        step.rules.harm(step, foe, damage, "bludgeoning")
        if foe.is_up:
            conditions.give(step, foe, Condition(condition="prone"))
    else:
        step.about(foe, "stunt_fails")


def bait(attempt: Attempt) -> None:
    """Food wins over a beast, and does nothing for those who can talk."""
    step = attempt.step
    attempt.say_back()
    if not step.foes_in_sight():
        attempt.spend()
        attempt.tell("bait_tame")
        attempt.leave_mark("tame")
    elif any(foe.sheet.speaks for foe in step.foes_in_sight()):
        attempt.spend()
        step.emit("bait_scorned")
        be_heard(step)
    else:
        step.state.edge = 1
        parley.parley(step, attempt.ruling, opening="bait_smelt")


DEEDS = {"stunt": stunt, "bait": bait}
