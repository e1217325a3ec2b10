"""The desk's language model, which its open skills take turns at."""

import json
import re
import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

from lanternkeeper.app import roles
from lanternkeeper.app.desk.words import word
from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.ports import Cancelled, Message
from lanternkeeper.models import catalogue
from lanternkeeper.models.header import UnusableError

WINDING_UP = 0.85
"""Past this share of its tokens, an answer stops at the end of a sentence, and not in the middle of a later one."""
LONGEST_JSON = 600
_RUNAWAY = re.compile(r"(\w.{0,40}?)\1{5}$|(.{40,400}?)\2$", re.DOTALL)


class Writer:
    def __init__(self, wanted: str | None, warn: Callable[[str], None]) -> None:
        """`wanted` is a `--model` flag. With None it is the model for long work, and its absence is no error."""
        self._turn = threading.Lock()
        try:
            self._model = roles.open_model("smart", wanted)
        except UnusableError as error:
            if wanted:
                raise
            self._model = None
            warn(str(error))
        self.name = self._model.name if self._model else ""

    def is_capable(self) -> bool:
        return bool(self._model and self._model.is_capable())

    def lack(self, needs: str, language: str) -> str:
        """Why it can't do such work, in words for the author, or nothing if it can."""
        if not self._model:
            return word("no_model")
        entry = catalogue.entries().get(self.name)
        if entry and language not in entry.languages:
            able = [each for each in catalogue.entries().values() if language in each.languages]
            smallest = min(able, key=lambda each: each.parameters).name
            return word("wrong_language", model=self.name, language=word(f"language_{language}"), other=smallest)
        return word("too_small", model=self.name) if needs == "capable" and not self.is_capable() else ""

    @contextmanager
    def _taken(self, cancelled: Cancelled) -> Iterator[roles.Model]:
        while not self._turn.acquire(timeout=0.05):
            if cancelled():
                raise ModelError(word("stopped"))
        try:
            if not self._model:
                raise ModelError(word("stopped"))
            yield self._model
        finally:
            self._turn.release()

    def write(
        self,
        chat: Sequence[Message],
        max_tokens: int,
        temperature: float,
        cancelled: Cancelled,
        show: Callable[[str], None],
    ) -> str:
        """Each piece is shown as it comes. An answer that repeats itself is cut short. Raises ModelError."""
        text, seed = "", secrets.randbits(31)
        with (
            self._taken(cancelled) as model,
            closing(model.chat(chat, max_tokens, temperature, seed, cancelled)) as stream,
        ):
            for count, piece in enumerate(stream):
                piece = clean(piece if text else piece.lstrip())
                text += piece
                show(piece)
                is_late = count > max_tokens * WINDING_UP and re.search(r"\D[.!?。！？]\s*$", text[-20:])
                if is_late or (count % 4 == 0 and _RUNAWAY.search(text[-800:])):
                    break
        return text.strip()

    def fill(self, prompt: str, schema: dict[str, Any], cancelled: Cancelled) -> dict[str, Any] | None:
        """The model's JSON object, which may not fit the schema, or None if it wrote none. Raises ModelError."""
        with self._taken(cancelled) as model:
            text = model.answer(prompt, schema, LONGEST_JSON, cancelled)
        try:
            found = json.loads(text[text.find("{") : text.rfind("}") + 1])
            return dict(json.loads(clean(json.dumps(found, ensure_ascii=False))))
        except (ValueError, RecursionError):
            return None

    def close(self) -> None:
        with self._turn:
            if self._model:
                self._model.close()
            self._model = None
