"""One language's patterns for reading a story and a question, and a character's stock phrases."""

import re
from functools import cache
from typing import Any

from lanternkeeper import assets
from lanternkeeper.engine.language import FALLBACK, fill
from lanternkeeper.engine.roleplay.traditional import in_any_form


class Phrasebook:
    def __init__(self, code: str) -> None:
        self.code = code if assets.exists(f"language/{code}/roleplay") else FALLBACK
        self.table: dict[str, Any] = assets.load(f"language/{self.code}/roleplay")
        self.space: str = self.table["space"]
        """What stands between two words or sentences."""
        self._patterns: dict[str, re.Pattern[str]] = {}

    def __getitem__(self, name: str) -> re.Pattern[str]:
        """A pattern ignores case and spaces, and `<name>` in it stands for another. A missing one never matches."""
        if name not in self._patterns:
            self._patterns[name] = re.compile(in_any_form(self._source(name)), re.IGNORECASE)
        return self._patterns[name]

    def _source(self, name: str) -> str:
        written = re.sub(r"\s+", "", self.table["patterns"].get(name, "(?!)"))
        return re.sub(r"(?<!\?P)<(\w+)>", lambda other: f"(?:{self._source(other[1])})", written)

    def say(self, key: str, variant: int = 0, /, **values: object) -> str:
        found = self.table["says"][key]
        variants = [found] if isinstance(found, str) else found
        return fill(variants[variant % len(variants)], values)

    def join(self, *parts: str) -> str:
        return self.space.join(filter(None, parts))


@cache
def phrasebook(code: str) -> Phrasebook:
    return Phrasebook(code)
