"""How soon a very long game opens, and how fast it plays: python -m tests.benchmarks.long_game [--turns N]"""

import argparse
import os
import subprocess
import tempfile
import time
from contextlib import ExitStack
from statistics import mean, median

from lanternkeeper.app.folders import kept_games
from lanternkeeper.app.table import Table
from tests.mishaps import ROUND, endless
from tests.players import COMMAND, answer

TIMED = 200
NEW = 20
SAVES = ("new", "long")


def timed(work, *arguments):
    """Wall and CPU time in milliseconds."""
    cpu, started = time.process_time(), time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - started), 1000 * (time.process_time() - cpu)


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


def compare(name, work, times):
    """The two games take turns, so that a machine's changing load falls on both."""
    rounds = [[work(save, n) for save in SAVES] for n in range(times)]
    print(name)
    for save, figures in zip(SAVES, zip(*rounds, strict=True), strict=True):
        walls, cpus = zip(*figures, strict=True)
        tail = f", mean {mean(walls):.1f} ms, slowest {max(walls):.0f} ms" * (times >= TIMED)
        print(f"  {save}: median {median(walls):.1f} ms ({median(cpus):.1f} ms of CPU){tail}", flush=True)


def measure():
    games = kept_games()
    for save in SAVES:
        print(f"{save}: turn {games.glance(save).turn}, in a file of {games.path(save).stat().st_size / 1e6:.1f} MB")
    compare("Opening, from the command's start", lambda save, _: opening(save), 5)
    with ExitStack() as stack:
        tables = {save: stack.enter_context(Table.open(save=save, model="none")) for save in SAVES}
        compare("A turn", lambda save, n: timed(answer, tables[save], ROUND[n % len(ROUND)]), TIMED)
        for line in ("what do I know about the photograph?", "/journal", "/undo"):
            compare(line, lambda save, _, line=line: timed(answer, tables[save], line), 5)
    compare("A branch from turn 10", lambda save, _: timed(games.branch, save, f"{save} branch", 10), 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=10_000)
    turns = parser.parse_args().turns
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LANTERNKEEPER_HOME=home, LANTERNKEEPER_EMBEDDINGS="false")
        for save, length in zip(SAVES, (NEW, turns), strict=True):
            with Table.open(endless(), save=save, seed=1, model="none") as table:
                play_to(table, length)
        measure()


if __name__ == "__main__":
    main()
