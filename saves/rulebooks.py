"""The player's rulebooks, in one file that every game shares."""

import contextlib
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import apsw
from pydantic import TypeAdapter, ValidationError

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import language_of
from lanternkeeper.engine.ports import Embedder, Progress
from lanternkeeper.engine.reference.ports import Passage, Reranker, Rulebook, lead_of
from lanternkeeper.engine.reference.slang import plainer
from lanternkeeper.saves.search import REFERENCE, Entry, Hit, Index, Source, connect
from lanternkeeper.saves.search.tables import storable

VERSION = 1
LISTING = 0.7
"""What a spell, item or monster weighs beside a general rule, unless the question names it."""
PARTS_PER_HIT = 8
SETTLED = 0.6
"""The share of a question's words that a card which it names must hold, for words alone to decide."""
NAMESAKES = 2
"""The most hits with one heading. A book may have a dozen sections called "Extra Attack"."""
MOST_PARTS = 30
"""A section takes in those below it until it has so many parts."""
_PASSAGE = TypeAdapter(Passage)
_SCHEMA = """
    CREATE TABLE IF NOT EXISTS books (title TEXT PRIMARY KEY, language TEXT NOT NULL, system TEXT NOT NULL, is_deck);
    CREATE TABLE IF NOT EXISTS passages (book TEXT, number INTEGER, passage TEXT NOT NULL, PRIMARY KEY (book, number));
"""


@dataclass(frozen=True)
class Shelved:
    title: str
    language: str
    system: str
    sections: int


def _bare(heading: str) -> str:
    """ "Level 1: Second Wind" and "Rope (1 GP)" are asked after as "second wind" and "rope"."""
    return re.sub(r"^[^:：]*\d[:：]|[(\[（【].*?[)\]）】]", "", heading).strip() or heading


def _entries(book: Rulebook) -> Iterator[Entry]:
    for number, passage in enumerate(book.passages):
        for part, text in enumerate(passage.parts):
            paragraphs = [] if passage.is_listing or passage.is_card else text.split("\n")
            yield Entry(
                json.dumps([book.title, number, part]),
                text,
                scope=book.title,
                thread=str(number),
                title=_bare(passage.heading),
                aliases=(*passage.aliases, *filter(None, map(lead_of, paragraphs))),
                context=" > ".join(passage.above[-2:]),
                source=Source(book.title, passage.heading, replace(passage, focus=part).page, path=passage.path),
                weight=LISTING if passage.is_listing else 1,
            )


