"""Prints the speed figures in docs/search.md: python -m tests.benchmarks.search_speed [ENTRIES]

One character has all of the entries, which is the worst case. They are lines of the English campaign with rare words
mixed in. Embedding so many would take twenty minutes, so each has the real vector of its line with noise added. Queries
go through the real embedder.
"""

import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles

import numpy as np

from lanternkeeper.app.understanding import Embedders
from lanternkeeper.saves.search import CONVERSATION, Entry, Index, connect
from lanternkeeper.saves.search.speech import parted
from tests.benchmarks.memory import campaign
from tests.benchmarks.routes import timed


class Noisy:
    def __init__(self, real, lines):
        self.name, self._random = real.name, np.random.default_rng(1)
        self._vectors = dict(zip(lines, np.array(real.embed(lines)), strict=True))

    def embed(self, texts):
        return [self._vectors[text.rpartition(" ~ ")[0]] + self._random.normal(0, 0.03, 384) for text in texts]


def main(count="100000"):
    (lines, questions), random = campaign("en", is_dated=False), Random(1)
    rare = (" ".join(f"w{int(random.paretovariate(0.3)) % 50_000}" for _ in range(4)) for _ in range(int(count)))
    entries = [Entry(str(n), f"{random.choice(lines).text} ~ {words}", thread="talk") for n, words in enumerate(rare)]
    with tempfile.TemporaryDirectory() as folder, closing(Embedders(True)) as embedders:
        db, real = connect(Path(folder, "index.sqlite")), embedders.of("en")
        filling = Index(db, "talk", Noisy(real, [parted(each.text)[1] for each in lines]), profile=CONVERSATION)
        filling.add(entries)
        filling.finish()
        index = Index(db, "talk", real, profile=CONVERSATION)
        for name, words_only in (("all routes, with the query's embedding", False), ("words only", True)):
            walls, cpus = [], []
            for _, text, _ in questions:
                wall, cpu = time.monotonic(), time.process_time()
                assert index.search(text, words_only=words_only)
                walls.append(1000 * (time.monotonic() - wall))
                cpus.append(1000 * (time.process_time() - cpu))
            for kind, times in (("wall", walls), ("CPU", cpus)):
                print(f"{name}, {kind}: median {median(times):.0f} ms, 95% within {quantiles(times, n=20)[-1]:.0f} ms")
        with timed("indexing a turn's entry, which is all that a turn waits for", 100):
            for n in range(100):
                index.add([Entry(f"new{n}", lines[n].text, thread="talk")])
        db.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
