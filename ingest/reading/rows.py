"""Joins the pieces that a PDF stores side by side into lines, and into the rows of tables."""

import re
from collections import Counter
from itertools import pairwise

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.reading.geometry import around
from lanternkeeper.ingest.reading.numbering import BULLET
from lanternkeeper.ingest.reading.pages import TextLine

TALLEST_CELL = 8
_MARKER = re.compile(r"\(?\w{1,3}[.):、]|\d+(?:\.\d+)+|[o*–−-]")
_HAN = re.compile(f"[{HAN}]")
Row = list[list[TextLine]]


def join_rows(pieces: list[TextLine]) -> list[TextLine]:
    gutters = _gutters(pieces)
    rows: list[Row] = []
    for piece in _join_words(pieces, gutters):
        if not (rows and _extend(rows, piece, gutters)):
            rows.append([[piece]])
    lines: list[TextLine] = []
    for index, row in enumerate(rows):
        others = rows[max(0, index - 1) : index] + rows[index + 1 : index + 2]
        if len(row) == 1:
            lines += row[0]
        elif any(_are_aligned(row, other) for other in others):
            flat = [line for cell in row for line in cell]
            spans = [span for line in flat for span in line.spans]
            lines.append(TextLine(around(line.box for line in flat), spans, cells=row))
        elif all(len(cell) == 1 for cell in row[:-1]):
            lines += [_joined([cell[0] for cell in row]), *row[-1][1:]]
        else:
            lines += [line for cell in row for line in cell]
    return lines


def _is_beside(before: TextLine, after: TextLine) -> bool:
    is_level = before.box.down(after.box) > 0.55 * min(before.box.height, after.box.height)
    return is_level and after.box.left > before.box.right - 0.5 * after.size and not (before.slanted or after.slanted)


def _is_long(line: TextLine) -> bool:
    return line.box.width > 9 * line.size


def _gutters(pieces: list[TextLine]) -> set[int]:
    """Where columns of prose begin, in a file that stores them line by line across the page."""
    pairs = [(before, after) for before, after in pairwise(pieces) if _is_beside(before, after)]
    starts = Counter(round(after.box.left) for _, after in pairs)
    prose = Counter(round(after.box.left) for before, after in pairs if _is_long(before) and _is_long(after))
    return {left + step for left, n in prose.items() if n >= max(4, 0.4 * starts[left]) for step in range(-1, 25)}


def _join_words(pieces: list[TextLine], gutters: set[int]) -> list[TextLine]:
    """A wide space in justified text, or a tab after a list's marker, breaks a line in two."""
    lines: list[TextLine] = []
    for piece in pieces:
        last = lines[-1] if lines else None
        if last and _is_upright(last, piece):
            lines[-1] = TextLine(around((last.box, piece.box)), last.spans + piece.spans)
            continue
        if last and _is_beside(last, piece):
            gap = (piece.box.left - last.box.right) / max(last.size, piece.size)
            is_marker = _MARKER.fullmatch(last.text) or BULLET.fullmatch(last.text)
            is_heading = last.size == piece.size and (piece.spans[0].bold or piece.size > 11.5)
            is_number = last.text.isdigit() and is_heading and gap < 1.3
            is_display = last.spans[-1].small_caps and last.size == piece.size > 16
            is_across = round(piece.box.left) in gutters and last.box.left < piece.box.left - 40
            is_spaced_out = _is_long(last) or (last.text.endswith(".") and " " in last.text)
            if not is_across and gap < (4 if is_marker or is_number or is_display else 1.25 if is_spaced_out else 0.8):
                lines[-1] = _joined([last, piece])
                continue
        lines.append(piece)
    return lines


def _is_upright(above: TextLine, piece: TextLine) -> bool:
    """A Chinese label may run down the page."""
    is_narrow = _HAN.fullmatch(piece.text) and _HAN.match(above.text) and above.box.width < 1.3 * above.size
    return bool(is_narrow) and piece.box.distance(above.box) < 0.3 * piece.size and piece.box.across(above.box) > 2


def _joined(pieces: list[TextLine]) -> TextLine:
    for before, after in pairwise(pieces):
        before.spans[-1].text += " " * (after.box.left - before.box.right > 0.12 * after.size)
    return TextLine(around(piece.box for piece in pieces), [span for piece in pieces for span in piece.spans])


def _extend(rows: list[Row], piece: TextLine, gutters: set[int]) -> bool:
    """Add the piece to the last row, as a further line of its last cell or as a new cell."""
    row = rows[-1]
    cell = row[-1]
    if len(row) > 1:
        is_under = -0.3 < (piece.box.top - cell[-1].box.bottom) / piece.size < 0.7
        if is_under and piece.box.left > max(line.box.right for line in row[-2]) and piece.box.across(cell[0].box) > 0:
            cell.append(piece)
            return True
    if round(piece.box.left) in gutters:
        return False
    is_centred = len(cell[0].text) < 8 and 0 < cell[0].box.top - piece.box.top < 2.5 * piece.size
    is_centred = is_centred and 0 < piece.box.left - cell[0].box.right < 6 * piece.size and cell[0].text[0].isdigit()
    if _is_beside(cell[0], piece) or is_centred:
        is_apart = len(row) == 1 and _is_long(cell[0]) and _is_long(piece) and cell[0].box.width > 16 * piece.size
        if is_apart or len(cell) > TALLEST_CELL:
            return False
        row.append([piece])
        return True
    if len(rows) > 2 and len(row) == 1 and len(rows[-2]) == 1 and len(rows[-3]) > 1:
        first, second = rows[-2][0][0], cell[0]
        if _is_beside(first, piece) and second.box.right < piece.box.left and second.box.down(first.box) > -first.size:
            rows[-2:] = [[[first, second], [piece]]]
            return True
    return False


def _are_aligned(row: Row, other: Row) -> bool:
    if len(other) < 2 or row[0][0].box.distance(other[0][0].box) > (TALLEST_CELL + 4) * row[0][0].size:
        return False
    under = sum(any(cell[0].box.across(each[0].box) > 0 for each in other[1:]) for cell in row[1:])
    return under >= min(len(row), len(other)) - 1
