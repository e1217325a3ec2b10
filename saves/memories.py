"""Search over what each character remembers. A search sees one owner's memories, and nobody else's."""

import json
from collections.abc import Callable

import apsw

from lanternkeeper.engine.memory.minds import Minds
from lanternkeeper.engine.ports import Embedder
from lanternkeeper.saves.search import CONVERSATION, Entry, Hit, Index, Source

NAME = "memory"
PLAYED = "played"
"""The lock on memories that were drawn from play."""
Id = str | int


def _key(owner: str, id: Id, is_given: bool) -> str:
    return json.dumps([owner, id if is_given else f"memory-{id}", is_given])


def id_of(hit: Hit) -> Id:
    """The id that it was added under, or `memory-N` for one that was drawn from play."""
    id: Id = json.loads(hit.entry.key)[1]
    return id


class SavedMemories:
    """It works on any connection. Every change joins the caller's transaction."""

    def __init__(
        self, db: apsw.Connection, embedder: Embedder | None = None, warn: Callable[[str], None] = lambda _: None
    ) -> None:
        self._index = Index(db, NAME, embedder, profile=CONVERSATION, warn=warn)

    def follow(self, before: Minds, after: Minds) -> None:
        """Bring the index from one state of mind to another: forwards for a turn, backwards for an undo."""
        old, new = ({(each.owner, each.id, each.text): each for each in m.entries.values()} for m in (before, after))
        self._index.remove(_key(owner, id, False) for owner, id, _ in old.keys() - new.keys())
        self._index.add(
            Entry(
                _key(each.owner, each.id, False),
                each.text,
                scope=each.owner,
                lock=PLAYED,
                source=Source(turn=each.turn),
            )
            for key, each in new.items()
            if key not in old
        )

    def add(self, owner: str, id: Id, text: str) -> None:
        """One from outside the game, which no cap, expiry or undo touches. The same id again replaces it."""
        self._index.add([Entry(_key(owner, id, True), text, scope=owner, thread="given")])

    def sample(self, owner: str, count: int) -> list[str]:
        """The texts of an owner's first memories."""
        return [self._index.thread(key, 0, unlocked=[PLAYED])[0].text for key in self._index.keys(owner)[:count]]

    def search(
        self, owner: str, question: str, limit: int, given_only: bool = False, words_only: bool = False
    ) -> list[Hit]:
        unlocked = [] if given_only else [PLAYED]
        return self._index.search(question, limit, scopes=[owner], unlocked=unlocked, words_only=words_only)

    def catch_up(self) -> None:
        self._index.catch_up()
