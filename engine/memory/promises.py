"""Promises: what each binds the player to, and whether it has been kept."""

import re

from lanternkeeper.engine.adventure import Creature, Named, Person, Scene
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.memory.minds import PLAYER, Memory, Terms
from lanternkeeper.engine.memory.recall import subject_of
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.talk.subjects import named_in
from lanternkeeper.engine.world import World

PATIENCE = 150
"""The turns after which a promise to do something is overdue. It can still be made good."""
_UNSETTLED = ("open", "overdue")


def unsettled(world: World, owner: str) -> list[Memory]:
    return [each for each in world.state.minds.of(owner) if each.terms and each.terms.status in _UNSETTLED]


def make(step: Step, hearer: Named, heard: Memory) -> None:
    """Both sides remember it."""
    promise = heard.model_copy(update={"about": hearer.id, "terms": _terms(step, hearer, heard)})
    step.remember(promise)
    step.remember(promise.model_copy(update={"owner": PLAYER}))


def _terms(world: World, hearer: Named, heard: Memory) -> Terms:
    line, terms = Line.as_object(heard.text, world.language), Terms(raised=heard.turn)
    named = [each for each in named_in(world, line, world.adventure.named()) if each.id != hearer.id]
    beings: list[Named] = [each for each in named if isinstance(each, Person | Creature)]
    kinds = line.language.words["pledges"]
    kind = next((kind for kind, pattern in kinds.items() if re.search(pattern, line.text, re.IGNORECASE)), "")
    if kind == "mercy":
        terms.broken_if = [" | ".join(f"harmed:{each.id}:{heard.turn}" for each in beings or [hearer])]
    elif kind == "absence":
        terms.broken_if = [f"at:{each.id}" for each in named if isinstance(each, Scene) and each != world.scene][:1]
    elif kind in ("silence", "restraint"):
        terms.broken_if = [f"betrayed:{hearer.id}:{heard.turn}"]
    elif kind == "payment":
        terms.kept_if = [f"paid:{hearer.id}:{heard.turn}"]
    elif kind != "delivery" and (aims := [_achieved(each) for each in beings or named if _achieved(each)]):
        terms.kept_if = [aim for aim in aims[:1] if not world.holds([aim])]
    elif kind == "return":
        terms.kept_if = [f"away:{hearer.id}:{heard.turn}", f"at:{world.state.scene}"]
    elif kind == "delivery":
        terms.kept_if = [_achieved(each) for each in beings[:1] if not world.holds([_achieved(each)])]
    return terms


def _achieved(named: Named) -> str:
    if isinstance(named, Creature):
        return f"beaten:{named.id}"
    if isinstance(named, Person):
        return f"met:{named.id}"
    return f"visited:{named.id}" if isinstance(named, Scene) else f"has:{named.id} | examined:{named.id}"


def is_only_to_return(promise: Memory) -> bool:
    return promise.terms is not None and f"away:{promise.about}:{promise.turn}" in promise.terms.kept_if


def restate(step: Step, promise: Memory, **changes: object) -> None:
    """Change its terms on both sides."""
    for each in step.state.minds.copies(promise):
        if each.terms:
            step.state.minds.change(each, terms=each.terms.model_copy(update=changes))


def review(step: Step) -> None:
    """Settle those whose terms now hold. The one who was promised learns of it at the next meeting."""
    for promise in [each for each in step.state.minds.entries.values() if each.terms and each.owner != PLAYER]:
        terms = promise.terms
        if not terms or terms.status not in _UNSETTLED:
            continue
        if (away := f"away:{promise.about}:{promise.turn}") in terms.kept_if and not step.holds(terms.kept_if[1:]):
            step.mark(away)
        if terms.broken_if and step.holds(terms.broken_if):
            restate(step, promise, status="broken", raised=-1)
        elif (terms.kept_if and step.holds(terms.kept_if)) or _is_a_quest_done(step, promise):
            restate(step, promise, status="kept", raised=-1)
        elif terms.status == "open" and not terms.broken_if and step.state.turn - promise.turn >= PATIENCE:
            restate(step, promise, status="overdue", raised=-1)


def _is_a_quest_done(world: World, promise: Memory) -> bool:
    words = subject_of(promise.text, world.language)
    return not (promise.terms and promise.terms.broken_if) and any(
        world.state.facts.get(f"closed:{quest.id}", -1) > promise.turn
        and world.holds(quest.done)
        and len(words & subject_of(quest.title, world.language)) > 1
        for quest in world.adventure.quests
    )


def attest(step: Step, deed: str, id: str) -> None:
    """The hero has `harmed` or `paid` someone, which counts for the promises made until now."""
    for promise in unsettled(step, PLAYER):
        step.mark(f"{deed}:{id}:{promise.turn}")


def owed(world: World, hearer: Named, gift: Named) -> Memory | None:
    """The promise that handing this over would keep."""
    for promise in unsettled(world, hearer.id):
        line = Line.as_object(promise.text, world.language)
        if not (promise.terms and promise.terms.broken_if) and named_in(world, line, [gift]):
            return promise
    return None


def betray(step: Step, hearer: Named, said: str) -> None:
    """Telling another of someone who was promised silence, or of what was to be kept quiet, breaks that promise."""
    line = Line.as_object(said, step.language)
    for promise in [each for each in step.state.minds.of(PLAYER) if each.terms and each.about != hearer.id]:
        if not re.search(line.language.words["pledges"]["silence"], promise.text, re.IGNORECASE):
            continue
        secret = subject_of(promise.text, step.language) - subject_of(line.language.words["hushing"], step.language)
        secret -= subject_of(step.name(hearer), step.language)
        confidant = step.get(promise.about)
        if secret & subject_of(said, step.language) or (not secret and confidant and named_in(step, line, [confidant])):
            step.mark(f"betrayed:{promise.about}:{promise.turn}")
