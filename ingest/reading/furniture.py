"""Takes off a page what is no part of its text: running heads and feet, watermarks, and the labels of maps."""

import re
from collections import Counter, defaultdict

from lanternkeeper.ingest.reading.numbering import read_number
from lanternkeeper.ingest.reading.pages import Page, TextLine
from lanternkeeper.ingest.reading.vocabulary import pattern

MARGIN, WIDE_MARGIN = 0.12, 0.18
_LABEL = re.compile(r"\W*(?:[A-Za-z]?\d{1,3}[a-z]?|[A-Za-z])?\W*")


def remove_furniture(pages: list[Page], body: float) -> None:
    margins = [_in_margins(page, body) for page in pages]
    seen: dict[tuple[str, int], set[int]] = defaultdict(set)
    for page, lines in zip(pages, margins, strict=True):
        for line in lines:
            seen[_shape(line), _height(page, line)].add(page.number)
    enough = max(2, min(4, len(pages) / 2))
    known: list[set[TextLine]] = []
    heights: Counter[int] = Counter()
    for page, lines in zip(pages, margins, strict=True):
        known.append(set())
        for line in lines:
            shape, height = _shape(line), _height(page, line)
            times = len(set().union(*(seen.get((shape, height + step), ()) for step in (-1, 0, 1))))
            is_folio = re.fullmatch(r"\W*(?:#|[ivx]+)\W*#?\W*", pattern("page").sub("", shape))
            if (times >= enough and (line.size < 1.25 * body or times > 0.6 * len(pages))) or is_folio:
                known[-1].add(line)
        heights.update({_height(page, line) for line in known[-1]})
    for page, lines, found in zip(pages, margins, known, strict=True):
        # A head that changes with the chapter stands at the height of those that don't, or beside the page number.
        for line in lines:
            times = sum(heights[_height(page, line) + step] for step in (-1, 0, 1))
            is_beside = any(line.box.distance(other.box) < 400 and line.box.down(other.box) > -body for other in found)
            if line.size < 1.15 * body and len(line.text) < 80 and (times >= 0.5 * len(pages) or is_beside):
                found.add(line)
        page.lines = [line for line in page.lines if line not in found and not (line.slanted and line.size > 3 * body)]


def _shape(line: TextLine) -> str:
    """A heading's number matters, and a page's doesn't."""
    number = read_number(line.text)
    is_keyed = number and (number.named or (line.spans[0].bold and number.end < len(line.text)))
    is_heading = is_keyed or (line.size > 13 and pattern("chapter").match(line.text))
    return line.text.lower() if is_heading else re.sub(r"\d+", "#", line.text.lower())


def _height(page: Page, line: TextLine) -> int:
    return round((line.box.bottom - page.box.height * (line.box.top > page.box.height / 2)) / 3)


def _in_margins(page: Page, body: float) -> list[TextLine]:
    """The lines near the top or the foot that a gap parts from the text."""
    found: list[TextLine] = []
    height = page.box.height
    for is_foot in (False, True):
        spans = sorted(
            ((height - line.box.bottom if is_foot else line.box.top), n) for n, line in enumerate(page.lines)
        )
        reach, count = 0.0, 0
        for index, (start, n) in enumerate([*spans, (height, -1)]):
            if index and start - reach > 0.7 * body:
                count = index
            if n < 0 or start + page.lines[n].box.height > height * (MARGIN if count else WIDE_MARGIN):
                break
            reach = max(reach, start + page.lines[n].box.height)
        found += [page.lines[n] for _, n in spans[:count]]
    return [line for line in found if not pattern("caption").match(line.text)]


def remove_labels(page: Page, body: float) -> None:
    """A label is a number or a few words that stand on a picture, or alone, and have no text to head."""
    boxes = (image.box for image in page.images)
    pictures = [box for box in boxes if box.area < 0.7 * page.box.area and box.height > 6 * body]
    prose = [line for line in page.lines if len(line.text) > 24 or line.cells]

    def is_label(line: TextLine) -> bool:
        if len(line.text) > 24 or line.cells:
            return False
        is_mark = _LABEL.fullmatch(line.text)
        is_on_picture = any(
            box.holds(line.box) and not any(box.holds(other.box) for other in prose) for box in pictures
        )
        if is_on_picture and line.size < 1.4 * body:
            return True
        if not is_mark and not (page.is_drawn_on and line.size < 0.9 * body and not line.text[0].islower()):
            return False
        return not any(
            line.box.down(other.box) > -1.2 * body and abs(other.box.left - line.box.left) < 2 * body for other in prose
        )

    page.lines = [line for line in page.lines if not is_label(line)]
