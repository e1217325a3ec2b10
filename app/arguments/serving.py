"""The arguments of the commands that open the game to other programs."""

from lanternkeeper.app.arguments.base import Commands


def add(commands: Commands) -> None:
    pass
