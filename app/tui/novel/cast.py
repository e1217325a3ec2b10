"""A novel's characters, as far as the reader has read: pick one, and a point in the story."""

import asyncio
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from lanternkeeper.app.characters import FromNovel, Someone, listing, people, word
from lanternkeeper.app.tui.hints import Hints
from lanternkeeper.app.tui.novel.finder import Finder
from lanternkeeper.app.tui.novel.pages import typeset
from lanternkeeper.app.tui.novel.reading import BAR, ChapterScreen, Reading, bar
from lanternkeeper.app.tui.novel.talk import TalkScreen
from lanternkeeper.app.tui.novel.wiki import WikiScreen
from lanternkeeper.engine.novel import Page
from lanternkeeper.engine.novel.markup import plain

MOST_LISTED = 200


class CastScreen(Screen[Someone | None]):
    """With `is_choosing` it is dismissed with whoever is picked. Otherwise they are talked to, and it stays."""

    DEFAULT_CSS = BAR + "CastScreen OptionList { text-wrap: nowrap; text-overflow: ellipsis; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)"),
        Binding("f2", "wiki"),
        Binding("f3", "limit"),
    ]

    def __init__(self, reading: Reading, model: str | None, is_choosing: bool) -> None:
        super().__init__()
        self._reading, self._model, self._is_choosing = reading, model, is_choosing
        self._finder = Finder(word("cast_hint"))
        self._people: dict[str, Page] = {}
        self._listed_upto = 0

    def compose(self) -> ComposeResult:
        yield Static(classes="novel-bar")
        yield self._finder
        yield Hints(word("cast_keys"))

    def on_screen_resume(self) -> None:
        self._refresh()

    def _refresh(self) -> None:
        reading = self._reading
        if self._listed_upto != reading.upto:
            self._listed_upto = reading.upto
            self._people = {page.id: page for page in people(reading.known()[1])}
            self.query_one(".novel-bar", Static).update(bar(reading.novel.title, reading.heading))
            self.on_input_changed()

    def on_input_changed(self) -> None:
        rows = [_row(page) for page in self._finder.fitting(self._people.values())[:MOST_LISTED]]
        self._finder.offer(rows or [Option(word("nobody_found"), disabled=True)])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._meet(self._people[str(event.option.id)])

    @work(exclusive=True)
    async def _meet(self, page: Page) -> None:
        novel, upto = self._reading.novel, self._reading.upto
        last = await asyncio.to_thread(lambda: FromNovel(novel, novel.pages[page.id], upto).chapter)
        chapters = [each for each in novel.chapters if min(page.first_chapter, last) <= each.number <= last]
        about = word("when_about_dead" if page.death_chapter == last else "when_about", name=page.name, last=last)
        dialog = ChapterScreen(word("when_title", name=page.name), about, chapters, last)
        if not (chapter := last if len(chapters) < 2 else await self.app.push_screen_wait(dialog)):
            return
        someone = FromNovel(novel, novel.pages[page.id], chapter)
        if self._is_choosing:
            self.dismiss(someone)
        else:
            await self.app.push_screen_wait(TalkScreen(someone, self._model, self._reading))

    def action_wiki(self) -> None:
        chosen = self._finder.menu.highlighted_option
        self.app.push_screen(WikiScreen(self._reading, chosen.id or "" if chosen else ""))

    @work(exclusive=True)
    async def action_limit(self) -> None:
        await self._reading.ask(self)
        self._refresh()


def _row(page: Page) -> Option:
    """An alias that is only a part of the name, or holds it, tells nothing more."""
    aliases = [each for each in page.aliases if each not in page.name and page.name not in each][:3]
    notes = [listing(aliases), word("dies", number=page.death_chapter) if page.death_chapter else ""]
    summary = typeset(plain(page.summary))
    return Option(
        Content.assemble(
            (page.name, "bold"), (f"  {' · '.join(filter(None, notes))}", "$text-secondary"), (f"\n  {summary}", "dim")
        ),
        page.id,
    )
