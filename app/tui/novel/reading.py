"""An open vault with the reader's bookmark, and the dialog that picks a chapter."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.events import Key
from textual.geometry import Size
from textual.screen import ModalScreen, Screen
from textual.widgets import OptionList

from lanternkeeper.app.characters import by_weight, last_chapter, word
from lanternkeeper.app.folders import home
from lanternkeeper.app.tui.hints import Hints
from lanternkeeper.app.tui.prose import Prose, fitted, paragraphs
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.novel import Chapter, Novel, Page
from lanternkeeper.saves.bookmarks import Bookmarks

BAR = ".novel-bar { height: 1; padding: 0 1; background: $panel; text-wrap: nowrap; text-overflow: ellipsis; }"


def bar(title: str, note: str) -> Content:
    return Content.assemble((title, "bold $accent"), (f"  {note}", "$text-secondary"))


class ShortList(OptionList):
    """One that leaves `spare` rows of the screen for the rest of its dialog."""

    DEFAULT_CSS = "ShortList { text-wrap: nowrap; text-overflow: ellipsis; }"

    def __init__(self, *rows: Content, spare: int) -> None:
        super().__init__(*rows)
        self._spare = spare

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return min(super().get_content_height(container, viewport, width), max(3, viewport.height - self._spare))


def bookmarks() -> Bookmarks:
    return Bookmarks(home() / "bookmarks.json")


def complain(screen: Screen[Any], error: object) -> None:
    screen.notify(str(error), severity="error", timeout=20, markup=False)


class ChapterScreen(ModalScreen[int | None]):
    """Typing a number goes to it. Chapters past `read` are shown without their titles."""

    DEFAULT_CSS = "ChapterScreen { background: $background; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)")]

    def __init__(self, title: str, about: str, chapters: list[Chapter], read: int) -> None:
        super().__init__()
        self._heading, self._about, self._chapters, self._read, self._typed = title, about, chapters, read, ""

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = Content(self._heading)
            yield Prose(paragraphs(Content(self._about))).add_class("about")
            yield ShortList(*map(self._row, self._chapters), spare=9)
            yield Hints(word("chapter_keys"))

    def _row(self, chapter: Chapter) -> Content:
        label = word("chapter", number=chapter.number)
        if chapter.number <= self._read:
            note = re.sub(rf"(?i)^(?:chapter )?{chapter.number}\b[.: ]*", "", chapter.title)
        else:
            note = word("whole_book") * (chapter is self._chapters[-1])
        width = cell_len(word("chapter", number=self._chapters[-1].number)) + 2
        return Content.assemble(fitted(Content.styled(label, "$accent"), width), note)

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = max(0, sum(each.number <= self._read for each in self._chapters) - 1)

    def on_key(self, event: Key) -> None:
        numbers, digit = [str(each.number) for each in self._chapters], event.character or ""
        longer = self._typed + digit
        self._typed = "" if not digit.isdecimal() else longer if any(n.startswith(longer) for n in numbers) else digit
        if self._typed in numbers:
            self.query_one(OptionList).highlighted = numbers.index(self._typed)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._chapters[event.option_index].number)


@dataclass
class Reading:
    vault: Path
    novel: Novel
    upto: int = 0
    """The last chapter that has been read, or 0 before the reader has said."""
    _views: dict[int, tuple[Novel, list[Page]]] = field(default_factory=dict)

    def known(self) -> tuple[Novel, list[Page]]:
        """The novel as far as it has been read, and its pages with the weightiest first."""
        if self.upto not in self._views:
            known = self.novel.upto(self.upto)
            self._views = {self.upto: (known, by_weight(known))}
        return self._views[self.upto]

    @property
    def heading(self) -> str:
        return word("read_upto", number=self.upto, last=last_chapter(self.novel))

    async def ask(self, screen: Screen[Any]) -> bool:
        """Ask how far they have read, and keep the answer. False if they gave none."""
        about = word("upto_about", path=clean(str(self.vault)))
        dialog = ChapterScreen(word("upto_title"), about, list(self.novel.chapters), self.upto)
        if not (chosen := await screen.app.push_screen_wait(dialog)):
            return False
        self.upto = chosen
        try:
            bookmarks().put(self.vault, chosen)
        except (LanternkeeperError, OSError) as error:
            complain(screen, error)
        return True
