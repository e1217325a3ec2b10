"""The `lanternkeeper` command: its arguments, and how its errors reach the user."""

import argparse
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from importlib import import_module

from lanternkeeper.app.output import warn
from lanternkeeper.engine.errors import LanternkeeperError


def _pages(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,6})(?:[-–]([0-9]{1,6}))?", text)
    if not found or not 0 < int(found[1]) <= int(found[2] or found[1]):
        raise argparse.ArgumentTypeError(f"{text!r} is not a range of pages such as 3-12")
    return int(found[1]), int(found[2] or found[1])


def _between(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,6}", text.strip()) or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a whole number from {low} to {high}")
        return int(text)

    return read


def _faces(text: str) -> list[int]:
    return [_between(0, 20)(part) for part in text.split(",")]


def _add_dice(check: argparse.ArgumentParser, roll: argparse.ArgumentParser) -> None:
    check.add_argument("system", nargs="?", choices=["d100", "5e"], help="not needed with --save")
    check.add_argument("--save", metavar="NAME", help="take the numbers from this game's hero")
    check.add_argument("--skill", help="with --save: a skill, a score, SCORE_save, or with --ac a weapon")
    check.add_argument("--value", type=_between(0, 9999), help="d100: the skill")
    check.add_argument("--difficulty", choices=["regular", "hard", "extreme"], help="d100")
    check.add_argument("--bonus", type=_between(-10, 10), help="d100: bonus dice, or below 0 penalty dice")
    check.add_argument("--modifier", type=_between(-999, 999), help="5e: what is added to the d20")
    check.add_argument("--dc", type=_between(-999, 999), help="5e: the target of a check or a save")
    check.add_argument("--ac", type=_between(-999, 999), help="5e: the target of an attack")
    check.add_argument("--mode", choices=["normal", "advantage", "disadvantage"], help="5e")
    check.add_argument("--dice", type=_faces, metavar="N,N", help="the faces, for dice that you have rolled yourself")
    roll.add_argument("formula", nargs="+", help="such as 2d6+1, 4d6kh3 or d%%")
    for each in (check, roll):
        each.add_argument("--seed", metavar="N", type=int, help="fix the dice")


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
    play.add_argument("--carry", metavar="SAVE", help="bring the hero of a finished game to a new one")
    play.add_argument("--sidekick", metavar="NAME", help="the sidekick of a new game, or none")
    play.add_argument(
        "--mode", choices=["adventurer", "assist"], default="adventurer", help="assist lets dice be preset"
    )
    play.add_argument("--deadly", action="store_true", help="in a new game, the party can die")
    play.add_argument("--no-undo", dest="undo", action="store_false", help="in a new game, no turn can be taken back")
    command("judge", "judge", "say what each line of standard input calls for").add_argument(
        "--system", choices=["5e", "d100"], required=True
    )
    _add_dice(command("check", "check", "roll one check"), command("roll", "roll", "roll dice"))
    sheet = command("sheet", "export_sheet", "write a game's party sheet as a web page")
    sheet.add_argument("--save", metavar="NAME", required=True)
    sheet.add_argument("--out", metavar="FILE", help="where to write it (default: in the data folder)")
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
    commands = import_module(f"lanternkeeper.app.{'rolling' if arguments.run in ('check', 'roll') else 'commands'}")
    try:
        return int(getattr(commands, arguments.run)(arguments))
    except BrokenPipeError:
        raise
    except (LanternkeeperError, OSError) as error:
        from lanternkeeper.engine.language import clean

        warn(clean(str(error)))
        return 2
