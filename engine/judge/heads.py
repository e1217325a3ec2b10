"""The judge's learned part: linear classifiers over a line's words, and over its embedding.

`python -m lanternkeeper.models.teach` makes them from the example phrases in assets/language/*/examples.
"""

import zlib
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from operator import mul
from typing import Any

from lanternkeeper import assets
from lanternkeeper.engine.judge.line import Line


def features(line: Line) -> set[str]:
    """Its words and pairs of words, with what the language's tables make of it."""
    found = {
        *line.all_stems,
        *map(" ".join, pairwise(["^", *line.all_stems, "$"])),
        *(f"first:{s}" for s in line.stems[:1]),
    }
    for number, (verb, start, _) in enumerate(line.verbs):
        found |= {
            f"verb:{verb.deed or verb.intent}",
            f"{'led' if not start else 'main' if not number else 'later'}:{verb.deed or verb.intent}",
        }
    found |= {
        f"is:{pattern}"
        for pattern in ("asking", "quoted", "to_you", "first_person", "addressing")
        if line.matches(pattern)
    }
    return found | {f"has:{listed}" for listed in ("rule_words", "spell_words") if line.has(listed)}


@dataclass(frozen=True)
class Layer:
    """Weights in signed bytes, a row of them for each label."""

    rows: list["array[int]"]
    scale: float
    biases: list[float]

    @classmethod
    def read(cls, data: dict[str, Any]) -> "Layer":
        weights = array("b", zlib.decompress(data["weights"]))
        width = len(weights) // len(data["biases"])
        return cls(
            [weights[start : start + width] for start in range(0, len(weights), width)], data["scale"], data["biases"]
        )


@dataclass(frozen=True)
class Head:
    labels: list[str]
    places: dict[str, int]
    by_words: Layer
    by_meaning: Layer

    def of_words(self, found: set[str]) -> list[float]:
        places, layer = [self.places[each] for each in found if each in self.places], self.by_words
        return [
            bias + layer.scale * sum(row[n] for n in places) for row, bias in zip(layer.rows, layer.biases, strict=True)
        ]

    def of_meaning(self, vector: Sequence[float]) -> list[float]:
        layer = self.by_meaning
        return [
            bias + layer.scale * sum(map(mul, row, vector)) for row, bias in zip(layer.rows, layer.biases, strict=True)
        ]


@cache
def head(language: str, name: str) -> Head:
    """`name` is intents, deeds, or a rule system's id."""
    data = assets.load(f"language/{language}/learned/{name}")
    places = {feature: n for n, feature in enumerate(zlib.decompress(data["features"]).decode().split("\n"))}
    return Head(data["labels"], places, Layer.read(data["by_words"]), Layer.read(data["by_meaning"]))
