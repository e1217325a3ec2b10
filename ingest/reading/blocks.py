"""Paragraphs, from lines that are in reading order."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.reading.book import Block, Span, commonest, styled_share
from lanternkeeper.ingest.reading.geometry import Box
from lanternkeeper.ingest.reading.hyphens import BROKEN, SOFT, Joiner
from lanternkeeper.ingest.reading.numbering import BULLET, FINISHED, read_number, take_bullet
from lanternkeeper.ingest.reading.pages import Page, TextLine
from lanternkeeper.ingest.reading.vocabulary import pattern

_FIRST_WORD = re.compile(rf"[{HAN}]|[^\s{HAN}]*")
_IS_HAN = re.compile(f"[{HAN}]")


@dataclass(slots=True)
class _Placed:
    """A line, with the edges of its column."""

    line: TextLine
    page: int
    text: str
    size: float
    bold: bool
    italic: bool
    font: str
    left: float
    right: float
    """Where the lines around it wrap."""
    far: float
    """Where the column ends."""
    is_top: bool

    @property
    def indent(self) -> float:
        return self.line.box.left - self.left


def read_blocks(pages: list[Page], body: Span) -> list[Block]:
    lines = [line for page in pages for line in _placed(page)]
    joiner, pitches = Joiner(line.text for line in lines), _pitches(lines)
    paragraphs: list[list[_Placed]] = []
    for previous, line in zip([None, *lines], lines, strict=False):
        if previous and previous is paragraphs[-1][-1] and not _starts(paragraphs[-1], line, pitches, body):
            paragraphs[-1].append(line)
        elif host := _interrupted(paragraphs, previous, line, pitches, body):
            host.append(line)
        else:
            paragraphs.append([line])
    blocks = [_block(paragraph, joiner) for paragraph in paragraphs]
    _number_frames(paragraphs, blocks)
    _mark_other_font(blocks, body)
    return [block for block in blocks if block.text]


def _placed(page: Page) -> Iterator[_Placed]:
    columns: list[list[TextLine]] = []
    for line in page.lines:
        last = columns[-1][-1] if columns else None
        if last and last.frame == line.frame and line.box.top > last.box.top and line.box.across(last.box) > -40:
            columns[-1].append(line)
        else:
            columns.append([line])
    for column in columns:
        left, far = min(line.box.left for line in column), max(line.box.right for line in column)
        if column[0].frame:
            far = max(far, column[0].frame.right - (left - column[0].frame.left) - 5)
        elif len(column) < 8:
            edges = [line.box.right for line in page.lines if abs(line.box.left - left) < 25 and not line.frame]
            far = max(far, sorted(edges)[len(edges) * 3 // 4])
        if len(page.lines) < 5:
            far = max(far, page.box.right * 0.8)
        for n, line in enumerate(column):
            text, size, spans = line.text, line.size, line.spans
            near = [other.box for other in column[max(0, n - 3) : n + 4] if abs(other.box.left - line.box.left) < 25]
            right = max(box.right for box in near)
            full = sum(box.right > right - 3 * size and box.width > 10 * size for box in near)
            bold, italic = (styled_share(spans, style) > 0.95 for style in ("bold", "italic"))
            font = max(spans, key=lambda span: len(span.text)).font
            right = right if full > 1 and right - left > 0.45 * (far - left) else far
            yield _Placed(line, page.number, text, size, bold, italic, font, left, right, far, not n)


def _pitches(lines: list[_Placed]) -> dict[int, float]:
    """For each size of type, the usual distance between the lines of a paragraph, in ems. Size 0 is for the rest."""
    seen: dict[int, Counter[float]] = defaultdict(Counter)
    for above, line in pairwise(lines):
        if not line.is_top and abs(above.size - line.size) < 0.5 and not FINISHED.search(above.text):
            pitch = round((line.line.box.bottom - above.line.box.bottom) / line.size * 20) / 20
            if 0.8 < pitch < 3.2 and not _is_short(above, line) and not line.line.cells:
                seen[round(line.size)][pitch] += 1
                seen[0][pitch] += 1
    return {0: 1.3} | {size: counts.most_common(1)[0][0] for size, counts in seen.items() if counts.total() > 2}


def _is_short(above: _Placed, line: _Placed) -> bool:
    """The next line's first word would have fitted on it."""
    word = _FIRST_WORD.match(line.text)
    width = line.line.box.width * (len(word[0]) + 1 if word else 1) / max(1, len(line.text))
    return above.right - above.line.box.right > width + 0.8 * above.size


