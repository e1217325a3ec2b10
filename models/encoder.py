"""A small model in a child process, which answers one request at a time."""

import threading
from typing import Any

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.models.child import Child, Message

PATIENCE = 180.0
STARTS = 3
_ENVIRONMENT = {"HF_HUB_OFFLINE": "1", "OMP_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}


class Encoder:
    """Warms in the background from the first call of `ready`. A worker that dies after loading is restarted."""

    def __init__(self, worker: str, name: str) -> None:
        self.name = name
        self._worker = worker
        self._lock = threading.RLock()
        self._child: Child | None = None
        self._loaded = False
        self._starts = 0
        self._fault = ""

    def _receive(self, timeout: float) -> Message | None:
        if self._child is None:
            if self._starts >= STARTS:
                raise ModelError(self._fault)
            self._starts += 1
            self._child = Child(f"lanternkeeper.models.{self._worker}", self.name, env=_ENVIRONMENT)
        try:
            message = self._child.receive(timeout)
            if message is None and timeout:
                raise ModelError("it stopped answering")
        except ModelError as error:
            self._fault = str(error)
            if not self._loaded:
                self._starts = STARTS
            self._stop()
            raise
        self._loaded = self._loaded or message is not None
        return message

    def ready(self) -> bool:
        if not self._lock.acquire(blocking=False):
            return self._loaded
        try:
            self._receive(0)
        except ModelError:
            return False
        finally:
            self._lock.release()
        return self._loaded

    def _ask(self, **request: Any) -> Message:
        with self._lock:
            if not self.ready():
                self._receive(PATIENCE)
            assert self._child
            self._child.send(**request)
            answer = self._receive(PATIENCE)
        assert answer
        return answer

    def _stop(self) -> None:
        if self._child:
            self._child.close()
        self._child, self._loaded = None, False

    def close(self) -> None:
        with self._lock:
            self._stop()
