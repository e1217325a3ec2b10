"""The author's view: the graph beside the source, and the keys that edit it."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, ClassVar

from textual import work
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static

from lanternkeeper.app.tui.dialogs import typed_path
from lanternkeeper.app.tui.panels import MUTED
from lanternkeeper.app.tui.wizard import pages
from lanternkeeper.app.tui.wizard.draft import Draft
from lanternkeeper.app.tui.wizard.forms import Ask, Choose, Key
from lanternkeeper.app.tui.wizard.questions import Questions
from lanternkeeper.engine.adventure import Adventure, Scene
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.ingest.revising.history import Entry
from lanternkeeper.ingest.revising.words import say
from lanternkeeper.saves import export

EDITS = {"r": "rename", "m": "merge", "s": "split", "d": "drop", "e": "exits", "t": "text", "b": "start", "g": "goal"}
OTHERS = {"u": "undo", "h": "history", "x": "export"}


async def open_authors_view(app: App[Any], id: str) -> Adventure | None:
    """The adventure as the author leaves it, or None if they think better of looking. Call it from a worker."""
    warning = Choose(say("spoilers_title"), [say("spoilers_no"), say("spoilers_yes")], say("spoilers_about"))
    if not await app.push_screen_wait(warning):
        return None
    try:
        draft = await asyncio.to_thread(Draft, id)
    except (LanternkeeperError, OSError) as error:
        app.notify(clean(str(error)), severity="error", timeout=20, markup=False)
        return None
    await app.push_screen_wait(AuthorScreen(draft))
    return draft.adventure


class _Lead(Static):
    """The page above the scene. Its height is known only once it has been laid out."""

    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_past)

    def scroll_past(self) -> None:
        self.query_ancestor(_Source).scroll_to(y=self.size.height, animate=False)


class _Source(VerticalScroll):
    """A page, scrolled to where the scene begins."""

    def compose(self) -> ComposeResult:
        yield _Lead(markup=False)
        yield Static(id="after", markup=False)

    def show(self, before: Content, after: Content) -> None:
        lead = self.query_one(_Lead)
        lead.update(before)
        self.query_one("#after", Static).update(after)
        lead.on_resize()


class AuthorScreen(Screen[None]):
    CSS_PATH = "wizard.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (130, "-wide")]
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(f"{key},{key.upper()}", f"edit('{name}')") for key, name in EDITS.items()),
        *(Binding(f"{key},{key.upper()}", name) for key, name in OTHERS.items()),
        Binding("ctrl+z", "undo"),
        Binding("left", "turn(-1)", priority=True),
        Binding("right", "turn(1)", priority=True),
        Binding("escape", "done"),
    ]

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft
        self._id, self._page, self._is_busy = draft.adventure.start, 0, False
        self._graph = OptionList(id="graph")

    @property
    def scene(self) -> Scene:
        scenes = self.draft.adventure.scenes
        return next((scene for scene in scenes if scene.id == self._id), scenes[0])

    def compose(self) -> ComposeResult:
        with Horizontal(id="author-top"):
            yield Static(id="author-title", markup=False)
            yield Static(id="author-count", markup=False)
        with Container(id="panes"):
            yield self._graph
            with VerticalScroll(id="scene"):
                yield Static(markup=False)
            yield _Source(id="source")
        yield Static(id="verdict", markup=False)
        with Container(id="author-keys"):
            yield from (Key(key.upper(), name, f"edit('{name}')") for key, name in EDITS.items())
            yield from (Key(key.upper(), name) for key, name in OTHERS.items())
            yield Key("Esc", "done")

    def on_mount(self) -> None:
        self._graph.border_title = say("graph_title")
        self._redraw()
        self._tell(say("author_skipped") if self.draft.skipped else say("author_hint"), MUTED)

    def _redraw(self) -> None:
        adventure, draft = self.draft.adventure, self.draft
        goal = adventure.goals[0].text if adventure.goals else ""
        self.query_one("#author-title", Static).update(Content.assemble((adventure.title, "bold $accent"), f"  {goal}"))
        self.query_one("#author-count", Static).update(say("author_count", count=len(draft.history.edits)))
        self._graph.set_options(pages.graph(adventure))
        self._graph.highlighted = self._graph.get_option_index(self.scene.id)
        self._show_scene()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option.id and event.option.id != self._id:
            self._id = event.option.id
            self._show_scene()

    def _show_scene(self) -> None:
        scene, pane = self.scene, self.query_one("#scene")
        pane.border_title = Content(" ".join(filter(None, (scene.key, scene.name))))
        pane.query_one(Static).update(pages.scene_text(self.draft.adventure, scene))
        pane.scroll_home(animate=False)
        self._page = scene.page or 0
        self._show_page()

    def _show_page(self) -> None:
        text, pane = self.draft.module.pages.get(self._page), self.query_one(_Source)
        pane.border_title = say("page_title", page=self._page) if text else say("notes_title")
        pane.border_subtitle = say("page_keys") if text and len(self.draft.module.pages) > 1 else ""
        pane.show(*pages.page_parts(text or self.scene.notes, self.scene, self.draft.adventure.language))

    def action_turn(self, step: int) -> None:
        onward = [page for page in self.draft.module.pages if (page - self._page) * step > 0]
        self._page = min(onward, key=lambda page: abs(page - self._page), default=self._page)
        self._show_page()

    def _tell(self, text: str, style: str) -> None:
        self.query_one("#verdict", Static).update(Content.styled(clean(text), style))

    def _start(self, job: Callable[[], Awaitable[str | None]]) -> None:
        """One thing at a time. A job answers with what it did."""
        if not self._is_busy:
            self._is_busy = True
            self._run(job)

    @work
    async def _run(self, job: Callable[[], Awaitable[str | None]]) -> None:
        try:
            if done := await job():
                self._redraw()
                self._tell(f"✓ {done}", "$success")
        except (LanternkeeperError, OSError) as error:
            self._tell(f"✗ {error}", "$error")
        finally:
            self._is_busy = False

    def action_edit(self, name: str) -> None:
        async def job() -> str | None:
            edit = await getattr(Questions(self.app, self.draft.adventure, self.scene), name)()
            if edit is None:
                return None
            self._tell(say("checking"), MUTED)
            mended = await asyncio.to_thread(self.draft.make, edit)
            return " ".join([self.draft.history.edits[-1].describe(), *mended])

        self._start(job)

    async def _take_back(self, entry: Entry) -> str:
        before = len(self.draft.skipped)
        await asyncio.to_thread(self.draft.take_back, entry)
        return say("undone", what=entry.describe()) + f" {say('author_skipped')}" * (len(self.draft.skipped) > before)

    def action_undo(self) -> None:
        if edits := self.draft.history.edits:
            self._start(lambda: self._take_back(edits[-1]))
        else:
            self._tell(say("no_edits"), MUTED)

    def action_history(self) -> None:
        draft = self.draft
        entries = [*reversed(draft.history.edits), *draft.history.refinements(draft.module.imported)]

        def row(entry: Entry) -> Content:
            notes = [(say("entry_skipped", reason=why), "$warning") for each, why in draft.skipped if each == entry]
            notes += [(say("entry_refined", page=entry.page or "?", quote=entry.quote), MUTED)] * bool(entry.quote)
            return Content.assemble(entry.describe(), *((f"\n{text}", style) for text, style in notes))

        async def job() -> str | None:
            listed = Choose(say("history_title"), [row(entry) for entry in entries], say("history_about"))
            number = await self.app.push_screen_wait(listed)
            return None if number is None else await self._take_back(entries[number])

        if entries:
            self._start(job)
        else:
            self._tell(say("no_edits"), MUTED)

    def action_export(self) -> None:
        self._start(self._export)

    async def _export(self) -> str | None:
        ask, title, adventure = self.app.push_screen_wait, say("export_title"), self.draft.adventure
        if (number := await ask(Choose(title, [say(f"format_{name}") for name in export.FORMATS]))) is None:
            return None
        format, (suffix, _) = list(export.FORMATS.items())[number]
        if not (typed := await ask(Ask(title, {say("export_path"): adventure.id + suffix}))):
            return None
        path = Path(typed_path(typed[0])).absolute()
        choices = [say("replace_no"), say("replace_yes")]
        if path.is_file() and not await ask(Choose(title, choices, say("replace_about", path=clean(str(path))))):
            return None
        await asyncio.to_thread(export.write, adventure, format, path)
        return say("exported", path=path)

    def action_done(self) -> None:
        if not self._is_busy:
            self.dismiss(None)
