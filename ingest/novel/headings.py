"""Which lines of a novel open its chapters."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from statistics import median

from lanternkeeper.engine.language import one_line
from lanternkeeper.ingest.novel.paragraphs import FINISHED
from lanternkeeper.ingest.novel.vocabulary import entry, patterns

LONGEST = 120
LONGEST_ENTRY = 400
"""The most text that stands between two lines of a table of contents."""
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}
_HAN_DIGITS = dict(
    zip("〇一二三四五六七八九零○两兩壹贰叁肆伍陆柒捌玖", [*range(10), 0, 0, 2, 2, *range(1, 10)], strict=True)
)
_HAN_UNITS = {"十": 10, "拾": 10, "廿": 20, "卅": 30, "百": 100, "佰": 100, "千": 1000}


@dataclass(frozen=True)
class Heading:
    line: int
    text: str
    number: int = 0
    is_titled: bool = True


def value_of(numeral: str) -> int:
    """Of "12", "XII", "twelve", "Twelfth" or "十二"."""
    if numeral.isdecimal():
        return int(numeral)
    if set(numeral.upper()) <= set(_ROMAN):
        values = [_ROMAN[letter] for letter in numeral.upper()]
        return sum(-value if value < after else value for value, after in pairwise([*values, 0]))
    if numeral.isascii():
        return sum(entry("en", "numbers").get(word, 0) for word in re.split("[- ]", numeral.lower()))
    total = digits = 0
    for character in numeral:
        if character in _HAN_UNITS:
            total, digits = total + (digits or 1) * _HAN_UNITS[character], 0
        else:
            digits = digits * 10 + _HAN_DIGITS.get(character, 0)
    return total + digits


def bare(line: str) -> str:
    return one_line(line).lstrip("#*=_☆★◎ ").rstrip("*=_ ")


def is_like(kind: str, line: str) -> re.Match[str] | None:
    """Whether the line fits one of the catalogue's patterns of that name, in either language."""
    if len(line := bare(line)) > LONGEST or not line:
        return None
    line = unicodedata.normalize("NFKC", line)
    return next(
        (found for code in ("en", "zh") for each in patterns(code, kind) if (found := each.fullmatch(line))), None
    )


def headings_in(lines: Sequence[str], is_wrapped: bool) -> list[Heading]:
    """The first of these that the book has: numbered chapters, bare numbers, or titles on lines of their own."""
    sizes = [0, *accumulate(len(line.strip()) for line in lines)]
    for kind, fewest in (("chapter_headings", 1), ("lesser_headings", 2), ("number_headings", 3)):
        found = _in_order(_without_contents(list(_numbered(kind, lines, is_wrapped)), sizes))
        steps = sum(after.number == before.number + 1 for before, after in pairwise(found))
        is_series = kind == "chapter_headings" or steps * 2 >= len(found)
        if len(found) >= fewest and is_series and sizes[found[0].line] * 2 < sizes[-1] + LONGEST_ENTRY:
            return found
    return _titles(lines, sizes)


def _numbered(kind: str, lines: Sequence[str], is_wrapped: bool) -> Iterator[Heading]:
    for at, line in enumerate(lines):
        before = lines[at - 1].strip() if at else ""
        runs_on = is_wrapped and len(before) > 50 and not FINISHED.search(before) and not is_like(kind, before)
        if not runs_on and (found := is_like(kind, line)) and (number := value_of(found["number"])):
            yield Heading(at, bare(line), number, bool(found["title"]))


def _without_contents(found: list[Heading], sizes: Sequence[int]) -> list[Heading]:
    """A table of contents is a rising run of headings with next to nothing between them."""
    runs: list[list[Heading]] = []
    for heading in found:
        if not runs or heading.number <= runs[-1][-1].number:
            runs.append([])
        runs[-1].append(heading)
    gaps = [
        median([sizes[after.line] - sizes[before.line + 1] for before, after in pairwise(run)] or [-1]) for run in runs
    ]
    usual = max(gaps, default=0)
    kept = (run for run, gap in zip(runs, gaps, strict=True) if not 0 <= gap < min(LONGEST_ENTRY, usual / 5))
    return [heading for run in kept for heading in run]


def _in_order(found: list[Heading]) -> list[Heading]:
    """Without a stray between two that follow on, such as a line of prose that starts like a heading."""
    kept = found[:1]
    for heading, after in pairwise([*found[1:], None]):
        assert heading
        is_stray = after and after.number == kept[-1].number + 1 and heading.number not in (after.number, 1)
        if not is_stray or heading.number == kept[-1].number:
            kept.append(heading)
    return kept


def _titles(lines: Sequence[str], sizes: Sequence[int]) -> list[Heading]:
    marked = [at for at, line in enumerate(lines) if re.match("#{1,4} ", line)]
    capitals = [
        at
        for at, line in enumerate(lines[1:-1], 1)
        if line.isupper() and re.fullmatch(r"\s*[A-Z][A-Z0-9 ,.'’-]{3,60}\s*", line)
        if not lines[at - 1].strip() and not lines[at + 1].strip()
    ]
    for found, shortest in ((marked, 1), (capitals, 3 * LONGEST_ENTRY)):
        found = [at for at, end in pairwise([*found, len(lines)]) if sizes[end] - sizes[at + 1] >= shortest]
        if len(found) >= (2 if shortest == 1 else 3) and sizes[found[0]] * 3 < sizes[-1]:
            return [Heading(at, bare(lines[at])) for at in found]
    return []
