"""A page with no columns, such as a flowchart: each scrap of text is read after the title that is nearest to it."""

from collections import Counter
from dataclasses import dataclass, field

from lanternkeeper.ingest.reading.geometry import Box, around
from lanternkeeper.ingest.reading.pages import TextLine

MOST_LINES = 600


@dataclass(eq=False)
class _Scrap:
    lines: list[TextLine]
    box: Box
    followers: list["_Scrap"] = field(default_factory=list)

    @property
    def size(self) -> float:
        return self.lines[0].size


def is_scattered(lines: list[TextLine], body: float) -> bool:
    """Columns have a few left edges, or centres, that most of the text keeps to."""
    prose = [line for line in lines if len(line.text) > 12 and not line.cells]
    titles = sum(line.size > 1.15 * body for line in lines)
    if not 24 <= len(prose) <= MOST_LINES or titles < 4:
        return False
    lefts = Counter(round(line.box.left / (3 * body)) for line in prose)
    centres = Counter(round((line.box.left + line.box.right) / (4 * body)) for line in prose)
    return all(sum(n for _, n in edges.most_common(6)) < 0.7 * len(prose) for edges in (lefts, centres))


def gather(lines: list[TextLine], body: float) -> list[TextLine]:
    lines = [each for line in lines for each in ([each for cell in line.cells for each in cell] or [line])]
    stored = {line: n for n, line in enumerate(lines)}
    scraps = _scraps(lines, body)
    titled = sorted((scrap for scrap in scraps if scrap.size > 1.15 * body), key=lambda scrap: -scrap.size)
    has_banner = len(titled) > 1 and titled[0].size > 1.3 * titled[1].size
    heads = []
    for scrap in scraps:
        above = [other for other in titled[has_banner:] if other.size > max(1.25 * scrap.size, body)]
        if scrap not in titled:
            above = titled[has_banner:]
        if above:
            min(above, key=lambda other: scrap.box.distance(other.box)).followers.append(scrap)
        else:
            heads.append(scrap)
    heads.sort(key=lambda scrap: (not (has_banner and scrap is titled[0]), stored[scrap.lines[0]]))

    def read(scrap: _Scrap, level: int) -> list[TextLine]:
        scrap.lines[0].opens = True
        for line in scrap.lines:
            line.is_scrap = True
            line.level = level if line.size > 1.15 * body and len(line.text) < 50 else 0
        scrap.followers.sort(key=lambda other: (other in titled, scrap.box.distance(other.box)))
        return scrap.lines + [line for other in scrap.followers for line in read(other, level + 1)]

    return [line for scrap in heads for line in read(scrap, 1 if has_banner and scrap is titled[0] else 2)]


def _scraps(lines: list[TextLine], body: float) -> list[_Scrap]:
    scraps: list[_Scrap] = []
    for line in sorted(lines, key=lambda line: line.box.top):
        above = [scrap for scrap in scraps if _goes_on(scrap.lines[-1], line, body)]
        if above:
            scrap = min(above, key=lambda scrap: abs(scrap.lines[-1].box.left - line.box.left))
            scrap.lines.append(line)
            scrap.box = around((scrap.box, line.box))
        else:
            scraps.append(_Scrap([line], line.box))
    return scraps


def _goes_on(above: TextLine, line: TextLine, body: float) -> bool:
    if line.size > 1.15 * body and abs(line.size - above.size) > 0.5:
        return False
    if line.slanted or above.slanted:
        return line.slanted == above.slanted and not line.box.distance(above.box)
    is_under = line.box.across(above.box) > 0.5 * min(line.box.width, above.box.width)
    return is_under and -0.4 * body < line.box.top - above.box.bottom < 0.7 * above.size
