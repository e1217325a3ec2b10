"""Choosing one of a game's turns, however many it has."""

from itertools import islice
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from lanternkeeper.app.tui.games.asking import word
from lanternkeeper.app.tui.hints import Hints
from lanternkeeper.app.tui.prose import Prose, paragraphs
from lanternkeeper.saves.entry import Entry

LISTED = 200


def gist(entry: Entry) -> str:
    return " ".join(entry.narration().split("\n")) or " ".join(each.text for each in entry.paragraphs)


class PickTurn(ModalScreen[int | None]):
    CSS = """
    PickTurn > .dialog { height: 100%; max-height: 36; }
    PickTurn OptionList { height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
    PickTurn #gist { height: 5; padding: 0 1; border-top: solid $panel-lighten-2; color: $text-muted; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)"),
        *(Binding(key, f"move({step})") for key, step in {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}.items()),
    ]

    def __init__(self, title: str, entries: list[Entry]) -> None:
        super().__init__()
        self._heading = title
        self._turns = {entry.turn: entry for entry in reversed(entries)}
        """The line that made each turn, latest first."""
        self._list = OptionList()
        self._list.can_focus = False

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = Content(self._heading)
            yield Input(placeholder=word("branch_filter"))
            yield self._list
            yield Prose(id="gist")
            yield Hints(word("branch_keys"))

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        """A number lists that turn and those before it."""
        typed = self.query_one(Input).value.strip().casefold()
        if typed.isdecimal() and len(typed) < 10:
            fitting = (entry for entry in self._turns.values() if entry.turn <= int(typed))
        else:
            fitting = (entry for entry in self._turns.values() if typed in f"{entry.line} {gist(entry)}".casefold())
        self._list.set_options(
            Option(Content.assemble((f"{each.turn:>5}  ", "dim"), each.line or word("branch_opening")), str(each.turn))
            for each in islice(fitting, LISTED)
        )
        self.query_one(Prose).show(paragraphs())
        self._list.highlighted = 0 if self._list.option_count else None

    def action_move(self, step: int) -> None:
        if self._list.highlighted is not None:
            self._list.highlighted = max(0, self._list.highlighted + step)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one(Prose).show(paragraphs(gist(self._turns[int(event.option.id or 0)])))

    def on_input_submitted(self) -> None:
        self._list.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(int(event.option.id or 0))
