"""A scene's two texts as sentences, and which of the keeper's each of the player's came from."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz import fuzz, process

from lanternkeeper.engine.adventure import Named, Scene
from lanternkeeper.engine.language import language, sentences
from lanternkeeper.ingest.revising.words import entry
from lanternkeeper.ingest.understanding.prose import prose_for

REWORDED, RETYPED = 72, 90
"""How alike, of 100, a sentence is to itself once the importer has reworded it, and in a corrected copy of the book."""


def split(text: str) -> list[str]:
    return [sentence for paragraph in text.split("\n") for sentence in sentences(paragraph)]


def position(sentence: str, among: Sequence[str], code: str, likeness: int = REWORDED) -> int | None:
    if sentence in among:
        return among.index(sentence)
    others = [addressed(each, code) for each in among]
    found = process.extractOne(addressed(sentence, code), others, scorer=fuzz.ratio, score_cutoff=likeness)
    return found[2] if found else None


@lru_cache(maxsize=4096)
def addressed(sentence: str, code: str) -> str:
    return prose_for(code).to_player(sentence)


def divided(scene: Scene, code: str) -> list[tuple[str, bool]]:
    """Every sentence in the order of the source, with whether it is read on arrival. Those that are stand as read."""
    source = split(scene.notes)
    rows, used, last = [], set(), -1
    for sentence in split(scene.text):
        if (found := position(sentence, source, code)) is not None:
            used.add(last := found)
        rows.append((last, sentence, True))
    rows += [(number, sentence, False) for number, sentence in enumerate(source) if number not in used]
    return [(sentence, is_read) for _, sentence, is_read in sorted(rows, key=lambda row: row[0])]


def joined(chosen: Sequence[str], like: str, code: str) -> str:
    """The sentences as a text, in which those that began a paragraph of `like` still do."""
    openers = {opener for paragraph in like.split("\n") for opener in sentences(paragraph)[:1]}
    space = language(code).say("space")
    text = "".join(("\n" if sentence in openers else space) + sentence for sentence in chosen)
    return re.sub("(?<=[。！？]) ", "", text).strip()


def has_words(text: str, words: str) -> bool:
    pattern = rf"(?<![a-z0-9]){re.escape(words.lower())}(?:e?s)?(?![a-z0-9])"
    return bool(words.strip()) and re.search(pattern, text.lower()) is not None


def mentions(text: str, named: Named, code: str) -> bool:
    """By name, or a scene by its number."""
    if isinstance(named, Scene) and named.key:
        pattern = entry("pattern_key", code).replace("KEY", re.escape(named.key))
        if named.key.lower() in text.lower() and re.search(pattern, text, re.IGNORECASE):
            return True
    name = named.name.removeprefix("The ")
    return any(each.lower() in text.lower() and has_words(text, each) for each in (name, getattr(named, "plural", "")))
