"""Small things that need no roll. Each is answered with something of the place, or of the errand."""

from lanternkeeper.engine import stuff
from lanternkeeper.engine.adventure import Creature, Intent, Person, Thing
from lanternkeeper.engine.improvise.attempt import Attempt, be_heard
from lanternkeeper.engine.resolve import scenes, things
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step


def _notice(step: Step) -> None:
    unseen = [each for each in step.things() if (each.text or each.actions) and not step.knows(f"examined:{each.id}")]
    if unseen:
        step.emit("eye_falls", what=step.the(unseen[step.state.turn % len(unseen)]))
    elif step.goal().text:
        step.emit("mind_returns", goal=step.goal().text)


def look_up(step: Step) -> None:
    """Someone sees it, or else the hero sees something."""
    if watchers := [*step.people(), *(each for each in step.creatures() if each not in step.foes_who_are("unaware"))]:
        Attempt(step, Ruling(intent=Intent.OTHER, target=watchers[0].id)).tell("watched")
    else:
        _notice(step)


def emote(attempt: Attempt) -> None:
    step = attempt.step
    attempt.spend()
    step.emit("gesture" if attempt.ruling.attempt else "gesture_long", attempt=attempt.ruling.attempt)
    if isinstance(attempt.target, Person | Creature):
        attempt.tell("gesture_to")
    else:
        look_up(step)


def noise(attempt: Attempt) -> None:
    step = attempt.step
    attempt.spend()
    if attempt.ruling.attempt:
        step.emit("gesture", attempt=attempt.ruling.attempt)
    if be_heard(step):
        return
    if step.people() or step.creatures():
        look_up(step)
    else:
        step.emit("noise_dies")
        scenes.hear_neighbours(step)


def pray(attempt: Attempt) -> None:
    attempt.spend()
    is_first = attempt.step.mark("prayed")
    attempt.step.emit("pray_works" if is_first else "pray_again")
    if is_first:
        attempt.give_edge()
    else:
        _notice(attempt.step)


def consume(attempt: Attempt) -> None:
    step, ruling = attempt.step, attempt.ruling
    held = step.get(ruling.means) or attempt.target
    if isinstance(held, Thing) and held.heals:
        things.use(step, ruling.model_copy(update={"target": held.id, "means": ""}))
        return
    attempt.spend()
    kind = "consume_works" if "food" in attempt.traits else "consume_bad" if attempt.name else "consume_own"
    step.emit(kind, what=step.language.the(attempt.name))
    _notice(step)


def sense(attempt: Attempt) -> None:
    step, target = attempt.step, attempt.target
    material = "" if isinstance(target, Person | Creature) else stuff.material(attempt.name, step.language)
    if target and (not step.knows(f"examined:{target.id}") or not material):
        things.examine(step, attempt.ruling)
        return
    attempt.spend()
    if f"sense_{material}" in step.language.messages:
        attempt.tell(f"sense_{material}")
    else:
        step.emit(
            "sense_air", smell=step.language.messages["smells"][stuff.place_kinds(step.place_text(), step.language)[-1]]
        )


def note(attempt: Attempt) -> None:
    step = attempt.step
    attempt.spend()
    attempt.tell("note_down")
    if attempt.name and not attempt.ruling.is_absent:
        things.describe(step, attempt.ruling)
    else:
        _notice(step)


DEEDS = {
    "emote": emote,
    "settle": emote,
    "noise": noise,
    "pray": pray,
    "consume": consume,
    "sense": sense,
    "note": note,
}
