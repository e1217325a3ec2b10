"""The commands that keep and search the player's rulebooks."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from lanternkeeper.app.folders import home
from lanternkeeper.app.output import Meter, answer, warn
from lanternkeeper.app.settings import load_settings
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.reference.ports import Passage
from lanternkeeper.ingest.rulebooks import read_rulebook
from lanternkeeper.saves.rulebooks import Rulebooks

LONGEST_HIT = 2_000


@contextmanager
def _shelf() -> Iterator[Rulebooks]:
    home().mkdir(parents=True, exist_ok=True)
    with (
        closing(Embedders(load_settings().embeddings)) as embedders,
        closing(Rulebooks(home() / "rulebooks.sqlite", embedders.of, warn)) as books,
    ):
        yield books


def add(arguments: Namespace) -> int:
    book = read_rulebook(Path(arguments.path).expanduser(), arguments.name, Meter(), warn)
    with _shelf() as books:
        books.add(book, Meter())
    sections = len(book.passages)
    answer(arguments, {"book": book.title, "sections": sections}, f"Added {book.title}: {sections} sections.")
    return 0


def list_books(arguments: Namespace) -> int:
    with _shelf() as books:
        for book in books.books():
            answer(
                arguments, {"book": book.title, "sections": book.sections}, f"{book.title}: {book.sections} sections"
            )
    return 0


def remove(arguments: Namespace) -> int:
    with _shelf() as books:
        books.remove(arguments.name)
    answer(arguments, {"book": arguments.name}, f"Removed {arguments.name}.")
    return 0


def search(arguments: Namespace) -> int:
    with _shelf() as books:
        if not books.books():
            warn("You have no rulebooks yet. Add one with `lanternkeeper rules add PATH`.")
        for line in sys.stdin:
            found = books.search(clean(line).strip(), arguments.k)
            hits = [
                {"book": p.book, "heading": p.heading, "page": p.page, "text": p.excerpt(LONGEST_HIT)} for p in found
            ]
            answer(arguments, {"hits": hits}, "\n".join(map(_cited, found)) or "Nothing was found.\n")
    return 0


def _cited(passage: Passage) -> str:
    page = f", page {passage.page}" if passage.page else ""
    return clean(f"{passage.book}: {passage.heading}{page}\n{passage.excerpt(LONGEST_HIT)}\n")