class Rulebooks:
    """Each language has an index of its own, as it has an embedder of its own."""

    def __init__(
        self,
        path: Path,
        embedder_of: Callable[[str], Embedder | None],
        reranker_of: Callable[[str], Reranker | None],
        warn: Callable[[str], None],
    ) -> None:
        self._path, self._embedder_of, self._reranker_of, self._warn = path, embedder_of, reranker_of, warn
        self._fresh: set[str] = set()
        with self._guarded():
            self._db = connect(path)
            if (version := self._db.pragma("user_version")) > VERSION:
                self._db.close()
                raise LanternkeeperError(f"{path} was written by a newer Lanternkeeper. Update this one to use it.")
            if not version:
                self._db.execute(f"{_SCHEMA} PRAGMA user_version = {VERSION}")

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (apsw.CorruptError, apsw.NotADBError, ValidationError) as error:
            raise LanternkeeperError(f"{self._path} is damaged. Delete it, and add your rulebooks again.") from error
        except apsw.Error as error:
            raise LanternkeeperError(f"The rulebooks in {self._path} can't be used: {error}.") from error

    def _index(self, language: str) -> Index:
        embedder, reranker = self._embedder_of(language), self._reranker_of(language)
        return Index(self._db, f"rules_{language}", embedder, profile=REFERENCE, reranker=reranker, warn=self._warn)

    def books(self) -> list[Shelved]:
        """The player's own. The decks of rule cards are kept here too, but only for their vectors' sake."""
        query = (
            "SELECT title, language, system, (SELECT count(*) FROM passages WHERE book = title) FROM books "
            "WHERE NOT is_deck ORDER BY title"
        )
        with self._guarded():
            return [Shelved(*row) for row in self._db.execute(query)]

    def add(self, book: Rulebook, progress: Progress | None = None) -> None:
        """A book of the same title is replaced. Its vectors are made now if there is `progress` to show, and else by
        the first search that needs them."""
        with self._guarded():
            index, entries = self._index(book.language), list(_entries(book))
            with self._db:
                self._forget(book.title, book.language, {entry.key for entry in entries})
                about = (book.title, book.language, book.system, book.passages[0].is_card)
                self._db.execute("INSERT INTO books VALUES (?, ?, ?, ?)", about)
                rows = [(book.title, n, _PASSAGE.dump_json(each).decode()) for n, each in enumerate(book.passages)]
                self._db.executemany("INSERT INTO passages VALUES (?, ?, ?)", rows)
                index.add(entries)
            if progress:
                index.finish(progress)

    def _forget(self, title: str, language: str = "", kept: frozenset[str] | set[str] = frozenset()) -> bool:
        was_in = self._db.execute("DELETE FROM books WHERE title = ? RETURNING language", (title,)).get
        if was_in:
            index = self._index(was_in)
            index.remove(key for key in index.keys(title) if was_in != language or key not in kept)
            self._db.execute("DELETE FROM passages WHERE book = ?", (title,))
        return bool(was_in)

    def remove(self, title: str) -> None:
        with self._guarded(), self._db:
            if not self._forget(title):
                known = ", ".join(book.title for book in self.books()) or "none"
                raise LanternkeeperError(f"There is no rulebook called {title!r}. Yours are: {known}.")

    def search(
        self, question: str, limit: int, system: str = "", decks: Sequence[Rulebook] = (), in_play: bool = False
    ) -> list[Passage]:
        """In the decks, and in the books of that system or of none. No section comes twice.

        `in_play` leaves out what doesn't bear on the question, and waits for no model if words settle on a card.
        """
        for deck in (each for each in decks if each.title not in self._fresh):
            self.add(deck)
            self._fresh.add(deck.title)
        books: list[Shelved | Rulebook] = [
            *(each for each in self.books() if not system or each.system in ("", system)),
            *decks,
        ]
        asked_in, also, titles = language_of(question).code, plainer(question), [book.title for book in books]
        hits: list[tuple[bool, bool, Hit]] = []
        with self._guarded():
            for language in sorted({book.language for book in books}):
                search = partial(
                    self._index(language).search, question, limit * PARTS_PER_HIT, scopes=titles, also=also
                )
                found = search(words_only=True) if in_play and len(books) == len(decks) else []
                if not (found and found[0].is_named and found[0].coverage >= SETTLED):
                    found = search()
                is_poor = not any(hit.is_close for hit in found[:limit])
                hits += [(is_poor, language != asked_in, hit) for hit in found if hit.is_close or not in_play]
            sections: dict[tuple[str, int], int] = {}
            uses = Counter[str]()
            for *_, hit in sorted(hits, key=lambda each: each[:2]):
                title, number, part = json.loads(hit.entry.key)
                if (title, number) not in sections and uses[hit.entry.title] < NAMESAKES:
                    sections[title, number] = part
                    uses[hit.entry.title] += 1
        return [replace(self.section(*place), focus=sections[place]) for place in list(sections)[:limit]]

    def _stored(self, title: str, number: int) -> Passage | None:
        query = "SELECT passage FROM passages WHERE book = ? AND number = ?"
        with self._guarded():
            stored = self._db.execute(query, (storable(title), min(max(number, -1), 2**62))).get
            return replace(_PASSAGE.validate_json(stored), number=number) if stored else None

    def section(self, title: str, number: int) -> Passage:
        """With its subsections, each under its heading."""
        if (whole := self._stored(title, number)) is None:
            raise LanternkeeperError(f"There is no section {number} in a rulebook called {title!r}.")
        path = (*whole.above, whole.heading)
        while len(whole.parts) < MOST_PARTS and (below := self._stored(title, number := number + 1)):
            if below.above[: len(path)] != path:
                break
            parts = (*whole.parts, f"{below.heading}\n{below.parts[0]}", *below.parts[1:])
            whole = replace(whole, parts=parts, pages=whole.pages + below.pages)
        return whole

    def close(self) -> None:
        self._db.close()
