"""The narration: a window of the game's turns, which moves as the player scrolls."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.selection import Selection
from textual.strip import Strip
from textual.style import Style
from textual.visual import Visual

from lanternkeeper.app.tui.passage import passage
from lanternkeeper.app.tui.prose import Row
from lanternkeeper.app.turn import Turn

PAGE = 30
"""How many turns are read from the save at a time."""
WINDOW = 4 * PAGE
MEASURE = 92
"""Rows that are any longer are hard to follow."""
_BLANK = Row()
FOUND, ALSO_FOUND = "bold reverse", "bold underline"


class Story(ScrollView, can_focus=False):
    @dataclass
    class Wanted(Message):
        """The player is near an end of the window, and there is more of the game beyond it."""

        is_older: bool

    def __init__(self) -> None:
        super().__init__()
        self.auto_links = False
        self.turns: list[Turn] = []
        self.handouts: Mapping[str, str] = {}
        self.has_newer = False
        self._sought, self._found = "", 0
        self._passages: dict[int, list[Row]] = {}
        self._rows: list[Row] = []
        self._starts = [0]
        self._strips: dict[int, tuple[Row, Strip]] = {}
        """By the id of a row, which is kept so that the id stays its own."""
        self._width = 0
        self._is_following = True
        """The view keeps up with the latest turn, until the player scrolls."""
        self._is_at_end = False
        """The player has read down to the end, and stays there as the voice adds to it."""

    @property
    def has_older(self) -> bool:
        """Of the stored turns, only the opening answers no line."""
        return bool(self.turns) and bool(self.turns[0].line or not self.turns[0].id)

    @property
    def has_more(self) -> bool:
        return self.has_newer or self.max_scroll_y - self.scroll_y >= 1

    @property
    def turn_in_view(self) -> Turn:
        """The one that was found, or else the latest, or when scrolled back, the one at the top."""
        found = next((turn for turn in self.turns if self._sought and turn.id == self._found), None)
        return found or self.turns[-1 if self._is_following or self._is_at_end else self._place()[0]]

    def seat(self, turns: list[Turn], has_newer: bool = False) -> None:
        self.turns, self.has_newer, self._passages = list(turns), has_newer, {}
        self._is_following, self._is_at_end = not has_newer, False
        self._lay_out()

    def add(self, turn: Turn) -> None:
        self.turns = [*self.turns[1 - WINDOW :], turn]
        self._is_following = True
        self.rewrite(*self.turns[-2:])

    def rewrite(self, *turns: Turn) -> None:
        for turn in turns:
            self._passages.pop(id(turn), None)
        self._lay_out()

    def extend(self, turns: list[Turn], is_older: bool) -> None:
        """Take in a page at one end and let go of the other, with no movement on the screen."""
        index, depth = self._place()
        top, whole = self.turns[index], [*turns, *self.turns] if is_older else [*self.turns, *turns]
        index += len(turns) * is_older
        if is_older:
            self.turns = whole[: max(WINDOW, index + PAGE)]
            self.has_newer = self.has_newer or len(self.turns) < len(whole)
        else:
            self.turns = whole[max(0, min(index, len(whole) - WINDOW)) :]
            self.has_newer = len(turns) == PAGE
        self._is_following = False
        self._lay_out((top, depth))

    def mark(self, sought: str, found: int = 0) -> None:
        """Mark the text wherever it stands, and go to it in the turn whose id is `found`."""
        self._sought, self._found, self._passages = sought, found, {}
        turn = next((turn for turn in self.turns if found and turn.id == found), None)
        self._is_following = self._is_following and not turn
        self._lay_out()
        if turn:
            rows = self._passages[id(turn)]
            depth = next((n for n, row in enumerate(rows) if any(s.style == FOUND for s in row.text.spans)), 0)
            self._lay_out((turn, depth - self.size.height // 3))

    def show_latest(self) -> None:
        self._is_following = True
        self._lay_out()

    def _place(self) -> tuple[int, int]:
        """Which turn is at the top of the screen, and how many of its rows are above it."""
        index = max(0, min(len(self.turns), bisect_right(self._starts, self.scroll_y)) - 1)
        return index, round(self.scroll_y) - self._starts[index]

    def _passage(self, turn: Turn) -> list[Row]:
        if id(turn) in self._passages:
            return self._passages[id(turn)]
        is_latest, found = turn is self.turns[-1] and not self.has_newer, turn.id == self._found
        rows = passage(turn, self._width, self.handouts, is_latest, self._sought, FOUND if found else ALSO_FOUND)
        return [Row(), *rows]

    def _lay_out(self, top: tuple[Turn, int] | None = None) -> None:
        """When following, it goes to the end, but not past the start of the latest turn: that is read from its top."""
        if not self._width or not self.turns:
            return
        self._passages = {id(turn): self._passage(turn) for turn in self.turns}
        self._rows = [row for rows in self._passages.values() for row in rows]
        self._starts = [0, *accumulate(map(len, self._passages.values()))]
        self._strips = {id(row): self._strips[id(row)] for row in self._rows if id(row) in self._strips}
        self.virtual_size = Size(self._width, len(self._rows))
        is_following, y = self._is_following, self.scroll_y
        if is_following:
            y = self._starts[-2] + 1
        elif top:
            y = self._starts[list(self._passages).index(id(top[0]))] + top[1]
        elif self._is_at_end:
            y = self.max_scroll_y
        self.scroll_to(y=max(0, min(self.max_scroll_y, y)), animate=False, immediate=True, force=True)
        self._is_following = is_following
        self.refresh()

    def on_resize(self) -> None:
        width = max(12, min(MEASURE, self.scrollable_content_region.width - 1))
        top = None
        if width != self._width:
            top = (self.turns[self._place()[0]], 0) if self.turns and not self._is_at_end else None
            self._width, self._passages = width, {}
        self._lay_out(top)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._is_at_end = new_value >= self.max_scroll_y and not self.has_newer
        self._is_following &= self._is_at_end and new_value < old_value  # A taller window does that by itself.
        if new_value < min(old_value, self.size.height) and self.has_older:
            self.post_message(self.Wanted(is_older=True))
        elif new_value > max(old_value, self.max_scroll_y - self.size.height) and self.has_newer:
            self.post_message(self.Wanted(is_older=False))

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._strips.clear()

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        """The text as it was written: without the marks beside it, and not broken into rows."""
        parts = []
        for number, row in enumerate(self._rows):
            if span := selection.get_span(number):
                start, end = (max(0, at - len(row.left)) for at in span)
                parts += [row.text.plain[start : None if span[1] == -1 else end], row.joint]
        return "".join(parts[:-1]), "\n"

    def render_line(self, y: int) -> Strip:
        number = y + self.scroll_offset.y
        row = self._rows[number] if number < len(self._rows) else _BLANK
        if self.text_selection and (span := self.text_selection.get_span(number)):
            selected = Style.from_styles(self.screen.get_component_styles("screen--selection"))
            strip = self._strip(row.content.stylize(selected, span[0], None if span[1] == -1 else span[1]))
        else:
            if id(row) not in self._strips:
                self._strips[id(row)] = row, self._strip(row.content)
            strip = self._strips[id(row)][1]
        return strip.apply_offsets(0, number).crop_extend(0, self.size.width, self.visual_style.rich_style)

    def _strip(self, content: Content) -> Strip:
        width = max(1, content.cell_length)
        return Visual.to_strips(self, content, width, 1, self.visual_style, apply_selection=False)[0]
