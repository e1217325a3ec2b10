"""What the search benchmarks share: each route alone, and the figures of a ranking."""

import time
from contextlib import contextmanager
from dataclasses import replace
from statistics import mean

ROUTES = ("words", "meaning", "names", "graph")


def variants(profile, routes=ROUTES):
    """Name, profile, and whether to rerank."""
    for route in routes:
        yield route, replace(profile, **{other: 0 for other in ROUTES if other != route}), False
    yield "fused", profile, False
    yield "fused and reranked", profile, True


def figures(ranks, depths):
    """`ranks` has a list for each question: where each piece of its evidence came, or 0."""
    recalls = (f"recall@{k} {mean(mean(0 < n <= k for n in each) for each in ranks):.3f}" for k in depths)
    return "  ".join([*recalls, f"MRR {mean(1 / min(filter(None, each), default=float('inf')) for each in ranks):.3f}"])


@contextmanager
def timed(what, count=1):
    """The CPU time is this process's, without the embedder's."""
    wall, cpu = time.monotonic(), time.process_time()
    yield
    wall, cpu = (1000 * each / count for each in (time.monotonic() - wall, time.process_time() - cpu))
    print(f"{what}: {wall:,.0f} ms wall, {cpu:,.0f} ms CPU", flush=True)
