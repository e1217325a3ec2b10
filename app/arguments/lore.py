"""The arguments of the commands that attach and search lore."""

from lanternkeeper.app.arguments.base import Commands, between


def add(commands: Commands) -> None:
    group = commands.group("lore", "the history and setting that a game can be asked about")
    adding = group.add("add", "lore.add", "copy a folder of Markdown, or a SillyTavern lorebook, into a game")
    adding.add_argument("path")
    adding.add_argument("--name", help="what to call it (default: the name of the file or folder)")
    listing = group.add("list", "lore.list_sources", "list what a game has")
    removing = group.add("remove", "lore.remove", "take a folder or lorebook out of a game")
    removing.add_argument("name")
    search = group.add("search", "lore.search", "find the unlocked passages that answer each line of standard input")
    search.add_argument("-k", type=between(1, 10), default=3, metavar="N", help="the most to find (3)")
    for each in (adding, listing, removing, search):
        each.add_argument("--save", metavar="NAME", required=True, help="the game")
