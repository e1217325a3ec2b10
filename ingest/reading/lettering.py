"""Undoes what a typesetter does to letters: double printing, drop caps and small caps."""

import re
import unicodedata
from itertools import pairwise

from lanternkeeper.engine.language import clean
from lanternkeeper.ingest.reading.pages import TextLine

# Some fonts give the radical that looks like a Chinese character in place of the character.
_RADICALS = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0x2F00, 0x2FD6)}
_INITIAL = re.compile('["“‘]?[A-Z]')


def plain_letters(lines: list[TextLine], body: float) -> list[TextLine]:
    for span in (span for line in lines for span in line.spans):
        if not (span.text.isascii() and span.text.isprintable()):
            span.text = clean(span.text).translate(_RADICALS).replace("\u200b", "")
    lines = _printed_once([line for line in lines if line.text])
    _small_caps(lines)
    return _without_drop_caps(lines, body)


def _printed_once(lines: list[TextLine]) -> list[TextLine]:
    """Text that is printed twice, a hair apart, is meant as bold."""
    seen: dict[str, list[TextLine]] = {}
    kept = []
    for line in lines:
        twins = seen.setdefault(line.text, [])
        near = (
            twin for twin in twins[-20:] if abs(twin.box.left - line.box.left) + abs(twin.box.top - line.box.top) < 3
        )
        if twin := next(near, None):
            for span in twin.spans:
                span.bold = True
        else:
            twins.append(line)
            kept.append(line)
    return kept


def _small_caps(lines: list[TextLine]) -> None:
    """Capitals that follow a larger one within a word are small letters."""
    carried: dict[tuple[str, float], float] = {}
    for line in lines:
        sizes = {
            (after.font, after.size): before.size
            for before, after in pairwise(line.spans)
            if 0.62 < after.size / before.size < 0.9
            and before.text[-1:].isupper()
            and after.text[:1].isupper()
            and after.text.isupper()
        } or (carried if line.text.isupper() else {})
        for span in line.spans if sizes else ():
            if (span.font, span.size) in sizes and span.text == span.text.upper():
                span.text, span.size, span.small_caps = span.text.lower(), sizes[span.font, span.size], True
            elif span.size in sizes.values() and span.text == span.text.upper():
                span.small_caps = True
        carried = sizes


def _without_drop_caps(lines: list[TextLine], body: float) -> list[TextLine]:
    dropped = set()
    for line in lines:
        initial, *rest = line.spans
        if initial.size < 1.7 * body or not _INITIAL.fullmatch(initial.text.strip()):
            continue
        if rest:
            if rest[0].size < 1.2 * body and len(line.text) > 15:
                line.spans[0] = rest[0].model_copy(update={"text": initial.text.strip()})
            continue
        beside = [
            other
            for other in lines
            if -0.3 * initial.size < other.box.left - line.box.right < 1.5 * body
            and line.box.top - 0.2 * body < other.box.bottom - 0.3 * body < line.box.bottom
            and other.size < 1.2 * body
        ]
        if beside:
            first = min(beside, key=lambda other: other.box.top)
            word = first.text.split()[0]
            is_word = initial.text.strip() in ("A", "I") and first.spans[0].text[:1].isspace() and word.islower()
            first.spans[0].text = initial.text.strip() + " " * is_word + first.spans[0].text.lstrip()
            first.opens = True
            for other in beside:
                other.box = other.box._replace(left=line.box.left)
            dropped.add(line)
    return [line for line in lines if line not in dropped]
