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
