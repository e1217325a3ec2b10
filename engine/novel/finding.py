"""Finding many names in a text at once."""

import re
from collections.abc import Iterable, Iterator

from lanternkeeper.engine.language import HAN

_START = re.compile(rf"[{HAN}]|[^\W{HAN}_]+")
_LETTER = re.compile(rf"[^\W{HAN}_]")


def folded(name: str) -> str:
    """What two ways of typing one name have in common."""
    return " ".join(name.casefold().replace("’", "'").replace(".", " ").split())


class Finder:
    """The longest name wins. Its time depends on the length of the text, and hardly on the number of names."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_start: dict[str, list[str]] = {}
        for name in sorted(set(names), key=lambda name: (-len(name), name)):
            if start := _START.match(name):
                self._by_start.setdefault(start[0], []).append(name)

    def find(self, text: str) -> Iterator[tuple[int, str]]:
        """Each name that is found, after the place where it starts."""
        end = 0
        for word in _START.finditer(text):
            if (start := word.start()) < end:
                continue
            for name in self._by_start.get(word[0], ()):
                stop = start + len(name)
                if text.startswith(name, start) and not (_LETTER.match(name[-1]) and _LETTER.match(text, stop)):
                    yield start, name
                    end = stop
                    break
