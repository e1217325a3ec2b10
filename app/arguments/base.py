"""What the commands' arguments have in common."""

import argparse
import re
from collections.abc import Callable


class Commands:
    """A level of the command line, at which commands are named."""

    def __init__(self, parser: argparse.ArgumentParser, title: str = "command") -> None:
        self._choices = parser.add_subparsers(title=f"{title}s", metavar=title.upper(), required=True)
        self._groups: dict[str, Commands] = {}

    def add(self, name: str, run: str, about: str, plain: bool = False) -> argparse.ArgumentParser:
        """`run` is "module.function" in app.commands."""
        made = self._choices.add_parser(name, help=about, description=about)
        made.set_defaults(run=run)
        modes = made.add_mutually_exclusive_group()
        modes.add_argument("--json", action="store_true", help="write one JSON object a line")
        if plain:
            modes.add_argument("--plain", action="store_true", help="play line by line, for screen readers and pipes")
        return made

    def group(self, name: str, about: str) -> "Commands":
        """Several areas can add to one group. The first describes it."""
        if name not in self._groups:
            self._groups[name] = Commands(self._choices.add_parser(name, help=about, description=about), "action")
        return self._groups[name]


def between(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,6}", text.strip()) or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a whole number from {low} to {high}")
        return int(text)

    return read
