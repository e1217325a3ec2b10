"""What the keeper says of a thing's size, number and state: from the text, its traits, or else the oracle."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from lanternkeeper.engine import stuff
from lanternkeeper.engine.adventure import Creature, Intent, Named, Person, Placed
from lanternkeeper.engine.combat import zones
from lanternkeeper.engine.dice import mix
from lanternkeeper.engine.keeper import oracle
from lanternkeeper.engine.language import sentences, stems
from lanternkeeper.engine.resolve import movement
from lanternkeeper.engine.ruling import Query, Ruling
from lanternkeeper.engine.step import Step


@dataclass(frozen=True)
class Question:
    step: Step
    query: Query
    name: str
    named: Named | None
    is_after_a_look: bool
    """The adventure's own words on it have just been shown, and nothing may be made up that could go against them."""

    def tell(self, kind: str, /, **values: str | int) -> None:
        who = self.step.the(self.named) if self.named else self.step.language.the(self.name)
        self.step.emit(kind, who=who, person="many" if self.step.language.is_plural(who) else "it", **values)

    def pick(self, options: list[str]) -> str:
        """The same for the same thing, for the whole game."""
        state = self.step.state
        return options[mix(state.seed, state.scene, self.query.kind, *stems(self.name)[-1:]) % len(options)]

    def passage(self, pattern: str = "") -> str:
        """A sentence that the player has read, which names the thing and has the pattern."""
        head = set(stems(self.name)[-1:])
        told = sentences(self.step.shown_text())
        return next((each for each in told if head & set(stems(each)) and re.search(pattern, each, re.IGNORECASE)), "")


def give(step: Step, ruling: Ruling) -> None:
    assert ruling.query
    named = step.get(ruling.target)
    name = step.name(named) if named else ruling.topic
    _ANSWERS[ruling.query.kind](Question(step, ruling.query, name, named, ruling.form == "act"))


def size_up(step: Step, being: Person | Creature, is_for_arms: bool) -> None:
    """What anyone could see of them."""
    language = step.language
    step.tell(being.text, step.name(being), "detail")
    step.mark(f"examined:{being.id}")
    if isinstance(being, Creature):
        if step.headcount([being]) > 1:
            step.emit("size_up_counted", what=step.counted([being]))
        step.emit("size_up", who=step.the(being), verdict=language.say(f"mood_{step.state.bands[being.id].stance}"))
    elif not being.text:
        step.emit("person_plain", what=step.the(being))
    if being.sheet.speaks if isinstance(being, Creature) else is_for_arms:
        arms = [language.a(each.name.lower()) for each in being.sheet.weapons] if being.sheet else []
        step.emit("size_up_armed" if arms else "size_up_unarmed", weapons=language.join(arms))


def _safe(asked: Question) -> None:
    foes = asked.step.foes_in_sight()
    asked.step.emit("answer_danger" if foes else "answer_no_danger", who=asked.step.counted(foes))


def _weather(asked: Question) -> None:
    said = {"who": asked.step.language.say("it"), "verb": asked.query.verb, "rest": asked.query.rest}
    oracle.consult(asked.step, asked.query.rest, said=said)


def _kind(asked: Question) -> None:
    if not asked.is_after_a_look:
        asked.tell("answer_kind")


def _made(asked: Question) -> None:
    language = asked.step.language
    made_of = language.messages["materials"].get(stuff.material(asked.name, language))
    if asked.named and asked.named.text and not asked.is_after_a_look:
        asked.step.tell(asked.named.text, asked.name, "detail")
    elif made_of:
        asked.tell("answer_made", size=made_of)
    else:
        _kind(asked)


def _measure(asked: Question) -> None:
    scales = asked.step.language.messages["scales"]
    scale = next(each for each in scales.values() if asked.query.rest in each["words"].split())
    kinds = [kind for kind in (*stuff.TELLING, "climbs", "heavy", "loose") if kind in asked.step.traits(asked.name)]
    kinds.sort(key=lambda kind: kind in stuff.MATERIALS)
    if passage := asked.passage(scale["told"]):
        if not asked.is_after_a_look:
            asked.step.emit("recollection", text=passage)
    else:
        sizes = next(scale[kind] for kind in [*kinds, "other"] if kind in scale)
        asked.tell("answer_measure", size=asked.pick(sizes))


def _number(asked: Question) -> None:
    step, named = asked.step, asked.named
    if isinstance(named, Creature):
        step.emit("answer_counted", what=step.counted([named]))
    elif passage := asked.passage(
        rf"(?:{step.language.messages['numerals']})\W*(?:\w+ ){{0,2}}{re.escape(asked.name.split(' ')[-1][:4])}"
    ):
        step.emit("recollection", text=passage)
    elif not asked.is_after_a_look:
        asked.tell("answer_number", size=asked.pick(step.language.variants("answer_numbers")))


