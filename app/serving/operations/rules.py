"""Looking up rules, in the built-in cards and the user's own rulebooks."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Annotated

from pydantic import Field

from lanternkeeper.app import reference
from lanternkeeper.app.serving import shapes
from lanternkeeper.app.serving.operation import Count, Name, Question, System, Topic
from lanternkeeper.app.serving.shapes import Shape
from lanternkeeper.app.serving.uploads import Upload
from lanternkeeper.app.serving.visit import Visit
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.reference import cards, patterns
from lanternkeeper.engine.rules import SYSTEMS
from lanternkeeper.ingest.rulebooks import read_rulebook
from lanternkeeper.saves.rulebooks import Rulebooks

topic = Topic("rules", queue="rules")


class Rule(shapes.Passage):
    page: int | None
    section: int
    """With `book`, what expand_rule takes."""


class Rules(shapes.Noted):
    hits: list[Rule]


class Rulebook(Shape):
    book: str
    sections: int
    system: str | None


class Books(shapes.Noted):
    books: list[Rulebook]


@contextmanager
def _shelf(visit: Visit) -> Iterator[Rulebooks]:
    with closing(reference.rulebooks(visit.embedders(), visit.warn)) as books:
        yield books


@topic("GET /rules")
def search_rules(visit: Visit, question: Question, system: System | None = None, k: Count = 3) -> Rules:
    """Find the rules that answer a question, in the built-in rule cards and the user's own rulebooks. Each hit has
    up to 2,000 characters of its section."""
    question = one_line(question)
    decks = [cards.deck(each, patterns.code_of(question)) for each in ([system] if system else SYSTEMS)]
    with _shelf(visit) as books:
        found = books.search(question, k, system or "", decks)
    return Rules(hits=[Rule(**reference.hit_of(each)) for each in found], notices=visit.notices)


@topic("GET /rules/section")
def expand_rule(
    visit: Visit, book: Annotated[str, Field(max_length=300)], section: Annotated[int, Field(ge=0, le=10**9)]
) -> Rule:
    """The whole section that a hit of search_rules came from. The sections before and after have the next numbers."""
    with _shelf(visit) as books:
        found = books.section(book, section)
    return Rule.model_validate(reference.hit_of(found) | {"text": "\n".join(found.parts)})


@topic("GET /rulebooks")
def list_rulebooks(visit: Visit) -> Books:
    """The rulebooks that the user has added."""
    with _shelf(visit) as books:
        listed = [Rulebook(book=b.title, sections=b.sections, system=b.system or None) for b in books.books()]
    return Books(books=listed, notices=visit.notices)


@topic("POST /rulebooks", events="progress", queue="making")
def add_rulebook(
    visit: Visit,
    file: Upload,
    name: Annotated[Name | None, Field(description="By default, the file's. It replaces a book of that name.")] = None,
) -> Books:
    """Add a rulebook (PDF, .docx, Markdown or text) to those that are searched, in play too. The answer lists them."""
    with file.on_disk() as path:
        book = read_rulebook(path, name, visit.progress, visit.warn)
    with _shelf(visit) as books:
        books.add(book, visit.progress)
    return list_rulebooks(visit)
