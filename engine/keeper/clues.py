"""A clue that the story needs is never lost to one bad roll. It turns up in the next sensible place searched."""

from collections.abc import Iterator

from lanternkeeper.engine import conditions
from lanternkeeper.engine.adventure import Clue
from lanternkeeper.engine.resolve import effects
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World


def _is_essential(world: World, clue: Clue) -> bool:
    """The author has given it a fallback, the way on asks for it, or a conclusion can't be drawn without it."""
    adventure = world.adventure
    gates = [each.needs for each in adventure.endings] + [e.needs for scene in adventure.scenes for e in scene.exits]
    is_a_gate = any(f"clue:{clue.id}" in conditions.facts_in(needs) for needs in gates)
    open_conclusions = [
        each for each in adventure.clues if clue.id in each.follows and not world.knows(f"clue:{each.id}")
    ]
    is_last_hope = any(sum(not _is_missed(world, id) for id in each.follows) < each.enough for each in open_conclusions)
    return bool(clue.fallback) or is_a_gate or is_last_hope


def _is_missed(world: World, id: str) -> bool:
    sources = [action for _, action in world.book.actions.values() if id in action.outcome.learn + action.failure.learn]
    return bool(sources) and not world.knows(f"clue:{id}") and all(world.is_spent(action) for action in sources)


def missed(world: World) -> Iterator[Clue]:
    return (clue for clue in world.adventure.clues if _is_missed(world, clue.id) and _is_essential(world, clue))


def turn_up(step: Step, name: str) -> bool:
    """The player is searching this, where the adventure has put nothing. Returns whether a clue was moved there."""
    traits = step.traits(name)
    for clue in missed(step):
        is_sensible = bool(traits & set(clue.fits)) if clue.fits else bool(traits & {"container", "paper"})
        if is_sensible and step.mark(f"yielded:{step.state.scene}:{name}"):
            what = step.language.the(name)
            step.emit("clue_moved", what=what)
            step.tell(clue.fallback or clue.text, clue.title, "detail")
            step.emit("log_clue_moved", title=clue.title, what=what)
            effects.learn(step, clue.id)
            return True
    return False
