"""The memories that are drawn from what the player says, by the language's patterns."""

import re

from lanternkeeper.engine.language import Language, language_of, sentences
from lanternkeeper.engine.memory.minds import PLAYER, Kind, Memory
from lanternkeeper.engine.memory.recall import subject_of

SHORT_LIFE = 60
"""In turns."""
_PATTERNS: tuple[tuple[str, Kind, int], ...] = (
    ("promising", "promise", 8),
    ("stressing", "fact", 7),
    ("relating", "relationship", 7),
    ("preferring", "preference", 6),
    ("confiding", "fact", 6),
    ("in_confidence", "fact", 6),
    ("stating", "fact", 6),
)


def _has(text: str, pattern: str, language: Language) -> bool:
    return re.search(language.words[pattern], text.replace("’", "'"), re.IGNORECASE) is not None


def weigh(sentence: str, language: Language) -> tuple[Kind, int] | None:
    """A sentence's kind and importance. None for a question, or for words that say nothing."""
    language = language_of(sentence, language.code)
    if _has(sentence, "asking", language) or _has(sentence, "seeking", language) or not subject_of(sentence, language):
        return None
    for pattern, kind, importance in _PATTERNS:
        if _has(sentence, pattern, language):
            is_slight = pattern == "stating" and _has(sentence, "chatting", language)
            return ("short", 2) if is_slight else (kind, importance)
    return "short", 2


def hear(owner: str, said: str, turn: int, language: Language) -> list[Memory]:
    """What `owner` would keep of the player's words, a sentence each. Nothing is stored."""
    is_private = _has(said, "in_confidence", language_of(said, language.code))
    return [
        Memory(
            owner=owner,
            kind=weight[0],
            text=sentence,
            importance=weight[1],
            turn=turn,
            expires=turn + SHORT_LIFE if weight[0] == "short" else None,
            source=PLAYER,
            is_quote=True,
            is_private=is_private,
        )
        for sentence in sentences(said)
        if (weight := weigh(sentence, language))
    ]
