"""A language as data: the messages that the game says, and the words that it understands."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from lanternkeeper import assets

FALLBACK = "en"
_CATALOGUES = ("messages", "rules", "deeds", "talk", "fixing", "calls", "handling", "answers", "reference")
HAN = "\u3400-\u4dbf\u4e00-\u9fff"
_TOKEN = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:'[^\W_{HAN}]+)?")
_ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SENTENCE_END = re.compile(r"""(?:(?<=[.!?…])|(?<=[.!?…]["”’)]))\s+(?=[^\sa-z])|(?<=[。！？])(?![”」）])""")
_BY_ID = ("type", "weapon", "power", "intent", "difficulty", "kind")
"""The values of a message that may come from the rules, which name things in English."""
_WIDE_MARKS = {",": "，", ";": "；", ":": "："}
_NARROW_MARK = re.compile(rf"(?<=[{HAN}”）])([,;:]) ")
_STRAY_SPACE = re.compile(rf"(?<=[。！？，；：、]) +(?=[{HAN}“‘])|(?<=[”’）]) +(?=[{HAN}“])")
_LOPSIDED = re.compile(rf"(?<=[{HAN}])([0-9A-Za-z]+) (?=[{HAN}])")
"""A PDF's typesetting leaves a space after a number or a Latin word, and none before it."""
_SHORT_FORM = re.compile(r"\b(?:Mr|Mrs|Ms|Dr|St|Mt|vs|ft|No|[A-Z])\.$")


def clean(text: str) -> str:
    """Outside text without anything that a terminal would obey."""
    return _CONTROLS.sub("", _ESCAPES.sub("", text))


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def tokens(text: str) -> list[str]:
    """Lower-case words, and single Chinese characters."""
    found = _TOKEN.findall(unicodedata.normalize("NFKC", text).lower().replace("’", "'"))
    return [token.removesuffix("'s") for token in found]


def token_spans(text: str) -> list[tuple[int, int]]:
    """Where each of its tokens starts and ends."""
    return [found.span() for found in _TOKEN.finditer(text.replace("’", "'"))]


@cache
def stem(word: str) -> str:
    """A rough stem, enough for "doors" to match "door" and "moved" to match "move"."""
    for ending, replacement in (("ies", "y"), ("ied", "y"), ("ing", ""), ("ed", ""), ("ss", "ss"), ("s", "")):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending) + replacement
            break
    if len(word) > 3 and word[-1] == word[-2] and word[-1] not in "ls":
        word = word[:-1]
    return word.removesuffix("e") if len(word) > 4 or word.endswith("ke") or word.endswith("ve") else word


def stems(text: str) -> list[str]:
    return list(_stems(text))


@lru_cache(maxsize=4096)
def _stems(text: str) -> tuple[str, ...]:
    return tuple(map(stem, tokens(text)))


def sentences(text: str) -> list[str]:
    found: list[str] = []
    for piece in filter(None, map(str.strip, _SENTENCE_END.split(text))):
        if found and _SHORT_FORM.search(found[-1]):
            found[-1] += " " + piece
        else:
            found.append(piece)
    return found


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def fill(template: str, values: Mapping[str, object]) -> str:
    """A message with its values filled in. `{Who}` is `{who}` with a capital."""
    capitals = {capital(name): capital(str(value)) for name, value in values.items()}
    return template.format_map({**capitals, **values})


def own_file(code: str, name: str) -> dict[str, Any]:
    path = f"language/{code}/{name}"
    return dict(assets.load(path)) if assets.exists(path) else {}


def _table(code: str, name: str) -> dict[str, Any]:
    return own_file(FALLBACK, name) | own_file(code, name)


def catalogue(code: str, name: str) -> dict[str, Any]:
    """A file of words for people. Its tables too are filled up from English, but for the further wordings."""
    english, own = assets.load(f"language/{FALLBACK}/{name}"), _table(code, name)
    return {
        key: {**english.get(key, {}), **said} if isinstance(said, dict) and key != "more" else said
        for key, said in own.items()
    }


class Language:
    """What a language's files leave out is taken from English."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.messages = {key: said for name in _CATALOGUES for key, said in catalogue(code, name).items()}
        self._skills = {skill: names.split() for skill, names in own_file(code, "skills").items()}
        self.spells = own_file(code, "spells")
        first_names = {key: names[0] for key, names in (self.spells | self._skills).items()}
        self._terms = self.messages["terms"] | own_file(code, "names") | first_names
        self.words = _table(code, "words") | _table(code, "speech")
        self.stuff = _table(code, "stuff")
        self.voice = _table(code, "voice")
        self.taught = code if assets.exists(f"language/{code}/examples/intents") else FALLBACK
        """The language whose examples the judge goes by."""
        self.filler = frozenset(stems(self.words["filler"]))

    def variants(self, key: str) -> list[str]:
        found = self.messages[key]
        return [found] if isinstance(found, str) else list(found)

    def say(self, key: str, variant: int = 0, /, **values: object) -> str:
        variants = self.variants(key)
        return self.filled(variants[variant % len(variants)], values)

    def filled(self, template: str, values: Mapping[str, object]) -> str:
        """With the verb endings and the measure word that its values call for, and the names of the ids among them."""
        names = {key: self._named(key, str(values[key])) for key in _BY_ID if key in values and self.code != FALLBACK}
        grammar = dict(self.messages["agreement"].get(values.get("person"), {}))
        if "{measure}" in template:
            noun = str(values.get("name") or values["who"])
            grammar["measure"] = next(word for word, fits in self.messages["measures"].items() if re.search(fits, noun))
        return fill(template, {**grammar, **values, **names})

    def _named(self, role: str, id: str) -> str:
        keys = (f"{role}.{id}", id, id.replace(" ", "_"))
        return next(filter(None, map(self.own_term, keys)), id)

    def typeset(self, text: str) -> str:
        """A language without spaces has none between sentences, and its own punctuation between clauses."""
        if self.messages["space"]:
            return text
        text = _NARROW_MARK.sub(lambda found: _WIDE_MARKS[found[1]], text)
        return _LOPSIDED.sub(r"\1", _STRAY_SPACE.sub("", text))

    def term(self, key: str) -> str:
        """The name of a skill, score, pool, spell or condition."""
        small, words = self.words["small_words"].split(), key.replace("_", " ").split(" ")
        titled = (word if n and word in small else capital(word) for n, word in enumerate(words))
        return self.own_term(key) or " ".join(titled)

    def own_term(self, key: str) -> str:
        """Empty where the name is only the key with capitals."""
        return str(self._terms.get(key, ""))

    def skill_names(self, skill: str) -> list[str]:
        return self._skills.get(skill) or [self.term(skill)]

    def _is_whole(self, name: str) -> bool:
        return (
            name[:1].isupper()
            or re.match(f"[{HAN}]", name) is not None
            or name.split(" ")[0] in self.words["articles"].split()
        )

    def the(self, name: str) -> str:
        if name.split(" ")[0] in ("a", "an"):
            name = name.partition(" ")[2]
        return name if self._is_whole(name) else self.say("the", name=name)

    def a(self, name: str) -> str:
        if self._is_whole(name) or self.is_plural(name) or name.split(" ")[-1] in self.words["mass_nouns"].split():
            return name
        return self.say("an" if name[:1] in "aeiou" else "a", name=name)

    def is_plural(self, name: str) -> bool:
        return re.search(self.words["plural_name"], name.split(" of ")[0]) is not None

    def number(self, count: int) -> str:
        names = self.variants("numbers")
        return names[count] if count < len(names) else str(count)

    def join(self, items: Sequence[str], joint: str = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        return self.say(joint, first=self.say("comma").join(items[:-1]), last=items[-1])

    def keywords(self, text: str) -> list[str]:
        return [word for word in stems(text) if word not in self.filler]


def language_of(text: str, usual: str = FALLBACK) -> Language:
    """The language that a line is typed in. An English one may name Chinese things, a Chinese one say "KP"."""
    if not re.search(f"[{HAN}]", text):
        return language(FALLBACK if usual == "zh" else usual)
    return language(FALLBACK if re.match(r"\W*(?!kp|dm|gm|san)[a-z']+ ", text, re.IGNORECASE) else "zh")


@cache
def language(code: str) -> Language:
    return Language(code)
