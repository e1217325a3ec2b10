"""A scene graph as a tree for an author to pick from, with its other ways noted beside each place."""

from collections.abc import Iterator, Sequence

import networkx as nx
from textual.content import Content

from lanternkeeper.app.tui.words import word
from lanternkeeper.engine.view import Place

Row = tuple[str | None, Content]
"""A line, with the name of the place that is on it."""


def rows(places: Sequence[Place]) -> list[Row]:
    """One line a place, from the first. The longest way on stays in its column, so that a tree doesn't drift right."""
    by_name = {place.name: place for place in places}
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(by_name)
    graph.add_edges_from((place.name, other) for place in places for other in place.exits)
    lines: list[Row] = []
    for root in by_name:
        if root in graph:
            tree = nx.bfs_tree(graph, root)
            lines += _branch(tree, root, by_name)
            graph.remove_nodes_from(tree)
    return lines


def _branch(tree: "nx.DiGraph[str]", root: str, places: dict[str, Place]) -> Iterator[Row]:
    waiting = [(root, "", "", "")]
    while waiting:
        name, parent, head, rail = waiting.pop()
        children = sorted(tree[name], key=lambda child: len(nx.descendants(tree, child)))
        loops = [other for other in places[name].exits if other != parent and other not in children]
        is_shut = bool(parent) and not places[parent].exits[name]
        if parent and not head:
            yield None, Content.styled(rail + "│", "$foreground-muted")
        yield name, Content.assemble((head or rail, "$foreground-muted"), _label(places[name], is_shut, loops))
        for number, child in enumerate(reversed(children)):
            if number == 0 and tree.out_degree(child):
                waiting.append((child, name, "", rail))
            else:
                waiting.append((child, name, rail + ("├─" if number else "└─"), rail + ("│ " if number else "  ")))


def _label(place: Place, is_shut: bool, loops: list[str]) -> Content:
    mark, style = ("●", "bold $accent") if place.here else ("○", "") if place.explored else ("?", "$foreground-muted")
    notes = [word("shut")] * is_shut + ([word("also", places=", ".join(loops))] if loops else [])
    return Content.assemble(
        (f"{mark} {place.name}", style), (f" ({'; '.join(notes)})" if notes else "", "$foreground-muted")
    )
