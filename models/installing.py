"""What a quick first run has still to install. The set-up writes this into the virtual environment."""

import json
import sys
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path

LLAMA, EMBEDDER = "llama.cpp", "the embedder"
MODULES = {EMBEDDER: "sentence_transformers", LLAMA: "llama_cpp"}
FOLDER = Path(sys.prefix)
LIST, LOCK = "pending.json", "installing.lock"
"""The list has each part that is missing, with why it failed or nothing. The set-up holds the lock while it runs."""


def pending() -> dict[str, str]:
    try:
        return {str(part): str(why) for part, why in json.loads((FOLDER / LIST).read_bytes()).items()}
    except (OSError, ValueError, AttributeError):
        return {}


def is_running() -> bool:
    import filelock

    try:
        with filelock.FileLock(FOLDER / LOCK, timeout=0):
            return False
    except OSError as error:
        return isinstance(error, filelock.Timeout)


def coming() -> list[str]:
    """The parts that are on their way, in order."""
    waiting = [part for part, why in pending().items() if not why]
    return waiting if waiting and is_running() else []


def lack(part: str) -> str:
    """Why a part can't be used, or nothing if it can. One that was given up on may have been installed by hand."""
    if (why := pending().get(part)) is None:
        return ""
    if part in coming():
        return f"{part} is still being installed"
    invalidate_caches()
    return "" if find_spec(MODULES[part]) else f"{part} is not installed: {why or 'run `make install`'}"
