"""Rectangles on a page, in points from its top left corner."""

from collections.abc import Iterable
from typing import NamedTuple


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    def holds(self, other: "Box", slack: float = 3) -> bool:
        return (
            self.left - slack <= other.left
            and other.right <= self.right + slack
            and self.top - slack <= other.top
            and other.bottom <= self.bottom + slack
        )

    def across(self, other: "Box") -> float:
        """The width that the two share. It is negative by the gap between them."""
        return min(self.right, other.right) - max(self.left, other.left)

    def down(self, other: "Box") -> float:
        """The same for height."""
        return min(self.bottom, other.bottom) - max(self.top, other.top)

    def distance(self, other: "Box") -> float:
        return abs(complex(min(0, self.across(other)), min(0, self.down(other))))


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
