"""The changes to an adventure's graph that edits are made of. Each changes the adventure that it is given."""

import networkx as nx

from lanternkeeper.engine.adventure import Action, Adventure, Exit, Intent, Outcome, Placed, Scene, Trigger
from lanternkeeper.engine.language import tokens
from lanternkeeper.ingest.revising import references
from lanternkeeper.ingest.revising.words import refusal, say


def scene_of(adventure: Adventure, id: str) -> Scene:
    if found := next((scene for scene in adventure.scenes if scene.id == id), None):
        return found
    raise refusal("no_scene")


def contents(adventure: Adventure, scene: Scene) -> list[Placed]:
    return [each for each in adventure.named() if isinstance(each, Placed) and each.at == scene.id]


def way(scene: Scene, to: str) -> Exit | None:
    return next((exit for exit in scene.exits if exit.to == to), None)


def new_id(adventure: Adventure, owner: str, name: str) -> str:
    taken = {getattr(record, "id", None) for record in references.records(adventure)}
    id = f"{owner[:60]}." + "-".join(tokens(name)).replace("'", "")[:40]
    return next(each for number in range(len(taken) + 1) if (each := f"{id}-{number}" if number else id) not in taken)


def let_search_find(adventure: Adventure, scene: Scene, id: str, text: str) -> None:
    scene.actions.append(
        Action(
            id=new_id(adventure, id, "search"),
            label=say("play_search", adventure.language),
            intents=[Intent.SEARCH],
            needs=[f"not found:{id}"],
            outcome=Outcome(say=text, reveal=[id]),
        )
    )


def hide(adventure: Adventure, scene: Scene, exit: Exit) -> None:
    if not exit.hidden:
        exit.hidden, exit.id = True, exit.id or new_id(adventure, scene.id, f"way {exit.to}")
        let_search_find(adventure, scene, exit.id, say("play_secret_way", adventure.language))


def unhide(adventure: Adventure, scene: Scene, exit: Exit) -> None:
    """An action that did nothing but find the way goes too."""
    id, exit.id, exit.hidden = exit.id, None, False
    if id:
        asked = references.wanted(adventure)
        scene.actions = [
            action
            for action in scene.actions
            if action.id in asked or action.outcome != Outcome(say=action.outcome.say, reveal=[id])
        ]
        references.forget(adventure, {id}, scene.id)


def remove_way(adventure: Adventure, scene: Scene, exit: Exit) -> None:
    unhide(adventure, scene, exit)
    scene.exits = [each for each in scene.exits if each is not exit]
    if exit.crossing:
        lost = {exit.crossing.id, *_tags(exit.crossing)} - set(_tags(adventure))
        references.forget(adventure, lost, scene.id)


def _tags(root: object) -> list[str]:
    return [tag for record in references.records(root) if isinstance(record, Outcome) for tag in record.tag]


def absorb(adventure: Adventure, heir: Scene, gone: Scene) -> None:
    """One scene takes over the other's ways, contents and part in the story. A hazard between them is met inside."""
    for scene, other in ((heir, gone), (gone, heir)):
        for exit in [exit for exit in scene.exits if exit.to == other.id]:
            if crossing := exit.crossing:
                needs = [f"at:{heir.id}", *crossing.needs]
                adventure.triggers.append(Trigger.model_validate(crossing.model_dump() | {"needs": needs}))
            exit.crossing = None
            remove_way(adventure, scene, exit)
    heir.exits += gone.exits
    heir.actions += gone.actions
    adventure.scenes = [scene for scene in adventure.scenes if scene is not gone]
    references.repoint(adventure, gone.id, heir.id)
    references.forget(adventure, {gone.id}, heir.id)
    for scene in adventure.scenes:
        kept: dict[str, Exit] = {}
        for exit in sorted(scene.exits, key=lambda exit: (exit.hidden, bool(exit.needs), not exit.stated)):
            if heir.id in (scene.id, exit.to) and kept.setdefault(exit.to, exit) is not exit:
                remove_way(adventure, scene, exit)


def nearest_neighbour(adventure: Adventure, scene: Scene) -> Scene:
    """The one from which a player would first come to it."""
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(each.id for each in adventure.scenes)
    graph.add_edges_from((each.id, exit.to) for each in adventure.scenes for exit in each.exits)
    steps = nx.single_source_shortest_path_length(graph, adventure.start)
    others = [each for each in adventure.scenes if each is not scene]
    if not others:
        raise refusal("last_scene")
    return min(others, key=lambda each: (each.id not in graph[scene.id], steps.get(each.id, len(others) + 1)))


def bypass(adventure: Adventure, heir: Scene, gone: Scene) -> None:
    """What shut or hid the way into a scene will shut or hide the ways beyond it."""
    gate = way(heir, gone.id)
    for exit in (exit for exit in gone.exits if exit.to != heir.id):
        exit.stated = False
        if gate:
            exit.needs, exit.otherwise = [*gate.needs, *exit.needs], exit.otherwise or gate.otherwise
            if gate.hidden:
                hide(adventure, gone, exit)


def empty(adventure: Adventure, scene: Scene) -> list[Placed]:
    """Remove all that is in a scene but what the rest of the adventure depends on. Returns who and what is left."""
    bound = {f"{kind}:{scene.id}" for kind in ("at", "visited", "clear")}
    triggers = [trigger for trigger in adventure.triggers if bound & set(trigger.needs)]
    placed = contents(adventure, scene)
    spare = {id(piece): piece for piece in (*placed, *scene.actions, *triggers)}
    lists = [value for value in vars(adventure).values() if isinstance(value, list)] + [scene.actions]
    whole = [list(each) for each in lists]
    while True:
        for each, members in zip(lists, whole, strict=True):
            each[:] = [member for member in members if id(member) not in spare]
        hidden = {exit.id for each in adventure.scenes for exit in each.exits if exit.hidden}
        hidden |= {each.id for each in adventure.named() if isinstance(each, Placed) and each.hidden}
        needed = references.wanted(adventure) | references.provided([adventure.clues, adventure.endings]) | hidden
        kept = [key for key, piece in spare.items() if references.provided(piece) & needed]
        if not kept:
            return [each for each in placed if id(each) not in spare]
        for key in kept:
            del spare[key]
