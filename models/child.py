"""A child process that exchanges one JSON object a line, seen from the parent."""

import contextlib
import json
import os
import queue
import subprocess
import sys
import threading
from collections import deque
from typing import Any

from lanternkeeper.engine.errors import ModelError

Message = dict[str, Any]


class Child:
    """The child ends when its input closes, so it can't outlive the game, even if the game is killed."""

    def __init__(self, module: str, *arguments: str, env: dict[str, str] | None = None) -> None:
        # Without GGML_NO_BACKTRACE an abort in llama.cpp starts a debugger. -P keeps the current folder off the path.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**os.environ, "GGML_NO_BACKTRACE": "1", **(env or {})},
        )
        self._messages: queue.Queue[Message | None] = queue.Queue()
        self._log: deque[str] = deque(maxlen=1)
        self._threads = [threading.Thread(target=read, daemon=True) for read in (self._read, self._read_log)]
        self._outbox: queue.Queue[bytes | None] = queue.Queue()
        self._threads.append(threading.Thread(target=self._write, daemon=True))
        for thread in self._threads:
            thread.start()

    def _write(self) -> None:
        """On a thread of its own, as a write to a child that hangs would block once the pipe was full."""
        assert self.process.stdin
        with contextlib.suppress(OSError, ValueError), self.process.stdin as pipe:
            while line := self._outbox.get():
                pipe.write(line)
                pipe.flush()

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as lines, contextlib.suppress(ValueError):
            for line in lines:
                self._messages.put(json.loads(line))
        self._messages.put(None)

    def _read_log(self) -> None:
        assert self.process.stderr
        with self.process.stderr as lines:
            self._log.extend(line.decode(errors="replace").strip() for line in lines if line.strip())

    def send(self, **message: Any) -> None:
        """Send a message. A dead child is noticed by `receive`."""
        self._outbox.put(json.dumps(message).encode() + b"\n")

    def receive(self, timeout: float) -> Message | None:
        """The next message, or None if none came in time. Raises ModelError if the child failed or died."""
        try:
            message = self._messages.get(timeout=timeout)
        except queue.Empty:
            return None
        if message is None:
            self._messages.put(None)
            self.close()
            raise ModelError(f"its process stopped with status {self.process.returncode} {''.join(self._log)}".strip())
        if "error" in message:
            raise ModelError(message["error"])
        return message

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self._outbox.put(None)
        for thread in self._threads:
            thread.join(timeout=1)