def _far(asked: Question) -> None:
    step = asked.step
    routes = step.routes()
    for scene in asked.query.places if asked.named is None else []:
        place, route = step.in_sentence(step.book.scenes[scene]), routes.get(scene)
        if route:
            first = step.in_sentence(step.book.scenes[route[1]])
            kind = "answer_next_door" if len(route) == 2 else "answer_route"
            step.emit(kind, place=place, minutes=movement.MINUTES * (len(route) - 1), first=first)
        else:
            step.emit("answer_no_route", place=place)
    if asked.named is None and asked.query.places:
        return
    foe = step.fighter(f"{asked.named.id}#0") if isinstance(asked.named, Creature) and step.state.fight else None
    if foe:
        asked.tell("answer_at_hand" if foe in zones.engaged(step, step.you) else "answer_a_move_off")
    else:
        asked.tell("answer_paces", size=asked.pick(step.language.variants("answer_distances")))
        for guard in step.foes_who_are("wary", "hostile")[: not isinstance(asked.named, Creature)]:
            step.emit("answer_past", who=step.the(guard))


def _where(asked: Question) -> None:
    here = asked.named.here if isinstance(asked.named, Placed) else ""
    if asked.query.places and asked.named is None:
        _far(asked)
    elif asked.step.knows(f"has:{asked.named.id if asked.named else ''}"):
        asked.tell("answer_carried")
    elif passage := here or asked.passage():
        asked.step.emit("recollection", text=passage)
    else:
        _far(asked)


def _bears(asked: Question) -> None:
    traits = asked.step.traits(asked.name)
    is_frail = traits & {"glass", "paper", "pottery", "water"} or (traits & {"cloth"} and not traits & {"line", "mesh"})
    is_doubtful = asked.passage(asked.step.language.messages["frail_words"])
    asked.tell("answer_bears_not" if is_frail else "answer_bears_maybe" if is_doubtful else "answer_bears")


def _fits(asked: Question) -> None:
    step = asked.step
    skill = max(step.rules.skills_for("escape"), key=lambda each: step.rules.rating(step.hero, each))
    if step.traits(asked.name) & {"opening", "container", "heavy"} and not asked.is_after_a_look:
        asked.tell("answer_fits", skill=step.language.term(skill), rating=step.rules.show_rating(step.hero, skill))
    else:
        asked.tell("answer_fits_not")


def _either(asked: Question) -> None:
    step, query = asked.step, asked.query
    if asked.is_after_a_look:
        return
    if oracle.is_the_adventures(step, f"{query.rest.split(' ')[-1]} {query.other}"):
        step.emit("aside_oracle_secret")
    else:
        step.emit("answer_either", what=asked.pick([query.rest.split(" ")[-1], query.other]))


def _whether(asked: Question) -> None:
    step, query, language = asked.step, asked.query, asked.step.language
    traits, marks = step.traits(asked.name), step.state.marks.get(step.state.scene, {})
    listed = language.messages["qualities"]
    quality = next((name for name, pattern in listed.items() if re.search(pattern, query.rest)), "")
    if quality == "locked" and (asked.named or "way" in traits):
        _locked(asked, marks.get(asked.name) == "open")
    elif quality in ("burns", "breaks", "climbs") and traits:
        asked.tell(f"answer_{quality}{'' if quality in traits else '_not'}")
    elif quality == "moves" and traits and not asked.is_after_a_look:
        asked.tell("answer_moves" + ("_heavy" if "heavy" in traits else "" if "loose" in traits else "_not"))
    elif quality == "danger" and query.verb in language.messages["supposing_verbs"].split():
        asked.tell("answer_risky" if asked.passage(language.messages["frail_words"]) else "answer_safe")
    elif asked.is_after_a_look:
        return
    elif passage := asked.passage(language.messages["stated"].replace("THING", re.escape(asked.name))):
        step.emit("recollection", text=passage)
    else:
        who = step.the(asked.named) if asked.named else language.the(asked.name)
        said = {"who": who, "verb": query.verb, "rest": query.rest}
        oracle.consult(step, f"{asked.name} {query.rest}", odds="unlikely" * (quality == "danger"), said=said)


def _locked(asked: Question, is_opened: bool) -> None:
    """Trying a handle shows whether it is fastened, and not what would open it."""
    step = asked.step
    opening = [each for each in asked.named.actions if Intent.OPEN in each.intents] if asked.named else []
    is_fast = any(not step.knows(f"done:{each.id}") and (each.check or not step.holds(each.needs)) for each in opening)
    is_barred = "way" in step.traits(asked.name) and any(not step.holds(exit.needs) for exit in step.exits())
    if (is_fast or is_barred) and not is_opened:
        asked.tell("answer_locked")
    elif opening or not asked.is_after_a_look:
        asked.tell("answer_locked_not")


_ANSWERS: dict[str, Callable[[Question], None]] = {
    "safe": _safe,
    "weather": _weather,
    "kind": _kind,
    "made": _made,
    "measure": _measure,
    "number": _number,
    "far": _far,
    "nearer": _far,
    "where": _where,
    "bears": _bears,
    "fits": _fits,
    "either": _either,
    "whether": _whether,
}
