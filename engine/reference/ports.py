"""What looking things up needs from the world outside the engine."""

from collections.abc import Sequence
from typing import Protocol


class Reranker(Protocol):
    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        """How well each text answers the query, on any scale. Raises ModelError."""
