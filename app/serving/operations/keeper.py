"""The keeper's view, with the secrets. It is offered only where the user has asked for it."""

from collections.abc import Iterable
from typing import Any

from lanternkeeper.app.serving.operation import Save, Topic
from lanternkeeper.app.serving.operations.adventures import Id, shelved
from lanternkeeper.app.serving.shapes import Shape
from lanternkeeper.app.serving.visit import Visit
from lanternkeeper.engine.adventure import Placed
from lanternkeeper.engine.record import Record

topic = Topic("keeper")
Entry = dict[str, Any]
_PICTURE = {"picture"}


class KeepersScene(Shape):
    """Each entry is in the adventure format."""

    notes: str
    """The keeper's notes on the whole adventure."""
    scene: Entry
    things: list[Entry]
    people: list[Entry]
    creatures: list[Entry]
    unknown_clues: list[Entry]
    facts: list[str]
    """What holds so far, in the terms of the entries' `needs`."""


class KeepersAdventure(Shape):
    adventure: Entry
    """In the adventure format, without pictures."""


def _entry(record: Record) -> Entry:
    return record.model_dump(mode="json", exclude_defaults=True, exclude=_PICTURE)


@topic("GET /games/{save}/keeper")
def get_keeper_view(visit: Visit, save: Save) -> KeepersScene:
    """SPOILERS. The present scene as the keeper knows it: notes, true names, hidden things, ways and creatures, what
    each action needs and gives, and the clues not yet found. Tell the player none of it until they have earned it."""
    world = visit.table(save).world()

    def here(placed: Iterable[Placed]) -> list[Entry]:
        return [_entry(each) for each in placed if world.place(each) == world.state.scene]

    adventure = world.adventure
    return KeepersScene(
        notes=adventure.notes,
        scene=_entry(world.scene),
        things=here(adventure.things),
        people=here(adventure.people),
        creatures=here(adventure.creatures),
        unknown_clues=[_entry(each) for each in adventure.clues if not world.knows(f"clue:{each.id}")],
        facts=list(world.state.facts),
    )


@topic("GET /adventures/{adventure}/keeper")
def read_adventure(visit: Visit, adventure: Id) -> KeepersAdventure:
    """SPOILERS. A whole adventure, with its solution and endings. It is long."""
    whole = shelved(adventure).model_dump(mode="json", exclude_defaults=True, exclude={"things": {"__all__": _PICTURE}})
    return KeepersAdventure(adventure=whole)
