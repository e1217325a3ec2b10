"""Prints the memory figures in docs/search.md: python -m tests.benchmarks.memory [en|zh]

The campaigns beside this file are invented and model-labelled. Small talk on the same subjects pads each session.
"""

import re
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import apsw

from lanternkeeper.app.reference import reranker_of
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.saves.search import CONVERSATION, Entry, Index
from tests.benchmarks.routes import figures, timed, variants

TURNS = 600
K = 10


def campaign(code, is_dated):
    """Its entries, and its questions as kind, text and the keys of the evidence."""
    sessions, questions, stock = {}, [], {}
    for line in Path(__file__).with_name(f"campaign_{code}.txt").read_text(encoding="utf-8").splitlines()[1:]:
        first, *rest = line[2:].split(" | ")
        if line[0] == "=":
            session = sessions[first] = []
        elif line[0] == "?":
            questions.append((first, rest[0], rest[1].split()))
        elif line[0] == "+":
            stock[first] = rest
        else:
            session.append(re.fullmatch(r"(.+?): (.+?)(?: \{(.+)\})?", line).groups())
    random, entries = Random(1), []
    names = list(dict.fromkeys(who for session in sessions.values() for who, _, _ in session))
    for date, session in sessions.items():
        for n in range(TURNS // len(sessions) - len(session)):
            parts = [random.choice(stock[kind]) for kind in ("openers", "remarks", "closers") if random.random() < 0.8]
            said = " ".join(parts or stock["openers"][-1:])
            session.append((names[n % 2], said.format(you=names[1 - n % 2], topic=random.choice(stock["topics"])), ""))
        for who, said, tag in session:
            entries.append(Entry(tag or str(len(entries)), f"[{date}] " * is_dated + f"{who}: {said}", thread="talk"))
    return entries, questions


def ranks_of(index, questions, profile):
    found = ([hit.entry.key for hit in index.search(text, K, profile=profile)] for _, text, _ in questions)
    return [
        [keys.index(tag) + 1 if tag in keys else 0 for tag in tags]
        for keys, (*_, tags) in zip(found, questions, strict=True)
    ]


def main(*codes):
    with closing(Embedders(True)) as embedders:
        for code in codes or ("en", "zh"):
            entries, questions = campaign(code, is_dated=True)
            print(f"\n{code}: {len(entries)} turns, {len(questions)} questions")
            db, reranker = apsw.Connection(":memory:"), reranker_of(embedders, code)
            index = Index(db, "talk", embedders.of(code), profile=CONVERSATION, warn=sys.exit)
            index.add(entries)
            index.finish()
            for name, profile, is_reranked in variants(CONVERSATION, ("words", "meaning")):
                if reranker or not is_reranked:
                    index = Index(db, "talk", embedders.of(code), reranker=reranker if is_reranked else None)
                    with timed("    a search", len(questions)):
                        print(f"  {name:<19}{figures(ranks_of(index, questions, profile), (1, 5, K))}", end="")


if __name__ == "__main__":
    main(*sys.argv[1:])
