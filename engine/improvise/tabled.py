"""Deeds that are played from their row in assets/rules/deeds.yaml: words by what the thing is like, then effects."""

from collections.abc import Callable

from lanternkeeper.engine import stuff
from lanternkeeper.engine.adventure import NOWHERE, Creature, Person, Thing
from lanternkeeper.engine.improvise import gestures, social
from lanternkeeper.engine.improvise.attempt import Attempt, be_heard
from lanternkeeper.engine.keeper import clues
from lanternkeeper.engine.resolve import scenes, things


def play(attempt: Attempt) -> None:
    step, ruling = attempt.step, attempt.ruling
    rules = stuff.deed_rules(ruling.deed)
    is_rolled = bool(ruling.approach) and not attempt.traits & set(rules.get("easy", ()))
    if is_rolled and attempt.is_worn_out():
        return
    has_worked = attempt.roll() if is_rolled else True
    if not is_rolled:
        attempt.spend()
        attempt.say_back("attempt" if rules.get("is_vain") else "gesture")
    attempt.tell(_wording(attempt) if has_worked else f"{ruling.deed}_fails")
    if has_worked and ruling.hope:
        step.tell(ruling.hope)
    for effect in rules["effects"] if has_worked else rules.get("mishaps", ()):
        if effect in _EFFECTS:
            _EFFECTS[effect](attempt)
        elif not step.knows(f"has:{ruling.target}") and (not attempt.is_precious or effect not in _LOSSES):
            attempt.leave_mark(effect)


def _wording(attempt: Attempt) -> str:
    deed, target = attempt.ruling.deed, attempt.target
    kinds = [*["foe"] * (target in attempt.step.foes_in_sight()), *["being"] * isinstance(target, Person | Creature)]
    kinds += [*["precious"] * attempt.is_precious, *(kind for kind in stuff.TELLING if kind in attempt.traits)]
    keys = [f"{deed}_{kind}" for kind in [*kinds, *["nothing"] * (not attempt.name)]]
    return next((key for key in keys if key in attempt.step.language.messages), f"{deed}_works")


def _lay(attempt: Attempt) -> None:
    step, target = attempt.step, attempt.target
    if isinstance(target, Thing) and step.knows(f"has:{target.id}"):
        step.mark(f"dropped:{target.id}")
        step.put(target, step.state.scene)
    elif attempt.ruling.where and not attempt.is_precious:
        attempt.leave_mark(step.language.say("lying", where=attempt.ruling.where))


def _keep(attempt: Attempt) -> None:
    step, target = attempt.step, attempt.target
    if isinstance(target, Thing) and target.portable and not step.knows(f"has:{target.id}"):
        things.take(step, attempt.ruling)
    elif not attempt.is_precious and attempt.ruling.answer != "own" and not step.knows(f"has:{attempt.ruling.target}"):
        things.keep(step, attempt.name)


def _spend_means(attempt: Attempt) -> None:
    """Only an ordinary thing that was picked up is used up. The hero's gear comes back."""
    held = attempt.step.get(attempt.ruling.means)
    if isinstance(held, Thing) and held.id.startswith("prop."):
        attempt.step.put(held, NOWHERE)


def _reveal(attempt: Attempt) -> None:
    if attempt.target and attempt.target.text and not attempt.step.knows(f"examined:{attempt.target.id}"):
        things.describe(attempt.step, attempt.ruling)
    elif attempt.name:
        clues.turn_up(attempt.step, attempt.name)


def _hearer(attempt: Attempt) -> Person | Creature | None:
    return attempt.target if isinstance(attempt.target, Person | Creature) else None


def _favour(attempt: Attempt) -> None:
    if (hearer := _hearer(attempt)) and attempt.step.mark(f"swayed:{attempt.ruling.deed}:{hearer.id}"):
        attempt.step.sway(hearer, 1)


def _grudge(attempt: Attempt) -> None:
    if hearer := _hearer(attempt):
        attempt.step.sway(hearer, -2)


def _confide(attempt: Attempt) -> None:
    if (hearer := _hearer(attempt)) and attempt.step.mark(f"confided:{hearer.id}"):
        social.volunteer(attempt.step, hearer)


def _offence(attempt: Attempt) -> None:
    if "plant" not in attempt.traits and attempt.ruling.answer != "own":
        attempt.be_seen_at_it()


def _beyond(attempt: Attempt) -> None:
    if scene := attempt.step.book.scenes.get(attempt.ruling.way):
        kind = "beyond_lively" if _is_lively(attempt) else "beyond_still"
        attempt.step.emit(kind, place=attempt.step.in_sentence(scene))


def _answer(attempt: Attempt) -> None:
    step = attempt.step
    place = step.in_sentence(step.book.scenes[attempt.ruling.way]) if _is_lively(attempt) else ""
    step.emit("knock_answered" if place else "knock_unanswered", place=place)


def _is_lively(attempt: Attempt) -> bool:
    way = attempt.ruling.way
    return bool(way and (attempt.step.people(way) or attempt.step.creatures(way)))


_LOSSES = ("taken", "severed", "spilt")
"""Marks that a thing can't be given while the adventure has more in store for it."""
_EFFECTS: dict[str, Callable[[Attempt], object]] = {
    "lay": _lay,
    "keep": _keep,
    "spend_means": _spend_means,
    "reveal": _reveal,
    "favour": _favour,
    "grudge": _grudge,
    "confide": _confide,
    "offence": _offence,
    "beyond": _beyond,
    "answer": _answer,
    "hurt": Attempt.hurt,
    "edge": Attempt.give_edge,
    "watched": lambda attempt: gestures.be_watched(attempt.step),
    "noise": lambda attempt: be_heard(attempt.step),
    "sense": lambda attempt: scenes.sense_lurkers(attempt.step),
    "neighbours": lambda attempt: scenes.hear_neighbours(attempt.step),
    "light": lambda attempt: attempt.step.mark(f"lit:{attempt.step.state.scene}"),
}
"""Any other effect is a mark that is left on the thing."""
