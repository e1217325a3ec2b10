"""Talking, where none of the adventure's own topics answers."""

from lanternkeeper.engine.adventure import Creature, Intent, Person
from lanternkeeper.engine.resolve import effects, parley
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step


def greet(step: Step, person: Person) -> bool:
    """Meet someone. Returns whether it is the first time."""
    step.state.listener = person.id
    if not step.mark(f"met:{person.id}") or not step.holds(person.greet_if):
        return False
    effects.apply(step, person.greeting, person.id)
    return bool(person.greeting.say)


def talk(step: Step, ruling: Ruling) -> None:
    target = step.get(ruling.target)
    if not isinstance(target, Person | Creature):
        step.spend(1)
        name = step.name(target) if target else ruling.topic
        who, kinds = step.language.the(name), step.traits(name)
        kind = (
            "crowd_answers"
            if "crowd" in kinds
            else "animal_answers"
            if "animal" in kinds
            else "talk_to_thing"
            if target
            else "talk_alone"
        )
        step.emit(kind, what=who, who=who, person="many" if step.language.is_plural(who) else "it")
        return
    if target in step.foes_in_sight():
        if ruling.answer == "asked" and not ruling.approach and step.foes_who_are("wary", "hostile"):
            step.emit("talk_no_answers", who=step.the(target))
        else:
            parley.parley(step, ruling)
        return
    step.spend(3)
    step.state.listener = target.id
    who = step.the(target)
    if isinstance(target, Creature):
        told = next(filter(step.is_fresh, target.actions), None)
        if told and Intent.TALK in told.intents and ruling.answer in ("", "asked"):
            effects.attempt(step, told)
        else:
            step.emit("talk_shrug" if target.sheet.speaks else "talk_to_beast", who=who)
    elif greet(step, target) and not (ruling.answer in ("", "asked") and " " in ruling.topic):
        return
    elif ruling.answer not in ("", "asked"):
        step.emit(f"talk_{ruling.answer}", who=who, subject=step.name(target))
    elif (ruling.topic or ruling.answer) and target.shrugs:
        turn = step.state.said[f"@{target.id}"] = step.state.said.get(f"@{target.id}", -1) + 1
        step.tell(target.shrugs[turn % len(target.shrugs)], kind="speech")
    elif ruling.topic or ruling.answer:
        step.emit("talk_shrug", who=who)
    else:
        step.emit("talk_waiting" if any(map(step.is_fresh, target.actions)) else "talk_spent", who=who)


def give(step: Step, ruling: Ruling) -> None:
    target, gift = step.get(ruling.target), step.get(ruling.means)
    if target is None and gift is None:
        step.emit("talk_alone")
    elif gift is None or not step.knows(f"has:{gift.id}"):
        step.emit(
            "not_held", what=step.the(gift) if gift else step.language.the(ruling.topic or step.language.say("thing"))
        )
    elif target is None:
        step.emit("give_nobody", what=step.the(gift))
    else:
        step.spend(1)
        step.emit("give_back", who=step.the(target), what=step.the(gift))


def assault(step: Step, person: Person) -> None:
    """Someone with no figures can't be fought, but remembers: checks against them are harder from now on."""
    step.spend(2)
    step.state.attitudes[person.id] = -2
    step.emit("assault", who=step.the(person))
    step.emit("note_colder", who=step.the(person))
