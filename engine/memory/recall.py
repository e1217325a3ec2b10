"""Which of someone's memories answer a question."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from lanternkeeper.engine.language import Language, language_of, stems
from lanternkeeper.engine.memory.minds import Memory

ENOUGH = 0.5
"""The share of a question's words that a memory must have."""


@lru_cache(maxsize=8192)
def subject_of(text: str, language: Language) -> frozenset[str]:
    """The words that say what a text is about, without those of asking, telling and remembering."""
    language = language_of(text, language.code)
    return frozenset(language.keywords(text)) - set(stems(language.words["chatter"]))


def _widened(words: frozenset[str], language: Language) -> set[str]:
    groups = (set(stems(listed)) for listed in language.words["kindred"])
    return set(words).union(*(group for group in groups if group & words))


def recall(memories: Sequence[Memory], question: str, language: Language, limit: int = 2) -> list[Memory]:
    """Best first, and only those that bear on most of it. Rare words count for most, and then what is newest."""
    language = language_of(question, language.code)
    wanted = subject_of(question, language)
    own = {each.id: _widened(subject_of(each.text, language), language) & wanted for each in memories}
    spread = Counter(word for words in own.values() for word in words)
    scores = {
        each.id: sum(math.log(1 + len(memories) / spread[word]) for word in sorted(own[each.id]))
        for each in memories
        if own[each.id] and len(own[each.id]) >= ENOUGH * len(wanted)
    }
    best = max(scores.values(), default=0)
    bearing = [each for each in memories if each.id in scores and scores[each.id] >= 0.9 * best]
    return sorted(bearing, key=lambda each: (-scores[each.id], not each.is_pinned, -each.turn))[:limit]
