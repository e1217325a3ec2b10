"""The separate adventures of a collection."""

from dataclasses import dataclass

from lanternkeeper.ingest.reading.book import Book, Section
from lanternkeeper.ingest.reading.vocabulary import pattern

FEWEST_SECTIONS = 3


@dataclass(frozen=True)
class Part:
    title: str
    first: int
    last: int


def find_parts(book: Book) -> list[Part]:
    """Each adventure with its pages. Empty unless there are several: the chapters or levels of one don't count."""
    parts = [Part(family[0].title, family[0].page, _last_page(family)) for family in find_adventures(book)]
    return parts if len({part.first for part in parts}) == len(parts) else []


def find_adventures(book: Book) -> list[list[Section]]:
    """The sections of each, from its heading on."""
    families: dict[Section, list[Section]] = {}
    tiers: list[list[Section]] = [[], [], []]
    for section in book.sections:
        above: Section | None = section
        depth = -1
        while above:
            families.setdefault(above, []).append(section)
            above, depth = above.parent, depth + 1
        if depth < len(tiers) and section.title and not section.key:
            tiers[depth].append(section)
    for tier in tiers:
        found = [families[head] for head in tier if _is_adventure(families[head])]
        if len(found) > 1 and _stand_alone(found):
            return found
    return []


def _is_billed(family: list[Section]) -> bool:
    return any(pattern("billing").search(f"{section.title} {section.text[:400]}") for section in family[:3])


def _is_adventure(family: list[Section]) -> bool:
    head, *rest = family
    if len(rest) < FEWEST_SECTIONS or pattern("opening").match(head.title):
        return False
    if _is_billed(family):
        return True
    has_opening = any(pattern("opening").match(section.title) for section in rest)
    return has_opening and not pattern("chapter").match(head.title)


def _stand_alone(found: list[list[Section]]) -> bool:
    """The rooms of one adventure may be numbered straight through its parts, or its parts be called so."""
    firsts = [key for family in found if (key := next((section.key for section in family if section.key), None))]
    if all(map(_is_billed, found)):
        return True
    is_numbered_through = len(firsts) > 1 and all(key.isdigit() for key in firsts) and len(set(firsts)) == len(firsts)
    are_acts = all(pattern("act").match(family[0].title) for family in found)
    return not is_numbered_through and not are_acts


def _last_page(family: list[Section]) -> int:
    return max(page for section in family for page in (section.page, *(block.page for block in section.blocks)))
