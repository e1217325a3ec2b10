import shutil
import threading
import time

import pytest
from textual.selection import SELECT_ALL
from textual.widgets import OptionList

from lanternkeeper.app import roles
from lanternkeeper.app.settings import chosen_model, load_settings
from lanternkeeper.app.table import Table
from lanternkeeper.app.tui.application import Lanternkeeper, Launch
from lanternkeeper.app.tui.game import GameScreen
from lanternkeeper.models import machine, pull
from tests.players import Follower

PATIENCE = 120
QUICK = Launch("low-water", save="a", seed=1, model="none", hero="Frances")


def screen_text(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def until(pilot, wanted):
    """Wait for some text to be on the screen, or for a condition."""
    give_up = time.monotonic() + PATIENCE
    while not (wanted() if callable(wanted) else wanted in screen_text(pilot.app)):
        assert time.monotonic() < give_up, screen_text(pilot.app)
        await pilot.pause(0.02)


async def say(pilot, line):
    screen = pilot.app.screen
    last = screen.turns[-1]
    screen.prompt.fill(line)
    await pilot.press("enter")
    await until(pilot, lambda: screen.turns and screen.turns[-1] is not last and screen.turns[-1].line)
    await pilot.pause()


async def choose(pilot, id):
    def menus():
        return [menu for menu in pilot.app.screen.query(OptionList) if any(o.id == id for o in menu.options)]

    await until(pilot, menus)
    menu = menus()[0]
    pilot.app.screen.set_focus(menu)
    menu.highlighted = menu.get_option_index(id)
    await pilot.press("enter")


async def test_from_a_pdf_to_an_ending_with_a_break_in_the_middle(mill_pdf):
    follower = Follower()
    async with Lanternkeeper(Launch(seed=1)).run_test(size=(80, 24)) as pilot:
        await choose(pilot, "import")
        await until(pilot, "Drop a module")
        pilot.app.screen.query_one("Input").value = f"'{mill_pdf}'"
        await pilot.press("enter")
        await until(pilot, "can be won.")
        assert "Wheel Pit" not in screen_text(pilot.app)
        await pilot.press("enter")
        await until(pilot, "Who are you?")
        await pilot.press("0")
        await until(pilot, "How will you play?")
        await pilot.press("enter")
        await choose(pilot, "none")
        await until(pilot, "You are Tamsin Reed")
        for _ in range(8):
            await say(pilot, follower.line(pilot.app.screen.view))
        left_at = pilot.app.screen.view
        await pilot.press("ctrl+q")
    async with Lanternkeeper(Launch()).run_test(size=(160, 50)) as pilot:
        await until(pilot, "Continue: The Sour Mill, turn 8")
        await pilot.press("enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, GameScreen) and pilot.app.screen.view)
        assert pilot.app.screen.view == left_at
        await until(pilot, lambda: not pilot.app.screen.turns[-1].line)
        assert left_at.scene in pilot.app.screen.turns[-1].text
        while not pilot.app.screen.view.ending:
            await say(pilot, follower.line(pilot.app.screen.view))
        await until(pilot, "You won")


@pytest.mark.parametrize(
    ("size", "more"),
    [((80, 24), ["●Quay"]), ((160, 50), ["● Quay", "Spot Hidden", "▸ Find Ada", "6 Listen 55: rolled"])],
)
async def test_the_panels_fit_and_the_story_follows(size, more):
    async with Lanternkeeper(QUICK).run_test(size=size) as pilot:
        await until(pilot, "You are Frances Ashby")
        assert "The Surgery" not in screen_text(pilot.app)
        for line in ("go to the quay", "look", "look", "go to the inn", "go to the quay", "listen"):
            await say(pilot, line)
        for text in ["› listen", "11/11", "⚄ Listen 55: rolled", *more]:
            await until(pilot, text)
        await pilot.press("f2")
        await until(pilot, "Electric torch")


async def test_history_suggestions_and_undo():
    async with Lanternkeeper(QUICK).run_test() as pilot:
        await until(pilot, "1 read the notice")
        prompt = pilot.app.screen.prompt
        await pilot.press("tab", "tab")
        assert prompt.value == "examine the jar of asters"
        await say(pilot, "3")
        assert pilot.app.screen.view.scene == "The Quay"
        await pilot.press("x", "up")
        assert prompt.value == "go to The Quay"
        await pilot.press("down")
        assert prompt.value == "x"
        await say(pilot, "/undo")
        await until(pilot, "Taken back: go to The Quay")
        assert [turn.line for turn in pilot.app.screen.turns] == ["", "/undo"]
        await pilot.click("#suggestions", offset=(5, 0))
        await until(pilot, "MISS A. FENWICK")


async def test_typed_markup_stays_text():
    async with Lanternkeeper(QUICK).run_test() as pilot:
        await until(pilot, "You are Frances")
        await say(pilot, "Wren [/ [bold]打开地窖[/]")
        await until(pilot, "› Wren [/ [bold]打开地窖[/]")
        assert pilot.app.screen.view.turn == 0


async def test_escape_skips_a_slow_voice(monkeypatch):
    class Slow:
        prepare = close = ready = size = lambda *_: True

        def complete(self, prompt, usage, cancelled):
            while not cancelled():
                threading.Event().wait(0.01)
            yield " tar and wet rope."

    monkeypatch.setattr(roles, "_connect", lambda *_: Slow())
    async with Lanternkeeper(Launch("low-water", model="x.gguf", hero="Frances")).run_test() as pilot:
        await until(pilot, "Esc skips")
        await say(pilot, "go to the quay")
        await until(pilot, "Esc skips")
        await pilot.press("escape")
        await until(pilot, lambda: "Esc skips" not in screen_text(pilot.app))
        assert [turn.voice for turn in pilot.app.screen.turns] == ["", ""]


async def test_the_first_run_asks_then_plays_while_the_real_model_arrives(monkeypatch, tiny_model):
    started, may_finish = threading.Event(), threading.Event()

    def slow_pull(entry, folder, progress):
        started.set()
        progress("Downloading", 1, 4)
        may_finish.wait(120)
        folder.mkdir(parents=True)
        return shutil.copy(tiny_model, entry.path(folder))

    monkeypatch.setattr(pull, "pull", slow_pull)
    monkeypatch.setattr(machine, "this_machine", lambda: machine.Machine(8, 2))
    async with Lanternkeeper(Launch("low-water", seed=4, hero="Frances")).run_test() as pilot:
        await until(pilot, "Give the game a voice?")
        assert not started.is_set()
        await pilot.press("enter")
        await until(pilot, "Downloading the voice 25%")
        await say(pilot, "go to the quay")
        may_finish.set()
        screen, follower = pilot.app.screen, Follower()
        while not screen.turns[-1].voice:
            await say(pilot, follower.line(screen.view))
            await until(pilot, lambda: not screen.dealer.is_busy)
        await until(pilot, lambda: screen.turns[-1].voice in screen.story.get_selection(SELECT_ALL)[0])
    assert chosen_model() == "smollm2-1.7b"


async def test_the_models_screen_changes_a_running_game_and_is_remembered(scripted, monkeypatch):
    model = scripted(" settles into a deep hush.")
    monkeypatch.setattr(machine, "this_machine", lambda: machine.Machine(16, 8))
    async with Lanternkeeper(QUICK).run_test(size=(80, 24)) as pilot:
        await until(pilot, "Causeway End")
        await pilot.press("f6")
        await choose(pilot, "model")
        await until(pilot, "Qwen3 4B Instruct 2507 · recommended")
        await choose(pilot, "server")
        await until(pilot, "Which server?")
        pilot.app.screen.query_one("Input").value = "http://me:hunter2@127.0.0.1:9/[b]"
        await pilot.press("enter")
        await until(pilot, "http://127.0.0.1:9/[b]")
        await choose(pilot, "persona")
        await until(pilot, "High adventure")
        await pilot.press("escape")
        await until(pilot, lambda: isinstance(pilot.app.screen, GameScreen))
        await say(pilot, "go to the quay")
        await until(pilot, lambda: pilot.app.screen.turns[-1].voice)
    assert "rousing" in model.prompts[0].prefix
    assert (load_settings().persona, chosen_model()) == ("adventure", "http://me:hunter2@127.0.0.1:9/[b]")


async def test_a_bad_file_and_a_game_in_use_lead_back_to_the_start(tmp_path):
    (tmp_path / "[red]x.pdf").write_text("a shopping list")
    async with Lanternkeeper(Launch(str(tmp_path / "[red]x.pdf"), model="none")).run_test(notifications=True) as pilot:
        with Table.open(save="busy"):
            await until(pilot, "[red]x.pdf is not a PDF file")
            await pilot.press("escape")
            await choose(pilot, "continue:busy")
            await until(pilot, "open in another")
        await choose(pilot, "continue:busy")
        await until(pilot, "You are Frances")
        assert pilot.app.screen.view.turn == 0
