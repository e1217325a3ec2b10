"""The settings screen, with the reset of all data. Each change is stored, and shows, at once."""

import asyncio
from typing import TYPE_CHECKING, ClassVar, cast

from rich.cells import set_cell_size
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from lanternkeeper.app import reset
from lanternkeeper.app.folders import home
from lanternkeeper.app.settings import OPTIONS
from lanternkeeper.app.tui import themes
from lanternkeeper.app.tui.dialogs import Pick, option
from lanternkeeper.app.tui.games.asking import Ask, word
from lanternkeeper.app.tui.hints import Hints, say
from lanternkeeper.app.tui.prose import Prose, paragraphs
from lanternkeeper.saves.faults import SaveError

if TYPE_CHECKING:
    from lanternkeeper.app.tui.application import Lanternkeeper

VALUES = {name: OPTIONS.get(name, themes.NAMES) for name in ("language", "theme", "suggestions", "tips", "embeddings")}
RESET = "reset"
LABEL = 14


class SettingsScreen(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)"),
        Binding("left", "turn(-1)"),
        Binding("right,space", "turn(1)"),
    ]

    def __init__(self, playing: bool = False) -> None:
        super().__init__()
        self._is_playing = playing
        self._list = OptionList()

    @property
    def _game(self) -> "Lanternkeeper":
        return cast("Lanternkeeper", self.app)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog setup"):
            yield self._list
            yield Prose().add_class("note")
            yield Hints()

    def on_mount(self) -> None:
        self._show()

    def _value(self, name: str) -> str:
        return str(getattr(self._game.settings, name)).lower()

    def _row(self, name: str) -> Option:
        names, value = say.entry("themes") if name == "theme" else word.entry("values"), self._value(name)
        label = set_cell_size(word(f"setting_{name}"), LABEL)
        return Option(Content.assemble((label, "dim"), f"‹ {names.get(value, value)} ›"), name)

    def _show(self) -> None:
        """All of it, as the language may have changed."""
        place = self._list.highlighted or 0
        self._list.set_options([*map(self._row, VALUES), None, Option(Content.styled(word(RESET), "$error"), RESET)])
        self._list.highlighted = place
        self.query_one(".dialog").border_title = word("settings_title")
        self.query_one(Hints).show(word("settings_keys"))

    def _setting(self) -> str:
        return [*VALUES, RESET][self._list.highlighted or 0]

    def on_option_list_option_highlighted(self) -> None:
        key = "reset_in_play" if self._is_playing else "reset_note"
        note = word(key, folder=home()) if self._setting() == RESET else word(f"setting_{self._setting()}_note")
        self.query_one(Prose).show(paragraphs(note))

    def on_option_list_option_selected(self) -> None:
        if self._setting() != RESET:
            self.action_turn(1)
        elif not self._is_playing:
            self._reset()

    def action_turn(self, step: int) -> None:
        if (name := self._setting()) != RESET:
            values, now = VALUES[name], self._value(name)
            wanted = values[(values.index(now) + step) % len(values)] if now in values else values[0]
            self._game.prefer(**{name: wanted})
            if self._value(name) != wanted:
                self.notify(word("settings_overruled"), severity="warning", markup=False)
            self._show()

    @work
    async def _reset(self) -> None:
        size = sum(path.stat().st_size for path in reset.models()) / 1e9
        shelved = sum(path.suffix == ".yaml" for path in reset.stored())
        rows = [option("", word("cancel")), option("data", word("reset_keep_models" if size else "reset_all"))]
        rows += [option("models", word("reset_models_too", size=size))] * bool(size)
        about = word("reset_about", games=len(reset.games()), adventures=shelved)
        if not (chosen := await self.app.push_screen_wait(Pick(word("reset_title"), rows, about))):
            return
        about = word("reset_confirm", word=word("reset_word"))
        typed = await self.app.push_screen_wait(Ask(word("reset_title"), about=about))
        if (typed or "").casefold() != word("reset_word"):
            self.notify(word("nothing_deleted"), markup=False)
            return
        try:
            await asyncio.to_thread(reset.reset, chosen == "models")
        except (SaveError, OSError) as error:
            self.notify(str(error), severity="error", timeout=20, markup=False)
            return
        self._game.prefer()
        self.notify(word("reset_done"), markup=False)
        self.dismiss(None)
