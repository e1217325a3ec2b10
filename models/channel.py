"""The child's end of the pipe that `child.Child` opens."""

import json
import os
import queue
import signal
import sys
import threading
from typing import Any


class Channel:
    def __init__(self) -> None:
        # Libraries print as they please, so messages get a private copy of standard output.
        self._out = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        # On Windows a library that touches standard input while it loads would hang behind the listener's read.
        self._in = os.fdopen(os.dup(0), "rb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        self.requests: queue.Queue[dict[str, Any]] = queue.Queue()
        self.cancelled_up_to = 0
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        with self._in as lines:
            for line in lines:
                if not line.endswith(b"\n"):
                    break
                message = json.loads(line)
                if "cancel" in message:
                    self.cancelled_up_to = message["cancel"]
                else:
                    self.requests.put(message)
        os._exit(0)

    def send(self, **message: Any) -> None:
        self._out.write(json.dumps(message).encode() + b"\n")
        self._out.flush()


def be_polite() -> None:
    """Leave the processor to the keyboard and the narrator first."""
    if sys.platform != "win32":
        os.nice(10)
