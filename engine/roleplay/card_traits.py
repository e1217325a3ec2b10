"""A card's text as sentences, whether it is prose, Markdown, YAML, W++ or a PList."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from lanternkeeper.engine.language import HAN, capital, fill, language, sentences
from lanternkeeper.engine.roleplay.card_macros import card_words
from lanternkeeper.engine.roleplay.phrasebook import phrasebook

_KEY = rf"[{HAN}]{{1,6}}|[A-Za-z][A-Za-z'’/-]{{0,20}}(?:[ _][A-Za-z]{{1,20}}){{0,2}}"
_QUOTED = r'"[^"\n]*"'
_LISTED = re.compile(
    rf"({_KEY}) ?[(=:：]\s*((?:{_QUOTED} ?[+,，] ?)+{_QUOTED}|(?<=[(=]) ?{_QUOTED})\s*\)?"
    rf"|^ *({_KEY})\(([^()\n]*)\) *$",
    re.MULTILINE,
)
_ROWS = re.compile(r"[\n\[\]{}]|[;；]\s*(?=[\w '’]{1,40}[:：=])")
_TRAIT = re.compile(rf"({_KEY})\s*[:：=]\s*(.*)")
_ITEM = re.compile(r"(?:\([^()]*\)|（[^（）]*）|\d,\d|[^,、+])+")
_DETAILED = re.compile(rf"({_KEY})\(([^()]+)\)")
_SECTION = re.compile(rf"^[ \t]*<(?!(?i:user|char|bot)>)(/?)({_KEY})>[ \t]*$", re.MULTILINE)


@dataclass(frozen=True)
class Statement:
    text: str
    cues: str = ""
    stock: str = ""
    """The stock question that it answers, if any."""
    is_listed: bool = False


def listed(text: str) -> str:
    """With W++, such as `Likes("tea" + "rain")`, and sections in tags, as rows such as `Likes: tea + rain`."""

    def row(found: re.Match[str]) -> str:
        items = " + ".join(re.findall('"(.*?)"', found[2])) if found[2] else found[4]
        return f"{found[1] or found[3]}: {items}\n"

    return _LISTED.sub(row, _SECTION.sub(lambda found: "#" if found[1] else f"# {found[2]}", text))


class Reader:
    """`names` are the character's, the one to call them by first."""

    def __init__(self, names: Sequence[str], code: str) -> None:
        self._names, self._words, self._language = names, card_words(code), language(code)
        self._stop: str = phrasebook(code).table["stop"]
        self._name = "|".join(map(re.escape, names))

    def _has(self, pattern: str, text: str) -> re.Match[str] | None:
        return re.search(self._words[pattern], text, re.IGNORECASE)

    def _is(self, pattern: str, key: str) -> bool:
        return re.fullmatch(pattern, key, re.IGNORECASE) is not None

    def _trait(self, key: str) -> dict[str, Any]:
        return next((each for each in self._words["traits"] if self._is(each["keys"], key)), {})

    def _rows(self, text: str) -> Iterator[str]:
        for row in _ROWS.split(re.sub(r"\*|(?<!\w)_|_(?!\w)", "", text)):
            yield re.sub(r"^(?:[-–—•+]|\d{1,2}[.)])\s+", "", row.strip(" \t;"))

    def of_a_thing(self, text: str) -> Iterator[Statement]:
        """A lorebook's entry, whose lists aren't about the character."""
        for row in self._rows(text):
            if not row.startswith("#") and not row.endswith((":", "：")):
                yield from self._prose(re.sub(r"(?<=\w)\(", " (", row.replace(" + ", ", ")), "")

    def of_them(self, text: str, heading: str = "") -> Iterator[Statement]:
        """Under a heading, the rows that are no sentences make one list."""
        waiting, usual = list[str](), heading
        for row in self._rows(text):
            row = re.sub(rf"^(#* ?)(?:{self._name})(?:['’]s |的)(?=[\w ]{{1,20}}(?:[:：=]|$))", r"\1", row)
            trait = _TRAIT.fullmatch(row)
            if trait and self._is_sentence(trait[1]) and not self._trait(trait[1]):
                trait = None
            if trait or row.startswith("#"):
                yield from self._values(heading, waiting)
                key, value = (trait[1], trait[2]) if trait else (row.strip("#:： "), "")
                key, waiting = key.replace("_", " ").lower(), []
                is_title = self._is(f"{self._words['own_name']}|{self._name}|", key)
                if not value:
                    heading = usual if is_title else key
                elif not self._is(self._words["own_name"], key):
                    yield from self._values("personality" if is_title else key, value.split(" + "))
            else:
                waiting.append(row)
        yield from self._values(heading, waiting)

    def _is_sentence(self, text: str) -> bool:
        return bool(self._has("subject", text) or re.match(rf"(?:{self._name})(?:,? [a-z]|[{HAN}])", text))

    def _values(self, key: str, values: Sequence[str]) -> Iterator[Statement]:
        if self._is(self._words["not_theirs"], key):
            return
        key = "" if self._is(self._words["general"], key) else key
        items, told = list[str](), list[Statement]()
        for sentence in (each for value in values for each in sentences(value)):
            if self._has("no_subject", sentence):
                told += self._prose(f"{self._names[0]} {sentence[0].lower()}{sentence[1:]}", key)
            elif not key or (self._is_sentence(sentence) and not _DETAILED.search(sentence)):
                told += self._prose(sentence, key)
            elif sentence.endswith(self._stop):
                items.append(sentence.rstrip(self._stop))
            else:
                items += filter(None, map(str.strip, _ITEM.findall(sentence)))
        yield from self._list(key, [each for each in items if any(map(str.isalnum, each))])
        yield from told

    def _list(self, key: str, items: Sequence[str]) -> Iterator[Statement]:
        """An item may be a trait of its own, such as `hates(paperwork)`."""
        trait, own, others = self._trait(key), list[str](), list[Statement]()
        is_common = trait.get("common") and 2 * sum(each[0].isupper() for each in items) > len(items)
        for item in items:
            if (inner := _DETAILED.fullmatch(item)) and self._trait(inner[1]):
                others += self._values(inner[1].lower(), [inner[2]])
            elif feared := self._has("afraid", item) if trait.get("stock") == "nature" else None:
                others += self._values("fears", [feared[1]])
            else:
                item = item.lower() if is_common and item[1:] == item[1:].lower() else item
                item = re.sub(r"(?<=\w)\(", " (", item)
                own.append(self._language.a(item) if trait.get("counted") else item)
        if own:
            value = self._language.join(own) if trait.get("common") else self._language.say("comma").join(own)
            said = fill(trait.get("say", self._words["other"]), {"key": key, "value": value})
            yield Statement(said, self._cues(key, said), trait.get("stock", ""), is_listed=True)
        yield from others

    def _prose(self, text: str, key: str) -> Iterator[Statement]:
        for each in sentences(text):
            if any(map(str.isalnum, each)) and not self._has("direction", each):
                ended = each if re.search(r"[^\w\s)）]$", each) else each + self._stop
                told = (kind for kind in ("looks", "nature") if self._has(f"tells_{kind}", each))
                yield Statement(capital(ended), self._cues(key, each), self._trait(key).get("stock") or next(told, ""))

    def _cues(self, key: str, text: str) -> str:
        more = (cues for sign, cues in self._words["cues"].items() if re.search(sign, text, re.IGNORECASE))
        return " ".join([key, self._trait(key).get("cues", ""), *more]).strip()
