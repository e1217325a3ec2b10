"""Plain text as blocks."""

import re
from dataclasses import dataclass
from itertools import pairwise

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.reading.book import Block
from lanternkeeper.ingest.reading.flow import make_heading, span
from lanternkeeper.ingest.reading.headings import LONGEST_HEADING, is_title, mark_typed_titles
from lanternkeeper.ingest.reading.hyphens import Joiner
from lanternkeeper.ingest.reading.numbering import BULLET, FINISHED, read_number

_RULE = re.compile(r"([=~*_#—─━═+-])(?: ?\1){2,}")
_DECORATED = re.compile(r"([=~*#—-]{2,}) *([^=~*#]{2,70}?) *\1")
_WIDE = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uff60]")
_MARKDOWN = re.compile(r"^#{1,6} +\S|\*\*\w[^*\n]*\*\*", re.MULTILINE)
_ANY_MARKUP = re.compile(r"^[#>|`]|^(?:---|===)|\*\*|__|\]\(|</", re.MULTILINE)


@dataclass
class _Line:
    page: int
    text: str
    indent: int
    width: int


def is_markdown(text: str, is_named_so: bool) -> bool:
    start = text[:50_000]
    return bool(_ANY_MARKUP.search(start)) if is_named_so else len(_MARKDOWN.findall(start)) > 2


def read_plain(text: str) -> list[Block]:
    lines = [_line(number, raw) for number, page in enumerate(text.split("\f"), 1) for raw in page.split("\n")]
    wrap = _wrap([line for line in lines if line.text])
    if wrap and not any(above.text and line.text for above, line in pairwise(lines)):
        lines = [line for n, line in enumerate(lines) if line.text or not lines[n - 1].text]
    paragraphs: list[list[_Line]] = []
    rules: dict[int, str] = {}
    for above, line in pairwise([_Line(1, "", 0, 0), *lines]):
        if rule := _RULE.fullmatch(line.text):
            if above.text and len(above.text) <= LONGEST_HEADING and not re.search("[.!?。]$", above.text):
                if len(paragraphs[-1]) > 1:
                    paragraphs.append([paragraphs[-1].pop()])
                rules[len(paragraphs) - 1] = rule[1]
            line.text = ""
        elif above.text and line.text and _goes_on(paragraphs[-1], line, wrap):
            paragraphs[-1].append(line)
        elif line.text:
            if found := _DECORATED.fullmatch(line.text):
                line.text, rules[len(paragraphs)] = found[2], found[1]
            paragraphs.append([line])
    joiner = Joiner(line.text for line in lines)
    indents = sorted(line.indent for line in lines if line.text)
    blocks = [_block(paragraph, joiner, indents[len(indents) // 3]) for paragraph in paragraphs]
    kinds = list(dict.fromkeys(rules.values()))
    for index, kind in rules.items():
        make_heading(blocks[index], kinds.index(kind) + 1)
    blocks = [block for block in blocks if block.text]
    mark_typed_titles(blocks)
    return blocks


def _line(page: int, raw: str) -> _Line:
    raw = span(raw).text.rstrip()
    wide = raw.expandtabs(4).replace("\u3000", "  ")
    quoted = re.match(r"\s*[>|] (?!.*\|)", raw)
    indent = 4 if quoted else len(wide) - len(wide.lstrip())
    return _Line(page, raw[quoted.end() if quoted else 0 :].strip(), indent, len(wide) + len(_WIDE.findall(wide)))


def _wrap(lines: list[_Line]) -> int:
    """The width that the text was wrapped at, or 0 if each paragraph is on one line."""
    widths = sorted(line.width for line in lines)
    width = widths[len(widths) * 9 // 10] if widths else 0
    full = [line for line in lines if line.width > 0.8 * width]
    return width if 30 <= width <= 135 and sum(not FINISHED.search(line.text) for line in full) > len(full) / 3 else 0


def _goes_on(paragraph: list[_Line], line: _Line, wrap: int) -> bool:
    above = paragraph[-1]
    is_finished = FINISHED.search(above.text)
    if BULLET.match(line.text) or _cells(line.text) or _cells(above.text) or _DECORATED.fullmatch(line.text):
        return False
    if line.text[0].islower() and not is_finished and not is_title(above.text):
        return True
    word = 2 if _WIDE.match(line.text) else len(line.text.split()[0])
    if not wrap or above.width + word + 1 < wrap - 4 - above.indent:
        return False
    if is_finished and line.width < wrap / 2 and is_title(line.text) and not FINISHED.search(line.text):
        return False
    number = read_number(line.text)
    if line.text[0] == "【" or (number and not line.text[number.end :][:1].islower()):
        return not is_finished and not (number and read_number(paragraph[0].text) and number.shape.endswith("."))
    is_hanging = len(paragraph) == 1 and (BULLET.match(above.text) or read_number(above.text))
    return not (is_finished and line.indent > above.indent and not is_hanging)


def _cells(text: str) -> list[str]:
    cells = re.split(r"\t+|\s*\|\s*|(?<![.!?:]) {3,}", text.strip("| "))
    is_numbered = len(cells) == 2 and re.fullmatch(r"\w{1,3}[.)]|\W", cells[0])
    return cells if len(cells) > 1 and not is_numbered else []


def _block(paragraph: list[_Line], joiner: Joiner, margin: int) -> Block:
    first = paragraph[0]
    indent = max(0, min(line.indent for line in paragraph) - margin)
    block = Block(first.page, indent=5 * indent, lines=len(paragraph), cells=_cells(first.text))
    if block.cells:
        first.text = " ".join(cell for cell in block.cells if cell.strip("-=+:"))
    elif bullet := BULLET.match(first.text):
        first.text, block.listed = first.text[bullet.end() :], True
    for line in paragraph:
        joiner.append(block.spans, [span(line.text)])
    is_indented = indent > 1 and (len(paragraph) > 1 or (first.width <= 135 and not _WIDE.match(first.text)))
    is_prose = FINISHED.search(block.text) and not (block.listed or block.cells or read_number(first.text))
    block.boxed = bool(is_indented and is_prose)
    return block
