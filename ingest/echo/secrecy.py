"""Keeping a story out of tracebacks, which show values, and on the screens all local variables too."""

import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.ingest.echo.vocabulary import say

T = TypeVar("T")


def discreetly(work: Callable[[], T]) -> T:
    """Any failure comes out as a LanternkeeperError with none of the work's frames, and an unforeseen one unquoted."""
    try:
        return work()
    except BrokenPipeError:
        raise
    except (LanternkeeperError, OSError) as error:
        message = str(error)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        message = say("failed", error=type(error).__name__, where=f"{Path(frame.filename).name}:{frame.lineno}")
    raise LanternkeeperError(message)
