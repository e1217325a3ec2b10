"""Making a hero, a step at a time, beside a sheet that follows every choice."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.style import Style
from textual.widgets import Button, Input, OptionList, Static

from lanternkeeper.app.catalogue import spoken
from lanternkeeper.app.tui.creation_draft import Draft
from lanternkeeper.app.tui.prose import Prose, paragraphs
from lanternkeeper.app.tui.sheets import SheetView
from lanternkeeper.engine.heroes import Option, maker
from lanternkeeper.engine.heroes.summary import summary
from lanternkeeper.engine.language import FALLBACK
from lanternkeeper.engine.sheet import Hero

_TURN = "turn"
"""Marks the arrows beside a number, for the mouse."""
_CHANGES = {
    **dict.fromkeys(("cantrips", "spell", "spells", "land"), ("spells",)),
    **dict.fromkeys(("skills", "senses", "knowledge", "expertise", "points"), ("skills",)),
    **dict.fromkeys(("equipment", "purchases", "masteries", "weapon", "tools"), ("vitals", "attacks", "inventory")),
}
"""The sections that a step changes, by the last word of its id. They come first, to be seen on a small screen."""


class Choices(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "screen.next"),
        Binding("space", "screen.tick"),
        Binding("left", "screen.stride(-1)"),
        Binding("right", "screen.stride(1)"),
        Binding("minus,shift+left", "screen.nudge(-1)"),
        Binding("plus,equals_sign,shift+right", "screen.nudge(1)"),
        Binding("delete,backspace", "screen.clear"),
        Binding("r,R", "screen.recommend"),
    ]


class CreationScreen(Screen[Hero | None]):
    DEFAULT_CSS = """
    CreationScreen {
        #creation-top { height: 1; padding: 0 1; background: $panel; color: $accent; text-style: bold; }
        #creation-body { height: 1fr; }
        #creation-step { width: 1fr; border: round $primary; }
        #creation-step > Static, #creation-step > Prose { height: auto; padding: 0 1; }
        #creation-hint { color: $text-muted; margin-bottom: 1; }
        #creation-choices { text-wrap: nowrap; text-overflow: ellipsis; }
        #creation-step > #creation-note { min-height: 5; border-top: solid $panel; }
        #creation-status { color: $accent; }
        #creation-status.-fault { color: $error; text-style: bold; }
        #creation-sheet { width: 1fr; padding-left: 1; border: round $panel-lighten-2; scrollbar-gutter: stable; }
        #creation-sheet:focus { border: round $primary; }
        #creation-buttons { height: 1; background: $panel; }
        #creation-buttons Button { min-width: 0; padding: 0 1; margin-right: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "next"),
        Binding("escape", "back"),
        Binding("ctrl+f", "finish", priority=True),
    ]

    def __init__(self, system: str, level: int, seed: int, language: str = FALLBACK) -> None:
        """The steps are in the interface's language, and the finished hero in the adventure's."""
        super().__init__()
        self.draft = Draft(maker(system, spoken()), level, seed)
        self._final_maker = maker(system, language)
        self._words = self.draft.maker.words
        self._list = Choices(id="creation-choices")
        self._list.styles.height = "1fr"  # The app's style sheet sizes every list, and outranks DEFAULT_CSS.
        self._input = Input(id="creation-text")

    def compose(self) -> ComposeResult:
        yield Static(id="creation-top", markup=False)
        with Horizontal(id="creation-body"):
            with Vertical(id="creation-step"):
                yield Prose(id="creation-hint")
                yield self._list
                yield self._input
                yield Prose(id="creation-note")
                yield Static(id="creation-status", markup=False)
            with VerticalScroll(id="creation-sheet"):
                yield SheetView(markup=False)
        yield Static(id="creation-keys", classes="keys", markup=False)
        with Horizontal(id="creation-buttons"):
            for action in ("back", "next", "finish"):
                button = Button(
                    self._words.say(f"button_{action}"), "primary" if action == "next" else "default",
                    id=f"creation-{action}", action=f"screen.{action}", compact=True,
                )  # fmt: skip
                button.can_focus, button.active_effect_duration = False, 0
                yield button

    def on_mount(self) -> None:
        self._go(0)

    def action_next(self) -> None:
        if self.draft.is_review:
            self.dismiss(self.draft.hero(self._final_maker))
        else:
            self.on_option_list_option_highlighted()  # A quick Enter can overtake the news of a move.
            self._go_on(self.draft.index + 1)

    def action_finish(self) -> None:
        self._go_on(len(self.draft.questions))

    def action_back(self) -> None:
        if self.draft.index:
            self._go(self.draft.index - 1)
        else:
            self.dismiss(None)

    def action_tick(self) -> None:
        self.draft.toggle(self._option)
        self._show_answer()

    def action_stride(self, direction: int) -> None:
        self.action_nudge(direction * self.draft.question.step)

    def action_nudge(self, by: int) -> None:
        if not self.draft.is_single:
            self.draft.change(self._option, by)
            self._show_answer()

    def action_clear(self) -> None:
        self.draft.clear()
        self._show_answer()

    def action_recommend(self) -> None:
        self.draft.set(self.draft.question.default)
        self._go(self.draft.index)

    def on_option_list_option_highlighted(self) -> None:
        if self._shows_list:
            self._prose("note").show(paragraphs(self._option.note))
            if self.draft.is_single and self.draft.answer != [self._option.id]:
                self.action_tick()

    def on_click(self, event: events.Click) -> None:
        meta = event.style.meta
        if _TURN in meta:
            self.action_stride(meta[_TURN])
        elif "option" in meta:
            self.action_tick()

    def on_input_submitted(self) -> None:
        self.action_next()

    def on_input_changed(self, event: Input.Changed) -> None:
        if self.draft.question.kind == "text" and not self.draft.is_review:
            self.draft.set([event.value])
            self._show_answer()

    @property
    def _shows_list(self) -> bool:
        return not self.draft.is_review and self.draft.question.kind != "text"

    @property
    def _option(self) -> Option:
        return self.draft.options[self._list.highlighted or 0]

    def _static(self, name: str) -> Static:
        return self.query_one(f"#creation-{name}", Static)

    def _prose(self, name: str) -> Prose:
        return self.query_one(f"#creation-{name}", Prose)

    def _go_on(self, index: int) -> None:
        if self.draft.fault:
            self.app.bell()
        else:
            self._go(index)

    def _go(self, index: int) -> None:
        draft = self.draft
        draft.go(index)
        self._show_frame()
        self._list.clear_options()
        if draft.is_review:
            self.set_focus(self.query_one("#creation-sheet"))
        elif draft.question.kind == "text":
            self._input.value = draft.answer[0]
            self.set_focus(self._input)
            self._input.select_all()
        else:
            keys = [option.id for option in draft.options]
            self._list.add_options(keys)
            self._list.highlighted = keys.index(draft.answer[0]) if draft.is_single else 0
            self.set_focus(self._list)
        self._show_answer()

    def _show_frame(self) -> None:
        draft, question, say = self.draft, self.draft.question, self._words.say
        step = self.query_one("#creation-step")
        step.display, step.border_title = not draft.is_review, Content(question.title)
        self._prose("hint").show(paragraphs(question.hint))
        self._prose("hint").display = bool(question.hint)
        self._prose("note").display = any(option.note for option in question.options)
        self._list.display, self._input.display = self._shows_list, not self._shows_list
        self._static("keys").update(say(self._keys(), step=question.step))
        self._label("back", say("button_back" if draft.index else "button_leave"))
        self._label("next", say("button_begin" if draft.is_review else "button_next"))
        self.query_one("#creation-finish").display = not draft.is_review

    def _label(self, action: str, text: str) -> None:
        button = self.query_one(f"#creation-{action}", Button)
        button.label = text
        button.refresh(layout=True)

    def _keys(self) -> str:
        draft = self.draft
        if draft.is_review:
            return "keys_review"
        if draft.question.kind in ("text", "assign"):
            return f"keys_{draft.question.kind}"
        if draft.is_ticked:
            return "keys_one" if draft.is_single else "keys_several"
        return "keys_steps" if draft.question.step > 1 else "keys_points"

    def _show_answer(self) -> None:
        draft = self.draft
        place = {"number": draft.index + 1, "total": len(draft.questions), "title": draft.question.title}
        self._static("top").update(self._words.say("screen_review" if draft.is_review else "screen_step", **place))
        self._static("status").update(Content(draft.fault or self._tally()))
        self._static("status").set_class(bool(draft.fault), "-fault")
        if self._shows_list:
            for index, row in enumerate(self._rows()):
                self._list.replace_option_prompt_at_index(index, row)
        self._show_sheet(draft.hero())

    def _show_sheet(self, hero: Hero) -> None:
        say = self._words.say
        carried = [say("several" if g.count > 1 else "single", name=g.name, count=g.count) for g in hero.gear]
        leading = () if self.draft.is_review else _CHANGES.get(self.draft.question.id.rpartition("_")[2], ())
        self.query_one(SheetView).show(summary(hero, carried, self._words.language), leading)

    def _tally(self) -> str:
        draft, question = self.draft, self.draft.question
        if question.budget is not None:
            left = question.budget - question.spent(draft.answer)
            return self._words.say("screen_left", left=self._words.money(left) if question.is_money else left)
        if question.kind != "pick" or draft.is_single:
            return ""
        key = "screen_chosen" if draft.is_ticked else "screen_placed"
        return self._words.say(key, given=len(draft.answer), count=question.count)

    def _rows(self) -> list[Content]:
        amounts, options = self.draft.amounts, self.draft.options
        if self.draft.is_ticked:
            return [self._ticked_row(option, bool(amounts[option.id])) for option in options]
        width = max(Content(option.label).cell_length for option in options)
        return [self._number_row(option, amounts[option.id], width) for option in options]

    def _ticked_row(self, option: Option, is_on: bool) -> Content:
        marks = ("( )", "(•)") if self.draft.is_single else ("[ ]", "[x]")
        advice = f"  {self._words.say('screen_recommended')}" * (option.id in self.draft.question.default)
        return Content.assemble((f"{marks[is_on]} {option.label}", "bold $accent" if is_on else ""), (advice, "dim"))

    def _number_row(self, option: Option, amount: int, width: int) -> Content:
        question = self.draft.question
        is_raised = amount > option.least and question.kind != "assign"
        number, aside = str(amount), self._words.money(option.price) if question.is_money else ""
        if question.kind == "pick":
            number, aside = f"+{amount}", self._words.say("rise", old=option.free, new=option.free + amount) * is_raised
        label = Content(option.label)
        return Content.assemble(
            label.extend_right(width - label.cell_length), _arrow(" ◂ ", -1),
            (f"{number:>2}", "bold $accent" if is_raised else "bold"), _arrow(" ▸ ", 1), (aside, "dim"),
        )  # fmt: skip


def _arrow(text: str, direction: int) -> Content:
    return Content(text).stylize(Style(dim=True) + Style.from_meta({_TURN: direction}))
