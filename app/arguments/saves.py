"""The arguments of the commands that keep games."""

from lanternkeeper.app.arguments.base import Commands


def add(commands: Commands) -> None:
    pass
