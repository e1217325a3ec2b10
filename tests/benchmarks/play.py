"""The narrator's speed beside a chat game master's, on one model: python -m tests.benchmarks.play [--model M]"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import psutil

from lanternkeeper.app.folders import models_folder
from lanternkeeper.app.table import Table
from lanternkeeper.models import catalogue, machine, pull
from lanternkeeper.saves import library
from tests.benchmarks import chat, voice
from tests.players import COMMAND, answer

TYPING = 3.0
TIMED_TOKENS = 32
LONG_GAME = 500
ROUND = (
    "go to the quay",
    "examine the new building",
    "go to the inn",
    "ask Hester about Ada",
    "look at the photograph",
)


def memory(pid):
    """Resident, in GB, of a process and all that it has started."""
    game = psutil.Process(pid)
    return sum(each.memory_info().rss for each in [game, *game.children(recursive=True)]) / 1e9


def sitting(model, pause):
    """The script through `play --json`. Returns the opening, the turns, and the most memory that was in use."""
    command = [*COMMAND, "play", "low-water", "--json", "--seed", "1", "--model", str(model)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
        opening, turns, peak = json.loads(game.stdout.readline()), [], 0
        for line in voice.SCRIPT:
            time.sleep(pause)
            print(line, file=game.stdin, flush=True)
            turns.append(json.loads(game.stdout.readline()))
            peak = max(peak, memory(game.pid))
    return opening, turns, peak


def report(title, turns, peak, waits):
    usages = [turn["usage"] for turn in turns]
    called = [usage for usage in usages if usage["calls"]]
    first, texts = median(usage["first_token_ms"] for usage in called), sorted(u["first_text_ms"] for u in usages)
    same_turns = median(wait for wait, usage in zip(waits, usages, strict=True) if usage["calls"])
    fresh, read = (sum(usage[name] for usage in called) for name in ("fresh_tokens", "prompt_tokens"))
    slow, voiced = sum(ms > 100 for ms in texts), sum(bool(turn["voice"]) for turn in turns)
    print(f"\n{title}")
    print(f"  plain text: median {median(texts):.0f} ms; {slow} over 100 ms, the slowest {texts[-1]} ms")
    print(f"  first token: median {first:.0f} ms, {median(waits) / first:.1f} times sooner than the chat game master's")
    print(f"    ({same_turns / first:.1f} times against its turns on which we call the model)")
    print(f"  calls: {len(called)} in {len(turns)} turns, at most {max(u['calls'] for u in usages)} a turn")
    print(f"  voiced: {voiced}")
    print(f"  fresh prompt tokens: median {median(u['fresh_tokens'] for u in called):.0f}")
    print(f"  prompt tokens that came from the cache: {1 - fresh / read:.0%}")
    print(f"  decoding: {decoding(turns):.1f} tokens/s")
    print(f"  memory of all processes: {peak:.2f} GB", flush=True)


def decoding(turns):
    """From the first token to the end of the turn, so the guard and the second commit are counted against it."""
    usages = [turn["usage"] for turn in turns if turn["usage"]["output_tokens"] > 1]
    return median(1000 * (u["output_tokens"] - 1) / (u["total_ms"] - u["first_token_ms"]) for u in usages)


def llama_bench(model, threads):
    command = ["llama-bench", "-m", model, "-t", threads, "-p", 0, "-n", TIMED_TOKENS, "-r", 1, "-o", "json"]
    return json.loads(subprocess.run(list(map(str, command)), capture_output=True, check=True).stdout)[0]["avg_ts"]


def bare_loop(model, threads):
    """llama-bench's test, in our own build of llama.cpp: a packaged llama-bench may be built for older processors."""
    from llama_cpp import Llama

    speeds = []
    with closing(Llama(str(model), n_threads=threads, n_threads_batch=threads, verbose=False)) as llama:
        for _ in range(5):
            llama.reset()
            started = time.monotonic()
            for token in range(TIMED_TOKENS):
                llama.eval([token])
            speeds.append(TIMED_TOKENS / (time.monotonic() - started))
    return median(speeds)


def growth(model):
    """The same five lines, as turns 6 to 10 and as the last of a long game. The model sits out the turns between."""
    endless = library.built_in()[0].model_copy(update={"triggers": [], "clocks": [], "nudges": []})
    with Table.open(endless, seed=1, model=str(model)) as table:
        for end in (2 * len(ROUND), LONG_GAME):
            table.configure(level="plain")
            while table.view().turn < end - 2 * len(ROUND):
                answer(table, ROUND[table.view().turn % len(ROUND)])
            table.configure(level="anchored")
            usages = [answer(table, line).usage for line in ROUND * 2][len(ROUND) :]
            figures = ("prompt_tokens", "fresh_tokens", "first_text_ms", "first_token_ms")
            medians = ", ".join(f"{name} {median(getattr(usage, name) for usage in usages):.0f}" for name in figures)
            print(f"  the five turns up to turn {table.view().turn}: {medians}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=catalogue.default().name, help="a catalogue name or a .gguf file")
    wanted = parser.parse_args().model
    entry = catalogue.entries().get(wanted)
    model = pull.pull(entry, models_folder(), lambda *_: None) if entry else Path(wanted).resolve()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LANTERNKEEPER_HOME=home, LANTERNKEEPER_LEVEL="anchored")
        opening, plain, _ = sitting("none", 0)
        facts = [(line, turn["text"]) for line, turn in zip(voice.SCRIPT, plain, strict=True)]
        waits = [reply.first_token_ms for reply in chat.replies(model, opening["text"], facts)]
        print(f"The chat game master's first token: median {median(waits):.0f} ms", flush=True)
        for title, pause in (("With no pause", 0), (f"With {TYPING:.0f} s for typing", TYPING)):
            _, turns, peak = sitting(model, pause)
            report(title, turns, peak, waits)
        print("\nDecoding, from an empty context" + ("" if shutil.which("llama-bench") else " (no llama-bench here)"))
        for yardstick in [bare_loop, *[llama_bench] * bool(shutil.which("llama-bench"))]:
            speed = yardstick(model, min(machine.cores(), machine.MOST_THREADS))
            print(f"  {yardstick.__name__}: {speed:.1f} tokens/s, of which we reach {decoding(turns) / speed:.2f}")
        print("\nGrowth")
        growth(model)
    voice.print_labels()


if __name__ == "__main__":
    main()
