"""Examining, searching, taking and using what is in a scene."""

from lanternkeeper.engine import stuff
from lanternkeeper.engine.adventure import CARRIED, Creature, Person, Thing
from lanternkeeper.engine.combat import health, zones
from lanternkeeper.engine.dice import mix
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.keeper import clues
from lanternkeeper.engine.resolve import effects, scenes
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step

MOST_PROPS = 4


def _what(step: Step, ruling: Ruling) -> str:
    """What a ruling is about: its target, or else the piece of scenery that the player named."""
    target = step.get(ruling.target)
    return step.the(target) if target else step.language.the(ruling.topic)


def examine(step: Step, ruling: Ruling) -> None:
    describe(step, ruling)
    if not step.state.fight:
        step.spend(1)


def describe(step: Step, ruling: Ruling) -> None:
    target = step.get(ruling.target)
    name = step.name(target) if target else ruling.topic
    if target and target.text:
        step.tell(target.text, name, "detail")
    elif isinstance(target, Creature):
        band = step.state.bands[target.id]
        step.emit("size_up", who=step.the(target), verdict=step.language.say(f"mood_{band.stance}"))
        if any(member.hp < band.sheet.max_hp for member in band.standing):
            step.emit("size_up_hurt")
    elif isinstance(target, Person):
        step.emit("person_plain", what=step.the(target))
    elif name not in step.state.marks.get(step.state.scene, {}):
        _describe_scenery(step, name)
    scenes.tell_marks(step, only=name)
    if target:
        step.mark(f"examined:{target.id}")


def _describe_scenery(step: Step, name: str) -> None:
    """What the adventure says nothing of is described by what it is like, which is also what could be done with it."""
    who, traits = step.language.the(name), step.traits(name)
    kinds = [
        f"scenery_{kind}" for kind in stuff.TELLING if kind in traits and (kind != "opening" or "glass" not in traits)
    ]
    step.emit(
        next((kind for kind in kinds if kind in step.language.messages), "scenery_plain"),
        who=who,
        what=who,
        person="many" if step.language.is_plural(who) else "it",
    )
    for use in [use for use in ("climbs", "heavy") if use in traits and not traits & {"depth", "building"}][:1]:
        step.emit(f"scenery_{use}")


def search(step: Step, ruling: Ruling) -> None:
    """A search that none of the adventure's own actions answers."""
    step.spend(5)
    if lurkers := step.foes_who_are("lurking"):
        for lurker in lurkers:
            step.state.bands[lurker.id].stance = "unaware"
            scenes.uncover(step, lurker)
        scenes.announce(step, "spotted", lurkers, counted=True)
        return
    target = step.get(ruling.target)
    if target and not step.knows(f"examined:{target.id}") and target.text:
        examine(step, ruling)
    elif target or ruling.topic:
        _rummage(step, step.name(target) if target else ruling.topic)
    elif not any(clues.turn_up(step, name) for name in step.shown_nouns()):
        step.emit("search_sought" if ruling.said else "search_nothing", what=ruling.said)
        unseen = [step.the(t) for t in step.things() if (t.text or t.actions) and not step.knows(f"examined:{t.id}")]
        if unseen:
            step.emit("worth_a_look", things=step.language.join(unseen[:3]))


def _rummage(step: Step, name: str, otherwise: str = "search_thing") -> None:
    """The first container in a place has some oddment in it."""
    what, oddments = step.language.the(name), step.language.stuff["oddments"]
    if clues.turn_up(step, name):
        return
    if "container" in step.traits(name) and step.mark(f"oddment:{step.state.scene}"):
        found = oddments[mix(step.state.seed, step.state.scene) % len(oddments)]
        step.emit("search_oddment", who=what, what=step.language.a(found))
        step.make_prop(found)
    else:
        step.emit(otherwise, what=what)


def _is_to_be_had(step: Step, name: str) -> bool:
    taken = [fact for fact in step.state.facts if fact.startswith(f"took:{step.state.scene}:")]
    return len(taken) < MOST_PROPS and step.mark(f"took:{step.state.scene}:{name}")


def keep(step: Step, name: str) -> None:
    if name and _is_to_be_had(step, name):
        step.make_prop(name)


def _take_ordinary(step: Step, name: str, is_sought: bool) -> None:
    """Anything loose that the text names, or that such a place would have."""
    if not _is_to_be_had(step, name):
        step.refuse("picked_over")
        return
    step.spend(2)
    step.emit("found_prop" if is_sought else "take_prop", what=step.language.a(name))
    step.make_prop(name)


def _is_handy(step: Step, thing: Thing) -> bool:
    traits = step.traits(step.name(thing))
    is_small = bool(traits & {"loose", "paper", "pottery", "clothing", "food"}) and not traits & {"heavy", "climbs"}
    return is_small and step.place(thing) != CARRIED


def take(step: Step, ruling: Ruling) -> None:
    target = step.get(ruling.target)
    if target is None and "loose" in step.traits(ruling.topic):
        _take_ordinary(step, ruling.topic, ruling.answer == "find")
    elif isinstance(target, Thing) and not target.portable and _is_handy(step, target):
        step.emit("pick_up_fixture", what=step.the(target))
        examine(step, ruling)
    elif not isinstance(target, Thing) or not (target.portable or step.place(target) == CARRIED):
        kind = "take_someone" if isinstance(target, Person | Creature) else "take_fixed"
        step.emit(kind, what=_what(step, ruling))
    elif step.place(target) == CARRIED:
        step.emit("take_held", what=step.the(target))
    else:
        step.spend(1)
        step.emit("take", what=step.the(target))
        if step.mark(f"examined:{target.id}"):
            step.tell(target.text, step.name(target), "detail")
        effects.gain(step, target.id)


def drop(step: Step, ruling: Ruling) -> None:
    target = step.get(ruling.target)
    if not isinstance(target, Thing) or not step.knows(f"has:{target.id}"):
        step.emit("not_held", what=_what(step, ruling))
        return
    step.mark(f"dropped:{target.id}")
    step.emit("drop", what=step.the(target))
    step.put(target, step.state.scene)


def use(step: Step, ruling: Ruling) -> None:
    target = step.get(ruling.target)
    if not isinstance(target, Thing) or not target.heals:
        is_held = isinstance(target, Thing) and step.knows(f"has:{target.id}")
        is_light = isinstance(target, Thing) and is_held and target.light
        step.emit("use_light" if is_light else "use_ready" if is_held else "use_plain", what=_what(step, ruling))
    else:
        _dose(step, target, step.fighter(ruling.means) or step.you)


def _dose(step: Step, cure: Thing, patient: Fighter) -> None:
    if not patient.wounds:
        step.refuse("use_unhurt" if patient.is_hero else "aside_nobody_hurt", what=step.the(cure))
    elif not zones.budget(step).bonus:
        step.refuse("aside_no_bonus")
    elif step.state.fight and not zones.approach(step, step.you, patient):
        zones.rush(step, step.you, patient)
    else:
        effects.gain(step, cure.id)
        health.dose(step, step.you, cure, patient)


def open_up(step: Step, ruling: Ruling) -> None:
    target = step.get(ruling.target)
    if target and target.text and not step.knows(f"examined:{target.id}"):
        examine(step, ruling)
    else:
        _rummage(step, step.name(target) if target else ruling.topic, "open_plain")
