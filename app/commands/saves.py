"""The commands that keep games."""

import sys
from argparse import Namespace
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from lanternkeeper.app.catalogue import Words
from lanternkeeper.app.folders import kept_games, saved_games
from lanternkeeper.app.output import answer, warn
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.saves.shelf import EXPORT_SUFFIX, Summary

word = Words("games")


def _fields(game: Summary) -> dict[str, object]:
    return {"name": game.name, "path": str(game.path), "adventure": game.adventure, "turn": game.turn}


def _made(arguments: Namespace, name: str, key: str) -> int:
    game = saved_games().glance(name)
    answer(arguments, _fields(game), word(key, name=name, turn=game.turn))
    return 0


def _is_confirmed(arguments: Namespace, question: str) -> bool:
    if arguments.yes:
        return True
    if arguments.json or not sys.stdin.isatty():
        raise LanternkeeperError(word("needs_yes"))
    with suppress(EOFError):
        if input(f"{question} [y/N] ").strip().lower() in ("y", "yes", "是"):
            return True
    print(word("nothing_deleted"))
    return False


def list_games(arguments: Namespace) -> int:
    games, faults = saved_games().list()
    for game in games:
        when = f"{datetime.fromtimestamp(game.played):%Y-%m-%d %H:%M}"
        state = word("state_over" if game.is_over else "state", title=game.title, turn=game.turn)
        answer(arguments, _fields(game), f"{game.name}: {state} ({when})")
    if not games and not faults and not arguments.json:
        print(word("no_games"))
    for fault in faults:
        warn(fault)
    return 0


def rename(arguments: Namespace) -> int:
    saved_games().glance(arguments.name)
    kept_games().rename(arguments.name, arguments.new)
    return _made(arguments, arguments.new, "renamed")


def copy(arguments: Namespace) -> int:
    kept_games().copy(arguments.name, arguments.new)
    return _made(arguments, arguments.new, "copied")


def branch(arguments: Namespace) -> int:
    kept_games().branch(arguments.name, arguments.new, arguments.turn, arguments.checkpoint)
    return _made(arguments, arguments.new, "branched")


def checkpoint(arguments: Namespace) -> int:
    games, name, label = kept_games(), arguments.name, arguments.label
    made = games.unmark(name, label) if arguments.remove else games.mark(name, label, arguments.turn)
    fields = {"name": made.name, "turn": made.turn}
    answer(arguments, fields, word("checkpoint_removed" if arguments.remove else "checkpoint_row", **fields))
    return 0


def checkpoints(arguments: Namespace) -> int:
    found = kept_games().checkpoints(arguments.name)
    for each in found:
        answer(
            arguments, {"name": each.name, "turn": each.turn}, word("checkpoint_row", name=each.name, turn=each.turn)
        )
    if not found and not arguments.json:
        print(word("checkpoints_none"))
    return 0


def delete(arguments: Namespace) -> int:
    saved_games().existing(arguments.name)
    if not _is_confirmed(arguments, word("delete_question", name=arguments.name)):
        return 1
    kept_games().delete(arguments.name)
    answer(arguments, {"name": arguments.name}, word("deleted", name=arguments.name))
    return 0


def export(arguments: Namespace) -> int:
    path = Path(arguments.out or arguments.name + EXPORT_SUFFIX).expanduser().absolute()
    kept_games().export(arguments.name, path)
    answer(arguments, {"path": str(path)}, word("exported", path=path))
    return 0


def bring_in(arguments: Namespace) -> int:
    return _made(arguments, kept_games().bring_in(Path(arguments.file).expanduser(), arguments.name), "imported")


def story(arguments: Namespace) -> int:
    from lanternkeeper.app import story_page

    if arguments.out:
        path = Path(arguments.out).expanduser().absolute()
        story_page.write(arguments.name, arguments.format or story_page.format_of(path), path)
        answer(arguments, {"path": str(path)}, word("story_written", path=path))
    else:
        text = story_page.render(arguments.name, arguments.format or "markdown")
        answer(arguments, {"text": text}, text.rstrip())
    return 0


def recover(arguments: Namespace) -> int:
    found = kept_games().recover(arguments.name)
    fields = _fields(saved_games().glance(arguments.name)) | {"missing": found.missing}
    answer(arguments, fields, word("recovered_with_gap" if found.missing else "recovered", **vars(found)))
    return 0


def remove_adventure(arguments: Namespace) -> int:
    from lanternkeeper.app import adventures

    shelf = adventures.shelf()
    shelf.removable(arguments.adventure)
    if not _is_confirmed(arguments, word("remove_question", title=arguments.adventure)):
        return 1
    shelf.remove(arguments.adventure)
    answer(arguments, {"id": arguments.adventure}, word("removed", title=arguments.adventure))
    return 0
