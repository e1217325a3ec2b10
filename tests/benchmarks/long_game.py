"""How soon a very long game opens, and how fast it plays: python -m tests.benchmarks.long_game [--turns N]"""

import argparse
import os
import subprocess
import tempfile
import time
from statistics import median, quantiles

from lanternkeeper.app.folders import kept_games
from lanternkeeper.app.table import Table
from tests.mishaps import ROUND, endless
from tests.players import COMMAND, answer

TIMED = 200
WARM = 20


def timed(work, *arguments):
    """Wall and CPU time in milliseconds, children included."""
    before, cpu, started = os.times(), time.process_time(), time.perf_counter()
    work(*arguments)
    wall, after = time.perf_counter() - started, os.times()
    children = after.children_user + after.children_system - before.children_user - before.children_system
    return 1000 * wall, 1000 * (time.process_time() - cpu + children)


def play_to(table, turn):
    number = 0
    while table.file.state.turn < turn:
        answer(table, ROUND[number % len(ROUND)])
        number += 1


def opening(save):
    """From starting the command until its first answer."""
    command = [*COMMAND, "play", "--save", save, "--json", "--model", "none"]
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        assert game.stdout.readline()
        wall = time.perf_counter() - started
        game.stdin.close()
        return 1000 * wall, 1000 * sum(os.wait4(game.pid, 0)[2][:2])


def show(name, times):
    walls, cpus = zip(*times, strict=True)
    tail = f", 95th percentile {quantiles(walls, n=20)[-1]:.1f} ms" if len(walls) >= TIMED else ""
    print(f"  {name}: median {median(walls):.1f} ms ({median(cpus):.1f} ms of CPU){tail}", flush=True)


def measure(save):
    size = kept_games().path(save).stat().st_size
    print(f"At turn {kept_games().glance(save).turn}, in a file of {size / 1e6:.1f} MB")
    show("opening, from the command's start", [opening(save) for _ in range(5)])
    with Table.open(save=save, model="none") as table:
        play_to(table, table.file.state.turn + WARM)
        show("a turn", [timed(answer, table, ROUND[n % len(ROUND)]) for n in range(TIMED)])
        for line in ("what do I know about the photograph?", "/journal", "/undo"):
            show(line, [timed(answer, table, line) for _ in range(5)])
    show("a branch", [timed(kept_games().branch, save, f"{save} branch", 10)])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=10_000)
    turns = parser.parse_args().turns
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LANTERNKEEPER_HOME=home, LANTERNKEEPER_EMBEDDINGS="false")
        for save, length in (("new", WARM), ("long", turns)):
            with Table.open(endless(), save=save, seed=1, model="none") as table:
                play_to(table, length)
            measure(save)


if __name__ == "__main__":
    main()
