"""The form that forges an adventure, or begins one from a premise and a goal."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input, Label, Select, Static
from textual.worker import get_current_worker

from lanternkeeper.app import forging
from lanternkeeper.app.catalogue import named
from lanternkeeper.app.forging import word
from lanternkeeper.app.settings import NONE
from lanternkeeper.app.tui.dialogs import typed_path
from lanternkeeper.app.tui.hints import Hints
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.ingest.forge.order import MAX_THEME, STRUCTURES
from lanternkeeper.models.urls import is_url

ANY = "any"


class ForgeScreen(ModalScreen[str | None]):
    """Dismissed with the new adventure's id."""

    DEFAULT_CSS = """
    ForgeScreen .field { height: 1; }
    ForgeScreen .-text { margin-bottom: 1; }
    ForgeScreen .field > Label { width: 13; padding-left: 1; color: $text-muted; }
    ForgeScreen .field:focus-within > Label { color: $accent; text-style: bold; }
    ForgeScreen .field > Input, ForgeScreen .field > Select { width: 1fr; }
    ForgeScreen #said { height: auto; min-height: 1; margin: 1 1 0 1; color: $warning; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)"), Binding("ctrl+s", "begin")]

    def __init__(self, is_wandering: bool, model: str = NONE) -> None:
        super().__init__()
        self._is_wandering, self._model = is_wandering, model
        self._is_busy = False

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = word("wander_menu" if self._is_wandering else "forge_menu")
            for field in self._fields():
                is_text = field.id in ("theme", "goal")
                yield Horizontal(Label(word(str(field.id))), field, classes="field -text" if is_text else "field")
            yield Static(id="said", markup=False)
            yield Hints(word("keys"))

    def _fields(self) -> Iterator[Widget]:
        def text(id: str, value: str = "") -> Input:
            return Input(value, "" if value else word(f"{id}_hint"), id=id, max_length=MAX_THEME, compact=True)

        def choice(id: str, options: Mapping[str, str]) -> Select[str]:
            return Select([(name, key) for key, name in options.items()], allow_blank=False, id=id, compact=True)

        yield from map(text, ("premise", "goal") if self._is_wandering else ("theme",))
        yield choice("system", word.entry("systems"))
        yield choice("language", {ANY: word.entry("language_any"), **word.entry("languages")})
        if not self._is_wandering:
            yield choice("length", word.entry("lengths"))
            yield choice(
                "structure", {ANY: word.entry("structure_any"), **{id: named(id).title() for id in STRUCTURES}}
            )
        yield from (text("party", "1"), text("level", "1"), text("seed"), text("lore"))
        if not self._is_wandering and self._model != NONE:
            yield choice("prose", word.entry("proses"))

    def on_input_submitted(self) -> None:
        self.action_begin()

    def action_begin(self) -> None:
        if not self._is_busy:
            self._is_busy = True
            self._tell(word("working"))
            chosen = {str(each.id): None if each.value == ANY else each.value for each in self.query(Select)}
            self._make({str(each.id): each.value for each in self.query(Input)} | chosen)

    def _tell(self, text: str, is_over: bool = False) -> None:
        self._is_busy = self._is_busy and not is_over
        self.query_one("#said", Static).update(clean(text))

    @work(thread=True)
    def _make(self, form: dict[str, Any]) -> None:
        worker, later = get_current_worker(), self.call_later

        def progress(stage: str, done: int, total: int) -> None:
            later(self._tell, word(stage, done=done, total=total) + word("stop_keys"))

        try:
            numbers = {key: _number(key, text) for key in ("party", "level", "seed") if (text := form.pop(key).strip())}
            form.update(numbers, lore=form["lore"].strip() and typed_path(form["lore"]))
            # A server's address is shown without its secrets, so it is looked up in the settings.
            own = None if is_url(self._model) else self._model
            model = own if form.pop("prose", "") == "model" else NONE
            if self._is_wandering:
                premise, goal = form.pop("premise"), form.pop("goal")
                made = forging.just_play(forging.order_of(premise, **form), goal)
            else:
                made = forging.make(forging.order_of(**form), model, progress, lambda: worker.is_cancelled)
        except (LanternkeeperError, OSError) as error:
            later(self._tell, str(error), True)
            return
        later(partial(self._finish, made.id, made.warnings))

    def _finish(self, id: str, warnings: list[str]) -> None:
        for warning in warnings:
            self.app.notify(warning, severity="warning", timeout=15, markup=False)
        self.dismiss(id)


def _number(field: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise LanternkeeperError(word("not_a_number", field=word(field), text=text[:20])) from None
