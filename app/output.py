"""Writing a command's answers and warnings."""

import json
import sys
from argparse import Namespace


def emit(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


def warn(message: str) -> None:
    print(f"lanternkeeper: {message}", file=sys.stderr, flush=True)


def answer(arguments: Namespace, value: object, readable: str) -> None:
    if arguments.json:
        emit(value)
    else:
        print(readable, flush=True)


class Meter:
    """Progress on standard error, a line for every twentieth of the work."""

    def __init__(self) -> None:
        self._last = ""

    def __call__(self, stage: str, done: int, total: int) -> None:
        text = f"{stage}: {done * 20 // total * 5}%" if total else f"{stage}…"
        if text != self._last:
            print(text, file=sys.stderr, flush=True)
        self._last = text
