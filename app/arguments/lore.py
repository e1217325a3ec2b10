"""The arguments of the commands that attach and search lore."""

from lanternkeeper.app.arguments.base import Commands


def add(commands: Commands) -> None:
    pass
