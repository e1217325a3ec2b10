"""What any version stored opens in this one. docs/saves.md says what to do when the format changes."""

import gzip
import json

import pytest

from lanternkeeper.app.folders import kept_games
from lanternkeeper.app.table import Table
from lanternkeeper.engine.adventure import FORMAT
from lanternkeeper.saves import library, migrations
from lanternkeeper.saves.memories import SavedMemories
from tests import formats
from tests.players import Follower, Sitting, answer, follow

VERSIONS = range(1, len(migrations.STEPS) + 1)


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("file", ["mystery.sqlite", "fight.sqlite", "fight.lantern"])
def test_a_stored_game_opens_word_for_word_and_goes_on(version, file, tmp_path):
    folder, games, name = formats.FOLDER / f"save-{version}", kept_games(), file.partition(".")[0]
    path = games.path(name) if file.endswith(".sqlite") else tmp_path / file
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.decompress((folder / f"{file}.gz").read_bytes()))
    if not games.has(name):
        games.bring_in(path)
    assert [game.name for game in games.list()[0]] == [name]
    with Table.open(save=name) as table:
        assert formats.what_shows(table) == json.loads((folder / f"{name}.json").read_bytes())
        assert SavedMemories(table.file.db).search("+sage", "heron", 1)
        turn, follower = table.view().turn, Follower()
        while table.view().turn == turn:
            answer(table, follower.line(table.view()))
        view = table.view()
    with Table.open(save=name) as table:
        assert table.view() == view
        assert answer(table, "/restore 起点").view.turn == 1


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_stored_adventure_can_still_be_won(version):
    assert follow(Sitting(library.read_file(formats.FOLDER / f"adventure-{version}.yaml"))).ending.won


def test_what_a_save_holds_changes_only_with_its_version():
    """An older Lanternkeeper must see that a save is newer, and not take a new field for damage."""
    recorded = (formats.FOLDER / f"save-{VERSIONS[-1]}" / "shape.txt").read_text(encoding="utf-8").splitlines()
    assert formats.shape() == recorded, "Add a step to saves/migrations.py, then run `python -m tests.formats`."
