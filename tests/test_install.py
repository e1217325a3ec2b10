"""The set-up, and a game that begins before it has ended. benchmarks/first_run.py runs the real thing."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import filelock
import pytest

from lanternkeeper.app import bootstrap
from lanternkeeper.app.installing import status
from lanternkeeper.app.table import Table
from lanternkeeper.models import installing
from lanternkeeper.models.installing import EMBEDDER, LLAMA
from tests.players import answer

ROOT = Path(__file__).parent.parent
VOICE = " stiff with salt."


@pytest.fixture
def venv(tmp_path, monkeypatch):
    """One with neither llama.cpp nor the embedder. pip is only noted, with what the game was told at the time."""
    calls = []
    for module, name in ((installing, "FOLDER"), (bootstrap, "VENV")):
        monkeypatch.setattr(module, name, tmp_path)
    monkeypatch.setattr(installing, "find_spec", lambda _: None)
    monkeypatch.setattr(bootstrap, "has", lambda module: module == "pip")
    monkeypatch.setattr(bootstrap, "missing_compiler", lambda: "")

    def succeeds(*command, **_):
        calls.append((" ".join(map(str, command)), installing.coming()))
        return True

    monkeypatch.setattr(bootstrap, "succeeds", succeeds)
    return calls


def leave(*parts):
    (installing.FOLDER / installing.LIST).write_text(json.dumps(dict.fromkeys(parts, "")))


def test_the_first_half_leaves_out_what_is_slow_and_the_second_installs_the_rest(venv):
    assert bootstrap.main(["--quick"]) == 0
    first = " ".join(command for command, _ in venv)
    assert "textual" in first
    assert not any(name in first for name in ("llama", "torch", "transformers"))
    assert bootstrap.main(["--finish", "dev"]) == 0
    everything = " ".join(command for command, _ in venv)
    assert all(each in everything for each in bootstrap.requirements("server", "dev"))
    told = {word: coming for command, coming in venv for word in ("embedders", "llama-cpp") if word in command}
    assert told == {"embedders": [EMBEDDER, LLAMA], "llama-cpp": [LLAMA]}
    venv.clear()
    assert [bootstrap.main(each) for each in (["--quick"], [], ["dev"])] == [0, 0, 0]
    assert (venv, installing.pending()) == ([], {})


def test_a_game_says_what_it_waits_for_and_picks_it_up(venv, scripted):
    scripted(VOICE)
    leave(LLAMA)
    with filelock.FileLock(installing.FOLDER / installing.LOCK), Table.open(seed=1, model="smollm2-135m") as table:
        turn = answer(table, "go to the quay")
        assert (turn.voice, status()) == ("", "building llama.cpp…")
        assert ["still being built" in each for each in turn.notices] == [True]
        leave()
        assert ["is ready" in each for each in table.tend()] == [True]
        assert answer(table, "go to the inn").voice.endswith(VOICE)
        assert status() == ""


def test_a_set_up_that_was_stopped_is_not_waited_for(venv):
    leave(LLAMA)
    with Table.open(model="smollm2-135m") as table:
        assert "make install" in answer(table, "look").notices[0]
    with Table.open(model="none") as table:
        assert answer(table, "look").notices == []


def test_install_failure_without_a_compiler_the_game_plays_and_says_what_to_install(venv, monkeypatch):
    monkeypatch.setattr(bootstrap, "missing_compiler", lambda: "building it needs a C++ compiler")
    assert bootstrap.main(["--quick"]) == 0
    assert "C++ compiler" in bootstrap.main(["--finish"])
    assert list(installing.pending()) == [LLAMA]
    with Table.open(model="smollm2-135m") as table:
        turn = answer(table, "go to the quay")
    assert turn.view.scene == "The Quay"
    assert "C++ compiler" in turn.notices[0]


@pytest.mark.skipif(sys.platform == "win32", reason="Visual Studio is found without the path")
def test_install_failure_without_a_compiler_a_full_install_says_what_to_install(tmp_path):
    (tmp_path / "app").mkdir()
    shutil.copy(ROOT / "app" / "bootstrap.py", tmp_path / "app")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    done = subprocess.run(
        [sys.executable, tmp_path / "app" / "bootstrap.py"], env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert all(each in done.stderr for each in ("C++ compiler", "Install one", "make play"))
    assert not (tmp_path / ".venv").exists()


def test_install_failure_the_game_needs_no_sqlite3_and_no_heavy_library_to_play():
    absent = ("sqlite3", "_sqlite3", "llama_cpp", "sentence_transformers", "transformers", "torch", "mcp", "fastapi")
    program = (
        f"import sys; sys.modules.update(dict.fromkeys({absent}));"
        "import lanternkeeper.app.tui.lobby, lanternkeeper.app.cli as cli; sys.exit(cli.main(['play', '--json']))"
    )
    done = subprocess.run([sys.executable, "-P", "-c", program], input="who is Ada?", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Ada" in json.loads(done.stdout.splitlines()[1])["text"]
