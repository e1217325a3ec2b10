"""A table's voice: which model it is, and what becomes of its faults."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from lanternkeeper.app.folders import home
from lanternkeeper.app.settings import AUTO, NONE, chosen_model
from lanternkeeper.engine.errors import LanternkeeperError, ModelError
from lanternkeeper.engine.language import Language
from lanternkeeper.engine.narration import voice
from lanternkeeper.engine.narration.brief import Brief, prefix
from lanternkeeper.engine.ports import LanguageModel, Prompt, Usage
from lanternkeeper.models import catalogue
from lanternkeeper.models.llama import LocalModel

FAULTS_ALLOWED = 3
ANSWER_TOKENS = 60


class _WrongLanguageError(ModelError):
    """No download would cure it."""


def models_folder() -> Path:
    return home() / "models"


def is_downloaded(entry: catalogue.Entry) -> bool:
    return entry.path(models_folder()).exists()


def settle(wanted: str) -> str:
    """What `auto` stands for now. Anything else must be none, a catalogue name, a path or a URL."""
    if wanted == AUTO:
        default = catalogue.default()
        return chosen_model() or (default.name if is_downloaded(default) else NONE)
    is_path = wanted.lower().endswith(".gguf") or Path(wanted).expanduser().is_file()
    if (
        wanted != NONE
        and not is_path
        and not wanted.startswith(("http://", "https://"))
        and wanted not in catalogue.entries()
    ):
        names = ", ".join(catalogue.entries())
        raise LanternkeeperError(
            f"There is no model called {wanted!r}. Give none, a .gguf file, a URL, or one of: {names}."
        )
    return wanted


def _connect(name: str, language: Language, threads: int) -> LanguageModel:
    entry = catalogue.entries().get(name)
    if language.code not in (entry.languages if entry else [language.voice["language"]]):
        raise _WrongLanguageError(f"it can't narrate in this adventure's language ({language.code})")
    if name.startswith(("http://", "https://")):
        from lanternkeeper.models.server import ServerModel

        return ServerModel(name)
    if entry and not is_downloaded(entry):
        raise ModelError("it is not downloaded")
    return LocalModel(entry.path(models_folder()) if entry else Path(name).expanduser(), threads)


class Narrator:
    """A dead or slow model costs the voice, never the turn. One that has worked is restarted a few times."""

    def __init__(self, wanted: str, language: Language, threads: int, warn: Callable[[str], None]) -> None:
        self.name = settle(wanted)
        self._language = language
        self._warn = warn
        self._model: LanguageModel | None = None
        self._faults_left = 1
        self.usage = Usage()
        """Where `answer` counts its calls."""
        try:
            if self.name != NONE:
                self._model = _connect(self.name, language, threads)
                self._model.prepare(prefix(language))
        except ModelError as error:
            self._fail(error)

    @property
    def is_on(self) -> bool:
        return self._model is not None

    def is_warm(self) -> bool:
        try:
            return self._model is not None and self._model.ready()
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
            yield from voice.speak(self._model, brief, recent, self._language, usage, cancelled, on_token)
        except ModelError as error:
            self._fail(error)
        else:
            self._faults_left = FAULTS_ALLOWED if usage.output_tokens else self._faults_left

    def answer(self, prompt: str, schema: dict[str, Any]) -> str:
        """As a `Counsel`. The judge goes on by its rules if this fails."""
        if self._model is None:
            raise ModelError("it is not running")
        self.usage.calls += 1
        asked = Prompt("", prompt, seed=0, max_tokens=ANSWER_TOKENS, temperature=0, schema=schema)
        try:
            return "".join(self._model.complete(asked, self.usage, lambda: False))
        except ModelError as error:
            self._fail(error)
            raise

    def _fail(self, error: ModelError) -> None:
        self._faults_left -= 1
        if self._faults_left > 0:
            self._warn(f"The model {self.name} failed: {error}. It will be started again.")
            return
        self.close()
        is_curable = self.name in catalogue.entries() and not isinstance(error, _WrongLanguageError)
        cure = f" `lanternkeeper models pull {self.name}` fetches it." if is_curable else ""
        self._warn(f"The model {self.name} can't be used: {error}.{cure} Play goes on in plain narration.")

    def close(self) -> None:
        if self._model:
            self._model.close()
        self._model = None
