"""The arguments of `memory add` and `memory search`."""

from lanternkeeper.app.arguments.base import Commands, between


def add(commands: Commands) -> None:
    group = commands.group("memory", "what the characters of a game remember")
    adding = group.add("add", "memory.add", 'give a character memories, from lines of {"id", "text"}')
    search = group.add("search", "memory.search", "find a character's memories, for each line of questions")
    for each in (adding, search):
        each.add_argument("--save", metavar="NAME", required=True, help="the game")
        each.add_argument("--character", metavar="NAME", required=True, help="whose memory it is")
    search.add_argument("-k", type=between(1, 1000), default=10, metavar="N", help="the most to find (10)")
