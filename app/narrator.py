"""A table's voice: its models, their level and manner, and what becomes of their faults."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from typing import Any

from lanternkeeper.app import personas, roles
from lanternkeeper.app.catalogue import Words
from lanternkeeper.app.log import Log
from lanternkeeper.app.settings import AUTO, Settings
from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.language import Language
from lanternkeeper.engine.narration import anchored, free
from lanternkeeper.engine.narration.brief import Brief
from lanternkeeper.engine.narration.manner import Manner
from lanternkeeper.engine.narration.voice import Voice
from lanternkeeper.engine.ports import Cancelled, Prompt, Usage
from lanternkeeper.engine.view import Stage
from lanternkeeper.models import catalogue
from lanternkeeper.models.header import UnusableError
from lanternkeeper.models.urls import is_url

PLAIN, ANCHORED, FREE = "plain", anchored.KIND, free.KIND
FAULTS_ALLOWED = 3
TURNS_OF_REST = 10
ANSWER_TOKENS = 60
SMALL_CONTEXT = 1536
"""Enough for the anchored level and the judge, in less memory."""
NEIGHBOURS = 4


def manner_of(settings: Settings, system: str) -> Manner:
    return Manner(personas.load(settings.persona, system), settings.length, settings.tone, tuple(settings.lines))


class Narrator:
    """A dead or slow model costs the voice, never the turn. One that keeps failing is rested, and tried again."""

    def __init__(self, settings: Settings, language: Language, warn: Callable[[str], None]) -> None:
        self._settings, self._language, self._warn = settings, language, warn
        self._log = Log(settings.log)
        self._model: roles.Model | None = None
        self._adviser: roles.Model | None = None
        self._level = settings.level
        self._faults = self._rest = 0
        self._has_written = False
        self.usage = Usage()
        """Where this line's calls are counted."""
        self._connect()

    def _notice(self, key: str, /, **values: object) -> str:
        """A game may be opened before the interface has followed it."""
        chosen = self._settings.language
        return Words("notices", self._language.code if chosen == "auto" else chosen)(key, **values)

    def _connect(self) -> None:
        settings, code = self._settings, self._language.code
        name, _ = roles.assigned("standard", settings)
        try:
            if settings.level != PLAIN and (model := roles.open_model("standard", settings=settings)):
                entry = catalogue.entries().get(name)
                if code != self._language.voice["language"] or (entry and code not in entry.languages):
                    raise UnusableError(self._notice("wrong_language", name=model.name, code=code))
                self._model = model
                if not is_url(name) and self.level(roles.never) == ANCHORED:
                    self._model = roles.open_model("standard", context=SMALL_CONTEXT, settings=settings)
        except ModelError as error:
            self._model = None
            self._warn(self._notice("plain_from_now", fault=error))
        try:
            if settings.model_judges and self._model and roles.assigned("fast", settings)[0] == name:
                self._adviser = roles.Model("fast", name, self._model.backend, self._log)
            elif settings.model_judges:
                self._adviser = roles.open_model("fast", context=SMALL_CONTEXT, settings=settings)
        except ModelError as error:
            self._warn(self._notice("judged_without", fault=error))

    @property
    def name(self) -> str:
        """Of the model that narrates, or nothing."""
        return self._model.name if self._model else ""

    @property
    def can_advise(self) -> bool:
        return self._adviser is not None and not self._rest

    @property
    def may_be_free(self) -> bool:
        """Without asking a server what it runs."""
        return self._model is not None and self._level in (AUTO, FREE)

    def level(self, cancelled: Cancelled) -> str:
        if self._model and self._level == AUTO:
            try:
                is_capable = self._model.is_capable(cancelled)
            except ModelError as error:
                self._fail(self._model, error)
                return PLAIN
            if cancelled():
                return PLAIN
            self._level = "free" if is_capable else "anchored"
        return self._level if self._model else PLAIN

    def is_warm(self) -> bool:
        """Whether the model is past its loading, so that other work needn't wait."""
        try:
            return self._model is None or self._model.backend.ready() or self._has_written
        except ModelError as error:
            assert self._model
            self._fail(self._model, error)
            return True

    def read_ahead(self, brief: Brief, neighbours: Sequence[Stage]) -> None:
        """While the player types: the prefix of this scene, then of those next to it."""
        if self._model is None or self._rest or self._level == AUTO:
            return
        manner, language, recalled = brief.manner, self._language, " ".join(brief.recalled)
        if self._level == FREE:
            here = free.ahead(brief.view.stage, manner, language, recalled, tuple(brief.earlier))
        else:
            here = anchored.ahead(brief.view.stage, manner, language, recalled)
        level = free if self._level == FREE else anchored
        beyond = [level.ahead(stage, manner, language) for stage in neighbours[:NEIGHBOURS]]
        self._model.backend.prepare([here, *beyond])

    def hush(self) -> None:
        """A line has come, and the judge's embedder needs the processor more than the reading ahead does."""
        if self._model:
            self._model.backend.prepare([])

    def speak(
        self, brief: Brief, is_asked_for: bool, cancelled: Cancelled, on_token: Callable[[], None]
    ) -> Iterator[tuple[str, Voice]]:
        """Each sentence that may be shown, with the voice that it belongs to."""
        if self._rest and not is_asked_for:
            self._rest -= 1
            return
        level, model = self.level(cancelled), self._model
        if model is None or level == PLAIN:
            return

        def call(prompt: Prompt) -> Generator[str, None, None]:
            with closing(model.complete(prompt, self.usage, cancelled)) as pieces:
                for piece in pieces:
                    self._has_written = True
                    on_token()
                    yield piece

        def dropped(sentence: str, why: str) -> None:
            self._log.write("audit", "dropped", sentence=sentence, why=why)

        voice = Voice(brief, call, dropped, is_asked_for, cancelled)
        try:
            for sentence in voice.free() if level == FREE else voice.anchored():
                yield sentence, voice
        except ModelError as error:
            self._fail(model, error)
        else:
            self._faults, self._rest = 0 if self.usage.output_tokens else self._faults, 0

    def answer(self, prompt: str, schema: dict[str, Any]) -> str:
        """As a `Counsel`. The judge goes on by its rules if this fails."""
        if self._adviser is None:
            raise ModelError("it is not running")
        self._adviser.usage = self.usage
        try:
            return self._adviser.answer(prompt, schema, ANSWER_TOKENS)
        except ModelError as error:
            self._fail(self._adviser, error)
            raise

    def _fail(self, model: roles.Model, error: ModelError) -> None:
        if isinstance(error, UnusableError):
            model.close()
            self._model, self._adviser = (
                None if each and each.backend is model.backend else each for each in (self._model, self._adviser)
            )
            self._warn(self._notice("plain_from_now", fault=roles.cannot_be_used(model.name, error)))
            return
        self._faults += 1
        self._rest = TURNS_OF_REST if self._faults >= FAULTS_ALLOWED else 0
        self._warn(
            self._notice(
                "failed_often" if self._rest else "failed_once", name=model.name, fault=error, turns=self._rest
            )
        )

    def close(self) -> None:
        for model in filter(None, (self._model, self._adviser)):
            model.close()
        self._model = self._adviser = None
