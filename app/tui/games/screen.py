"""The screen of saved games: a list, and beside it where a game stands and what can be done with it."""

import asyncio
from datetime import datetime
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from lanternkeeper.app.folders import kept_games
from lanternkeeper.app.tui.dialogs import option
from lanternkeeper.app.tui.games.asking import word
from lanternkeeper.app.tui.games.chores import Chores
from lanternkeeper.app.tui.games.turns import gist
from lanternkeeper.app.tui.hints import Hints
from lanternkeeper.app.tui.prose import Prose, paragraphs
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.world import Book, World
from lanternkeeper.saves.faults import DamagedError, SaveError
from lanternkeeper.saves.shelf import Summary

KEYS = {
    "play": "p", "recover": "v", "branch": "b", "checkpoints": "k", "copy": "c", "rename": "r", "story": "s",
    "export": "e", "delete": "d",
}  # fmt: skip
ROWS = {"/bring_in": "row_import", "/remove_adventure": "row_adventures"}
"""The rows below the games. No game's name has a slash."""


def _standing(name: str) -> list[Content | str]:
    """Who and where, and the latest narration."""
    with kept_games().viewing(name) as game:
        world, last = World(Book(game.adventure), game.state), game.turn(game.state.turn)
        return [Content.styled(f"{world.hero.name} · {world.name(world.scene)}", "bold $accent"), gist(last)]


class GamesScreen(Screen[str | None]):
    """Dismissed with the name of a game to play, or with None."""

    CSS = """
    GamesScreen { align: center middle; }
    GamesScreen > Horizontal { height: 1fr; max-height: 34; max-width: 130; }
    #games, #game { width: 1fr; height: 100%; border: round $panel-lighten-2; border-title-color: $text-muted; }
    #games { text-wrap: nowrap; text-overflow: ellipsis; }
    #games:focus, #game:focus-within { border: round $primary; border-title-color: $accent; }
    #standing { height: 1fr; margin: 0 1 1 1; }
    #actions:blur > .option-list--option-highlighted { background: transparent; text-style: none; }
    GamesScreen > .keys, GamesScreen > #working { dock: bottom; text-align: center; }
    GamesScreen > #working, GamesScreen.-working > .keys { display: none; }
    GamesScreen.-working > #working { display: block; color: $accent; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back"),
        Binding("left", "app.focus('games')"),
        Binding("right", "app.focus('actions')"),
        *(Binding(key, f"do('{action}')") for action, key in KEYS.items()),
    ]

    def __init__(self, playing: str = "", selected: str = "") -> None:
        """`playing` is the game that is open behind this screen."""
        super().__init__()
        self._playing, self._selected = playing, selected or playing
        self._found: dict[str, Summary | SaveError] = {}
        self._is_busy = False
        self._list, self._actions = OptionList(id="games"), OptionList(id="actions")

    def compose(self) -> ComposeResult:
        self._list.border_title = word("games_title")
        with Horizontal():
            yield self._list
            with Vertical(id="game"):
                yield Prose(id="standing")
                yield self._actions
        yield Hints(word("games_keys"))
        yield Static(word("working"), id="working", markup=False)

    async def on_mount(self) -> None:
        await self._read()

    async def _read(self) -> None:
        self._found = await asyncio.to_thread(kept_games().survey)
        rows = [*map(self._row, self._found), *(option(id, word(key)) for id, key in ROWS.items())]
        self._list.set_options(each for row in rows for each in (row, None))
        self._list.highlighted = list(self._found).index(self._selected) if self._selected in self._found else 0
        self._list.focus()

    def _row(self, name: str) -> Option:
        game = self._found[name]
        if isinstance(game, SaveError):
            return option(name, clean(name), word("unreadable"))
        state = word("state_over" if game.is_over else "state", title=clean(game.title), turn=game.turn)
        when = word("playing") if name == self._playing else f"{datetime.fromtimestamp(game.played):%Y-%m-%d %H:%M}"
        return option(name, name, f"{state}\n{when}")

    def _offer(self, *actions: str) -> None:
        self._actions.set_options(
            Option(Content.assemble((f"{KEYS[each].upper()} ", "bold $accent"), word(f"do_{each}")), each)
            for each in actions
        )
        self._actions.highlighted = 0 if actions else None
        self._actions.can_focus = bool(actions)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_list is self._list:
            self._selected = event.option.id or ""
            self._describe(self._selected)

    def _show_fault(self, error: SaveError) -> None:
        is_damaged = isinstance(error, DamagedError)
        self.query_one(Prose).show(paragraphs(word("damaged_note") if is_damaged else clean(str(error))))
        self._offer(*["recover"] * is_damaged, "delete")

    def _describe(self, name: str) -> None:
        self.workers.cancel_group(self, "standing")
        self.query_one("#game").border_title = Content("" if name in ROWS else clean(name))
        self.query_one(Prose).show(paragraphs(word(f"{ROWS[name]}_note")) if name in ROWS else paragraphs())
        if name in ROWS:
            self._offer()
        elif isinstance(game := self._found[name], SaveError):
            self._show_fault(game)
        else:
            barred = ("recover", "rename", "delete") if name == self._playing else ("recover",)
            self._offer(*(each for each in KEYS if each not in barred))
            self._look_into(name)

    @work(group="standing")
    async def _look_into(self, name: str) -> None:
        try:
            self.query_one(Prose).show(paragraphs(*await asyncio.to_thread(_standing, name)))
        except SaveError as error:
            self._show_fault(error)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self.query_one(Hints).show(word("actions_keys" if event.widget is self._actions else "games_keys"))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        id = event.option.id or ""
        if event.option_list is self._actions:
            self.action_do(id)
        elif id in ROWS:
            self._carry_out(id[1:])
        else:
            self._actions.focus()

    def action_back(self) -> None:
        if self._actions.has_focus:
            self._list.focus()
        elif not self._is_busy:
            self.dismiss(None)

    def action_do(self, action: str) -> None:
        if self._is_busy or all(each.id != action for each in self._actions.options):
            return
        if action == "play":
            self.dismiss(None if self._selected == self._playing else self._selected)
        else:
            self._carry_out(action)

    @work
    async def _carry_out(self, action: str) -> None:
        if self._is_busy:
            return
        self._is_busy, name = True, self._selected
        try:
            self._selected = await getattr(Chores(self, self._playing), action)(name) or name
        except (LanternkeeperError, OSError) as error:
            self.notify(clean(str(error)), severity="error", timeout=20, markup=False)
        await self._read()
        self._is_busy = False
