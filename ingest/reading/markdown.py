"""Markdown as blocks."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.reading.book import Block, Picture, Span
from lanternkeeper.ingest.reading.flow import make_heading, span
from lanternkeeper.ingest.reading.hyphens import is_unspaced
from lanternkeeper.ingest.reading.limits import ALL_PICTURES, MOST_PICTURES
from lanternkeeper.ingest.reading.markdown_dialects import PAGE_BREAK, common_mark, split_front_matter
from lanternkeeper.ingest.reading.numbering import FINISHED, read_number, take_bullet

_STYLES = {"strong": "bold", "b": "bold", "em": "italic", "i": "italic"}


def read_markdown(text: str, folder: Path | None) -> tuple[list[Block], str]:
    """The blocks and the stated title. Pictures are taken from within the folder, if one is given."""
    title, text = split_front_matter(text)
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable(["html_block", "code"])
    blocks: list[Block] = []
    inside: list[Token] = []
    counts: list[int] = []
    page, frames, marker, pictures = 1, 0, "", 0
    for token in parser.parse(common_mark(text)):
        kinds = [each.tag for each in inside]
        if token.nesting > 0:
            inside.append(token)
            frames += token.tag == "blockquote" and "blockquote" not in kinds
            if token.tag == "ol":
                counts.append(-1)
            elif token.tag == "li" and kinds[-1] == "ol":
                counts[-1] = max(counts[-1] + 1, int(token.info))
                marker = f"{counts[-1]}. "
            elif token.tag == "li":
                marker = "•"
            elif token.tag == "tr":
                blocks.append(Block(page, lines=1, frame=frames * ("blockquote" in kinds)))
        elif token.nesting < 0:
            del counts[len(counts) - (inside.pop().tag == "ol") :]
        elif token.content == PAGE_BREAK:
            page += 1
        elif "tr" in kinds:
            cell = Block(page, [each for line, _ in _lines(token) for each in (*line, span(" "))])
            blocks[-1].spans += cell.spans
            blocks[-1].cells.append(cell.text)
        elif token.type in ("inline", "fence"):
            is_heading = token.type == "inline" and bool(re.fullmatch(r"h\d", kinds[-1]))
            frames += token.type == "fence" and "blockquote" not in kinds
            is_boxed = token.type == "fence" or "blockquote" in kinds
            for spans in _paragraphs(token, is_heading):
                numeral = [span(marker)] if marker[:1].isdigit() else []
                block = Block(page, numeral + spans, lines=1, boxed=is_boxed, listed=marker == "•")
                block.frame, block.indent, marker = frames * is_boxed, 20 * (is_boxed + kinds.count("li")), ""
                take_bullet(block)
                if is_heading:
                    make_heading(block, int(kinds[-1][1]))
                blocks.append(block)
            for image in token.children or ():
                if image.type == "image" and folder and pictures < MOST_PICTURES and (data := _image(image, folder)):
                    blocks.append(Block(page, pictures=[Picture(page, data, span(image.content).text)]))
                    pictures += 1
    return blocks, title


def _lines(token: Token) -> Iterator[tuple[list[Span], bool]]:
    """Each line as typed, and whether a hard break ends it."""
    if token.type == "fence":
        # A diagram, or a map drawn in characters, is no text.
        is_text = sum(map(str.isalnum, token.content)) > 0.5 * len("".join(token.content.split()))
        if is_text and token.info.strip() not in ("mermaid", "dot", "html", "dataview"):
            yield from (([span(line)], True) for line in token.content.split("\n"))
        return
    spans: list[Span] = []
    depth = {"bold": 0, "italic": 0}
    for child in token.children or ():
        tag = re.match(r"<(/?)(\w+)", child.content.lower()) if child.type == "html_inline" else None
        name = tag[2] if tag else child.tag
        if name == "br":
            yield spans, child.type != "softbreak"
            spans = []
        elif name in _STYLES:
            depth[_STYLES[name]] += (-1 if tag[1] else 1) if tag else child.nesting
        elif child.type in ("text", "code_inline") and child.content:
            spans.append(span(child.content, depth["bold"] > 0, depth["italic"] > 0))
    yield spans, True


def _paragraphs(token: Token, is_heading: bool) -> list[list[Span]]:
    """People end a paragraph with one line break, although Markdown doesn't."""
    found: list[list[Span]] = []
    above, was_hard = Block(0), True
    for spans, is_hard in _lines(token):
        line = Block(0, spans)
        if line.text:
            if found and (is_heading or _goes_on(above, line, was_hard)):
                found[-1] += spans if is_unspaced(above.text, line.text) else [span(" "), *spans]
            else:
                found.append(list(spans))
            above = line
        was_hard = is_hard
    return found


def _goes_on(above: Block, line: Block, was_hard: bool) -> bool:
    is_finished = FINISHED.search(above.text)
    if line.text[0].islower() and not is_finished:
        return True
    is_title = above.share("bold") > 0.95 or above.text.endswith("】")
    is_entry = (line.lead or read_number(line.text)) and (is_finished or above.lead)
    is_chinese = re.match(f"[{HAN}【]", line.text) and (is_finished or len(above.text) < 16)
    return not (was_hard or is_title or is_entry or is_chinese)


def _image(token: Token, folder: Path) -> bytes:
    with suppress(OSError, ValueError, RuntimeError):
        path = (folder / unquote(str(token.attrs["src"]))).resolve()
        is_near = path.is_relative_to(folder.resolve()) and path.suffix.lower() in (".png", ".jpg", ".jpeg", ".gif")
        if is_near and path.is_file() and path.stat().st_size <= ALL_PICTURES:
            return path.read_bytes()
    return b""
