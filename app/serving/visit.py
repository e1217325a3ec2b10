"""One request while it is being carried out: what an operation is given to work with."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from http import HTTPStatus

from lanternkeeper.app.folders import saved_games
from lanternkeeper.app.serving import shapes
from lanternkeeper.app.serving.faults import refusal
from lanternkeeper.app.settings import load_settings
from lanternkeeper.app.table import Table, Turn
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine.calls import Call
from lanternkeeper.engine.world import World
from lanternkeeper.ingest.revising.words import stage_text
from lanternkeeper.saves.receipts import Receipts

Listener = Callable[[str, shapes.Shape], None]
"""Hears each event's name and content, on the thread that is doing the work."""


@dataclass(frozen=True)
class Terms:
    """What the user chose in opening the door. No caller can change it."""

    model: str | None = None
    keeper: bool = False


@dataclass
class Seat:
    """A queue of requests, for one game or for one kind of work."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0
    used: float = 0
    table: Table | None = None

    def clear(self) -> None:
        table, self.table = self.table, None
        if table:
            table.close()


@dataclass
class Visit:
    terms: Terms
    receipts: Receipts
    seat: Seat
    key: str = ""
    listener: Listener | None = None
    left: threading.Event = field(default_factory=threading.Event)
    """The caller has gone."""
    has_played: bool = False
    """A turn is stored, whatever goes wrong from now on."""
    notices: list[str] = field(default_factory=list)

    def warn(self, notice: str) -> None:
        self.notices.append(notice)

    def embedders(self) -> Embedders:
        """They are the process's own, and need no closing."""
        return Embedders(load_settings().embeddings)

    def existing(self, save: str) -> str:
        if not saved_games().has(save):
            raise refusal(HTTPStatus.NOT_FOUND, "no_game", save=save)
        return save

    def table(self, save: str) -> Table:
        """The game of the request, which stays open for the next."""
        if self.seat.table is None or self.seat.table.save != save:
            self.seat.clear()
            self.seat.table = Table.open(save=self.existing(save), model=self.terms.model)
        return self.seat.table

    def played(self, table: Table, parts: Iterator[Turn | str]) -> shapes.Turn:
        """See a turn through to the end of its voice."""
        turn = next(parts)
        assert isinstance(turn, Turn)
        self.has_played = True
        if self.listener:
            self.listener("turn", shapes.Turn(**turn.to_json()))
        if self.left.is_set():
            table.cancel()
        for sentence in parts:
            if self.listener:
                self.listener("voice", shapes.Sentence(text=str(sentence)))
        return shapes.Turn(**turn.to_json())

    def call(self, save: str, make: Callable[[World], Call]) -> shapes.Turn:
        table = self.table(save)
        call = make(table.world())
        return self.played(table, table.play(call.line, call=call.run))

    def progress(self, stage: str, done: int, total: int, words: Callable[[str, int, int], str] = stage_text) -> None:
        """As a `Progress`. Long work stops when its caller has gone."""
        self.check_wanted()
        if self.listener:
            self.listener("progress", shapes.Progress(text=words(stage, done, total), done=done, total=total))

    def check_wanted(self) -> None:
        if self.left.is_set():
            raise refusal(HTTPStatus.BAD_REQUEST, "left")

    def leave(self) -> None:
        """From any thread. A turn stands, and only its voice is cut short."""
        self.left.set()
        if self.has_played and (table := self.seat.table):
            table.cancel()
