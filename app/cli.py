"""The `lanternkeeper` command: its arguments, and how its errors reach the user."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from lanternkeeper.app.arguments import (
    characters,
    desk,
    echo,
    forge,
    importing,
    lore,
    memory,
    models,
    novel,
    playing,
    rolling,
    rules,
    saves,
    serving,
)
from lanternkeeper.app.arguments.base import Commands
from lanternkeeper.app.output import warn
from lanternkeeper.engine.errors import LanternkeeperError

_SPOKEN = ("importing", "forge", "echo", "saves")
"""The commands whose words are translated, and which have no game to take their language from."""


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser("lanternkeeper", description="An offline game master for the terminal.")
    commands = Commands(top)
    for area in (
        playing,
        saves,
        rolling,
        importing,
        forge,
        echo,
        memory,
        lore,
        rules,
        novel,
        characters,
        desk,
        serving,
        models,
    ):
        area.add(commands)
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


def _speak_the_players_language() -> None:
    from lanternkeeper.app.catalogue import follow
    from lanternkeeper.app.settings import load_settings

    follow(load_settings().language)


def _run(arguments: argparse.Namespace) -> int:
    module, function = arguments.run.split(".")
    commands = import_module(f"lanternkeeper.app.commands.{module}")
    try:
        if module in _SPOKEN:
            _speak_the_players_language()
        return int(getattr(commands, function)(arguments))
    except BrokenPipeError:
        raise
    except (LanternkeeperError, OSError) as error:
        from lanternkeeper.engine.language import clean

        warn(clean(str(error)))
        return 2
