"""Echo's figures: `python -m tests.benchmarks.echo tuning|held_back|unseen [--embedder]`."""

import json
import os
import subprocess
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from lanternkeeper.app.understanding import Embedders
from lanternkeeper.ingest.echo.draft import Draft
from lanternkeeper.ingest.echo.story import story_of
from tests.benchmarks.echo_stories import cases, count, has_foe, is_ours, unmasked


def read(case, embedders):
    draft = Draft(story_of(case.text), 1)
    if embedder := embedders.of(draft.language):
        draft.weigh(embedder)
    missed, turns = unmasked(case, draft.masked.text), {turn.key for turn in draft.plot.turns}
    extra = [d.forms[0] for d in draft.details if not any(d.forms[0] in p or p in d.forms[0] for p in case.planted)]
    print(f"{case.conflict}: read as {draft.plot.conflict}; missed {missed}; also replaced {extra}", file=sys.stderr)
    return {
        "stories": 1,
        "planted": len(case.planted),
        "replaced": len(case.planted) - len(missed),
        "replaced_needlessly": len(extra),
        "conflict_right": draft.plot.conflict == case.conflict,
        "conflict_in_first_three": case.conflict in draft.conflicts[:3],
        "villain_right": has_foe(case, draft),
        "turns_labelled": len(case.turns),
        "turns_found": len(turns & set(case.turns)),
        "turns_unlabelled": len(turns - set(case.turns)),
    }


def all_written(folder):
    """The name and the content of every file under a folder."""
    paths = list(folder.rglob("*"))
    names = [str(path.relative_to(folder)) for path in paths]
    return "\n".join(names + [path.read_bytes().decode(errors="ignore") for path in paths if path.is_file()])


def run(case, seed):
    """The command in a process of its own, with its home, temporary and working folders in one empty folder."""
    with TemporaryDirectory() as folder:
        places = dict.fromkeys(("LANTERNKEEPER_HOME", "HOME", "TMPDIR"), folder)
        done = subprocess.run(
            [sys.executable, "-m", "lanternkeeper.app", "echo", "--json", "--seed", str(seed)],
            input=case.text.encode(),
            capture_output=True,
            cwd=folder,
            env=os.environ | places | {"LANTERNKEEPER_LOG": "audit", "LANTERNKEEPER_EMBEDDINGS": "false"},
        )
        written = "\n".join([done.stdout.decode(), done.stderr.decode(), all_written(Path(folder))])
    present = [detail for detail in case.planted if count(detail, written)]
    if present:
        print(f"{case.conflict}: the output has {present}", file=sys.stderr)
    ours = sum(map(is_ours, present))
    return {"forged": done.returncode == 0, "leaked": len(present) - ours, "also_words_of_our_tables": ours}


def main(arguments):
    totals = Counter()
    with closing(Embedders("--embedder" in arguments)) as embedders:
        for seed, case in enumerate(cases(arguments[0])):
            totals.update(read(case, embedders) | ({} if "--embedder" in arguments else run(case, seed)))
    print(json.dumps({key: int(value) for key, value in totals.items()}))


if __name__ == "__main__":
    main(sys.argv[1:])
