"""What the characters of novels and cards remember of the player: one file, with a scope for each character."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import apsw

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.saves.search import NOTES, Entry, Index, Source, connect

FORMAT = 1
SEARCHED = 5


class SavedAcquaintance:
    """`owners` are the character's key, then any that they have had. `chapter` is where they are in their story."""

    def __init__(self, path: Path, owners: Sequence[str], chapter: int) -> None:
        self._path, self._owners, self._chapter = path, list(owners), chapter
        self._unlocked = [str(number) for number in range(chapter + 1)]
        with self._guarded():
            self._db = connect(path)
            try:
                self._begin()
            except BaseException:
                self._db.close()
                raise

    def _begin(self) -> None:
        if self._db.pragma("user_version") > FORMAT:
            raise LanternkeeperError(f"{self._path} was written by a newer Lanternkeeper. Upgrade to open it.")
        with self._writing():
            self._db.execute("CREATE TABLE IF NOT EXISTS met (owner TEXT PRIMARY KEY, player TEXT NOT NULL)")
            self._db.pragma("user_version", FORMAT)
            self._index = Index(self._db, "told", profile=NOTES)
            names = [
                name
                for each in self._owners
                for (name,) in self._db.execute("SELECT player FROM met WHERE owner = ?", (each,))
            ]
        self.has_met = bool(names)
        self.player: str = next(filter(None, names), "")

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except apsw.Error as error:
            raise LanternkeeperError(f"{self._path} can't be used ({error}). It has been left as it is.") from error

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """It takes the lock first, as another sitting may be writing too."""
        with self._guarded():
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
            except BaseException:
                self._db.execute("ROLLBACK")
                raise
            self._db.execute("COMMIT")

    def call(self, name: str) -> None:
        """It also notes that they have met."""
        with self._writing():
            self._db.execute("INSERT OR REPLACE INTO met VALUES (?, ?)", (self._owners[0], name))
        self.player = name

    def _keys(self) -> list[str]:
        return [key for owner in reversed(self._owners) for key in self._index.keys(owner)]

    def keep(self, told: str, is_of_the_story: bool) -> None:
        owner, lock = self._owners[0], str(self._chapter) if is_of_the_story else ""
        with self._writing():
            source = Source(turn=len(self._keys()))
            self._index.add([Entry(f"{owner}\n{lock}\n{told}", told, scope=owner, lock=lock, source=source)])

    def told(self, question: str, limit: int, with_story: bool) -> list[str]:
        unlocked = self._unlocked if with_story else []
        with self._guarded():
            if not question:
                seen = (each for key in self._keys() for each in self._index.thread(key, 0, unlocked=unlocked))
                return [each.text for each in seen][::-1][:limit]
            hits = self._index.search(question, SEARCHED, scopes=self._owners, unlocked=unlocked, words_only=True)
        close = sorted(
            (hit for hit in hits if hit.is_close),
            key=lambda hit: (-round(hit.coverage, 2), -(hit.entry.source.turn or 0)),
        )
        return [hit.entry.text for hit in close[:limit]]

    def forget(self) -> None:
        with self._writing():
            self._index.remove(self._keys())
            self._db.executemany("DELETE FROM met WHERE owner = ?", [(each,) for each in self._owners])
        self.player, self.has_met = "", False

    def close(self) -> None:
        self._db.close()
