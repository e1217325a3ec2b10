"""One run of a skill: what its four ways of running share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from lanternkeeper.app.desk.archive import Record
from lanternkeeper.app.desk.builtins import SEARCH, Result, Workplace
from lanternkeeper.app.desk.manifests import BLANK, SETTING, Prompting, Skill, text_in
from lanternkeeper.app.desk.toolbox import Confirm, Toolbox
from lanternkeeper.app.desk.words import word
from lanternkeeper.app.desk.writer import Writer
from lanternkeeper.app.roles import never
from lanternkeeper.engine.ports import Cancelled, Message, Progress


def _ignore(_: str) -> None:
    pass


@dataclass(frozen=True)
class Listener:
    """Whoever waits for a run. It is called on the run's thread."""

    text: Callable[[str], None] = _ignore
    status: Callable[[str], None] = _ignore
    """What is being done, in a few words."""
    progress: Progress = lambda *_: None
    """How far the indexing of the setting has come."""
    confirm: Confirm = lambda _: False
    cancelled: Cancelled = never


class StoppedError(Exception):
    """The author stopped the run."""


@dataclass
class Run:
    skill: Skill
    record: Record
    language: str
    place: Workplace
    toolbox: Toolbox
    writer: Writer
    listener: Listener
    values: dict[str, str]
    """What fills the blanks of prompts."""

    def go_on(self) -> None:
        if self.listener.cancelled():
            raise StoppedError

    def show(self, piece: str) -> None:
        self.record.text += piece
        self.listener.text(piece)

    def paragraph(self, text: str = "") -> None:
        """Show it after a blank line, unless it is the first."""
        had = self.record.text
        self.show("\n" * max(0, 2 - len(had) + len(had.rstrip("\n"))) * bool(had) + text)

    def call(self, tool: str, arguments: dict[str, Any], cite: bool = True) -> Result:
        self.go_on()
        self.listener.status(word("calling", name=tool[:80]))
        result, record = self.toolbox.call(tool, arguments), self.record
        record.sources = list(dict.fromkeys(record.sources + result.sources * cite))
        record.drafts = list(dict.fromkeys(record.drafts + result.drafts))
        record.findings += result.findings
        return result

    def filled(self, template: str, **more: str) -> str:
        """In one pass, so that braces in a value stay as they are."""
        return BLANK.sub(lambda found: (self.values | more).get(found[1], found[0]), template)

    def chat(self, part: Prompting, about: str = "", **more: str) -> list[Message]:
        """Its messages, with what the setting says on `about`, or else on the inputs."""
        system, prompt = text_in(part.system, self.language), text_in(part.prompt, self.language)
        if f"{{{SETTING}}}" in system + prompt:
            more[SETTING] = self.call(SEARCH, {"query": about or "\n".join(self.record.inputs.values())}).text
        chat = [Message("system", self.filled(system, **more))] * bool(system)
        for each in part.examples:
            chat.append(Message("user", text_in(each.user, self.language)))
            chat.append(Message("assistant", text_in(each.assistant, self.language)))
        return [*chat, Message("user", self.filled(prompt, **more))]

    def write(self, part: Prompting, chat: Sequence[Message], is_shown: bool = True) -> str:
        self.go_on()
        self.listener.status(word("writing", model=self.writer.name))
        show = self.show if is_shown else _ignore
        text = self.writer.write(chat, part.max_tokens, part.temperature, self.listener.cancelled, show)
        self.go_on()
        return text
