"""The word lists by which novels are read, and the words of their pages."""

import re
from functools import cache
from typing import Any

from lanternkeeper import assets


def entry(language: str, name: str) -> Any:
    return assets.load(f"language/{language}/novel/reading")[name]


@cache
def listed(language: str, name: str) -> frozenset[str]:
    return frozenset(entry(language, name).split())


@cache
def either(language: str, *names: str) -> str:
    """A pattern for any word of these lists, the longest first. In a list, `_` stands for a space."""
    words = sorted({word for name in names for word in listed(language, name)}, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(re.escape(word).replace('_', ' ') for word in words)})"


@cache
def patterns(language: str, name: str) -> tuple[re.Pattern[str], ...]:
    """In them `<list>` is any word of that list."""
    filled = (
        re.sub(r"(?<!\?P)<(\w+)>", lambda found: either(language, found[1]), each) for each in entry(language, name)
    )
    return tuple(map(re.compile, filled))


def say(language: str, key: str, /, **values: object) -> str:
    return str(assets.load(f"language/{language}/novel/pages")[key]).format_map(values)
