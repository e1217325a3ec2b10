"""Going unseen, and finding out."""

from lanternkeeper.engine.adventure import Creature, Person, Thing
from lanternkeeper.engine.improvise import gestures
from lanternkeeper.engine.improvise.attempt import Attempt, be_heard, lure
from lanternkeeper.engine.keeper import leads
from lanternkeeper.engine.resolve import scenes, things
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.talk import reserve


def hide(attempt: Attempt) -> None:
    step = attempt.step
    if attempt.is_worn_out():
        return
    watching = step.foes_who_are("wary")
    check = step.rules.sneaking(step.enemies(), bool(watching)) if step.enemies() else None
    if not attempt.roll(check=check):
        step.emit("hide_fails" if attempt.ruling.deed == "hide" else "sneak_heard")
        if not be_heard(step):
            gestures.look_up(step)
        return
    is_placed = attempt.name and not attempt.ruling.is_absent and not isinstance(attempt.target, Person | Creature)
    where = step.language.say("hide_where", what=step.language.the(attempt.name)) if is_placed else ""
    step.emit("hide_works" if attempt.ruling.deed == "hide" else "sneak_works", where=where)
    if watching and not step.state.fight:
        scenes.announce(step, "loses_you", watching)
        for foe in watching:
            step.state.bands[foe.id].stance = "unaware"
    _overhear(step)
    attempt.give_edge()


def ambush(attempt: Attempt) -> None:
    step = attempt.step
    if step.foes_who_are("wary", "hostile"):
        step.is_refused = True
        scenes.announce(step, "prevents", step.foes_who_are("wary", "hostile"))
    elif attempt.is_worn_out():
        return
    elif attempt.roll():
        step.emit("ambush_works")
        step.mark(f"trap:{step.state.scene}")
        step.emit("note_trap")
        if not step.foes() and not lure(step):
            step.emit("ambush_waits")
    else:
        step.emit("ambush_fails")
        be_heard(step)


def disguise(attempt: Attempt) -> None:
    step = attempt.step
    if attempt.is_worn_out():
        return
    if attempt.roll():
        step.emit("disguise_works")
        step.mark("disguised")
        step.emit("note_disguised")
    else:
        step.emit("disguise_fails")


def _overhear(step: Step) -> bool:
    """People let slip what they could be asked about."""
    for person in step.people():
        topic = next(
            (each for each in person.actions if each.suggest and step.is_fresh(each) and step.holds(each.suggest_if)),
            None,
        )
        if topic and step.mark(f"overheard:{person.id}"):
            step.emit("overhears", who=step.the(person))
            step.emit("note_idea_here", idea=topic.label)
            return True
    return False


def eavesdrop(attempt: Attempt) -> None:
    """The roll is made whether or not there is anything to hear, so that it betrays nothing."""
    step = attempt.step
    if not step.mark(f"listened:{step.state.scene}:{len(step.clues())}"):
        attempt.spend()
        step.emit("listen_again")
    elif attempt.roll():
        places = scenes.lively_neighbours(step)
        is_heard = scenes.sense_lurkers(step) | _overhear(step)
        if places or not is_heard:
            step.emit("listen_hears" if places else "listen_quiet", places=places)
    else:
        step.emit("listen_unsure")


def track(attempt: Attempt) -> None:
    step = attempt.step
    if isinstance(attempt.target, Person | Creature):
        attempt.tell("follow_stays")
        read_person(attempt)
    elif attempt.is_worn_out():
        return
    elif attempt.roll():
        way = leads.way_on(step)
        step.emit("track_leads" if way else "track_old", place=step.name(way) if way else "")
        scenes.sense_lurkers(step)
    else:
        step.emit("track_fails")


def read_person(attempt: Attempt) -> None:
    step, target = attempt.step, attempt.target
    if not attempt.name:
        step.emit("read_nobody")
    elif not isinstance(target, Person | Creature):
        things.examine(step, attempt.ruling)
    elif not step.mark(f"read:{target.id}:{len(step.clues())}:{len(reserve.lies(step, target))}") or not attempt.roll():
        step.emit("read_unsure", who=step.the(target))
    elif lie := reserve.latest_lie(step, target):
        step.emit("read_lie", who=step.the(target), words=lie)
        attempt.give_edge()
    elif any(not step.knows(f"done:{each.id}") and (each.check or each.needs) for each in target.actions):
        attempt.tell("read_more")
        attempt.give_edge()
    else:
        attempt.tell("read_open")


def know(attempt: Attempt) -> None:
    step, target, language = attempt.step, attempt.target, attempt.step.language
    what = step.the(target) if target else language.the(attempt.name) if attempt.name else language.say("all_this")
    if isinstance(target, Thing | Person) and target.text and step.mark(f"examined:{target.id}"):
        step.tell(target.text, step.name(target), "detail")
    if attempt.is_worn_out():
        return
    if not attempt.roll():
        step.emit("know_fails", what=what)
        return
    if isinstance(target, Creature):
        phrases = language.messages["know_facts"]
        facts = [
            phrases[kind].format(types=language.join([language.own_term(each) or each for each in types[:3]]))
            for kind in ("vulnerabilities", "resistances", "immunities")
            if (types := getattr(target.sheet, kind))
        ]
        step.emit("know_creature", who=what, facts=language.join(facts) or phrases["plain"])
    else:
        step.emit("know_works", what=what)
    attempt.give_edge()


DEEDS = {
    "hide": hide, "sneak": hide, "ambush": ambush, "disguise": disguise, "eavesdrop": eavesdrop, "track": track,
    "follow": track, "read_person": read_person, "know": know,
}  # fmt: skip
