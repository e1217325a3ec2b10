"""The one thread that owns a table. The screen asks, and hears back through messages."""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from textual.message import Message

from lanternkeeper.app.table import Table
from lanternkeeper.app.tui.story import PAGE
from lanternkeeper.app.turn import Turn
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.notebook import Notebook, notebook

T = TypeVar("T")
NOTICEABLE = 0.2


@dataclass
class Seated(Message):
    """The latest turns, on opening and whenever the story has been rewritten."""

    turns: list[Turn]
    notes: Notebook


@dataclass
class Answered(Message):
    turn: Turn
    notes: Notebook


@dataclass
class Voiced(Message):
    turn: Turn


@dataclass
class Noticed(Message):
    notices: list[str]


@dataclass
class Failed(Message):
    error: BaseException
    line: str = ""


class Dealer:
    def __init__(self, post: Callable[[Message], object]) -> None:
        self._post = post
        self._thread = ThreadPoolExecutor(1, "table")
        self._table: Table | None = None
        self._last: Future[None] | None = None
        self._lines = 0
        self._is_closing = False
        self.is_voicing = False
        self._entered: dict[int, tuple[str, float]] = {}
        """The lines that have no answer yet, and when each was entered."""

    @property
    def kept_waiting(self) -> list[str]:
        """The lines whose answers are slow enough to notice, as when the embedder is still loading."""
        return [line for line, since in [*self._entered.values()] if time.monotonic() - since > NOTICEABLE]

    @property
    def is_busy(self) -> bool:
        return self._last is not None and not self._last.done()

    def _later(self, work: Callable[[Table], object], line: str = "") -> None:
        def run() -> None:
            try:
                if self._table:
                    work(self._table)
            except Exception as error:
                self._post(Failed(error, line))

        if not self._is_closing:
            self._last = self._thread.submit(run)

    def open(self, opener: Callable[[], Table]) -> None:
        def sit() -> None:
            try:
                self._table = opener()
            except Exception as error:
                self._post(Failed(error))

        def begin(table: Table) -> None:
            turns = table.history(PAGE)
            is_new = len(turns) == 1 and not turns[0].voice
            self._post(Seated([] if is_new else turns, notebook(table.world())))
            self._relay(table, table.opening() if is_new else _recap(table, turns[-1]), 0)

        self._thread.submit(sit)
        self._later(begin)

    def play(self, line: str) -> None:
        """A new line cuts short the voice of the one before."""
        self._lines += 1
        number = self._lines
        self._entered[number] = line, time.monotonic()
        self.skip()

        def answer(table: Table) -> None:
            try:
                self._relay(table, table.play(line), number)
            finally:
                self._entered.pop(number, None)
                self.is_voicing = False

        self._later(answer, line)

    def _relay(self, table: Table, parts: Iterator[Turn | str], number: int) -> None:
        turn = None
        for part in parts:
            if isinstance(part, Turn):
                turn, notes = part, notebook(table.world())
                if turn.rewrites or turn.replaces_last:
                    self._post(Seated(table.history(PAGE)[: -1 if turn.replaces_last else None], notes))
                self._entered.pop(number, None)
                self._post(Answered(turn, notes))
                self.is_voicing = bool(table.voice)
                if number != self._lines or self._is_closing:
                    table.cancel()
            elif turn:
                self._post(Voiced(turn))
        self.is_voicing = False
        self._post(Noticed(turn.notices if turn else table.tend()))

    async def ask(self, question: Callable[[Table], T]) -> T:
        """Run it on the table's thread, cutting short a voice that it would have to wait for."""
        if not (table := self._table) or self._is_closing:
            raise asyncio.CancelledError
        self.skip()
        return await asyncio.wrap_future(self._thread.submit(question, table))

    def reseat(self) -> None:
        """Show the transcript afresh."""
        self._later(lambda table: self._post(Seated(table.history(PAGE), notebook(table.world()))))

    def skip(self) -> None:
        if self._table:
            self._table.cancel()

    def tend(self) -> None:
        if not self.is_busy:
            self._later(lambda table: self._post(Noticed(table.tend())))

    def configure(self, changes: dict[str, str]) -> None:
        self.skip()
        self._later(lambda table: table.configure(**changes))

    def close(self) -> None:
        """Lines that were entered are still played and stored."""
        self._later(Table.close)
        self._is_closing = True
        self.skip()
        self._thread.shutdown()


def _recap(table: Table, last: Turn) -> Iterator[Turn | str]:
    """Where the story stands. The last turn itself is on the screen already."""
    for part in table.opening():
        if isinstance(part, Turn):
            told = [each for each in part.paragraphs if each not in last.paragraphs]
            yield Turn(part.number, "", part.intent, told, part.view, notices=part.notices)


def is_expected(error: BaseException) -> bool:
    return isinstance(error, LanternkeeperError | OSError)
