"""The order in which a page's lines are read."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate, groupby

from lanternkeeper.ingest.reading.geometry import Box, around
from lanternkeeper.ingest.reading.pages import Page, TextLine
from lanternkeeper.ingest.reading.scatter import gather, is_scattered


@dataclass
class _Piece:
    """Lines that are surely read one after another."""

    stored: int
    box: Box
    lines: list[TextLine]


def put_in_order(page: Page, body: float) -> None:
    if is_scattered(page.lines, body):
        page.lines = gather(page.lines, body)
    else:
        lines = [line for line in page.lines if not line.slanted]
        page.lines = [line for piece in _in_order(_pieces(lines, body), body) for line in piece.lines]


def _pieces(lines: list[TextLine], body: float) -> list[_Piece]:
    pieces: list[_Piece] = []
    framed: dict[Box, list[TextLine]] = {}
    for stored, line in enumerate(lines):
        if line.frame in framed:
            framed[line.frame].append(line)
        elif line.frame:
            framed[line.frame] = [line]
            pieces.append(_Piece(stored, line.box, framed[line.frame]))
        elif pieces and not pieces[-1].lines[0].frame and _follows(pieces[-1].lines[-1], line):
            pieces[-1].lines.append(line)
        else:
            pieces.append(_Piece(stored, line.box, [line]))
    for piece in pieces:
        piece.box = around(line.box for line in piece.lines)
        if piece.lines[0].frame:
            inner = [_Piece(n, line.box, [line]) for n, line in enumerate(piece.lines)]
            piece.lines = [each.lines[0] for each in _in_order(inner, body)]
    return pieces


def _follows(above: TextLine, line: TextLine) -> bool:
    is_close = -0.4 < (line.box.top - above.box.bottom) / line.size < 0.75
    return is_close and line.box.across(above.box) > 0 and abs(line.size - above.size) < 1


def _in_order(pieces: list[_Piece], body: float) -> list[_Piece]:
    """Cut at a gutter where there is one. Otherwise cut above and below what spans the columns, and try again."""
    if len(pieces) < 2:
        return pieces
    rows = _cut(pieces, 1)
    parts = _as_stored(rows, body)
    if len(parts) == 1:
        parts = _cut(pieces, 0)
    if len(parts) == 1:
        parts = _round_inset(pieces) or _bands(rows)
    if len(parts) == 1:
        return sorted(pieces, key=lambda piece: piece.stored)
    return [piece for part in parts for piece in _in_order(part, body)]


def _cut(pieces: list[_Piece], axis: int) -> list[list[_Piece]]:
    """Split at every clear gap along one axis: 0 is across the page, and 1 is down it."""
    parts: list[list[_Piece]] = []
    reach = float("-inf")
    for piece in sorted(pieces, key=lambda piece: piece.box[axis]):
        if piece.box[axis] > reach + (-2 if axis else 2):
            parts.append([])
        parts[-1].append(piece)
        reach = max(reach, piece.box[axis + 2])
    return parts


def _as_stored(rows: list[list[_Piece]], body: float) -> list[list[_Piece]]:
    """Where columns start afresh under a larger heading, the file stores all that is above it first."""
    latest = list(accumulate((max(piece.stored for piece in row) for row in rows), max))
    earliest = list(accumulate((min(piece.stored for piece in row) for row in reversed(rows)), min))[::-1]
    parts = [list(rows[0])]
    for n, row in enumerate(rows[1:], 1):
        if latest[n - 1] < earliest[n] and len(row) == 1 and row[0].lines[0].size > 1.1 * body:
            parts.append([])
        parts[-1] += row
    return parts


def _round_inset(pieces: list[_Piece]) -> list[list[_Piece]]:
    """A sidebar that sits across a gutter, with text on both sides, is read after the columns."""
    for inset in (piece for piece in pieces if piece.lines[0].frame):
        rest = [piece for piece in pieces if piece is not inset]
        beside = [line.box for piece in rest for line in piece.lines if line.box.down(inset.box) > 0]
        if any(box.right < inset.box.left for box in beside) and any(box.left > inset.box.right for box in beside):
            return [rest, [inset]]
    return []


def _bands(rows: list[list[_Piece]]) -> list[list[_Piece]]:
    """Find the gutter with the most text on both sides, and part the rows that cross it from those that don't."""

    def crosses(row: list[_Piece], x: float) -> bool:
        return any(piece.box.left < x and piece.box.right > x - 1 for piece in row)

    def worth(x: float) -> int:
        clear = [piece for row in rows if not crosses(row, x) for piece in row]
        left = sum(len(piece.lines) for piece in clear if piece.box.left < x)
        return min(left, sum(len(piece.lines) for piece in clear) - left)

    edges = Counter(int(piece.box.left) - 1 for row in rows for piece in row)
    gutter = max((x for x, _ in edges.most_common(30)), key=worth)
    bands = [[piece for row in band for piece in row] for _, band in groupby(rows, lambda row: crosses(row, gutter))]
    return bands if worth(gutter) and len(bands) > 1 else rows
