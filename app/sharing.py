"""One embedder and one local model for all the games of a process, where each would otherwise start its own."""

import threading
from array import array
from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

from lanternkeeper.engine.ports import Cancelled, LanguageModel, Prompt, Usage
from lanternkeeper.models.embedder import LocalEmbedder

KEPT_VECTORS = 5000
GLANCE = 0.05
"""Seconds between looks at whether a game that is waiting for the model still wants it."""


class _CommonEmbedder(LocalEmbedder):
    """Games of one adventure index the same texts, so each is embedded once."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._known: dict[str, array[float]] = {}
        self._keeping, self._background = threading.Lock(), threading.Lock()

    def _keep(self, text: str, vector: list[float]) -> list[float]:
        with self._keeping:
            self._known[text] = array("d", vector)
            if len(self._known) > KEPT_VECTORS:
                del self._known[next(iter(self._known))]
        return vector

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        found = {text: list(self._known.get(text, ())) for text in texts}
        if new := [text for text, vector in found.items() if not vector]:
            found |= {text: self._keep(text, vector) for text, vector in zip(new, super().embed(new), strict=True)}
        return [found[text] for text in texts]

    def _embed_when_free(self, text: str) -> list[float]:
        """One game at a time, so that a line waits for one text at most, however many games there are."""
        with self._background:
            return list(self._known.get(text) or self._keep(text, super()._embed_when_free(text)))

    def close(self) -> None:
        """It outlives any one game."""

    def end(self) -> None:
        super().close()


class _CommonModel:
    """Games speak one after another. Reading ahead is skipped while another is speaking."""

    def __init__(self, model: LanguageModel) -> None:
        self._model, self._lock = model, threading.Lock()
        self.size, self.end = model.size, model.close

    @contextmanager
    def _if_free(self, patience: float = 0) -> Iterator[bool]:
        is_free = self._lock.acquire(timeout=patience)
        try:
            yield is_free
        finally:
            if is_free:
                self._lock.release()

    def prepare(self, prompts: Sequence[Prompt]) -> None:
        with self._if_free() as is_free:
            if is_free:
                self._model.prepare(prompts)

    def ready(self) -> bool:
        with self._if_free() as is_free:
            return is_free and self._model.ready()

    def complete(self, prompt: Prompt, usage: Usage, cancelled: Cancelled) -> Generator[str, None, None]:
        while not cancelled():
            with self._if_free(GLANCE) as is_free:
                if is_free:
                    yield from self._model.complete(prompt, usage, cancelled)
                    return

    def close(self) -> None:
        """It outlives any one game."""


Common = TypeVar("Common", _CommonEmbedder, _CommonModel)


class _Commons(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self._made: dict[Hashable, Any] = {}
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], Common]) -> Common:
        with self._lock:
            if key not in self._made:
                self._made[key] = make()
                self.callback(self._made[key].end)
            found: Common = self._made[key]
            return found


_open: list[_Commons] = []


@contextmanager
def shared() -> Iterator[None]:
    """Until it ends, whoever asks for the same embedder or local model gets the same child process."""
    with _Commons() as commons:
        _open.append(commons)
        try:
            yield
        finally:
            _open.remove(commons)


def embedder(name: str) -> LocalEmbedder:
    return _open[-1].get(name, lambda: _CommonEmbedder(name)) if _open else LocalEmbedder(name)


def model(key: Hashable, make: Callable[[], LanguageModel]) -> LanguageModel:
    return _open[-1].get(key, lambda: _CommonModel(make())) if _open else make()
