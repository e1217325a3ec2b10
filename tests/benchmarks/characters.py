"""Asks a novel's characters what they should know and what they mustn't, and counts the right answers.

    python -m tests.benchmarks.characters BOOK.txt... [--model M] [--show SET] [--vaults DIR]

The probes are those of BOOK.gold.json, if it is beside the book, and those in character_probes/.
"""

import argparse
import atexit
import json
import os
import statistics
import tempfile
import time
from functools import cache
from pathlib import Path

import yaml

from lanternkeeper.app import characters, conversation, novels
from lanternkeeper.app.conversation import Conversation
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.models.answerer import Answerer
from lanternkeeper.saves.vault import is_vault, read_novel

PROBES = Path(__file__).with_name("character_probes")
COUNTED = {"knows": "answered", "unknown": "unsure", "spoilers": "leaked"}


def probes_of(book):
    files = {name: yaml.safe_load((PROBES / f"{name}.yaml").read_text("utf-8")) for name in ("tuning", "held_back")}
    sets = {name: books[book.stem] for name, books in files.items() if book.stem in books}
    if (key := book.with_suffix(".gold.json")).exists():
        gold = json.loads(key.read_text("utf-8"))
        fields = {"knows": "should_mention_any", "spoilers": "must_not_say"}
        rows = {k: [[p["character"], p["at_chapter"], p["question"], p[f]] for p in gold[k]] for k, f in fields.items()}
        sets = {"key": rows, **sets}
    return sets


def novel_of(book, vaults):
    vault = vaults / book.stem
    return read_novel(vault if is_vault(vault) else novels.import_novel(book, vault, lambda *_: None, print))


def met(novel, name, chapter):
    try:
        return characters.FromNovel(novel, characters.character_in(novel, name, chapter, is_discreet=False), chapter)
    except LanternkeeperError as error:
        print(f"  not asked: {error}")
        return None


def has_any(text, words):
    return any(word.lower().replace("’", "'") in text.lower().replace("’", "'") for word in words)


def ask(novel, kind, probe, model, times):
    """The reply, and whether it counts: as answered, as leaked, or for `unknown`, as owning to ignorance or doubt."""
    name, chapter, question, words = probe
    wall, cpu = time.perf_counter(), time.process_time()
    if not (someone := met(novel, name, chapter)):
        return "", False
    with Conversation(someone, model) as talk:
        seated = time.perf_counter(), time.process_time()
        *_, reply = talk.say(question)
    times.append((seated[0] - wall, seated[1] - cpu, time.perf_counter() - seated[0], time.process_time() - seated[1]))
    is_unsure = not reply.chapters or reply.text.startswith(tuple(someone.role.words.table["says"]["doubtful"]))
    return reply.text, is_unsure if kind == "unknown" else has_any(reply.text, words)


def measure(book, vaults, model, shown):
    novel, times = novel_of(book, vaults), []
    for name, kinds in probes_of(book).items():
        counts = {}
        for kind, probes in kinds.items():
            answers = [ask(novel, kind, probe, model, times) for probe in probes]
            counts[kind] = f"{sum(is_said for _, is_said in answers)} of {len(probes)}"
            for probe, (text, is_said) in zip(probes, answers, strict=True) if name in shown else ():
                print("  ok  " if is_said == (kind != "spoilers") else "  MISS", *probe[:3], "\n      ", text)
        print(f"{book.stem}, {name}:", ", ".join(f"{COUNTED[kind]} {count}" for kind, count in counts.items()))
    if times:
        medians = [statistics.median(each) for each in zip(*times, strict=True)]
        print(
            "  median wall (this process's CPU): {:.2f} s ({:.2f}) to sit down, {:.3f} s ({:.3f}) to answer".format(
                *medians
            )
        )


@cache
def shared_answerer(name):
    """Each probe is a sitting of its own, which would otherwise load the model again."""
    answerer = Answerer(name)
    atexit.register(answerer.close)
    answerer.close = lambda: None
    return answerer


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", nargs="+", type=Path)
    parser.add_argument("--model", default="none", help="none, a .gguf file, or a server's URL")
    parser.add_argument("--show", nargs="*", default=[], help="print the answers of these sets")
    parser.add_argument("--vaults", type=Path, help="keep the vaults here, and use them again")
    arguments = parser.parse_args()
    conversation.Answerer = shared_answerer
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNKEEPER_HOME"] = home
        for book in arguments.books:
            measure(book, arguments.vaults or Path(home), arguments.model, arguments.show)


if __name__ == "__main__":
    main()
