"""Teaches the judge: python -m lanternkeeper.models.teach ASSETS_FOLDER. Run it after changing an example or a verb."""

import hashlib
import json
import sys
import zlib
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from lanternkeeper import assets
from lanternkeeper.engine.judge.heads import features
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.language import language
from lanternkeeper.models import catalogue, embed_worker

LANGUAGES = ("en", "zh")
WORDS_FREEDOM, MEANING_FREEDOM = 3.0, 10.0
"""The inverse of each layer's regularisation."""
FAINT = 2
"""Word weights below this, out of 127, are dropped, which makes the files several times smaller."""


def lessons(code: str, name: str) -> tuple[list[str], list[str]]:
    examples = assets.load(f"language/{code}/examples/{name}")
    return [str(text) for texts in examples.values() for text in texts], [
        label for label, texts in examples.items() for _ in texts
    ]


def fingerprint(code: str, name: str) -> str:
    """Of all that a head is made from, so that a test can tell when it is stale."""
    texts, labels = lessons(code, name)
    seen = [sorted(features(Line(text, language(code)))) for text in texts]
    return hashlib.sha256(json.dumps([catalogue.embedder_for(code), texts, labels, seen]).encode()).hexdigest()[:16]


def _layer(inputs: Any, labels: list[str], freedom: float, faint: int = 0) -> dict[str, Any]:
    from sklearn.linear_model import LogisticRegression

    fitted = LogisticRegression(C=freedom, max_iter=2000, class_weight="balanced").fit(inputs, labels)
    scale = float(np.abs(fitted.coef_).max()) / 127
    weights = np.round(fitted.coef_ / scale).astype(np.int8)
    weights[np.abs(weights) < faint] = 0
    biases = [round(float(bias), 3) for bias in fitted.intercept_]
    return {"scale": round(scale, 6), "biases": biases, "weights": zlib.compress(weights.tobytes(), 9)}


def teach(code: str, name: str, embedder: Any) -> dict[str, Any]:
    from sklearn.preprocessing import MultiLabelBinarizer

    texts, labels = lessons(code, name)
    seen = [features(Line(text, language(code))) for text in texts]
    known = sorted(
        feature
        for feature, count in Counter(each for found in seen for each in found).items()
        if count > 1 or " " not in feature
    )
    table = MultiLabelBinarizer(classes=known, sparse_output=True).fit_transform([found & set(known) for found in seen])
    return {
        "made_from": fingerprint(code, name),
        "labels": sorted(set(labels)),
        "features": zlib.compress("\n".join(known).encode(), 9),
        "by_words": _layer(table, labels, WORDS_FREEDOM, FAINT),
        "by_meaning": _layer(np.array(embedder(texts)), labels, MEANING_FREEDOM),
    }


def main(folder: str, *codes: str) -> None:
    for code in codes or LANGUAGES:
        embedder = embed_worker.load(catalogue.embedder_for(code))
        for name in assets.names(f"language/{code}/examples"):
            path = Path(folder) / "language" / code / "learned" / f"{name}.yaml"
            path.parent.mkdir(exist_ok=True)
            learned = yaml.safe_dump(teach(code, name, embedder), sort_keys=False, default_flow_style=None, width=120)
            path.write_text(f"# Written by models/teach.py from ../examples/{name}.yaml.\n{learned}", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
