"""The errors that are written for people to read."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class LanternkeeperError(Exception):
    """Bad input, or a fault that the user can cure. The message names the cause."""


class ModelError(LanternkeeperError):
    """A language model or an embedder failed. The game goes on without it."""


def explain(error: "ValidationError", limit: int = 3) -> str:
    """The first faults of a failed validation on one line, each with the field that it is in."""
    faults = []
    for fault in error.errors()[:limit]:
        where = ".".join(str(part) for part in fault["loc"])
        message = fault["msg"].removeprefix("Value error, ")
        faults.append(f"{where}: {message}" if where else message)
    return "; ".join(faults)
