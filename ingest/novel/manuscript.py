"""A .txt or .epub file as a title, a language and chapters."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import HAN, one_line, sentences
from lanternkeeper.engine.novel import Chapter
from lanternkeeper.ingest.novel.encodings import LOST, text_of
from lanternkeeper.ingest.novel.epub import read_epub
from lanternkeeper.ingest.novel.headings import Heading, bare, headings_in, is_like
from lanternkeeper.ingest.novel.paragraphs import FINISHED, Layout, layout_of, paragraphs_of
from lanternkeeper.ingest.novel.vocabulary import say
from lanternkeeper.ingest.reading.limits import MEGABYTE, check_size

LARGEST = 30 * MEGABYTE
PART = {"en": 18_000, "zh": 6_000}
"""The characters in a chapter of a book that has no headings."""
LONGEST_PARAGRAPH = 6_000
TITLE_PAGE = 1_000
"""A first section that has the book's title, and fewer characters than this, is no chapter."""
_START = re.compile(
    r"^\W*(?:START OF (?:THE|THIS) PROJECT GUTENBERG[^*]{0,200}\*+|END\W+THE SMALL PRINT.*)", re.I | re.M
)
_END = re.compile(r"^\W*END OF (?:THE |THIS )?PROJECT GUTENBERG", re.I | re.M)
Section = tuple[str, list[str]]


@dataclass(frozen=True)
class Manuscript:
    title: str
    language: str
    chapters: tuple[Chapter, ...]


def read_manuscript(path: Path, warn: Callable[[str], None] = lambda _: None) -> Manuscript:
    title, text = _read(path)
    if start := _START.search(text):
        stated = re.search(r"^Title: *(.+)", text[: start.start()], re.M)
        title, text = title or (one_line(stated[1]) if stated else ""), text[start.end() :]
    text = _END.split(text)[0].replace("\f", "\n")
    if not re.search(r"[^\W\d_]", text):
        raise LanternkeeperError(f"{path.name} is empty: it has no text to read.")
    language = "zh" if len(re.findall(f"[{HAN}]", text)) * 4 > len(re.findall("[A-Za-z]", text)) else "en"
    lines = text.split("\n")
    layout = layout_of(lines)
    headings = headings_in(lines, layout.width > 0)
    title = title or _title(lines[: headings[0].line] if headings else lines) or one_line(path.stem)
    sections = _sections(lines, headings, layout, language)
    if len(sections) > 1 and sections[0][0].lower() == title.lower() and sum(map(len, sections[0][1])) < TITLE_PAGE:
        del sections[0]
    if not sections:
        raise LanternkeeperError(f"{path.name} has headings, but no text under them.")
    chapters = tuple(Chapter(n, heading, tuple(body), title) for n, (heading, body) in enumerate(sections, 1))
    spots = [(chapter.number, each) for chapter in chapters for each in chapter.paragraphs if LOST in each]
    if spots:
        number, paragraph = spots[0]
        at = paragraph.index(LOST)
        warn(
            f"{path.name} has damaged characters in {len(spots)} paragraph(s), which are shown as {LOST}. "
            f"The first is in chapter {number}: “{paragraph[max(0, at - 12) : at + 12]}”."
        )
    return Manuscript(title, language, chapters)


def _read(path: Path) -> tuple[str, str]:
    if not path.is_file():
        raise LanternkeeperError(f"{path} is a folder, and no book." if path.is_dir() else f"There is no file {path}.")
    with path.open("rb") as file:
        opening = file.read(5)
    if opening.startswith(b"PK\3\4") or (opening and path.suffix.lower() == ".epub"):
        return read_epub(path)
    check_size(path, path.stat().st_size, LARGEST, "text")
    try:
        if opening != b"%PDF-":
            text = text_of(path.read_bytes(), path.name)
            if len(re.findall(rf"[^\w\s!-~\u2010-\u2027\u2500-\u303f\uff00-\uffef]|{LOST}", text)) * 8 <= len(text):
                return "", text
    except LanternkeeperError:
        pass
    raise LanternkeeperError(
        f"{path.name} is a binary file, or text in an unknown encoding. "
        "A novel is an .epub, or a .txt in UTF-8, UTF-16, GBK or Big5."
    )


