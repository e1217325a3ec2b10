"""One search: each route ranks the pool, and the ranks are fused."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from lanternkeeper.engine.reference.patterns import code_of, matching, pattern
from lanternkeeper.engine.reference.ports import Reranker
from lanternkeeper.saves.search.entries import Hit
from lanternkeeper.saves.search.names import Names
from lanternkeeper.saves.search.pool import Pool
from lanternkeeper.saves.search.profiles import Profile
from lanternkeeper.saves.search.speech import in_first_person
from lanternkeeper.saves.search.tables import Tables, View, decoded
from lanternkeeper.saves.search.vectors import Vectors
from lanternkeeper.saves.search.words import Words

PROPOSED = 60
RERANKED = 24
LOGITS = 5
"""What a weight of e is worth on the reranker's scale."""
TELLING = 120
"""The bytes in a line that is long enough to tell something."""
UNRELATED = 0.15
"""The cosine below which an entry is taken to be about something else."""
Scores = dict[int, float]


def _ordered(scores: Scores) -> list[int]:
    """Of two that tie, the later comes first."""
    return sorted(scores, key=lambda id: (-scores[id], -id))


@dataclass
class Search:
    tables: Tables
    view: View
    profile: Profile
    query: str
    limit: int
    also: Sequence[str]
    _ranks: dict[str, dict[int, int]] = field(default_factory=dict)
    _coverage: Scores = field(default_factory=dict)
    _similarity: Scores = field(default_factory=dict)
    _relevance: Scores = field(default_factory=dict)
    _named: set[int] = field(default_factory=set)

    def rank(self, vectors: Vectors | None) -> None:
        """Raises ModelError if the embedder fails."""
        profile, depth = self.profile, max(PROPOSED, self.limit)
        words = Words(self.tables, self.view, self.query, profile, self.also)
        names = Names(self.tables, self.view, " ; ".join([self.query, *self.also]))
        self._named = names.named()
        linked = names.hop() if profile.graph else {}
        ids = {*linked, *(self._named if profile.names else ()), *(words.propose(depth) if profile.words else ())}
        vector = b""
        if vectors and profile.meaning:
            vectors.finish(self.view)
            vector = vectors.of(in_first_person(self._in_full, names.speakers if profile.is_speech else ()))
            ids.update(vectors.nearest(vector, self.view, depth))
        self._pool = Pool(self.tables, self.view, ids, profile)
        self._gain = self._gains(names.speakers)
        by_words, self._coverage = words.score(self._pool)
        self._enter("words", by_words)
        if vectors and vector:
            self._similarity = vectors.similarities(vector, self._pool.rows)
            self._enter("meaning", self._by_meaning())
        so_far = self._fused()
        self._enter("names", {id: 1 + so_far.get(id, 0) + self._coverage.get(id, 0) for id in self._named & ids})
        self._enter("graph", {id: score * (0.1 + so_far.get(id, 0)) for id, score in linked.items()})

    @property
    def _in_full(self) -> str:
        """For the models, which read it whole."""
        return f"{self.query} ({', '.join(self.also)})" if self.also else self.query

    def _by_meaning(self) -> Scores:
        own = {id: value - UNRELATED for id, value in self._similarity.items() if value > UNRELATED}
        scores = {}
        for id in self._pool.rows:
            lent = max((weight * own.get(near, 0) for near, weight in self._pool.around(id)), default=0)
            if score := own.get(id, 0) + lent:
                scores[id] = score
        return scores

    def _gains(self, speakers: Collection[str]) -> Scores:
        profile = self.profile
        is_of_time = profile.timing and matching("asking_when", self.query)
        dated = re.compile(pattern("saying_when", code_of(self.query)), re.IGNORECASE)
        return {
            row.id: (max(1, row.weight) if row.id in self._named else row.weight)
            * (1 + profile.speaker * (row.speaker in speakers))
            * (1 + profile.timing * bool(is_of_time and dated.search(row.gist)))
            * min(1, (len(row.gist.encode()) + 1) / TELLING) ** profile.brevity
            for row in self._pool
        }

    def _enter(self, route: str, scores: Scores) -> None:
        if scores and getattr(self.profile, route):
            order = _ordered({id: score * self._gain[id] for id, score in scores.items()})
            self._ranks[route] = {id: rank for rank, id in enumerate(order, 1)}

    def _fused(self) -> Scores:
        weights = {route: getattr(self.profile, route) for route in self._ranks}
        scale = (self.profile.fusion + 1) / (sum(weights.values()) or 1)
        scores: Scores = defaultdict(float)
        for route, ranks in self._ranks.items():
            for id, rank in ranks.items():
                scores[id] += scale * weights[route] / (self.profile.fusion + rank)
        return scores

    def rerank(self, reranker: Reranker) -> None:
        """Raises ModelError if the reranker fails."""
        best = _ordered(self._fused())[:RERANKED]
        if self.profile.reranker and len(best) > 1:
            rows = [self._pool.rows[id] for id in best]
            texts = [re.sub("^: ", "", f"{row.speaker}: {row.gist}") for row in rows]
            self._relevance = dict(zip(best, reranker.score(self._in_full, texts), strict=True))
            order = _ordered({id: self._relevance[id] + LOGITS * math.log(self._gain[id]) for id in best})
            self._ranks["reranker"] = {id: rank for rank, id in enumerate(order, 1)}

    def hits(self) -> list[Hit]:
        scores = self._fused()
        return [
            Hit(
                decoded(self.tables.run("SELECT entry FROM @entries WHERE id = ?", id).get),
                scores[id],
                self._coverage.get(id, 0.0),
                self._similarity.get(id, 0.0),
                id in self._named,
                {route: ranks[id] for route, ranks in self._ranks.items() if id in ranks},
                self._relevance.get(id),
            )
            for id in _ordered(scores)[: self.limit]
        ]
