"""The start screen: games and adventures on the left, and all else on the right."""

import asyncio
from collections.abc import Sized
from typing import ClassVar, NamedTuple

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from lanternkeeper import assets
from lanternkeeper.app.catalogue import ENGLISH, spoken
from lanternkeeper.app.folders import home, saved_games
from lanternkeeper.app.tui.dialogs import dropped_file, option
from lanternkeeper.app.tui.hints import Hints, say
from lanternkeeper.app.tui.prose import Prose, paragraphs
from lanternkeeper.app.tui.words import word
from lanternkeeper.engine.language import one_line

BANNER = """\
 ╭┴╮
 │◆│  L A N T E R N K E E P E R
 ╰─╯  {tagline}"""
MORE = (("games",), ("import", "forge", "wander", "echo", "author"), ("novels", "desk"), ("voice", "settings", "quit"))
RECENT_GAMES = 2


def banner() -> Vertical:
    return Vertical(Static(BANNER.format(tagline=word("tagline")), id="banner", markup=False), id="start")


class _Row(NamedTuple):
    id: str
    title: str
    note: str
    about: str = ""


def _new(id: str, title: str, system: str, scenes: Sized, blurb: str = "", **_: object) -> _Row:
    return _Row(f"new:{id}", word("new", title=title), word("new_note", system=system, scenes=len(scenes)), blurb)


def _games_and_built_in() -> tuple[list[_Row], list[str]]:
    """The adventures in the player's language come first. They are read as plain data, which needs no engine."""
    games, faults = saved_games().list()
    rows = [
        _Row(
            f"continue:{g.name}",
            word("continue", title=g.title, turn=g.turn),
            word("continue_note", name=g.name),
            say("start_continue"),
        )
        for g in games
        if not g.is_over
    ]
    built_in = [assets.load(f"adventures/{name}") for name in assets.names("adventures")]
    built_in.sort(key=lambda each: each.get("language", ENGLISH) != spoken())
    return rows[:RECENT_GAMES] + [_new(**each) for each in built_in], faults


def _imported() -> tuple[list[_Row], list[str]]:
    from lanternkeeper.saves.library import Library

    found, faults = Library(home() / "adventures").imported()
    return [_new(**vars(each)) for each in found], faults


class StartScreen(Screen[str]):
    """Dismissed with `continue:NAME`, `new:ID`, `new:PATH` (a dropped file), or one of MORE."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("left,right", "app.focus_next")]

    def __init__(self) -> None:
        super().__init__()
        self.is_filled = asyncio.Event()
        self._play, self._more = OptionList(id="play"), OptionList(id="more")
        self._about = Prose(id="about")
        self._notes: dict[str, str] = {}

    def compose(self) -> ComposeResult:
        self._play.border_title, self._more.border_title = say("start_play"), say("start_more")
        with banner():
            yield Horizontal(self._play, self._more)
            yield self._about
        yield Hints(say("start_keys"))

    def on_mount(self) -> None:
        self._list_more(has_imports=False)
        self._read_shelves()

    def _list_more(self, has_imports: bool) -> None:
        groups = [[id for id in group if id != "author" or has_imports] for group in MORE]
        rows = [each for group in groups for each in (*(Option(say(f"menu_{id}"), id) for id in group), None)]
        kept = self._more.highlighted_option
        self._more.set_options(rows[:-1])
        self._more.highlighted = self._more.get_option_index(str(kept.id)) if kept else None
        self._notes |= {id: say(f"menu_{id}_note") for group in groups for id in group}

    @work
    async def _read_shelves(self) -> None:
        """Imported adventures are slow to check, so they join the end of a menu that is in use already."""
        self._add(*await asyncio.to_thread(_games_and_built_in))
        self._play.highlighted = 0
        self.call_after_refresh(self.is_filled.set)
        rows, faults = await asyncio.to_thread(_imported)
        self._add([row for row in rows if row.id not in self._notes], faults)
        if rows:
            self._list_more(has_imports=True)

    def _add(self, rows: list[_Row], faults: list[str]) -> None:
        self._notes |= {row.id: one_line(row.about) for row in rows}
        self._play.add_options(option(row.id, one_line(row.title), one_line(row.note)) for row in rows)
        for fault in faults:
            self.notify(fault, severity="warning", timeout=15, markup=False)

    def on_descendant_focus(self) -> None:
        if isinstance(menu := self.focused, OptionList) and menu.option_count:
            menu.highlighted = menu.highlighted or 0
            self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        if isinstance(menu := self.focused, OptionList) and menu.highlighted_option:
            self._about.show(paragraphs(Content(self._notes[str(menu.highlighted_option.id)])))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.is_filled.set()
        self.dismiss(event.option.id)

    def on_paste(self, event: events.Paste) -> None:
        if path := dropped_file(event.text):
            self.is_filled.set()
            self.dismiss(f"new:{path.absolute()}")
