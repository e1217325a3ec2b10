"""Rulings in, events out. Pure: the same state and ruling always give the same result."""

from lanternkeeper.engine.adventure import CARRIED, Creature, Thing
from lanternkeeper.engine.ports import Journal
from lanternkeeper.engine.resolve import actions, effects, questions, scenes, upkeep
from lanternkeeper.engine.resolve.step import Step
from lanternkeeper.engine.rules.fitting import fit
from lanternkeeper.engine.ruling import FREE, Ruling
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.engine.state import Pending, State
from lanternkeeper.engine.world import Book


def begin(book: Book, hero: Hero, seed: int) -> Step:
    """The opening: who you are, why you are here, what you want, and the first scene."""
    adventure = book.adventure
    step = Step(book, State(seed=seed, party=[hero], scene=adventure.start))
    for number, gear in enumerate(hero.gear):
        id = f"gear.{number}"
        step.state.props[id] = Thing(id=id, at=CARRIED, portable=True, **gear.model_dump())
    companies: dict[tuple[str, bool], list[Creature]] = {}
    for creature in adventure.creatures:
        companies.setdefault((creature.at, creature.stance == "peaceful"), []).append(creature)
    for company in companies.values():
        step.state.bands |= fit(company, hero, book.rules)
    step.emit("heading", text=adventure.title)
    step.emit("you_are", name=hero.name, role=hero.role, about=hero.about)
    step.emit("pause")
    step.tell(adventure.opening, adventure.title)
    if step.goal().text:
        step.emit("note_goal", goal=step.goal().text)
    scenes.enter(step, adventure.start)
    upkeep.settle(step)
    return step


def resolve(step: Step, ruling: Ruling, journal: Journal | None = None) -> Ruling:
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
        _answer(step, ruling, journal)
        return ruling
    goal = step.goal().text
    state.pending, step.busy = None, False
    if pending and pending.failed:
        effects.second_chance(step, pending.failed, ruling.answer if ruling.form == "second_chance" else "accept")
    if ruling.outcome:
        effects.apply(step, ruling.outcome)
    elif ruling.form == "act" and not state.pending and not state.ending:
        step.emit("pause")
        actions.act(step, ruling)
    upkeep.settle(step)
    if step.goal().text != goal and not state.ending and not state.pending:
        step.emit("note_goal", goal=step.goal().text)
    return ruling


def _must_decide(pending: Pending, ruling: Ruling) -> bool:
    """Doing something else lets a failure stand, but there is no walking away from a branch."""
    if pending.kind == "branch":
        return ruling.form != "branch"
    return pending.kind == "second_chance" and ruling.form == "ask_back"


def _answer(step: Step, ruling: Ruling, journal: Journal | None) -> None:
    if ruling.form == "odds":
        questions.odds(step, ruling)
    elif ruling.form == "question":
        questions.answer(step, ruling, journal)
    else:
        step.emit(f"aside_which_{ruling.answer}")
        step.state.pending = Pending(kind="which", options=ruling.options)
