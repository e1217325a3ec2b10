"""The input line, with its history, and the suggestions above it."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.style import Style
from textual.widgets import Input


class Prompt(Input):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "recall(-1)", show=False),
        Binding("down", "recall(1)", show=False),
        Binding("tab", "suggest(1)", show=False),
        Binding("shift+tab", "suggest(-1)", show=False),
    ]

    def __init__(self) -> None:
        super().__init__(select_on_focus=False, compact=True)
        self.offered: list[str] = []
        self._history: list[str] = []
        self._place = 0
        self._draft = ""

    def remember(self, line: str) -> None:
        if line and self._history[-1:] != [line]:
            self._history.append(line)
        self._place = len(self._history)

    def fill(self, text: str) -> None:
        self.value, self.cursor_position = text, len(text)

    def action_recall(self, step: int) -> None:
        if self._place == len(self._history):
            self._draft = self.value
        self._place = max(0, min(len(self._history), self._place + step))
        self.fill([*self._history, self._draft][self._place])

    def action_suggest(self, step: int) -> None:
        """Complete what is typed to a suggestion, or go round the suggestions."""
        if self.value in self.offered:
            self.fill(self.offered[(self.offered.index(self.value) + step) % len(self.offered)])
        elif fitting := [line for line in self.offered if self.value.lower() in line.lower()]:
            self.fill(fitting[0])


def suggestions(lines: list[str], width: int) -> Content:
    """Numbered and clickable, in as few rows as fit without splitting one."""
    rows: list[Content] = []
    for number, line in enumerate(lines, 1):
        item = Content.assemble((f"{number} ", "bold $accent"), line.partition(": ")[0])
        item = item.stylize(Style.from_meta({"@click": f"screen.take_suggestion({number})"}))
        if rows and rows[-1].cell_length + 3 + item.cell_length <= width:
            rows[-1] = Content.assemble(rows[-1], "   ", item)
        else:
            rows.append(item)
    return Content("\n").join(rows)
