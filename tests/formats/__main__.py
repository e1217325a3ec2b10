import argparse
import gzip
import json
import os
import sys
import tempfile
from pathlib import Path

from lanternkeeper.app import adventures
from lanternkeeper.app.folders import kept_games
from lanternkeeper.app.table import Table
from lanternkeeper.engine.adventure import FORMAT
from lanternkeeper.saves import library, migrations
from tests import formats, modules
from tests.players import Follower, answer


def play(table, is_enough):
    """With a turn taken back, a checkpoint, a voice, an edit, a fix and a given memory."""
    follower = Follower()
    for line in ("look", "/checkpoint 起点", "I wait", "/undo", "/edit 1: In my own words.", "/note Trust nobody."):
        answer(table, line)
    answer(table, "/fix exit")
    table.file.give("+sage", 1, "The heron nests by the weir.")
    while not is_enough(table.view()):
        answer(table, follower.line(table.view()))
    last = table.file.entries(1)[0]
    table.file.set_wording(last.id, last.paragraphs, "The air is cold.", False)


def main():
    parser = argparse.ArgumentParser(description=formats.__doc__)
    parser.add_argument("--unreleased", action="store_true", help="replace them, as no release has this format")
    folder = formats.FOLDER / f"save-{len(migrations.STEPS)}"
    if folder.exists() and not parser.parse_args().unreleased:
        sys.exit(f"{folder} exists. Add a step to saves/migrations.py, or pass --unreleased.")
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LANTERNKEEPER_HOME=home, LANTERNKEEPER_EMBEDDINGS="false", LANTERNKEEPER_MODEL="none")
        mill = adventures.load(modules.write(Path(home, "mill.pdf"), modules.MILL))
        kept = formats.FOLDER / f"adventure-{FORMAT}.yaml"
        if not kept.exists() or parser.parse_args().unreleased:
            kept.write_text(library.as_text(mill), encoding="utf-8")
        games = {"mystery": ("low-water", lambda view: view.turn >= 55), "fight": (mill, lambda view: view.in_combat)}
        for name, (adventure, is_enough) in games.items():
            with Table.open(adventure, save=name, seed=1) as table:
                play(table, is_enough)
                shown = json.dumps(formats.what_shows(table), ensure_ascii=False, indent=0)
            (folder / f"{name}.json").write_text(shown + "\n", encoding="utf-8")
            (folder / f"{name}.sqlite.gz").write_bytes(gzip.compress(kept_games().path(name).read_bytes(), mtime=0))
        kept_games().export("fight", Path(home, "export"))
        (folder / "fight.lantern.gz").write_bytes(gzip.compress(Path(home, "export").read_bytes(), mtime=0))
    (folder / "shape.txt").write_text("\n".join(formats.shape()) + "\n", encoding="utf-8")


main()
