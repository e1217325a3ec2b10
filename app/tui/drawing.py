"""An atlas drawn in characters, at one of a few scales."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby, pairwise

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.geometry import Offset, Region, Size

from lanternkeeper.app.tui.atlas import EAST, NORTH, SOUTH, WEST, Atlas, Corridor
from lanternkeeper.app.tui.prose import MUTED
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.notebook import Notebook, Room

HERE, UNEXPLORED, LOCKED = "●", "?", "×"
_BITS = {NORTH: 1, EAST: 2, SOUTH: 4, WEST: 8}
_LINES = " │─╰││╭├─╯─┴╮┤┬┼"
_CROSSING = [_BITS[NORTH] | _BITS[SOUTH], _BITS[EAST] | _BITS[WEST]]
_FRAMES = {"here": "┏┓┗┛━┃┷┠┯┨", "explored": "┌┐└┘─│┴├┬┤", "unexplored": "┌┐└┘╌╎┴├┬┤"}
"""The corners, the sides, and the doors to the north, east, south and west."""
_DOORS = {NORTH: 6, EAST: 7, SOUTH: 8, WEST: 9}
_STYLES = {"here": "bold $accent", "explored": "", "unexplored": MUTED}


@dataclass(frozen=True)
class Scale:
    width: int
    height: int
    gap: int
    brackets: str = ""

    def holds(self, columns: int, rows: int, size: Size) -> bool:
        return (
            columns * (self.width + self.gap) - self.gap <= size.width and rows * (self.height + 1) - 1 <= size.height
        )

    def at(self, point: Offset) -> Offset:
        """The middle of a room, or of a lane."""
        (column, is_lane_x), (row, is_lane_y) = divmod(point.x, 2), divmod(point.y, 2)
        x = self.width + self.gap // 2 if is_lane_x else self.width // 2
        y = self.height if is_lane_y else self.height // 2
        return Offset(column * (self.width + self.gap) + x, row * (self.height + 1) + y)


NEAR, FAR, SMALL, TINY = Scale(18, 3, 3), Scale(13, 1, 3, "[]"), Scale(12, 1, 1), Scale(8, 1, 1)


class Drawing:
    def __init__(self, atlas: Atlas, notes: Notebook, scale: Scale, chosen: str = "") -> None:
        self.boxes: dict[str, Region] = {}
        self._scale = scale
        self._cells: dict[Offset, tuple[str, str]] = {}
        self._draw_corridors(atlas, chosen)
        shut = {(way.start, way.end) for way in notes.ways if not way.is_open}
        reached = {way.end for way in notes.ways if way.is_open}
        for id, spot in atlas.spots.items():
            self._draw_room(notes.rooms[id], scale.at(spot), id not in reached, id == chosen)
        for each in atlas.corridors.values():
            self._draw_door(notes.rooms[each.start], each.points[0], each.points[1], (each.end, each.start) in shut)
            self._draw_door(notes.rooms[each.end], each.points[-1], each.points[-2], (each.start, each.end) in shut)
        xs, ys = [cell.x for cell in self._cells], [cell.y for cell in self._cells]
        self.bounds = Region.from_corners(min(xs), min(ys), max(xs) + 1, max(ys) + 1)

    def _cells_of(self, corridor: Corridor) -> list[Offset]:
        cells = [self._scale.at(corridor.points[0])]
        for here, there in pairwise(corridor.points):
            while cells[-1] != self._scale.at(there):
                cells.append(cells[-1] + (there - here))
        return cells

    def _draw_corridors(self, atlas: Atlas, chosen: str) -> None:
        """Where two cross without meeting, one is drawn passing over the other."""
        joins: defaultdict[Offset, defaultdict[str, int]] = defaultdict(lambda: defaultdict(int))
        lit = set()
        for pair, corridor in atlas.corridors.items():
            cells = self._cells_of(corridor)
            lit |= set(cells) if chosen in pair else set()
            for here, there in pairwise(cells):
                joins[here][corridor.start] |= _BITS[there - here]
                joins[there][corridor.start] |= _BITS[here - there]
        for cell, owners in joins.items():
            masks = sorted(owners.values())
            mask = masks[0] if masks == _CROSSING else sum(b for b in _BITS.values() if any(m & b for m in masks))
            self._cells[cell] = _LINES[mask], "bold $accent" if cell in lit else MUTED

    def _draw_room(self, room: Room, middle: Offset, is_locked: bool, is_chosen: bool) -> None:
        scale, kind = self._scale, _kind(room)
        mark = HERE if room.is_here else "" if room.is_explored else LOCKED if is_locked else UNEXPLORED
        label = mark + " " * bool(mark and scale.height > 1) + one_line(room.label)
        room_for = scale.width - (2 if scale.height > 1 or scale.brackets else 0)
        label = _shortened(label, room_for)
        style = _STYLES[kind] + " reverse" * is_chosen
        if scale.height == 1:
            label = scale.brackets[:1] + label + scale.brackets[1:]
            self.boxes[room.id] = box = Region(middle.x - cell_len(label) // 2, middle.y, cell_len(label), 1)
            self._write(box.offset, label, style)
            return
        self.boxes[room.id] = box = Region(middle.x - scale.width // 2, middle.y - 1, scale.width, scale.height)
        frame = _FRAMES[kind]
        for row, (left, side, right) in enumerate([(0, 4, 1), (5, 4, 5), (2, 4, 3)]):
            self._write(box.offset + Offset(0, row), frame[left] + frame[side] * room_for + frame[right], _STYLES[kind])
        self._write(
            box.offset + SOUTH + EAST, set_cell_size(" " * ((room_for - cell_len(label)) // 2) + label, room_for), style
        )

    def _draw_door(self, room: Room, spot: Offset, lane: Offset, is_shut: bool) -> None:
        box, cell, heading = self.boxes[room.id], self._scale.at(spot), lane - spot
        while box.contains_point(cell):
            cell += heading
        if self._scale.height > 1:
            cell -= heading
            if self._cells[cell][0] != LOCKED:
                self._cells[cell] = _FRAMES[_kind(room)][_DOORS[heading]], _STYLES[_kind(room)]
        if is_shut and (self._scale.gap > 1 or room.is_explored):
            self._cells[cell] = LOCKED, "bold $error"

    def _write(self, at: Offset, text: str, style: str) -> None:
        """The second cell of a wide character is left empty."""
        for character in text:
            for part in range(cell_len(character)):
                self._cells[at] = "" if part else character, style
                at += EAST

    def room_at(self, cell: Offset) -> str:
        return next((id for id, box in self.boxes.items() if box.contains_point(cell)), "")

    def part(self, region: Region) -> Content:
        """The stub of a bare label, cut by an edge, would only be litter."""
        cut = (
            box
            for box in self.boxes.values()
            if self._scale.gap == 1 and 0 < box.intersection(region).width < min(4, box.width)
        )
        stubs = {Offset(x, box.y) for box in cut for x in box.column_range}
        return Content("\n").join(self._row(y, region.x, region.right, stubs) for y in region.line_range)

    def _row(self, y: int, start: int, end: int, stubs: set[Offset]) -> Content:
        """Half of a wide character, at either edge, is a space."""
        places = [Offset(x, y) for x in range(start, end)]
        cells = [self._cells[at] if at in self._cells and at not in stubs else (" ", "") for at in places]
        if cells and not cells[0][0]:
            cells[0] = " ", ""
        if cells and cell_len(cells[-1][0]) > 1:
            cells[-1] = " ", ""
        runs = groupby(cells, key=lambda cell: cell[1].strip())
        return Content.assemble(*(("".join(text for text, _ in run), style) for style, run in runs))


def _shortened(label: str, width: int) -> str:
    """In the least space, a first word says more than an ellipsis."""
    if cell_len(label) <= width:
        return label
    first = label.partition(" ")[0]
    is_enough = width <= TINY.width and width // 2 < cell_len(first) <= width
    return first if is_enough else set_cell_size(label, width - 1).rstrip() + "…"


def _kind(room: Room) -> str:
    return "here" if room.is_here else "explored" if room.is_explored else "unexplored"
