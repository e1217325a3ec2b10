"""Plays each free-form line in a fresh game: python -m tests.benchmarks.free_lines LINES.yaml NIGHT_BLADE.pdf

It prints every answer, to be read and graded, and counts those that ask back or only refuse.
"""

import os
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import yaml

from lanternkeeper.app import adventures
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine.judge import judge
from lanternkeeper.engine.world import Book
from lanternkeeper.saves import library
from tests.players import Sitting

BARE = {"aside_unclear", "aside_nothing_here", "aside_wonder_nothing", "use_plain", "no_way"}


def seat(book, scene_name, seed):
    """In the scene, having come in by one of its ways."""
    sitting = Sitting(book, seed)
    scene = next(scene for scene in book.adventure.scenes if scene_name in (scene.name, scene.shown))
    if scene.id != sitting.state.scene:
        sitting.go(
            next(other.id for other in book.adventure.scenes if any(exit.to == scene.id for exit in other.exits))
        ).go(scene.id)
    sitting.state.facts |= {f"tried:{trigger.id}": 0 for trigger in book.adventure.triggers}
    for band in sitting.state.bands.values():
        band.stance = {"lurking": "unaware", "hostile": "wary"}.get(band.stance, band.stance)
    return sitting


def main(lines, pdf):
    cases, asked, bare, times = yaml.safe_load(Path(lines).read_text(encoding="utf-8")), 0, 0, []
    with tempfile.TemporaryDirectory() as home, closing(Embedders(True)) as embedders:
        os.environ["LANTERNKEEPER_HOME"] = home
        known = {each.id: each for each in library.built_in()} | {"night-blade": adventures.load(Path(pdf))}
        books = {name: Book(each, embedders.reader(sys.exit)) for name, each in known.items()}
        for number, case in enumerate(cases, 1):
            sitting = seat(books[case["adventure"]], case["scene"], number)
            started = time.perf_counter()
            judge(sitting.world, case["line"])
            times.append(1000 * (time.perf_counter() - started))
            sitting.say(case["line"])
            ruling = sitting.last.ruling
            asked += ruling.form == "ask_back"
            bare += bool({event.kind for event in sitting.last.events} & BARE)
            told = " ".join(each.text for each in sitting.last.paragraphs if each.style != "log")
            print(f"{number}. [{case['scene']}] {case['line']}\n   ({ruling.deed or ruling.intent}) {told}")
    print(f"{len(cases)} lines: {asked} ask back, {bare} are bare. Judge, median: {statistics.median(times):.0f} ms.")


if __name__ == "__main__":
    main(*sys.argv[1:])
