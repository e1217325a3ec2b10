"""The idea roll, for a player who is stuck. The lead comes either way, and the roll decides what it costs."""

from collections.abc import Iterator

from lanternkeeper.engine.adventure import Action, Difficulty, Named, Scene
from lanternkeeper.engine.offers import offers
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

QUICK, SLOW = 5, 30


def _leads(world: World) -> Iterator[tuple[Scene, Named, Action]]:
    """What could still be learned or gained in the places that the hero knows the way to, nearest first."""
    for id in world.routes():
        scene = world.book.scenes[id]
        for owner in [*world.people(id), *world.things(id), scene]:
            for action in owner.actions:
                outcome = action.outcome
                gives = [
                    *(f"clue:{each}" for each in outcome.learn),
                    *(f"found:{each}" for each in outcome.reveal + outcome.gain),
                ]
                if (
                    world.holds(action.needs + action.suggest_if)
                    and not world.knows(f"done:{action.id}")
                    and not all(map(world.knows, gives))
                ):
                    yield scene, owner, action


def idea(step: Step, ruling: Ruling) -> None:
    """The plainer the lead has been, the harder the roll."""
    lead = next(_leads(step), None)
    if step.state.fight or lead is None:
        step.refuse("aside_no_idea", idea=step.language.join([offer.label for offer in offers(step)[:2]], "or"))
        return
    scene, owner, action = lead
    is_known = step.knows(f"visited:{scene.id}")
    difficulty: Difficulty = "extreme" if step.knows(f"tried:{action.id}") else "hard" if is_known else "regular"
    is_quick = step.try_to("think", difficulty)
    step.state.minutes += QUICK if is_quick else SLOW
    step.state.facts.pop(f"tried:{action.id}", None)
    step.emit("idea_quick" if is_quick else "idea_slow")
    where = "here" if scene.id == step.state.scene else "there" if is_known else "unseen"
    step.emit(f"note_idea_{where}", idea=action.label, place=step.name(scene), what=step.the(owner))
