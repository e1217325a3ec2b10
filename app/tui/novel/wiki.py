"""The wiki browser: pages, links, backlinks and search, with nothing from past the reader's bookmark."""

import asyncio
import threading
from collections.abc import Iterable
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.events import Click
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from lanternkeeper.app import novels
from lanternkeeper.app.characters import word
from lanternkeeper.app.tui.hints import Hints
from lanternkeeper.app.tui.novel.finder import Finder
from lanternkeeper.app.tui.novel.pages import Sheet
from lanternkeeper.app.tui.novel.reading import BAR, Reading, bar, complain
from lanternkeeper.app.tui.prose import Prose, paragraphs, wrap
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.novel import KINDS, Page
from lanternkeeper.engine.novel.finding import folded
from lanternkeeper.engine.novel.markup import chapter_id

MOST_LISTED, MOST_FOUND = 300, 20
LOOKED_FOR = 30
PAUSE = 0.3
"""Seconds without a key, after which the text is searched."""
_SEARCHING = threading.Lock()


def by_weight(pages: Iterable[Page]) -> list[Page]:
    """By how much is known of each so far. A count of the whole book's mentions would tell who comes to matter."""
    return sorted(pages, key=lambda page: (-len(page.passages), page.first_chapter, page.name))


class Place(Option):
    def __init__(self, label: str, target: str, note: str = "") -> None:
        super().__init__(Content.assemble(label, (f"\n  {note}" if note else "", "dim")))
        self.target, self.passage = target, note


def _group(key: str, places: list[Place]) -> list[Option]:
    return [Option(Content.styled(word(key), "bold $text-primary"), disabled=True), *places] if places else []


class WikiScreen(Screen[None]):
    DEFAULT_CSS = (
        BAR
        + """
    WikiScreen .column { width: 32%; max-width: 44; border-right: solid $panel; }
    WikiScreen Finder { height: 3fr; }
    WikiScreen .links { height: 2fr; border-top: solid $panel; border-title-color: $text-primary; }
    WikiScreen .links:focus-within { border-top: solid $accent; }
    WikiScreen OptionList { text-wrap: nowrap; text-overflow: ellipsis; }
    WikiScreen VerticalScroll { padding: 0 1; }
    WikiScreen .sheet { max-width: 100; }
    """
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)"),
        Binding("f2,alt+left", "back"),
        Binding("f3", "limit"),
        Binding("pageup", "page(-1)", priority=True),
        Binding("pagedown", "page(1)", priority=True),
    ]

    def __init__(self, reading: Reading, start: str = "") -> None:
        super().__init__()
        self._reading, self._trail = reading, [start]
        self._finder, self._links = Finder(word("wiki_hint")), {"links": OptionList(), "backlinks": OptionList()}
        self._text = Prose().add_class("sheet")
        self._scroll = VerticalScroll(self._text, can_focus=False)

    def compose(self) -> ComposeResult:
        yield Static(classes="novel-bar")
        with Horizontal():
            with Vertical(classes="column"):
                yield self._finder
                for key, menu in self._links.items():
                    with Vertical(classes="links") as box:
                        box.border_title = word(key)
                        yield menu
            yield self._scroll
        yield Hints(word("wiki_keys"))

    def on_mount(self) -> None:
        self._known = known = self._reading.novel.upto(self._reading.upto)
        self._chapters = {chapter_id(each.number): each for each in known.chapters}
        self._labels = {page.id: page.name for page in by_weight(known.pages.values())}
        self._labels |= {id: each.title for id, each in self._chapters.items()}
        self._trail = [id for id in self._trail if id in self._labels] or list(self._labels)[:1]
        self.query_one(".novel-bar", Static).update(bar(known.title, self._reading.heading))
        self.on_input_changed()
        self._show()

    def _places(self, ids: Iterable[str]) -> list[Place]:
        return [Place(self._labels[id], id) for id in ids][:MOST_LISTED]

    def _show(self, passage: str = "") -> None:
        """It opens at the passage, if it has it."""
        known, sheet, id = self._known, Sheet(self._known), self._trail[-1]
        text = sheet.page(known.pages[id]) if id in known.pages else sheet.chapter(self._chapters[id])
        self._text.show(paragraphs(text))
        above = text.plain[: max(0, text.plain.find(passage.lstrip("…")[:LOOKED_FOR]))]
        row = len(wrap(above, self._text.size.width)) - 1 if above else 0
        self._scroll.call_after_refresh(self._scroll.scroll_to, y=row, animate=False)
        links = sorted((each for each in sheet.targets if each != id), key=self._chapters.__contains__)
        backlinks = (page.id for page in by_weight(known.backlinks(id)))
        for menu, ids in zip(self._links.values(), (links, backlinks), strict=True):
            menu.set_options(self._places(ids))
        self.on_descendant_focus()

    def on_descendant_focus(self) -> None:
        for menu in self._links.values():
            menu.highlighted = (menu.highlighted or 0) if menu.has_focus and menu.option_count else None

    def on_input_changed(self) -> None:
        typed, pages = folded(self._finder.line.value), by_weight(self._known.pages.values())
        named = [page for page in pages if any(typed in folded(name.text) for name in page.names)]
        options = [
            o for kind in KINDS for o in _group(f"kinds_{kind}", self._places(p.id for p in named if p.type == kind))
        ]
        self._finder.offer([*options, *_group("kinds_chapter", self._places(() if typed else self._chapters))])
        self._search(self._finder.line.value.strip())

    @work(exclusive=True, group="search")
    async def _search(self, query: str) -> None:
        if not query:
            return
        menu = self._finder.menu
        named = list(menu.options)
        menu.add_option(Option(word("searching"), disabled=True))
        await asyncio.sleep(PAUSE)
        try:
            found = await asyncio.to_thread(self._find, query)
        except (LanternkeeperError, OSError) as error:
            complain(self, error)
            found = []
        menu.remove_option_at_index(len(named))
        menu.add_options(_group("found", found) or [Option(word("nothing_found"), disabled=True)] * (not named))
        if menu.highlighted is None:
            menu.action_first()

    def _find(self, query: str) -> list[Place]:
        """One at a time, as the first builds the index, and none that the reader has typed past."""
        with _SEARCHING:
            if query != self._finder.line.value.strip():
                return []
            found = novels.search_novel(self._reading.vault, query, MOST_FOUND, self._reading.upto)
        return [Place(self._labels[f.id], f.id, one_line(f.text)) for f in found if f.id in self._labels]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if isinstance(event.option, Place):
            self._go(event.option.target, event.option.passage)

    def on_click(self, event: Click) -> None:
        if target := event.style.meta.get("line"):
            self._go(target)

    def _go(self, id: str, passage: str = "") -> None:
        self._trail += [id] * (id != self._trail[-1])
        self._show(passage)

    def action_back(self) -> None:
        self._trail = self._trail[:-1] or self._trail
        self._show()

    def action_page(self, step: int) -> None:
        (self._scroll.scroll_page_down if step > 0 else self._scroll.scroll_page_up)(animate=False)

    @work(exclusive=True)
    async def action_limit(self) -> None:
        if await self._reading.ask(self):
            self.on_mount()
