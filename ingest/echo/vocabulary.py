"""Echo's word lists and messages, from the catalogue."""

import re
from functools import cache
from typing import Any

from lanternkeeper import assets
from lanternkeeper.assets.interface import Words
from lanternkeeper.engine.language import FALLBACK

say = Words("echo/words")


@cache
def listed(language: str, name: str) -> frozenset[str]:
    return frozenset(assets.load(f"language/{language}/echo/details")[name].split())


@cache
def either(language: str, name: str) -> str:
    """A pattern for any word of a list, the longest first."""
    words = sorted(listed(language, name), key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, words))})"


def phrases(language: str, name: str) -> Any:
    return assets.load(f"language/{language}/echo/plot")[name]


@cache
def table(language: str, name: str) -> dict[str, dict[str, Any]]:
    """A table of the plot. What is the same in all languages is written in the English one only."""
    own = phrases(language, name)
    return {key: {**entry, "hints": "", **own[key]} for key, entry in phrases(FALLBACK, name).items()}


@cache
def cues(language: str, written: str) -> tuple[re.Pattern[str], ...]:
    """Patterns with commas between them. `~` is a short gap in a clause, and an English word may be inflected."""
    each = [cue.strip() for cue in written.split(",") if cue.strip()]
    if language == "zh":
        return tuple(re.compile(cue.replace("~", "[^，。！？；,.!?\n]{0,9}?"), re.IGNORECASE) for cue in each)
    gap = r"(?:s|es|e?d|ing)?(?: [^\s,.;!?]+){0,5}? "
    return tuple(re.compile(rf"\b(?:{cue.replace(' ~ ', gap)})(?:s|es|e?d|ing)?\b", re.IGNORECASE) for cue in each)


@cache
def relation_cues(language: str) -> str:
    return ",".join(entry["cues"] for entry in table(language, "relations").values())


def matches(language: str, written: str, text: str) -> list[re.Match[str]]:
    found = (match for cue in cues(language, written) for match in cue.finditer(text))
    return sorted(found, key=lambda match: (match.start(), -match.end()))
