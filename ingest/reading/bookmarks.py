"""Finds the headings that a PDF's bookmarks point at."""

import re

from lanternkeeper.ingest.reading.book import Block
from lanternkeeper.ingest.reading.headings import LONGEST_HEADING
from lanternkeeper.ingest.reading.numbering import read_number
from lanternkeeper.ingest.reading.vocabulary import pattern


def mark_headings(blocks: list[Block], bookmarks: list[tuple[int, str, int]]) -> None:
    """Bookmarks that mostly match nothing were made for another purpose, and are not used."""
    pages = {block.page for block in blocks}
    wanted = [bookmark for bookmark in bookmarks if bookmark[2] in pages]
    named: dict[tuple[int, str], list[Block]] = {}
    for block in blocks if wanted else ():
        if len(text := block.text) <= 1.5 * LONGEST_HEADING and not block.cells:
            named.setdefault((block.page, _name(text)), []).append(block)
    found = []
    for level, title, page in wanted:
        if alike := named.get((page, _name(title))) or named.get((page + 1, _name(title))):
            block = max(alike, key=lambda block: (block.size, block.share("bold")))
            alike[:] = [other for other in alike if other is not block]
            found.append((block, level))
    if len(found) >= 0.4 * len(wanted):
        for block, level in found:
            block.level = level


def _name(text: str) -> str:
    """A bookmark often lacks its heading's number."""
    label = pattern("chapter").match(text) or pattern("volume").match(text)
    number = read_number(text)
    start = label.end() if label else number.end if number else 0
    return re.sub(r"\W", "", text[start:] or text).lower()
