"""The arguments of the commands that make an adventure from nothing."""

from argparse import ArgumentParser

from lanternkeeper.app.arguments.base import Commands, between


def _add_terms(parser: ArgumentParser) -> None:
    parser.add_argument("--system", choices=["5e", "d100"], default="5e", help="the rules (default: 5e)")
    parser.add_argument(
        "--party", metavar="N", type=between(1, 6), default=1, help="how many heroes the fights are for"
    )
    parser.add_argument("--level", metavar="N", type=between(1, 20), default=1, help="their level, in fifth edition")
    parser.add_argument("--language", choices=["en", "zh"], help="by default, the one that you write in")
    parser.add_argument("--lore", metavar="DIR", help="a folder of Markdown pages to take names from")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed makes the same adventure")


def add(commands: Commands) -> None:
    forge = commands.add("forge", "forge.forge", "make a new adventure")
    forge.add_argument("--theme", metavar="TEXT", default="", help='such as "a haunted lighthouse"')
    forge.add_argument("--length", choices=["short", "medium", "long"], default="short")
    forge.add_argument("--structure", metavar="NAME", help="mystery, heist, dungeon, siege, escort, hunt and others")
    _add_terms(forge)
    forge.add_argument("--model", metavar="M", help="for the prose: none, a catalogue name, a .gguf file or a URL")
    play = commands.add("just-play", "forge.just_play", "play from a premise and a goal, with no module", plain=True)
    play.add_argument("premise", help='such as "My brother\'s ship came home without him"')
    play.add_argument("--goal", metavar="TEXT", required=True, help='such as "find my brother"')
    _add_terms(play)
    play.add_argument("--save", metavar="NAME", help="the name of the new game")
    play.add_argument("--model", metavar="M", help="none, a catalogue name, a .gguf file, or a server's URL")
