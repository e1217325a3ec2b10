"""The words of creation and of the sheet, looked up by key."""

from functools import cache
from typing import Any

from lanternkeeper.engine.language import catalogue, fill, language, own_file

_SMALL_WORDS = {"a", "and", "from", "in", "of", "on", "the", "to", "with", "without"}


def headline(text: str) -> str:
    """Capitals as a name has them: "hunter's mark" becomes "Hunter's Mark"."""
    first, *rest = text.split(" ")
    return " ".join([first.capitalize(), *(word if word in _SMALL_WORDS else word.capitalize() for word in rest)])


class Words:
    """What a language's file leaves out is taken from English, entry by entry."""

    def __init__(self, code: str) -> None:
        self.language = language(code)
        self.table = catalogue(code, "heroes")
        self._names = own_file(code, "heroes").get("names", {})

    def say(self, key: str, /, **values: object) -> str:
        return fill(self.table[key], values)

    def name(self, key: str) -> str:
        return str(self._names.get(key) or self.language.own_term(key) or headline(key.replace("_", " ")))

    def spell(self, id: str) -> str:
        return self.language.own_term(id) or headline(id)

    def spell_note(self, id: str, english: str) -> str:
        return "".join(self.language.spells[id][1:]) if id in self.language.spells else english

    def ready_made(self, name: str) -> dict[str, Any]:
        """What this language says in place of a ready-made hero's English."""
        return dict(self.table.get("ready_made", {}).get(name, {}))

    def names(self, keys: list[str]) -> str:
        return self.language.say("comma").join(map(self.name, keys))

    def note(self, key: str) -> str:
        return str(self.table["notes"].get(key, ""))

    def money(self, copper: int) -> str:
        coins = {"gold": copper // 100, "silver": copper // 10 % 10, "copper": copper % 10}
        held = {coin: count for coin, count in coins.items() if count} or {"gold": 0}
        return self.language.say("space").join(self.say(coin, count=count) for coin, count in held.items())


@cache
def words(code: str) -> Words:
    return Words(code)
