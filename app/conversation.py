"""A sitting with one character. The line modes and the screen are thin callers of it."""

import threading
from collections.abc import Generator, Iterator, Sequence
from typing import Self

from lanternkeeper.app import roles
from lanternkeeper.app.characters import Someone, listing, word
from lanternkeeper.app.folders import home
from lanternkeeper.app.log import Log
from lanternkeeper.app.settings import load_settings
from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.ports import Prompt
from lanternkeeper.engine.roleplay.character import Character
from lanternkeeper.engine.roleplay.ports import Reading
from lanternkeeper.engine.roleplay.role import Reply
from lanternkeeper.engine.roleplay.voice import Voice
from lanternkeeper.models import catalogue, installing
from lanternkeeper.models.answerer import Answerer
from lanternkeeper.saves.acquaintances import SavedAcquaintance
from lanternkeeper.saves.search.lines import LineSearch

LONGEST_LINE = 1_000
FAULTS_ALLOWED = 3
CONTEXT = 3072
QUIT = ("/quit", "/exit", "/q")
COMMAND = "command"
"""The kind of a reply that isn't the character's."""


class Conversation:
    """Use it from one thread at a time. Only `cancel` may be called from another."""

    def __init__(self, someone: Someone, model: str | None = None) -> None:
        self._settings = load_settings(model=model)
        roles.assigned("standard", self._settings)
        self._someone, self._search = someone, LineSearch()
        self.notices: list[str] = []
        """What has gone wrong, for the caller to show and clear."""
        self._cancelled, self._faults = threading.Event(), 0
        self._model: roles.Model | None = None
        self._voice: Voice | None = None
        self._answerer: Answerer | None = None
        self._memory = SavedAcquaintance(home() / "characters.sqlite", someone.owners, someone.chapter)
        self.character = Character(someone.role, self._search, self._memory, self._answers)
        name = catalogue.embedders().get(f"{someone.role.words.code}-answers")
        if name and someone.chapter and self._settings.embeddings and not installing.lack(installing.EMBEDDER):
            self._answerer = Answerer(name)
            self._answerer.ready()
        if not someone.role.knowledge.lines and someone.chapter:
            self.notices.append(word("knows_nothing", name=someone.role.name))
        try:
            self._connect()
        except ModelError as error:
            self._silence(word("no_voice", error=str(error).rstrip(".")))

    def _connect(self) -> None:
        if self._settings.level == "plain":
            return
        self._model = model = roles.open_model("standard", context=CONTEXT, settings=self._settings)
        if model is None:
            return
        is_capable = model.is_capable() if self._settings.level == "auto" else self._settings.level == "free"
        entry, code = catalogue.entries().get(model.name), self._someone.role.words.code
        if code not in (entry.languages if entry else [code] if is_capable else ["en"]):
            raise ModelError(word("wrong_language", model=model.name))
        read, to_come = (set(self._search.terms(each)) for each in self._someone.unread)
        self._voice = Voice(self.character, self._search, to_come - read, is_capable)
        model.backend.prepare([self._voice.ahead()])

    def _answers(self, question: str, passages: Sequence[Sequence[str]]) -> Sequence[Reading]:
        if self._answerer:
            try:
                return self._answerer.score(question, passages)
            except ModelError as error:
                self._answerer.close()
                self._answerer = None
                self.notices.append(word("no_answerer", error=error))
        return ()

    def _silence(self, notice: str) -> None:
        if self._model:
            self._model.close()
        self._model = self._voice = None
        self.notices.append(notice)

    def who(self) -> str:
        figure = self._someone.role.cast.figures[self._someone.role.id]
        aliases = word("also_called", names=listing(figure.aliases[:5])) if figure.aliases else ""
        return word("who", name=figure.name, aliases=aliases, when=self._someone.when)

    def opening(self) -> Reply:
        return self.character.opening()

    def say(self, line: str) -> Iterator[Reply]:
        """The reply, and again each time that a model adds to it. The last is the whole."""
        self._cancelled.clear()
        line = one_line(line)[:LONGEST_LINE]
        if line.startswith("/"):
            yield Reply(self._command(line.split()[0].lower()), COMMAND)
            return
        self._memory.call(self._memory.player)
        reply = self.character.reply(line)
        if not (voice := self._voice):
            yield reply
            return
        try:
            yield from voice.speak(line, reply, self._call)
            self._faults = 0
        except ModelError as error:
            self._faults += 1
            notice = word("no_voice", error=word("model_failed", error=str(error).rstrip(".")))
            if self._faults < FAULTS_ALLOWED:
                self.notices.append(notice)
            else:
                self._silence(notice)
            yield reply
        for sentence, why in voice.dropped:
            Log(self._settings.log).write("audit", "dropped", sentence=sentence, why=why)

    def _call(self, prompt: Prompt) -> Generator[str, None, None]:
        assert self._model
        return self._model.complete(prompt, self._model.usage, self._cancelled.is_set)

    def _command(self, name: str) -> str:
        if name == "/who":
            return self.who()
        if name == "/memory":
            told = [self._memory.player, *reversed(self._memory.told("", 8, with_story=True))]
            listed = "\n".join(f"· {each}" for each in told if each)
            return word("remembers", told=listed) if listed else word("remembers_nothing")
        if name == "/forget":
            self._memory.forget()
            return word("forgotten", name=self._someone.role.name)
        return word("help")

    def cancel(self) -> None:
        """Stop the model. The engine's reply stands."""
        self._cancelled.set()

    def close(self) -> None:
        if self._model:
            self._model.close()
        if self._answerer:
            self._answerer.close()
        self._memory.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
