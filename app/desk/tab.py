"""An open skill: its inputs, and its results as they are written."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Input, Static, TabbedContent, TextArea

from lanternkeeper.app.catalogue import spoken
from lanternkeeper.app.desk.archive import Record
from lanternkeeper.app.desk.desk import Desk, Talk
from lanternkeeper.app.desk.manifests import Skill, text_in
from lanternkeeper.app.desk.panes import Pane, agrees, styled, whole
from lanternkeeper.app.desk.run import Listener
from lanternkeeper.app.desk.words import word
from lanternkeeper.app.tui.dialogs import PickFile
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.ingest.reading.decoding import read_text

MOST_SHOWN = 60
"""Inputs and results in one tab. Older ones are in the archive."""
TEXT_FILES = (".md", ".markdown", ".txt")


class SkillTab(Pane):
    DEFAULT_CSS = """
    SkillTab > Input, SkillTab > TextArea { border: round $panel-lighten-2; border-title-color: $text-muted; }
    SkillTab > Input:focus, SkillTab > TextArea:focus { border: round $primary; border-title-color: $accent; }
    SkillTab > TextArea { height: 40%; max-height: 20; }
    SkillTab .about, SkillTab .status { color: $text-muted; }
    SkillTab .given { margin-top: 1; color: $accent; text-style: bold; }
    SkillTab .status { height: 1; padding: 0 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+r,ctrl+s", "begin"), Binding("ctrl+o", "load")]

    def __init__(self, desk: Desk, name: str, skill: Skill, id: str) -> None:
        self._label = text_in(skill.title, spoken())
        super().__init__(self._label, id)
        self._desk, self._skill_name, self._skill = desk, name, skill
        self._fields: dict[str, Input | TextArea] = {}
        self._reading, self._status = VerticalScroll(classes="reading"), Static(classes="status", markup=False)
        self._talk: Talk | None = None
        self._stop = threading.Event()
        self._ran_with: dict[str, str] = {}
        self.is_busy = False

    def compose(self) -> ComposeResult:
        for each in self._skill.inputs:
            text = each.default or ""
            field = Input(text) if each.kind == "line" else TextArea(text, show_line_numbers=True)
            field.border_title = Content(text_in(each.label, spoken()) or each.name)
            self._fields[each.name] = field
            yield field
        with self._reading:
            yield Static(text_in(self._skill.about, spoken()), classes="about", markup=False)
        yield self._status

    def on_unmount(self) -> None:
        self.stop()

    @property
    def _shown_fields(self) -> list[Input | TextArea]:
        return [each for each in self._fields.values() if each.display]

    @property
    def keys(self) -> str:
        has_text = any(isinstance(each, TextArea) for each in self._shown_fields)
        return word("keys_running" if self.is_busy else "keys_text" if has_text else "keys_line")

    @property
    def has_work(self) -> bool:
        """Whether closing it would lose something."""
        texts = {name: each.text for name, each in self._fields.items() if isinstance(each, TextArea)}
        return self.is_busy or any(text.strip() and text != self._ran_with.get(name) for name, text in texts.items())

    def enter(self) -> None:
        self._shown_fields[0].focus()

    def stop(self) -> None:
        self._stop.set()

    def on_input_submitted(self) -> None:
        self.action_begin()

    @work
    async def action_load(self) -> None:
        areas = [each for each in self._shown_fields if isinstance(each, TextArea)]
        area = self.screen.focused if self.screen.focused in areas else next(iter(areas), None)
        if isinstance(area, TextArea) and (
            file := await self.app.push_screen_wait(PickFile(word("pick_file"), TEXT_FILES))
        ):
            with self.reporting():
                area.replace(read_text(file), (0, 0), area.document.end)

    def action_begin(self) -> None:
        if self.is_busy:
            return
        given = {name: each.value if isinstance(each, Input) else each.text for name, each in self._fields.items()}
        first = self._shown_fields[0]
        said = clean(first.value if isinstance(first, Input) else first.text).strip()
        with self.reporting():
            if not (self._talk and self._talk.messages):
                self._talk = Talk.begin(self._skill_name, self._skill, given)
            elif not said:
                return
            self._ran_with, self.result = given, ""
            self._stop.clear()
            self._set_busy(True, word("working"))
            if isinstance(first, Input) and len(self._shown_fields) == 1:
                first.clear()
            self._reading.remove_children(list(self._reading.children)[:-MOST_SHOWN])
            shown = Static(markup=False)
            opening = said.partition("\n")[0]
            self._reading.mount(
                Static(f"› {opening[:200]}{'…' * (said != opening[:200])}", classes="given", markup=False), shown
            )
            self._reading.scroll_end(animate=False)
            threading.Thread(target=self._perform, args=(self._talk, said, shown), daemon=True).start()

    def _set_busy(self, is_busy: bool, status: str) -> None:
        self.is_busy = is_busy
        self._status.update(status)
        self.query_ancestor(TabbedContent).get_tab(self).label = Content(self._label + " …" * is_busy)
        self.post_message(self.Changed())

    def _perform(self, talk: Talk, reply: str, shown: Static) -> None:
        """On a thread of its own, which only posts to the screen."""
        listener = Listener(
            text=lambda piece: self._later(self._grow, shown, piece),
            status=lambda status: self._later(self._status.update, status),
            progress=lambda stage, done, total: self._later(self._status.update, f"{stage} ({done}/{total})…"),
            confirm=self._confirm,
            cancelled=self._stop.is_set,
        )
        try:
            self._later(self._finish, shown, self._desk.run(talk, listener, reply), "")
        except Exception as error:  # Whatever it was, the tab must say so, and be free to run again.
            fault = str(error) if isinstance(error, LanternkeeperError | OSError) else repr(error)
            self._later(self._finish, shown, None, fault)

    def _later(self, work: Callable[..., object], *arguments: object) -> None:
        if self.is_attached:
            self.call_later(work, *arguments)

    def _confirm(self, question: str) -> bool:
        answer: Future[bool] = Future()

        async def ask() -> None:
            answer.set_result(await agrees(self.app, question))

        self._later(lambda: self.run_worker(ask()))
        while not wait([answer], 0.05).done and not self._stop.is_set():
            pass
        return answer.done() and answer.result()

    def _grow(self, shown: Static, piece: str) -> None:
        self.result += piece
        self._update(shown, styled(self.result))

    def _update(self, shown: Static, content: Content) -> None:
        """A pipeline's result is shown from its top. The view follows other writing until the author scrolls away."""
        if self._skill.run == "pipeline" and not str(shown.content):
            top = self._reading.children[-2]
            self.call_after_refresh(self._reading.scroll_to_widget, top, animate=False, top=True)
        elif self._reading.is_vertical_scroll_end:
            self._reading.scroll_end(animate=False)
        shown.update(content)

    def _finish(self, shown: Static, record: Record | None, fault: str) -> None:
        if not record:
            said = (styled(self.result), Content.styled(clean(fault), "$error"))
            self._update(shown, Content("\n").join(filter(None, said)))
            self._set_busy(False, "")
            return
        self._update(shown, whole(record))
        self._set_busy(False, word("review_drafts" if record.drafts else "archived") * bool(record.text))
        if self._talk and self._talk.messages:
            first, *others = self._fields.values()
            first.border_title = Content(word("reply"))
            if others or isinstance(first, TextArea):
                first.clear()
            for each in others:
                each.display = False
