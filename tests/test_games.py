"""Keeping games: copies, branches, checkpoints, export, the story, edits and the reset."""

import json
import os
import pty
import subprocess
from contextlib import closing

import pytest
from markdown_it import MarkdownIt

from lanternkeeper.app import adventures, cli, reset, story_page
from lanternkeeper.app.folders import kept_games
from lanternkeeper.app.settings import choose
from lanternkeeper.app.table import LanternkeeperError, Table
from lanternkeeper.saves import seals
from lanternkeeper.saves.memories import SavedMemories
from lanternkeeper.saves.reading import connect
from tests.players import COMMAND, answer

LINES = ["read the notice", "go to the quay", "what am I carrying?", "go to the inn", "examine the photograph"]


@pytest.fixture
def played():
    """The turns of a game called "a", of which the third is a question."""
    with Table.open(save="a", seed=1) as table:
        return [answer(table, line) for line in LINES]


@pytest.fixture
def saves(capsys):
    def run(*arguments, status=0):
        assert cli.main(["saves", *map(str, arguments), "--json"]) == status
        out, errors = capsys.readouterr()
        return errors if status else [json.loads(line) for line in out.splitlines()]

    return run


def story(save):
    with Table.open(save=save) as table:
        return [turn.text for turn in table.history(99)]


def knows(table, what):
    return "Turn " in answer(table, f"what do I know about {what}?").text


def test_a_copy_is_the_same_and_goes_its_own_way(played, saves):
    with Table.open(save="a") as original:
        assert saves("copy", "a", "b")[0]["turn"] == 4
        with Table.open(save="b") as copy:
            assert copy.view() == original.view()
            answer(copy, "go to the quay")
    assert {game["name"]: game["turn"] for game in saves("list")} == {"a": 4, "b": 5}
    assert story("b")[:-1] == story("a")


@pytest.mark.parametrize("turn", [0, 2, 4])
def test_a_branch_goes_on_from_its_turn_with_the_same_dice(played, saves, turn):
    assert saves("branch", "a", "b", "--turn", turn)[0]["turn"] == turn
    with Table.open(save="b") as table:
        later = [each for each in played if each.number > turn]
        assert [answer(table, each.line).text for each in later] == [each.text for each in later]
    assert story("b") == story("a")


def test_a_branch_knows_nothing_of_what_came_after(played):
    kept_games().branch("a", "b", turn=1)
    with Table.open(save="a") as original, Table.open(save="b") as branch:
        assert [knows(table, "folded arms") for table in (original, branch)] == [True, False]
        assert knows(branch, "prayers")


def test_a_checkpoint_outlives_undo_and_restoring_loses_nothing(played):
    with Table.open(save="a") as table:
        assert "/restore The inn" in answer(table, "/checkpoint The inn").text
        for _ in range(3):
            table.undo()
        elsewhere = answer(table, "go to the wreck").view
        assert not knows(table, "folded arms")
        restored = answer(table, "/restore the INN")
        assert (restored.view, restored.rewrites) == (played[-1].view, True)
        assert [turn.line for turn in table.history(9)] == ["", *LINES]
        assert knows(table, "folded arms")
        assert answer(table, "/restore left at turn 2").view == elsewhere
        assert "no checkpoint called" in answer(table, "/restore the moon").text
        assert "isn't only a number" in answer(table, "/checkpoint 3").text
    kept_games().branch("a", "b", checkpoint="the inn")
    assert story("b")[1:] == [turn.text for turn in played]


def test_a_game_without_undo_can_be_branched_but_not_turned_back():
    with Table.open(save="a", undo=False) as table:
        answer(table, "/checkpoint start")
        answer(table, "go to the quay")
        assert answer(table, "/restore start").view.turn == 1
        assert "a-2" in answer(table, "/branch start").text
    assert kept_games().glance("a-2").turn == 0


def test_checkpoints_from_the_command_line(played, saves):
    saves("checkpoint", "a", "now")
    saves("checkpoint", "a", "码头", "--turn", 2)
    assert saves("checkpoints", "a") == [{"name": "码头", "turn": 2}, {"name": "now", "turn": 4}]
    assert saves("branch", "a", "b", "--checkpoint", "码头")[0]["turn"] == 2
    saves("checkpoint", "a", "now", "--remove")
    assert len(saves("checkpoints", "a")) == 1


def test_a_renamed_game_takes_its_backups_along(played, saves, home):
    before = story("a")
    saves("rename", "a", "雾 (2)")
    assert story("雾 (2)") == before
    assert [path.name for path in (home / "saves" / "backups").iterdir()] == ["雾 (2)"]
    assert not list((home / "saves").glob("a.*"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["copy", "a", "b"], "already"),
        (["rename", "a", "b"], "already"),
        (["rename", "a", "../b"], "can't name"),
        (["copy", "nobody", "c"], "no save called"),
        (["branch", "a", "c", "--turn", "5"], "turns 0 to 4"),
        (["branch", "a", "c", "--checkpoint", "x"], "no checkpoint"),
        (["delete", "a"], "--yes"),
        (["import", "nothing.lantern"], "no file"),
        (["import", __file__], "not an exported game"),
        (["export", "a", "--out", "."], "is a folder"),
        (["export", "a", "--out", "{saves}/b.sqlite"], "among the saved games"),
        (["story", "a", "--out", "{saves}/b.sqlite"], "among the saved games"),
    ],
)
def test_a_refused_command_names_the_cause_and_changes_nothing(played, saves, arguments, cause):
    Table.open(save="b").close()
    before = saves("list")
    assert cause in saves(*(each.replace("{saves}", str(kept_games().folder)) for each in arguments), status=2)
    assert saves("list") == before


