"""A .docx file as blocks."""

import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE

from lanternkeeper.ingest.reading.book import Block, Picture, Span
from lanternkeeper.ingest.reading.faults import fault
from lanternkeeper.ingest.reading.flow import span
from lanternkeeper.ingest.reading.headings import LONGEST_HEADING
from lanternkeeper.ingest.reading.limits import LARGEST_ARCHIVE, LARGEST_MARKUP, check_size
from lanternkeeper.ingest.reading.numbering import take_bullet
from lanternkeeper.ingest.reading.vocabulary import pattern
from lanternkeeper.ingest.reading.word_styles import Look, Numbering, Styles, W, is_on, look_of, number, value

_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_BLIP = "{http://schemas.openxmlformats.org/drawingml/2006/main}blip"
_EMBED = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}embed"
_SIGNS = {f"{W}tab": " ", f"{W}noBreakHyphen": "-", f"{W}br": "\n", f"{W}cr": "\n"}


def read_word(path: Path, pictures: bool) -> tuple[list[Block], str]:
    """The blocks and the stated title."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
        if not any(member.filename.startswith("word/") for member in members):
            raise fault("archive_not_word", path.name)
        markup = sum(member.file_size for member in members if member.filename.endswith((".xml", ".rels")))
        check_size(path, markup, LARGEST_MARKUP, "markup")
        check_size(path, sum(member.file_size for member in members), LARGEST_ARCHIVE, "archive")
        document = docx.Document(str(path))
        return _Reader(document, pictures).read(), document.core_properties.title or ""
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise fault("damaged_word", path.name) from error


def _within(element: Any, *tags: str) -> Iterator[Any]:
    """The outermost elements with these tags, without the copies that are kept for older programs."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in (_FALLBACK, f"{W}moveFrom", f"{W}pPr"):
            yield from _within(child, *tags)


