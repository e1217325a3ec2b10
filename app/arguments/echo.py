"""The arguments of the command that makes an adventure from a real story."""

import re

from lanternkeeper.app.arguments.base import Commands, between


def several(text: str) -> list[str]:
    return [each.strip() for each in re.split("[,;，、；]", text) if each.strip()]


def add(commands: Commands) -> None:
    echo = commands.add(
        "echo", "echo.echo", "make an adventure from a real story, keeping none of its words", plain=True
    )
    # Many words are taken, as argparse would print back those that it had no place for.
    echo.add_argument("story", nargs="*", help="a file, - for standard input, or the story itself; by default it asks")
    for name in ("names", "places"):
        about = f"more {name} to replace, with commas between them"
        echo.add_argument(f"--{name}", metavar="A,B", type=several, action="extend", default=[], help=about)
    echo.add_argument("--yes", action="store_true", help="skip the review")
    echo.add_argument("--system", choices=["5e", "d100"], default="5e", help="the rules to play it with")
    echo.add_argument("--party", type=between(1, 6), default=1, metavar="N", help="how many heroes")
    echo.add_argument("--level", type=between(1, 20), default=1, metavar="N", help="their level, in 5e")
    echo.add_argument("--length", choices=["short", "medium", "long"], default="short")
    echo.add_argument("--seed", type=int, metavar="N", help="the same story and seed give the same adventure")
    echo.add_argument("--lore", metavar="DIR", help="write the lore here, and not in the game's own folder")