def test_deleting_asks_first_and_leaves_nothing(played, home):
    for typed, is_kept in ((b"\n", True), (b"y\n", False)):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, typed)
        done = subprocess.run([*COMMAND, "saves", "delete", "a"], stdin=terminal, capture_output=True, text=True)
        os.close(keyboard), os.close(terminal)
        assert "[y/N]" in done.stdout
        assert kept_games().has("a") == is_kept
    assert [path for path in (home / "saves").rglob("*") if path.is_file()] == []


def test_an_export_is_the_whole_game_on_another_computer(mill, saves, tmp_path, monkeypatch):
    with Table.open(mill, save="a", seed=1) as table:
        answer(table, "/checkpoint start")
        view = answer(table, "go to the weir path").view
        table.file.give("+sage", 7, "The heron nests by the weir.")
        saves("export", "a", "--out", tmp_path / "mill, saved.lantern")
    before = story("a")
    monkeypatch.setenv("LANTERNKEEPER_HOME", str(tmp_path / "other"))
    names = [saves("import", tmp_path / "mill, saved.lantern")[0]["name"] for _ in range(2)]
    assert names == ["mill- saved", "mill- saved-2"]
    assert story(names[0]) == before
    with Table.open(save=names[0]) as table:
        assert table.view() == view
        assert knows(table, "nettles")
        assert SavedMemories(table.file.db).search("+sage", "heron", 1)
        assert answer(table, "/restore start").view.turn == 0


def test_an_import_brings_no_escape_sequence_and_no_trigger(played, tmp_path):
    kept_games().export("a", path := tmp_path / "b.lantern")
    with closing(connect(path)) as db:
        db.execute(r"UPDATE entries SET voice = char(27) || '[2J', paragraphs = replace(paragraphs, 'Ada', '\u001b')")
        seals.renew(db, "entries")
        db.execute("CREATE TRIGGER t AFTER INSERT ON entries BEGIN DELETE FROM entries; END")
    with Table.open(save=kept_games().bring_in(path)) as table:
        answer(table, "look")
    assert len(story("b")) == len(LINES) + 2
    assert "\x1b" not in "".join(story("b"))


def test_an_edit_changes_the_words_and_nothing_else(played):
    with Table.open(save="a") as table:
        state = table.file.state
        assert answer(table, "/edit 2: Gulls, and [/ nobody.").rewrites
        answer(table, "/edit 3 sailors stare back.")
        assert table.file.state == state
        assert table.find("gulls, AND") == [played[1].id]
        assert table.find(played[1].paragraphs[1].text) == []
    assert story("a")[2] == "The Quay\nGulls, and [/ nobody."
    assert "3 sailors stare back." in story("a")[-1]
    with Table.open(save="a") as table:
        answer(table, "/edit 2:")
        assert "no turn 9" in answer(table, "/edit 9: x").text
    assert story("a")[2] == played[1].text


def test_the_story_has_the_turns_and_keeps_text_as_text(played, saves, tmp_path):
    odd = "1. <script>*a*</script> [b](c) `d` # e &amp; \\"
    with Table.open(save="a") as table:
        answer(table, f"/edit {odd}")
    markdown = saves("story", "a")[0]["text"]
    saves("story", "a", "--out", tmp_path / "a.html")
    for page in (MarkdownIt().render(markdown), (tmp_path / "a.html").read_text(encoding="utf-8")):
        assert "<h1>Low Water</h1>" in page
        assert "<h2>The Quay</h2>" in page
        assert "go to the quay" in page
        assert "carrying" not in page
        assert ">1. &lt;script&gt;*a*&lt;/script&gt; [b](c) `d` # e &amp;amp; \\</p>" in page


def test_a_removed_adventure_leaves_its_games_and_no_trace(mill, home):
    Table.open(mill, save="a").close()
    with adventures.shelf().module(mill.id).changing():
        pass
    assert [cli.main(["remove", id, "--yes"]) for id in ("low-water", "../saves/a", mill.id)] == [2, 2, 0]
    assert not [*home.glob("*/*.json"), *home.glob("*/*.yaml")]
    with Table.open(save="a") as table:
        assert table.view().title == mill.title


def test_the_reset_deletes_what_is_ours_and_nothing_else(played, mill, home):
    choose(theme="nord")
    story_page.write("a", "markdown")
    with Table.open(save="a") as table:
        for line in ("/export", "/story", "how do I push a roll?"):
            answer(table, line)
        with pytest.raises(LanternkeeperError, match="open in another"):
            reset.reset(with_models=True)
    assert (home / "chosen.json").exists()
    names = "settings.toml saves/zelda.sqlite stories/mine.md sheets/a.htm sources/a.json adventures/a.yaml logs/a.log"
    theirs = {home / name for name in [*names.split(), "models/mine.gguf", "personas/mine.yaml", "saves/backups/a/x"]}
    downloaded = {home / "models" / f"smollm2-135m.{suffix}" for suffix in ("gguf", "sha256")}
    for path in theirs | downloaded:
        path.parent.mkdir(exist_ok=True)
        path.write_text("# mine")
    for with_models, left in ((False, theirs | downloaded), (True, theirs)):
        reset.reset(with_models)
        assert {path for path in home.rglob("*") if path.is_file()} == left
