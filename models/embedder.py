"""A sentence-transformers model in a child process, as an `Embedder`."""

import threading
from collections.abc import Sequence
from concurrent.futures import Future

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.models.encoder import Encoder


class LocalEmbedder(Encoder):
    def __init__(self, name: str) -> None:
        super().__init__("embed_worker", name)
        self._is_free = threading.Event()
        self._is_free.set()

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        self._is_free.clear()
        try:
            return list(self._ask(texts=list(texts))["vectors"])
        finally:
            self._is_free.set()

    def embed_later(self, texts: Sequence[str]) -> Future[list[list[float]]]:
        """Embed in the background. A call of `embed` goes first, and waits for one of these texts at most."""
        answer: Future[list[list[float]]] = Future()

        def work() -> None:
            try:
                answer.set_result([self._embed_when_free(text) for text in texts])
            except ModelError as error:
                answer.set_exception(error)

        threading.Thread(target=work, daemon=True).start()
        return answer

    def _embed_when_free(self, text: str) -> list[float]:
        self._is_free.wait()
        with self._lock:
            if not self._loaded:
                raise ModelError("it was closed")
            return list(self._ask(texts=[text])["vectors"][0])

    def close(self) -> None:
        self._is_free.clear()
        try:
            super().close()
        finally:
            self._is_free.set()
