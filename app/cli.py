"""The `lanternkeeper` command: its arguments, and how its errors reach the user."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence


def _pages(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,6})(?:[-–]([0-9]{1,6}))?", text)
    if not found or not 0 < int(found[1]) <= int(found[2] or found[1]):
        raise argparse.ArgumentTypeError(f"{text!r} is not a range of pages such as 3-12")
    return int(found[1]), int(found[2] or found[1])


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser("lanternkeeper", description="An offline game master for the terminal.")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        name: str, run: str, about: str, under: "argparse._SubParsersAction[argparse.ArgumentParser]" = commands
    ) -> argparse.ArgumentParser:
        made = under.add_parser(name, help=about, description=about)
        made.set_defaults(run=run)
        modes = made.add_mutually_exclusive_group()
        modes.add_argument("--json", action="store_true", help="write one JSON object a line")
        if run == "play":
            modes.add_argument("--plain", action="store_true", help="play line by line, for screen readers and pipes")
        return made

    play = command("play", "play", "play a game (the default)")
    play.add_argument("adventure", nargs="?", help="an id from `adventures`, a PDF, or an adventure file")
    play.add_argument("--save", metavar="NAME", help="the game to resume, or the name of a new one")
    play.add_argument("--seed", metavar="N", type=int, help="fix the dice of a new game")
    play.add_argument("--model", metavar="M", help="none, a catalogue name, a .gguf file, or a server's URL")
    play.add_argument("--hero", metavar="NAME", help="the ready-made hero of a new game")
    command("adventures", "list_adventures", "list the adventures")
    load = command("import", "import_file", "turn a PDF into an adventure")
    load.add_argument("file")
    load.add_argument("--yes", action="store_true", help="ask nothing")
    load.add_argument("--pages", metavar="A-B", type=_pages, help="import only these pages")
    load.add_argument("--system", choices=["5e", "d100"], help="the rules to play it with")
    command("verify", "verify", "check that an adventure can be finished").add_argument("adventure")
    saves = commands.add_parser("saves", help="saved games").add_subparsers(metavar="ACTION", required=True)
    command("list", "list_saves", "list the saved games", saves)
    models = commands.add_parser("models", help="language models").add_subparsers(metavar="ACTION", required=True)
    command("list", "list_models", "list the catalogue", models)
    command("pull", "pull_model", "download a model", models).add_argument(
        "name", help="a catalogue name, or embedders"
    )
    return top


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = parser().parse_args(list(sys.argv[1:] if argv is None else argv) or ["play"])
    try:
        return _run(arguments)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(arguments: argparse.Namespace) -> int:
    from lanternkeeper.app import commands
    from lanternkeeper.app.lines import warn
    from lanternkeeper.engine.errors import LanternkeeperError
    from lanternkeeper.engine.language import clean

    try:
        return int(getattr(commands, arguments.run)(arguments))
    except BrokenPipeError:
        raise
    except (LanternkeeperError, OSError) as error:
        warn(clean(str(error)))
        return 2
