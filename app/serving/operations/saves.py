"""The saved games. There is no saving: each turn is stored before it is answered."""

from typing import Annotated

from pydantic import Field

from lanternkeeper.app.folders import kept_games, saved_games
from lanternkeeper.app.serving.operation import Save, Topic
from lanternkeeper.app.serving.shapes import Noted, Shape
from lanternkeeper.app.serving.visit import Visit

topic = Topic("saves")
NewName = Annotated[Save, Field(description="A name that no game has yet.", examples=["before the crypt"])]


class Named(Shape):
    save: str


class SavedGame(Shape):
    save: str
    adventure: str
    title: str
    system: str
    turn: int
    over: bool


class SavedGames(Noted):
    games: list[SavedGame]


@topic("GET /games")
def list_games(visit: Visit) -> SavedGames:
    """The saved games, last played first. Every turn is saved as it is played."""
    games, faults = saved_games().list()
    return SavedGames(
        games=[SavedGame(save=each.name, over=each.is_over, **vars(each)) for each in games],
        notices=faults,
    )


@topic("POST /games/{save}/copies")
def copy_game(
    visit: Visit,
    save: Save,
    name: NewName,
    turn: Annotated[int | None, Field(ge=0, le=10**9, description="By default, the latest.")] = None,
) -> Named:
    """Keep a copy of a game under a new name, as it is now or as it was at an earlier turn."""
    kept_games().branch(visit.existing(save), name, turn)
    visit.receipts.forget(name)
    return Named(save=name)


@topic("POST /games/{save}/rename")
def rename_game(visit: Visit, save: Save, name: NewName) -> Named:
    """Give a game a name that no other has."""
    visit.seat.clear()
    kept_games().rename(visit.existing(save), name)
    for each in (save, name):
        visit.receipts.forget(each)
    return Named(save=name)


@topic("DELETE /games/{save}")
def delete_game(visit: Visit, save: Save) -> Named:
    """Delete a saved game. It can't be brought back."""
    visit.seat.clear()
    kept_games().delete(visit.existing(save))
    visit.receipts.forget(save)
    return Named(save=save)
