from contextlib import closing

import apsw
import pytest

from lanternkeeper.app import adventures
from lanternkeeper.app.table import LanternkeeperError, Table, saved_games
from lanternkeeper.saves import journal, migrations, timeline
from tests import modules
from tests.players import Follower, answer


def play(table, turns):
    follower = Follower()
    return [answer(table, follower.line(table.view())) for _ in range(turns)]


def test_a_game_resumes_and_undoes_through_its_snapshots(monkeypatch):
    monkeypatch.setattr(timeline, "SNAPSHOT_EVERY", 7)
    with Table.open(save="a", seed=1) as table:
        turns = play(table, 40)
    with Table.open(save="a") as table:
        assert table.view() == turns[-1].view
        assert [turn.text for turn in table.history(40)] == [turn.text for turn in turns]
        for earlier in reversed(turns[:-1]):
            assert table.undo().view == earlier.view
        assert table.undo().view.turn == 0
        assert "no turn to take back" in table.undo().text
        assert [turn.text for turn in play(table, 40)] == [turn.text for turn in turns]


def test_a_fight_resumes_the_same(mill):
    with Table.open(mill, save="whole", seed=2) as table:
        whole = [answer(table, line).text for line in ["examine the cart", "attack", "attack"]]
    broken = []
    for line in ["examine the cart", "attack", "attack"]:
        with Table.open(mill, save="broken", seed=2) as table:
            broken.append(answer(table, line).text)
    assert broken == whole


def test_undo_takes_back_what_was_learned_and_the_questions_since():
    with Table.open(seed=1) as table:
        answer(table, "read the notice")
        assert "Prayers on Sunday" in answer(table, "what do I know about prayers?").text
        assert answer(table, "/undo").view.turn == 0
        assert len(table.history(9)) == 1
        assert "learned nothing" in answer(table, "what do I know about prayers?").text


@pytest.mark.parametrize("topic", ["the undercroft", "chloral", '" OR * NEAR(', "Ash"])
def test_recall_knows_only_what_was_shown(topic):
    with Table.open(seed=1) as table:
        assert "learned nothing" in answer(table, f"what do I know about {topic}?").text


def test_recall_by_meaning_with_the_real_embedder(real_embedder):
    with Table.open(save="a", seed=1) as table:
        for line in ["go to the quay", "examine the new building", "go to the inn", "examine the photograph"]:
            answer(table, line)
        found = answer(table, "what do I know about sailors on a vessel?")
        assert "crew" in found.text
        assert (found.intent, found.view.turn, found.notices) == ("recall", 4, [])
        assert "learned nothing" in answer(table, "what do I know about quantum physics?").text
        table.undo()
        assert "folded arms" not in answer(table, "what do I know about the crew of the Marigold?").text
        count = table._file.db.execute
        live = count("SELECT count(*) FROM notes WHERE retired_turn IS NULL").get
        assert (
            count("SELECT count(*) FROM journal_vectors").get == count("SELECT count(*) FROM journal_live").get == live
        )


def test_a_chinese_adventure_gets_the_multilingual_embedder(real_embedder, tmp_path):
    with Table.open(adventures.load(modules.write(tmp_path / "s.pdf", modules.SCHOOL))) as table:
        assert "停摆的大钟" in answer(table, "what do I know about 大钟").text
        assert "multilingual" in table._file.db.execute("SELECT value FROM journal_meta WHERE key = 'embedder'").get


def test_recall_goes_on_by_words_without_its_embedder(monkeypatch, tmp_path):
    monkeypatch.setenv("LANTERNKEEPER_EMBEDDINGS", "true")
    monkeypatch.setenv("HF_HOME", str(tmp_path / "empty"))
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "empty"))
    with Table.open() as table:
        turn = answer(table, "what do I know about Ada?")
    assert "tide gauge" in turn.text
    assert "not downloaded" in turn.notices[0]


def test_a_failed_write_shows_nothing_and_changes_nothing(monkeypatch):
    def full(*_):
        raise apsw.FullError("database or disk is full")

    with Table.open(seed=1) as table:
        before = table.view()
        monkeypatch.setattr(journal, "add_notes", full)
        with pytest.raises(LanternkeeperError, match="disk is full"):
            answer(table, "go to the quay")
        assert (table.view(), len(table.history(9))) == (before, 1)


@pytest.mark.parametrize("damage", [lambda data: data[: len(data) // 2], lambda data: b"", lambda data: b"hello" * 900])
def test_a_damaged_save_is_reported_and_left_alone(damage):
    Table.open(save="good").close()
    Table.open(save="bad").close()
    path = saved_games().path("bad")
    path.write_bytes(broken := damage(path.read_bytes()))
    with pytest.raises(LanternkeeperError, match="left as it is"):
        Table.open(save="bad")
    assert path.read_bytes() == broken
    games, faults = saved_games().list()
    assert ([game.name for game in games], len(faults)) == (["good"], 1)


@pytest.mark.parametrize("name", ["../out", "a/b", "", "CON", "x" * 80, "a\\b"])
def test_a_name_never_becomes_a_path(name):
    with pytest.raises(LanternkeeperError, match="can't name a save"):
        Table.open(save=name)


def test_migration_is_whole_or_not_at_all_and_keeps_a_copy(monkeypatch):
    with Table.open(save="old", seed=1) as table:
        view = answer(table, "go to the quay").view
    path, first = saved_games().path("old"), list(migrations.STEPS)

    def add(db):
        db.execute("ALTER TABLE entries ADD COLUMN mood TEXT")

    def version(file):
        with closing(apsw.Connection(str(file))) as db:
            return db.pragma("user_version")

    monkeypatch.setattr(migrations, "STEPS", [*first, add, add])
    with pytest.raises(LanternkeeperError, match="duplicate column"):
        Table.open(save="old")
    assert version(path) == len(first)
    monkeypatch.setattr(migrations, "STEPS", [*first, add])
    with Table.open(save="old") as table:
        assert table.view() == view
    assert (version(path), version(path.parent / "backups" / "old" / f"format-{len(first)}.sqlite")) == (
        len(first) + 1,
        len(first),
    )
    monkeypatch.setattr(migrations, "STEPS", first)
    with pytest.raises(LanternkeeperError, match="newer Lanternkeeper"):
        Table.open(save="old")
