"""Odd lines, damaged files and kills, at length: python -m tests.benchmarks.mishaps lines|files|kills [--count N]"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from lanternkeeper.app.folders import models_folder
from lanternkeeper.models import catalogue, pull
from tests import mishaps

COUNTS = {"lines": 10_000, "files": 2_000, "kills": 200}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=COUNTS)
    parser.add_argument("--count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--embeddings", action="store_true", help="for lines; voiced kills always have them")
    arguments = parser.parse_args()
    count, seed, faults = arguments.count or COUNTS[arguments.kind], arguments.seed, {}
    model = arguments.kind == "kills" and pull.pull(catalogue.entry("smollm2-135m"), models_folder(), lambda *_: None)
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LANTERNKEEPER_HOME=home, LANTERNKEEPER_EMBEDDINGS=str(arguments.embeddings))
        if arguments.kind == "lines":
            faults = mishaps.type_lines(count, seed, [mishaps.originals(Path(home))[0]])
        elif arguments.kind == "files":
            faults, outcomes = mishaps.open_damaged(count, seed, Path(home))
            print(", ".join(f"{kind} {outcome}: {n}" for (kind, outcome), n in sorted(outcomes.items())))
        else:
            for voice, share in (("none", count - count // 4), (model, count // 4)):
                os.environ["LANTERNKEEPER_EMBEDDINGS"] = str(voice != "none")
                os.environ["LANTERNKEEPER_HOME"] = tempfile.mkdtemp(dir=home)
                tally = mishaps.kill_often(share, seed, voice)
                print(f"{share} kills, {'plain' if voice == 'none' else 'voiced'}: {dict(tally)}", flush=True)
                faults |= {name: f"{name}: {tally[name]}" for name in ("lost", "left", "half applied") if tally[name]}
    print(*faults.values(), sep="\n")
    times = os.times()
    print(f"{count} {arguments.kind}: {len(faults)} faults, in {time.monotonic() - started:.0f} s", end=" ")
    print(f"({times.user + times.system + times.children_user + times.children_system:.0f} s of CPU)")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
