"""An adventure for other programs: its file, or its graph as Mermaid or GraphML. All of them spoil."""

import re
from collections.abc import Callable
from pathlib import Path

import networkx as nx

from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.saves import library
from lanternkeeper.saves.files import write_whole


def _mermaid(adventure: Adventure) -> str:
    def quoted(text: str) -> str:
        return '"' + re.sub(r"[^\w .,'-]|_", lambda found: f"#{ord(found[0])};", " ".join(text.split())) + '"'

    nodes = {scene.id: f"s{number}" for number, scene in enumerate(adventure.scenes, 1)}
    lines = ["flowchart TD"]
    for scene in adventure.scenes:
        name = quoted(scene.name)
        lines.append(nodes[scene.id] + (f"([{name}])" if scene.id == adventure.start else f"[{name}]"))
    ways = {
        (nodes[scene.id], nodes[exit.to]): (exit.stated, "secret" if exit.hidden else "shut" if exit.needs else "")
        for scene in adventure.scenes
        for exit in scene.exits
    }
    for (here, there), (is_stated, label) in ways.items():
        is_mutual = ways.get((there, here)) == (is_stated, label)
        if not is_mutual or int(here[1:]) <= int(there[1:]):
            arrow = "<" * is_mutual + ("-->" if is_stated else "-.->") + (f"|{label}|" if label else "")
            lines.append(f"{here} {arrow} {there}")
    return "\n    ".join(lines) + "\n"


def _graphml(adventure: Adventure) -> str:
    graph: nx.DiGraph[str] = nx.DiGraph(name=adventure.title)
    for scene in adventure.scenes:
        known = {"label": scene.name, "key": scene.key, "page": scene.page, "start": scene.id == adventure.start}
        graph.add_node(scene.id, **{name: value for name, value in known.items() if value is not None})
        for exit in scene.exits:
            graph.add_edge(scene.id, exit.to, stated=exit.stated, secret=exit.hidden, shut=bool(exit.needs))
    text = "\n".join(nx.generate_graphml(graph)) + "\n"
    return re.sub("[\ufffe\uffff]|&#6553[45];", "", text)  # XML has no way to write these two.


FORMATS: dict[str, tuple[str, Callable[[Adventure], str]]] = {
    "yaml": (".yaml", library.as_text),
    "mermaid": (".mmd", _mermaid),
    "graphml": (".graphml", _graphml),
}
"""Each format's suffix and writer."""


def render(adventure: Adventure, format: str) -> str:
    return FORMATS[format][1](adventure)


def write(adventure: Adventure, format: str, path: Path) -> None:
    try:
        if path.is_dir():
            raise LanternkeeperError(f"{path} is a folder, not a file.")
        write_whole(path, render(adventure, format))
    except (OSError, ValueError) as error:
        raise LanternkeeperError(f"{path} can't be written: {getattr(error, 'strerror', error)}.") from None
