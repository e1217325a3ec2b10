"""The arguments of the commands about models and the voice."""

from lanternkeeper.app.arguments.base import Commands, between


def add(commands: Commands) -> None:
    models = commands.group("models", "language models")
    listing = models.add("list", "models.list_models", "list the catalogue, and recommend one for this machine")
    listing.add_argument("--language", metavar="CODE", default="en", help="the language to recommend for, such as zh")
    pull = models.add("pull", "models.pull_model", "download a model")
    pull.add_argument("name", help="a catalogue name, or embedders")
    personas = commands.group("personas", "the keeper's ways of speaking")
    personas.add("list", "models.list_personas", "list the personas")
    copy = personas.add("copy", "models.copy_persona", "copy a persona to a file that you can edit")
    copy.add_argument("name")
    copy.add_argument("new_name", nargs="?", help="without one, the copy takes the original's place")
    usage = commands.add("usage", "models.usage", "show tokens, cache hits and waits for each role")
    usage.add_argument("--days", metavar="N", type=between(1, 36500), help="count only the last N days")
    commands.add("doctor", "models.doctor", "check the install, and say how to mend it")
