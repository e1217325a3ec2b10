"""Climbing, jumping, swimming, and any attempt that is of no known kind."""

from lanternkeeper.engine.adventure import Check, Creature
from lanternkeeper.engine.improvise import gestures
from lanternkeeper.engine.improvise.attempt import Attempt, be_heard
from lanternkeeper.engine.keeper import clues
from lanternkeeper.engine.resolve import scenes


def climb(attempt: Attempt) -> None:
    step = attempt.step
    name = attempt.name or step.language.say("the_highest")
    if attempt.name and "climbs" not in attempt.traits and attempt.traits:
        step.spend(1)
        attempt.tell("climb_low")
    elif attempt.is_worn_out():
        return
    elif attempt.roll(edge=step.state.marks.get(step.state.scene, {}).get(name) == "roped"):
        attempt.tell("climb_works", name=name)
        attempt.give_edge()
    else:
        attempt.tell("climb_fails", name=name)
        attempt.hurt()
        be_heard(step)
        return
    places = scenes.lively_neighbours(step)
    step.emit("climb_sees" if places else "climb_sees_nothing", places=places)
    scenes.sense_lurkers(step)


def jump(attempt: Attempt) -> None:
    if attempt.is_worn_out():
        return
    if attempt.roll():
        attempt.step.emit("jump_works")
        attempt.give_edge()
    else:
        attempt.step.emit("jump_fails")
        attempt.hurt()
        be_heard(attempt.step)


def swim(attempt: Attempt) -> None:
    step = attempt.step
    waters = [attempt.name] * ("water" in attempt.traits and not attempt.ruling.is_absent)
    name = next((word for word in [*waters, *step.shown_nouns()] if "water" in step.traits(word)), "")
    if not name:
        step.refuse("swim_dry")
    elif attempt.is_worn_out():
        return
    elif attempt.roll():
        attempt.tell("swim_works", name=name)
        if not clues.turn_up(step, name):
            attempt.give_edge()
    else:
        attempt.tell("swim_fails", name=name)
        attempt.hurt("cold")


def anything(attempt: Attempt) -> None:
    step, ruling = attempt.step, attempt.ruling
    if attempt.is_worn_out():
        return
    attempt.say_back("attempt")
    if attempt.roll(
        check=Check(
            skills=[ruling.skill] if ruling.skill else step.rules.skills_for("escape"), difficulty=ruling.difficulty
        )
    ):
        step.emit("attempt_works")
        _be_remembered(attempt)
        attempt.give_edge()
    elif attempt.target:
        attempt.tell("attempt_fails_on")
    else:
        step.emit("attempt_fails")
        be_heard(step)


def gesture(attempt: Attempt) -> None:
    """What can't go wrong is simply done."""
    attempt.spend()
    attempt.say_back()
    if not _be_remembered(attempt):
        gestures.look_up(attempt.step)


def _be_remembered(attempt: Attempt) -> bool:
    """The place keeps the deed, and whoever it was aimed at takes it well or ill. Returns whether anyone did."""
    step, target, is_kind = attempt.step, attempt.target, attempt.ruling.answer == "kind"
    step.state.doings[step.state.scene] = attempt.ruling.attempt
    if isinstance(target, Creature) and target in step.foes_in_sight():
        attempt.tell("attempt_unsettles")
    elif target:
        attempt.tell("gesture_to" if is_kind else "gesture_resented")
        if step.mark(f"swayed:{attempt.ruling.answer}:{target.id}"):
            step.sway(target, 1 if is_kind else -1)
    return target is not None


DEEDS = {"climb": climb, "jump": jump, "swim": swim, "attempt": anything, "gesture": gesture}