class _Reader:
    def __init__(self, document: Any, pictures: bool) -> None:
        self._body = document.element.body
        self._styles = Styles(document.styles.element)
        links = [link for link in document.part.rels.values() if not link.is_external]
        lists = [link.target_part.element for link in links if link.reltype == RELATIONSHIP_TYPE.NUMBERING]
        self._numbering = Numbering(lists[0] if lists else None)
        uses = Counter(blip.get(_EMBED) for blip in self._body.iter(_BLIP))
        self._images = {link.rId: link.target_part for link in links if pictures and 0 < uses[link.rId] < 3}
        self._page, self._frames, self._tint = 1, 0, 0

    def read(self) -> list[Block]:
        blocks = list(self._blocks(self._body, 0))
        for block, after in pairwise([*blocks, Block(0)]):
            for picture in block.pictures:
                near = (text for text in (block.text, after.text) if len(text) <= LONGEST_HEADING)
                picture.caption = next(filter(pattern("caption").match, near), "")
        return blocks

    def _new_frame(self) -> int:
        self._frames += 1
        return self._frames

    def _blocks(self, parent: Any, frame: int) -> Iterator[Block]:
        for element in _within(parent, f"{W}p", f"{W}tbl"):
            yield from (self._paragraph if element.tag == f"{W}p" else self._table)(element, frame)

    def _table(self, table: Any, frame: int) -> Iterator[Block]:
        """A table of one column is a frame, and one with headings or long texts in it only lays out the page."""
        rows = [list(_within(row, f"{W}tc")) for row in _within(table, f"{W}tr")]
        is_frame = all(len(row) == 1 for row in rows)
        frame = frame or (self._new_frame() if is_frame else 0)
        for row in rows:
            cells = [list(self._blocks(cell, frame)) for cell in row]
            blocks = [block for cell in cells for block in cell]
            if is_frame or not blocks or any(block.level for block in blocks) or max(map(len, cells)) > 4:
                yield from blocks
            else:
                for block in blocks:
                    block.spans += [last.model_copy(update={"text": " "}) for last in block.spans[-1:]]
                joined = Block(blocks[0].page, [each for block in blocks for each in block.spans], lines=1, frame=frame)
                joined.cells = [" ".join(block.text for block in cell).strip() for cell in cells]
                joined.pictures = [picture for block in blocks for picture in block.pictures]
                yield joined

    def _paragraph(self, paragraph: Any, frame: int) -> Iterator[Block]:
        own = look_of(paragraph.find(f"{W}pPr"))
        look = self._styles.base | self._styles.look(value(own, "pStyle") or self._styles.usual) | own
        style = value(look, "name").lower()
        if re.match(r"toc |index |contents ", style):
            return
        heading = re.fullmatch(r"heading (\d)", style)
        depth = int(heading[1]) if heading else number(look, "outlineLvl", 9) + 1
        level = 1 if style == "title" else depth + 1 if depth < 10 else 0
        is_tinted = is_on(look, "pBdr") or value(look, "shd", "fill").upper() not in ("", "AUTO", "FFFFFF")
        self._tint = (self._tint or self._new_frame()) if is_tinted and not level else 0
        frame = frame or self._tint
        indent = number(look, "ind", number(look, "ind", 0, "start"), "left") / 20
        is_quote = (
            re.search(r"quot|read.?aloud|box|block text", style)
            or min(indent, number(look, "ind", 0, "right") / 20) > 12
        )
        marker = self._numbering.next_marker(look)
        runs = list(_within(paragraph, f"{W}r"))
        blocks = self._lines(runs, look, bool(level))
        for block in blocks:
            block.indent, block.frame, block.boxed = indent, frame, bool(frame or is_quote)
            block.level = level if len(block.text) <= 1.5 * LONGEST_HEADING else 0
            take_bullet(block)
        if marker == "•":
            blocks[0].listed = True
        elif marker and blocks[0].text:
            blocks[0].spans.insert(0, blocks[0].spans[0].model_copy(update={"text": span(f"{marker} ").text}))
        yield from blocks
        for drawing in (each for run in runs for each in _within(run, f"{W}txbxContent", _BLIP)):
            if drawing.tag != _BLIP:
                yield from self._blocks(drawing, self._new_frame())
            elif image := self._images.pop(drawing.get(_EMBED), None):
                blocks[-1].pictures.append(Picture(self._page, image.blob))

    def _lines(self, runs: list[Any], look: Look, is_heading: bool) -> list[Block]:
        """A line break parts a paragraph, unless a sentence goes on after it."""
        blocks = [Block(self._page, lines=1)]
        for run in runs:
            own = look_of(run.find(f"{W}rPr"))
            style = look | self._styles.look(value(own, "rStyle")) | own
            text = ""
            for child in run:
                self._page += child.tag == f"{W}lastRenderedPageBreak"
                text += child.text or "" if child.tag == f"{W}t" else _SIGNS.get(child.tag, "")
            for n, piece in enumerate([] if is_on(style, "vanish") else re.sub(r"\n(?=[a-z])", " ", text).split("\n")):
                if n and not is_heading and blocks[-1].spans:
                    blocks.append(Block(self._page, lines=1))
                if not blocks[-1].spans:
                    blocks[-1].page = self._page
                if piece.strip() or blocks[-1].spans:
                    blocks[-1].spans.append(_span(" " * bool(n) + piece, style))
        return blocks


def _span(text: str, look: Look) -> Span:
    made = span(text, is_on(look, "b"), is_on(look, "i"))
    colour = value(look, "color")
    shade = int(colour, 16) & 0xC0C0C0 if re.fullmatch(r"[\dA-Fa-f]{6}", colour) else 0
    made.font = f"{value(look, 'rFonts', 'ascii' if text.isascii() else 'eastAsia')}#{shade:x}"
    made.size, made.small_caps = max(2, number(look, "sz", 20)) / 2, is_on(look, "smallCaps")
    return made
