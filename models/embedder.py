"""A sentence-transformers model in a child process, as an `Embedder`."""

from collections.abc import Sequence

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.models.child import Child, Message

PATIENCE = 180.0
STARTS = 3
_ENVIRONMENT = {"HF_HUB_OFFLINE": "1", "OMP_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}


class LocalEmbedder:
    """Warms in the background from the first call of `ready`. A worker that dies after loading is restarted."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._child: Child | None = None
        self._loaded = False
        self._starts = 0
        self._fault = ""

    def _receive(self, timeout: float) -> Message | None:
        if self._child is None:
            if self._starts >= STARTS:
                raise ModelError(self._fault)
            self._starts += 1
            self._child = Child("lanternkeeper.models.embed_worker", self.name, env=_ENVIRONMENT)
        try:
            message = self._child.receive(timeout)
            if message is None and timeout:
                raise ModelError("it stopped answering")
        except ModelError as error:
            self._fault = str(error)
            if not self._loaded:
                self._starts = STARTS
            self.close()
            raise
        self._loaded = self._loaded or message is not None
        return message

    def ready(self) -> bool:
        try:
            self._receive(0)
        except ModelError:
            return False
        return self._loaded

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        if not self.ready():
            self._receive(PATIENCE)
        assert self._child
        self._child.send(texts=list(texts))
        answer = self._receive(PATIENCE)
        assert answer
        return list(answer["vectors"])

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child, self._loaded = None, False
