"""The wiki browser: pages, links, backlinks and search, with nothing from past the reader's bookmark."""

import asyncio
import re
import threading
from collections.abc import Iterable
from functools import partial
from itertools import islice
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
from lanternkeeper.app.tui.novel.pages import Sheet, laid_out, typeset
from lanternkeeper.app.tui.novel.reading import BAR, Reading, bar, complain
from lanternkeeper.app.tui.prose import Prose
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.novel import KINDS
from lanternkeeper.engine.novel.markup import chapter_id

MOST_LISTED, MOST_FOUND = 300, 20
LOOKED_FOR, LEAD = 30, 8
"""How many characters find a passage in its page, and how many of them are shown before the word."""
PAUSE = 0.3
"""Seconds without a key, after which the text is searched."""
_SEARCHING = threading.Lock()


class Place(Option):
    """`passage` is the text that a search found there."""

    def __init__(self, label: str, target: str, passage: str = "", query: str = "") -> None:
        found = _words(query).search(passage) if query else None
        start = found.start() - LEAD if found and found.start() > LEAD else 0
        start += passage[start : start + LEAD].find(" ") + 1 if start else 0
        note = Content.styled(f"\n  {'…' * bool(start)}{passage[start:]}" if passage else "", "dim")
        super().__init__(Content.assemble(label, _marked(note, query, "not dim $accent")))
        self.target, self.passage = target, passage


def _words(query: str) -> re.Pattern[str]:
    words = sorted(query.split(), key=len, reverse=True)
    telling = [each for each in words if len(each) > 3 or not each.isascii()] or words
    return re.compile("|".join(r"\b" * each.isascii() + re.escape(each) for each in telling), re.IGNORECASE)


def _marked(text: Content, query: str, style: str) -> Content:
    return text.highlight_regex(_words(query), style=style) if query else text


def _group(key: str, places: list[Place]) -> list[Option]:
    return [Option(Content.styled(word(key), "bold $text-primary"), disabled=True), *places] if places else []


class WikiScreen(Screen[None]):
    DEFAULT_CSS = (
        BAR
        + """
    WikiScreen .column { width: 32%; max-width: 44; border-right: solid $foreground 25%; }
    WikiScreen Finder { height: 3fr; }
    WikiScreen .links { height: 2fr; border-top: solid $foreground 25%; border-title-color: $text-primary; }
    WikiScreen .links:focus-within { border-top: solid $accent; }
    WikiScreen.-searching .links { height: 1; }
    WikiScreen OptionList { text-wrap: nowrap; text-overflow: ellipsis; }
    WikiScreen VerticalScroll { padding: 0 1; scrollbar-gutter: stable; }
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
        self._known, self._pages = self._reading.known()
        self._chapters = {chapter_id(each.number): each for each in self._known.chapters}
        self._labels = {page.id: page.name for page in self._pages}
        self._labels |= {id: each.title for id, each in self._chapters.items()}
        self._trail = [id for id in self._trail if id in self._labels] or list(self._labels)[:1]
        self.query_one(".novel-bar", Static).update(bar(self._known.title, self._reading.heading))
        self.on_input_changed()
        self._show()

    def _places(self, ids: Iterable[str]) -> list[Place]:
        return [Place(self._labels[id], id) for id in islice(ids, MOST_LISTED)]

    def _show(self, passage: str = "") -> None:
        """It opens at the passage, if it has it, with the words that were searched for marked."""
        known, sheet, id = self._known, Sheet(self._known), self._trail[-1]
        if chapter := self._chapters.get(id):
            text = sheet.chapter(chapter)
            citing = {page.id for page in self._pages if any(each.chapter == chapter.number for each in page.passages)}
        else:
            text, citing = sheet.page(known.pages[id]), {page.id for page in known.backlinks(id)}
        query = self._finder.line.value.strip() if passage else ""
        self._text.show(partial(laid_out, _marked(text, query, "reverse")))
        start = max(0, text.plain.find(passage.lstrip("…")[:LOOKED_FOR]))
        above = text[: text.plain.rfind("\n", 0, start) + 1]
        self.call_after_refresh(self._scroll_past, above)
        links = sorted((each for each in sheet.targets if each != id), key=self._chapters.__contains__)
        for menu, ids in zip(self._links.values(), (links, filter(citing.__contains__, self._labels)), strict=True):
            menu.set_options(self._places(ids))
        self._point_at_page()
        self.on_descendant_focus()

    def _scroll_past(self, above: Content) -> None:
        self._scroll.scroll_to(y=len(list(laid_out(above, self._text.size.width))) - 1, animate=False)

    def _point_at_page(self) -> None:
        menu = self._finder.menu
        targets = [each.target if isinstance(each, Place) else "" for each in menu.options]
        if not self._finder.line.value and self._trail[-1] in targets:
            menu.highlighted = targets.index(self._trail[-1])

    def on_descendant_focus(self) -> None:
        self.set_class(bool(self._finder.line.value) and self._finder.line.has_focus, "-searching")
        for menu in self._links.values():
            menu.highlighted = (menu.highlighted or 0) if menu.has_focus and menu.option_count else None

    def on_input_changed(self) -> None:
        query, named = self._finder.line.value.strip(), self._finder.fitting(self._pages)
        options = [
            o for kind in KINDS for o in _group(f"kinds_{kind}", self._places(p.id for p in named if p.type == kind))
        ]
        chapters = (id for id, each in self._chapters.items() if query.casefold() in each.title.casefold())
        self._finder.offer([*options, *_group("kinds_chapter", self._places(chapters))])
        self.on_descendant_focus()
        self._search(query)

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
        return [
            Place(self._labels[f.id], f.id, typeset(one_line(f.text)), query) for f in found if f.id in self._labels
        ]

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
