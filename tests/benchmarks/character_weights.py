"""Fits the `weights` of assets/language/*/roleplay.yaml to the tuning probes, and prints them.

    python -m tests.benchmarks.character_weights BOOK.txt... --vaults DIR

The books must be of one language. Each figure that it prints is from a fit that left that probe's book out.
"""

import argparse
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
import yaml

from lanternkeeper.engine.roleplay import question
from lanternkeeper.engine.roleplay.answering import HOPELESS, Evidence, is_for_a_model
from lanternkeeper.engine.roleplay.character import Character
from lanternkeeper.models import catalogue
from lanternkeeper.models.answerer import Answerer
from lanternkeeper.saves.search.lines import LineSearch
from tests.benchmarks.characters import has_any, met, novel_of, probes_of

SHRINKAGE = 2.0


@dataclass
class Case:
    book: str
    evidence: Evidence
    right: set[int]
    """The lines that hold the answer."""
    is_known: bool


def cases_of(book, novel, answers):
    for kind, probes in probes_of(book).get("tuning", {}).items():
        for name, chapter, line, words in probes:
            if not (someone := met(novel, name, chapter)):
                continue
            role = someone.role
            character = Character(role, LineSearch(), None, answers)
            asked = question.read(line, role.cast, role.id, role.words.code)
            matched = character.recall.matches(asked)
            if matched.sureness >= HOPELESS and is_for_a_model(asked):
                evidence, lines = character.answering.evidence(asked, matched), role.knowledge.lines
                right = {n for n in evidence.lines if kind == "knows" and has_any(lines[n].text, words)}
                yield Case(book.stem, evidence, right, kind == "knows")


def fitted(names, loss, scales):
    """The weights with the least loss. Each is drawn towards zero, by how widely its sign varies."""
    weights = torch.zeros(len(names), dtype=torch.float64, requires_grad=True)
    search = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def step():
        search.zero_grad()
        total = loss(weights) + SHRINKAGE * (weights * scales).square().sum()
        total.backward()
        return total

    search.step(step)
    return {name: round(weight, 2) for name, weight in zip(names, weights.tolist(), strict=True)}


def table(rows, names):
    return torch.tensor([[float(row[name]) for name in names] for row in rows], dtype=torch.float64)


def line_weights(cases, names):
    """They make it likeliest that one of the right lines is picked."""
    pairs = [
        (table(case.evidence.lines.values(), names), torch.tensor([n in case.right for n in case.evidence.lines]))
        for case in cases
        if case.right
    ]

    def loss(weights):
        return sum((signs @ weights).logsumexp(0) - (signs[right] @ weights).logsumexp(0) for signs, right in pairs)

    return fitted(names, loss, torch.cat([signs for signs, _ in pairs]).std(0))


def sure_weights(cases):
    """A question whose answer isn't in the passages read counts as one without an answer."""
    names = list(cases[0].evidence.whole)
    signs = table([case.evidence.whole for case in cases], names)
    truth = torch.tensor([float(bool(case.right)) for case in cases], dtype=torch.float64)

    def loss(weights):
        return torch.nn.functional.binary_cross_entropy_with_logits(signs @ weights, truth, reduction="sum")

    return fitted(names, loss, signs.std(0))


def is_in_top(case, weights, most=3):
    totals = table(case.evidence.lines.values(), weights).numpy() @ np.array(list(weights.values()))
    return not case.right.isdisjoint(np.array(list(case.evidence.lines))[np.argsort(-totals)[:most]].tolist())


def report(cases):
    signs = list(next(iter(cases[0].evidence.lines.values())))
    kinds = {"read": signs, "unread": [name for name in signs if not name.endswith("_read")]}
    known = [case for case in cases if case.is_known]
    print(f"The passages hold {sum(bool(case.right) for case in known)} of {len(known)} answers.")
    for kind, names in kinds.items():
        fits = {book: line_weights([c for c in known if c.book != book], names) for book in {c.book for c in known}}
        print(f"{kind}: {sum(is_in_top(case, fits[case.book]) for case in known)} are in the best three lines.")
    weights = {kind: line_weights(known, names) for kind, names in kinds.items()} | {"sure": sure_weights(cases)}
    print(yaml.safe_dump({"weights": weights}, default_flow_style=None, sort_keys=False, width=110))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", nargs="+", type=Path)
    parser.add_argument("--vaults", type=Path, required=True, help="keep the vaults here, and use them again")
    arguments = parser.parse_args()
    novels = {book: novel_of(book, arguments.vaults) for book in arguments.books}
    [code] = {novel.language for novel in novels.values()}
    with closing(Answerer(catalogue.embedders()[f"{code}-answers"])) as model:
        report([case for book, novel in novels.items() for case in cases_of(book, novel, model.score)])


if __name__ == "__main__":
    main()
