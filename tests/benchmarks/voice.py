"""Writes the transcript that voice_labels.yaml labels: python -m tests.benchmarks.voice --model M [--chat] [PDF...]"""

import argparse
import os
import tempfile
from pathlib import Path

import yaml

from lanternkeeper.app.table import Table
from tests.benchmarks import chat
from tests.players import Follower, answer

HERE = Path(__file__).parent
SCRIPT = (HERE / "script.txt").read_text(encoding="utf-8").splitlines()
TURNS = len(SCRIPT)


def play(adventure, count, model):
    """Low Water by the script, and anything else by following the suggestions."""
    follower = Follower()
    with Table.open(adventure, seed=1, model=model) as table:
        opening, *_ = table.opening()
        yield opening
        for number in range(count):
            if not table.view().ending:
                yield answer(table, SCRIPT[number] if adventure == "low-water" else follower.line(table.view()))


def show(number, line, plain, voice):
    print(f"{number} › {line}\n   {' '.join(plain.split())}\n   VOICE: {' '.join(voice.split())}", flush=True)


def ours(adventure, count, model):
    """Returns each turn's calls, and whether it was voiced."""
    counts = []
    for number, turn in enumerate(play(adventure, count, model)):
        show(number, turn.line, " ".join(p.text for p in turn.paragraphs if p.style != "log"), turn.voice)
        counts.append((turn.usage.calls, bool(turn.voice)))
    return counts[1:]


def theirs(adventure, count, model):
    """The chat game master starts afresh every 40 turns, as its history would soon outgrow its context."""
    opening, *turns = play(adventure, count, "none")
    for start in range(0, len(turns), TURNS):
        part = [(turn.line, turn.text) for turn in turns[start : start + TURNS]]
        for number, reply in enumerate(chat.replies(model, opening.text, part)):
            show(start + number + 1, *part[number], reply.text)
    return [(1, True)] * len(turns)


def print_labels():
    labels = yaml.safe_load((HERE / "voice_labels.yaml").read_text(encoding="utf-8"))
    print(f"\nModel-labelled faults in a stored run of {labels['turns']} turns (ours, the chat game master's)")
    for fault, sides in labels["faults"].items():
        print(f"  {fault}: " + ", ".join(str(sum(map(len, sides[side].values()))) for side in ("ours", "chat")))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True, help="a .gguf file")
    parser.add_argument("--chat", action="store_true", help="the chat game master's transcript, in place of ours")
    parser.add_argument("modules", nargs="*")
    arguments = parser.parse_args()
    games = [("low-water", TURNS), ("the-bounds-of-much-owing", 2 * TURNS), *((m, TURNS) for m in arguments.modules)]
    counts = []
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNKEEPER_HOME"] = home
        for adventure, count in games:
            print(f"\n# {Path(adventure).stem}")
            counts += (theirs if arguments.chat else ours)(adventure, count, arguments.model)
    called = [is_voiced for calls, is_voiced in counts if calls]
    print(f"\n{len(called)} of {len(counts)} turns called the model, and {sum(called)} of those were voiced")


if __name__ == "__main__":
    main()
