"""Whatever happens to the disk, the file or the process, a game is not lost."""

import json
import os
import shutil
import subprocess
from contextlib import closing, contextmanager

import apsw
import pytest

from lanternkeeper import assets
from lanternkeeper.app.folders import kept_games
from lanternkeeper.app.table import LanternkeeperError, Table
from lanternkeeper.saves import copies, game_file, timeline
from lanternkeeper.saves.faults import DamagedError, InUseError
from lanternkeeper.saves.game_file import GameFile
from tests import mishaps
from tests.players import COMMAND, answer

TURNS = 200


def play(table, turns):
    goal = table.file.state.turn + turns
    while table.file.state.turn < goal:
        answer(table, mishaps.ROUND[table.file.state.turn % len(mishaps.ROUND)])


def contents(save):
    with kept_games().viewing(save) as game:
        return game.state, game.entries(9999)


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    """A folder with a game that was killed at turn 200, some turns after its last backup."""
    folder = tmp_path_factory.mktemp("campaign")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LANTERNKEEPER_HOME", str(folder))
        patch.setenv("LANTERNKEEPER_EMBEDDINGS", "false")
        patch.setattr(game_file, "BACKUP_EVERY", 60)
        with Table.open(mishaps.endless(), save="a", seed=1, model="none") as table:
            play(table, TURNS)
            patch.setattr(copies, "back_up", lambda *_: None)
    return folder


@pytest.fixture
def save(campaign, home):
    shutil.copytree(campaign, home)
    return kept_games().path("a")


def replace_in(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new))


def spoil_turn(path, turn):
    with closing(apsw.Connection(str(path))) as db:
        db.execute("UPDATE entries SET line = 'x' WHERE turn = ?", (turn,))


def test_lost_saves_a_failed_read_is_reported_and_writes_nothing(save, monkeypatch):
    def fail(*_):
        raise apsw.IOError("disk I/O error")

    before, data = contents("a"), save.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(timeline, "stored_state", fail)
        with pytest.raises(LanternkeeperError, match=r"could not be read.*left as it is"):
            Table.open("low-water", save="a")
    assert save.read_bytes() == data
    assert (contents("a"), before[0].turn) == (before, TURNS)


def test_lost_saves_a_killed_game_keeps_every_turn_whole():
    tally = mishaps.kill_often(3, seed=2)
    assert tally["shown"]
    assert (tally["lost"], tally["half applied"]) == (0, 0)


def test_lost_saves_a_game_killed_in_mid_reply_leaves_no_child(tiny_model):
    tally = mishaps.kill_often(1, seed=2, model=tiny_model)
    assert tally["children"]
    assert (tally["lost"], tally["half applied"], tally["left"]) == (0, 0, 0)


def test_a_correction_that_cannot_be_stored_leaves_the_turn_it_would_replace(monkeypatch):
    def full(*_):
        raise apsw.FullError("database or disk is full")

    with Table.open(seed=1) as table:
        view = answer(table, "go to the quay").view
        monkeypatch.setattr(timeline, "add_entry", full)
        with pytest.raises(LanternkeeperError, match="disk is full"):
            answer(table, "no, I meant go to the wreck")
        assert (table.view(), table.history(1)[0].line) == (view, "go to the quay")


def test_backups_roll_in_play_and_after_a_sitting_that_changed_something(save):
    def turns():
        found = []
        for path in copies.rolling(save):
            with closing(apsw.Connection(str(path))) as db:
                found.append(db.execute("SELECT max(turn) FROM entries").get)
        return found

    assert turns() == [179, 119, 59]
    for _ in range(2):
        Table.open(save="a").close()
        assert turns() == [200, 179, 119]


def test_one_changed_word_is_noticed_and_the_backup_has_the_true_one(save):
    before = contents("a")
    replace_in(save, b"tide gauge", b"tide gouge")
    broken = save.read_bytes()
    with pytest.raises(DamagedError, match="saves recover"):
        Table.open(save="a")
    found = kept_games().recover("a")
    assert (found.turn, found.missing, contents("a")) == (TURNS, 0, before)
    assert (found.folder / "damaged-1.sqlite").read_bytes() == broken
    with Table.open(save="a") as table:
        assert "keeps the tide gauge" in answer(table, "what do I know about the tide gauge?").text


