"""A GGUF model on this machine, as a `LanguageModel`."""

import time
from collections.abc import Generator, Sequence
from dataclasses import asdict
from pathlib import Path

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.ports import Cancelled, Prompt, Usage
from lanternkeeper.models import header, installing, machine
from lanternkeeper.models.child import Child, Message

LOADING = 120.0
"""Seconds that a model may take to load, on top of the usual patience."""


class LocalModel:
    def __init__(self, path: Path, context: int, patience: float, threads: int = 0, gpu_layers: int = -1) -> None:
        """After `patience` seconds of silence over a request, the worker counts as hung."""
        header.check_file(path)
        if why := installing.lack(installing.LLAMA):
            raise header.UnusableError(why)
        self._path, self._patience = path, patience
        threads = threads or min(machine.cores(), machine.MOST_THREADS)
        self._arguments = [str(each) for each in (path, context, threads, gpu_layers)]
        self._child: Child | None = None
        self._request = 0
        self._due: float | None = None
        """When the worker must next be heard from, while it has work."""

    def _send(self, **request: object) -> Child:
        """Send a request in place of any earlier one, starting the worker if it never ran or has died."""
        if self._child is None:
            self._child = Child("lanternkeeper.models.llama_worker", *self._arguments)
            self._due = time.monotonic() + self._patience + LOADING
        self._due = self._due or time.monotonic() + self._patience
        self._child.send(cancel=self._request)
        self._request += 1
        self._child.send(id=self._request, **request)
        return self._child

    def _hear(self, child: Child, timeout: float) -> Message | None:
        try:
            message = child.receive(timeout)
            if message is None and self._due and time.monotonic() > self._due:
                raise ModelError("it stopped answering")
            if message and "unusable" in message:
                raise header.UnusableError(message["unusable"])
        except ModelError:
            self.close()
            raise
        if message:
            is_idle = "done" in message and message["id"] == self._request
            self._due = None if is_idle else time.monotonic() + self._patience
        return message

    def prepare(self, prompts: Sequence[Prompt]) -> None:
        if prompts or self._child:
            self._send(prepare=[asdict(prompt) for prompt in prompts])

    def ready(self) -> bool:
        while self._child and self._hear(self._child, 0):
            pass
        return self._due is None

    def size(self, cancelled: Cancelled) -> float:
        return header.billions_of_parameters(self._path)

    def complete(self, prompt: Prompt, usage: Usage, cancelled: Cancelled) -> Generator[str, None, None]:
        child = self._send(prompt=asdict(prompt))
        request = self._request
        try:
            while not cancelled():
                message = self._hear(child, 0.02)
                if message is None or message["id"] != request:
                    continue
                if "refused" in message:
                    raise ModelError(message["refused"])
                if "done" in message:
                    return
                usage.prompt_tokens += message.get("prompt_tokens", 0)
                usage.fresh_tokens += message.get("fresh_tokens", 0)
                if "text" in message:
                    usage.output_tokens += 1
                    yield message["text"]
        finally:
            child.send(cancel=request)

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child, self._due = None, None
