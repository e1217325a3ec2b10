"""Judges each sentence of a model before the player sees it."""

import re
from collections.abc import Sequence

from lanternkeeper.engine.language import Language, stem, stems, tokens

SHORTEST, LONGEST = 4, 26


def _runs(words: Sequence[str], size: int) -> set[tuple[str, ...]]:
    return {tuple(words[i : i + size]) for i in range(len(words) - size + 1)}


def objection(sentence: str, known: str, recent: Sequence[str], language: Language) -> str:
    """Why a sentence may not be shown, or nothing if it may. `known` is the text that it may draw on."""
    rules = language.voice["guard"]
    words, roots, given = tokens(sentence), stems(sentence), stems(known)
    if not SHORTEST <= len(words) <= LONGEST or not re.fullmatch(rules["shape"], sentence):
        return "malformed"
    for fault, listed in rules["never"].items():
        if set(words) & set(listed.split()) or {word.partition("'")[0] for word in words} & set(listed.split()):
            return str(fault)
    names = re.findall(r"(?<!^)\b[A-Z][a-z]+", sentence)
    if any(stem(name.lower()) not in given for name in names):
        return "names what is not there"
    for group in rules["only_if_known"]:
        members = set(stems(group))
        if members & set(roots) and not members & set(given):
            return "names what is not there"
    content = language.keywords(sentence)
    if len(set(content)) < len(content) or _runs(roots, 5) & _runs(given, 5):
        return "repeats"
    for earlier in [*recent, *re.findall(rules["example"], language.voice["examples"])]:
        shared = set(content) & set(language.keywords(earlier))
        if len(shared) * 2 > len(set(content)) or _runs(content, 3) & _runs(language.keywords(earlier), 3):
            return "repeats"
    return ""
