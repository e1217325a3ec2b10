"""The grammar of a deed: its verb, what it is done to, where, with what, and what for."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from lanternkeeper import assets
from lanternkeeper.engine.judge import wordclass
from lanternkeeper.engine.judge.line import LONGEST_VERB, Line, verbs
from lanternkeeper.engine.language import Language, stem, stems


@dataclass
class Frame:
    kinds: set[str]
    """The classes of its verb. A verb of no class has none."""
    said: str
    """The deed as it was typed, without its purpose."""
    slots: dict[str, str] = field(default_factory=dict)
    """The words for its `thing`, `goal`, `source` and `tool`."""
    way: str = ""
    """The class of the preposition before the goal."""
    lead: str = ""
    """That preposition itself."""
    where: str = ""
    """The goal, with its preposition."""
    purpose: str = ""
    verb_size: int = LONGEST_VERB
    """In words, with a particle or preposition that follows it."""


@cache
def grammar(language: Language) -> dict[str, Any]:
    return dict(assets.load(f"language/{language.taught}/frames"))


@cache
def _classes(language: Language) -> dict[tuple[str, ...], set[str]]:
    found: dict[tuple[str, ...], set[str]] = {}
    for kind, listed in grammar(language)["verbs"].items():
        for phrase in listed.split(","):
            found.setdefault(tuple(stems(phrase)), set()).add(kind)
    return found


@cache
def _ways(language: Language) -> dict[str, str]:
    return {word.strip(): way for way, listed in grammar(language)["ways"].items() for word in listed.split(",")}


@cache
def _first_words(language: Language) -> frozenset[str]:
    return frozenset(key[0] for key in [*_classes(language), *verbs(language)] if key)


def opens_with_verb(line: Line) -> bool:
    """In "every blanket and boot as I go", what follows "boot" shows that it is none."""
    if any(tuple(line.stems[:size]) in _classes(line.language) for size in range(2, min(4, len(line.stems)) + 1)):
        return True
    is_listed = tuple(line.stems[:1]) in _classes(line.language)
    following = "".join(line.words[1:2])
    rules, words = grammar(line.language), line.language.words
    small = f"{rules['particles']} {rules['objects']} {words['determiners']}".split()
    return is_listed and (not words["joiner"] or following in small or following in _ways(line.language))


def is_an_order(line: Line) -> bool:
    """Whether it opens as "water the saplings" does, with a verb that is no way of speaking, and its object."""
    rules, words = grammar(line.language), line.words
    if len(words) < 2 or words[1] not in f"{rules['objects']} the a an my his their".split() or words[1] == "me":
        return False
    is_verb = "VERB" in wordclass.classes(words[0]) and line.stems[0] not in line.language.filler
    return is_verb and line.stems[0] not in stems(rules["speaking"]) and not line.matches("to_you")


def parse(line: Line) -> Frame | None:
    """Of the line's first clause. None if that doesn't open with a deed."""
    rules = grammar(line.language)
    text = re.split(rules["clause_end"], line.core, flags=re.IGNORECASE)[0].strip(" ,，")
    text, purpose = _without_purpose(text, line.language)
    text = re.split(rules["second_deed"], text, flags=re.IGNORECASE)[0]
    if not line.language.words["joiner"]:
        return _by_shape(text, purpose, line.language)
    if not Line(text, line.language).attempt():
        return None
    plain = re.sub(rules["manner"], "", text, flags=re.IGNORECASE).lower()
    return _by_words(re.findall(r"[\w'-]+", plain), Frame(set(), text, purpose=purpose), line.language)


def _without_purpose(text: str, language: Language) -> tuple[str, str]:
    for found in re.finditer(grammar(language)["purpose"], text, re.IGNORECASE):
        verb, follows = found["verb"], text[found.end() :].split()[:1]
        is_followed = set(follows) & {*grammar(language)["objects"].split(), *language.words["determiners"].split()}
        if not verb or stem(verb) in _first_words(language) or (is_followed and "VERB" in wordclass.classes(verb)):
            return text[: found.start()].strip(" ,，"), text[found.start() :].strip(" ,，")
    return text, ""


def _by_words(words: list[str], frame: Frame, language: Language) -> Frame | None:
    if not words:
        return None
    rules, classes = grammar(language), _classes(language)
    size = next((n for n in (4, 3, 2) if len(words) >= n and tuple(stems(" ".join(words[:n]))) in classes), 1)
    verb, rest = tuple(stems(" ".join(words[:size]))), words[size:]
    if rest[:1] == ["of"]:  # "Look out of" has been read as far as "look out".
        rest = rest[1:]
    chunks: list[tuple[str, list[str]]] = [("", [])]
    for word in rest:
        lead, chunk = chunks[-1]
        is_noun = bool(chunk) and chunk[-1] in language.words["determiners"].split() and chunk[-1] not in rules["bare"]
        if lead and not chunk and (f"{lead} {word}" in _ways(language) or word in _ways(language)):
            chunks[-1] = (f"{lead} {word}", [])
        elif (word in _ways(language) or word in rules["particles"].split()) and not is_noun:
            chunks.append((word, []))
        else:
            chunk.append(word)
    frame.kinds, frame.verb_size = set(classes.get(verb, ())), size + (len(chunks) > 1 and not chunks[0][1])
    for number, (lead, chunk) in enumerate(chunks):
        particle = lead.split(" ")[0]
        is_parted = number == 1 and bool(chunks[0][1]) and (not chunk or " " in lead)
        if is_parted and (*verb, stem(particle)) in classes and lead not in ("out of", "up to"):
            frame.kinds = set(classes[(*verb, stem(particle))])
            lead = lead.removeprefix(particle).strip()
        _fill(frame, lead, " ".join(chunk), number, language)
    return frame


def _fill(frame: Frame, lead: str, phrase: str, number: int, language: Language) -> None:
    ways = _ways(language)
    way = ways.get(lead) or ways.get(lead.split(" ")[-1], "")
    rest = grammar(language)["at_rest"].get(lead, lead)
    if not phrase:
        return
    if not lead and (both := re.fullmatch(grammar(language)["two_objects"], phrase)):
        frame.slots |= {"goal": both["goal"], "thing": both["thing"]}
        frame.way, frame.lead = "onto", "to"
    elif not way or (number == 1 and not frame.slots and lead in grammar(language)["idle"].split()):
        frame.slots.setdefault("thing", phrase)
    elif way in ("source", "tool"):
        frame.slots.setdefault(way, phrase)
    elif "goal" not in frame.slots:
        frame.lead = lead.split(" ")[-1]
        frame.slots["goal"], frame.way, frame.where = phrase, way, f"{rest} {phrase}"


def _by_shape(text: str, purpose: str, language: Language) -> Frame | None:
    """In a language without spaces, the parts are told apart by the little words around them."""
    rules = grammar(language)
    listed = sorted({word.strip() for each in rules["verbs"].values() for word in each.split(",")}, key=len)
    for shape in rules["shapes"]:
        if found := re.fullmatch(shape.replace("VERB", f"(?P<verb>{'|'.join(reversed(listed))})"), text):
            parts = {name: words for name, words in found.groupdict().items() if words}
            slots: dict[str, str] = {name: parts[name] for name in ("thing", "goal", "source", "tool") if name in parts}
            way = _ways(language).get(parts.get("side") or parts.get("lead", ""), "onto") if "goal" in slots else ""
            where = slots.get("goal", "") + parts.get("side", "")
            return Frame(
                set(_classes(language)[tuple(stems(parts["verb"]))]),
                text,
                slots,
                way,
                "to" * (parts.get("lead") == rules["giving"]),
                where,
                purpose,
            )
    return None
