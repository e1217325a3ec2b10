"""The commands that import, list, check and export adventures."""

import sys
from argparse import ArgumentTypeError, Namespace
from collections import defaultdict
from contextlib import AbstractContextManager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from lanternkeeper.app import adventures, roles
from lanternkeeper.app.arguments.importing import page_range
from lanternkeeper.app.output import answer, warn
from lanternkeeper.app.settings import NONE, load_settings
from lanternkeeper.engine import solver
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.ingest.reading.parts import Part
from lanternkeeper.ingest.revising.words import say, stage_text
from lanternkeeper.saves import export, library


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
    _check_model(arguments)
    may_ask = not (arguments.yes or arguments.json) and sys.stdin.isatty()
    with _Meter() as meter:
        choose = partial(_ask_for_part, meter) if may_ask else None
        adventure = adventures.load(path, meter, arguments.pages, arguments.system, choose)
    if adventures.is_adventure_file(path):
        shelve(adventure)
    notes: list[str] = []
    if arguments.refine:
        with _Meter() as meter:
            module = adventures.shelf().module(adventure.id)
            report = module.refine(arguments.model, meter)
        adventure = module.playable()
        (adventure.warnings if report.fault else notes).extend(report.lines())
    summary = say("imported", title=adventure.title, system=adventure.system, scenes=len(adventure.scenes))
    lines = [summary, *adventure.warnings, *notes, say("how_to_play", id=adventure.id)]
    answer(
        arguments, keepers_view(adventure) | ({"refined": vars(report)} if arguments.refine else {}), "\n".join(lines)
    )
    return 0


def _check_model(arguments: Namespace) -> None:
    if arguments.model and not arguments.refine:
        raise LanternkeeperError(say("refine_needs_flag"))
    if arguments.refine:
        name = roles.settle(arguments.model) if arguments.model else roles.assigned("smart", load_settings())[0]
        if name == NONE:
            raise LanternkeeperError(say("refine_no_model"))


class _Meter(AbstractContextManager["_Meter"]):
    """Progress on standard error: one line that changes at a terminal, and elsewhere a line for each tenth."""

    def __init__(self) -> None:
        self._last: tuple[str, int] | None = None

    def __call__(self, stage: str, done: int, total: int) -> None:
        text, step = stage_text(stage, done, total), (stage, done * 10 // total if total else 0)
        if sys.stderr.isatty():
            print(f"\r{text:<60}", end="", file=sys.stderr, flush=True)
        elif step != self._last:
            print(text, file=sys.stderr, flush=True)
        self._last = step

    def clear(self) -> None:
        if self._last and sys.stderr.isatty():
            print(f"\r{'':<60}\r", end="", file=sys.stderr, flush=True)

    def __exit__(self, *_: object) -> None:
        self.clear()


def _ask_for_part(meter: _Meter, parts: list[Part]) -> adventures.Pages | None:
    meter.clear()
    print(say("parts_about", count=len(parts)), file=sys.stderr)
    for number, part in enumerate(parts, 1):
        print(f"{number:>3}. {clean(part.title)} ({say('part_pages', **vars(part))})", file=sys.stderr)
    while True:
        print(say("parts_question"), end="", file=sys.stderr, flush=True)
        if not (line := sys.stdin.readline()):
            raise LanternkeeperError(say("parts_unanswered"))
        if line.strip().lower() == say("parts_all"):
            return None
        with suppress(ArgumentTypeError):
            first, last = page_range(line)
            if not line.strip().isdecimal():
                return first, last
            if first <= len(parts):
                return parts[first - 1].first, parts[first - 1].last


def shelve(adventure: Adventure) -> None:
    shelf = adventures.shelf()
    if (known := shelf.get(adventure.id)) is None:
        shelf.add(adventure)
    elif adventure not in (known, shelf.module(adventure.id).imported):
        raise LanternkeeperError(
            f"A different adventure has the id {adventure.id!r}. Change the id, or play the file by its path."
        )


def export_adventure(arguments: Namespace) -> int:
    adventure = adventures.find(arguments.adventure)
    out = Path(arguments.out).expanduser() if arguments.out else None
    by_suffix = (name for name, (suffix, _) in export.FORMATS.items() if out and out.suffix.lower() == suffix)
    format = arguments.format or next(by_suffix, "yaml")
    if out is None:
        text = export.render(adventure, format)
        answer(arguments, {"format": format, "text": text}, text.removesuffix("\n"))
        return 0
    if out.exists() and Path(arguments.adventure).exists() and out.samefile(arguments.adventure):
        raise LanternkeeperError(say("export_over_source", path=out))
    export.write(adventure, format, out)
    answer(arguments, {"format": format, "path": str(out)}, say("exported", path=out))
    return 0


def keepers_view(adventure: Adventure) -> dict[str, Any]:
    names = {scene.id: scene.name for scene in adventure.scenes}
    people = [*adventure.people, *(creature for creature in adventure.creatures if creature.shown)]
    told: dict[str, list[str]] = defaultdict(list)
    for each in (*adventure.things, *adventure.people, *adventure.creatures):
        told[each.at] += [each.here] if each.here and not each.hidden else []
    scenes = [
        {
            "name": scene.name,
            "key": scene.key,
            "page": scene.page,
            "arrival": "\n".join([scene.text, *told[scene.id]]),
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
