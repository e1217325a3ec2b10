"""Finishing a half-typed name or command. It is given only names that the player knows."""

import re
from collections.abc import Iterator, Sequence

from lanternkeeper.app.tui.prose import WIDE_CHARACTERS

_WIDE = re.compile(f"[{WIDE_CHARACTERS}]")
_START = re.compile(rf"[{WIDE_CHARACTERS}]|(?<![^\W{WIDE_CHARACTERS}])(?<!\w['’])\w")
"""Where a word can begin."""
LONGEST_NAME = 60


def _tails(text: str) -> Iterator[int]:
    return (found.start() for found in _START.finditer(text))


def completions(typed: str, names: Sequence[str], commands: Sequence[str] = (), least: int = 1) -> list[str]:
    """The whole lines that `typed` could become. A name is found by its start, or by a later word's.

    The longest end of the line that fits anything wins. It needs `least` letters, or one Chinese character.
    """
    if typed.startswith("/") and " " not in typed:
        return [each for each in commands if each.startswith(typed.lower()) and each != typed]
    for start in (at for at in _tails(typed) if len(typed) - at <= LONGEST_NAME):
        head, tail = typed[:start], typed[start:].lower()
        if len(tail) < least and not _WIDE.match(tail):
            break
        whole = [name for name in names if name.lower().startswith(tail)]
        parts = [
            name[at:]
            for name in names
            for at in _tails(name)
            if at and name[at:].lower().startswith(tail) and (len(tail) > 1 or not _WIDE.match(tail))
        ]
        if whole or parts:
            return [head + name for name in dict.fromkeys(whole + parts) if name.lower() != tail]
    return []
