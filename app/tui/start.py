"""The start screen: games and adventures on the left, and all else on the right."""

import asyncio
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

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
MORE = (("games",), ("import", "forge", "wander", "echo", "author"), ("voice", "settings", "quit"))
RECENT_GAMES = 2


def banner() -> Vertical:
    return Vertical(Static(BANNER.format(tagline=word("tagline")), id="banner", markup=False), id="start")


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
        self._more.set_options(rows[:-1])
        self._notes |= {id: say(f"menu_{id}_note") for group in groups for id in group}

    @work(thread=True)
    def _read_shelves(self) -> None:
        from lanternkeeper.saves import library

        games, faults = saved_games().list()
        imported, more_faults = library.Library(home() / "adventures").imported()
        rows = [
            (f"continue:{g.name}", word("continue", title=g.title, turn=g.turn), word("continue_note", name=g.name), "")
            for g in games
            if not g.is_over
        ][:RECENT_GAMES]
        for a in {a.id: a for a in [*library.built_in(), *imported]}.values():
            facts = word("new_note", system=a.system, scenes=len(a.scenes))
            rows.append((f"new:{a.id}", word("new", title=a.title), facts, a.blurb))
        self.call_later(self._fill, rows, bool(imported), faults + more_faults)

    def _fill(self, rows: list[tuple[str, str, str, str]], has_imports: bool, faults: list[str]) -> None:
        self._notes |= {id: one_line(about) for id, _, _, about in rows}
        self._play.set_options(option(id, one_line(title), one_line(note)) for id, title, note, _ in rows)
        self._play.highlighted = 0
        if has_imports:
            self._list_more(has_imports)
        for fault in faults:
            self.notify(fault, severity="warning", timeout=15, markup=False)
        self.call_after_refresh(self.is_filled.set)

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