def _starts(paragraph: list[_Placed], line: _Placed, pitches: dict[int, float], body: Span) -> bool:
    above = paragraph[-1]
    if line.line.opens or line.line.cells or above.line.cells or line.line.level != above.line.level:
        return True
    is_small, is_finished = line.text[0].islower(), bool(FINISHED.search(above.text))
    if line.line.frame != above.line.frame:
        is_split = line.line.frame and above.line.frame and _is_next_column(above, line)
        if not (is_split and not is_finished):
            return True
    last, first = above.line.spans[-1], line.line.spans[0]
    if min(abs(above.size - line.size), abs(last.size - first.size)) > 0.06 * line.size:
        return True
    if BROKEN.search(above.text) and (is_small or line.text.isupper()):
        return False
    is_short = _is_short(above, line) and not (line.line.is_scrap and not is_finished and len(above.text) > 20)
    if BULLET.match(line.text) and (line.text[0] not in "–—-*" or is_short or is_finished or _is_item(paragraph)):
        return True
    pitch = (line.line.box.bottom - above.line.box.bottom) / line.size
    usual = pitches.get(round(line.size), pitches[0])
    is_apart = not line.is_top and pitch > usual + 0.22
    number = read_number(line.text)
    opens_title = bool(number and not line.text[number.end :][:1].islower()) or line.text[0] == "【"
    if line.size > 1.15 * body.size and above.size > 1.15 * body.size and len(paragraph) < 3:
        is_wrapped = above.line.box.width > 0.5 * (above.far - above.left) or is_small or above.text[-1] in ":,&"
        return pitch > max(1.7, usual + 0.22) or line.is_top or opens_title or above.font != line.font or not is_wrapped
    if is_small and not is_finished:
        is_title = len(paragraph) == 1 and above.bold and not first.bold and is_short
        return is_title or (not line.is_top and pitch > usual + 1.5) or (is_apart and is_short)
    if is_apart or is_short:
        return True
    if opens_title and (is_finished or (first.bold and not last.bold) or _is_next(paragraph, line)):
        return is_finished or line.text[0] != "【" or line.bold
    if len(paragraph) == 1 and is_finished and above.bold != line.bold and len(above.text) < 40 and not line.bold:
        return False
    is_restyled = (above.bold, above.italic, above.font) != (line.bold, line.italic, line.font)
    if is_restyled and (is_finished or (len(paragraph) == 1 and above.bold and not first.bold and not is_small)):
        is_whole = (last.bold, last.italic, last.font) != (first.bold, first.italic, first.font)
        if is_whole and (len(line.text) > 15 or len(paragraph) == 1 or line.text[-1] not in ".。"):
            return True
    is_run_in = (first.bold and not last.bold) or (first.small_caps and not last.small_caps)
    if is_run_in and (pattern("statistic").match(line.text) or (is_finished and _has_label(line.line.spans))):
        return True
    step = (line.indent - above.indent) / line.size
    step *= not line.line.is_scrap
    is_hanging = len(paragraph) == 1 and _is_item(paragraph)
    if (0.6 < step < 4.5 and not is_hanging) or first.text.startswith(("\u3000", "  ")):
        return is_finished or bool(_IS_HAN.search(line.text) and step > 1.5)
    is_indented_too = len(paragraph) == 1 and abs(step) < 0.3 and 1.5 < line.indent / line.size < 2.5
    is_indented_too = is_indented_too and bool(_IS_HAN.search(line.text))
    return is_finished and (is_indented_too or (len(paragraph) > 1 and -4.5 < step < -0.6))


