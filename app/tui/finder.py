"""Moving through the whole story, of which the screen holds only a window: by scrolling, and by searching."""

import asyncio
from collections.abc import Callable
from typing import ClassVar, TypeVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import Input, Static

from lanternkeeper.app.table import Table
from lanternkeeper.app.tui.dealer import Dealer, Failed
from lanternkeeper.app.tui.hints import say
from lanternkeeper.app.tui.prompt import Line
from lanternkeeper.app.tui.story import PAGE, Story
from lanternkeeper.engine.errors import LanternkeeperError

T = TypeVar("T")
PAUSE = 0.15
"""Seconds without a key before a search begins."""


class Finder(Horizontal):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close"),
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
    ]

    class Closed(Message):
        pass

    def __init__(self, dealer: Dealer, story: Story) -> None:
        super().__init__()
        self._dealer, self._story = dealer, story
        self._label, self._input, self._count = Static(classes="caret"), Line(), Static(id="count", markup=False)
        self._hits: list[int] = []
        self._place = 0
        self._is_paging = False

    def compose(self) -> ComposeResult:
        yield from (self._label, self._input, self._count)

    def open(self, text: str = "") -> None:
        self._label.update(say("find"))
        self._input.value, self._input.cursor_position = text, len(text)
        self.screen.set_focus(self._input)

    def action_close(self) -> None:
        """The story stays where it is, to be read."""
        self.workers.cancel_group(self, "search")
        self._input.value = ""
        self.post_message(self.Closed())

    async def _ask(self, question: Callable[[Table], T]) -> T:
        """A save that can't be read ends the search, and not the game."""
        try:
            return await self._dealer.ask(question)
        except (LanternkeeperError, OSError) as error:
            self.post_message(Failed(error))
            raise asyncio.CancelledError from error

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        self._search(event.value.strip())

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self.action_step(-1)

    @work(exclusive=True, group="search")
    async def _search(self, text: str) -> None:
        await asyncio.sleep(PAUSE * bool(text))
        self._hits = await self._ask(lambda table: table.find(text)) if text else []
        self._place = len(self._hits) - 1
        self._show()

    def action_step(self, step: int) -> None:
        if self._hits:
            self._place = (self._place + step) % len(self._hits)
            self._show()

    @work(exclusive=True, group="show")
    async def _show(self) -> None:
        text, hit = self._input.value.strip(), self._hits[self._place] if self._hits else 0
        if hit and all(turn.id != hit for turn in self._story.turns):
            await self.go_to(hit)
        self._story.mark(text, hit)
        self._count.update(f"{self._place + 1}/{len(self._hits)}" if hit else say("find_none") * bool(text))

    async def go_to(self, id: int) -> None:
        """Move the window to the turns around a stored one."""
        older, newer = await self._ask(
            lambda table: (table.history(PAGE, before=id), table.history(PAGE, after=id - 1))
        )
        self._story.seat([*older, *newer], has_newer=len(newer) == PAGE)

    @work(group="page")
    async def page(self, is_older: bool) -> None:
        turns = self._story.turns
        if self._is_paging or not (self._story.has_older if is_older else self._story.has_newer):
            return
        self._is_paging, ids = True, [turn.id for turn in turns if turn.id]
        edge = {"before": min(ids, default=None)} if is_older else {"after": max(ids, default=None)}
        try:
            more = await self._ask(lambda table: table.history(PAGE, **edge))
        finally:
            self._is_paging = False
        if turns is self._story.turns:
            self._story.extend(more, is_older)
