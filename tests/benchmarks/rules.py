"""Prints the rules' figures in docs/figures.md: python -m tests.benchmarks.rules [--games N]"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from lanternkeeper.engine.offers import offers
from lanternkeeper.engine.world import Book
from lanternkeeper.saves import library
from tests.players import COMMAND, Reckless, Sensible, Sitting, answers

LONGEST = 3000
"""A game that hasn't ended after this many lines, or has nothing to suggest, is a dead end."""


@cache
def books():
    return [Book(adventure) for adventure in library.built_in()]


def play(index, is_random, is_deadly, seed):
    """Random games take each hero, each size of party and both kinds of defeat in turn. Sensible ones are alone."""
    terms = {"sidekicks": seed // 12 % 4, "deadly": seed // 48 % 2} if is_random else {"deadly": is_deadly}
    player = Reckless(random.Random(seed)) if is_random else Sensible()
    try:
        sitting = Sitting(books()[index], seed, seed, **terms)
        for _ in range(LONGEST):
            if ending := sitting.world.ending():
                state = sitting.state
                return "won" if ending.won else "lost", state.party[0].role.split()[-1], state.turn, state.defeats
            if not offers(sitting.world):
                break
            sitting.say(player.line(sitting.world))
    except Exception:
        print(f"seed {seed}: {traceback.format_exc()}", file=sys.stderr)
        return "crashed", "", 0, 0
    print(f"seed {seed}: a dead end at {sitting.state.scene}", file=sys.stderr)
    return "dead end", "", 0, 0


def report(label, games):
    counts = Counter(game[0] for game in games)
    print(
        f"  {label}: won {counts['won']} of {len(games)}, {counts['crashed']} crashes, {counts['dead end']} dead ends,"
        f" median {statistics.median(game[2] for game in games):.0f} turns,"
        f" {statistics.mean(game[3] for game in games):.2f} defeats a game",
        flush=True,
    )
    return counts["crashed"] + counts["dead end"]


def time_command(*arguments):
    def once():
        started = time.perf_counter()
        subprocess.run([*COMMAND, *arguments], capture_output=True, check=False)
        return time.perf_counter() - started

    times = [once() for _ in range(21)][1:]
    print(f"{' '.join(arguments)}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    count, faults = parser.parse_args().games, 0
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"LANTERNKEEPER_HOME": home, "LANTERNKEEPER_EMBEDDINGS": "false"}
        answers("play", books()[1].adventure.id, "--save", "timed", "--model", "none")
        time_command("check", "d100", "--value", "60")
        time_command("check", "5e", "--modifier", "3", "--dc", "15")
        time_command("check", "--save", "timed", "--skill", "stealth", "--dc", "15")
        time_command("roll", "9999999d9999999")
    with ProcessPoolExecutor() as pool:
        for index, book in enumerate(books()):
            print(book.adventure.title, flush=True)
            faults += report("random", list(pool.map(partial(play, index, True, False), range(count))))
            for is_deadly in (False, True):
                games = list(pool.map(partial(play, index, False, is_deadly), range(count * 6 // 25)))
                faults += report("sensible, alone" + ", deadly" * is_deadly, games)
                wins, played = Counter(g[1] for g in games if g[0] == "won"), Counter(g[1] for g in games)
                print("    " + ", ".join(f"{role} {wins[role]}/{total}" for role, total in played.items()), flush=True)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
