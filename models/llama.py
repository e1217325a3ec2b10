"""A GGUF model on this machine, as a `LanguageModel`."""

import os
import time
from collections.abc import Callable, Generator
from dataclasses import asdict
from pathlib import Path

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.ports import Prompt, Usage
from lanternkeeper.models.child import Child

PATIENCE = 180.0
"""Seconds of silence after which the worker counts as hung. A first call may have to load the model."""


def default_threads() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return cores if cores <= 4 else min(8, max(4, cores // 2))


def check_file(path: Path) -> None:
    try:
        with path.open("rb") as file:
            magic = file.read(4)
    except FileNotFoundError:
        raise ModelError("the file does not exist") from None
    except OSError as error:
        raise ModelError(f"the file can't be read: {error.strerror}") from None
    if magic != b"GGUF":
        raise ModelError("the file is not a GGUF model")


class LocalModel:
    def __init__(self, path: Path, threads: int = 0) -> None:
        check_file(path)
        self._arguments = (str(path), str(threads or default_threads()))
        self._child: Child | None = None
        self._request = 0
        self._warm = False

    def _send(self, **request: object) -> Child:
        """Send a request, starting the worker if it never ran or has died."""
        if self._child is None:
            self._child = Child("lanternkeeper.models.llama_worker", *self._arguments)
        self._request += 1
        self._child.send(id=self._request, **request)
        return self._child

    def prepare(self, prefix: str) -> None:
        self._send(prefix=prefix)

    def ready(self) -> bool:
        try:
            while self._child and self._child.receive(0):
                self._warm = True
        except ModelError:
            self.close()
            raise
        return self._warm or self._child is None

    def complete(self, prompt: Prompt, usage: Usage, cancelled: Callable[[], bool]) -> Generator[str, None, None]:
        child = self._send(**asdict(prompt))
        heard = time.monotonic()
        try:
            while not cancelled():
                message = child.receive(0.02)
                if message is None:
                    if time.monotonic() - heard > PATIENCE:
                        raise ModelError("it stopped answering")
                    continue
                heard, self._warm = time.monotonic(), True
                if message["id"] != self._request:
                    continue
                if "done" in message:
                    return
                usage.prompt_tokens += message.get("prompt_tokens", 0)
                usage.fresh_tokens += message.get("fresh_tokens", 0)
                if "text" in message:
                    usage.output_tokens += 1
                    yield message["text"]
        except ModelError:
            self.close()
            raise
        finally:
            child.send(cancel=self._request)

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child, self._warm = None, False
