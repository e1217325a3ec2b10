"""The settings of the voice that a player can change while playing."""

from lanternkeeper.app import personas
from lanternkeeper.app.settings import AUTO, OPTIONS

NAMES = ("persona", "length", "tone", "level")


def values(name: str) -> list[str]:
    return [AUTO, *personas.names()] if name == "persona" else list(OPTIONS[name])
