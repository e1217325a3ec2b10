"""Forging an adventure for the shelf, with a model's prose if there is one."""

import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lanternkeeper.app import adventures, roles
from lanternkeeper.app.catalogue import Words, spoken
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.language import language_of
from lanternkeeper.engine.ports import Cancelled, Progress
from lanternkeeper.ingest.forge import Anchors, Order, forge, prose, wander
from lanternkeeper.ingest.forge.lore import read_anchors
from lanternkeeper.ingest.forge.order import LANGUAGES
from lanternkeeper.models import catalogue
from lanternkeeper.models.header import UnusableError

SEEDS = 1_000_000
LONGEST_ANSWER = {True: 320, False: 48}
"""In tokens, from a capable model and from a small one."""

word = Words("forge/screen")


def order_of(
    theme: str, language: str | None = None, seed: int | None = None, lore: str | None = None, **terms: Any
) -> Order:
    """With no language it is the theme's, or else the interface's, and with no seed a new one is drawn."""
    seed = secrets.randbelow(SEEDS) if seed is None else seed
    anchors = read_anchors(Path(lore).expanduser(), seed) if lore else Anchors()
    own = language_of(theme).code if theme.strip() or spoken() not in LANGUAGES else spoken()
    return Order(theme=theme, language=language or own, seed=seed, anchors=anchors, **terms)


def make(
    order: Order,
    model: str | None = "none",
    progress: Progress = adventures.quietly,
    cancelled: Cancelled = roles.never,
) -> Adventure:
    """Forge it and shelve it. `model` is a `--model` flag, or None for the one that is set for long work."""
    adventure = forge(order)
    try:
        opened = roles.open_model("smart", model)
    except UnusableError as error:
        if model:
            raise
        opened, adventure.warnings = None, [str(error)]
    if opened:
        with opened:
            adventure = _in_its_words(adventure, order, opened, progress, cancelled)
    return _shelved(adventure)


def just_play(order: Order, goal: str) -> Adventure:
    """The order's theme is the premise."""
    return _shelved(wander(order, goal))


def _shelved(adventure: Adventure) -> Adventure:
    """The id tells the content, so a file that is there already is this adventure, perhaps with its owner's edits."""
    if not adventures.shelf().path(adventure.id).exists():
        adventures.shelf().add(adventure.model_copy(update={"warnings": []}))
    return adventure


@dataclass
class _Writer:
    model: roles.Model
    is_capable: bool
    cancelled: Cancelled

    def answer(self, prompt: str, schema: dict[str, Any]) -> str:
        if self.cancelled():
            return ""
        return self.model.answer(prompt, schema, LONGEST_ANSWER[self.is_capable], self.cancelled)


def _in_its_words(
    adventure: Adventure, order: Order, model: roles.Model, progress: Progress, cancelled: Cancelled
) -> Adventure:
    """A model that fails costs its prose, never the adventure."""
    try:
        entry = catalogue.entries().get(model.name)
        if entry and order.language not in entry.languages:
            raise ModelError(word("wrong_language"))
        writer = _Writer(model, model.is_capable(cancelled), cancelled)
    except ModelError as error:
        return adventure.model_copy(update={"warnings": [word("no_prose", fault=str(error).rstrip("."))]})
    written = prose.write(adventure, order.theme, writer, writer.is_capable, progress)
    if written.fault:
        written.adventure.warnings.append(word("prose_stopped", fault=written.fault))
    if written.kept < len(adventure.scenes):
        written.adventure.warnings.append(word("some_prose", kept=written.kept, total=len(adventure.scenes)))
    return written.adventure
