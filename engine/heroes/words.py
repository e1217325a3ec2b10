"""The words of creation and of the sheet, looked up by key."""

from functools import cache
from typing import Any

from lanternkeeper import assets
from lanternkeeper.engine.language import FALLBACK, fill, language

_SMALL_WORDS = {"a", "and", "from", "in", "of", "on", "the", "to", "with", "without"}


def headline(text: str) -> str:
    """Capitals as a name has them: "hunter's mark" becomes "Hunter's Mark"."""
    first, *rest = text.split(" ")
    return " ".join([first.capitalize(), *(word if word in _SMALL_WORDS else word.capitalize() for word in rest)])


class Words:
    """What a language's file leaves out is taken from English, entry by entry."""

    def __init__(self, code: str) -> None:
        self.language = language(code)
        self.table: dict[str, Any] = dict(assets.load(f"language/{FALLBACK}/heroes"))
        own = f"language/{code}/heroes"
        for key, value in assets.load(own).items() if assets.exists(own) else ():
            self.table[key] = {**self.table[key], **value} if isinstance(value, dict) else value

    def say(self, key: str, /, **values: object) -> str:
        return fill(self.table[key], values)

    def name(self, key: str) -> str:
        known = self.table["names"].get(key) or self.language.messages["terms"].get(key)
        return str(known or headline(key.replace("_", " ")))

    def names(self, keys: list[str]) -> str:
        return self.language.say("comma").join(map(self.name, keys))

    def note(self, key: str) -> str:
        return str(self.table["notes"].get(key, ""))

    def money(self, copper: int) -> str:
        coins = {"gold": copper // 100, "silver": copper // 10 % 10, "copper": copper % 10}
        held = {coin: count for coin, count in coins.items() if count} or {"gold": 0}
        return " ".join(self.say(coin, count=count) for coin, count in held.items())


@cache
def words(code: str) -> Words:
    return Words(code)
