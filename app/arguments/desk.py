"""The arguments of the commands that work at the author's desk."""

from lanternkeeper.app.arguments.base import Commands


def add(commands: Commands) -> None:
    pass
