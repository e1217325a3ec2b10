"""Prints the figure in docs/search.md: python -m tests.benchmarks.rulebooks BOOK QUESTIONS.jsonl"""

import json
import os
import sys
import tempfile
import time
from pathlib import Path

from tests.players import answers


def main(book, questions):
    asked = [json.loads(line) for line in Path(questions).read_text(encoding="utf-8").splitlines()]
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNKEEPER_HOME"] = home
        started = time.monotonic()
        print(answers("rules", "add", book), f"in {time.monotonic() - started:.0f} s")
        found = answers("rules", "search", "-k", "3", lines=[each["question"] for each in asked])
    ranks = [
        next((n for n, hit in enumerate(reply["hits"], 1) if each["must_contain"] in hit["text"]), 0)
        for each, reply in zip(asked, found, strict=True)
    ]
    print("misses, by line:", *(number for number, rank in enumerate(ranks, 1) if not rank))
    print(f"top three: {sum(map(bool, ranks))} of {len(ranks)}; MRR {sum(1 / n for n in ranks if n) / len(ranks):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
