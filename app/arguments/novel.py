"""The arguments of the commands that turn novels into wikis."""

from lanternkeeper.app.arguments.base import Commands


def add(commands: Commands) -> None:
    pass
