"""Attempts that the adventure did not foresee."""

from lanternkeeper.engine.adventure import Creature, Outcome, Person
from lanternkeeper.engine.resolve import effects, fight, parley, resting, scenes
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step

RISKY = ("climb", "jump", "swim")


def improvise(step: Step, ruling: Ruling) -> None:
    approach, target = ruling.approach, step.get(ruling.target)
    if approach in ("persuade", "deceive", "threaten", "tame") and step.foes_in_sight():
        parley.parley(step, ruling)
    elif approach == "force" and target in step.foes_in_sight():
        fight.make_move(step, ruling.model_copy(update={"move": "shove"}))
    elif approach == "heal":
        resting.tend(step, ruling)
    elif approach == "listen":
        _listen(step)
    elif approach == "read_person":
        _read(step, ruling)
    elif approach:
        _try(step, ruling)
    else:
        step.spend(1)
        if isinstance(target, Person) and ruling.answer == "show":
            step.emit("gesture_to", attempt=ruling.topic)
            return
        step.emit(f"gesture_{ruling.answer}", attempt=ruling.topic)
        if ruling.answer == "noise":
            _be_heard(step)
        elif ruling.answer == "show" and (watchers := step.people()):
            step.emit("watched", who=step.the(watchers[0]))


def _be_heard(step: Step) -> None:
    if step.foes_who_are("lurking") and not step.foes_in_sight():
        fight.ambush(step)
    elif woken := step.foes_who_are("unaware"):
        for foe in woken:
            step.state.bands[foe.id].stance = "wary" if foe.sheet.speaks else "hostile"
        scenes.announce(step, "alerted", woken)
    elif watchers := step.people():
        step.emit("watched", who=step.the(watchers[0]))


def _try(step: Step, ruling: Ruling) -> None:
    """Success leaves the hero better placed for the next roll here. Failure costs time, quiet or skin."""
    step.spend(3)
    step.emit("attempt", attempt=ruling.topic)
    if step.try_to(ruling.approach, skill=ruling.skill):
        step.state.edge = 1
        step.emit("hidden_well" if ruling.approach == "sneak" else "attempt_works")
        step.emit("note_edge")
        return
    is_risky = ruling.approach in RISKY
    step.emit("attempt_hurts" if is_risky else "attempt_fails")
    effects.apply(step, Outcome(harm="1d3") if is_risky else Outcome(minutes=0 if step.state.fight else 5))
    target = step.get(ruling.target)
    if (
        isinstance(target, Person)
        and ruling.approach in ("steal", "force", "throw")
        and step.mark(f"wronged:{target.id}")
    ):
        step.emit("note_wronged", who=step.the(target))
    else:
        _be_heard(step)


def _listen(step: Step) -> None:
    """The roll is made whether or not there is anything to hear, so that it betrays nothing."""
    step.spend(2)
    if not step.try_to("listen"):
        step.emit("listen_unsure")
        return
    lurkers = step.foes_who_are("lurking")
    for lurker in lurkers:
        step.state.bands[lurker.id].sensed = True
    noisy = [
        step.name(step.book.scenes[exit.to]) for exit in step.exits() if step.people(exit.to) or step.creatures(exit.to)
    ]
    if lurkers:
        step.emit("sense_lurker")
    if noisy:
        step.emit("listen_hears", places=step.language.join(noisy))
    elif not lurkers:
        step.emit("listen_quiet")


def _read(step: Step, ruling: Ruling) -> None:
    target = step.get(ruling.target)
    if not isinstance(target, Person | Creature):
        step.emit("read_nobody")
        return
    step.spend(1)
    if not step.mark(f"read:{target.id}:{len(step.clues())}") or not step.try_to("read_person"):
        step.emit("read_unsure", who=step.the(target))
    elif any(not step.knows(f"done:{a.id}") and (a.check or a.needs) for a in target.actions):
        step.state.edge = 1
        step.emit("read_more", who=step.the(target))
        step.emit("note_edge")
    else:
        step.emit("read_open", who=step.the(target))
