"""The tabs in which drafts are reviewed, and past results read."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static, TextArea

from lanternkeeper.app.desk.archive import Record
from lanternkeeper.app.desk.desk import Desk
from lanternkeeper.app.desk.drafts import Draft
from lanternkeeper.app.desk.panes import Pane, agrees, whole
from lanternkeeper.app.desk.words import word
from lanternkeeper.engine.language import clean

MOST_LISTED = 200
LONGEST_INPUT = 600
_DIFF_STYLES = {"+": "$success", "-": "$error", "@": "dim"}


class _Shelf(Pane):
    """A list, and under it the item that is chosen."""

    DEFAULT_CSS = """
    _Shelf > OptionList { text-wrap: nowrap; text-overflow: ellipsis; }
    _Shelf > .reading { border-top: solid $panel-lighten-2; }
    """

    def __init__(self, desk: Desk, id: str) -> None:
        super().__init__(word(f"tab_{id}"), id)
        self._desk = desk
        self._list, self._page = OptionList(), Static(markup=False)
        self._list.styles.max_height = "30%"

    def compose(self) -> ComposeResult:
        yield self._list
        yield VerticalScroll(self._page, classes="reading")

    def _fill(self, rows: list[Content], when_empty: str) -> None:
        chosen = self._list.highlighted or 0
        self._list.set_options(rows)
        self._page.update(when_empty * (not rows))
        self._list.highlighted = None
        self._list.highlighted = min(chosen, len(rows) - 1) if rows else None
        self._list.focus()

    def _read(self, content: Content) -> None:
        self._page.update(content)
        self.query_one(VerticalScroll).scroll_home(animate=False)


class Edit(ModalScreen[str | None]):
    DEFAULT_CSS = "Edit TextArea { height: 70vh; border: none; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)"), Binding("ctrl+s", "keep")]

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = Content(self._draft.path)
            yield TextArea(self._draft.new)
            yield Static(word("keys_edit"), classes="keys", markup=False)

    def action_keep(self) -> None:
        self.dismiss(self.query_one(TextArea).text)


class DraftsPane(_Shelf):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("e,E", "edit"), Binding("d,D,delete", "discard")]

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "drafts")
        self._drafts: list[Draft] = []

    @property
    def _chosen(self) -> Draft | None:
        return None if self._list.highlighted is None else self._drafts[self._list.highlighted]

    def enter(self) -> None:
        with self.reporting():
            self._drafts = self._desk.drafts.all()
        states = [(f"  {word(each.state)}", "$warning" if each.is_stale else "dim") for each in self._drafts]
        rows = [Content.assemble(each.path, state) for each, state in zip(self._drafts, states, strict=True)]
        self._fill(rows, word("no_drafts"))
        self.post_message(self.Changed())

    def on_option_list_option_highlighted(self) -> None:
        if draft := self._chosen:
            self.result = draft.new
            lines = [line for line in draft.diff.split("\n") if draft.old or not line.startswith("@@")]
            self._read(Content("\n").join(Content.styled(each, _DIFF_STYLES.get(each[:1], "")) for each in lines))

    @work
    async def on_option_list_option_selected(self) -> None:
        if (draft := self._chosen) and await agrees(self.app, word("promote_it", path=draft.path)):
            with self.reporting():
                self._desk.drafts.promote(draft)
                self.notify(word("promoted", path=draft.path), timeout=3, markup=False)
            self.enter()

    @work
    async def action_edit(self) -> None:
        if (draft := self._chosen) and (text := await self.app.push_screen_wait(Edit(draft))) is not None:
            with self.reporting():
                self._desk.drafts.write(draft.path, text, draft.old)
            self.enter()

    @work
    async def action_discard(self) -> None:
        if (draft := self._chosen) and await agrees(self.app, word("discard_it", path=draft.path)):
            with self.reporting():
                self._desk.drafts.discard(draft.path)
            self.enter()


class ArchivePane(_Shelf):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "archive")
        self._records: list[Record] = []

    def enter(self) -> None:
        self._records = self._desk.archive.latest(lambda fault: self.notify(clean(fault), markup=False), MOST_LISTED)
        rows = [
            Content.assemble((f"{each.when}  {each.skill}  ", "dim"), clean(each.subject)) for each in self._records
        ]
        self._fill(rows, word("empty_archive"))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        record = self._records[event.option_index]
        self.result = record.text
        given = "\n".join(f"› {clean(each[:LONGEST_INPUT])}" for each in record.inputs.values() if each)
        self._read(Content.assemble((given, "$accent"), "\n\n", whole(record)))
