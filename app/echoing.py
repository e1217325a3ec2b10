"""From a real story to an adventure on the shelf, with its lore. Only the retelling goes past the draft."""

import os
import secrets
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from lanternkeeper.app import adventures
from lanternkeeper.app.folders import home
from lanternkeeper.app.settings import load_settings
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.ingest.echo import lore
from lanternkeeper.ingest.echo.draft import Draft
from lanternkeeper.ingest.echo.retelling import Retelling
from lanternkeeper.ingest.echo.story import Story
from lanternkeeper.ingest.echo.vocabulary import say
from lanternkeeper.ingest.forge import forge
from lanternkeeper.ingest.forge.order import Order
from lanternkeeper.saves.files import write_whole


def fresh_seed() -> int:
    """Never drawn from the story, or it could confirm a guess at it."""
    return secrets.randbelow(1_000_000)


@dataclass(frozen=True)
class Request:
    terms: Order = field(default_factory=lambda: Order(seed=fresh_seed()))
    names: Sequence[str] = field(default=(), repr=False)
    places: Sequence[str] = field(default=(), repr=False)
    lore: Path | None = None


@dataclass(frozen=True)
class Made:
    adventure: Adventure
    retelling: Retelling
    replaced: list[dict[str, str]]
    """The kind and the stand-in of each detail."""
    lore: Path
    seed: int


def draft_of(story: Story, request: Request) -> Draft:
    draft = Draft(story, request.terms.seed, request.names, request.places)
    with closing(Embedders(load_settings().embeddings)) as embedders:
        if embedder := embedders.of(story.language):
            draft.weigh(embedder)
    return draft


def cautions(draft: Draft) -> list[str]:
    holding = {"absent": draft.absent, "by_words": draft.lacks_meaning, "guess": draft.is_guess}
    return [say(key, count=draft.absent) for key, holds in holding.items() if holds]


def make(draft: Draft, request: Request) -> Made:
    told = draft.retelling()
    adventure = forge(told.order(request.terms)).model_copy(update={"blurb": told.premise})
    folder = request.lore or home() / "lore" / adventure.id
    _write_lore(folder, lore.pages(told))
    adventures.shelf().add(adventure)
    replaced = [{"kind": detail.kind, "stand_in": detail.stand_in} for detail in draft.details]
    return Made(adventure, told, replaced, folder, request.terms.seed)


def _write_lore(folder: Path, pages: dict[str, str]) -> None:
    """A page that is there already may be someone's own work, so it stays."""
    try:
        for name, text in pages.items():
            path = folder / os.fsdecode(name.encode())  # UTF-8, even where the locale is not
            if not path.exists():
                write_whole(path, text)
    except OSError as error:
        raise LanternkeeperError(say("lore_unwritable", path=folder, why=error.strerror)) from None
