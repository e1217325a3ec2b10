"""The screen on which a game is played."""

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Input, Static

from lanternkeeper.app.lines import QUIT
from lanternkeeper.app.table import Table
from lanternkeeper.app.tui import panels
from lanternkeeper.app.tui.board import JournalScreen
from lanternkeeper.app.tui.coach import Coach
from lanternkeeper.app.tui.commands import COMMANDS, Command
from lanternkeeper.app.tui.dealer import Answered, Dealer, Failed, Noticed, Seated, Voiced, is_expected
from lanternkeeper.app.tui.dialogs import Page, PickTheme
from lanternkeeper.app.tui.finder import Finder
from lanternkeeper.app.tui.games.screen import GamesScreen
from lanternkeeper.app.tui.games.settings import SettingsScreen
from lanternkeeper.app.tui.helping import help_page
from lanternkeeper.app.tui.hints import APART, Hints, say
from lanternkeeper.app.tui.maps import MapScreen, MapView
from lanternkeeper.app.tui.palette import Palette
from lanternkeeper.app.tui.prompt import Prompt, offers
from lanternkeeper.app.tui.prose import Prose, typing, wrap
from lanternkeeper.app.tui.side import Side
from lanternkeeper.app.tui.story import WINDOW, Story
from lanternkeeper.app.tui.words import word
from lanternkeeper.app.turn import Turn
from lanternkeeper.engine.game import LONGEST_LINE
from lanternkeeper.engine.language import clean, one_line
from lanternkeeper.engine.notebook import Notebook
from lanternkeeper.engine.view import PlayerView

if TYPE_CHECKING:
    from lanternkeeper.app.tui.application import Lanternkeeper
    from lanternkeeper.app.tui.lobby import Lobby

WIDE = 130
_ACTIONS = {each.typed: each.action for each in COMMANDS if each.action} | dict.fromkeys(QUIT, "app.quit")


