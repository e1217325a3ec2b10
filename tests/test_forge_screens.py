import io
import json
from argparse import ArgumentParser

import pytest

from lanternkeeper.app import adventures
from lanternkeeper.app.arguments import forge as arguments
from lanternkeeper.app.arguments.base import Commands
from lanternkeeper.app.commands import forge as commands
from lanternkeeper.app.tui.application import Lanternkeeper, Launch
from lanternkeeper.engine.errors import LanternkeeperError
from tests.test_tui import choose, until

QUICK = Launch(seed=1, model="none", hero="Bryn")


async def test_forging_from_the_start_screen_keeps_the_form_after_a_mistake():
    async with Lanternkeeper(QUICK).run_test(size=(80, 24)) as pilot:
        await choose(pilot, "forge")
        await until(pilot, "Party size")
        form = pilot.app.screen
        form.query_one("#theme").value, form.query_one("#level").value = "[b]pirates", "[high"
        await pilot.press("enter")
        await until(pilot, "Level must be a whole number, not '[high'.")
        form.query_one("#level").value = "2"
        await pilot.press("enter")
        await until(pilot, "The Quay")


async def test_just_play_from_the_start_screen():
    async with Lanternkeeper(QUICK).run_test(size=(80, 24)) as pilot:
        await choose(pilot, "wander")
        await until(pilot, "Premise")
        await pilot.press(*"Lost", "enter")
        await until(pilot, "needs a premise and a goal")
        await pilot.press("tab", *"find Bo", "enter")
        await until(pilot, "Your goal: Find Bo.")


def test_the_commands(capsys, monkeypatch):
    parser = ArgumentParser()
    arguments.add(Commands(parser))
    commands.forge(parser.parse_args(["forge", "--level=3", "--theme=海盗", "--seed=2", "--model=none", "--json"]))
    made = json.loads(capsys.readouterr().out)
    assert (made["language"], made["seed"], made["scenes"][0]["name"]) == ("zh", 2, "码头")
    assert adventures.find(made["id"]).level == 3
    monkeypatch.setattr("sys.stdin", io.StringIO())
    play = parser.parse_args(["just-play", "A lost ship", "--goal=find the crew", "--save=a", "--model=none", "--json"])
    commands.just_play(play)
    assert json.loads(capsys.readouterr().out)["state"]["scene"] == "The Quay"
    with pytest.raises(LanternkeeperError, match="a save called 'a' already"):
        commands.just_play(play)
