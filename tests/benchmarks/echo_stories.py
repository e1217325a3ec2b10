"""Invented stories with their planted details marked, and the search for those details."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from lanternkeeper import assets
from lanternkeeper.engine.language import HAN

PLANTED = re.compile("⟦(.*?)⟧")


@dataclass
class Case:
    conflict: str
    foe: str | None
    turns: list[str]
    story: str

    @property
    def text(self):
        return PLANTED.sub(r"\1", self.story)

    @property
    def planted(self):
        return PLANTED.findall(self.story)


def cases(name):
    return [Case(**each) for each in yaml.safe_load(Path(__file__).with_name(f"echo_{name}.yaml").read_text("utf-8"))]


def count(detail, text):
    """How often a detail stands in a text as whole words, in any case."""
    edge = rf"[^\W{HAN}]"
    return len(re.findall(rf"(?<!{edge}){re.escape(detail)}(?!{edge})", text, re.IGNORECASE))


@cache
def _our_words():
    folders = [f"language/{code}/{part}" for code in ("en", "zh") for part in ("echo", "forge")]
    files = [file for folder in folders for file in Path(assets.__file__).parent.glob(f"{folder}/*.yaml")]
    return "\n".join(file.read_text("utf-8") for file in files if file.stem != "details")


def is_ours(detail):
    """Whether the game's own tables have these very words, as they have "will" and "hope"."""
    return count(detail, _our_words()) > 0


def unmasked(case, masked):
    """The planted details that the masked text still has, beyond their use as everyday words."""
    rest = PLANTED.sub(" ", case.story)
    return [detail for detail in case.planted if count(detail, masked) > count(detail, rest)]


def has_foe(case, draft):
    """Whether the villain is the one labelled, by name or relation, or is nobody real where the label is none."""
    foe = next((who for who, role in draft.plot.roles.items() if role == "villain"), None)
    if foe is None or case.foe is None:
        return foe is None and case.foe is None
    return case.foe == foe.relation or any(case.foe in form for form in (foe.detail.forms if foe.detail else []))
