"""A game's lore, which is kept in its save."""

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property

import apsw
from pydantic import TypeAdapter

from lanternkeeper.engine.ports import Embedder, Progress
from lanternkeeper.engine.reference.ports import Article, Passage, Reranker
from lanternkeeper.saves import seals
from lanternkeeper.saves.search import LORE, Index
from lanternkeeper.saves.search.pages import page_entries

SOUGHT = 12
_ARTICLES = TypeAdapter(list[Article])


class SavedLore:
    """A source is one folder or lorebook. Undo leaves lore alone."""

    def __init__(
        self,
        db: apsw.Connection,
        embedder: Embedder | None = None,
        reranker: Reranker | None = None,
        warn: Callable[[str], None] = lambda _: None,
    ) -> None:
        self._db = db
        self.is_new = not db.execute("SELECT count(*) FROM lore").get
        """No lore has ever been attached to this game."""
        self._index = Index(db, "lore", embedder, profile=LORE, reranker=reranker, warn=warn)

    @cached_property
    def sources(self) -> dict[str, list[Article]]:
        rows = self._db.execute("SELECT source, articles FROM lore WHERE articles != '[]' ORDER BY source")
        return {source: _ARTICLES.validate_json(stored) for source, stored in rows}

    def attach(self, source: str, articles: Sequence[Article]) -> None:
        """The same source again replaces it, and with no articles removes it. Unchanged text keeps its vectors."""
        entries = [entry for each in articles for entry in page_entries(each, each.passages, source, each.lock)]
        with self._db:
            stored = _ARTICLES.dump_json(list(articles), exclude_defaults=True).decode()
            seals.put(self._db, "lore", {"source": source, "articles": stored})
            self._index.remove(set(self._index.keys(source)) - {entry.key for entry in entries})
            self._index.add(entries)
        self.is_new = False
        vars(self).pop("sources", None)

    def mend(self) -> None:
        """Index it again, if the save has been rebuilt without its indexes."""
        for source, articles in list(self.sources.items()):
            if not self._index.keys(source):
                self.attach(source, articles)

    def finish(self, progress: Progress) -> None:
        self._index.finish(progress)

    def catch_up(self) -> None:
        self._index.catch_up()

    def search(self, question: str, unlocked: Collection[str], words_only: bool = False) -> list[Passage]:
        """Those that bear on it, best first."""
        hits = self._index.search(question, SOUGHT, unlocked=unlocked, words_only=words_only)
        found = []
        for hit in (each for each in hits if each.is_close):
            source, path, number, part = json.loads(hit.entry.key)
            article = next(each for each in self.sources[source] if each.path == path)
            found.append(replace(article.passages[number], focus=part))
        return found
