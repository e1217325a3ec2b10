"""The arguments of the commands that keep and search the player's rulebooks."""

from lanternkeeper.app.arguments.base import Commands, between

SYSTEMS = ("d100", "5e")


def add(commands: Commands) -> None:
    group = commands.group("rules", "your own rulebooks")
    adding = group.add("add", "rules.add", "add a rulebook, from a file or a folder of chapters")
    adding.add_argument("path")
    adding.add_argument("--name", help="what to call it (default: the name of the file or folder)")
    adding.add_argument("--system", choices=[*SYSTEMS, "any"], help="the games that it answers in (default: guessed)")
    group.add("list", "rules.list_books", "list the rulebooks")
    group.add("remove", "rules.remove", "remove a rulebook").add_argument("name")
    search = group.add("search", "rules.search", "find the passages that answer each line of standard input")
    search.add_argument("-k", type=between(1, 100), default=3, metavar="N", help="the most to find (3)")
    search.add_argument("--system", choices=SYSTEMS, help="search that system's books and built-in cards")
