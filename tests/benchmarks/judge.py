"""Prints the judge's figures in docs/figures.md: python -m tests.benchmarks.judge FOLDER_OF_LABELLED_LINES"""

import json
import statistics
import sys
import time
from contextlib import closing
from pathlib import Path

from lanternkeeper import assets
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine.judge import without_a_scene
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.reading import SURE, Reader
from lanternkeeper.engine.language import language


def rows(folder, name):
    return [json.loads(line) for line in (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]


def share(hits):
    hits = list(hits)
    return f"{sum(hits)}/{len(hits)} = {sum(hits) / max(1, len(hits)):.0%}"


def skills(read, cases, system):
    names = assets.load(f"rules/{system}").get("full_names", {})
    ranked = [
        (case["skill"], [names.get(skill, skill) for skill, _ in read(case["text"], system).skills]) for case in cases
    ]
    first = share(want == got[0] for want, got in ranked)
    return f"skill first {first}, in three {share(want in got[:3] for want, got in ranked)}"


def intents(read, cases, system):
    readings = [read(case["text"], system) for case in cases]
    right = [each.intent in [case["intent"], *case.get("also", [])] for case, each in zip(cases, readings, strict=True)]
    sure = [is_right for is_right, each in zip(right, readings, strict=True) if each.confidence >= SURE]
    mean = statistics.mean(each.confidence for each in readings)
    confident = share(each.confidence >= SURE for each in readings)
    return f"intent {share(right)}, sure {confident}, of those right {share(sure)}, mean confidence {mean:.0%}"


def main(folder):
    calls, english, chinese = (rows(Path(folder), name) for name in ("skill_calls", "intents", "zh_lines"))
    with closing(Embedders(True)) as embedders:
        whole, words, meaning = embedders.reader(sys.exit), Reader(), Reader(embedders.of, sys.exit, uses_words=False)
        ways = {
            "the judge": lambda text, system: without_a_scene(text, system, whole),
            "words alone": lambda text, system: without_a_scene(text, system, words),
            "embeddings alone": lambda text, system: meaning.read(Line(text, language("en")), system),
        }
        for label, read in ways.items():
            print(label)
            print(f"  English: {skills(read, calls, '5e')}\n  English: {intents(read, english, '5e')}")
            print(f"  Chinese: {skills(read, [case for case in chinese if case.get('skill')], 'd100')}")
            print(f"  Chinese: {intents(read, chinese, 'd100')}")
        for name, cases in (("English", calls + english), ("Chinese", chinese)):
            times = []
            for case in cases:
                started = time.perf_counter()
                ways["the judge"](case["text"], "5e")
                times.append(1000 * (time.perf_counter() - started))
            slow = statistics.quantiles(times, n=20)[-1]
            print(f"{name}, warm: median {statistics.median(times):.0f} ms, 95th percentile {slow:.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
