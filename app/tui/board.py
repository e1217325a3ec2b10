"""The clue board and the journal's other pages."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Tab, Tabs

from lanternkeeper.app.tui.hints import Hints, say
from lanternkeeper.app.tui.prose import MUTED, Layout, Prose, Row, fitted, framed, paragraphs, wrap
from lanternkeeper.app.tui.words import word
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.notebook import Finding, Notebook

CARD = 35
"""The least width of a card on the board."""
MEASURE = 92


def _conclusion(finding: Finding, width: int) -> Iterator[Row]:
    yield from wrap(Content.styled(clean(finding.title), "bold"), width, Content.styled("★ ", "$accent"))
    yield from wrap(Content.styled(clean(finding.text), MUTED), width, Content("  ")) if finding.text else ()
    for ground in finding.grounds:
        lead, hang = ("╰─ ", "   ") if ground is finding.grounds[-1] else ("├─ ", "│  ")
        yield from wrap(clean(ground.title), width, Content.styled(lead, "$accent"), Content.styled(hang, "$accent"))


def _card(finding: Finding, width: int) -> list[Row]:
    title = word("turn", turn=finding.turn)
    if finding.grounds:
        return framed(title, partial(_conclusion, finding), width, "$accent")
    return framed(title, paragraphs(clean(finding.title)), width, MUTED)


def _pinned(title: str, findings: Sequence[Finding], width: int) -> Iterator[Row]:
    """Each card goes at the foot of the shortest column."""
    count = max(1, width // (CARD * (2 if findings[0].grounds else 1) + 1))
    each = (width + 1) // count - 1
    columns: list[list[Row]] = [[] for _ in range(count)]
    for finding in findings:
        min(columns, key=len).extend(_card(finding, each))
    yield Row(Content.styled(title, "bold $secondary"))
    for rows in zip_longest(*columns, fillvalue=Row()):
        yield Row(Content(" ").join(fitted(row.content, each) for row in rows))


def clue_board(findings: Sequence[Finding], width: int) -> Iterator[Row]:
    """Conclusions with the clues that bear them out, and then the clues that nothing explains yet, latest first."""
    used = {ground.title for finding in findings for ground in finding.grounds}
    drawn = [each for each in reversed(findings) if each.grounds]
    loose = [each for each in reversed(findings) if not each.grounds and each.title not in used]
    for title, cards in ((say("board_conclusions"), drawn), (say("board_loose"), loose)):
        yield from _pinned(title, cards, width) if cards else ()
    yield from () if findings else wrap(Content.styled(say("no_clues"), MUTED), width)


def _entries(entries: Sequence[str], width: int) -> list[Row]:
    rows = [row for each in entries for row in wrap(clean(each), min(width, MEASURE), Content.styled("· ", "$accent"))]
    return rows or wrap(Content.styled(say("journal_empty"), MUTED), width)


def _handouts(handouts: dict[str, str], width: int) -> Iterator[Row]:
    for title, text in handouts.items():
        yield from framed(clean(title), paragraphs(clean(text)), min(width, MEASURE), "$primary")


class JournalScreen(ModalScreen[None]):
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,f4,f5", "dismiss(None)"),
        Binding("left,shift+tab", "turn(-1)", priority=True),
        Binding("right,tab", "turn(1)", priority=True),
    ]

    def __init__(self, notes: Notebook, is_on_clues: bool) -> None:
        super().__init__()
        pages: dict[str, Layout] = {word("clues"): partial(clue_board, notes.findings)}
        pages |= {title: partial(_entries, entries) for title, entries in notes.pages.items()}
        pages |= {say("handouts"): partial(_handouts, notes.handouts)} if notes.handouts else {}
        self._pages = {f"page{number}": page for number, page in enumerate(pages.values())}
        tabs = (Tab(Content(title), id=id) for title, id in zip(pages, self._pages, strict=True))
        self._tabs, self._body = Tabs(*tabs, active="page0" if is_on_clues else "page1"), Prose()
        self._tabs.can_focus = False

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog whole") as box:
            box.border_title = say("journal")
            yield self._tabs
            yield VerticalScroll(self._body)
            yield Hints(say("journal_keys"))

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        self._body.show(self._pages[str(event.tab.id)])
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def action_turn(self, step: int) -> None:
        (self._tabs.action_next_tab if step > 0 else self._tabs.action_previous_tab)()
