"""Blocks under their headings, whatever the file's format."""

import re
from itertools import takewhile

from lanternkeeper.ingest.reading.book import Block, Book, Section, commonest
from lanternkeeper.ingest.reading.headings import read_heading
from lanternkeeper.ingest.reading.matter import without_matter, without_notices
from lanternkeeper.ingest.reading.numbering import FINISHED, Number, read_number
from lanternkeeper.ingest.reading.run_ins import find_run_ins
from lanternkeeper.ingest.reading.vocabulary import pattern


def read_outline(blocks: list[Block], stated_title: str = "") -> Book:
    blocks = without_notices(blocks)
    if not blocks:
        return Book("", [])
    body = commonest(span for block in blocks for span in block.spans)
    headings = {
        index: heading
        for index, (before, block, after) in enumerate(zip([None, *blocks], blocks, [*blocks[1:], None], strict=False))
        if (heading := read_heading(before, block, after, body))
    }
    _unkey_chapters(list(headings.values()))
    _demote_cover(blocks, headings)
    run_ins = find_run_ins(blocks, headings, body.size - 1)
    _join_keys(blocks, headings)
    _unframe_rooms(blocks, headings | run_ins)
    sections = without_matter(_nest(blocks, headings, run_ins))
    kept = set(sections)
    pictures = [picture for block in blocks for picture in block.pictures if picture.section in kept]
    sections = [section for section in sections if section.title or section.key or section.blocks]
    return Book(_title(stated_title, sections, body.size), sections, pictures)


def _unkey_chapters(headings: list[Section]) -> None:
    """The numbers of "1 Introduction" and the headings after it key no rooms, nor does the letter of "A. Writer"."""
    numbered = [(heading, number) for heading in headings if heading.key and (number := read_number(heading.heading))]
    lettered = [heading for heading, number in numbered if number.shape.startswith("A|")]
    if len(lettered) == 1 and lettered[0] in headings[:4]:
        lettered[0].key, lettered[0].title = None, lettered[0].heading
    families: dict[str, list[Section]] = {}
    last: tuple[Section, Number] | None = None
    for heading, number in numbered:
        is_next = last and (last[1].shape, last[1].value + 1) == (number.shape, number.value)
        if last and (number.key or "").startswith(f"{last[1].key}."):
            families.setdefault(last[0].heading, []).append(heading)
        elif (last and is_next and abs(last[0].rank - heading.rank) < 0.3) or (
            pattern("opening").match(heading.title) and not number.named
        ):
            last = heading, number
            families.setdefault("", []).append(heading)
    for family in families.values():
        if sum(bool(pattern("place").search(heading.title)) for heading in family) < 0.4 * len(family):
            for heading in family:
                heading.key = None


def _join_keys(blocks: list[Block], headings: dict[int, Section]) -> None:
    """A room's number may stand on a line of its own, over its name."""
    for index, heading in list(headings.items()):
        after = headings.get(index + 1)
        if heading.key and not heading.title and after and not (after.key or pattern("field").fullmatch(after.title)):
            heading.title, heading.heading = after.title, f"{heading.heading} {after.heading}"
            blocks[index + 1].spans = []
            del headings[index + 1]


def _demote_cover(blocks: list[Block], headings: dict[int, Section]) -> None:
    """The author, date and subtitle under a book's title head nothing, and their type is used nowhere else."""
    cover = list(takewhile(lambda index: index in headings and blocks[index].page == blocks[0].page, range(12)))
    ranks = {heading.rank for index, heading in headings.items() if index not in cover}
    for index in cover[1:]:
        heading = headings[index]
        heads_text = index == cover[-1] and index + 1 < len(blocks) and blocks[index + 1].page == heading.page
        heads_text = heads_text and not pattern("byline").match(blocks[index - 1].text)
        is_kept = heading.key or heads_text or heading.rank in ranks or heading.rank > headings[0].rank
        is_part = pattern("key_heading").search(heading.title) or pattern("chapter").match(heading.title)
        if pattern("byline").match(heading.heading) or not (is_kept or is_part or blocks[index].level):
            del headings[index]


def _unframe_rooms(blocks: list[Block], headings: dict[int, Section]) -> None:
    """A frame round a whole room, or round a heading alone, sets nothing apart. Nor do frames round everything."""
    members: dict[int, list[int]] = {}
    for index, block in enumerate(blocks):
        members.setdefault(block.frame, []).append(index)
    unframed = members.pop(0, [])
    titled = sum(indexes[0] in headings for indexes in members.values())
    is_chart = titled > 2 and sum(index not in headings for index in unframed) < titled / 2
    for indexes in members.values():
        heads = [headings[index] for index in indexes if index in headings]
        if (heads and is_chart) or len(heads) == len(indexes) or any(head.key for head in heads):
            for index in indexes:
                blocks[index].frame, blocks[index].boxed = 0, False


def _nest(blocks: list[Block], headings: dict[int, Section], run_ins: dict[int, Section]) -> list[Section]:
    opening = Section("", None, 0, blocks[0].page)
    sections = [opening]
    levels: dict[Section, int] = {}
    main = current = opening
    sidebar: Section | None = None
    frame = 0
    for index, block in enumerate(blocks):
        is_new_frame = block.frame != frame
        if is_new_frame:
            frame, current, sidebar = block.frame, main, None
        if heading := headings.get(index) or run_ins.get(index):
            levels[heading] = block.level
            if sidebar:
                heading.parent = sidebar
            elif frame and is_new_frame:
                sidebar, heading.aside, heading.parent = heading, True, None if main is opening else main
            else:
                heading.parent, main = _parent(heading, None if main is opening else main, levels), heading
            if heading.parent:
                heading.rank = min(heading.rank, round(heading.parent.rank - 0.01, 2))
            sections.append(current := heading)
        if index not in headings and block.spans:
            current.blocks.append(block)
        for picture in block.pictures:
            picture.section = main
    return sections


def _parent(heading: Section, above: Section | None, levels: dict[Section, int]) -> Section | None:
    while above:
        if heading.key and above.key and re.fullmatch(re.escape(above.key) + r"(?:[a-zA-Z]|[.-]\d+)", heading.key):
            break
        if levels[above] and levels[heading]:
            if levels[above] < levels[heading]:
                break
        elif above.rank > heading.rank and not (levels[heading] and above.run_in):
            is_next_room = heading.key and above.key and above.rank - heading.rank < 0.2
            if not is_next_room:
                break
        above = above.parent
    return above


def _title(stated: str, sections: list[Section], body: float) -> str:
    """What the file states, unless a program made that up. Otherwise the heading that stands over the first page."""
    stated = " ".join(stated.split())
    stated = "" if pattern("untitled").match(stated) else stated
    early = [section for section in sections[:6] if section.title and section.page <= sections[0].page + 1]
    if stated and any(section.title.lower() == stated.lower() for section in early):
        return stated
    for section in sorted(early[:3], key=lambda section: -section.rank)[:1] + early[:1]:
        is_named = not (section.key or section.run_in or section.aside) and section.rank > body
        is_part = any(pattern(kind).match(section.title) for kind in ("opening", "chapter", "volume", "byline"))
        is_alone = section is sections[0] and not any(FINISHED.search(block.text) for block in section.blocks)
        is_above_all = all(other.rank < section.rank or other.title == section.title for other in sections)
        if is_named and not is_part and (is_alone or is_above_all):
            return stated if section.title.lower() in stated.lower() and len(stated) < 60 else section.title
    return stated
