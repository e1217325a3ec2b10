"""The importer's patterns and phrases for one language, and the turning of the keeper's sentences into the player's.

They are the files in assets/language/CODE/import/. `patterns` are regular expressions that ignore case, except inside
(?-i:...); a list is tried in order. `{name}` in one stands for the pattern or the list of `words` of that name. A
language's patterns are tried before the English ones, and its tables are laid over theirs.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from lanternkeeper import assets
from lanternkeeper.engine.language import FALLBACK, HAN, capital, fill, language, tokens

_MACRO = re.compile(r"\{([a-z_]+)\}")
_ENDED = re.compile(r"""[.!?…。！？]["”’)）」]*$""")


def _merged(tables: Iterable[dict[str, Any]]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for table in tables:
        for key, value in table.items():
            merged[key] = merged.get(key, {}) | value if isinstance(value, dict) else value
    return merged


def _files(code: str) -> dict[str, Any]:
    folder = f"language/{code}/import"
    return _merged(assets.load(f"{folder}/{name}") for name in assets.names(folder))


class Prose:
    def __init__(self, code: str) -> None:
        self.language = language(code)
        self._layers = [_files(each) for each in dict.fromkeys((code, FALLBACK))]
        self.table = _merged(reversed(self._layers))
        self.is_spaced = code != "zh"
        self._compiled: dict[str, list[re.Pattern[str]]] = {}
        self._rewrites = {
            name: [(self._compile(old, 0), new) for old, new in self.table[name]]
            for name in ("second_person", "plurals", "singulars", "bare_verb")
        }

    def _compile(self, pattern: str, layer: int) -> re.Pattern[str]:
        def expand(found: re.Match[str]) -> str:
            for table in self._layers[layer:]:
                if words := table["words"].get(found[1]):
                    return any_of(words.split())
                if found[1] in table["patterns"]:
                    return f"(?:{_MACRO.sub(expand, table['patterns'][found[1]])})"
            raise KeyError(found[1])

        return re.compile(_MACRO.sub(expand, pattern), re.IGNORECASE)

    def _patterns(self, name: str) -> list[re.Pattern[str]]:
        if name not in self._compiled:
            listed = [(n, table["patterns"].get(name, [])) for n, table in enumerate(self._layers)]
            self._compiled[name] = [
                self._compile(each, layer)
                for layer, found in listed
                for each in ([found] if isinstance(found, str) else found)
            ]
        return self._compiled[name]

    def find(self, name: str, text: str) -> re.Match[str] | None:
        for pattern in self._patterns(name):
            if found := pattern.search(text):
                return found
        return None

    def every(self, name: str, text: str) -> Iterator[re.Match[str]]:
        for pattern in self._patterns(name):
            yield from pattern.finditer(text)

    def count(self, name: str, text: str) -> int:
        return sum(1 for _ in self.every(name, text))

    def has(self, text: str, *names: str) -> bool:
        return any(self.find(name, text) for name in names)

    def without(self, name: str, text: str, replacement: str = "") -> str:
        for pattern in self._patterns(name):
            text = pattern.sub(replacement, text)
        return text.strip()

    def say(self, name: str, /, **values: str) -> str:
        return fill(self.table["phrases"][name], values)

    def join(self, sentences: Iterable[str]) -> str:
        return (" " if self.is_spaced else "").join(filter(None, sentences))

    def the(self, name: str) -> str:
        return self.language.the(name) if self.is_spaced else name

    def a(self, name: str) -> str:
        return self.language.a(name) if self.is_spaced else name

    def listed(self, names: list[str]) -> str:
        return self.language.join(names) if self.is_spaced else "、".join(names)

    def inflect(self, form: str, word: str) -> str:
        """`form` is plurals, singulars or bare_verb."""
        return next((old.sub(new, word, count=1) for old, new in self._rewrites[form] if old.search(word)), word)

    def second_person(self, text: str) -> str:
        """Any run of words, addressed to the player: "the party is met" becomes "you are met"."""
        for old, new in self._rewrites["second_person"]:
            text = old.sub(new, text)
        return re.sub(r"([.!?]\s+)you", r"\1You", text.strip())

    def sentence(self, text: str) -> str:
        text = text.strip(" ,;:，；：—–-")
        return capital(text) + ("" if not text or _ENDED.search(text) else "." if self.is_spaced else "。")

    def to_player(self, text: str) -> str:
        return self.sentence(self.second_person(text))

    def tell(self, text: str) -> str:
        """A keeper's sentence for a player who has earned it, up to where it turns to rules. It may leave nothing."""
        text = self.second_person(self.without("reference", text))
        text = self.up_to(text, "mechanics", "to_keeper", "party")
        is_cut = any(text.count(left) != text.count(right) for left, right in ("()", "（）"))
        return "" if is_cut else self.sentence(text)

    def up_to(self, text: str, *names: str, limit: int | None = None) -> str:
        """The whole clauses that come before the first of these patterns, and before `limit`."""
        starts = [found.start() for name in names for found in self.every(name, text)]
        if not starts and limit is None:
            return text
        first = min(starts if limit is None else [*starts, limit])
        breaks = sorted(found.start() for found in self.every("clause_break", text) if found.start() <= first)
        for end in reversed(breaks):
            head = text[:end].strip(" ,;:")
            is_whole = head.count("(") == head.count(")") and head.count("“") == head.count("”")
            is_open = self.find("unfinished", re.split("[;；] ?", head)[-1]) or self.find("still_subject", text[end:])
            is_open = is_open or (self.find("on_condition", text[end:]) if "conditional" in names else None)
            if is_whole and len(tokens(head)) >= 2 and not is_open and not self.has(head, "unfinished", "conditional"):
                return head
        return ""

    def number(self, word: str) -> int | None:
        return int(word) if word.isdecimal() else self.table["numbers"].get(word.lower())


@cache
def prose_for(code: str) -> Prose:
    return Prose(code)


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of the words, the longest first. It is a trie, as some lists are long and often searched."""
    tree: dict[str, Any] = {}
    for word in words:
        node = tree
        for letter in word:
            node = node.setdefault(letter, {})
        node[""] = {}

    def spell(node: dict[str, Any]) -> str:
        branches = [re.escape(letter) + spell(rest) for letter, rest in node.items() if letter]
        if len(branches) == 1 and "" not in node:
            return branches[0]
        return f"(?:{'|'.join(branches)}){'?' * ('' in node)}" if branches else ""

    return f"(?:{spell(tree)})" if tree else "(?!)"


def whole(words: Iterable[str], flags: int = 0) -> re.Pattern[str]:
    """Finds any of the words, but not inside a longer one."""
    return re.compile(rf"(?<![A-Za-z]){any_of(words)}(?![A-Za-z])", flags)


def detect_language(text: str) -> str:
    return "zh" if len(re.findall(f"[{HAN}]", text)) > len(text) / 5 else "en"


def slug(text: str) -> str:
    words = "-".join(tokens(text.replace("'", "").replace("’", "")))
    return re.sub(f"(?<=[{HAN}])-(?=[{HAN}])", "", words)[:50].strip("-")


def has_words(text: str, words: str) -> bool:
    return words in text and bool(re.search(rf"(?<![A-Za-z]){re.escape(words)}(?![A-Za-z])", text))


class Names:
    """Finds the first of some names in a text, whatever its case. `also` holds those that many searches share."""

    def __init__(self, names: Iterable[str], also: "Names | None" = None) -> None:
        self._patterns: list[re.Pattern[str]] = [whole({name.lower() for name in names if name}, re.IGNORECASE)]
        self._patterns += also._patterns if also else []

    def search(self, text: str) -> re.Match[str] | None:
        return min(filter(None, (each.search(text) for each in self._patterns)), key=re.Match.start, default=None)
