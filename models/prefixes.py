"""Prefixes that a model has read, kept as snapshots of its cache so that they need not be read again."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


def shared(first: Sequence[int], second: Sequence[int]) -> int:
    """How many tokens two prompts begin with in common."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(first), len(second)))


@dataclass(eq=False)
class Snapshot(Generic[T]):
    kind: str
    tokens: list[int]
    size: int
    data: T


class Prefixes(Generic[T]):
    """Past a budget in bytes the least recently used go, but never the last of their kind."""

    def __init__(self, budget: int, can_rewind: bool) -> None:
        self._budget, self._can_rewind = budget, can_rewind
        self._kept: list[Snapshot[T]] = []

    def usable(self, held: Sequence[int], wanted: Sequence[int]) -> int:
        """How much of a cache serves a prompt. One that can't rewind serves whole or not at all."""
        common = shared(held, wanted)
        return common if self._can_rewind or common == len(held) else 0

    def best(self, wanted: Sequence[int]) -> Snapshot[T] | None:
        found = max(reversed(self._kept), key=lambda each: self.usable(each.tokens, wanted), default=None)
        if found is None or not self.usable(found.tokens, wanted):
            return None
        self._kept = [*(each for each in self._kept if each is not found), found]
        return found

    def has(self, tokens: Sequence[int]) -> bool:
        found = self.best(tokens)
        return found is not None and self.usable(found.tokens, tokens) == len(tokens)

    def add(self, snapshot: Snapshot[T]) -> None:
        if self._can_rewind:  # A longer snapshot does all that its own beginning did.
            self._kept = [each for each in self._kept if shared(each.tokens, snapshot.tokens) < len(each.tokens)]
        self._kept.append(snapshot)
        for old in list(self._kept):
            is_last = old is next(each for each in reversed(self._kept) if each.kind == old.kind)
            if not is_last and sum(each.size for each in self._kept) > self._budget:
                self._kept.remove(old)
