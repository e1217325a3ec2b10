"""The route by words. FTS5 proposes entries, and BM25 scores them by counts taken only over what can be seen."""

import math
from collections import defaultdict
from collections.abc import Sequence

from lanternkeeper.saves.search.pool import Pool
from lanternkeeper.saves.search.profiles import Profile
from lanternkeeper.saves.search.tables import Tables, View
from lanternkeeper.saves.search.terms import asked

SATURATION = 1.2
ALSO = 0.7
"""What another wording's term weighs, beside one of the query's own."""
COUNTED = 2_000
"""A term in more entries than this is common, and its count is estimated."""
POSTINGS = 8_000
"""About how many matches FTS5 is given to score. The commonest terms are left out of its query to keep to it."""
_MATCHES = "FROM @words(?) words CROSS JOIN @live live ON live.id = words.rowid WHERE +shelf IN"


class Words:
    def __init__(self, tables: Tables, view: View, query: str, profile: Profile, also: Sequence[str]) -> None:
        self._tables, self._view, self._profile = tables, view, profile
        weights = {term: ALSO * weight for term, weight in asked(" ; ".join(also)).items()} | asked(query)
        self._counts = {term: self._count(term) for term in weights}
        self._worth = {term: weight * self._rarity(self._counts[term]) for term, weight in weights.items()}

    def _count(self, term: str) -> int:
        """How many entries hold the term. For a common one, it is judged by how far back the latest of them reach."""
        run, view = self._tables.run, self._view
        latest = f"SELECT words.rowid AS id {_MATCHES} {view.shelves} ORDER BY words.rowid DESC LIMIT {COUNTED}"
        count, first = run(f"SELECT count(*), min(id) FROM ({latest})", f'"{term}"').get
        if count < COUNTED:
            return int(count)
        start, end = run("SELECT (SELECT min(id) FROM @live), (SELECT max(id) FROM @live)").get
        return int(min(view.entries, count * (end - start + 1) // (end - first + 1)))

    def _rarity(self, count: int) -> float:
        # A term that no entry holds would otherwise outweigh all the others in a small index.
        count = max(count, 1)
        return math.log(1 + (self._view.entries - count + 0.5) / (count + 0.5))

    def _best(self, terms: list[str], joint: str, limit: int) -> list[int]:
        query = (
            f"SELECT id FROM (SELECT words.rowid AS id, bm25(words.@words, ?, 1) AS score {_MATCHES} "
            f"{self._view.shelves} ORDER BY words.rowid DESC LIMIT {2 * POSTINGS}) ORDER BY score, id DESC LIMIT ?"
        )
        match = joint.join(f'"{term}"' for term in terms)
        return [id for (id,) in self._tables.run(query, self._profile.title, match, limit)]

    def propose(self, limit: int) -> list[int]:
        present = sorted(filter(self._counts.get, self._counts), key=self._counts.__getitem__)
        rare, matches = [], 0
        for term in present:
            matches += self._counts[term]
            if matches <= POSTINGS:
                rare.append(term)
        found = self._best(rare, " OR ", limit) if rare else []
        if len(found) < limit and (common := present[len(rare) :]):
            found += self._best(common[:3], " AND ", limit) or self._best(common[:1], "", limit)
        return found

    def score(self, pool: Pool) -> tuple[dict[int, float], dict[int, float]]:
        """Each entry's score, in which a neighbour can stand in for a term that it lacks, and its own coverage."""
        profile, whole = self._profile, sum(self._worth.values())
        held: dict[int, dict[str, float]] = {}
        for row in pool:
            title, body = row.title.split(), row.body.split()
            damping = SATURATION * (1 - profile.length + profile.length * row.length / self._view.mean_length)
            counts = {t: body.count(t) + profile.title * title.count(t) for t in self._worth.keys() & {*title, *body}}
            held[row.id] = {term: count / (count + damping) for term, count in counts.items()}
        scores = {}
        for id, own in held.items():
            strength = defaultdict(float, own)
            for near, weight in pool.around(id):
                for term, value in held[near].items():
                    strength[term] += weight * value * (1 - strength[term] if term not in own else 0.3)
            if strength:
                scores[id] = math.fsum(self._worth[term] * value for term, value in strength.items())
        return scores, {id: math.fsum(map(self._worth.__getitem__, own)) / whole for id, own in held.items() if own}
