"""A vault's Markdown files as values, and the chapters and pages that they hold."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import yaml

from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.novel.markup import LINK, escaped, last_cited, plain, unescaped
from lanternkeeper.engine.novel.pages import KINDS, Chapter, Name, Page, Passage
from lanternkeeper.engine.reference.pages import split_matter

FOLDERS = {kind: f"{kind}s" for kind in (*KINDS, "chapter")}
FACTS = ("birth", "death", "era", "start", "end")
_DATED = re.compile(r"(.+) \(printed (\d{1,6})(?:, known (\d{1,6}))?\)")
_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


@dataclass
class Note:
    matter: dict[str, Any] = field(default_factory=dict)
    body: str = ""

    @classmethod
    def parse(cls, text: str, path: str) -> "Note":
        matter, body = split_matter(text, path)
        return cls(matter, body.strip("\n"))

    def text(self) -> str:
        matter = yaml.dump(_typed(self.matter), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6)
        matter = matter.replace("[\\x01", "[\\x5b")
        return f"---\n{matter}---\n\n{self.body}\n" if self.matter else f"{self.body}\n"

    def value(self, key: str) -> str:
        found = self.matter.get(key, "")
        return one_line(str(found)) if isinstance(found, str | int) else ""

    def values(self, key: str) -> list[str]:
        found = self.matter.get(key) or []
        listed = re.split("[,，、]", found) if isinstance(found, str) else found
        return [said for each in listed if isinstance(each, str | int) and (said := one_line(str(each)))]

    def number(self, key: str) -> int | None:
        return int(said) if re.fullmatch("[0-9]{1,9}", said := self.value(key)) else None


def _typed(value: Any) -> Any:
    """Front matter is read as strings. Numbers and ticks are written back as such, and text as no link."""
    if isinstance(value, dict):
        return {key: _typed(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_typed, value))
    if isinstance(value, str) and re.fullmatch("0|[1-9][0-9]{0,8}|true|false", value):
        return yaml.safe_load(value)
    if isinstance(value, str) and not LINK.fullmatch(value):
        return value.replace("[[", "[\x01")  # The control makes YAML quote and escape, so `text` can spell a bracket.
    return value


def kind_of(note: Note, path: str) -> str:
    """By its `type`, or else by its folder. It is empty for a note that is no page."""
    by_folder = next((kind for kind in KINDS if path.startswith(f"{FOLDERS[kind]}/")), "")
    said = note.value("type").lower() or by_folder
    return said if said in KINDS else ""


def stem(path: str) -> str:
    return path.rpartition("/")[2].removesuffix(".md")


def dated(name: Name) -> str:
    known = f", known {name.known}" if name.known != name.printed else ""
    return f"{name.text} (printed {name.printed}{known})"


def names_of(note: Note, id: str) -> tuple[Name, ...]:
    """A name that the reader added has no chapters, and counts from the page's first."""
    first = note.number("first_chapter") or 1
    dates = (found for line in note.values("name_chapters") if (found := _DATED.fullmatch(line)))
    known = {found[1]: Name(found[1], int(found[2]), int(found[3] or found[2])) for found in dates}
    heading = re.match(r"# (.+)", note.body)
    own = note.value("name") or (plain(heading[1]).strip() if heading else id)
    return tuple(known.get(text, Name(text, first, first)) for text in dict.fromkeys([own, *note.values("aliases")]))


def passages_of(body: str) -> list[Passage]:
    found, heading = [], ""
    for block in map(str.strip, re.split(r"\n[ \t]*\n|\n(?=- |##? )", _spaced(body))):
        if block.startswith("## "):
            heading = block[3:].strip()
        elif block and not block.startswith("# "):
            found.append(Passage(heading, block, max(last_cited(heading), last_cited(block))))
    return found


def _spaced(body: str) -> str:
    return re.sub(r"(?m)^##? .*$", "\\g<0>\n", body)


def page_of(note: Note, path: str, kind: str, parts: Sequence[tuple[str, Note]] = ()) -> Page:
    """`parts` are its sub-pages, each after its id. They stand in for the lines that list them."""
    id = stem(path)
    passages = passages_of(note.body)
    for part_id, part in parts:
        at = next((n for n, each in enumerate(passages) if each.text.startswith(f"- [[{part_id}|")), len(passages))
        passages[at : at + 1] = [each for each in passages_of(part.body) if not each.text.startswith(f"↑ [[{id}|")]
    return Page(
        id,
        kind,
        names_of(note, id),
        note.number("first_chapter") or 1,
        note.value("summary"),
        note.number("summary_chapter") or 0,
        tuple(passages),
        note.number("mentions") or 0,
        note.value("gender"),
        note.number("death_chapter"),
        tuple(number for span in note.values("narrates") for number in _span(span)),
        tuple(note.values("former_ids")),
        {key: said for key in FACTS if (said := note.value(key))},
        path,
    )


def _span(text: str) -> range:
    found = re.fullmatch(r"(\d{1,5})(?:-(\d{1,5}))?", text)
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)


def chapter_note(chapter: Chapter) -> Note:
    matter = {"type": "chapter", "number": chapter.number, "name": chapter.title, "book": chapter.book}
    return Note(matter, "\n\n".join([f"# {escaped(chapter.title)}", *map(escaped, chapter.paragraphs)]))


def chapter_of(note: Note, number: int) -> Chapter:
    blocks = (block for block in re.split(r"\n\s*\n", note.body) if block.strip() and not block.startswith("# "))
    paragraphs = (one_line(plain(block) if "[[" in block else unescaped(block)) for block in blocks)
    return Chapter(number, note.value("name") or str(number), tuple(paragraphs), note.value("book"))
