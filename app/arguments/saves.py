"""The arguments of the commands that keep games."""

import argparse

from lanternkeeper.app.arguments.base import Commands, between


def add(commands: Commands) -> None:
    saves = commands.group("saves", "list, copy, export and recover saved games")

    def action(name: str, about: str, function: str = "") -> argparse.ArgumentParser:
        made = saves.add(name, f"saves.{function or name}", about)
        made.add_argument("name", metavar="NAME", help="a game from `saves list`")
        return made

    saves.add("list", "saves.list_games", "list the saved games")
    action("rename", "give a game another name").add_argument("new", metavar="NEW")
    action("copy", "make a second game that is the same").add_argument("new", metavar="NEW")
    branch = action("branch", "make a second game that goes on from an earlier turn")
    branch.add_argument("new", metavar="NEW")
    start = branch.add_mutually_exclusive_group(required=True)
    start.add_argument("--turn", metavar="N", type=between(0, 999_999))
    start.add_argument("--checkpoint", metavar="LABEL")
    checkpoint = action("checkpoint", "name a moment of a game, to go back to or branch from")
    checkpoint.add_argument("label", metavar="LABEL")
    which = checkpoint.add_mutually_exclusive_group()
    which.add_argument("--turn", metavar="N", type=between(0, 999_999), help="by default, the latest")
    which.add_argument("--remove", action="store_true", help="forget the checkpoint")
    action("checkpoints", "list a game's checkpoints")
    action("delete", "delete a game and its backups").add_argument("--yes", action="store_true", help="don't ask")
    export = action("export", "write a game as one file")
    export.add_argument("--out", metavar="FILE", help="where to write it (default: NAME.lantern, here)")
    bring = saves.add("import", "saves.bring_in", "add an exported game")
    bring.add_argument("file", metavar="FILE")
    bring.add_argument("--name", metavar="NEW", help="by default, the file's")
    story = action("story", "write a game's story as Markdown or HTML")
    story.add_argument("--format", choices=["markdown", "html"], help="by default, as --out ends, or markdown")
    story.add_argument("--out", metavar="FILE", help="write here, and not to standard output")
    action("recover", "rebuild a damaged game from its backups and all that can still be read")
    remove = commands.add("remove", "saves.remove_adventure", "take an adventure off the list; its games stay")
    remove.add_argument("adventure", help="an id from `adventures`")
    remove.add_argument("--yes", action="store_true", help="don't ask")
