"""A page of the setting, taken apart into statements that can be quoted."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from lanternkeeper.app.desk.topics import topics
from lanternkeeper.app.desk.words import cue, word
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import one_line, sentences
from lanternkeeper.engine.reference.pages import Page, parse_page
from lanternkeeper.engine.reference.ports import Passage
from lanternkeeper.ingest.lore.passages import passages_in
from lanternkeeper.ingest.passages import cut
from lanternkeeper.ingest.reading.numbering import FINISHED

CELLS = " | "
DEEPEST_FIELD = 3
MOST_FIELDS = 200
_CAPTION = re.compile(r"[A-Za-z]+(?: [A-Za-z]+){0,2}:?|[^\W\d]{1,6}：?")
_LABELLED = re.compile(r"[^:：.。,，]{1,30}(?::\s|：)")


@dataclass(frozen=True, eq=False)
class Statement:
    """A sentence, a row of a table or a field of the front matter."""

    page: Page
    heading: str
    text: str
    paragraph: int
    before: str = ""
    """The sentence before it in its paragraph, which "she" or "it" may point to."""
    is_field: bool = False

    @cached_property
    def topics(self) -> frozenset[str]:
        return topics(self.text)

    @cached_property
    def subject(self) -> frozenset[str]:
        """The topics of the names of its page and section."""
        return topics(" ; ".join((self.page.title, *self.page.aliases, self.heading)))

    @cached_property
    def hints(self) -> frozenset[str]:
        """The topics of the sentence before it, and of what its page is filed under."""
        return topics(self.before) | topics(_filed_under(self.page))

    @property
    def place(self) -> str:
        return " › ".join(filter(None, (self.page.title, self.heading)))


@dataclass(frozen=True)
class Article:
    page: Page
    passages: list[Passage]
    statements: list[Statement]


def _filed_under(page: Page) -> str:
    """Its folders, its type and its tags."""
    return ", ".join(filter(None, (*page.path.split("/")[:-1], page.kind, *page.values("tags", "标签"))))


def _flat(value: object, depth: int = 0) -> str:
    if isinstance(value, str):
        return one_line(re.sub(r"\[\[(?:[^\[\]|]*\|)?|\]\]", "", value))
    if depth < DEEPEST_FIELD and isinstance(value, dict):
        return "; ".join(f"{key}: {_flat(each, depth + 1)}" for key, each in list(value.items())[:MOST_FIELDS])
    if depth < DEEPEST_FIELD and isinstance(value, list):
        return ", ".join(_flat(each, depth + 1) for each in value[:MOST_FIELDS])
    return ""


def _fields(page: Page) -> list[str]:
    said = ((key, _flat(value)) for key, value in page.matter.items() if not cue("bookkeeping").fullmatch(key))
    return [f"{key.replace('_', ' ')}: {value}" for key, value in said if value]


def _lines(passage: Passage) -> Iterator[str]:
    """A row of a table says little without the names of its columns, and a caption without the line below it."""
    columns: list[str] = []
    label = ""
    lines = "\n".join(passage.parts).split("\n")
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        cells = line.split(CELLS)
        if _CAPTION.fullmatch(line) and FINISHED.search(below) and CELLS not in below and not label:
            label = line.rstrip(":：") + ": "
        elif len(cells) == 1:
            yield label + line.removeprefix("• ")
            columns, label = [], ""
        elif not columns and CELLS in below:
            columns = cells
        else:
            yield CELLS.join(map(": ".join, zip(columns, cells, strict=True))) if len(cells) == len(columns) else line


def article_of(text: str, path: str, warn: Callable[[str], None]) -> Article:
    """Front matter that is broken is read as text, as the page is the author's word all the same."""
    try:
        page = parse_page(text, path)
    except LanternkeeperError as error:
        warn(word("read_as_text", fault=str(error).rstrip(".")))
        matter, _, body = text.lstrip().removeprefix("---").partition("\n---")
        page = parse_page(body.strip("-") + "\n\n" + matter.replace("\n", "\n\n"), path)
    sections = [(Passage(page.title, "", (), path=path), _fields(page))]
    sections += [(passage, list(_lines(passage))) for passage in passages_in(page)]
    passages: list[Passage] = []
    statements: list[Statement] = []
    for number, (passage, lines) in enumerate(sections):
        if parts := tuple(part for part, _ in cut([(line, 0) for line in lines])):
            passages.append(
                Passage(page.title, passage.heading, parts, above=(_filed_under(page), *passage.above), path=path)
            )
        heading = " › ".join(filter(None, (*passage.above[-1:], passage.heading)))
        for line in lines:
            said, paragraph = [line] if CELLS in line else sentences(line), len(statements)
            is_field = not number or CELLS in line or bool(_LABELLED.match(line))
            for before, sentence in zip(["", *said], said, strict=False):
                statements.append(Statement(page, heading, sentence, paragraph, before, is_field and not before))
    return Article(page, passages, statements)
