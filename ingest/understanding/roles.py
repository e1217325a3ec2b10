"""What each section of a module is for."""

from collections import defaultdict
from collections.abc import Iterator

from lanternkeeper.ingest.reading.book import Block, Section
from lanternkeeper.ingest.understanding.headings import mended
from lanternkeeper.ingest.understanding.prose import Prose

ROLES = (
    "handout",
    "start",
    "conclusion",
    "rumours",
    "cast",
    "bestiary",
    "hook",
    "background",
    "container",
    "apparatus",
)


class Outline:
    """A module's sections, with their roles and their children."""

    def __init__(self, sections: list[Section], prose: Prose) -> None:
        self.sections = sections = mended(sections, prose)
        self.prose = prose
        self.children: dict[Section | None, list[Section]] = defaultdict(list)
        self.order = {section: number for number, section in enumerate(sections)}
        self.texts = {section: section.text for section in sections}
        self._roles = {section: self._read_role(section) for section in sections}
        for section in sections:
            self.children[section.parent].append(section)

    def title(self, section: Section) -> str:
        """Without "Chapter 2:" or the like."""
        return self.prose.without("numbering", section.title) or section.title

    def _read_role(self, section: Section) -> str:
        title = self.title(section)
        role = next((name for name in ROLES if self.prose.find(f"heading_{name}", title)), "")
        if self.prose.find("heading_table", title):
            return role if role == "rumours" else "apparatus"
        is_place = self.prose.find("place_name", title) and role not in ("handout", "conclusion", "start", "container")
        if role and is_place and (section.key or self.prose.is_spaced) and not self.prose.find("heading_deed", title):
            return "" if section.key or role in ("apparatus", "bestiary", "hook") else role
        return (
            role
            or self._role_by_text(section)
            or ("apparatus" if self.prose.find("heading_apparatus", section.title) else "")
        )

    def _role_by_text(self, section: Section) -> str:
        """Statements that are marked true or false are rumours. Last words that are all "if" are endings."""
        texts, prose = [block.text for block in section.blocks], self.prose
        if len(texts) < 2 or section.key:
            return ""
        unmarked = [text for text in texts if not prose.find("truth_mark", text)]
        if len(texts) - len(unmarked) >= 2 and sum(map(len, unmarked)) < 150:
            return "rumours"
        is_late = self.order[section] > len(self.sections) * 0.7 and not prose.find("place_name", section.title)
        return "conclusion" if is_late and all(prose.find("if_word", text) for text in texts) else ""

    def role(self, section: Section) -> str:
        """As its own heading says."""
        return self._roles.get(section, "")

    def context(self, section: Section) -> str:
        """Its own role, or else that of the nearest heading above it that has one."""
        return next((role for each in self.upward(section) if (role := self.role(each))), "")

    def upward(self, section: Section | None) -> Iterator[Section]:
        while section:
            yield section
            section = section.parent

    def within(self, *roles: str) -> list[Section]:
        return [section for section in self.sections if self.context(section) in roles]


def is_read_aloud(block: Block, prose: Prose) -> bool:
    text = block.text
    is_indented = block.indent > 6 and block.lines > 1 and not block.lead and not block.listed
    is_set_apart = block.share("italic") > 0.9 or (block.boxed and not block.lead) or is_indented
    is_prose = len(text) > (40 if prose.is_spaced else 14) and not (
        block.cells or text[0].islower() or text[-1] in ":："
    )
    is_for_players = is_prose and (is_set_apart or (len(text) > 100 and prose.find("to_reader", text)))
    return bool(is_for_players) and not prose.has(text, "mechanics", "to_keeper", "party", "credits")
