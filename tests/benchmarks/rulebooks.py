"""Prints the rules figures in docs/search.md: python -m tests.benchmarks.rulebooks SRD_FOLDER [QUESTIONS.jsonl …]

The questions beside this file are model-labelled, and their `must_contain` is from SRD 5.2.1 (see NOTICE). Where those
words are in several sections, the heading must also hold `under`.
"""

import json
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from lanternkeeper.app.reference import LONGEST_HIT, reranker_of
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.ingest.rulebooks import read_rulebook
from lanternkeeper.saves import rulebooks
from tests.benchmarks.routes import figures, timed, variants

OWN = [Path(__file__).with_name(f"rulebooks_{name}.jsonl") for name in ("tuning", "held_back")]


def rank(books, asked):
    for number, hit in enumerate(books.search(asked["question"], 3), 1):
        if asked["must_contain"] in hit.excerpt(LONGEST_HIT) and asked.get("under", "").lower() in hit.heading.lower():
            return number
    return 0


def main(book, *files):
    with tempfile.TemporaryDirectory() as folder, closing(Embedders(True)) as embedders:

        def shelf(is_reranked):
            reranker = reranker_of(embedders, "en") if is_reranked else None
            return closing(rulebooks.Rulebooks(Path(folder, "books.sqlite"), embedders.of, lambda _: reranker, print))

        with timed("adding the book"), shelf(False) as books:
            books.add(read_rulebook(Path(book), None, lambda *_: None, print), lambda *_: None)
        for file in [*map(Path, files), *OWN]:
            questions = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
            print(f"\n{file.name}: {len(questions)} questions")
            for name, profile, is_reranked in variants(rulebooks.REFERENCE, ("words", "meaning", "names")):
                timer = timed("    a search", len(questions))
                with patch.object(rulebooks, "REFERENCE", profile), shelf(is_reranked) as books, timer:
                    ranks = [[rank(books, each)] for each in questions]
                    print(f"  {name:<19}{figures(ranks, (1, 3))}", end="")
            print("  misses, by line:", *(number for number, (place,) in enumerate(ranks, 1) if not place))


if __name__ == "__main__":
    main(*sys.argv[1:])
