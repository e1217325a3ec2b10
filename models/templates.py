"""A chat as one text, through the template that a GGUF file carries."""

import re
from collections.abc import Iterable, Sequence

from jinja2 import TemplateError
from llama_cpp.llama_chat_format import CHATML_CHAT_TEMPLATE, Jinja2ChatFormatter

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.ports import Message

_SEAM = "\ue000"


class ChatTemplate:
    def __init__(self, source: str | None, start: str, end: str, controls: Iterable[str]) -> None:
        """`start`, `end` and `controls` are the texts of the model's special tokens. With no source it is ChatML."""
        self._source, self._start, self._end = source or CHATML_CHAT_TEMPLATE, start, end
        self._formatter: Jinja2ChatFormatter | None = None
        self._controls = re.compile("|".join(re.escape(text) for text in controls if len(text) > 1) or _SEAM)

    def _disarmed(self, text: str) -> str:
        """Words from a player or a module must never become control tokens."""
        text = text.replace(_SEAM, "")
        while (broken := self._controls.sub(lambda found: f"{found[0][0]} {found[0][1:]}", text)) != text:
            text = broken
        return text

    def _render(self, messages: Sequence[Message]) -> str:
        self._formatter = self._formatter or Jinja2ChatFormatter(self._source, self._end, self._start)
        listed = [{"role": message.role, "content": message.text} for message in messages]
        return self._formatter(messages=listed, enable_thinking=False).prompt  # type: ignore[arg-type]

    def render(self, chat: Sequence[Message], prefix: str, text: str) -> tuple[str, str]:
        """The chat up to the end of `prefix`, and the rest up to where the model answers."""
        messages = [Message(message.role, self._disarmed(message.text)) for message in chat]
        last = self._disarmed(prefix + text)
        seam = len(self._disarmed(prefix))
        messages.append(Message("user", last[:seam] + _SEAM + last[seam:]))
        try:
            try:
                whole = self._render(messages)
            except (TemplateError, ValueError):
                whole = self._render(_without_system(messages))
        except (TemplateError, ValueError, TypeError) as error:
            raise ModelError(f"its chat template failed ({error})") from None
        if whole.rstrip().endswith("<think>"):  # A model that always reasons is told that it has done so.
            whole += "\n</think>\n\n"
        head, _, tail = whole.partition(_SEAM)
        return head, tail


def _without_system(messages: Sequence[Message]) -> list[Message]:
    """Some templates refuse a system message, so the user's first carries it."""
    first, *rest = messages
    return [Message("user", f"{first.text}\n\n{rest[0].text}"), *rest[1:]] if first.role == "system" else [*messages]
