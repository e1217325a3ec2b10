"""The screens of saved games, of settings and of a turn's narration."""

from pathlib import Path

import pytest
from textual.widgets import Input, TextArea

from lanternkeeper.app.folders import kept_games
from lanternkeeper.app.settings import load_settings
from lanternkeeper.app.table import Table
from lanternkeeper.app.tui.application import Lanternkeeper, Launch
from lanternkeeper.app.tui.game import GameScreen
from lanternkeeper.app.tui.games.asking import Ask
from lanternkeeper.app.tui.games.screen import GamesScreen
from tests.players import answer
from tests.test_tui import choose, screen_text, until


@pytest.fixture(autouse=True)
def game(home, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    with Table.open(save="a", seed=1) as table:
        for line in ("read the notice", "go to the quay", "go to the inn"):
            answer(table, line)


async def at_the_games(pilot, selected):
    def is_ready():
        screen = pilot.app.screen
        return isinstance(screen, GamesScreen) and not screen._is_busy and screen._selected == selected

    await until(pilot, is_ready)
    await pilot.pause()


async def reply(pilot, text=None):
    await until(pilot, lambda: isinstance(pilot.app.screen, Ask) and pilot.app.screen.query(Input))
    if text is not None:
        pilot.app.screen.query_one(Input).value = text
    await pilot.press("enter")


def turns():
    return {game.name: game.turn for game in kept_games().list()[0]}


async def test_a_game_is_copied_renamed_exported_deleted_imported_branched_and_played(tmp_path):
    async with Lanternkeeper(Launch(model="none")).run_test(size=(80, 24)) as pilot:
        await choose(pilot, "games")
        await until(pilot, "The Pilot Boat")
        await pilot.press("c")
        await reply(pilot, "a")
        await until(pilot, "already")
        await reply(pilot, "b")
        await at_the_games(pilot, "b")
        await pilot.press("r")
        await reply(pilot, "c")
        for key in "es":
            await at_the_games(pilot, "c")
            await pilot.press(key)
            await reply(pilot)
        assert turns() == {"a": 3, "c": 3}
        for choice in ("no", "yes"):
            await at_the_games(pilot, "c")
            assert kept_games().has("c")
            await pilot.press("d")
            await choose(pilot, choice)
        await at_the_games(pilot, "a")
        assert turns() == {"a": 3}
        assert "<h2>The Quay</h2>" in (tmp_path / "c.html").read_text(encoding="utf-8")
        await choose(pilot, "/bring_in")
        await until(pilot, lambda: pilot.app.screen.query(Input))
        pilot.app.screen.query_one(Input).value = str(tmp_path / "c.lantern")
        await pilot.press("enter")
        await at_the_games(pilot, "c")
        await pilot.press("k")
        await choose(pilot, "")
        await reply(pilot, "[/ inn")
        await at_the_games(pilot, "c")
        await pilot.press("b")
        await until(pilot, "from which turn")
        await pilot.press(*"notice", "enter")
        await reply(pilot)
        await at_the_games(pilot, "c turn 1")
        await pilot.press("enter", "enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, GameScreen) and pilot.app.screen.view)
        assert pilot.app.screen.view.turn == 1
    assert [(each.name, each.turn) for each in kept_games().checkpoints("c")] == [("[/ inn", 3)]


async def test_a_damaged_game_leads_to_its_recovery_and_a_narration_is_edited():
    kept_games().path("a").write_bytes(b"junk")
    async with Lanternkeeper(Launch(save="a", model="none")).run_test(size=(80, 24)) as pilot:
        await until(pilot, "V Recover")
        await pilot.press("v")
        await until(pilot, "P Play")
        await at_the_games(pilot, "a")
        await pilot.press("p")
        await until(pilot, lambda: isinstance(pilot.app.screen, GameScreen) and pilot.app.screen.view)
        await pilot.press(*"/edit", "enter")
        await until(pilot, "narration of turn 3")
        pilot.app.screen.query_one(TextArea).load_text("Warm, and [/ dim.")
        await pilot.press("f7")
        await until(pilot, "narration of turn 2")
        pilot.app.screen.query_one(TextArea).load_text("Gulls.")
        await pilot.press("ctrl+s")
        await until(pilot, lambda: isinstance(pilot.app.screen, GameScreen))
        await until(pilot, "Warm, and [/ dim.")
    with kept_games().viewing("a") as game:
        assert [game.turn(n).narration() for n in (2, 3)] == ["Gulls.", "Warm, and [/ dim."]


async def test_settings_take_effect_at_once_and_the_reset_needs_its_word():
    async with Lanternkeeper(Launch(model="none")).run_test(size=(80, 24)) as pilot:
        await choose(pilot, "settings")
        await choose(pilot, "suggestions")
        await choose(pilot, "theme")
        await pilot.press("up", "left")
        await until(pilot, "行动建议")
        settings = load_settings()
        assert (settings.language, settings.suggestions, pilot.app.theme) == ("zh", False, "parchment")
        for typed in ("是", "删除"):
            assert turns() == {"a": 3}
            await choose(pilot, "reset")
            await choose(pilot, "data")
            await reply(pilot, typed)
        await until(pilot, "New game")
        assert "Continue" not in screen_text(pilot.app)
        assert (turns(), load_settings().suggestions, pilot.app.theme) == ({}, True, "lamplight")
