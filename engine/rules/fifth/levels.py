"""Going up a level, and the choices that come with it."""

from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.engine.step import Step

PREFIX = "level:"
PAGE = 6


def _replace(step: Step, index: int, new: Hero) -> None:
    old: Fighter = step.party()[index]
    step.record(old, "hp", old.body.hp, new.hp)
    for pool in dict.fromkeys([*old.pools, *new.pools]):
        step.record(old, pool, old.pools.get(pool, 0), new.pools.get(pool, 0))
    step.state.party[index] = new


def grow(step: Step) -> bool:
    """Sidekicks keep pace with the hero, and make their own choices."""
    maker, old = step.rules.maker, step.hero
    level = maker.level_for(old.xp)
    if level <= old.level:
        return False
    _replace(step, 0, maker.advance(old, level))
    step.emit("note_level", level=level, max_hp=step.hero.max_hp)
    if new := [step.language.term(trait) for trait in step.hero.traits if trait not in old.traits]:
        step.emit("note_features", features=step.language.join(new))
    for index, companion in enumerate(step.state.party):
        if index and companion.answers and companion.level < level:
            _replace(step, index, maker.settle(maker.advance(companion, level)))
    _ask(step)
    return True


def _ask(step: Step, start: int = 0) -> None:
    """A long list comes a page at a time."""
    say = step.language.say
    if question := step.rules.maker.open_question(step.hero):
        step.emit("aside_level_choice", title=question.title)
        labels = {
            f"{PREFIX}{question.id}={each.id}": say("level_option", label=each.label, note=each.note)
            if each.note
            else each.label
            for each in question.options[start : start + PAGE]
        }
        if len(question.options) > PAGE:
            labels[f"{PREFIX}={start + PAGE if start + PAGE < len(question.options) else 0}"] = say("level_more")
        step.ask(labels, fallback=PREFIX)


def decide(step: Step, answer: str) -> None:
    """The answer is `question=option`, `=` and where the next page starts, or nothing for the recommended choices."""
    maker = step.rules.maker
    question, _, option = answer.removeprefix(PREFIX).partition("=")
    if option and not question:
        _ask(step, int(option))
        return
    _replace(step, 0, maker.answer(step.hero, question, option) if question else maker.settle(step.hero))
    step.emit("note_chosen" if question else "note_defaults")
    _ask(step)
