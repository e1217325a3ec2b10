"""Headings that open a paragraph. A room key is told from a numbered list by its whole series."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.reading.book import Block, Section, commonest, part_of
from lanternkeeper.ingest.reading.headings import LONGEST_HEADING, is_title, make_section
from lanternkeeper.ingest.reading.numbering import Number, read_number, trailing_key
from lanternkeeper.ingest.reading.vocabulary import pattern

_NAME = re.compile(r"(.{1,60}?)(?:[.:](?=\s|$)|：|。|\s[–—-]\s|[—–]+|$)\s*")
_HAN = re.compile(f"[{HAN}]")
_STOPS = " .:：–—-"


@dataclass
class _Entry:
    index: int
    number: Number
    end: int
    """Where its heading ends."""
    name: str
    is_styled: bool
    text: str


@dataclass
class _Series:
    under: Section | None
    before: str
    entries: list[_Entry] = field(default_factory=list)


def find_run_ins(blocks: list[Block], headings: dict[int, Section], rank: float) -> dict[int, Section]:
    """The sections by the index of their block, whose heading is cut off it. Items of lists are marked as such."""
    found: dict[int, Section] = {}

    def cut(index: int, end: int, rank: float) -> None:
        block = blocks[index]
        section = found[index] = make_section(block.text[:end].strip(), rank, block.page)
        rest = block.text[end:]
        block.spans = part_of(block.spans, end + len(rest) - len(rest.lstrip(_STOPS)))
        section.run_in = bool(block.spans)
        block.listed, block.cells, block.indent = False, [], 0

    for series in _all_series(blocks, headings):
        is_key = _is_key(series, blocks)
        is_named = sum(bool(entry.name) for entry in series.entries) >= 0.7 * len(series.entries)
        for entry in series.entries:
            if is_key:
                cut(entry.index, entry.end if is_named or entry.is_styled else entry.number.end, rank)
            elif len(series.entries) > 1 and not blocks[entry.index].cells:
                blocks[entry.index].listed = True
    for index, end in list(_unnumbered(blocks, headings | found)):
        cut(index, end, rank)
    return found


def _styled_lead(block: Block) -> str:
    """The words in bold, italics, small caps or a type of their own that the block opens with."""
    for style in ("bold", "italic", "small_caps"):
        if getattr(block.spans[0], style):
            lead = takewhile(lambda span: getattr(span, style) or not span.text.strip(), block.spans)  # noqa: B023
            return Block(0, list(lead)).text
    first, last = block.spans[0], commonest(block.spans)
    is_same_script = bool(_HAN.search(first.text)) == bool(_HAN.search(block.text))
    if is_same_script and (first.font != last.font or first.size > 1.1 * last.size):
        return Block(
            0, list(takewhile(lambda span: (span.font, span.size) == (first.font, first.size), block.spans))
        ).text
    return ""


def _entry(index: int, block: Block) -> _Entry | None:
    text = block.text
    number = read_number(text)
    if not number:
        return None
    lead, rest = _styled_lead(block), text[number.end :]
    if rest[:1].islower() and number.shape == "1||" and not block.cells and lead != number.key:
        return None
    is_styled = bool(lead) and len(lead) < min(len(text), LONGEST_HEADING)
    if not is_styled or len(lead) <= number.end:
        lead = _styled_lead(Block(0, spans)) if (spans := part_of(block.spans, number.end)) else ""
    else:
        lead = lead[number.end :]
    after = rest[len(lead) :].lstrip()
    is_closed = lead.endswith(tuple(_STOPS)) or (not after[:1].islower() and not after.startswith(","))
    if lead and len(lead) < LONGEST_HEADING and is_closed and not lead[0].islower() and (after or is_title(lead)):
        return _Entry(index, number, number.end + len(lead), lead, True, rest)
    name = _NAME.match(block.cells[1] if len(block.cells) > 2 else rest)
    if name and is_title(name[1]) and not (is_styled and name[0].rstrip().endswith(".") and not _is_cased(name[1])):
        return _Entry(index, number, number.end + name.end(), name[1], False, rest)
    return _Entry(index, number, number.end, "", is_styled, rest)


def _is_cased(name: str) -> bool:
    return len(name.split()) > 1 and name.split()[-1][0].isupper()


def _all_series(blocks: list[Block], headings: dict[int, Section]) -> list[_Series]:
    every: list[_Series] = []
    recent: list[_Series] = []
    under: Section | None = None
    for index, block in enumerate(blocks):
        if index in headings:
            under = headings[index]
        elif entry := _entry(index, block):
            series = _series_of(entry, recent, under, blocks)
            if not series:
                before = blocks[index - 1].text[-120:] if index else ""
                series = _Series(under, before)
                every.append(series)
            series.entries.append(entry)
            recent = [series, *(other for other in recent if other is not series)][:4]
    return every


def _series_of(entry: _Entry, recent: list[_Series], under: Section | None, blocks: list[Block]) -> _Series | None:
    """The series that the entry goes on with. A list inside a room doesn't take the next room's number."""
    fits = []
    for age, series in enumerate(recent):
        last = series.entries[-1]
        step = entry.number.value - last.number.value
        is_sub_key = not step and (entry.number.key or "")[-1:].isalpha() and entry.number.key != last.number.key
        is_near = 0 < step <= (3 if series.under is under else 1) or (step > 0 and entry.number.value > 100)
        if last.number.shape == entry.number.shape and (is_near or is_sub_key):
            unlike = _look(last, blocks) != _look(entry, blocks)
            if not (unlike and (step > 1 or series.under is not under)):
                fits.append((step > 1, unlike, bool(last.name) != bool(entry.name), age))
    return recent[min(fits)[-1]] if fits else None


def _look(entry: _Entry, blocks: list[Block]) -> tuple[bool, bool]:
    block = blocks[entry.index]
    return block.spans[0].bold, bool(block.cells)


def _is_key(series: _Series, blocks: list[Block]) -> bool:
    entries, first = series.entries, series.entries[0]
    count = len(entries)

    def share(found: Iterator[object]) -> float:
        return sum(map(bool, found)) / count

    styled, named = share(entry.is_styled for entry in entries), share(entry.name for entry in entries)
    if first.number.named:
        return share(entry.text[:1].islower() for entry in entries) < 0.5 and bool(
            styled or named or first.number.shape.endswith(".")
        )
    title = series.under.title if series.under else ""
    places = share(pattern("place").search(entry.name or entry.text[:60]) for entry in entries)
    length = sum(len(entry.text.encode()) for entry in entries) / count
    has_more = share(after.index > before.index + 1 for before, after in pairwise(entries))
    intro = re.split(r"(?<=[.!?。])\s*(?=\S)", series.before)[-1]
    is_rolled = pattern("roll").search(intro) and (intro.endswith((":", "：")) or len(intro) < 50 or places < 0.5)
    sides = re.findall(r"d(\d+)", intro.lower())
    is_rolled = is_rolled and not (sides and entries[-1].number.value > 2 * int(sides[-1]))
    is_list_title = pattern("list_heading").search(title) or pattern("roll").search(title)
    is_inside = series.under is not None and series.under.key is not None and first.number.value == 1
    if share(entry.text[:1].islower() for entry in entries) > 0.5 or (is_rolled and first.number.value <= 3):
        return False
    follows_heading = series.under is not None and series.before == series.under.heading[-120:]
    if is_list_title and (follows_heading or places < 0.3) and not (named > 0.7 and places > 0.6):
        return False
    if pattern("list_heading").search(intro) and len(intro) < 40 and places < 0.6:
        return False
    is_key_title = bool(pattern("key_heading").search(title))
    frames = {blocks[entry.index].frame for entry in entries}
    if count > 1 and len(frames) == 1 and any(frames) and not is_key_title and blocks[-1].page > blocks[0].page + 2:
        return False
    if blocks[first.index].cells:
        return count > 2 and length > 60 and (is_key_title or places > 0.5)
    if count == 1:
        return bool(styled and named and places and not is_inside)
    if styled > 0.6:
        return places > 0.25 or is_key_title or (not is_inside and (length > 80 or has_more > 0.3))
    if named > 0.7:
        if places > 0.3 or is_key_title:
            return length > 40 or has_more > 0.4
        return has_more > 0.6 and not is_inside
    return count > 2 and not is_inside and length > 40 and (is_key_title or places >= 0.5)


def _unnumbered(blocks: list[Block], headings: dict[int, Section]) -> Iterator[tuple[int, int]]:
    """Names with no number are titles where most of those under one heading name places."""
    groups: list[tuple[Section | None, list[tuple[int, str]]]] = [(None, [])]
    for index, block in enumerate(blocks):
        if index in headings:
            groups.append((headings[index], []))
        elif not block.cells and (name := _opening_name(block)):
            if trailing_key(name.strip(_STOPS)):
                yield index, len(name)
            elif not pattern("field").fullmatch(name.strip(_STOPS + "【】")):
                groups[-1][1].append((index, name))
    for under, names in groups:
        places = sum(bool(pattern("place").search(name)) for _, name in names)
        is_key_title = under and pattern("key_heading").search(under.title)
        share = 0.25 if is_key_title else 0.8 if under and under.key else 0.5
        if places >= max(2 if is_key_title else 3, len(names) * share):
            yield from ((index, len(name)) for index, name in names)


def _opening_name(block: Block) -> str:
    text, lead = block.text, _styled_lead(block)
    found = re.match(r"【[^】]{1,16}】|[A-Z][A-Z' ’-]{3,40}[.:]|[^.:：]{2,50}[(（][^()]{2,12}[)）][.:：]", text)
    if lead and len(lead) < len(text):
        rest = text[len(lead) :].lstrip()
        is_closed = lead.endswith(tuple(_STOPS + "】")) or rest.startswith(tuple(_STOPS)) or rest[:1].isupper()
        return lead if is_closed and is_title(lead.strip(_STOPS)) else ""
    if found and found.end() < len(text) and (found[0][-2] not in ")）" or trailing_key(found[0][:-1])):
        return found[0]
    return ""
