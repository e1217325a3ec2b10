"""Stage 3: blocks under their headings."""

import re

from lanternkeeper.ingest.reading.blocks import body_size
from lanternkeeper.ingest.reading.book import Block, Section

LONGEST_HEADING = 70
_KEY = re.compile(
    r"^(?:(?:area|room|location|scene)\s+)?(?P<key>[A-Z]?\d{1,3}[a-z]?)(?:\s*[.:)–—-]\s*|\s+|$)", re.IGNORECASE
)
_SMALL_WORDS = {"a", "an", "and", "at", "in", "of", "on", "the", "to"}


def read_outline(blocks: list[Block]) -> list[Section]:
    body = body_size(blocks)
    sections = [Section("", None, 0, blocks[0].page)]
    for block in blocks:
        heading, rest = _heading(block, body)
        if heading:
            above = sections[-1] if len(sections) > 1 else None
            while above and above.rank <= heading.rank:
                above = above.parent
            heading.parent = above
            sections.append(heading)
        if rest and rest.size >= body * 0.8:
            sections[-1].blocks.append(rest)
    return [section for section in sections if section.title or section.key or section.blocks]


def _heading(block: Block, body: float) -> tuple[Section | None, Block | None]:
    """The heading that a block is or opens with, and the text that follows it."""
    text = block.text
    is_label = len(text) <= LONGEST_HEADING and re.search(r"[^\W\d]", text) and not re.search(r"[,;!，。；”]$", text)
    is_bold = block.share("bold") > 0.95 and block.size >= body * 0.95
    is_label = is_label and not re.search("[，。]|——", text)
    if is_label and block.size > body * 1.07:
        return _section(text, block.size + is_bold / 10, block.page), None
    if is_label and (is_bold or (text.isupper() and len(text) > 4)) and (not text.endswith(".") or _KEY.match(text)):
        return _section(text, body + text.startswith("【") / 10, block.page), None
    if _KEY.match(block.lead) and len(block.lead) <= LONGEST_HEADING and len(text) > len(block.lead) + 10:
        spans = block.spans[next(n for n, span in enumerate(block.spans) if span.text.strip() and not span.bold) :]
        spans[0] = spans[0].model_copy(update={"text": spans[0].text.lstrip(" .:")})
        is_counting = re.fullmatch(r"\d+ [a-z].*", block.lead)
        if not is_counting:
            return _section(block.lead, body - 1, block.page), Block(block.page, spans, 0, block.lines)
    return None, block


def _section(text: str, rank: float, page: int) -> Section:
    key = _KEY.match(text)
    title = (text[key.end() :] if key else text).strip(" .:：*【】（）")
    if title.isupper():
        words = title.lower().split()
        title = " ".join(
            word if n and word in _SMALL_WORDS else word[:1].upper() + word[1:] for n, word in enumerate(words)
        )
    return Section(title, key["key"] if key else None, rank, page)
