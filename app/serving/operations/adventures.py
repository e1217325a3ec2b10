"""The shelf of adventures, and new ones for it. No answer here spoils one."""

from functools import partial
from http import HTTPStatus
from typing import Annotated, Literal

from pydantic import Field

from lanternkeeper.app import adventures, forging
from lanternkeeper.app.commands.importing import shelve
from lanternkeeper.app.serving.faults import refusal
from lanternkeeper.app.serving.operation import Name, Seed, System, Topic
from lanternkeeper.app.serving.shapes import Noted, Shape
from lanternkeeper.app.serving.uploads import Upload
from lanternkeeper.app.serving.visit import Visit
from lanternkeeper.engine import rules
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.ingest.forge import order
from lanternkeeper.saves import library

topic = Topic("adventures")
Id = Annotated[str, Field(max_length=120, description="An id from list_adventures.", examples=["low-water"])]
PageNumber = Annotated[int, Field(ge=1, le=999_999)]


class Listed(Shape):
    id: str
    title: str
    system: str
    language: str
    blurb: str


class Adventures(Noted):
    adventures: list[Listed]


class Character(Shape):
    name: str
    role: str
    about: str


class Described(Listed):
    level: int
    heroes: list[Character]
    sidekicks: list[Character]


class Added(Noted, Listed):
    """Its notices are the importer's or the forge's warnings."""


def shelved(id: str) -> Adventure:
    """By id alone: `adventures.find` would also take it for a path."""
    if (found := adventures.shelf().get(id)) is None:
        raise refusal(HTTPStatus.NOT_FOUND, "no_adventure", id=id)
    return found


def _added(adventure: Adventure) -> Added:
    return Added(**dict(adventure), notices=adventure.warnings)


@topic("GET /adventures")
def list_adventures(visit: Visit) -> Adventures:
    """The adventures that can be played: built in, imported and forged."""
    imported, faults = adventures.shelf().imported()
    listed = [Listed.model_validate(each) for each in (*library.built_in(), *imported)]
    return Adventures(adventures=listed, notices=faults)


@topic("GET /adventures/{adventure}")
def get_adventure(visit: Visit, adventure: Id) -> Described:
    """An adventure's blurb, and the ready-made heroes and sidekicks that a game of it can begin with."""
    found = shelved(adventure)
    maker = rules.system(found.system).maker
    cast = {"heroes": maker.ready_made(found.level), "sidekicks": maker.sidekicks(found.level)}
    return Described.model_validate(dict(found) | cast)


@topic("POST /adventures", events="progress", queue="making")
def import_adventure(
    visit: Visit,
    file: Upload,
    system: Annotated[System | None, Field(description="By default, the rules that it is written for.")] = None,
    first_page: Annotated[PageNumber | None, Field(description="With last_page, for part of a book.")] = None,
    last_page: PageNumber | None = None,
) -> Added:
    """Turn a module (PDF, .docx, Markdown or text) into an adventure, or add an adventure file (YAML or JSON). The
    file's content is sent, never its path. The same file again gives the same adventure."""
    if (first_page is None) != (last_page is None):
        raise refusal(HTTPStatus.BAD_REQUEST, "both_pages")
    with file.on_disk() as path:
        pages = (first_page, last_page) if first_page and last_page else None
        adventure = adventures.load(path, visit.progress, pages, system)
        if adventures.is_adventure_file(path):
            shelve(adventure)
    return _added(adventure)


@topic("POST /forge", events="progress", queue="making")
def forge_adventure(
    visit: Visit,
    theme: Annotated[str, Field(max_length=order.MAX_THEME, examples=["a haunted lighthouse"])] = "",
    system: System = "5e",
    level: Annotated[int, Field(ge=1, le=order.MAX_LEVEL, description="The heroes', in fifth edition.")] = 1,
    party: Annotated[int, Field(ge=1, le=order.MAX_PARTY, description="How many heroes the fights are for.")] = 1,
    length: Literal["short", "medium", "long"] = "short",
    structure: Annotated[Name | None, Field(description=f"One of: {', '.join(order.STRUCTURES)}.")] = None,
    language: Annotated[Literal["en", "zh"] | None, Field(description="By default, the theme's.")] = None,
    seed: Seed = None,
    use_model: Annotated[bool, Field(description="Have Lanternkeeper's model write the prose. It is slow.")] = False,
) -> Added:
    """Make a new adventure that is proven to be winnable, and put it on the shelf. Start a game with its id."""
    terms = {"system": system, "level": level, "party": party, "length": length, "structure": structure}
    progress = partial(visit.progress, words=lambda stage, done, total: forging.word(stage, done=done, total=total))
    wanted = forging.order_of(theme, language, seed, None, **terms)
    return _added(forging.make(wanted, visit.terms.model if use_model else "none", progress, visit.left.is_set))