@pytest.mark.parametrize("damage", [lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_with_nothing_left_of_the_file_the_newest_sound_backups_serve(save, damage):
    entries = contents("a")[1]
    damage(save)
    spoil_turn(copies.rolling(save)[0], 30)
    assert kept_games().recover("a").turn == 179
    assert contents("a")[1] == entries[:180]


def test_with_no_backup_the_game_goes_on_after_a_gap(save):
    state = contents("a")[0]
    shutil.rmtree(copies.backups_of(save))
    spoil_turn(save, 70)
    found = kept_games().recover("a")
    assert (found.turn, found.missing, contents("a")[0]) == (TURNS, 30, state)


def test_what_was_taken_back_stays_taken_back_after_recovery(save, monkeypatch):
    monkeypatch.setattr(copies, "back_up", lambda *_: None)
    with Table.open(save="a") as table:
        table.file.move_to(table.file.end_of_turn(100))
        answer(table, "I wait")
    before = contents("a")
    spoil_turn(save, 5)
    kept_games().recover("a")
    assert contents("a") == before


def test_a_file_beyond_recovery_is_left_as_it_is(save):
    shutil.rmtree(copies.backups_of(save))
    save.write_bytes(b"junk" * 999)
    with pytest.raises(LanternkeeperError, match="Too little"):
        kept_games().recover("a")
    assert save.read_bytes() == b"junk" * 999


def test_a_save_from_a_newer_version_is_refused_by_everything_and_untouched(save):
    with closing(apsw.Connection(str(save))) as db:
        db.pragma("user_version", 99)
    games, data = kept_games(), save.read_bytes()
    for attempt in (GameFile, games.bring_in, lambda _: games.recover("a"), lambda _: games.copy("a", "b")):
        with pytest.raises(LanternkeeperError, match="format 99, which needs a newer Lanternkeeper"):
            attempt(save)
    assert save.read_bytes() == data


def test_an_open_game_cannot_be_played_renamed_or_deleted_elsewhere():
    games = kept_games()
    with Table.open(save="a") as table:
        second = subprocess.run([*COMMAND, "play", "--save", "a", "--json"], input="", capture_output=True, text=True)
        assert (second.returncode, "open in another Lanternkeeper" in second.stderr) == (2, True)
        for attempt in (games.delete, games.recover, lambda name: games.rename(name, "b")):
            with pytest.raises(InUseError):
                attempt("a")
        assert answer(table, "go to the quay").number == 1


def test_each_fault_is_told_in_both_languages():
    assert assets.load("language/en/save_faults").keys() == assets.load("language/zh/save_faults").keys()


def confined(*flags):
    """A command's prefix that puts it in namespaces of its own."""
    if not shutil.which("unshare") or subprocess.run(["unshare", *flags, "true"], capture_output=True).returncode:
        pytest.skip("this needs Linux's user namespaces")
    return ["unshare", *flags]


def command(prefix, *arguments, lines=""):
    done = subprocess.run(
        [*prefix, *COMMAND, *map(str, arguments), "--json"], input=lines, capture_output=True, text=True
    )
    assert "Traceback" not in done.stderr
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()], done.stderr


def test_a_read_only_folder_is_named_and_its_games_can_be_taken_out(save, home, tmp_path):
    """Root obeys permissions only without its privileges, as in a user namespace."""
    prefix, data = confined("--user") if os.geteuid() == 0 else [], save.read_bytes()
    save.parent.chmod(0o555)
    try:
        for name in ("a", "new"):
            status, _, errors = command(prefix, "play", "--save", name)
            assert (status, "read-only" in errors) == (2, True)
        assert command(prefix, "saves", "export", "a", "--out", tmp_path / "b.lantern")[0] == 0
    finally:
        save.parent.chmod(0o755)
    assert save.read_bytes() == data
    assert contents(kept_games().bring_in(tmp_path / "b.lantern")) == contents("a")


@contextmanager
def small_disk(folder, size):
    """A real file system, which only commands with the prefix can see."""
    folder.mkdir()
    mount = f'mount -t tmpfs -o size={size} none "$0" && echo && read _'
    start = [*confined("--map-root-user", "--mount"), "sh", "-c", mount, folder]
    with subprocess.Popen(start, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline()
        yield ["nsenter", f"--target={holder.pid}", "--user", "--mount", "--preserve-credentials"]


def test_a_full_disk_is_named_and_every_turn_that_was_shown_is_kept(home):
    with small_disk(home, "40m") as inside:
        subprocess.run([*inside, "fallocate", "-l", "38m", home / "filler"], check=True)
        status, shown, errors = command(inside, "play", "--save", "a", lines="go to the quay\nlook\n" * 100)
        assert (status, "The disk is full" in errors) == (2, True)
        subprocess.run([*inside, "sh", "-c", 'cat /dev/zero > "$0"', home / "more"], capture_output=True)
        assert "The disk is full" in command(inside, "play", "--save", "b")[2]
        assert [game["turn"] for game in command(inside, "saves", "list")[1]] == [shown[-1]["turn"]]
        subprocess.run([*inside, "rm", home / "filler"], check=True)
        status, resumed, _ = command(inside, "play", "--save", "a", lines="look\n")
    assert (status, resumed[1]["turn"]) == (0, shown[-1]["turn"] + 1)
    assert shown[-1]["turn"] > 1
    assert shown[-1]["text"] in resumed[0]["text"]


def test_odd_lines_bring_no_traceback(mill):
    assert mishaps.type_lines(160, seed=1, more=[mill], sitting=40) == {}


def test_damaged_files_bring_no_traceback(tmp_path):
    faults, outcomes = mishaps.open_damaged(26, 1, tmp_path)
    assert faults == {}
    assert {outcome for _, outcome in outcomes} == {"read", "refused", "recovered"}
