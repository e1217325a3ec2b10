"""The commands that are about the table and not the story. Nothing that they answer is stored."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lanternkeeper.app import handouts, preferences, sheet_page, story_page
from lanternkeeper.app.catalogue import Words
from lanternkeeper.app.folders import kept_games
from lanternkeeper.app.settings import choose
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import one_line

if TYPE_CHECKING:
    from lanternkeeper.app.table import Table

LONGEST_EDIT = 10_000
word = Words("games")
_EDIT = re.compile(r"(?:([0-9]{1,9})\s*(?:[:：]|$))?\s*(.*)", re.DOTALL)


@dataclass(frozen=True)
class Reply:
    text: str
    rewrites: bool = False


def answer(table: "Table", line: str) -> Reply:
    command, _, rest = one_line(line).partition(" ")
    name = command[1:41].lower()
    try:
        if name in preferences.NAMES:
            return _prefer(table, name, rest.lower())
        if name in _COMMANDS:
            return _COMMANDS[name](table, rest)
    except (LanternkeeperError, OSError) as error:
        return Reply(str(error))
    return said(table, "aside_unknown_command", what=f"/{name}")


def said(table: "Table", key: str, /, **values: str) -> Reply:
    return Reply(table.world().language.say(key, **values))


def _prefer(table: "Table", name: str, value: str) -> Reply:
    allowed = preferences.values(name)
    if value not in allowed:
        values = table.world().language.join(allowed, "or")
        return said(table, "aside_preference", name=name, now=getattr(table.settings, name), values=values)
    table.configure(**{name: value})
    choose(**{name: value})
    is_heard = table.voice or name == "level"
    return said(table, "aside_preferred" if is_heard else "aside_preferred_unheard", name=name, now=value)


def _undo(table: "Table", _: str) -> Reply:
    if not table.file.state.mode.undo:
        return said(table, "aside_no_undo")
    if (line := table.file.undo()) is None:
        return said(table, "aside_nothing_to_undo")
    return Reply(said(table, "aside_undone", line=line).text, rewrites=True)


def _checkpoint(table: "Table", name: str) -> Reply:
    made = table.file.mark(name or word("checkpoint_unnamed", turn=table.file.state.turn))
    key = "checkpoint_made" if table.file.state.mode.undo else "checkpoint_made_to_branch"
    return Reply(word(key, name=made.name, turn=made.turn))


def _checkpoints(table: "Table", _: str) -> Reply:
    rows = [word("checkpoint_row", name=each.name, turn=each.turn) for each in table.file.checkpoints()]
    return Reply("\n".join([word("checkpoints_listed"), *rows]) if rows else word("checkpoints_none"))


def _restore(table: "Table", name: str) -> Reply:
    """The moment that is left gets a checkpoint of its own."""
    file = table.file
    if not name:
        return _checkpoints(table, name)
    if not file.state.mode.undo:
        return said(table, "aside_no_undo")
    wanted = file.checkpoint(name)
    with file.changing():
        left = file.mark(word("checkpoint_left", turn=file.state.turn))
        file.move_to(wanted.entry)
    return Reply(word("restored", name=wanted.name, turn=wanted.turn, left=left.name), rewrites=True)


def _branch(table: "Table", where: str) -> Reply:
    games, turn = kept_games(), int(where) if re.fullmatch("[0-9]{1,9}", where) else None
    new = games.free_name(table.save)
    games.branch(table.save, new, turn, where if where and turn is None else None)
    return Reply(word("branched_in_play", name=new))


def _edit(table: "Table", rest: str) -> Reply:
    found = _EDIT.fullmatch(rest)
    assert found
    turn, text = int(found[1]) if found[1] else table.file.state.turn, found[2]
    if not text and not rest.endswith((":", "：")):
        return Reply(f"{table.file.turn(turn).narration()}\n{word('edit_help', turn=turn)}".strip())
    if len(text) > LONGEST_EDIT:
        return said(table, "aside_too_long", what=str(LONGEST_EDIT))
    table.file.edit(turn, text)
    return Reply(word("edited" if text else "edit_dropped", turn=turn), rewrites=True)


def _story(table: "Table", format: str) -> Reply:
    path = story_page.write(table.save, "markdown" if format.lower() in ("md", "markdown") else "html")
    return Reply(word("story_written", path=path))


def _handout(table: "Table", name: str) -> Reply:
    return Reply(handouts.show(table.world(), name))


_COMMANDS: dict[str, Callable[["Table", str], Reply]] = {
    "undo": _undo,
    "checkpoint": _checkpoint,
    "checkpoints": _checkpoints,
    "restore": _restore,
    "branch": _branch,
    "edit": _edit,
    "story": _story,
    "handout": _handout,
    "handouts": _handout,
    "export": lambda table, _: said(table, "aside_exported", what=str(sheet_page.export(table.save))),
    "save": lambda table, _: said(table, "aside_saved", what=table.save),
    "help": lambda table, _: said(table, "aside_help"),
}
