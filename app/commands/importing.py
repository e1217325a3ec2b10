"""The commands that import, list and check adventures."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from lanternkeeper.app import adventures
from lanternkeeper.app.output import answer, warn
from lanternkeeper.engine import solver
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.saves import library


def list_adventures(arguments: Namespace) -> int:
    imported, faults = adventures.shelf().imported()
    for is_built_in, group in ((True, library.built_in()), (False, imported)):
        for each in group:
            value = each.model_dump(include={"id", "title", "system", "language"}) | {"built_in": is_built_in}
            answer(arguments, value, f"{each.id}: {each.title} ({each.system}, {each.language})")
    for fault in faults:
        warn(fault)
    return 0


def import_file(arguments: Namespace) -> int:
    path = Path(arguments.file).expanduser()
    adventure = adventures.load(path, pages=arguments.pages, system=arguments.system)
    if path.suffix.lower() in library.SUFFIXES:
        _shelve(adventure)
    summary = f"{adventure.title} ({adventure.system}): {len(adventure.scenes)} scenes."
    lines = [summary, *adventure.warnings, f"To play it: lanternkeeper play {adventure.id}"]
    answer(arguments, keepers_view(adventure), "\n".join(lines))
    return 0


def _shelve(adventure: Adventure) -> None:
    if adventures.shelf().get(adventure.id) not in (None, adventure):
        raise LanternkeeperError(
            f"A different adventure has the id {adventure.id!r}. Change the id, or play the file by its path."
        )
    if all(adventure.id != other.id for other in library.built_in()):
        adventures.shelf().add(adventure)


def keepers_view(adventure: Adventure) -> dict[str, Any]:
    names = {scene.id: scene.name for scene in adventure.scenes}
    people = [*adventure.people, *(creature for creature in adventure.creatures if creature.shown)]
    scenes = [
        {
            "name": scene.name,
            "key": scene.key,
            "page": scene.page,
            "arrival": scene.text,
            "exits": [{"to": names[exit.to], "stated": exit.stated} for exit in scene.exits],
            "people": [p.name for p in people if p.at == scene.id],
            "creatures": [c.kind or c.name for c in adventure.creatures if c.at == scene.id],
            "checks": [{"skill": s, "dc": c.dc, "printed": c.printed} for c in scene.checks for s in c.skills],
        }
        for scene in adventure.scenes
    ]
    return adventure.model_dump(include={"id", "title", "system", "language", "warnings"}) | {"scenes": scenes}


def verify(arguments: Namespace) -> int:
    adventure = adventures.find(arguments.adventure)
    verdict = solver.verify(adventure)
    summary = f"{adventure.title} {'can' if verdict.finishable else 'cannot'} be finished."
    answer(
        arguments,
        {"finishable": verdict.finishable, "problems": verdict.problems},
        "\n".join([summary, *verdict.problems]),
    )
    return 0 if verdict.finishable else 1
