"""The small questions of these screens: a name, a place to write to, and whether the player is sure."""

from pathlib import Path
from typing import Any, ClassVar

from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input

from lanternkeeper.app.catalogue import Words
from lanternkeeper.app.tui.dialogs import Pick, option, typed_path
from lanternkeeper.app.tui.hints import Hints
from lanternkeeper.app.tui.prose import Prose, paragraphs
from lanternkeeper.engine.language import clean

word = Words("games")


class Ask(ModalScreen[str | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)")]

    def __init__(self, title: str, value: str = "", about: str = "") -> None:
        super().__init__()
        self._heading, self._value, self._about = title, value, about

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = Content(self._heading)
            if self._about:
                yield Prose(paragraphs(self._about)).add_class("about")
            yield Input(self._value)
            yield Hints(word("ask_keys"))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if text := clean(event.value).strip():
            self.dismiss(text)


async def is_sure(app: App[Any], question: str, yes: str) -> bool:
    """Enter alone says no."""
    options = [option("no", word("cancel")), option("yes", yes)]
    return await app.push_screen_wait(Pick(word("sure"), options, clean(question))) == "yes"


async def place_to_write(app: App[Any], title: str, about: str, name: str) -> Path | None:
    typed = await app.push_screen_wait(Ask(title, str(Path.home() / name), about))
    if typed is None:
        return None
    path = Path(typed_path(typed)).absolute()
    path = path / name if path.is_dir() else path
    is_free = not path.exists() or await is_sure(app, word("replace_question", path=path), word("replace"))
    return path if is_free else None
