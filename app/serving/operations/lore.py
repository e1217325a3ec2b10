"""A game's lore, and what its characters remember. What is added here is no turn, and undo leaves it."""

from typing import Annotated

from pydantic import Field

from lanternkeeper.app import reference
from lanternkeeper.app.memory import CharacterMemory
from lanternkeeper.app.serving import shapes
from lanternkeeper.app.serving.operation import Count, Name, Question, Save, Topic
from lanternkeeper.app.serving.shapes import Shape
from lanternkeeper.app.serving.uploads import Upload
from lanternkeeper.app.serving.visit import Visit
from lanternkeeper.engine.language import one_line

topic = Topic("lore and memory")
Character = Annotated[Name, Field(description="One of the adventure's people, or any other name.", examples=["Ada"])]


class Source(Shape):
    name: str
    pages: int
    locked: int
    """The pages that the player has yet to unlock."""


class Sources(shapes.Noted):
    sources: list[Source]


class Lore(shapes.Noted):
    hits: list[shapes.Passage]


class Memory(Shape):
    id: str | int
    text: str


class Memories(shapes.Noted):
    hits: list[Memory]


@topic("GET /games/{save}/lore")
def search_lore(visit: Visit, save: Save, question: Question) -> Lore:
    """Find what the game's lore says of the setting. Only what the player has unlocked is searched."""
    table = visit.table(save)
    found = table.reference.search(one_line(question))
    return Lore(hits=[shapes.Passage(**reference.hit_of(each)) for each in found], notices=table.tend())


@topic("GET /games/{save}/lore/sources")
def list_lore(visit: Visit, save: Save) -> Sources:
    """The lore that is attached to a game."""
    table = visit.table(save)
    sources = [Source(**table.reference.summary(name)) for name in table.reference.sources]
    return Sources(sources=sources, notices=table.tend())


@topic("POST /games/{save}/lore/sources", events="progress")
def add_lore(
    visit: Visit,
    save: Save,
    file: Upload,
    name: Annotated[Name | None, Field(description="By default, the file's. It replaces lore of that name.")] = None,
) -> Sources:
    """Attach a Markdown page or a lorebook (.json) to a game. The player's questions are then answered from it."""
    table = visit.table(save)
    with file.on_disk() as path:
        table.reference.attach(path, name, visit.progress)
    return list_lore(visit, save)


@topic("DELETE /games/{save}/lore/sources")
def remove_lore(visit: Visit, save: Save, name: Annotated[str, Field(max_length=300)]) -> Sources:
    """Take one source of lore out of a game."""
    visit.table(save).reference.detach(name)
    return list_lore(visit, save)


def _memory(visit: Visit, save: str, character: str) -> CharacterMemory:
    return CharacterMemory(visit.table(save).file, character, visit.embedders(), visit.warn)


@topic("POST /games/{save}/memories")
def add_memory(
    visit: Visit,
    save: Save,
    character: Character,
    id: Annotated[Name, Field(description="Your own. The same id again replaces the memory.", examples=["storm"])],
    text: Annotated[str, Field(min_length=1, max_length=10_000, examples=["I lost my boat in the storm."])],
) -> Memory:
    """Give a character something to remember. It is never forgotten, and they can draw on it when they are asked."""
    _memory(visit, save, character).add(id, text)
    return Memory(id=id, text=text)


@topic("GET /games/{save}/memories")
def search_memory(visit: Visit, save: Save, character: Character, question: Question, k: Count = 5) -> Memories:
    """What one character remembers that bears on a question, best first. What they have seen and heard in play is
    included only where the keeper's view is on."""
    found = _memory(visit, save, character).search(question, k, given_only=not visit.terms.keeper)
    return Memories(hits=[Memory(id=id, text=text) for id, text in found], notices=visit.notices)
