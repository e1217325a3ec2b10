"""Rulings in, events out. Pure: the same state and ruling always give the same result."""

from collections.abc import Sequence

from lanternkeeper.engine.adventure import CARRIED, Thing
from lanternkeeper.engine.combat import fitting
from lanternkeeper.engine.memory import promises, witness
from lanternkeeper.engine.offers import waiting_sidekick
from lanternkeeper.engine.resolve import actions, company, defeat, effects, questions, scenes, upkeep
from lanternkeeper.engine.ruling import FREE, Ruling
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.engine.state import Mode, Pending, State
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.talk import reminiscence
from lanternkeeper.engine.world import Book


def begin(book: Book, hero: Hero, seed: int, mode: Mode, companions: Sequence[Hero] | None) -> Step:
    """The opening: who you are, why you are here, what you want, and the first scene."""
    adventure = book.adventure
    bands = {creature.id: fitting.muster(creature) for creature in adventure.creatures}
    step = Step(book, State(seed=seed, mode=mode, party=[hero], scene=adventure.start, bands=bands))
    for number, gear in enumerate(hero.gear):
        id = f"gear.{number}"
        step.state.props[id] = Thing(id=id, at=CARRIED, portable=True, **gear.model_dump())
    book.rules.maker.outfit(step.hero, step.gear())
    step.emit("heading", text=adventure.title)
    step.emit("you_are", name=hero.name, role=hero.role, about=hero.about)
    for companion in companions or ():
        company.introduce(step, companion.model_copy(deep=True))
    step.emit("pause")
    step.tell(adventure.opening, adventure.title)
    if step.goal().text:
        step.emit("note_goal", goal=step.goal().text)
    scenes.enter(step, adventure.start)
    step.state.is_sidekick_waiting = companions is None
    if sidekick := waiting_sidekick(step):
        step.emit("aside_sidekick", name=sidekick.name, role=sidekick.role)
    upkeep.settle(step)
    return step


def resolve(step: Step, ruling: Ruling, is_holding: bool = False) -> Ruling:
    """Carry out one ruling. Returns the one that was followed, which for a numbered choice is that choice's."""
    state, pending = step.state, step.state.pending
    if pending and ruling.form == "choose":
        ruling = pending.options[ruling.choice].ruling
    if ruling.form not in ("question", "odds"):
        if state.ending:
            ruling = Ruling(intent=ruling.intent, form="question", answer="over")
        elif pending and _must_decide(pending, ruling):
            ruling = Ruling(intent=ruling.intent, form="question", answer="decide")
    if ruling.form in FREE:
        if pending and pending.kind == "which" and ruling.answer not in ("decide", "empty"):
            state.pending = None
        _answer(step, ruling)
        return ruling
    goal, scene, earlier = step.goal().text, state.scene, len(step.events)
    state.pending, step.is_refused = None, False
    if pending:
        _close(step, pending, ruling)
    if ruling.outcome:
        effects.apply(step, ruling.outcome)
    elif ruling.form == "branch":
        defeat.get_free(step, ruling.answer)
    elif ruling.form == "act" and not state.pending and not state.ending:
        step.emit("pause")
        actions.act(step, ruling)
    if step.is_refused and (not pending or pending.kind == "which"):
        return ruling.model_copy(update={"form": "question"})
    upkeep.settle(step, is_holding)
    _remember(step, ruling, earlier, scene)
    if step.goal().text != goal and not state.ending and not state.pending:
        step.emit("note_goal", goal=step.goal().text)
    return ruling


def _remember(step: Step, ruling: Ruling, earlier: int, scene: str) -> None:
    """What people keep of it. On the hero's return, anyone with something on their mind speaks first."""
    state = step.state
    witness.observe(step, ruling, step.events[earlier:], scene)
    promises.review(step)
    if state.scene != scene and not (state.fight or state.pending or state.ending):
        for person in (each for each in step.people() if step.knows(f"met:{each.id}")):
            if reminiscence.bring_up(step, person, is_meeting=True):
                state.listener = person.id
                break


def _close(step: Step, pending: Pending, ruling: Ruling) -> None:
    """The open question gets the player's answer, or if they have done something else, the one that changes least."""
    if pending.failed:
        effects.second_chance(step, pending.failed, ruling.answer if ruling.form == "second_chance" else "accept")
    elif ruling.form == "decision":
        step.rules.decide(step, ruling.answer)
    elif pending.fallback:
        step.rules.decide(step, pending.fallback)
        upkeep.settle(step)


def _must_decide(pending: Pending, ruling: Ruling) -> bool:
    """Doing something else lets a failure stand, but there is no walking away from a branch or a blow."""
    if pending.kind in ("branch", "decision") and not pending.fallback:
        return ruling.form != pending.kind
    return pending.kind != "which" and ruling.form == "ask_back"


def _answer(step: Step, ruling: Ruling) -> None:
    if ruling.form == "odds":
        questions.odds(step, ruling)
    elif ruling.form == "question":
        questions.answer(step, ruling)
    else:
        step.emit(f"aside_which_{ruling.answer}", what=ruling.topic)
        step.state.pending = Pending(kind="which", options=ruling.options)
