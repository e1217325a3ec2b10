"""Names are found as whole words: "wash" doesn't name Ash, and 沈舟 needs no spaces around it."""

from collections.abc import Iterable
from functools import lru_cache

from lanternkeeper.engine.language import tokens


@lru_cache(maxsize=256)
def _spaced(text: str) -> str:
    return f" {' '.join(tokens(text))} "


def spelled(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, (" ".join(tokens(name)).removeprefix("the ") for name in names)))


def longest_named(names: Iterable[str], text: str) -> str:
    """Of names that have been `spelled`, the longest that the text holds, or nothing."""
    said = _spaced(text)
    return max((name for name in names if f" {name} " in said or f" {name}s " in said), key=len, default="")
