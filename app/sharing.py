"""One embedder and one local model for all the games of a process, where each would otherwise start its own."""

import threading
from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

from lanternkeeper.engine.ports import Cancelled, LanguageModel, Prompt, Usage
from lanternkeeper.models.embedder import LocalEmbedder

GLANCE = 0.05
"""Seconds between looks at whether a game that is waiting for the model still wants it."""


class _CommonEmbedder(LocalEmbedder):
    """Background work has one queue, so that a line waits for one text at most, however many games there are."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._background = ThreadPoolExecutor(1)

    def embed_later(self, texts: Sequence[str]) -> Future[list[list[float]]]:
        return self._background.submit(lambda: [self._embed_when_free(text) for text in texts])

    def close(self) -> None:
        """It outlives any one game."""

    def end(self) -> None:
        self._background.shutdown(wait=False, cancel_futures=True)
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
