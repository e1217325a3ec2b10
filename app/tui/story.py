"""The narration: the latest turns, as text that is never parsed as markup."""

from textual.containers import VerticalScroll
from textual.content import Content
from textual.events import Resize
from textual.widgets import Static

from lanternkeeper.app.turn import Turn
from lanternkeeper.engine.language import clean

WINDOW = 80
"""How many turns stay mounted. Thousands of widgets would make the screen crawl."""
_STYLES = {
    "heading": "bold $accent",
    "insight": "bold",
    "aside": "$text-secondary",
    "recollection": "$text-secondary",
    "roll": "$text-secondary",
    "note": "$text-success",
    "choice": "bold $text-warning",
}
_MARKS = {"roll": "⚄ ", "note": "◆ ", "recollection": "· "}


def render(turn: Turn, is_latest: bool = False) -> Content:
    """The voice follows the last paragraph of prose. Arithmetic that the story doesn't turn on is left to the log.

    Plain prose that has been retold stays until the next turn, dimmed, as it may be half read.
    """
    shown = [each for each in (turn.paragraphs if is_latest else turn.shown()) if each.style != "log"]
    voiced = max((n for n, paragraph in enumerate(shown) if paragraph.style == "story"), default=len(shown) - 1)
    parts = [Content.styled(f"› {clean(turn.line)}", "bold $text-primary")] if turn.line else []
    for number, paragraph in enumerate(shown):
        before = shown[number - 1].style if number else ""
        is_apart = before in ("story", "insight", "note") and paragraph.style in ("story", "insight", "heading")
        parts += [Content("")] * is_apart
        style = (
            "dim" if turn.is_retold and is_latest and paragraph.style == "story" else _STYLES.get(paragraph.style, "")
        )
        parts.append(Content.styled(_MARKS.get(paragraph.style, "") + paragraph.text, style))
        if number == voiced and turn.voice and not turn.is_retold:
            parts[-1] = Content.assemble(parts[-1], " ", (turn.voice, "italic $text-accent"))
        elif number == voiced and turn.voice and is_latest:
            parts.append(Content(turn.voice))
    return Content("\n").join(parts)


class TurnText(Static):
    def __init__(self, turn: Turn) -> None:
        super().__init__(render(turn), markup=False)
        self.turn = turn


class Story(VerticalScroll, can_focus=False):
    _width = 0
    _resting_place: float | None = None
    """Where the latest turn was last scrolled to. Anywhere else, the player has scrolled, and is left in peace."""

    def add(self, turn: Turn) -> None:
        for old in self.children[:-WINDOW]:
            old.remove()
        for text in self.children[-1:]:
            if isinstance(text, TurnText) and text.turn.is_retold:
                text.update(render(text.turn))
        self._resting_place = None
        self.mount(TurnText(turn))
        self.call_after_refresh(self.show_latest)

    def add_voice(self, turn: Turn) -> None:
        for text in self.query(TurnText):
            if text.turn is turn:
                text.update(render(turn, is_latest=text is self.children[-1]))

    def watch_virtual_size(self) -> None:
        self.call_after_refresh(self.show_latest)

    def on_resize(self, event: Resize) -> None:
        if event.size.width != self._width:  # Text that is wrapped anew has no old place to stay at.
            self._width, self._resting_place = event.size.width, None
        self.call_after_refresh(self.show_latest)

    def show_latest(self) -> None:
        """Scroll to the end, but not past the start of the latest turn: a long one is read from its top."""
        is_following = self._resting_place is None or self.scroll_y == min(self._resting_place, self.max_scroll_y)
        if self.children and is_following and (latest := self.children[-1].virtual_region):
            self.scroll_to(y=min(self.max_scroll_y, latest.y), animate=False, immediate=True)
            self._resting_place = self.scroll_y
