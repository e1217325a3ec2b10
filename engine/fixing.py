"""/fix: the player mends a bad import in mid-game. No answer depends on anything that the player hasn't read."""

from collections.abc import Sequence
from typing import TypeVar

import networkx as nx

from lanternkeeper.engine.adventure import NOWHERE, Creature, Named, Placed, Scene, Thing
from lanternkeeper.engine.combat import morale
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.mentions import in_reach, mentions, rivals
from lanternkeeper.engine.language import language_of
from lanternkeeper.engine.resolve import upkeep
from lanternkeeper.engine.step import Step

N = TypeVar("N", bound=Named)


def is_command(line: str) -> bool:
    return line.strip().lower().partition(" ")[0] == "/fix"


def run(step: Step, line: str) -> None:
    verb, _, what = line.strip().partition(" ")[2].partition(" ")
    meant = next((key for key, words in step.language.messages["fix_verbs"].items() if verb.lower() in words), "")
    if not meant or not (what or meant == "exit"):
        step.emit("aside_fix_help")
    elif step.state.ending:
        step.emit("aside_over")
    elif step.state.pending and step.state.pending.kind != "which":
        step.emit("aside_decide")
    else:
        step.state.pending = None
        {"exit": _add_exit, "remove": _remove, "restore": _restore}[meant](step, what)


def _one(step: Step, what: str, candidates: Sequence[N], missing: str) -> N | None:
    """The candidate that the words name. Otherwise the player is told why there is none."""
    found = [each for each in candidates if step.name(each).casefold() == what.casefold()][:1]
    if not found:
        named = mentions(step, Line(what, language_of(what, step.language.code)), candidates)
        found = [each for each in candidates if named and each in rivals(named)]
    if len(found) == 1:
        return found[0]
    if found:
        step.emit("aside_fix_which", names=step.language.join([step.name(each) for each in found], "or"))
    else:
        step.emit(missing, what=what)
    return None


def _heard_of(step: Step) -> list[Scene]:
    """Those on the map, those named in what has been read, and a "Ruined Kitchen" if this place mentions a kitchen."""

    def words(*texts: str, last: int = 0) -> str:
        return f" {' '.join(step.language.keywords(' '.join(texts))[-last:]) or '?'} "

    scenes = step.adventure.scenes
    known = {*step.explored(), *(scene.id for scene in step.directed()), *step.state.ways}
    here = words(step.shown_text())
    read = words(step.adventure.opening, *(scene.text for scene in scenes if step.knows(f"visited:{scene.id}")))
    noun = 1 if step.language.words["joiner"] else 2  # A Chinese word is about two characters.
    return [
        scene
        for scene in scenes
        if scene.id in known or words(step.name(scene)) in read or words(step.name(scene), last=noun) in here
    ]


def _onward(step: Step) -> Scene | None:
    """The next place in the book that the import cut off, or else that the hero knows no open way to."""
    scenes, reached = step.adventure.scenes, step.routes()
    graph = step.explored()
    graph.add_edges_from((scene.id, exit.to) for scene in scenes for exit in scene.exits)
    linked, here = nx.descendants(graph, step.state.scene), scenes.index(step.scene)
    ahead = [each for each in [*scenes[here:], *scenes[:here]] if each.id not in reached]
    return min(ahead, key=lambda each: each.id in linked, default=None)


def _set_way(step: Step, scene: Scene, is_open: bool) -> None:
    for here, there in ((step.state.scene, scene.id), (scene.id, step.state.scene)):
        step.state.ways.setdefault(here, {})[there] = is_open
        step.mark(f"mended:{here}:{there}")  # The map is laid out in the order of the facts.


def _add_exit(step: Step, what: str) -> None:
    others = [each for each in _heard_of(step) if each.id != step.state.scene]
    scene = _one(step, what, others, "aside_fix_no_place") if what else _onward(step)
    if scene:
        _set_way(step, scene, True)
        step.emit("aside_fix_exit", place=step.name(scene))
    elif not what:
        step.emit("aside_fix_no_onward")


def _place(step: Step, named: Named, place: str) -> None:
    if isinstance(named, Thing):
        step.put(named, place)
    else:
        step.state.places[named.id] = place


def _remove(step: Step, what: str) -> None:
    """The story goes on as if a creature had been beaten, with no reward for it."""
    ways = {exit.to: step.book.scenes[exit.to] for exit in step.exits()}
    named = _one(step, what, [*in_reach(step), *ways.values()], "aside_fix_not_here")
    if isinstance(named, Scene):
        _set_way(step, named, False)
        step.emit("aside_fix_walled", place=step.name(named))
    elif isinstance(named, Placed):
        step.emit("aside_fix_removed", what=step.name(named))
        step.state.dismissed[named.id] = step.place(named)
        _place(step, named, NOWHERE)
        if isinstance(named, Creature):
            morale.calm(step, named.id)
            step.mark(f"rewarded:{named.id}")
        upkeep.settle(step)


def _restore(step: Step, what: str) -> None:
    gone = [named for id in step.state.dismissed if (named := step.get(id))]
    if named := _one(step, what, gone, "aside_fix_not_removed"):
        step.emit("aside_fix_restored", what=step.name(named))
        _place(step, named, step.state.dismissed.pop(named.id))
        upkeep.equip(step)