def _has_label(spans: list[Span]) -> bool:
    rest = spans[1].text if len(spans) > 1 else ""
    return bool(re.search(r"[.:：]\s*$", spans[0].text) or rest.startswith((":", "：")))


def _is_item(paragraph: list[_Placed]) -> bool:
    return bool(BULLET.match(paragraph[0].text) or read_number(paragraph[0].text))


def _is_next(paragraph: list[_Placed], line: _Placed) -> bool:
    opening, number = read_number(paragraph[0].text), read_number(line.text)
    return bool(opening and number and opening.shape == number.shape and opening.value + 1 == number.value)


def _is_next_column(above: _Placed, line: _Placed) -> bool:
    return line.page != above.page or line.line.box.top < above.line.box.top


def _interrupted(
    paragraphs: list[list[_Placed]], previous: _Placed | None, line: _Placed, pitches: dict[int, float], body: Span
) -> list[_Placed] | None:
    """The paragraph that a sidebar, a table or a footnote broke off, and that this line goes on with."""
    if not previous or line.line.frame or line.line.cells or line.line.opens:
        return None
    for paragraph in reversed(paragraphs[-60:]):
        above = paragraph[-1]
        if above is previous and paragraph is not paragraphs[-1]:
            return None if _starts(paragraph, line, pitches, body) else paragraph
        if not (above.line.frame or above.line.cells or abs(above.size - line.size) > 0.06 * line.size):
            is_open = above is not previous and not FINISHED.search(above.text) and not _is_short(above, line)
            is_han = _IS_HAN.match(line.text) and line.indent < line.size and not (line.bold or above.bold)
            is_title = len(paragraph) == 1 and above.bold
            return paragraph if is_open and not is_title and (line.text[0].islower() or is_han) else None
    return None


def _block(paragraph: list[_Placed], joiner: Joiner) -> Block:
    first = paragraph[0]
    block = Block(first.page, indent=min(line.indent for line in paragraph), lines=len(paragraph))
    block.level = first.line.level
    block.pictures = [picture for line in paragraph for picture in line.line.pictures]
    for cell in first.line.cells or [[line.line for line in paragraph]]:
        spans: list[Span] = []
        for line in cell:
            joiner.append(spans, line.spans)
        spans[-1].text += " "
        for span in spans:
            if SOFT in span.text:
                span.text = span.text.replace(SOFT, "")
        block.spans += spans
        block.cells += [Block(0, spans).text] if first.line.cells else []
    take_bullet(block)
    margin = first.far - max(line.line.box.right for line in paragraph)
    is_quoted = len(paragraph) > 1 and block.indent > 1.4 * first.size and margin > 0.7 * block.indent
    block.boxed = not block.cells and bool(
        first.line.frame or (is_quoted and not (_is_item(paragraph) or first.line.is_scrap))
    )
    return block


def _number_frames(paragraphs: list[list[_Placed]], blocks: list[Block]) -> None:
    """A frame at the top of a column goes on with one at the foot of the last."""
    numbers: dict[tuple[int, Box], int] = {}
    above: _Placed | None = None
    for paragraph, block in zip(paragraphs, blocks, strict=True):
        for line in paragraph:
            if frame := line.line.frame:
                number = len(numbers) + 1
                is_title = line.bold and len(line.text) < 50 and not pattern("statistic").match(line.text)
                if above and above.line.frame and _is_next_column(above, line) and not is_title:
                    number = numbers[above.page, above.line.frame]
                block.frame = numbers.setdefault((line.page, frame), number)
            above = line


def _mark_other_font(blocks: list[Block], body: Span) -> None:
    """Some books set read-aloud text in a font or a colour of its own."""
    found = []
    for block in blocks:
        if not (block.boxed or block.cells or block.listed) and not any(span.font == body.font for span in block.spans):
            text, font = block.text, commonest(block.spans)
            is_prose = len(text) > 30 and FINISHED.search(text) and not block.lead and not re.search(r"\d", text)
            if is_prose and abs(font.size - body.size) < 0.2 * body.size:
                found.append(block)
    if len(found) < 0.4 * len(blocks):
        for block in found:
            block.boxed = True
