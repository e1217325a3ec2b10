"""A talk with one character."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.events import Click
from textual.screen import Screen
from textual.widgets import Input, Static

from lanternkeeper.app.characters import FromCard, Someone, listing, word
from lanternkeeper.app.conversation import COMMAND, QUIT, Conversation
from lanternkeeper.app.tui.completion import completions
from lanternkeeper.app.tui.hints import Hints
from lanternkeeper.app.tui.novel.pages import emphasised
from lanternkeeper.app.tui.novel.reading import BAR, Reading, bar, complain
from lanternkeeper.app.tui.novel.wiki import WikiScreen
from lanternkeeper.app.tui.prompt import Prompt, offers
from lanternkeeper.app.tui.prose import Prose, paragraphs
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.roleplay.role import Reply

WINDOW = 120
COMMANDS = ("/who", "/memory", "/forget", "/help", "/quit")


class _TalkPrompt(Prompt):
    """It completes a talk's commands, where a game's prompt would complete a game's."""

    def __init__(self) -> None:
        super().__init__()
        self.suggester = None

    def action_complete(self, step: int) -> None:
        if self.value.startswith("/"):
            self.fill(next(iter(completions(self.value, (), COMMANDS)), self.value))
        else:
            super().action_complete(step)


class TalkScreen(Screen[None]):
    """The conversation lives on one thread of its own, which takes the lines in turn."""

    DEFAULT_CSS = (
        BAR
        + """
    TalkScreen > VerticalScroll { padding: 0 1; margin-bottom: 1; }
    TalkScreen > VerticalScroll > Prose { margin-top: 1; max-width: 100; }
    TalkScreen .ideas { height: auto; max-height: 3; padding: 0 1; color: $text-muted; background: $surface; }
    TalkScreen > Horizontal { height: 1; padding: 0 1; background: $panel; }
    TalkScreen ToastRack { dock: top; align: right top; }
    TalkScreen > Horizontal > Static { width: 2; color: $accent; text-style: bold; }
    """
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)"),
        Binding("f2", "wiki"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
    ]

    def __init__(self, someone: Someone, model: str | None, reading: Reading | None = None) -> None:
        super().__init__()
        self._someone, self._model, self._reading = someone, model, reading
        self._thread = ThreadPoolExecutor(1)
        self._talk: Conversation | None = None
        self._transcript, self._prompt = VerticalScroll(can_focus=False), _TalkPrompt()

    def compose(self) -> ComposeResult:
        yield Static(word("recollecting"), classes="novel-bar", markup=False)
        yield self._transcript
        yield Prose().add_class("ideas")
        yield Horizontal(Static("›"), self._prompt)
        yield Hints(word("talk_keys_novel" if self._reading else "talk_keys"))

    def on_mount(self) -> None:
        self._transcript.anchor()
        self._later(self._sit_down, self._add(Content("")))

    def on_unmount(self) -> None:
        if self._talk:
            self._talk.cancel()
        self._thread.submit(lambda: self._talk.close() if self._talk else None)
        self._thread.shutdown(wait=False)

    def _later(self, job: Callable[[Prose], None], widget: Prose) -> None:
        def run() -> None:
            try:
                if self.is_attached:
                    job(widget)
            except (LanternkeeperError, OSError) as error:
                self.call_later(widget.show, paragraphs(Content.styled(str(error), "$text-error")))
            while self._talk and self._talk.notices:
                self.call_later(complain, self, self._talk.notices.pop(0))

        self._thread.submit(run).add_done_callback(lambda done: self.call_later(done.result))

    def _sit_down(self, widget: Prose) -> None:
        self._talk = talk = Conversation(self._someone, self._model)
        self.call_later(self._show_who)
        self.call_later(self._show, widget, "", talk.opening(), talk.character.topics())

    def _show_who(self) -> None:
        role = self._someone.role
        self.query_one(".novel-bar", Static).update(bar(role.name, self._someone.caption))
        self._prompt.names = [each.name for each in role.cast.figures.values()]

    def _add(self, content: Content) -> Prose:
        for old in self._transcript.children[:-WINDOW]:
            old.remove()
        self._transcript.mount(widget := Prose(paragraphs(content)))
        self._transcript.anchor()
        return widget

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._enter(one_line(event.value))

    def on_click(self, event: Click) -> None:
        self._enter(event.style.meta.get("line", ""))

    def _enter(self, line: str) -> None:
        if line.lower() in QUIT:
            self.dismiss(None)
        elif line:
            self._send(dict(zip("123456789", self._prompt.offered, strict=False)).get(line, line))

    def _send(self, line: str) -> None:
        def answer(widget: Prose) -> None:
            self._talk = self._talk or Conversation(self._someone, self._model)
            for reply in self._talk.say(line):
                self.call_later(self._show, widget, line, reply, self._talk.character.topics())

        if self._talk:
            self._talk.cancel()
        self._prompt.remember(line)
        self._later(answer, self._add(Content.assemble(_asked(line), ("…", "dim"))))

    def _show(self, widget: Prose, line: str, reply: Reply, topics: list[str]) -> None:
        own = reply.text.removesuffix(reply.voice)
        source = word("source", chapters=listing(reply.chapters)) if reply.chapters else ""
        speaker = (word("speaker", name=self._someone.role.name), "bold $accent")
        if reply.kind == COMMAND:
            said = Content.styled(own, "$text-secondary")
        elif isinstance(self._someone, FromCard):
            said = Content.assemble(speaker, emphasised(reply.text))  # Cards put actions in italics.
        else:
            said = Content.assemble(speaker, own, (reply.voice, "italic"), (source, "dim"))
        widget.show(paragraphs(Content.assemble(_asked(line), said)))
        self._prompt.offered = topics
        self.query_one(".ideas", Prose).show(partial(offers, topics, {}))

    def action_page(self, step: int) -> None:
        (self._transcript.scroll_page_down if step > 0 else self._transcript.scroll_page_up)(animate=False)

    def action_wiki(self) -> None:
        if self._reading:
            self.app.push_screen(WikiScreen(self._reading, self._someone.role.id))


def _asked(line: str) -> Content:
    return Content.styled(f"› {line}\n" if line else "", "bold $text-primary")
