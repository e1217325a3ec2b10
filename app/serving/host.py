"""Carries out operations: one at a time for each game, off the event loop, and once for each idempotency key."""

import asyncio
import gc
import hashlib
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from functools import cache, partial
from http import HTTPStatus
from typing import Any, TypeVar

from lanternkeeper.app import party, sharing
from lanternkeeper.app.folders import home
from lanternkeeper.app.serving.faults import as_refusal, refusal
from lanternkeeper.app.serving.operation import Operation
from lanternkeeper.app.serving.visit import Listener, Seat, Terms, Visit
from lanternkeeper.engine import game
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.view import player_view
from lanternkeeper.engine.world import Book, World
from lanternkeeper.saves import library
from lanternkeeper.saves.receipts import Receipts

MOST_OPEN = 32
IDLE = 60.0
"""Seconds after which a game is closed, so that another Lanternkeeper can open it."""
THREADS = 40
T = TypeVar("T")


@cache
def _warm() -> None:
    """Load what every game needs once, where the first games to arrive would each load it side by side."""
    for adventure in library.built_in():
        book, (hero, companions) = Book(adventure), party.gather(adventure, None, None, None)
        played = game.play(book, game.begin(book, hero, 0, None, companions).state, "I whistle a tune")
        player_view(World(book, played.state))
    gc.freeze()


class Host:
    def __init__(self, terms: Terms, receipts: Receipts, threads: ThreadPoolExecutor) -> None:
        self._terms, self._receipts, self._threads = terms, receipts, threads
        self._seats: dict[str, Seat] = {}
        self._under_way: dict[asyncio.Task[str], Visit] = {}
        self._is_crowded = asyncio.Event()
        self._warmed = self._aside(_warm)

    @classmethod
    @asynccontextmanager
    async def open(cls, terms: Terms) -> AsyncIterator["Host"]:
        with (
            closing(Receipts(home() / "receipts.sqlite")) as receipts,
            sharing.shared(),
            ThreadPoolExecutor(THREADS) as threads,
        ):
            host = cls(terms, receipts, threads)
            tidying = asyncio.create_task(host._tidy())
            try:
                yield host
            finally:
                tidying.cancel()
                await host._close()

    def _aside(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def run(
        self, operation: Operation, arguments: dict[str, Any], key: str = "", listener: Listener | None = None
    ) -> str:
        """The answer, in JSON. Raises RefusalError. If this is cancelled, a turn that was begun still stands."""
        # Some file systems take "Demo" and "demo" for one file. No game's name begins with a slash.
        queue = arguments["save"].casefold() if arguments.get("save") else f"/{operation.queue}"
        seat = Seat() if queue == "/" else self._seats.setdefault(queue, Seat())
        visit = Visit(self._terms, self._receipts, seat, key, listener)
        seat.waiting += 1
        task = asyncio.create_task(self._in_turn(visit, partial(_once, visit, operation, arguments)))
        self._under_way[task] = visit
        task.add_done_callback(partial(self._finished, queue))
        try:
            return await asyncio.shield(task)
        except asyncio.CancelledError:
            if not task.done():
                visit.leave()
            raise

    async def _in_turn(self, visit: Visit, work: Callable[[], str]) -> str:
        async with visit.seat.lock:
            await self._warmed
            visit.check_wanted()
            return await self._aside(work)

    def _finished(self, queue: str, task: asyncio.Task[str]) -> None:
        seat = self._under_way.pop(task).seat
        seat.waiting, seat.used = seat.waiting - 1, time.monotonic()
        if not task.cancelled():
            task.exception()  # A caller who has gone won't ask for it.
        if not seat.waiting and not seat.table:
            self._seats.pop(queue, None)
        if len(self._seats) > MOST_OPEN:
            self._is_crowded.set()

    async def _tidy(self) -> None:
        """Close the games that have lain idle, and the least lately used of too many."""
        while True:
            alarm = asyncio.get_running_loop().call_later(IDLE / 10, self._is_crowded.set)
            await self._is_crowded.wait()
            alarm.cancel()
            self._is_crowded.clear()
            for queue, seat in sorted(self._seats.items(), key=lambda each: each[1].used):
                is_spare = len(self._seats) > MOST_OPEN or time.monotonic() - seat.used > IDLE
                if is_spare and seat.table and not seat.waiting:
                    async with seat.lock:
                        await self._aside(seat.clear)
                    if not seat.waiting:
                        del self._seats[queue]

    async def _close(self) -> None:
        for visit in self._under_way.values():
            visit.leave()
        await asyncio.gather(*self._under_way, return_exceptions=True)
        for seat in self._seats.values():
            seat.clear()


def _once(visit: Visit, operation: Operation, arguments: dict[str, Any]) -> str:
    try:
        if not visit.key:
            return operation.work(visit, **arguments).model_dump_json()
        return _with_receipt(visit, operation, arguments)
    except (LanternkeeperError, OSError) as error:
        raise as_refusal(error) from None


def _with_receipt(visit: Visit, operation: Operation, arguments: dict[str, Any]) -> str:
    save, receipts = arguments.get("save") or "", visit.receipts
    request = hashlib.sha256(repr((operation.name, sorted(arguments.items()))).encode()).hexdigest()
    if earlier := receipts.claim(save, visit.key, request):
        if earlier.request != request:
            raise refusal(HTTPStatus.CONFLICT, "key_reused")
        if earlier.answer is None:
            raise refusal(HTTPStatus.CONFLICT, "key_unanswered")
        return earlier.answer
    try:
        answer = operation.work(visit, **arguments).model_dump_json()
    except (LanternkeeperError, OSError):
        if not visit.has_played:
            receipts.release(save, visit.key)
        raise
    receipts.settle(save, visit.key, answer)
    return answer
