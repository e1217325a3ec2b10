"""Small things that need no roll. Each is answered with something of the place, or of the errand."""

from lanternkeeper.engine import stuff
from lanternkeeper.engine.adventure import Creature, Intent, Person, Thing
from lanternkeeper.engine.improvise.attempt import Attempt, be_heard
from lanternkeeper.engine.keeper import answers
from lanternkeeper.engine.resolve import scenes, things
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step


def _notice(step: Step) -> None:
    unseen = [each for each in step.things() if (each.text or each.actions) and not step.knows(f"examined:{each.id}")]
    if unseen:
        step.emit("eye_falls", what=step.the(unseen[step.state.turn % len(unseen)]))
    elif step.goal().text:
        step.emit("mind_returns", goal=step.goal().text)


def be_watched(step: Step) -> bool:
    """Returns whether anyone is there to see it."""
    wary = step.foes_who_are("wary", "hostile")
    watchers = [*wary, *step.people(), *(each for each in step.creatures() if each not in step.foes())]
    for watcher in watchers[:1]:
        is_beast = isinstance(watcher, Creature) and not watcher.sheet.speaks
        kind = "watched_by_beast" if is_beast else "watched_by_foe" if watcher in wary else "watched"
        Attempt(step, Ruling(intent=Intent.OTHER, target=watcher.id)).tell(kind)
    for sleeper in [] if watchers else step.foes_who_are("unaware")[:1]:
        Attempt(step, Ruling(intent=Intent.OTHER, target=sleeper.id)).tell("unwatched")
    return bool(watchers or step.foes_who_are("unaware"))


def look_up(step: Step) -> None:
    """Someone sees it, or else the hero sees something."""
    if not be_watched(step):
        _notice(step)


def emote(attempt: Attempt) -> None:
    step = attempt.step
    attempt.spend()
    attempt.say_back()
    if not attempt.ruling.attempt:
        step.emit("gesture_long")
    if isinstance(attempt.target, Person):
        attempt.tell("gesture_to")
    else:
        look_up(step)


def settle(attempt: Attempt) -> None:
    """Keeping still is a way of listening."""
    step = attempt.step
    attempt.spend()
    attempt.say_back()
    if not be_watched(step):
        step.emit("settle_works", smell=_smell(step))
        _notice(step)


def _smell(step: Step) -> str:
    return str(step.language.messages["smells"][stuff.place_kinds(step.place_text(), step.language)[-1]])


def noise(attempt: Attempt) -> None:
    step = attempt.step
    attempt.spend()
    attempt.say_back()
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
    kind = "consume_works" if _is_wholesome(attempt) else "consume_bad" if attempt.name else "consume_own"
    step.emit(kind, what=step.language.the(attempt.name))
    _notice(step)


def _is_wholesome(attempt: Attempt) -> bool:
    step = attempt.step
    is_clean = not {"underground", "shore"} & set(stuff.place_kinds(step.place_text(), step.language))
    return "food" in attempt.traits or ({"water", "liquid"} <= attempt.traits and is_clean)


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
        step.emit("sense_air", smell=_smell(step))


def note(attempt: Attempt) -> None:
    step = attempt.step
    attempt.spend()
    attempt.tell("note_down")
    if attempt.name and not attempt.ruling.is_absent:
        things.describe(step, attempt.ruling)
    else:
        _notice(step)


def look_back(attempt: Attempt) -> None:
    step, behind = attempt.step, attempt.step.book.scenes.get(attempt.step.state.came_from)
    attempt.spend()
    step.emit("look_back_works" if behind else "look_back_start", place=step.in_sentence(behind) if behind else "")


def size_up(attempt: Attempt) -> None:
    attempt.spend()
    if isinstance(attempt.target, Person | Creature):
        answers.size_up(attempt.step, attempt.target, attempt.ruling.answer == "arms")


DEEDS = {
    "look_back": look_back,
    "size_up": size_up,
    "emote": emote,
    "settle": settle,
    "noise": noise,
    "pray": pray,
    "consume": consume,
    "sense": sense,
    "note": note,
}
