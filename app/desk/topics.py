"""What a text is about: its terms, and the groups of words that mean much the same."""

import re
from functools import cache, lru_cache

from lanternkeeper.app.desk.words import HAS_HAN, LANGUAGES, cues
from lanternkeeper.engine.language import HAN
from lanternkeeper.saves.search.terms import asked, terms

GROUP = "~"
"""It marks the name of a group, which no term can begin with."""


@cache
def _groups() -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for language in LANGUAGES:
        for group, members in cues(language, "alike").items():
            for member in members.split():
                key = member if HAS_HAN.search(member) else " ".join(terms(member))
                found.setdefault(key, set()).add(GROUP + group)
    return found


def groups_of(term: str) -> set[str]:
    return _groups().get(term, set())


@lru_cache(maxsize=1024)
def topics(text: str) -> frozenset[str]:
    """Every term, and every group that a term or a pair of English words belongs to."""
    own = terms(text)
    pairs = (" ".join(own[n : n + 2]) for n in range(len(own) - 1))
    return frozenset(own).union(*map(groups_of, (*own, *pairs)))


def content_words(text: str) -> list[str]:
    """The terms of the words that carry meaning. Chinese is cut into words, not into characters and pairs."""
    found: list[str] = []
    for run in re.findall(rf"[{HAN}]+|[^\W_{HAN}]+(?:['’][a-z]+)?", text):
        for each in _cut(run) if HAS_HAN.match(run) else [run]:
            kept = [term for term in asked(f"{each} 0") if term != "0"]  # With no other term, stop words are kept.
            longer = [term for term in kept if len(term) > 1]
            found += list(filter(groups_of, longer)) or longer or kept[:1]
    return list(dict.fromkeys(found))


def _cut(run: str) -> list[str]:
    import rjieba  # Its dictionary takes a moment that English needn't wait for.

    return list(rjieba.cut(run, False))


def match(term: str, held: frozenset[str]) -> float:
    """How well a text's topics hold a term: itself, a word like it, or one of its two characters."""
    if term in held:
        return 1.0
    if groups_of(term) & held:
        return 0.8
    return 0.3 * sum(each in held for each in term) if len(term) == 2 and HAS_HAN.match(term) else 0.0
