"""A line to type in, above a list that the arrow keys move through."""

from collections.abc import Iterable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from lanternkeeper.app.characters import typeable
from lanternkeeper.app.tui.prompt import Line
from lanternkeeper.engine.novel import Page


class Finder(Vertical):
    DEFAULT_CSS = """
    Finder > Line, Finder > Line:focus { background: $panel; padding: 0 1 !important; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("up", "step(-1)"), Binding("down", "step(1)")]

    def __init__(self, hint: str) -> None:
        super().__init__()
        self.line, self.menu = Line(hint), OptionList()
        self.menu.can_focus, self.menu.styles.height = False, "1fr"

    def compose(self) -> ComposeResult:
        yield self.line
        yield self.menu

    def fitting(self, pages: Iterable[Page]) -> list[Page]:
        """Those with a name that holds what has been typed."""
        typed = typeable(self.line.value)
        return [page for page in pages if not typed or any(typed in typeable(name.text) for name in page.names)]

    def offer(self, options: Iterable[Option]) -> None:
        self.menu.set_options(options)
        self.menu.action_first()

    def action_step(self, step: int) -> None:
        (self.menu.action_cursor_down if step > 0 else self.menu.action_cursor_up)()

    def on_input_submitted(self) -> None:
        self.menu.call_later(self.menu.action_select)  # Posted from here, its message would rise no further than here.
