"""The wizard's small dialogs, and its row of keys that can also be clicked."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from lanternkeeper.app.tui.prose import Prose, paragraphs
from lanternkeeper.ingest.revising.words import say

Result = TypeVar("Result")
FRAME = 9
"""The lines that a dialog needs around its list."""


class Key(Static):
    """A key and what it does, which unless given is the screen's action of the same name."""

    ALLOW_SELECT = False

    def __init__(self, key: str, name: str, action: str = "") -> None:
        super().__init__(Content.assemble((key, "bold $accent"), " ", say(f"key_{name}")), id=f"key-{name}")
        self._action = action or name

    async def on_click(self) -> None:
        await self.screen.run_action(self._action)


class _Form(ModalScreen[Result | None]):
    CSS_PATH = "wizard.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back")]

    def __init__(self, title: str, about: str) -> None:
        super().__init__()
        self._heading, self._about = title, about

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog form") as box:
            box.border_title = Content(self._heading)
            if self._about:
                yield Prose(paragraphs(self._about)).add_class("about")
            yield from self.fields()
            with Horizontal(classes="key-row"):
                yield from self.keys()
                yield Key("Esc", "back")

    def on_resize(self) -> None:
        self.query(OptionList).set_styles(max_height=max(3, self.size.height - FRAME))

    def fields(self) -> ComposeResult:
        raise NotImplementedError

    def keys(self) -> ComposeResult:
        yield Key("Enter", "confirm")

    def action_back(self) -> None:
        self.dismiss(None)


class Ask(_Form[list[str]]):
    """Some lines of text, each with a label and a first value."""

    def __init__(self, title: str, values: dict[str, str], about: str = "") -> None:
        super().__init__(title, about)
        self._values = values

    def fields(self) -> ComposeResult:
        for label, value in self._values.items():
            line = Input(value)
            line.border_title = Content(label)
            yield line

    def on_input_submitted(self) -> None:
        self.action_confirm()

    def action_confirm(self) -> None:
        self.dismiss([line.value.strip() for line in self.query(Input)])


class Choose(_Form[int]):
    """One of a list, which typing narrows if it is long. Dismissed with its number."""

    LONG = 8
    BINDINGS: ClassVar[list[BindingType]] = [Binding("up", "step(-1)"), Binding("down", "step(1)")]

    def __init__(self, title: str, choices: Sequence[Content | str], about: str = "") -> None:
        super().__init__(title, about)
        self._choices = [Content(each) if isinstance(each, str) else each for each in choices]
        self._list = OptionList()

    def fields(self) -> ComposeResult:
        if len(self._choices) > self.LONG:
            self._list.can_focus = False
            yield Input(placeholder=say("filter"), compact=True)
        yield self._list

    def on_mount(self) -> None:
        self._narrow("")

    def _narrow(self, text: str) -> None:
        fitting = [(n, each) for n, each in enumerate(self._choices) if text.casefold() in each.plain.casefold()]
        self._list.set_options(Option(each, str(number)) for number, each in fitting)
        self._list.highlighted = 0 if fitting else None

    def on_input_changed(self, event: Input.Changed) -> None:
        self._narrow(event.value.strip())

    def on_input_submitted(self) -> None:
        self.action_confirm()

    def action_step(self, step: int) -> None:
        (self._list.action_cursor_down if step > 0 else self._list.action_cursor_up)()

    def action_confirm(self) -> None:
        self._list.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(int(event.option.id or 0))


class Sort(_Form[list[bool]]):
    """Sentences, each of which is the player's or the keeper's."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "switch"), Binding("enter", "confirm", priority=True)]

    def __init__(self, title: str, rows: Sequence[tuple[str, bool]], about: str) -> None:
        super().__init__(title, about)
        self._texts, self._read = [text for text, _ in rows], [is_read for _, is_read in rows]
        self._list = OptionList(*map(self._row, range(len(rows))))

    def _row(self, number: int) -> Content:
        if self._read[number]:
            return Content.assemble((f"● {say('side_player')} ", "bold $success"), self._texts[number])
        return Content.styled(f"○ {say('side_keeper')} {self._texts[number]}", "$foreground-muted")

    def fields(self) -> ComposeResult:
        yield self._list

    def keys(self) -> ComposeResult:
        yield Key("Space", "switch")
        yield from super().keys()

    def action_switch(self) -> None:
        self._list.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._read[event.option_index] ^= True
        self._list.replace_option_prompt_at_index(event.option_index, self._row(event.option_index))

    def action_confirm(self) -> None:
        self.dismiss(self._read)
