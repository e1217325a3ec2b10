"""Prints the import's figures in docs/figures.md: python -m tests.benchmarks.importing [--faults] [--speed] MODULE...

Each module needs its answer key, MODULE.gold.json, beside it.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from lanternkeeper.app import adventures
from tests.layouts import write_pages
from tests.players import COMMAND, Sitting, follow
from tests.scoring import score

GAMES = 20


def row(name, figures):
    cells = ("–" if value is None else f"{value:.2f}".removesuffix(".00") for value in figures.values())
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


def measure(paths, with_faults):
    rows = []
    for path in paths:
        adventure = adventures.load(path)
        made = score(adventure, path.with_suffix(".gold.json"))
        ends = [follow(Sitting(adventure, seed, seed % 3)).ending for seed in range(GAMES)]
        rows.append(made.figures | {f"wins in {GAMES}": sum(bool(end and end.won) for end in ends)})
        if len(rows) == 1:
            print(f"| module | {' | '.join(rows[0])} |")
        row(path.stem, rows[-1])
        for fault in made.faults if with_faults else []:
            print(f"    {fault}")
    if rows:
        known = {name: [each[name] for each in rows if each[name] is not None] for name in rows[0]}
        row("mean", {name: statistics.mean(values) if values else None for name, values in known.items()})


def speed(folder, pages):
    """The whole command. Memory is the largest of its processes."""
    path = Path(folder, f"{pages}.pdf")
    write_pages(path, pages)
    started = time.monotonic()
    child = subprocess.Popen([*COMMAND, "import", path, "--yes"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    print(f"{pages} pages: {time.monotonic() - started:.1f} s, {usage.ru_maxrss // 1024} MB, exit status {status}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", action="store_true", help="list each miss")
    parser.add_argument("--speed", action="store_true", help="also time modules of 30 and 300 pages")
    parser.add_argument("modules", nargs="*", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNKEEPER_HOME"] = home
        measure(arguments.modules, arguments.faults)
        for pages in (30, 300) if arguments.speed else ():
            speed(home, pages)


if __name__ == "__main__":
    main()
