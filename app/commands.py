"""What each command does."""

import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from typing import Any

from lanternkeeper import assets
from lanternkeeper.app import adventures, sheet_page
from lanternkeeper.app.folders import saved_games
from lanternkeeper.app.lines import play_json, play_plain
from lanternkeeper.app.narrator import is_downloaded, models_folder
from lanternkeeper.app.output import answer, warn
from lanternkeeper.app.settings import load_settings
from lanternkeeper.app.table import Table
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine import solver
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.game import LONGEST_LINE
from lanternkeeper.engine.judge import without_a_scene
from lanternkeeper.engine.language import clean
from lanternkeeper.models import catalogue
from lanternkeeper.saves import library

EMBEDDERS = "embedders"


def play(arguments: Namespace) -> int:
    options = {
        name: getattr(arguments, name)
        for name in ("save", "seed", "model", "hero", "sidekick", "carry", "mode", "deadly", "undo")
    }
    if arguments.json or arguments.plain or not (sys.stdin.isatty() and sys.stdout.isatty()):
        with Table.open(arguments.adventure, **options) as table:
            (play_json if arguments.json else play_plain)(table)
        return 0
    from lanternkeeper.app.tui.application import Launch, run

    return run(Launch(arguments.adventure, **options))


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


def list_saves(arguments: Namespace) -> int:
    games, faults = saved_games().list()
    for game in games:
        value = {"name": game.name, "path": str(game.path), "adventure": game.adventure, "turn": game.turn}
        answer(arguments, value, f"{game.name}: {game.title}, turn {game.turn}")
    if not games and not arguments.json:
        print("There are no saved games yet.")
    for fault in faults:
        warn(fault)
    return 0


def judge(arguments: Namespace) -> int:
    names = assets.load(f"rules/{arguments.system}").get("full_names", {})
    with closing(Embedders(load_settings().embeddings)) as embedders:
        reader = embedders.reader(warn)
        for line in sys.stdin:
            reading = without_a_scene(" ".join(clean(line).split())[:LONGEST_LINE], arguments.system, reader)
            skills = [names.get(skill, skill) for skill, _ in reading.skills[:3]]
            found = {
                "intent": reading.intent,
                "skills": skills,
                "confidence": round(reading.confidence, 2),
                "source": reading.source,
            }
            answer(
                arguments,
                found,
                f"{reading.intent} ({reading.confidence:.0%}, by {reading.source}): {', '.join(skills)}",
            )
    return 0


def export_sheet(arguments: Namespace) -> int:
    path = sheet_page.export(arguments.save, arguments.out and Path(arguments.out).expanduser())
    answer(arguments, {"path": str(path)}, f"The party's sheets are in {path}")
    return 0


def list_models(arguments: Namespace) -> int:
    for name, entry in catalogue.entries().items():
        is_here = is_downloaded(entry)
        status = "Downloaded." if is_here else f"To download: {entry.download}."
        answer(arguments, {"name": name, "downloaded": is_here}, f"{name}: {entry.about} {status}")
    return 0


def pull_model(arguments: Namespace) -> int:
    from lanternkeeper.models import pull

    if arguments.name == EMBEDDERS:
        paths = {name: pull.pull_embedder(name) for name in catalogue.embedders().values()}
    else:
        paths = {arguments.name: pull.pull(catalogue.entry(arguments.name), models_folder(), _Meter())}
    for name, path in paths.items():
        answer(arguments, {"name": name, "path": str(path)}, f"{name} is at {path}")
    return 0


class _Meter:
    """Progress on standard error, a line for every twentieth of the work."""

    def __init__(self) -> None:
        self._last = ""

    def __call__(self, stage: str, done: int, total: int) -> None:
        text = f"{stage}: {done * 20 // total * 5}%" if total else f"{stage}…"
        if text != self._last:
            print(text, file=sys.stderr, flush=True)
        self._last = text
