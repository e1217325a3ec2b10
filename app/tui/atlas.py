"""Where rooms and corridors lie. Each is placed once, in the order of discovery, so a map never shifts.

Rooms stand on the points of a lattice whose coordinates are both even, and corridors keep to the lanes between them.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from math import hypot

from textual.geometry import Offset

from lanternkeeper.engine.notebook import Way

NORTH, EAST, SOUTH, WEST = Offset(0, -1), Offset(1, 0), Offset(0, 1), Offset(-1, 0)
_COMPASS = {
    "north": NORTH,
    "east": EAST,
    "south": SOUTH,
    "west": WEST,
    "北": NORTH,
    "东": EAST,
    "南": SOUTH,
    "西": WEST,
}
SHARED, BEND, CROSSING, MUDDLE = 0.8, 0.3, 3.0, 40.0
"""What a step costs: along the room's own corridors, round a corner, across another's corridor, and along one."""
CROWDING, SPRAWL, ASTRAY = 0.7, 0.25, 6.0
"""What a spot costs: for each neighbour, for each step from the first room, and for lying against the compass."""


@dataclass(frozen=True)
class Corridor:
    start: str
    end: str
    points: tuple[Offset, ...]


class Atlas:
    def __init__(self) -> None:
        self.spots: dict[str, Offset] = {}
        self.corridors: dict[frozenset[str], Corridor] = {}
        self._rooms: set[Offset] = set()
        self._lanes: defaultdict[Offset, defaultdict[str, set[Offset]]] = defaultdict(lambda: defaultdict(set))
        """At each point, the directions that each room's corridors take from it."""
        self._ways: list[tuple[str, str]] = []

    def grown(self, ways: Sequence[Way]) -> "Atlas":
        """This one with the new ways added, or after an undo, a fresh one."""
        ends = [(way.start, way.end) for way in ways]
        atlas = self if ends[: len(self._ways)] == self._ways else Atlas()
        for way in ways[len(atlas._ways) :]:
            atlas._add(way)
        atlas._ways = ends
        return atlas

    def _add(self, way: Way) -> None:
        pair = frozenset((way.start, way.end))
        if not way.start:
            if way.end not in self.spots:
                last = next(reversed(self.spots.values()), None)
                self._put(way.end, Offset() if last is None else self._route(last, set())[-1])
        elif len(pair) == 2 and pair not in self.corridors:
            bearing = next((_COMPASS[word] for word in way.words if word in _COMPASS), None)
            points = self._route(self.spots[way.start], set(pair), self.spots.get(way.end), bearing)
            self._put(way.end, points[-1])
            self.corridors[pair] = Corridor(way.start, way.end, points)
            for here, there in pairwise(points):
                self._lanes[here][way.start].add(there - here)
                self._lanes[there][way.start].add(here - there)

    def _put(self, room: str, spot: Offset) -> None:
        self.spots[room] = spot
        self._rooms.add(spot)

    def _route(
        self, start: Offset, own: set[str], goal: Offset | None = None, bearing: Offset | None = None
    ) -> tuple[Offset, ...]:
        """The cheapest way to `goal`, or else to the best free spot."""
        order = count()
        waiting: list[tuple[float, int, float, tuple[Offset, ...]]] = [(0, next(order), 0, (start,))]
        seen = set()
        while True:
            _, _, cost, path = heapq.heappop(waiting)
            if len(path) > 1 and _is_spot(path[-1]):
                return path
            if path[-2:] in seen:
                continue
            seen.add(path[-2:])
            for point, step in self._steps(path, own):
                if _is_spot(point) and (point in self._rooms if goal is None else point != goal):
                    continue
                if goal is None:
                    ahead = self._spot_cost(point, start, bearing) if _is_spot(point) else 0
                else:
                    ahead = SHARED * (abs(goal.x - point.x) + abs(goal.y - point.y))
                heapq.heappush(waiting, (round(cost + step + ahead, 3), next(order), cost + step, (*path, point)))

    def _steps(self, path: tuple[Offset, ...], own: set[str]) -> Iterator[tuple[Offset, float]]:
        here = path[-1]
        came = here - path[-2] if len(path) > 1 else None
        lanes: dict[str, set[Offset]] = self._lanes.get(here, {}) if came else {}
        ours = {each for room, taken in lanes.items() if room in own for each in taken}
        theirs = {each for room, taken in lanes.items() if room not in own for each in taken}
        for heading in (EAST, SOUTH, NORTH, WEST):
            is_bend = came is not None and heading != came
            if came is None or heading != -came:
                is_muddle = is_bend or heading in theirs or -heading in theirs
                clash = (MUDDLE if is_muddle else CROSSING) if theirs else 0
                yield here + heading, (SHARED if heading in ours else 1) + BEND * is_bend + clash

    def _spot_cost(self, spot: Offset, start: Offset, bearing: Offset | None) -> float:
        """A box is wider than it is tall, so a map that grows downwards fits a screen better."""
        neighbours = sum(spot + Offset(x, y) in self._rooms for x in (-2, 0, 2) for y in (-2, 0, 2))
        way = spot - start
        is_astray = bearing is not None and way.x * bearing.x + way.y * bearing.y <= 0
        further = hypot(3 * spot.x, spot.y) - hypot(3 * start.x, start.y)
        return CROWDING * neighbours + SPRAWL * max(0, further) + ASTRAY * is_astray


def _is_spot(point: Offset) -> bool:
    return not (point.x % 2 or point.y % 2)
