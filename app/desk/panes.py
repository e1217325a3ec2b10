"""What the desk's tabs have in common."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from textual.app import App
from textual.content import Content
from textual.message import Message
from textual.widgets import TabPane

from lanternkeeper.app.desk.archive import Record
from lanternkeeper.app.desk.words import word
from lanternkeeper.app.tui.dialogs import Pick, option
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean


class Pane(TabPane):
    result = ""
    """What the copy key takes."""

    class Changed(Message):
        """Its keys, the drafts or the pages may be other than they were."""

    def __init__(self, title: str, id: str) -> None:
        super().__init__(Content(title), id=id)

    @property
    def keys(self) -> str:
        return word(f"keys_{self.id}")

    def enter(self) -> None:
        """It has come to the front."""

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except (LanternkeeperError, OSError) as error:
            self.notify(clean(str(error)), severity="error", timeout=15, markup=False)


async def agrees(app: App[Any], question: str) -> bool:
    """No comes first, so that a stray Enter agrees to nothing."""
    options = [option("no", word("answer_no")), option("yes", word("answer_yes"))]
    return await app.push_screen_wait(Pick(word("confirm_title"), options, question)) == "yes"


def styled(text: str) -> Content:
    """A result, with its headings, citations and line numbers picked out. It is never read as markup."""
    lines = []
    for line in clean(text).replace("**", "").split("\n"):
        lead = re.match(r"#+ .*|\[\d\] .*?: |[^:：.。“]{1,24}[:：]|.*[:：]$", line)
        head = lead[0] if lead else ""
        lines.append(
            Content.assemble((head.lstrip("# "), "bold" if head[:1] == "#" else "$secondary"), line[len(head) :])
        )
    return Content("\n").join(lines)


def whole(record: Record) -> Content:
    notes = (Content.styled(clean(each), "$warning") for each in record.notes)
    return Content("\n").join(filter(None, (styled(record.text), Content.styled(record.footer, "dim"), *notes)))
