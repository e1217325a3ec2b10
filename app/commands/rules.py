"""The commands that keep and search the player's rulebooks."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from lanternkeeper.app.catalogue import Words
from lanternkeeper.app.output import Meter, answer, warn
from lanternkeeper.app.reference import cited, hit_of, rulebooks
from lanternkeeper.app.settings import load_settings
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.reference import cards, patterns
from lanternkeeper.engine.rules import SYSTEMS
from lanternkeeper.ingest.rulebooks import read_rulebook
from lanternkeeper.saves.rulebooks import Rulebooks

say = Words("reference")


@contextmanager
def _shelf() -> Iterator[Rulebooks]:
    with closing(Embedders(load_settings().embeddings)) as embedders, closing(rulebooks(embedders, warn)) as books:
        yield books


def add(arguments: Namespace) -> int:
    system = "" if arguments.system == "any" else arguments.system
    book = read_rulebook(Path(arguments.path).expanduser(), arguments.name, Meter(), warn, system)
    with _shelf() as books:
        books.add(book, Meter())
    _tell(arguments, "book_added", book.title, len(book.passages), book.system)
    return 0


def _tell(arguments: Namespace, key: str, title: str, sections: int, system: str) -> None:
    readable = say(key, book=title, sections=sections, system=say("book_system", system=system) if system else "")
    answer(arguments, {"book": title, "sections": sections, "system": system or None}, readable)


def list_books(arguments: Namespace) -> int:
    with _shelf() as books:
        for book in books.books():
            _tell(arguments, "book_listed", book.title, book.sections, book.system)
    return 0


def remove(arguments: Namespace) -> int:
    with _shelf() as books:
        books.remove(arguments.name)
    answer(arguments, {"book": arguments.name}, say("removed", name=arguments.name))
    return 0


def search(arguments: Namespace) -> int:
    with _shelf() as books:
        systems = [arguments.system] if arguments.system else []
        if not books.books() and not systems:
            warn(say("no_books"))
            systems = list(SYSTEMS)
        for line in sys.stdin:
            question = clean(line).strip()
            decks = [cards.deck(system, patterns.code_of(question)) for system in systems]
            found = books.search(question, arguments.k, arguments.system or "", decks)
            answer(arguments, {"hits": list(map(hit_of, found))}, cited(found))
    return 0
