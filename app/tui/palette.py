"""The command palette. Textual's own reads its entries as markup, and has words that can't be translated."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.fuzzy import FuzzySearch
from textual.screen import ModalScreen
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from lanternkeeper.app.tui.commands import COMMANDS, Command
from lanternkeeper.app.tui.hints import Hints, say
from lanternkeeper.app.tui.prompt import Line
from lanternkeeper.app.tui.prose import MUTED, fitted
from lanternkeeper.engine.language import one_line

ROW = 67
LONGEST_ABBREVIATION = 8


@dataclass(frozen=True)
class _Entry:
    title: str
    note: str
    command: Command


class Palette(ModalScreen[Command | None]):
    """`lines` are things to do in the game. They come after the commands."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,ctrl+p", "dismiss(None)"),
        Binding("up", "move('cursor_up')"),
        Binding("down", "move('cursor_down')"),
        Binding("pageup", "move('page_up')"),
        Binding("pagedown", "move('page_down')"),
    ]

    def __init__(self, lines: Sequence[str]) -> None:
        super().__init__()
        self._entries = [
            _Entry(each.title, f"{each.typed.strip()}  {each.key_name}".strip(), each) for each in COMMANDS
        ]
        self._entries += [_Entry(one_line(line), "", Command("", line)) for line in dict.fromkeys(lines)]
        self._shown: list[_Entry] = []
        self._search = FuzzySearch()
        self._input, self._list = Line(say("palette_prompt")), OptionList()
        self._list.can_focus = False

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = say("palette")
            yield self._input
            yield self._list
            yield Hints(say("palette_keys"))

    def on_mount(self) -> None:
        self.on_input_changed()

    def _fitting(self, query: str) -> list[_Entry]:
        """Those that hold every word, or if none does, those that it abbreviates."""
        texts = {entry: f"{entry.title} {entry.note}".casefold() for entry in self._entries}
        found = [entry for entry, text in texts.items() if all(word in text for word in query.split())]
        if found or len(query) > LONGEST_ABBREVIATION:
            return sorted(found, key=lambda entry: not entry.command.typed.lstrip("/").startswith(query.lstrip("/")))
        scores = {entry: self._search.match(query, entry.title)[0] for entry in self._entries}
        return sorted(filter(scores.__getitem__, scores), key=lambda entry: -scores[entry])

    def on_input_changed(self) -> None:
        self._shown = self._fitting(self._input.value.strip().casefold())
        options = [
            Option(Content.assemble(fitted(each.title, ROW - cell_len(each.note)), (each.note, MUTED)))
            for each in self._shown
        ]
        self._list.set_options(options or [Option(Content(say("palette_none")), disabled=True)])
        self._list.highlighted = 0 if options else None

    async def action_move(self, how: str) -> None:
        await self._list.run_action(how)

    def on_input_submitted(self) -> None:
        self._list.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._shown[event.option_index].command)
