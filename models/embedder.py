"""A sentence-transformers model in a child process, as an `Embedder`, and a cross-encoder beside it."""

import threading
from collections.abc import Sequence
from concurrent.futures import Future

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.models.child import Message
from lanternkeeper.models.encoder import Encoder


class LocalEmbedder(Encoder):
    def __init__(self, name: str) -> None:
        super().__init__("embed_worker", name)
        self._is_free = threading.Event()
        self._is_free.set()

    def ask_first(self, **request: object) -> Message:
        """Ahead of the work in the background."""
        self._is_free.clear()
        try:
            return self._ask(**request)
        finally:
            self._is_free.set()

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return list(self.ask_first(texts=list(texts))["vectors"])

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


class LocalReranker:
    """It runs in an embedder's process, which has paid for PyTorch already, and loads when it is first asked."""

    def __init__(self, name: str, host: LocalEmbedder) -> None:
        self._name, self._host = name, host

    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        scores = self._host.ask_first(reranker=self._name, query=query, texts=list(texts))["scores"]
        if scores is None:
            raise ModelError(f"{self._name} is not downloaded; `lanternkeeper models pull embedders` fetches it")
        return list(scores)
