"""Before a new game: who you are, who comes with you, and how the dice are kept."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from rich.cells import set_cell_size
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.events import Key
from textual.screen import ModalScreen
from textual.widgets import OptionList

from lanternkeeper.app.catalogue import Words, notice
from lanternkeeper.app.tui.hints import Hints
from lanternkeeper.app.tui.prose import Prose, paragraphs
from lanternkeeper.app.tui.words import word
from lanternkeeper.engine.language import capital
from lanternkeeper.engine.sheet import Hero

CREATE = "create"
guest_word = Words("characters")
QUICK_KEYS = "1234567890-="


def _called(hero: Hero) -> str:
    return notice("name_and_role", name=hero.name, role=hero.role)


class HeroScreen(ModalScreen[list[Hero] | str | None]):
    """Dismissed with a hero and any old companions, with CREATE, or with None to go back."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)"), Binding("c", f"dismiss('{CREATE}')")]

    def __init__(self, ready: Sequence[Hero], veterans: Sequence[tuple[str, list[Hero]]]) -> None:
        """Each of the veterans is a party, with its label."""
        super().__init__()
        self._quick = dict(zip(QUICK_KEYS, ready, strict=False))
        self._rows: list[tuple[str, str, str, list[Hero] | str]] = [
            ("C", word("hero_create"), word("hero_create_note"), CREATE)
        ]
        self._rows += [("↻", label, capital(party[0].role), party) for label, party in veterans]
        self._rows += [(key, _called(hero), hero.about, [hero]) for key, hero in self._quick.items()]

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog setup") as box:
            box.border_title = word("hero_title")
            yield OptionList(*(Content.assemble((f"{key} ", "bold $accent"), label) for key, label, _, _ in self._rows))
            yield Prose().add_class("note")
            yield Hints(word("hero_keys"))

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = 1

    def on_key(self, event: Key) -> None:
        if hero := self._quick.get(event.character or ""):
            event.stop()
            self.dismiss([hero])

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one(".note", Prose).show(paragraphs(self._rows[event.option_index][2]))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._rows[event.option_index][3])


@dataclass
class Terms:
    sidekick: Hero | None = None
    mode: str = "adventurer"
    deadly: bool = False
    undo: bool = True


class TermsScreen(ModalScreen[Terms | None]):
    """The first row begins. The last calls `invite` for a sidekick. The others go round their values."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)"),
        Binding("left", "turn(-1)"),
        Binding("right,space", "turn(1)"),
    ]

    def __init__(self, terms: Terms, sidekicks: Sequence[Hero], invite: Callable[[], Awaitable[Hero | None]]) -> None:
        super().__init__()
        self._terms, self._invite = terms, invite
        self._values: dict[str, Sequence[object]] = {
            "sidekick": [*sidekicks, None],
            "mode": ("adventurer", "assist"),
            "deadly": (False, True),
            "undo": (True, False),
        }

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog setup") as box:
            box.border_title = word("terms_title")
            begin = Content.styled(word("terms_begin"), "bold")
            yield OptionList(begin, *map(self._row, self._values), guest_word("invite"))
            yield Prose().add_class("note")
            yield Hints(word("terms_keys"))

    def _words(self, name: str) -> tuple[str, str]:
        value = getattr(self._terms, name)
        if isinstance(value, Hero):
            return _called(value), value.about
        key = f"terms_{name}_{str(value).lower()}"
        return word(key), word(f"{key}_note")

    def _row(self, name: str) -> Content:
        return Content.assemble((set_cell_size(word(f"terms_{name}"), 10), "dim"), "‹ ", self._words(name)[0], " ›")

    def _setting(self) -> str:
        return ["", *self._values, ""][self.query_one(OptionList).highlighted or 0]

    def on_option_list_option_highlighted(self) -> None:
        note = self._words(self._setting())[1] if self._setting() else word("terms_begin_note")
        self.query_one(".note", Prose).show(paragraphs(guest_word("invite_note") if self._is_inviting() else note))

    def _is_inviting(self) -> bool:
        return self.query_one(OptionList).highlighted == len(self._values) + 1

    @work(exclusive=True)
    async def _take_guest(self) -> None:
        if guest := await self._invite():
            self._terms.sidekick, self._values["sidekick"] = guest, [guest, *self._values["sidekick"]]
            menu = self.query_one(OptionList).replace_option_prompt_at_index(1, self._row("sidekick"))
            menu.highlighted = 0

    def on_option_list_option_selected(self) -> None:
        if self._is_inviting():
            self._take_guest()
        elif self._setting():
            self.action_turn(1)
        else:
            self.dismiss(self._terms)

    def action_turn(self, step: int) -> None:
        if name := self._setting():
            values, menu = self._values[name], self.query_one(OptionList)
            setattr(self._terms, name, values[(values.index(getattr(self._terms, name)) + step) % len(values)])
            menu.replace_option_prompt_at_index(menu.highlighted or 0, self._row(name))
            self.on_option_list_option_highlighted()