class GameScreen(Screen[str | BaseException]):
    """Dismissed with what to do next, as on the start screen, or with why the game could not be opened."""

    app: "Lanternkeeper"
    AUTO_FOCUS = "Prompt"
    HORIZONTAL_BREAKPOINTS = [(0, "-tiny"), (70, "-narrow"), (WIDE, "-wide")]
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "skip"),
        Binding("pageup", "page(-1)", priority=True),
        Binding("pagedown", "page(1)", priority=True),
        Binding("ctrl+p", "palette"),
        # The finder must have the focus before the next key is handed out, or a quick typist's word goes to the prompt.
        *(Binding(each.key, each.action, priority=each.action == "find") for each in COMMANDS if each.key),
    ]

    def __init__(self, opener: Callable[[], Table], lobby: "Lobby") -> None:
        super().__init__()
        self._opener, self._lobby = opener, lobby
        self.dealer = Dealer(self.post_message)
        self.view: PlayerView | None = None
        self.notes: Notebook | None = None
        self.turns: list[Turn] = []
        """The latest, wherever the story has been scrolled to."""
        self.story, self.side, self.prompt = Story(), Side(), Prompt()
        self._finder = Finder(self.dealer, self.story)
        self._where, self._status = Static(id="where", markup=False), Static(id="status", markup=False)
        self._tip, self._offers, self._hints = Prose(id="tip"), Prose(id="suggestions"), Hints()
        self._waiting = Static(id="waiting", markup=False)
        self._coach, self._lesson = Coach(), ""

    def compose(self) -> ComposeResult:
        yield Horizontal(self._where, self._status, id="top")
        yield Horizontal(self.story, self.side, id="middle")
        yield from (self._waiting, self._tip, self._offers)
        yield Horizontal(Static("› ", classes="caret"), self.prompt, id="entry")
        yield from (self._finder, self._hints)

    def on_mount(self) -> None:
        self.dealer.open(self._opener)
        self.set_interval(0.25, self.show_status)
        self.set_interval(3, self.dealer.tend)

    def on_unmount(self) -> None:
        self.dealer.close()

    def on_resize(self) -> None:
        self._show_view()

    async def on_input_submitted(self, event: Input.Submitted) -> None:
        if line := event.value.strip():
            await self.enter(line)
        else:
            self.action_page(1)

    async def enter(self, line: str) -> None:
        """An input method may give a number or a command in full-width characters."""
        first, _, rest = line.partition(" ")
        plain = unicodedata.normalize("NFKC", first)
        if plain.startswith("/") or (plain.isdigit() and not rest):
            line = f"{plain} {rest}".strip()
        offered, is_number = self.prompt.offered, line.isascii() and line.isdigit() and len(line) < 3
        if is_number and self.view and not self.view.choices and 0 < int(line) <= len(offered):
            line = offered[int(line) - 1]
        self.prompt.remember(line)
        if plain.lower() == "/find":
            self.action_find(rest)
        elif line.lower() in _ACTIONS:
            await self.run_action(_ACTIONS[line.lower()])
        else:
            self.dealer.play(line)
        if len(line) > LONGEST_LINE:
            self.prompt.fill(line)

    async def on_click(self, event: events.Click) -> None:
        """On a suggestion, a move or a foe it is a line. On a panel it opens that at full size."""
        line = event.style.meta.get("line")
        if not line and not self.get_selected_text():
            under = self.get_widget_at(*event.screen_offset)[0].ancestors_with_self
            line = next((f"/{each.id}" for each in under if each.parent is self.side and each.id != "fight"), "")
        if line and event.chain == 1:
            event.stop()
            await self.enter(line)

    async def on_map_view_travel(self, message: MapView.Travel) -> None:
        await self.enter(message.line)

    def on_story_wanted(self, message: Story.Wanted) -> None:
        self._finder.page(message.is_older)

    def on_text_selected(self) -> None:
        if text := self.get_selected_text():
            self._copy(text)

    def _copy(self, text: str) -> None:
        self.app.copy_to_clipboard(text)
        self.notify(say("copied"), timeout=2)

    def action_copy(self) -> None:
        if self.story.turns:
            self._copy(self.get_selected_text() or clean(self.story.turn_in_view.text))

    def action_skip(self) -> None:
        self.dealer.skip()
        self.clear_selection()
        if not self.dealer.is_voicing:
            self.action_latest()

    def action_page(self, step: int) -> None:
        self.story.scroll_relative(y=step * (self.story.size.height - 2), animate=False)

    @work(exclusive=True, group="first")
    async def action_first(self) -> None:
        await self._finder.go_to(1)
        self.story.scroll_home(animate=False, immediate=True)

    def action_latest(self) -> None:
        if self.story.has_newer:
            self.story.seat(self.turns)
        self.story.show_latest()

    def action_find(self, text: str = "") -> None:
        if self.has_class("-finding") and not text:
            self._finder.action_step(-1)
            return
        self.add_class("-finding")
        self._finder.open(text)
        self.show_status()

    def on_finder_closed(self) -> None:
        self.remove_class("-finding")
        self.prompt.focus()
        self.show_status()

    def action_leave(self) -> None:
        self.dismiss("")

    def action_help(self) -> None:
        self.app.push_screen(Page(say("help"), help_page))

    def action_sheet(self) -> None:
        if self.view:
            self.app.push_screen(Page(word("sheet"), partial(panels.whole_sheets, self.view, self.side.changed)))

    def action_log(self) -> None:
        self.app.push_screen(Page(word("log"), partial(panels.log, self.turns), from_end=True))

    def action_journal(self, is_on_clues: bool) -> None:
        if self.notes:
            self.app.push_screen(JournalScreen(self.notes, is_on_clues))

    @work
    async def action_map(self) -> None:
        if self.notes and (line := await self.app.push_screen_wait(MapScreen(self.notes, self.side.map.atlas))):
            await self.enter(line)

    @work
    async def action_palette(self) -> None:
        lines = [*self.view.moves.values(), *self.notes.deeds] if self.view and self.notes else []
        command: Command | None = await self.app.push_screen_wait(Palette(lines))
        if command and command.typed.endswith(" "):
            self.prompt.fill(command.typed)
        elif command:
            await self.enter(command.typed)

    def action_switch(self, name: str) -> None:
        wanted = not getattr(self.app.settings, name)
        self._prefer(**{name: str(wanted).lower()})
        if getattr(self.app.settings, name) == wanted:
            self.notify(say(f"{name}_{'shown' if wanted else 'hidden'}"), timeout=4)
        else:
            self.notify(word("models_overruled", names=name), severity="warning")

    @work
    async def action_theme(self) -> None:
        if self.app.no_color:
            self.notify(say("theme_none"))
            return
        theme = await self.app.push_screen_wait(PickTheme())
        self._prefer(**({"theme": theme} if theme else {}))

    @work
    async def action_models(self) -> None:
        await self._lobby.show_models()

    @work
    async def action_settings(self) -> None:
        await self.app.push_screen_wait(SettingsScreen(playing=True))
        self._prefer()

    @work
    async def action_games(self) -> None:
        playing = await self.dealer.ask(lambda table: table.save)
        if (name := await self.app.push_screen_wait(GamesScreen(playing))) not in (None, playing):
            self.dismiss(f"continue:{name}")

    @work
    async def action_edit(self) -> None:
        from lanternkeeper.app.tui.games.editing import edit_narration

        await edit_narration(self)

    def _prefer(self, **choices: str) -> None:
        self.app.prefer(**choices)
        self._show_view()

    def on_seated(self, message: Seated) -> None:
        self.turns, self.notes, self.story.handouts = message.turns, message.notes, message.notes.handouts
        for turn in [] if self.view else message.turns:
            self.prompt.remember(turn.line)
        self.story.seat(self.turns)
        if self.turns:
            self._take_view(self.turns[-1].view)

    def on_answered(self, message: Answered) -> None:
        self.notes, self.story.handouts = message.notes, message.notes.handouts
        if self.story.has_newer:
            self.story.seat(self.turns)
        self.turns = [*self.turns[1 - WINDOW :], message.turn]
        self.story.add(message.turn)
        self._take_view(message.turn.view, message.turn)

    def _take_view(self, view: PlayerView, answer: Turn | None = None) -> None:
        if self.view is None:
            self.app.follow(view.language)
        if self._coach.is_done:
            self._coach = Coach()
            self.app.prefer(tips="false")
        settings = self.app.settings
        self._lesson = self._coach.lesson(answer, settings.suggestions) if answer and settings.tips else ""
        self.view = view
        self._show_view()

    def on_voiced(self, message: Voiced) -> None:
        self.story.rewrite(message.turn)

    def on_noticed(self, message: Noticed) -> None:
        for notice in message.notices:
            self.notify(notice, severity="warning", timeout=15, markup=False)

    def on_failed(self, message: Failed) -> None:
        if not is_expected(message.error):
            raise message.error
        if self.view is None:
            self.dismiss(message.error)
            return
        self.app.complain(message.error)
        self.prompt.fill(self.prompt.value or message.line)

    def show_status(self) -> None:
        has_more = self.story.has_more
        parts = [word("more")] * has_more + [word("voice_writing")] * self.dealer.is_voicing + [self._lobby.status()]
        if (status := APART.join(filter(None, parts))) != self._status.content:
            self._status.update(status)
        waiting = [f"› {one_line(line)}" for line in self.dealer.kept_waiting[:1]]
        self._waiting.display = bool(waiting)
        if waiting:
            self._waiting.update(Content.assemble((waiting[0], "bold $primary"), "\n", (say("thinking"), "italic")))
        if view := self.view:
            hint = "prompt_over" if view.ending else "prompt_choice" if view.choices else "prompt"
            self.prompt.placeholder = word("prompt_more" if has_more else hint)
        self._hints.show(say("find_keys" if self.has_class("-finding") else "keys_wide" if self._is_wide else "keys"))

    @property
    def _is_wide(self) -> bool:
        return self.size.width >= WIDE

    def _show_view(self) -> None:
        if not (view := self.view) or not self.notes:
            return
        where = [view.title] * self._is_wide + [view.scene, view.time, view.round or word("turn", turn=view.turn)]
        where += [word(f"mode_{view.mode}")] * self._is_wide + [word("assist")] * view.terms.assist
        self._where.update(one_line(APART.join(filter(None, where))))
        self.set_class(view.in_combat, "-fighting")
        self.side.show(view, self.notes, self.turns, self._is_wide)
        self.prompt.offered = view.choices or (view.suggestions if self.app.settings.suggestions else [])
        self.prompt.names = list(map(one_line, self.notes.names))
        self._offers.show(partial(offers, self.prompt.offered, view.moves))
        self._tip.display = bool(self._lesson and self.app.settings.tips)
        if self._lesson:
            hide = typing(Content.styled("[×]", "dim"), "/tips")
            self._tip.show(partial(wrap, Content.assemble(say(self._lesson), " ", hide), lead=Content("✦ ")))
        self.show_status()
