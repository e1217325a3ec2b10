import subprocess
import sys

import pytest

from lanternkeeper.app.settings import load_settings
from lanternkeeper.engine.errors import LanternkeeperError
from tests.players import answers, run


def test_json_play_answers_each_line_with_one_object():
    lines = ["go to the quay", "", "i", "/nonsense", "打开地窖", "/undo"]
    turns = answers("play", "low-water", "--save", "a", "--seed", 1, lines=lines)
    assert [turn["turn"] for turn in turns] == [0, 1, 1, 1, 1, 1, 0]
    for turn in turns:
        assert set(turn) >= {"turn", "intent", "text", "voice", "choices", "rolls", "state", "suggestions", "usage"}
        assert set(turn["state"]) >= {
            "scene",
            "exits",
            "people",
            "things",
            "inventory",
            "clues",
            "hp",
            "max_hp",
            "in_combat",
            "ending",
        }
        assert set(turn["usage"]) == {
            "calls",
            "prompt_tokens",
            "fresh_tokens",
            "output_tokens",
            "first_text_ms",
            "first_token_ms",
            "total_ms",
        }
    assert (turns[1]["intent"], turns[1]["state"]["scene"], turns[1]["state"]["ending"]) == ("move", "The Quay", None)


def test_a_roll_in_json_adds_up():
    (roll,) = answers("play", "--seed", 1, lines=["listen"])[1]["rolls"]
    assert (roll["skill"], roll["target"], roll["manual"]) == ("listen", 55, False)
    assert roll["total"] == (roll["dice"][0] * 10 + roll["dice"][1] or 100)
    assert roll["success"] == (roll["total"] <= 55)


def test_plain_play_is_resumed_and_listed():
    first = run("play", "--plain", "--save", "my game", lines=["go to the quay", "/quit", "go to the inn"])
    assert "The whole village is one street" in first.stdout
    assert "\x1b" not in first.stdout
    (resumed,) = answers("play", "--save", "my game")
    assert (resumed["turn"], "The whole village" in resumed["text"]) == (1, True)
    (listed,) = answers("saves", "list")
    assert (listed["name"], listed["adventure"], listed["turn"]) == ("my game", "low-water", 1)


def test_import_list_verify_and_play(mill_pdf):
    (made,) = answers("import", mill_pdf, "--yes")
    floor = next(scene for scene in made["scenes"] if scene["key"] == "3")
    assert {"to": "Wheel Pit", "stated": True} in floor["exits"]
    assert (floor["page"], floor["checks"][0]["skill"], floor["checks"][0]["dc"]) == (1, "dexterity", 12)
    assert {"id": made["id"], "title": "The Sour Mill", "system": "5e", "language": "en", "built_in": False} in answers(
        "adventures"
    )
    assert answers("verify", made["id"]) == [{"finishable": True, "problems": []}]
    assert answers("play", made["id"], "--hero", "ranger")[0]["text"].count("Tamsin Reed") == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "nowhere"], "no adventure or file"),
        (["play", __file__], "doesn't seem to be an adventure"),
        (["play", "--model", "gpt-9"], "no model called"),
        (["play", "--save", "../x"], "can't name a save"),
        (["play", "--hero", "Conan"], "no ready-made hero"),
        (["play", "--seed", "many"], "--seed"),
        (["import", "x.pdf", "--pages", "9-2"], "range of pages"),
        (["models", "pull", "gpt-9"], "no model called"),
    ],
)
def test_bad_input_is_status_2_with_its_cause(arguments, cause, home):
    done = run(*arguments, "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
    assert not list(home.glob("saves/*.sqlite"))


def test_a_missing_model_is_reported_and_never_downloaded_unasked(home):
    done = run("play", "--json", "--model", "smollm2-1.7b", lines=["look"])
    assert (done.returncode, done.stdout.count("\n")) == (0, 2)
    assert "models pull smollm2-1.7b" in done.stderr
    assert not (home / "models").exists()


def test_flags_beat_the_environment_which_beats_the_file(home, monkeypatch):
    monkeypatch.delenv("LANTERNKEEPER_THREADS")
    home.mkdir()
    (home / "settings.toml").write_text('model = "file.gguf"\r\nthreads = 3\r\n', encoding="utf-8-sig")
    assert load_settings().model == "file.gguf"
    monkeypatch.setenv("LANTERNKEEPER_MODEL", "env.gguf")
    assert load_settings(model=None).model == "env.gguf"
    assert (load_settings(model="none").model, load_settings().threads) == ("none", 3)


@pytest.mark.parametrize(
    ("text", "cause"), [("modle = 'x'", "modle"), ("threads = -1", "threads"), ("model =", "settings.toml")]
)
def test_a_wrong_setting_is_named(home, monkeypatch, text, cause):
    monkeypatch.delenv("LANTERNKEEPER_THREADS")
    home.mkdir()
    (home / "settings.toml").write_text(text)
    with pytest.raises(LanternkeeperError, match=cause):
        load_settings()


def test_nothing_heavy_is_loaded_in_the_games_own_process():
    code = "import sys, lanternkeeper.app.commands.playing, lanternkeeper.app.tui.application; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"torch", "llama_cpp", "pymupdf", "sentence_transformers", "huggingface_hub"} & set(loaded)
