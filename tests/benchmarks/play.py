"""Prints the figures in docs/figures.md: python -m tests.benchmarks.play [--model FILE.gguf] [PDF...]"""

import argparse
import json
import os
import statistics
import tempfile
import time
from pathlib import Path

from lanternkeeper.app import adventures
from lanternkeeper.app.table import Table
from lanternkeeper.engine.solver import verify
from tests.players import Follower, Sitting, answer, answers, follow

GAMES = 60
TURNS = 40


def follower_record(adventure):
    ends = [follow(Sitting(adventure, seed, seed % 3)) for seed in range(GAMES)]
    won = [view.turn for view in ends if view.ending and view.ending.won]
    return f"follower won {len(won)} of {GAMES}, median {statistics.median(won or [0]):.0f} turns"


def imported(path):
    started = time.monotonic()
    (made,) = answers("import", path, "--yes")
    line = f"{path.name}: {time.monotonic() - started:.1f} s, {len(made['scenes'])} scenes"
    adventure = adventures.find(made["id"])
    if (key := path.with_suffix(".gold.json")).exists():
        places = json.loads(key.read_text(encoding="utf-8"))["locations"]
        names = {scene.name.lower() for scene in adventure.scenes}
        found = sum(any(name.lower() in names for name in [place["name"], *place["aliases"]]) for place in places)
        line += f", {found} of {len(places)} locations by name"
    print(f"{line}, {len(verify(adventure).problems)} problems, {follower_record(adventure)}", flush=True)


def voiced(model):
    follower = Follower()
    with Table.open(seed=1, model=model) as table:
        opening, *_ = table.opening()
        turns = [answer(table, follower.line(table.view())) for _ in range(TURNS)]
    called = [turn for turn in turns if turn.usage.calls]
    print(f"{TURNS} turns: {len(called)} calls, {sum(bool(turn.voice) for turn in called)} sentences shown")
    print(f"opening, with loading: {opening.usage.total_ms} ms")
    print(f"median first_text_ms: {statistics.median(turn.usage.first_text_ms for turn in turns)}")
    for figure in ("fresh_tokens", "first_token_ms", "total_ms") if called else ():
        print(f"median {figure} of a call: {statistics.median(getattr(turn.usage, figure) for turn in called)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="none")
    parser.add_argument("pdfs", nargs="*", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNKEEPER_HOME"] = home
        print(f"Low Water: {follower_record(None)}", flush=True)
        for path in arguments.pdfs:
            imported(path)
        voiced(arguments.model)


if __name__ == "__main__":
    main()
