"""The arguments of the commands that import, list, check and export adventures."""

import argparse
import re

from lanternkeeper.app.arguments.base import Commands


def page_range(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,6})(?:\s*[-–]\s*([0-9]{1,6}))?", text.strip())
    if not found or not 0 < int(found[1]) <= int(found[2] or found[1]):
        raise argparse.ArgumentTypeError(f"{text!r} is not a range of pages such as 3-12")
    return int(found[1]), int(found[2] or found[1])


def add(commands: Commands) -> None:
    commands.add("adventures", "importing.list_adventures", "list the adventures")
    load = commands.add("import", "importing.import_file", "turn a PDF or another document into an adventure")
    load.add_argument("file")
    load.add_argument("--yes", action="store_true", help="ask nothing")
    load.add_argument("--pages", metavar="A-B", type=page_range, help="import only these pages")
    load.add_argument("--system", choices=["5e", "d100"], help="the rules to play it with")
    load.add_argument("--refine", action="store_true", help="have a capable model go over the scenes")
    load.add_argument("--model", metavar="M", help="the model for --refine: a catalogue name, a .gguf file or a URL")
    export = commands.add("export", "importing.export_adventure", "write out an adventure or its graph (spoilers)")
    export.add_argument("adventure")
    export.add_argument("--format", choices=["yaml", "mermaid", "graphml"], help="by default, as --out ends, or yaml")
    export.add_argument("--out", metavar="FILE", help="write here, and not to standard output")
    commands.add("verify", "importing.verify", "check that an adventure can be finished").add_argument("adventure")
