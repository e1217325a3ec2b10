"""The arguments of the commands that talk to a novel's or a card's characters."""

from lanternkeeper.app.arguments.base import Commands


def add(commands: Commands) -> None:
    pass
