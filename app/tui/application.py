"""The full-screen game. This module loads before the first paint, so it imports little."""

import asyncio
import gc
import os
import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from textual import events, work
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType

from lanternkeeper.app import catalogue
from lanternkeeper.app.settings import choose, load_settings
from lanternkeeper.app.tui import themes
from lanternkeeper.app.tui.hints import clicked_key, say
from lanternkeeper.app.tui.start import StartScreen, banner
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean

if TYPE_CHECKING:
    from lanternkeeper.app.tui.lobby import Lobby

GARBAGE = 50_000
"""New objects between collections. With Python's 700, a sixth of the start goes on collecting."""
SWITCH = 0.001
"""Seconds that the table's thread may keep the others waiting. A key passes through three on its way to the screen."""


@dataclass(frozen=True)
class Launch:
    adventure: str | None = None
    save: str | None = None
    seed: int | None = None
    model: str | None = None
    hero: str | None = None
    sidekick: str | None = None
    carry: str | None = None
    mode: str = "adventurer"
    deadly: bool = False
    undo: bool = True


class Lanternkeeper(App[LanternkeeperError | OSError]):
    """It exits with what was wrong with the command line, or with nothing."""

    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q", "quit", priority=True)]

    def __init__(self, launch: Launch) -> None:
        self._is_colourless = bool(os.environ.get("NO_COLOR"))
        if not self._is_colourless:
            os.environ.pop("NO_COLOR", None)  # An empty one asks for nothing, but Textual would obey it.
        super().__init__(ansi_color=self._is_colourless or None)
        self._launch = launch
        self._lobby: Lobby | None = None
        self._story_language: str | None = None
        self.settings = load_settings(model=launch.model)
        for theme in themes.OWN:
            self.register_theme(theme)
        self._apply_settings()

    def compose(self) -> ComposeResult:
        yield banner()

    def on_mount(self) -> None:
        self.call_after_refresh(self._run_screens)

    def on_unmount(self) -> None:
        if self._lobby:
            self._lobby.close()

    def on_click(self, event: events.Click) -> None:
        if key := clicked_key(self.screen, event):
            self.simulate_key(key)

    def action_help_quit(self) -> None:
        """Ctrl+C copies. With nothing to copy, it says what quits."""
        self.notify(say("how_to_quit"))

    def _apply_settings(self) -> None:
        wanted = self.settings.theme if self.settings.theme in themes.NAMES else themes.LAMPLIGHT.name
        self.theme = themes.TERMINAL.name if self._is_colourless else wanted
        catalogue.follow(self.settings.language, self._story_language)

    def follow(self, story_language: str | None) -> None:
        """Speak the language of the adventure that is being played, unless the player has set one."""
        self._story_language = story_language
        self._apply_settings()

    def prefer(self, **choices: str) -> None:
        """Remember these, if any, and take up the settings as they now stand."""
        try:
            if choices:
                choose(**choices)
            self.settings = load_settings(model=self._launch.model)
        except (LanternkeeperError, OSError) as error:
            self.complain(error)
        self._apply_settings()

    def complain(self, error: BaseException) -> None:
        self.notify(clean(str(error)), severity="error", timeout=20, markup=False)

    def _open_lobby(self) -> "Lobby":
        from lanternkeeper.app.tui.lobby import Lobby

        return Lobby(self, self._launch)

    @work
    async def _run_screens(self) -> None:
        """The engine loads while the player reads the menu."""
        is_bare = not (self._launch.adventure or self._launch.save)
        start = StartScreen()
        chosen = self.push_screen(start, wait_for_dismiss=True) if is_bare else None
        if chosen:
            await start.is_filled.wait()
        try:
            self._lobby = lobby = await asyncio.to_thread(self._open_lobby)
        except (LanternkeeperError, OSError) as error:
            self.exit(error)
            return
        self.screen_stack[0].remove_children()
        choice = await chosen if chosen else lobby.first_choice
        while (choice := choice or await self.push_screen_wait(StartScreen())) != "quit":
            try:
                choice = await lobby.follow(*choice.partition(":")[::2])
            except (LanternkeeperError, OSError) as error:
                self.complain(error)
                choice = ""
            self.follow(None)
        self.exit()


def run(launch: Launch) -> int:
    gc.set_threshold(GARBAGE)
    sys.setswitchinterval(SWITCH)
    app = Lanternkeeper(launch)
    if fault := app.run():
        raise fault
    return app.return_code or 0
