"""Echo's screens: the story is written, then reviewed, then forged. No text is parsed as markup."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import ClassVar, TypeVar

from textual import work
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static, TextArea
from textual.widgets.option_list import Option

from lanternkeeper.app import echoing
from lanternkeeper.app.tui.dialogs import PickFile
from lanternkeeper.app.tui.hints import Hints
from lanternkeeper.app.tui.prose import Prose, paragraphs
from lanternkeeper.app.tui.themes import LAMPLIGHT
from lanternkeeper.app.tui.wizard.forms import Ask, Choose
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.ingest.echo import review
from lanternkeeper.ingest.echo.details import Kind
from lanternkeeper.ingest.echo.draft import Draft
from lanternkeeper.ingest.echo.secrecy import discreetly
from lanternkeeper.ingest.echo.story import Story, read_file, story_of
from lanternkeeper.ingest.echo.vocabulary import say

T = TypeVar("T")


class _Page(Screen[echoing.Made | None]):
    DEFAULT_CSS = """
    _Page .about { padding: 1 2; color: $text-muted; }
    _Page .box, _Page .box:focus { height: 1fr; border: round $panel-lighten-2; border-title-color: $foreground; }
    _Page .box:focus, _Page .box:focus-within { border: round $primary; }
    _Page #state { height: auto; max-height: 2; padding: 0 1; color: $warning; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._is_busy = False

    def tell(self, text: str) -> None:
        self.query_one("#state", Static).update(clean(text))

    async def attempt(self, task: Callable[[], T], meanwhile: str = "") -> T | None:
        """Off the event loop, and one at a time. A fault is shown, and the story stays as it was."""
        if self._is_busy:
            return None
        self._is_busy = True
        self.tell(meanwhile)
        try:
            done = await asyncio.to_thread(discreetly, task)
        except LanternkeeperError as error:
            self.tell(str(error))
            return None
        finally:
            self._is_busy = False
        self.tell("")
        return done


class EchoScreen(_Page):
    """Dismissed with what was made, or None."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "read", priority=True),
        Binding("ctrl+o", "open", priority=True),
        Binding("escape", "leave"),
    ]

    def __init__(self, request: echoing.Request | None = None, story: Story | None = None) -> None:
        super().__init__()
        self._request, self._story = request or echoing.Request(), story
        self._draft: Draft | None = None

    def compose(self) -> ComposeResult:
        yield Prose(paragraphs(say("write_about"))).add_class("about")
        page = TextArea(self._story.text if self._story else "", classes="box", highlight_cursor_line=False)
        page.border_title = say("write_title")
        yield page
        yield Static(id="state", markup=False)
        yield Hints(say("write_keys"))

    def on_mount(self) -> None:
        if self._story:
            self.action_read()

    def _drafted(self, text: str) -> Draft:
        """A story that has not changed keeps its corrections."""
        story = story_of(text)
        if self._draft is None or self._draft.story != story:
            self._draft = echoing.draft_of(story, self._request)
        return self._draft

    @work
    async def action_read(self) -> None:
        draft = await self.attempt(partial(self._drafted, self.query_one(TextArea).text), say("reading"))
        if draft and (made := await self.app.push_screen_wait(ReviewScreen(draft, self._request))):
            self.dismiss(made)

    @work
    async def action_open(self) -> None:
        path = await self.app.push_screen_wait(PickFile(say("open_title"), (".txt", ".md", ".docx")))
        if path and (story := await self.attempt(partial(read_file, path))):
            self.query_one(TextArea).insert(story.text)

    @work
    async def action_leave(self) -> None:
        question = Choose(say("leave_title"), [say("leave_no"), say("leave_yes")])
        if not self.query_one(TextArea).text.strip() or await self.app.push_screen_wait(question) == 1:
            self.dismiss(None)


class ReviewScreen(_Page):
    DEFAULT_CSS = """
    ReviewScreen #review { height: 1fr; layout: grid; grid-size: 1; grid-rows: 1fr 2fr; }
    ReviewScreen.-wide #review { grid-size: 2; grid-rows: 1fr; grid-columns: 2fr 3fr; }
    ReviewScreen #masked { padding: 0 1; }
    """
    AUTO_FOCUS = "OptionList"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n,N", "add('person')"),
        Binding("p,P", "add('place')"),
        Binding("f,F,ctrl+s", "forge"),
        Binding("escape", "back"),
    ]

    def __init__(self, draft: Draft, request: echoing.Request) -> None:
        super().__init__()
        self._draft, self._request = draft, request
        self._rows: list[review.Row] = []

    def compose(self) -> ComposeResult:
        with Container(id="review"):
            with VerticalScroll(id="masked", classes="box") as box:
                box.border_title = say("masked_title")
                yield Static(markup=False)
            with Container(classes="box"):
                yield OptionList()
        yield Static(id="state", markup=False)
        yield Hints(say("review_keys"))

    def on_mount(self) -> None:
        self._redraw()
        self.tell(" ".join(echoing.cautions(self._draft)))

    def _redraw(self) -> None:
        text = Content(self._draft.masked.text)
        for spot in self._draft.masked.spots:
            text = text.stylize("bold $success", spot.start, spot.end)
        self.query_one("#masked Static", Static).update(text)
        options: list[Option] = []
        self._rows = []
        for title, rows in review.sections(self._draft):
            options.append(Option(Content.styled("\n" * bool(options) + title, "bold $accent"), disabled=True))
            for row in rows:
                line = Content.assemble((f"{row.label} · " if row.label else "", "$secondary"), row.text)
                options.append(Option(line, str(len(self._rows))))
                self._rows.append(row)
        menu = self.query_one(OptionList)
        at = min(menu.highlighted or 0, len(options) - 1)
        menu.set_options(options)
        menu.highlighted = next(n for n in range(at, len(options)) if not options[n].disabled)

    async def _change(self, change: Callable[[], None]) -> None:
        await self.attempt(change)
        self._redraw()

    @work
    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        row = self._rows[int(event.option.id or 0)]
        chosen = await self.app.push_screen_wait(Choose(row.label, [label for label, _ in row.choices], row.text))
        if chosen is not None:
            await self._change(row.choices[chosen][1])

    @work
    async def action_add(self, kind: Kind) -> None:
        typed = await self.app.push_screen_wait(Ask(say(f"add_{kind}"), {say("as_written"): ""}))
        if typed and typed[0]:
            await self._change(partial(self._draft.hide, kind, typed[0]))

    @work
    async def action_forge(self) -> None:
        if made := await self.attempt(partial(echoing.make, self._draft, self._request), say("forging")):
            self.dismiss(made)

    def action_back(self) -> None:
        if not self._is_busy:
            self.dismiss(None)


def run(request: echoing.Request, story: Story | None) -> echoing.Made | None:
    """The screens by themselves, in the game's look."""

    class Echo(App[echoing.Made]):
        CSS_PATH = "style.tcss"
        ENABLE_COMMAND_PALETTE = False

        def on_mount(self) -> None:
            self.register_theme(LAMPLIGHT)
            self.theme = LAMPLIGHT.name
            self.push_screen(EchoScreen(request, story), self.exit)

    return Echo().run()
