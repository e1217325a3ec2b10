"""A search, in memory, of the lines that one character knows."""

from collections.abc import Sequence

import apsw

from lanternkeeper.engine.roleplay.traditional import simplified
from lanternkeeper.saves.search import terms
from lanternkeeper.saves.search.entries import Entry
from lanternkeeper.saves.search.index import Index
from lanternkeeper.saves.search.profiles import Profile

_RUNNING_TEXT = Profile(names=0, graph=0, before=(0.6, 0.4), after=(0.6, 0.4), length=0.2)
_ANY = "0x0"
"""A term that keeps a query of stop words from falling back on them."""


class LineSearch:
    def __init__(self) -> None:
        self._index = Index(apsw.Connection(":memory:"), "lines", profile=_RUNNING_TEXT)

    def hold(self, texts: Sequence[str]) -> None:
        self._index.add(Entry(str(place), simplified(text), thread="story") for place, text in enumerate(texts))

    def find(self, query: str, limit: int) -> list[int]:
        return [int(hit.entry.key) for hit in self._index.search(simplified(query), limit, words_only=True)]

    def terms(self, text: str) -> list[str]:
        return terms.terms(simplified(text))

    def asked(self, query: str) -> dict[str, float]:
        return {term: weight for term, weight in terms.asked(f"{_ANY} {simplified(query)}").items() if term != _ANY}
