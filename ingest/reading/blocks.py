"""Stage 2: paragraphs in reading order, without running heads and feet."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from lanternkeeper.engine.language import HAN, clean
from lanternkeeper.ingest.reading.book import Block, styled_share
from lanternkeeper.ingest.reading.pages import Page, TextLine

MARGIN = 0.1
_FINISHED = re.compile(r"""[.!?:…。！？：]["”’)）」]*\s*$""")
_BULLET = re.compile(r"^\s*[•◦▪●■‣\uf0b7\uf0a7]\s*")
_PAGE_NUMBER = re.compile(r"^\W*(?:page\s*)?#(?:\s*(?:of|/)\s*#)?\W*$")


def body_size(blocks: list[Block]) -> float:
    sizes: Counter[float] = Counter()
    for span in (span for block in blocks for span in block.spans):
        sizes[span.size] += len(span.text)
    return sizes.most_common(1)[0][0]


def read_blocks(pages: list[Page]) -> list[Block]:
    blocks: list[Block] = []
    previous: TextLine | None = None
    was_short = False
    for page, lines in zip(pages, _without_furniture(pages), strict=True):
        groups = [list(group) for _, group in groupby(lines, lambda line: line.group)]
        for line in (line for group in _in_order(groups) for line in _joined(group)):
            column = [other for other in lines if abs(other.box[0] - line.box[0]) < 40]
            left, right = min(other.box[0] for other in column), max(other.box[2] for other in column)
            if previous is None or _starts_paragraph(previous, line, was_short):
                blocks.append(Block(page.number, indent=line.box[0] - left))
            _append(blocks[-1], line)
            blocks[-1].indent = min(blocks[-1].indent, line.box[0] - left)
            previous, was_short = line, right - line.box[2] > 0.15 * (right - left)
    return [block for block in blocks if block.text]


def _without_furniture(pages: list[Page]) -> Iterator[list[TextLine]]:
    def shape(page: Page, line: TextLine) -> str:
        is_in_margin = line.box[3] < page.height * MARGIN or line.box[1] > page.height * (1 - MARGIN)
        return re.sub(r"\d+", "#", line.text.strip().lower()) if is_in_margin else ""

    counts = Counter(text for page in pages for text in {shape(page, line) for line in page.lines} if text)
    repeated = {text for text, n in counts.items() if n >= max(2, min(4, len(pages) / 2)) or _PAGE_NUMBER.match(text)}
    for page in pages:
        yield [line for line in page.lines if line.text.strip() and shape(page, line) not in repeated]


def _in_order(groups: list[list[TextLine]]) -> list[list[TextLine]]:
    """Cut at a gutter where there is one. Otherwise cut above and below what spans the columns, and try again."""
    if len(groups) < 2:
        return groups
    columns = _cut(groups, 0)
    if len(columns) > 1:
        return [group for column in columns for group in _in_order(column)]
    bands: list[list[list[TextLine]]] = []
    for row in _cut(groups, 1):
        if bands and len(_cut(bands[-1] + row, 0)) > 1:
            bands[-1] += row
        else:
            bands.append(row)
    if len(bands) == 1:
        return sorted(groups, key=lambda group: group[0].group)
    return [group for band in bands for group in _in_order(band)]


def _cut(groups: list[list[TextLine]], axis: int) -> list[list[list[TextLine]]]:
    """Split at every clear gap along one axis: 0 is across the page, and 1 is down it."""
    parts: list[list[list[TextLine]]] = []
    reach = float("-inf")
    for group in sorted(groups, key=lambda group: min(line.box[axis] for line in group)):
        if min(line.box[axis] for line in group) > reach + (-2 if axis else 3):
            parts.append([])
        parts[-1].append(group)
        reach = max(reach, *(line.box[axis + 2] for line in group))
    return parts


def _joined(group: list[TextLine]) -> list[TextLine]:
    """Pieces on one baseline are one line."""
    lines: list[TextLine] = []
    for line in group:
        if lines and abs(lines[-1].box[3] - line.box[3]) < 3 and line.box[0] >= lines[-1].box[2] - 1:
            last = lines[-1]
            gap = last.spans[-1].model_copy(update={"text": " "})
            lines[-1] = TextLine(
                group=last.group, box=(*last.box[:2], *line.box[2:]), spans=[*last.spans, gap, *line.spans]
            )
        else:
            lines.append(line)
    return lines


def _starts_paragraph(previous: TextLine, line: TextLine, was_short: bool) -> bool:
    sizes = [max(span.size for span in each.spans if span.text.strip()) for each in (previous, line)]
    if re.search(r"[^\W\d]-$", previous.text.rstrip()) and previous.text.isupper() and line.text.isupper():
        return False
    if abs(sizes[0] - sizes[1]) > 0.06 * min(sizes) or _BULLET.match(line.text):
        return True
    is_finished = bool(_FINISHED.search(previous.text))
    bold, italic = (
        [styled_share(each.spans, style) > 0.95 for each in (previous, line)] for style in ("bold", "italic")
    )
    if bold[0] != bold[1] and (was_short or is_finished or (bold[0] and line.text.lstrip()[:1].isupper())):
        return True
    gap = line.box[1] - previous.box[3]
    if not is_finished:
        is_next_column = gap < -2 * sizes[1]
        is_apart = gap > 0.5 * sizes[1] or ((is_next_column or italic[0] != italic[1]) and was_short)
        return (is_apart or (was_short and line.spans[0].bold and not bold[0])) and not line.text.lstrip()[:1].islower()
    is_indented = line.box[0] > previous.box[0] + 4 or line.text[:1].isspace()
    is_run_in = line.spans[0].bold and not previous.spans[-1].bold
    return was_short or is_indented or is_run_in or gap > 0.4 * sizes[1] or italic[0] != italic[1]


def _append(block: Block, line: TextLine) -> None:
    spans = [span.model_copy(update={"text": _tidy(span.text)}) for span in line.spans]
    spans[0].text = _BULLET.sub("", spans[0].text).lstrip()
    if block.spans:
        last = block.spans[-1]
        last.text = last.text.rstrip()
        following = "".join(span.text for span in spans).lstrip()
        is_broken = re.search(r"[^\W\d][-\u00ad\u2010]$", block.text) and (
            following[:1].islower() or block.text.isupper()
        )
        if is_broken and not re.search(r"-\w+-$", block.text):
            last.text = last.text[:-1]
        elif not is_broken and not re.search(f"[{HAN}，。；：、—]$", block.text):
            last.text += " "
    block.spans += spans
    block.lines += 1


def _tidy(text: str) -> str:
    return re.sub("[\ufb00-\ufb06]", lambda found: unicodedata.normalize("NFKC", found[0]), clean(text))
