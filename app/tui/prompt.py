"""The input line, with its history and completion, and the suggestions above it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Offset
from textual.suggester import Suggester
from textual.widgets import Input

from lanternkeeper.app.tui.commands import COMMANDS
from lanternkeeper.app.tui.completion import completions
from lanternkeeper.app.tui.hints import say
from lanternkeeper.app.tui.prose import MUTED, Row, flow, typing
from lanternkeeper.engine.language import one_line

_TYPED = [command.typed for command in COMMANDS]


class Line(Input):
    """An input that keeps the terminal's cursor at the caret, which is where an input method puts its candidates."""

    def __init__(self, placeholder: str = "") -> None:
        super().__init__(placeholder=placeholder, select_on_focus=False, compact=True)
        self.cursor_blink = False

    @property
    def cursor_screen_offset(self) -> Offset:
        return super().cursor_screen_offset - Offset(int(self.cursor_at_end), 0)

    @property
    def content_width(self) -> int:
        """Never less than it has, or each letter would have the whole screen laid out again."""
        return max(super().content_width, self.size.width)

    def on_mount(self) -> None:
        self.screen.screen_layout_refresh_signal.subscribe(self, self._place_cursor)
        self.watch(self, "scroll_x", self._place_cursor, init=False)

    def _place_cursor(self, _: object) -> None:
        if self.has_focus and self.screen.is_active:
            self.app.cursor_position = self.cursor_screen_offset

    async def _on_key(self, event: events.Key) -> None:
        """Textual runs a key's binding later than it inserts a letter, so a burst of keys would be reordered."""
        for binding in self._bindings.key_to_bindings.get(event.key, []):
            if await self.app.run_action(binding.action, self):
                event.prevent_default().stop()
                return

    def _on_paste(self, event: events.Paste) -> None:
        """Every line of it, and nothing that a terminal would obey."""
        event.prevent_default().stop()
        self.replace(one_line(event.text), *self.selection)


class _Ghost(Suggester):
    def __init__(self, prompt: "Prompt") -> None:
        super().__init__(use_cache=False, case_sensitive=True)
        self._prompt = prompt

    async def get_suggestion(self, value: str) -> str | None:
        return next(iter(completions(value, self._prompt.names, _TYPED, least=3)), None)


class Prompt(Line):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "recall(-1)", show=False),
        Binding("down", "recall(1)", show=False),
        Binding("tab", "complete(1)", show=False),
        Binding("shift+tab", "complete(-1)", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.suggester = _Ghost(self)
        self.offered: list[str] = []
        self.names: list[str] = []
        self._round: list[str] = []
        """What Tab is going round."""
        self._history: list[str] = []
        self._place = 0
        self._draft = ""

    def remember(self, line: str) -> None:
        if line and self._history[-1:] != [line]:
            self._history.append(line)
        self._place, self._round = len(self._history), []

    def fill(self, text: str) -> None:
        self.value, self.cursor_position = text, len(text)

    async def action_submit(self) -> None:
        self.post_message(self.Submitted(self, self.value))
        self.clear()

    def action_recall(self, step: int) -> None:
        if self._place == len(self._history):
            self._draft = self.value
        self._place = max(0, min(len(self._history), self._place + step))
        self.fill([*self._history, self._draft][self._place])

    def action_complete(self, step: int) -> None:
        """Finish a name or a command, or else a suggestion. Again, it goes on to the next."""
        if self.value in self._round:
            self.fill(self._round[(self._round.index(self.value) + step) % len(self._round)])
            return
        fitting = [line for line in self.offered if self.value.lower() in line.lower()]
        self._round = completions(self.value, self.names, _TYPED) or fitting
        self.fill(self._round[0] if self._round else self.value)


def offers(lines: Sequence[str], moves: Mapping[str, str], width: int) -> Iterator[Row]:
    """The numbered suggestions or choices, and in a fight, the hero's other moves. A click takes any of them."""
    yield from flow(
        (
            typing(Content.assemble((f"{number} ", "bold $accent"), one_line(line).partition(": ")[0]), str(number))
            for number, line in enumerate(lines, 1)
        ),
        width,
    )
    items = [typing(Content.styled(f"[{one_line(label)}]", "$secondary"), line) for label, line in moves.items()]
    yield from flow([Content.styled(say("moves"), MUTED), *items], width, gap=1) if items else ()
