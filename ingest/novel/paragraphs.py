"""Lines to paragraphs, whether or not they were wrapped to a width."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from lanternkeeper.engine.language import HAN, one_line

FINISHED = re.compile(r"""[.!?:…。！？：—"”’'」』)）]\s*$""")
WIDEST_WRAP = 130
_WIDE = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uffef]")
_ORNAMENT = re.compile(r"[\W_]+|\[(?:Illustration|Picture).*\]")


@dataclass(frozen=True)
class Layout:
    width: int
    """That to which lines were wrapped, or 0."""
    margin: int = 0
    is_double_spaced: bool = False


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def layout_of(lines: Sequence[str]) -> Layout:
    full = [line for line in lines if line.strip()]
    width = sorted(len(line.strip()) for line in full)[len(full) * 9 // 10]
    long = [(line, after) for line, after in pairwise(lines) if len(line.strip()) > width * 0.7]
    broken = [after for line, after in long if not FINISHED.search(line)]
    running_on = sum(after.lstrip()[:1].islower() for after in broken)
    if width > WIDEST_WRAP or max(len(broken) * 3, running_on * 10) <= len(long):
        return Layout(0)
    margin = sorted(map(_indent, full))[len(full) // 4]
    return Layout(width, margin, sum(not after.strip() for after in broken) * 2 > len(broken))


def paragraphs_of(lines: Sequence[str], layout: Layout) -> list[str]:
    found: list[list[str]] = []
    before, blanks = "", 0
    for line in lines:
        if not (text := one_line(line)):
            blanks += 1
            continue
        is_set_off = _indent(line) > max(layout.margin, _indent(before)) or len(before.strip()) < layout.width * 0.7
        if (
            not found
            or not layout.width
            or blanks > layout.is_double_spaced
            or (is_set_off and FINISHED.search(before) and not text[0].islower())
        ):
            found.append([text])
        else:
            is_tight = _WIDE.match(text) or _WIDE.match(found[-1][-1][-1]) or re.search(r"\w-$|--$", found[-1][-1])
            found[-1].append(text if is_tight else f" {text}")
        before, blanks = line, 0
    return [text.removeprefix("# ") for text in map("".join, found) if not _ORNAMENT.fullmatch(text)]
