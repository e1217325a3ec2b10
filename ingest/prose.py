"""Reading a module's sentences, and turning the keeper's into the player's."""

import re
from functools import cache

from lanternkeeper import assets
from lanternkeeper.engine.language import HAN, capital, fill, language, tokens


class Prose:
    """The importer's patterns and phrases for one language. Its patterns add to the English ones."""

    def __init__(self, code: str) -> None:
        self.language = language(code)
        own = f"language/{code}/import"
        tables = [
            assets.load("language/en/import"),
            *([assets.load(own)] if code != "en" and assets.exists(own) else []),
        ]
        self._patterns = {
            key: "|".join(table["patterns"][key] for table in tables if key in table["patterns"])
            for key in tables[0]["patterns"]
        }
        self._phrases = {key: text for table in tables for key, text in table.get("phrases", {}).items()}
        self.table = {key: value for table in tables for key, value in table.items()}

    def pattern(self, name: str) -> re.Pattern[str]:
        return _compiled(self._patterns[name].replace("{party}", self._patterns["party"]))

    def find(self, name: str, text: str) -> re.Match[str] | None:
        return self.pattern(name).search(text)

    def say(self, name: str, /, **values: str) -> str:
        return fill(self._phrases[name], values)

    def to_player(self, text: str) -> str:
        """Whole sentences, addressed to the player."""
        return capital(self.second_person(text).lstrip())

    def second_person(self, text: str) -> str:
        """Any run of words, addressed to the player: "the party is met" becomes "you are met"."""
        for pattern, replacement in self.table["second_person"]:
            text = _compiled(pattern.replace("{party}", self._patterns["party"])).sub(replacement, text)
        return re.sub(r"([.!?]\s+)you", r"\1You", text.rstrip())

    def count(self, word: str) -> int | None:
        return int(word) if word.isdecimal() else self.table["numbers"].get(word.lower())


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


def detect_language(text: str) -> str:
    return "zh" if len(re.findall(f"[{HAN}]", text)) > len(text) / 5 else "en"


def slug(text: str) -> str:
    return "-".join(tokens(text.replace("'", "").replace("’", "")))[:50].strip("-")


def has_words(text: str, words: str) -> bool:
    return bool(re.search(rf"(?<![A-Za-z]){re.escape(words)}(?![A-Za-z])", text))
