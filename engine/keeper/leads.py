"""What a stuck player could do next, and the two ways to be told: hints, and the idea roll."""

from collections.abc import Iterator
from dataclasses import dataclass

from lanternkeeper.engine.adventure import Action, Difficulty, Named, Person, Scene
from lanternkeeper.engine.offers import offers
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

QUICK, SLOW = 5, 30


@dataclass(frozen=True)
class Lead:
    scene: Scene
    owner: Named
    action: Action | None
    """None for a place that hasn't been seen."""


def _leads(world: World, is_hopeful: bool) -> Iterator[Lead]:
    """Nearest first, among the places that the hero knows the way to. The hopeful count failed tries too."""
    for id in world.routes():
        scene = world.book.scenes[id]
        if not world.knows(f"visited:{id}"):
            yield Lead(scene, scene, None)
            continue
        for owner in [*world.people(id), *world.creatures(id), *world.things(id), scene]:
            for action in owner.actions:
                outcome = action.outcome
                gives = [
                    *(f"clue:{each}" for each in outcome.learn),
                    *(f"found:{each}" for each in outcome.reveal + outcome.gain),
                    *outcome.tag,
                ]
                is_open = not world.knows(f"done:{action.id}") if is_hopeful else not world.is_spent(action)
                if (
                    is_open
                    and world.holds(action.needs + action.suggest_if)
                    and (outcome.end or outcome.ask or not all(map(world.knows, gives)))
                ):
                    yield Lead(scene, owner, action)


def nearest(world: World, is_hopeful: bool = False) -> Lead | None:
    """One where the goal points comes first."""
    return min(_leads(world, is_hopeful), key=lambda lead: lead.scene.id != world.goal().scene, default=None)


def way_on(world: World) -> Scene | None:
    """The next scene on the way to the nearest lead that is somewhere else."""
    lead = next((each for each in _leads(world, False) if each.scene.id != world.state.scene), None)
    return world.book.scenes[world.routes()[lead.scene.id][1]] if lead else None


def hint(step: Step) -> None:
    """Each time that it is asked about the same lead, it says more."""
    lead = None if step.foes_who_are("wary", "hostile") else nearest(step)
    if lead is None:
        ideas = step.language.join([offer.label for offer in offers(step)[:3]], "or")
        step.emit("aside_ideas" if ideas else "aside_over", ideas=ideas)
        return
    key, place = f"hinted:{lead.action.id if lead.action else lead.scene.id}", step.name(lead.scene)
    if step.mark(f"{key}:1"):
        kind = "place" if lead.action is None else "person" if isinstance(lead.owner, Person) else "thing"
        step.emit("aside_hint_goal", goal=step.goal().text, nudge=step.language.say(f"hint_{kind}"))
    elif step.mark(f"{key}:2"):
        step.emit(
            "aside_hint_here" if lead.scene.id == step.state.scene else "aside_hint_there",
            what=step.the(lead.owner),
            place=place,
        )
    else:
        step.emit(
            "aside_hint_deed" if lead.action else "aside_hint_way",
            place=place,
            idea=lead.action.label if lead.action else "",
        )


def idea(step: Step, ruling: Ruling) -> None:
    """The lead comes either way, and the roll decides what it costs. The plainer it has been, the harder the roll."""
    lead = nearest(step, is_hopeful=True)
    if step.state.fight or lead is None:
        step.refuse("aside_no_idea", idea=step.language.join([offer.label for offer in offers(step)[:2]], "or"))
        return
    action = lead.action
    difficulty: Difficulty = "regular" if action is None else "extreme" if step.knows(f"tried:{action.id}") else "hard"
    is_quick = step.try_to("think", difficulty)
    step.state.minutes += QUICK if is_quick else SLOW
    if action:
        step.state.facts.pop(f"tried:{action.id}", None)
    step.emit("idea_quick" if is_quick else "idea_slow")
    where = "unseen" if action is None else "here" if lead.scene.id == step.state.scene else "there"
    step.emit(f"note_idea_{where}", idea=action.label if action else "", place=step.name(lead.scene))
