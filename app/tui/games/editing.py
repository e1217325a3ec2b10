"""Rewriting a turn's narration."""

from typing import TYPE_CHECKING, ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import TextArea

from lanternkeeper.app.table import Table
from lanternkeeper.app.tui.games.asking import word
from lanternkeeper.app.tui.hints import Hints
from lanternkeeper.app.tui.prose import Prose, paragraphs
from lanternkeeper.saves.faults import SaveError

if TYPE_CHECKING:
    from lanternkeeper.app.tui.dealer import Dealer
    from lanternkeeper.app.tui.game import GameScreen


class EditScreen(ModalScreen[bool]):
    """Dismissed with whether anything was stored. What is typed for one turn is kept while another is shown."""

    CSS = """
    EditScreen > .dialog { height: 100%; max-height: 30; }
    EditScreen TextArea { height: 1fr; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(False)", priority=True),
        Binding("ctrl+s", "save", priority=True),
        Binding("pageup,f7", "turn(-1)", priority=True),
        Binding("pagedown,f8", "turn(1)", priority=True),
    ]

    def __init__(self, dealer: "Dealer", last: int) -> None:
        super().__init__()
        self._dealer, self._last, self._turn = dealer, last, last
        self._stored: dict[int, str] = {}
        self._typed: dict[int, str] = {}
        self._area = TextArea(highlight_cursor_line=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Prose().add_class("about")
            yield self._area
            yield Hints(word("edit_keys"))

    def on_mount(self) -> None:
        self.action_turn(0)

    def _keep(self) -> None:
        if self._turn in self._stored:
            self._typed[self._turn] = self._area.text

    @work(exclusive=True)
    async def action_turn(self, step: int) -> None:
        turn = max(0, min(self._last, self._turn + step))
        try:
            entry = await self._dealer.ask(lambda table: table.file.turn(turn))
        except SaveError as error:
            self.notify(str(error), severity="error", markup=False)
            return
        self._keep()
        self._turn, self._stored[turn] = turn, entry.narration().replace("\n", "\n\n")
        self._area.load_text(self._typed.get(turn, self._stored[turn]))
        self.query_one(".dialog").border_title = word("edit_title", turn=turn)
        line = Content.styled(f"› {entry.line or word('branch_opening')}", "bold $accent")
        self.query_one(Prose).show(paragraphs(Content.styled(word("edit_about"), "dim"), line))

    @work(group="save", exclusive=True)
    async def action_save(self) -> None:
        self._keep()
        changed = {turn: text for turn, text in self._typed.items() if text != self._stored[turn]}

        def store(table: Table) -> None:
            with table.file.changing():
                for turn, text in changed.items():
                    table.file.edit(turn, text)

        try:
            await self._dealer.ask(store)
        except SaveError as error:
            self.notify(str(error), severity="error", timeout=20, markup=False)
        else:
            self.dismiss(bool(changed))


async def edit_narration(game: "GameScreen") -> None:
    if game.view is None:
        return
    if await game.app.push_screen_wait(EditScreen(game.dealer, game.view.turn)):
        game.dealer.reseat()
