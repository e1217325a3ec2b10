"""The frames and tints of a page, from the shapes that are drawn on it."""

from collections import Counter
from itertools import combinations

from lanternkeeper.ingest.reading.geometry import Box, around

THIN = 5
MOST_SHAPES = 150
"""More than these of a kind are a map."""


def find_frames(panels: list[Box], rules: list[Box], page: Box) -> list[Box]:
    """`panels` are tinted or outlined shapes, and `rules` upright lines. No frame returned lies inside another."""
    uprights = [rule for rule in _stacked(rules) if rule.height > 11]
    found = _stacked([panel for panel in panels if panel.area < 0.6 * page.area])
    if len(uprights) <= MOST_SHAPES:
        pairs = [(a, b) for a, b in combinations(uprights, 2) if abs(a.top - b.top) + abs(a.bottom - b.bottom) < 5]
        # Three rules of one height, or two that are close, are the grid of a table.
        grid = {rule for rule, n in Counter(rule for pair in pairs for rule in pair).items() if n % 2 == 0}
        close = {rule for pair in pairs if 14 < around(pair).width < 45 for rule in pair}
        grid |= {rule for pair in pairs if close & set(pair) for rule in pair}
        found += [around(pair) for pair in pairs if not grid & set(pair)]
        paired = {rule for pair in pairs for rule in pair}
        bars = [rule for rule in uprights if rule not in paired and rule.width >= 1.4 and rule.height < page.height / 3]
        found += [bar._replace(right=bar.left) for bar in bars]
    frames: list[Box] = []
    for box in sorted(found, key=lambda box: -box.area)[:MOST_SHAPES]:
        is_backdrop = box.area > 0.6 * page.area or box.height > 0.85 * page.height
        if not is_backdrop and (box.width > 60 or not box.width) and not any(frame.holds(box) for frame in frames):
            frames.append(box)
    return frames


def _stacked(boxes: list[Box]) -> list[Box]:
    """Word processors draw a tint or a border line by line."""
    joined: list[Box] = []
    for box in sorted(boxes, key=lambda box: (round(box.left / 2), round(box.right / 2), box.top)):
        last = joined[-1] if joined else None
        if last and abs(last.left - box.left) + abs(last.right - box.right) < 3 and last.down(box) > -1.2:
            joined[-1] = around((last, box))
        else:
            joined.append(box)
    return joined
