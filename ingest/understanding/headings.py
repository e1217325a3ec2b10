"""Mending an outline by its language, where layout alone could not tell what is a heading or a room's number."""

import re
from dataclasses import replace

from lanternkeeper.ingest.reading.book import Block, Section
from lanternkeeper.ingest.understanding.prose import Prose

LABELS = ("features", "arrival", "exits", "treasure", "creatures", "keeper")
SHORTEST_ENTRY = 70
_ROMAN = re.compile("[IVX]+")


def label_of(block: Block) -> str:
    """A bold lead that is a small heading, and not the first words of a sentence."""
    lead = block.lead
    rest = block.text[len(lead) :].lstrip()
    is_marked = lead[-1:] in (".", ":", "：", "。") or rest[:1] in (".", ":", "：", "—", "–")
    return lead.strip(" .:：。") if lead and is_marked and len(lead) < 50 and not lead[0].isdecimal() else ""


def label_kind(label: str, prose: Prose) -> str:
    """One of LABELS, if it is of a sort that modules use inside a room."""
    return next((kind for kind in LABELS if label and prose.find(f"label_{kind}", label)), "")


def mended(sections: list[Section], prose: Prose) -> list[Section]:
    """Copies, in which Roman numerals number no rooms, and a run of titled paragraphs is a run of sections."""
    is_roman = sum(bool(_ROMAN.fullmatch(each.key or "")) and len(each.key or "") > 1 for each in sections) > 1
    copies: dict[Section | None, Section] = {}
    made: list[Section] = []
    for section in sections:
        copy = copies[section] = replace(section, parent=copies.get(section.parent), blocks=list(section.blocks))
        if is_roman and copy.title and _ROMAN.fullmatch(copy.key or ""):
            copy.key = None
        made += [copy, *_entries(copy, prose)]
    return made


def _entries(section: Section, prose: Prose) -> list[Section]:
    def is_entry(block: Block) -> bool:
        label = label_of(block)
        is_title = label and not label_kind(label, prose) and not prose.has(label, "heading_deed", "mechanics")
        return bool(is_title) and len(block.text) > SHORTEST_ENTRY / (1 if prose.is_spaced else 3)

    is_kept = section.key or prose.has(section.title, "heading_cast", "heading_rumours", "heading_conclusion")
    if is_kept or sum(map(is_entry, section.blocks)) < 2:
        return []
    entries: list[Section] = []
    blocks, section.blocks = section.blocks, []
    for block in blocks:
        if is_entry(block):
            entries.append(Section(label_of(block), None, section.rank - 1, block.page, section, run_in=True))
            block = replace(block, spans=block.spans[_lead_length(block) :], listed=False)
            block.spans[0] = block.spans[0].model_copy(update={"text": block.spans[0].text.lstrip(" .:：—–")})
        (entries[-1] if entries else section).blocks.append(block)
    return entries


def _lead_length(block: Block) -> int:
    return next((n for n, span in enumerate(block.spans) if span.text.strip() and not span.bold), 0)
