"""Leaves out what is no part of the adventure: contents, indexes, credits and licences."""

import re

from lanternkeeper.engine.language import sentences
from lanternkeeper.ingest.reading.book import Block, Section
from lanternkeeper.ingest.reading.vocabulary import pattern

_LEADER = re.compile(r"(?:[.·…_] ?){4,}\s*\d{1,4}\b")
_ENDS_IN_PAGE = re.compile(r"\d[.,]?$")


def without_notices(blocks: list[Block]) -> list[Block]:
    """Drops licences, however long, and lists of contents."""
    texts = [block.text for block in blocks]
    notices = {n for n, text in enumerate(texts) if pattern("licence").search(text)}
    dropped = {n for n, text in enumerate(texts) if _LEADER.search(text)}
    dropped |= {n for n in notices if _is_notice(texts[n])}
    for start, text in enumerate(texts):
        if pattern("contents").fullmatch(text):
            dropped.update(_listing(texts, start))
    done = -1
    for start in sorted(notices):
        if start > done:
            legal = [start]
            for n in range(start + 1, len(texts)):
                if n > legal[-1] + 3:
                    break
                if n in notices or pattern("legal").search(texts[n]):
                    legal.append(n)
            done = legal[-1]
            if len(legal) > 4:
                dropped.update(range(start, done + 1))
    kept: list[Block] = []
    for n, block in enumerate(blocks):
        if n not in dropped:
            kept.append(block)
        elif kept:
            kept[-1].pictures += block.pictures
    return kept


def _listing(texts: list[str], start: int) -> range:
    """A heading and the entries after it, which end in page numbers."""
    entries = [start]
    for n in range(start + 1, len(texts)):
        is_entry = _ENDS_IN_PAGE.search(texts[n]) and (len(texts[n]) < 120 or len(re.findall(r"\d+", texts[n])) > 3)
        if is_entry and not (len(entries) > 2 and _is_heading_again(texts[n], texts[start + 1])):
            entries.append(n)
        elif len(texts[n]) > 60 or n > entries[-1] + 2:
            break
    return range(start, entries[-1] + 1) if len(entries) > 2 else range(0)


def _is_heading_again(text: str, first_entry: str) -> bool:
    return first_entry.startswith(text) or bool(pattern("chapter").fullmatch(text))


def _is_notice(text: str) -> bool:
    parts = sentences(text)
    legal = sum(len(part) for part in parts if pattern("licence").search(part) or pattern("legal").search(part))
    return legal > 0.4 * len(text) or len(text) < 160


def without_matter(sections: list[Section]) -> list[Section]:
    """Drops the sections of contents and credits. One that the adventure seems to go on in keeps its prose."""
    dropped: set[Section] = set()
    titles = {text for section in sections for text in (section.title, section.heading)}
    kept = []
    for section in sections:
        is_place = section.key or pattern("place").search(section.title)
        is_credits = not is_place and pattern("credits").fullmatch(section.title)
        is_contents = pattern("contents").fullmatch(section.title) and _lists(section, titles)
        is_role = section.parent in dropped and len(section.text) < 100 and not section.key and _are_names(section)
        prose = [block for block in section.blocks if len(block.text) > 200 and not _ENDS_IN_PAGE.search(block.text)]
        if is_credits or is_contents or is_role:
            dropped.add(section)
            if prose and not is_credits:
                section.title, section.heading, section.blocks = "", "", prose
                kept.append(section)
        else:
            kept.append(section)
    for section in kept:
        while section.parent in dropped:
            section.parent = section.parent.parent
    return kept


def _lists(section: Section, titles: set[str]) -> bool:
    """It lists pages or headings, and not the contents of a chest."""
    texts = [re.sub(r"^\d+\. ", "", block.text) for block in section.blocks]
    return sum(text in titles or bool(_ENDS_IN_PAGE.search(text)) for text in texts) >= len(texts) / 2


def _are_names(section: Section) -> bool:
    return bool(section.blocks) and not re.search(r"[a-z]{3}[.!?]|。", section.text)
