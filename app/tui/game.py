"""The screen on which a game is played."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Input, Static

from lanternkeeper.app.lines import QUIT
from lanternkeeper.app.table import Table
from lanternkeeper.app.tui import chart, panels
from lanternkeeper.app.tui.dealer import Answered, Dealer, Failed, Noticed, Seated, Voiced, is_expected
from lanternkeeper.app.tui.dialogs import Page
from lanternkeeper.app.tui.panels import Panel
from lanternkeeper.app.tui.prompt import Prompt, suggestions
from lanternkeeper.app.tui.story import WINDOW, Story
from lanternkeeper.app.tui.words import word
from lanternkeeper.app.turn import Turn
from lanternkeeper.engine.game import LONGEST_LINE
from lanternkeeper.engine.narration.plain import Paragraph
from lanternkeeper.engine.view import PlayerView

WIDE = 130
PAGE_WIDTH = 68
PANELS = ("sheet", "map", "log", "clues")


class GameScreen(Screen[str]):
    """Dismissed with the reason why the game could not be opened, or with nothing."""

    HORIZONTAL_BREAKPOINTS = [(0, "-tiny"), (70, "-narrow"), (WIDE, "-wide")]
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "skip"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
        Binding("f1", "say('/help')"),
        *(Binding(f"f{number}", f"panel('{name}')") for number, name in enumerate(PANELS, 2)),
        Binding("f6", "models"),
        Binding("f10", "leave"),
    ]

    def __init__(
        self, opener: Callable[[], Table], status: Callable[[], str], show_models: Callable[[], object]
    ) -> None:
        super().__init__()
        self._opener = opener
        self._status = status
        self.action_models = show_models
        self._shown_status = ""
        self.dealer = Dealer(self.post_message)
        self.view: PlayerView | None = None
        self.turns: list[Turn] = []
        self.story, self.prompt = Story(), Prompt()

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield Static(id="where", markup=False)
            yield Static(id="status", markup=False)
        with Horizontal(id="middle"):
            yield self.story
            with Vertical(id="side"):
                yield from map(Panel, ("sheet", "map", "clues", "log"))
        yield Static(id="suggestions", markup=False)
        with Horizontal(id="entry"):
            yield Static("› ", id="caret")
            yield self.prompt
        yield Static(word("game_keys"), classes="keys", markup=False)

    def on_mount(self) -> None:
        self.prompt.focus()
        self.dealer.open(self._opener)
        self.set_interval(0.25, self._show_status)
        self.set_interval(3, self.dealer.tend)

    def on_unmount(self) -> None:
        self.dealer.close()

    def on_resize(self) -> None:
        self._show_view()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        line = event.value.strip()
        self.prompt.clear()
        if line.isascii() and line.isdigit() and len(line) < 3 and self.view and not self.view.choices:
            self.action_take_suggestion(int(line))
        elif line:
            self.action_say(line)
        else:
            self.action_page(1)

    def action_take_suggestion(self, number: int) -> None:
        offered = self.prompt.offered
        self.action_say(offered[number - 1] if 0 < number <= len(offered) else str(number))

    def action_say(self, line: str) -> None:
        self.prompt.remember(line)
        command = line.lower().removeprefix("/") if line.startswith("/") else ""
        if line.lower() in QUIT:
            self.app.exit()
        elif command == "menu":
            self.action_leave()
        elif command == "models":
            self.action_models()
        elif command in PANELS:
            self.action_panel(command)
        else:
            self.dealer.play(line)
        if len(line) > LONGEST_LINE:
            self.prompt.fill(line)

    def action_skip(self) -> None:
        self.dealer.skip()

    def action_page(self, step: int) -> None:
        self.story.scroll_relative(y=step * (self.story.size.height - 2), animate=False)

    def action_leave(self) -> None:
        self.dismiss("")

    def action_panel(self, name: str) -> None:
        if view := self.view:
            contents = {
                "sheet": panels.whole_sheets(view, min(PAGE_WIDTH, self.size.width - 6)),
                "map": panels.whole_map(view),
                "log": panels.log(self.turns),
                "clues": panels.clues(view),
            }
            self.app.push_screen(Page(word(name), contents[name], from_end=name == "log"))

    async def on_seated(self, message: Seated) -> None:
        await self.story.remove_children()
        self.turns = []
        for turn in message.turns:
            self.prompt.remember(turn.line)
            self._add(turn)
        self._show_view()

    def on_answered(self, message: Answered) -> None:
        if message.turn.line.lower() == "/help":
            message.turn.paragraphs += [Paragraph(style="aside", text=text) for text in word("help_keys").split("\n")]
        self._add(message.turn)
        self._show_view()

    def _add(self, turn: Turn) -> None:
        self.turns = [*self.turns[-WINDOW:], turn]
        self.view = turn.view
        self.story.add(turn)

    def on_voiced(self, message: Voiced) -> None:
        self.story.add_voice(message.turn)

    def on_noticed(self, message: Noticed) -> None:
        for notice in message.notices:
            self.notify(notice, severity="warning", timeout=15, markup=False)

    def on_failed(self, message: Failed) -> None:
        if not is_expected(message.error):
            raise message.error
        if self.view is None:
            self.dismiss(str(message.error))
            return
        self.notify(str(message.error), severity="error", timeout=20, markup=False)
        self.prompt.fill(self.prompt.value or message.line)

    def _show_status(self) -> None:
        is_unread = self.story.max_scroll_y - self.story.scroll_y > 1
        parts = [word("more")] * is_unread + [word("voice_writing")] * self.dealer.is_voicing + [self._status()]
        if view := self.view:
            hint = "prompt_over" if view.ending else "prompt_choice" if view.choices else "prompt"
            self.prompt.placeholder = word("prompt_more" if is_unread else hint)
        if (status := " · ".join(filter(None, parts))) != self._shown_status:
            self._shown_status = status
            self.query_one("#status", Static).update(Content(status))

    def _show_view(self) -> None:
        if not (view := self.view):
            return
        width = self.size.width
        where = [view.title] * (width >= WIDE) + [view.scene, view.time, view.round or word("turn", turn=view.turn)]
        where += [word(f"mode_{view.mode}")] * (width >= WIDE)
        where += [word("assist")] * view.terms.assist
        self.set_class(view.in_combat, "-fighting")
        self.query_one("#where", Static).update(Content(" · ".join(filter(None, where))))
        drawn = chart.draw(view.places, with_loops=width >= WIDE)
        here = next((n for n, line in enumerate(drawn) if "●" in line.plain), 0)
        self.query_one("#sheet", Panel).show(panels.sheet(view, in_full=width >= WIDE))
        self.query_one("#map", Panel).show(panels.stack(drawn), here)
        self.query_one("#clues", Panel).show(panels.clues(view))
        self.query_one("#log", Panel).show(panels.log(self.turns), -1)
        self.prompt.offered = view.choices or view.suggestions
        self.query_one("#suggestions", Static).update(suggestions(self.prompt.offered, width - 2))
