"""Starts the process that reads a PDF, listens to it, and ends it."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Timer
from typing import Any

from lanternkeeper.ingest.reading.faults import fault

PATIENCE = 20.0
"""Seconds for one page or picture."""
COMMAND = [sys.executable, "-P", "-m", "lanternkeeper.ingest.reading.pdf_worker"]


@contextmanager
def ask(path: Path, **request: object) -> Iterator[Iterator[dict[str, Any]]]:
    """The worker's messages. They stop early if it dies."""
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        assert child.stdin
        try:
            with suppress(BrokenPipeError), child.stdin:
                child.stdin.write(json.dumps({"path": str(path), **request}).encode())
            yield _messages(child, path)
        finally:
            child.kill()


def _messages(child: "subprocess.Popen[bytes]", path: Path) -> Iterator[dict[str, Any]]:
    assert child.stdout
    hung: list[bool] = []

    def give_up() -> None:
        hung.append(True)
        child.kill()

    while True:
        timer = Timer(PATIENCE, give_up)
        timer.start()
        try:
            line = child.stdout.readline()
        finally:
            timer.cancel()
        if hung:
            raise fault("hung", path.name, seconds=PATIENCE)
        if not line.endswith(b"\n"):
            return
        yield json.loads(line)
