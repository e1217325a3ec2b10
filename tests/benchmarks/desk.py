"""Prints the figures in docs/desk.md: python -m tests.benchmarks.desk [--model M] [--misses] [SET …]"""

import argparse
import os
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import psutil
import yaml

from lanternkeeper.app.desk import checking, manifests
from lanternkeeper.app.desk.desk import Desk, Talk
from lanternkeeper.app.desk.run import Listener
from lanternkeeper.app.desk.words import say
from lanternkeeper.app.folders import models_folder
from lanternkeeper.models import catalogue

SETTINGS = Path(__file__).parent.parent / "desk" / "settings"
DOUBTS = tuple(say(code, key, name="|").split("|")[0] for code in ("en", "zh") for key in ("nearest", "never_named"))


def cases(name):
    found = yaml.safe_load(Path(__file__).with_name(f"desk_{name}.yaml").read_text(encoding="utf-8"))
    return {
        setting: {kind: [line.split(" | ") for line in lines.splitlines()] for kind, lines in kinds.items()}
        for setting, kinds in found.items()
    }


def ask(desk, question):
    return desk.run(Talk.begin("ask", manifests.load("ask"), {"question": question}), Listener())


def asked(desk, question, pages="", words=""):
    """Which of the measures the answer meets, and the answer."""
    found = ask(desk, question)
    is_doubtful = not found.sources or found.text.startswith(DOUBTS)
    if not pages:
        return {"no answer, and says so": is_doubtful}, found.text
    quotes, _, short = found.text.partition("In short:")
    cited = [Path(each).stem in pages.split(", ") for each in found.sources]
    marks = {"first source": cited[:1] == [True], "any source": any(cited), "answer quoted": words in quotes}
    return marks | {"without a doubt": not is_doubtful} | (
        {"model's line right": words.lower() in short.lower()} if short else {}
    ), found.text


def checked(desk, sentence, words=""):
    found = [each.message for each in checking.check(sentence, desk.setting.now()) if each.kind != checking.NEW_NAME]
    return {"fault found": any(words in each for each in found)} if words else {"left alone": not found}, found


def cpu():
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return sum(sum(each.cpu_times()[:2]) for each in family)


def measure(desk, kind, judge, rows, show_misses):
    met, tried, wall, used = Counter(), Counter(), time.monotonic(), cpu()
    for row in rows:
        marks, said = judge(desk, *row)
        tried.update(marks.keys())
        met.update(name for name, is_met in marks.items() if is_met)
        if show_misses and not all(marks.values()):
            print("   ", [name for name in marks if not marks[name]], row, repr(said))
    each = f"{(time.monotonic() - wall) / len(rows):.2f} s wall, {(cpu() - used) / len(rows):.2f} s CPU each"
    print(f"  {kind}:", "; ".join(f"{name} {met[name]}/{count}" for name, count in tried.items()), f"({each})")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("sets", nargs="*", default=["tuning", "held_back"])
    parser.add_argument("--model", default="none")
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        if entry := catalogue.entries().get(arguments.model):
            arguments.model = str(entry.path(models_folder()))
        os.environ["LANTERNKEEPER_HOME"] = home
        for name, rows in (each for chosen in arguments.sets for each in cases(chosen).items()):
            if entry and not name.isascii() and "zh" not in entry.languages:
                continue
            with closing(Desk(SETTINGS / name, arguments.model, print)) as desk:
                started = time.monotonic()
                ask(desk, rows["questions"][0][0])
                print(f"{name}: first answer, with loading and indexing, in {time.monotonic() - started:.1f} s")
                measure(desk, "asking", asked, rows["questions"], arguments.misses)
                measure(desk, "checking", checked, rows["drafts"], arguments.misses)


if __name__ == "__main__":
    main()
