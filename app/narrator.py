"""A table's voice: which model it is, and what becomes of its faults."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from lanternkeeper.app import roles
from lanternkeeper.app.settings import Settings
from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.language import Language
from lanternkeeper.engine.narration import voice
from lanternkeeper.engine.narration.brief import Brief, prefix
from lanternkeeper.engine.ports import Prompt, Usage

FAULTS_ALLOWED = 3
ANSWER_TOKENS = 60


class Narrator:
    """A dead or slow model costs the voice, never the turn. One that has worked is restarted a few times."""

    def __init__(self, settings: Settings, language: Language, warn: Callable[[str], None]) -> None:
        self.name = roles.settle(settings.model)
        self._language = language
        self._warn = warn
        self._model: roles.Model | None = None
        self._faults_left = 1
        self.usage = Usage()
        """Where `answer` counts its calls."""
        try:
            if language.code == language.voice["language"]:
                self._model = roles.open_model("standard", context=2048, settings=settings)
            if self._model:
                self._model.backend.prepare([Prompt("anchored", prefix(language))])
        except ModelError as error:
            warn(f"{error} Play goes on in plain narration.")

    @property
    def is_on(self) -> bool:
        return self._model is not None

    def is_warm(self) -> bool:
        try:
            return self._model is not None and self._model.backend.ready()
        except ModelError as error:
            self._fail(error)
            return False

    def speak(
        self,
        brief: Brief,
        recent: Sequence[str],
        usage: Usage,
        cancelled: Callable[[], bool],
        on_token: Callable[[], None],
    ) -> Iterator[str]:
        if self._model is None:
            return
        try:
            yield from voice.speak(self._model.backend, brief, recent, self._language, usage, cancelled, on_token)
        except ModelError as error:
            self._fail(error)
        else:
            self._faults_left = FAULTS_ALLOWED if usage.output_tokens else self._faults_left

    def answer(self, prompt: str, schema: dict[str, Any]) -> str:
        """As a `Counsel`. The judge goes on by its rules if this fails."""
        if self._model is None:
            raise ModelError("it is not running")
        self._model.usage = self.usage
        try:
            return self._model.answer(prompt, schema, ANSWER_TOKENS)
        except ModelError as error:
            self._fail(error)
            raise

    def _fail(self, error: ModelError) -> None:
        self._faults_left -= 1
        if self._faults_left > 0:
            self._warn(f"The model {self.name} failed: {error}. It will be started again.")
            return
        self.close()
        self._warn(f"{roles.cannot_be_used(self.name, error)} Play goes on in plain narration.")

    def close(self) -> None:
        if self._model:
            self._model.close()
        self._model = None
