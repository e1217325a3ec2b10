"""The models screen: which model has each role, and how the story is told."""

from typing import ClassVar

from rich.cells import set_cell_size
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from lanternkeeper.app import personas, preferences
from lanternkeeper.app.catalogue import named, notice
from lanternkeeper.app.roles import is_downloaded
from lanternkeeper.app.settings import AUTO, NONE
from lanternkeeper.app.tui.dialogs import Pick, PickFile, option
from lanternkeeper.app.tui.hints import Hints
from lanternkeeper.app.tui.prose import Prose, paragraphs
from lanternkeeper.app.tui.words import word
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.models import catalogue, machine
from lanternkeeper.models.urls import is_url, shown

ROLE_ROWS = ("model", "fast_model", "smart_model")
SAME = "same"


def entry_option(entry: catalogue.Entry, computer: machine.Machine, is_recommended: bool) -> Option:
    marks = [word("model_recommended")] * is_recommended + [word("model_here")] * is_downloaded(entry)
    marks += [word("model_too_big" if not entry.fits(computer) else "model_slow")] * (
        not entry.fits(computer) or not entry.is_quick(computer)
    )
    facts = word("model_facts", about=named(entry.about), size=entry.size, licence=entry.licence)
    return option(entry.name, " · ".join([entry.title, *marks]), facts)


class AskAddress(ModalScreen[str | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)")]

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = word("server_title")
            yield Prose(paragraphs(word("server_about"))).add_class("about")
            yield Input(placeholder="http://localhost:8080")
            yield Hints(word("server_keys"))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if is_url(address := clean(event.value).strip()):
            self.dismiss(address)
        else:
            self.notify(word("server_wrong"), severity="error", markup=False)


class ModelsScreen(ModalScreen[dict[str, str]]):
    """Dismissed with the settings that were changed."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "leave"),
        Binding("left", "turn(-1)"),
        Binding("right,space", "turn(1)"),
    ]

    def __init__(self, now: dict[str, str]) -> None:
        """`now` has the value of each of `ROLE_ROWS` and of each preference."""
        super().__init__()
        self._before, self._now = now, dict(now)
        self._machine = machine.this_machine()

    def compose(self) -> ComposeResult:
        computer = self._machine
        with Vertical(classes="dialog setup") as box:
            box.border_title = word("models_title")
            about = word(
                "models_machine", memory=computer.memory, cores=computer.cores, gpu=computer.gpu or word("no_gpu")
            )
            yield Prose(paragraphs(about)).add_class("about")
            yield OptionList(*(Option(self._row(name), name) for name in self._now))
            yield Prose().add_class("note")
            yield Hints(word("models_keys"))

    def _row(self, name: str) -> Content:
        value, label = self._now[name], (set_cell_size(word(f"models_{name}"), 12), "dim")
        if name not in ROLE_ROWS:
            return Content.assemble(label, f"‹ {clean(named(value))} ›")
        meanings = {"": word("model_same"), NONE: word("voice_none" if name == "model" else "model_none")}
        return Content.assemble(label, meanings.get(value) or clean(shown(value) if is_url(value) else value))

    def _note(self, name: str) -> str:
        if name == "persona" and self._now[name] != AUTO:
            try:
                persona = personas.load(self._now[name])
            except LanternkeeperError as error:
                return clean(str(error))
            return notice("persona", title=named(persona.title), about=named(persona.about))
        return word(f"models_{name}_note")

    def _setting(self) -> str:
        return list(self._now)[self.query_one(OptionList).highlighted or 0]

    def _set(self, name: str, value: str) -> None:
        self._now[name] = value
        self.query_one(OptionList).replace_option_prompt(name, self._row(name))
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        self.query_one(".note", Prose).show(paragraphs(self._note(self._setting())))

    def on_option_list_option_selected(self) -> None:
        if self._setting() in ROLE_ROWS:
            self._pick_model(self._setting())
        else:
            self.action_turn(1)

    def action_turn(self, step: int) -> None:
        if (name := self._setting()) not in ROLE_ROWS:
            values = preferences.values(name)
            place = values.index(self._now[name]) if self._now[name] in values else 0
            self._set(name, values[(place + step) % len(values)])

    @work
    async def _pick_model(self, name: str) -> None:
        best = catalogue.recommended(self._machine)
        listed = sorted((e for e in catalogue.entries().values() if not e.is_for_tests), key=lambda e: e != best)
        options = [option(SAME, word("model_same"))] * (name != "model")
        options += [entry_option(entry, self._machine, entry == best) for entry in listed]
        options += [option("own", word("voice_own")), option("server", word("voice_server"))]
        options += [option(NONE, word("voice_none" if name == "model" else "model_none"))]
        chosen = await self.app.push_screen_wait(Pick(word(f"models_{name}"), options))
        if chosen == "own":
            path = await self.app.push_screen_wait(PickFile(word("gguf_title"), (".gguf",)))
            chosen = str(path.absolute()) if path else None
        elif chosen == "server":
            chosen = await self.app.push_screen_wait(AskAddress())
        if chosen:
            self._set(name, "" if chosen == SAME else chosen)

    def action_leave(self) -> None:
        self.dismiss({name: value for name, value in self._now.items() if value != self._before[name]})
