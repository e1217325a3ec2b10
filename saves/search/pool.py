"""The entries that one search weighs: those that some route proposed, and their neighbours."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from lanternkeeper.saves.search.profiles import Profile
from lanternkeeper.saves.search.tables import Tables, View, listed

_COLUMNS = "e.id, e.thread, e.position, e.speaker, e.gist, e.title, e.body, e.length, e.weight"


class Row(NamedTuple):
    id: int
    thread: str | None
    position: int
    speaker: str
    gist: str
    title: str
    body: str
    length: int
    weight: float


class Pool:
    def __init__(self, tables: Tables, view: View, ids: Collection[int], profile: Profile) -> None:
        self._offsets = [(-n, weight) for n, weight in enumerate(profile.before, 1)]
        self._offsets += enumerate(profile.after, 1)
        reach = max(len(profile.before), len(profile.after))
        query = (
            f"SELECT {_COLUMNS} FROM @entries e WHERE id IN (SELECT id FROM @entries WHERE id IN {listed(ids)} UNION "
            "SELECT near.id FROM @entries found CROSS JOIN @entries near ON near.thread = found.thread "
            "AND near.position BETWEEN found.position - ?1 AND found.position + ?1 "
            f"CROSS JOIN @live live ON live.id = near.id WHERE found.id IN {listed(ids)} AND +shelf IN {view.shelves})"
        )
        self.rows = {row[0]: Row(*row) for row in tables.run(query, reach)}
        places: dict[tuple[str | None, int], int] = {
            (row.thread, row.position): id for id, row in self.rows.items() if row.thread
        }
        self._around = {
            id: [(near, weight) for n, weight in self._offsets if (near := places.get((row.thread, row.position + n)))]
            for id, row in self.rows.items()
        }

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows.values())

    def around(self, id: int) -> list[tuple[int, float]]:
        """The entries that are this one's context, each with its weight."""
        return self._around[id]
