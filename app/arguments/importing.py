"""The arguments of the commands that import, list and check adventures."""

import argparse
import re

from lanternkeeper.app.arguments.base import Commands


def _pages(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,6})(?:[-–]([0-9]{1,6}))?", text)
    if not found or not 0 < int(found[1]) <= int(found[2] or found[1]):
        raise argparse.ArgumentTypeError(f"{text!r} is not a range of pages such as 3-12")
    return int(found[1]), int(found[2] or found[1])


def add(commands: Commands) -> None:
    commands.add("adventures", "importing.list_adventures", "list the adventures")
    load = commands.add("import", "importing.import_file", "turn a PDF into an adventure")
    load.add_argument("file")
    load.add_argument("--yes", action="store_true", help="ask nothing")
    load.add_argument("--pages", metavar="A-B", type=_pages, help="import only these pages")
    load.add_argument("--system", choices=["5e", "d100"], help="the rules to play it with")
    commands.add("verify", "importing.verify", "check that an adventure can be finished").add_argument("adventure")
