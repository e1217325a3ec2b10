"""Text broken into rows, with hanging indents and frames. Textual breaks only at spaces, which Chinese lacks."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from rich.cells import cell_len, chop_cells
from textual.content import Content
from textual.geometry import Size
from textual.style import Style
from textual.widget import Widget

MUTED = "$foreground-muted"
WIDE_CHARACTERS = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef"
_OPENING, _CLOSING = "“‘（《「『【〈", "，。、；：？！”’）》」』】〉…—,.!?:;)"
_UNIT = re.compile(rf"[{_OPENING}]*(?:[{WIDE_CHARACTERS}]|[^ {WIDE_CHARACTERS}{_OPENING}]+)[{_CLOSING}]* *|.")
"""What stays together on a row: a word or a Chinese character, with the punctuation that clings to it."""
NOTHING = Content("")


@dataclass(frozen=True)
class Row:
    text: Content = NOTHING
    left: Content = NOTHING
    right: Content = NOTHING
    joint: str = "\n"
    """What stood between this text and the next row's, for copying."""

    @property
    def content(self) -> Content:
        return Content.assemble(self.left, self.text, self.right)


Layout = Callable[[int], Iterable[Row]]
"""The rows for a width."""


def _breaks(text: str, width: int) -> Iterator[int]:
    used = 0
    for unit in _UNIT.finditer(text):
        at, word = unit.start(), unit[0].rstrip(" ")
        for piece in chop_cells(word, width) if cell_len(word) > width else [word]:
            if used and piece and used + cell_len(piece) > width:
                yield at
                used = 0
            at, used = at + len(piece), used + cell_len(piece)
        used += len(unit[0]) - len(word)


def wrap(text: Content | str, width: int, lead: Content = NOTHING, hang: Content | None = None) -> list[Row]:
    """`lead` stands before the first row, and `hang`, or else as many spaces, before the others."""
    rows: list[Row] = []
    hang = Content(" " * lead.cell_length) if hang is None else hang
    for line in Content.assemble(text).expand_tabs(4).split(allow_blank=True):
        cuts = list(_breaks(line.plain, max(2, width - lead.cell_length)))
        for number, part in enumerate(line.divide(cuts) if cuts else [line]):
            joint = "\n" if number == len(cuts) else " " * part.plain.endswith(" ")
            rows.append(Row(part.rstrip(" "), hang if rows else lead, joint=joint))
    return rows


def fitted(text: Content | str, width: int) -> Content:
    """Cut or padded to exactly this many cells."""
    text = Content.assemble(text)
    text = text.truncate(width, ellipsis=True) if text.cell_length > width else text
    return text.pad_right(width - text.cell_length)


def framed(title: str, inside: Layout, width: int, colour: str) -> list[Row]:
    heading = Content.styled(f" {title} " if title else "", f"bold {colour}")
    heading = fitted(heading, min(heading.cell_length, max(1, width - 4)))
    rows = [Row(heading, Content.styled("╭─", colour), _edge("─", width - 3 - heading.cell_length, "╮", colour))]
    for row in inside(width - 4):
        right = _edge(" ", width - 3 - row.content.cell_length, "│", colour)
        rows.append(Row(row.text, Content.assemble(("│ ", colour), row.left), right, row.joint))
    return [*rows, Row(left=Content.styled("╰", colour), right=_edge("─", width - 2, "╯", colour))]


def _edge(filling: str, count: int, corner: str, colour: str) -> Content:
    return Content.styled(filling * count + corner, colour)


def flow(items: Iterable[Content], width: int, gap: int = 3) -> list[Row]:
    """Side by side, in as few rows as fit without splitting one."""
    lines: list[Content] = []
    for item in items:
        if lines and lines[-1].cell_length + gap + item.cell_length <= width:
            lines[-1] = Content.assemble(lines[-1], " " * gap, item)
        else:
            lines.append(item)
    return [row for line in lines for row in wrap(line, width)]


def typing(text: Content, line: str) -> Content:
    """A click on the text enters the line."""
    return text.stylize(Style.from_meta({"line": line}))


def paragraphs(*texts: Content | str) -> Layout:
    return lambda width: [row for text in texts for row in wrap(text, width)]


class Prose(Widget):
    DEFAULT_CSS = "Prose { height: auto; text-wrap: nowrap; text-overflow: clip; }"

    def __init__(self, layout: Layout | None = None, id: str | None = None) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self._rows_for = layout or paragraphs()
        self._laid: dict[int, list[Content]] = {}

    @property
    def allow_select(self) -> bool:
        """Beside the story, a drag that strays mustn't copy a panel too."""
        return self.screen.is_modal

    def show(self, layout: Layout) -> None:
        """What comes out the same isn't drawn again."""
        width = self.size.width
        old, self._rows_for, self._laid = self._laid.get(width), layout, {}
        new = self._lines(width) if old else []
        if not old or len(old) != len(new) or not all(map(Content.is_same, old, new)):
            self.refresh(layout=True)

    def _lines(self, width: int) -> list[Content]:
        if width not in self._laid:
            self._laid[width] = [row.content for row in self._rows_for(max(8, width))]
        return self._laid[width]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width))
