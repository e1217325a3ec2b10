"""Going from scene to scene: on foot, by stealth, or at a run."""

import networkx as nx

from lanternkeeper.engine.adventure import Exit
from lanternkeeper.engine.combat import zones
from lanternkeeper.engine.resolve import effects, fight, scenes
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step

MINUTES = 7


def move(step: Step, ruling: Ruling) -> None:
    goal = ruling.target
    if goal == step.state.scene:
        step.emit("already_here")
        scenes.list_exits(step)
        return
    if step.state.fight:
        if step.knows(f"visited:{goal}"):
            flee(step, ruling)
        else:
            step.refuse("aside_fight_first")
        return
    route = step.routes().get(goal) or _as_directed(step, goal)
    direct = next((exit for exit in step.exits() if exit.to == goal), None)
    if route is None:
        if direct and direct.otherwise:
            step.tell(direct.otherwise)
        else:
            step.emit("way_shut" if direct else "no_way")
            scenes.list_exits(step)
        return
    for onward, scene in enumerate(route[1:], 2):
        exit = next(exit for exit in step.exits() if exit.to == scene and step.holds(exit.needs))
        if not _get_past(step, exit, ruling) or not _cross(step, exit):
            return
        is_held_up = any(step.state.bands[foe.id].stance in ("hostile", "wary") for foe in step.foes(scene))
        is_last = onward == len(route)
        if is_last or is_held_up or (not step.knows(f"visited:{route[onward]}") and step.foes(scene)):
            scenes.enter(step, scene)
            return
        step.state.came_from, step.state.scene = step.state.scene, scene


def _as_directed(step: Step, goal: str) -> list[str] | None:
    """Directions take the hero as far as the first place on the way that is new to them."""
    if not step.knows(f"directed:{goal}"):
        return None
    scenes = step.adventure.scenes
    ways = nx.DiGraph([(each.id, e.to) for each in scenes for e in step.exits(each.id) if step.holds(e.needs)])
    path = nx.single_source_shortest_path(ways, step.state.scene).get(goal, []) if step.state.scene in ways else []
    if not (new := next((id for id in path if not step.knows(f"visited:{id}")), "")):
        return None
    step.emit("on_the_way", place=step.in_sentence(step.book.scenes[goal]))
    return step.routes().get(new)


def _get_past(step: Step, exit: Exit, ruling: Ruling) -> bool:
    """Foes never bar the way back, only the way on."""
    foes = step.foes()
    if not foes or step.knows(f"visited:{exit.to}"):
        return True
    watching = step.foes_who_are("wary", "hostile")
    if not step.foes_in_sight() and not any(step.state.bands[foe.id].sensed for foe in foes):
        fight.ambush(step)
        return False
    if watching and ruling.approach != "sneak":
        scenes.announce(step, "bars_way", watching)
        return False
    if step.test(step.rules.sneaking([each for foe in foes for each in step.members(foe)], bool(watching))).success:
        step.emit("slip_past")
        return True
    step.emit("sneak_fails")
    if not step.foes_in_sight():
        fight.ambush(step)
        return False
    for foe in step.foes_in_sight():
        band = step.state.bands[foe.id]
        band.stance = "wary" if band.sheet.speaks and not watching else "hostile"
    if challengers := step.foes_who_are("wary"):
        scenes.announce(step, "bars_way", challengers)
    return False


def _cross(step: Step, exit: Exit) -> bool:
    step.spend(MINUTES)
    for fact in (f"barred:{step.state.scene}:{exit.to}", f"barred:{exit.to}:{step.state.scene}"):
        if step.state.facts.pop(fact, None) is not None:
            step.emit("barricade_cleared")
            step.state.minutes += MINUTES
    crossing = exit.crossing
    if crossing and step.holds(crossing.needs) and not step.knows(f"tried:{crossing.id}"):
        scene = step.state.scene
        effects.attempt(step, crossing)
        return step.you.is_up and step.state.scene == scene and not step.state.pending and not step.state.ending
    return True


def flee(step: Step, ruling: Ruling) -> None:
    ways = [exit.to for exit in step.exits() if step.holds(exit.needs)]
    known = [way for way in ways if step.knows(f"visited:{way}")] or ways
    way = next((way for way in (ruling.target, step.state.came_from, *known) if way in known), None)
    if way is None:
        step.emit("no_exits")
        return
    if step.state.fight and step.you.has("still"):
        step.refuse("aside_held_fast")
        return
    if step.state.fight:
        step.spend(0)
        close = zones.engaged(step, step.you)
        is_clean = not close or "disengaged" in zones.budget(step).done or step.try_to("escape")
        step.emit("flee_clean" if is_clean else "flee_caught")
        for foe in [] if is_clean else close:
            step.rules.parting_blow(step, foe, step.you, is_rout=True)
    if step.you.can_act and _cross(step, next(exit for exit in step.exits() if exit.to == way)):
        scenes.enter(step, way)