def _title(lines: Sequence[str]) -> str:
    first = next((bare(line) for line in lines if line.strip()), "")
    if found := re.match(r"(?:书名[:：])?《(.{1,40}?)》|\[(.{1,80}?) by .*\]$", first):
        return found[1] or found[2]
    if len(first) > 60 or re.search('[.,。，”"]$|[。，]', first) or is_like("apparatus", first):
        return ""
    small = {"of", "the", "and", "a", "in", "on", "to"}
    words = [word if n and word in small else word.capitalize() for n, word in enumerate(first.lower().split())]
    return " ".join(words) if first.isupper() and first.isascii() else first


def _sections(lines: Sequence[str], headings: list[Heading], layout: Layout, language: str) -> list[Section]:
    """A prologue joins the first chapter, so that chapters keep their printed numbers. An epilogue is the last."""

    def body(start: int, end: int) -> list[str]:
        own = [line for line in lines[start:end] if not is_like("divisions", line)]
        return [piece for paragraph in paragraphs_of(own, layout) for piece in _pieces(paragraph, language)]

    if not headings:
        return _evenly(body(0, len(lines)), language)
    headings = headings + [
        Heading(at, bare(lines[at]))
        for at in range(headings[-1].line + 1, len(lines))
        if is_like("afterwords", lines[at]) or (headings[0].number and is_like("epilogues", lines[at]))
    ]
    sections, size = [], sum(map(len, lines))
    for heading, end in zip(headings, [*(each.line for each in headings[1:]), len(lines)], strict=True):
        title, paragraphs = heading.text, body(heading.line + 1, end)
        if not heading.is_titled and len(paragraphs) > 1 and _is_title(paragraphs[0], language):
            title = f"{title} {paragraphs.pop(0)}"
        if heading.number or not (is_like("apparatus", title) or is_like("afterwords", title)):
            sections += [(title, paragraphs)] if paragraphs else []
        elif sum(map(len, paragraphs)) * 2 > size:  # The story follows it under no heading of its own.
            sections += _evenly(paragraphs, language)
    if sections:
        sections[0][1][:0] = _prologue(body(0, headings[0].line), language)
    return sections


def _is_title(paragraph: str, language: str) -> bool:
    if language == "zh":
        return len(paragraph) < 26 and not re.search("[。，！？：“「]", paragraph)
    is_capitalised = all(word[0].isupper() for word in re.findall(r"[A-Za-z'’]{5,}", paragraph))
    return (
        len(paragraph) < 90
        and paragraph[0].isalpha()
        and (
            paragraph.isupper()
            or (is_capitalised and not FINISHED.search(paragraph))
            or (is_capitalised and paragraph.istitle())
        )
    )


def _prologue(front: list[str], language: str) -> list[str]:
    """What of the text before the first chapter is story, and not a title page, a preface or a list of contents."""
    kept: list[str] = []
    is_story = sum(map(len, front)) > PART[language] / 6
    for paragraph in front:
        if is_like("prologues", paragraph) or is_like("apparatus", paragraph):
            is_story = not is_like("apparatus", paragraph)
        elif is_story and FINISHED.search(paragraph) and not is_like("chapter_headings", paragraph[:40]):
            kept.append(paragraph)
    return kept


def _pieces(paragraph: str, language: str) -> list[str]:
    """A book with no line breaks is cut between its sentences."""
    if len(paragraph) <= LONGEST_PARAGRAPH:
        return [paragraph]
    size, pieces = LONGEST_PARAGRAPH // 6, [""]
    for sentence in sentences(paragraph):
        for start in range(0, len(sentence), LONGEST_PARAGRAPH):
            if len(pieces[-1]) > size:
                pieces.append("")
            pieces[-1] += " " * (language == "en" and bool(pieces[-1])) + sentence[start : start + LONGEST_PARAGRAPH]
    return pieces


def _evenly(paragraphs: list[str], language: str) -> list[Section]:
    total = sum(map(len, paragraphs))
    share, starts, size = total / max(1, round(total / PART[language])), [0], 0
    for at, paragraph in enumerate(paragraphs):
        if size >= share * len(starts):
            starts.append(at)
        size += len(paragraph)
    spans = enumerate(pairwise([*starts, len(paragraphs)]), 1)
    return [(say(language, "part", number=number), paragraphs[a:b]) for number, (a, b) in spans if a < b]
