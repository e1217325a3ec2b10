"""Beginning a game, and playing it a line at a time."""

from http import HTTPStatus
from typing import Annotated, Literal

from pydantic import Field

from lanternkeeper.app import adventures
from lanternkeeper.app.folders import saved_games
from lanternkeeper.app.serving import shapes
from lanternkeeper.app.serving.faults import refusal
from lanternkeeper.app.serving.operation import Name, Save, Seed, Topic
from lanternkeeper.app.serving.operations.adventures import Id, shelved
from lanternkeeper.app.serving.visit import Visit
from lanternkeeper.app.table import Table
from lanternkeeper.engine import game

topic = Topic("games", queue="unnamed games")
TABLE_COMMANDS = ("/undo", "/retell", "/help", "/save")
"""The table's others write files, open windows or change settings. The engine's own touch nothing but the game."""


class Opening(shapes.Turn):
    save: str
    """The game's name, for every later request."""


class Entry(shapes.Shape):
    turn: int
    line: str
    text: str


class History(shapes.Shape):
    entries: list[Entry]


@topic("POST /games", events="turn")
def start_game(
    visit: Visit,
    adventure: Id | None = None,
    save: Annotated[Save | None, Field(description="The game's name. By default, a free one is chosen.")] = None,
    seed: Seed = None,
    hero: Annotated[Name | None, Field(description="Part of a ready-made hero's name or role.")] = None,
    sidekick: Annotated[Name | None, Field(description="Likewise, or none. By default one is offered.")] = None,
    carry: Annotated[Save | None, Field(description="A finished game, whose hero comes to this one.")] = None,
    mode: Annotated[Literal["adventurer", "assist"], Field(description="assist allows manual dice.")] = "adventurer",
    deadly: Annotated[bool, Field(description="Whether the party can die.")] = False,
    undo: Annotated[bool, Field(description="Whether turns can be taken back.")] = True,
) -> Opening:
    """Begin a game, and get its opening scene. If the save exists it is resumed, with a recap, and the other
    arguments don't count. With no adventure it is Low Water."""
    is_new = not saved_games().has(save)
    chosen = None if adventure is None else shelved(adventure) if is_new else adventures.shelf().get(adventure)
    visit.seat.clear()
    table = visit.seat.table = Table.open(
        chosen, save=save, seed=seed, model=visit.terms.model, hero=hero, sidekick=sidekick,
        carry=carry and visit.existing(carry), mode=mode, deadly=deadly, undo=undo,
    )  # fmt: skip
    try:
        if is_new:
            visit.receipts.forget(table.save, sparing=visit.key)
        return Opening(save=table.save, **dict(visit.played(table, table.opening())))
    finally:
        if save is None:  # It is in no queue of its own yet.
            visit.seat.clear()


@topic("POST /games/{save}/turns", events="turn")
def play_turn(
    visit: Visit,
    save: Save,
    line: Annotated[
        str,
        Field(
            max_length=10_000,
            description=f"The player's words, in up to {game.LONGEST_LINE} characters, or a choice's number.",
            examples=["read the notice"],
        ),
    ],
) -> shapes.Turn:
    """Play what the player says or does, in plain words: moving, searching, talking, fighting, casting, resting,
    improvising, or asking a question. The engine judges it, rolls any dice and stores the result. /hint gives a
    hint, and /help lists the commands."""
    table, typed = visit.table(save), line.strip().lower()
    if typed.startswith("/") and typed not in TABLE_COMMANDS and not game.is_command(line):
        raise refusal(HTTPStatus.BAD_REQUEST, "local_command", command=typed[:40])
    return visit.played(table, table.play(line))


@topic("POST /games/{save}/undo", events="turn")
def undo_turn(visit: Visit, save: Save) -> shapes.Turn:
    """Take back the last turn, with its rolls and all that was learned in it. Playing it again rolls the same dice."""
    table = visit.table(save)
    return visit.played(table, table.play("/undo"))


@topic("GET /games/{save}/turns")
def get_history(
    visit: Visit, save: Save, last: Annotated[int, Field(ge=1, le=1000, description="How many lines.")] = 20
) -> History:
    """The latest lines and their answers, oldest first."""
    turns = visit.table(save).history(last)
    return History(entries=[Entry(turn=each.number, line=each.line, text=each.text) for each in turns])
