"""What a theme's words ask for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lanternkeeper.engine.language import HAN, stem, stems, tokens
from lanternkeeper.ingest.forge.order import LANGUAGES
from lanternkeeper.ingest.forge.tables import table

FEW_WORDS = {"en": 5, "zh": 10}
LONGEST_MOTIF = {"en": 16, "zh": 5}


@dataclass(frozen=True)
class Theme:
    text: str
    settings: list[str]
    structures: list[str]
    families: list[str]
    """Like the two above, those that suit it best, or none."""
    motif: str
    """A word of its own, for which the tables have no place."""
    is_venue: bool

    def mentions(self, name: str, language: str) -> bool:
        """Whether it asks for this place or creature."""
        if language == "zh":
            return any(name[n : n + 2] in self.text for n in range(len(name) - 1))
        return bool(set(stems(name)) & set(stems(self.text)) - set(stems(table(language, "story")["stop_words"])))


def _has(text: str, word: str) -> bool:
    return word in text if re.match(f"[{HAN}]", word) else stem(word) in stems(text)


def _best(text: str, name: str, known: set[str]) -> list[str]:
    """A theme may be typed in either language. The words that told are added to `known`."""
    scores: dict[str, int] = {}
    for language in LANGUAGES:
        entries: Mapping[str, Any] = table(language, name)
        for id, entry in entries.get("families", entries).items():
            hits = {stem(word): word for word in entry["words"].split() if _has(text, word)}
            scores[id] = max(scores.get(id, 0), len(hits))
            known.update(hits.values())
    return [id for id, score in scores.items() if score and score == max(scores.values())]


def _own_words(text: str, language: str, known: set[str]) -> list[str]:
    dull = {*known, *table(language, "story")["stop_words"].split()}
    if language == "zh":
        rest = re.sub("|".join(map(re.escape, sorted(dull, key=lambda word: (-len(word), word)))), " ", text)
        return re.findall(f"[{HAN}]{{2,}}", rest)
    roots = set(map(stem, dull))
    words = [word for word in tokens(text) if word.isalpha() and len(word) > 2 and stem(word) not in roots]
    return [word for word in words if not word.endswith(("ed", "ly", "ous", "ing", "ful"))]


def read_theme(text: str, language: str, also: str = "") -> Theme:
    """Only a theme of a few words is taken to be about its last unknown one. In a sentence that could be any word."""
    known: set[str] = set()
    settings, structures, families = (_best(f"{text} {also}", name, known) for name in ("settings", "plots", "foes"))
    venue = next((word for word in table(language, "rooms")["venues"].split() if _has(text, word)), "")
    own = [word for word in _own_words(text, language, known) if len(word) <= LONGEST_MOTIF[language]]
    own = own if not also and len(tokens(text)) <= FEW_WORDS[language] and not settings else []
    return Theme(text, settings, structures, families, venue or "".join(own[-1:]), bool(venue))
