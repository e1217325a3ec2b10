"""An index that lives in any SQLite connection."""

from collections.abc import Callable, Collection, Iterable, Sequence

import apsw

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.ports import Embedder, Progress
from lanternkeeper.engine.reference.ports import Reranker
from lanternkeeper.saves.search.entries import Entry, Hit
from lanternkeeper.saves.search.profiles import NOTES, Profile
from lanternkeeper.saves.search.ranking import Search
from lanternkeeper.saves.search.speech import parted
from lanternkeeper.saves.search.tables import Tables, decoded, storable
from lanternkeeper.saves.search.vectors import Vectors

LONGEST_QUERY = 2_000


class Index:
    """Its tables are named `NAME_…`, and are made if they are missing. It holds no data outside them, so it is cheap
    to make one, and several can be open on the same tables: one to write, say, and one with an embedder to search.

    `warn` is told when a model fails. The search then goes on without that model.
    """

    def __init__(
        self,
        db: apsw.Connection,
        name: str,
        embedder: Embedder | None = None,
        *,
        profile: Profile = NOTES,
        reranker: Reranker | None = None,
        warn: Callable[[str], None] = lambda _: None,
    ) -> None:
        self._tables = Tables(db, name)
        self._vectors = Vectors(self._tables, embedder) if embedder else None
        self._profile = profile
        self._reranker = reranker
        self._warn = warn

    def add(self, entries: Iterable[Entry]) -> None:
        """They can be found by their words at once. No model is called."""
        with self._tables.db:
            for entry in entries:
                speaker, said = parted(entry.text) if self._profile.is_speech else ("", entry.text)
                about = " > ".join(filter(None, (entry.context, entry.title)))
                self._tables.insert(entry, entry.speaker or speaker, f"{about}: {said}" if about else said)

    def _each(self, keys: Iterable[str], change: Callable[[int], None]) -> None:
        with self._tables.db:
            for id in filter(None, map(self._tables.id_of, list(keys))):
                change(id)

    def retire(self, keys: Iterable[str]) -> None:
        """Hide entries from every search until they are restored. Here and below, an unknown key is passed over."""
        self._each(keys, self._tables.hide)

    def restore(self, keys: Iterable[str]) -> None:
        """Bring retired entries back, with their vectors and among their old neighbours."""
        self._each(keys, self._tables.show)

    def remove(self, keys: Iterable[str]) -> None:
        """Delete entries for good."""
        self._each(keys, self._tables.delete)

    def keys(self, scope: str) -> list[str]:
        """Those of a scope's entries that aren't retired, oldest first."""
        query = (
            "SELECT key FROM @shelves shelves JOIN @live live ON shelf = shelves.id "
            "JOIN @entries entries ON entries.id = live.id WHERE scope = ? ORDER BY live.id"
        )
        return [key for (key,) in self._tables.run(query, storable(scope))]

    def thread(self, key: str, reach: int | None = None, *, unlocked: Collection[str] = ()) -> list[Entry]:
        """An entry among its neighbours, in order: `reach` of them on each side, or all."""
        query = (
            "SELECT near.entry FROM @entries found JOIN @entries near ON near.id = found.id OR "
            "(near.thread = found.thread AND near.position BETWEEN found.position - ?2 AND found.position + ?2) "
            "JOIN @live live ON live.id = near.id WHERE found.key = ?1 ORDER BY near.position, near.id"
        )
        rows = self._tables.run(query, storable(key), 2**40 if reach is None else reach)
        return [entry for (stored,) in rows if (entry := decoded(stored)).lock in ("", *unlocked)]

    def catch_up(self) -> None:
        """Store the vectors that are ready and send off the next batch, without waiting. Call it when idle."""
        self._embedding(lambda vectors: vectors.catch_up())

    def finish(self, progress: Progress | None = None) -> None:
        """Wait until every entry has its vector. Each batch is stored as it comes, so a stop loses little."""
        self._embedding(lambda vectors: vectors.finish(None, progress))

    def _embedding(self, work: Callable[[Vectors], None]) -> bool:
        try:
            if self._vectors:
                work(self._vectors)
        except ModelError as error:
            self._warn(f"Search goes by words alone, because the embedder failed: {error}.")
            return False
        return self._vectors is not None

    def search(
        self,
        query: str,
        limit: int = 10,
        *,
        scopes: Collection[str] | None = None,
        unlocked: Collection[str] = (),
        also: Sequence[str] = (),
        words_only: bool = False,
        profile: Profile | None = None,
    ) -> list[Hit]:
        """The best entries of `scopes` (or of all) that have no lock, or one in `unlocked`. Others play no part.

        It first waits for any vector that those entries lack, so its answer doesn't depend on timing. With
        `words_only` it calls no model and never waits, which suits anything on the way to a turn's plain text.
        `also` are other wordings of parts of the query, such as a book's terms for a player's.
        """
        if isinstance(scopes, str) or isinstance(unlocked, str):
            raise TypeError("`scopes` and `unlocked` are collections of names, not one name.")
        view = self._tables.view(scopes, unlocked)
        if limit < 1 or not view.entries or not any(map(str.isalnum, query)):
            return []
        search = Search(self._tables, view, profile or self._profile, storable(query[:LONGEST_QUERY]), limit, also)
        if words_only or not self._embedding(search.rank):
            search.rank(None)
        if self._reranker and not words_only:
            try:
                search.rerank(self._reranker)
            except ModelError as error:
                self._warn(f"Search goes on without the reranker, which failed: {error}.")
        return search.hits()
