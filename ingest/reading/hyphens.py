"""Joins the end of a line to the start of the next."""

import re
from collections.abc import Iterable

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.reading.book import Span
from lanternkeeper.ingest.reading.vocabulary import words

SOFT = "\u00ad"
BROKEN = re.compile(rf"[^\W_{HAN}][-{SOFT}\u2010]$")
_UNSPACED = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uffef—]")


def is_unspaced(before: str, after: str) -> bool:
    """No space goes between the two, as in Chinese."""
    return bool(_UNSPACED.match(before[-1:]) or _UNSPACED.match(after))


class Joiner:
    """A hyphen at the end of a line stays if the book, or the language, writes the word with one."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._known = set(re.findall(r"[^\W\d]+(?:-[^\W\d]+)*", " ".join(lines).lower()))

    def append(self, spans: list[Span], following: list[Span]) -> None:
        while spans and not spans[-1].text.strip():
            spans.pop()
        following[0].text = following[0].text.lstrip()
        if spans:
            last = spans[-1]
            last.text = last.text.rstrip()
            before = "".join(span.text[-40:] for span in spans[-3:])
            after = "".join(span.text for span in following[:3]).lstrip()
            if BROKEN.search(before):
                if not self._is_true(before, after):
                    last.text = last.text[:-1]
                elif re.match(r"(?:and|or) ", after):
                    last.text += " "
            elif not is_unspaced(before, after):
                last.text += " "
        spans += following

    def _is_true(self, before: str, after: str) -> bool:
        if before.endswith(SOFT):
            return False
        start, end = re.search(r"[\w-]*$", before[:-1]), re.match(r"[^\W\d]*", after)
        assert start and end
        first, second = start[0].lower(), end[0].lower()
        if not second or first[-1:].isdigit() or (end[0][0].isupper() and not start[0].isupper()):
            return True
        if first + second in self._known or f"{first}-{second}" in self._known:
            return first + second not in self._known
        return (
            "-" in first
            or (second in ("and", "or") and first in words("before_hyphen"))
            or (first in words("before_hyphen") and len(second) > 3 and second not in ("teen", "sion", "tion"))
            or (second in words("after_hyphen") and len(first) > 2)
        )
