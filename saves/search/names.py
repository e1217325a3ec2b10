"""The routes by name: entries whose title or alias is in the query, and those a hop away in the entity graph."""

import json
from collections import defaultdict
from collections.abc import Collection

from lanternkeeper.saves.search.tables import LINK, SPEAKER, TITLE, Tables, View, listed
from lanternkeeper.saves.search.terms import phrases

PER_NAME = 40
"""Of the entries that share a name, only the latest are followed. The other routes tell the rest apart."""
MOST_NAMES = 24


class Names:
    def __init__(self, tables: Tables, view: View, query: str) -> None:
        self._tables, self._view = tables, view
        known = "SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM @names WHERE name = value)"
        found = [name for (name,) in tables.run(known, json.dumps(phrases(query)))]
        self._titled = {name: self._bearers(name, TITLE) for name in found}
        said = [id for name in found for id in self._bearers(name, SPEAKER)]
        self.speakers = {who for (who,) in tables.run(f"SELECT speaker FROM @entries WHERE id IN {listed(said)}")}
        """Those whom the query names."""
        seen = [name for name in found if self._titled[name] or self._bearers(name, LINK)]
        self._asked = [
            name for name in seen if not any(name != other and f" {name} " in f" {other} " for other in seen)
        ]

    def _bearers(self, name: str, kind: int) -> list[int]:
        query = (
            "SELECT id FROM @names names CROSS JOIN @live USING (id) WHERE name = ? AND kind = ? "
            f"AND +shelf IN {self._view.shelves} ORDER BY names.id DESC LIMIT {PER_NAME}"
        )
        return [id for (id,) in self._tables.run(query, name, kind)]

    def _borne(self, ids: Collection[int], kind: int) -> list[tuple[int, str]]:
        return list(self._tables.run(f"SELECT id, name FROM @names WHERE id IN {listed(ids)} AND kind = ?", kind))

    def named(self) -> set[int]:
        return {id for name in self._asked for id in self._titled[name]}

    def hop(self) -> dict[int, float]:
        """Entries that mention what the query names, or are about what those entries or its own pages mention."""
        if not self._asked:
            return {}
        own = self.named()
        seeds = sorted({*self._asked, *(name for _, name in self._borne(own, TITLE))})[:MOST_NAMES]
        edges = [(name, id) for name in seeds for id in self._bearers(name, LINK)]
        mentions = self._borne(own | {id for _, id in edges}, LINK)
        if not mentions:
            return {}
        import networkx as nx  # It takes a fifth of a second, which an index without links needn't pay.

        graph: nx.Graph[int | str] = nx.Graph(edges)
        graph.add_edges_from(mentions)
        graph.add_edges_from((name, id) for name in self._asked for id in self._titled[name])
        scores: dict[int, float] = defaultdict(float)
        beyond: dict[str, float] = defaultdict(float)
        for seed in filter(graph.has_node, seeds):
            for id in graph[seed]:
                assert isinstance(id, int)
                scores[id] += (id not in own) / graph.degree[seed]
                for name in graph[id]:
                    if name not in seeds:
                        beyond[str(name)] += 1 / graph.degree[seed] / graph.degree[id]
        for name in sorted(beyond, key=lambda name: (-beyond[name], name))[:MOST_NAMES]:
            for id in (pages := self._bearers(name, TITLE)):
                scores[id] += beyond[name] / len(pages)
        return {id: score for id, score in scores.items() if score and id not in own}
