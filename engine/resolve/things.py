"""Examining, searching, taking and using what is in a scene."""

from lanternkeeper.engine.adventure import CARRIED, Creature, Person, Thing
from lanternkeeper.engine.combat import health, zones
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.resolve import effects, scenes
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step


def _what(step: Step, ruling: Ruling) -> str:
    """What a ruling is about: its target, or else the piece of scenery that the player named."""
    target = step.get(ruling.target)
    return step.the(target) if target else step.language.the(ruling.topic)


def examine(step: Step, ruling: Ruling) -> None:
    target = step.get(ruling.target)
    if target is None:
        step.emit("scenery_plain", what=step.language.the(ruling.topic))
    elif target.text:
        step.tell(target.text, step.name(target), "detail")
    elif isinstance(target, Creature):
        band = step.state.bands[target.id]
        is_hurt = any(member.hp < band.sheet.max_hp for member in band.standing)
        step.emit("size_up", who=step.the(target), verdict=step.language.say(f"mood_{band.stance}"))
        if is_hurt:
            step.emit("size_up_hurt")
    else:
        step.emit("person_plain" if isinstance(target, Person) else "scenery_plain", what=step.the(target))
    if target:
        step.mark(f"examined:{target.id}")
    if not step.state.fight:
        step.spend(1)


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
        step.emit("search_thing", what=_what(step, ruling))
    else:
        step.emit("search_nothing")
        unseen = [step.the(t) for t in step.things() if (t.text or t.actions) and not step.knows(f"examined:{t.id}")]
        if unseen:
            step.emit("worth_a_look", things=step.language.join(unseen[:3]))


def take(step: Step, ruling: Ruling) -> None:
    target = step.get(ruling.target)
    if not isinstance(target, Thing) or not (target.portable or step.place(target) == CARRIED):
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
        step.emit("use_ready" if step.knows(f"has:{ruling.target}") else "use_plain", what=_what(step, ruling))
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
        step.emit("open_plain", what=_what(step, ruling))
