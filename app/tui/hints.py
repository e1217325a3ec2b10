"""The row of keys at the foot of a screen. A click on one presses it, so that a mouse alone is enough."""

import re

from textual import events
from textual.content import Content
from textual.screen import ModalScreen, Screen
from textual.widgets import Static

from lanternkeeper.app.catalogue import Words

say = Words("table")
APART = " · "
_KEY = re.compile(r"(?:Ctrl\+|\^)[A-Z]|F\d+|Esc|Enter|Tab|Home|[A-Z↑↓](?= )")
_NAMES = {"Esc": "escape", "↑": "up", "↓": "down"}


class Hints(Static):
    ALLOW_SELECT = False

    def __init__(self, keys: str = "", id: str | None = None) -> None:
        super().__init__(_styled(keys), id=id, classes="keys", markup=False)

    def show(self, keys: str) -> None:
        if keys != str(self.content):
            self.update(_styled(keys), layout=False)


def _styled(keys: str) -> Content:
    hints = (hint.partition(" ") for hint in keys.split(APART))
    return Content(APART).join(Content.assemble((key, "bold $accent"), space, what) for key, space, what in hints)


def clicked_key(screen: Screen[object], event: events.Click) -> str:
    """The key that a click stands for: one in any screen's row of keys, or outside a dialog, Esc."""
    widget, offset = screen.get_widget_and_offset_at(event.screen_x, event.screen_y)
    if widget is screen and event.widget is screen:
        return "escape" if isinstance(screen, ModalScreen) else ""
    if not (
        isinstance(widget, Static)
        and event.widget in (widget, screen)
        and widget.has_class("keys")
        and offset is not None
    ):
        return ""
    text = str(widget.content).split("\n")[offset.y]
    found = _KEY.match(text.split(APART)[text[: offset.x].count(APART)]) if offset.x < len(text) else None
    return _NAMES.get(found[0], found[0].replace("^", "ctrl+").lower()) if found else ""
