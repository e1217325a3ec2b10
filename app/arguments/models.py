"""The arguments of the commands that list and fetch models."""

from lanternkeeper.app.arguments.base import Commands


def add(commands: Commands) -> None:
    models = commands.group("models", "language models")
    models.add("list", "models.list_models", "list the catalogue")
    pull = models.add("pull", "models.pull_model", "download a model")
    pull.add_argument("name", help="a catalogue name, or embedders")
