"""The main screens, at two sizes and in both languages.

`pytest tests/test_snapshots.py --snapshot-update` accepts a change. With PICTURES=FOLDER each is also saved as a PNG.
"""

import os
from pathlib import Path

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from lanternkeeper.app.settings import choose
from lanternkeeper.app.table import Table
from lanternkeeper.app.tui.application import Lanternkeeper, Launch
from lanternkeeper.app.tui.game import GameScreen
from lanternkeeper.engine import heroes
from tests import pictures
from tests.players import Follower, answer
from tests.test_tui import say, until

ADVENTURES = {"en": "low-water", "zh": "zh-low-water"}
SMALL, LARGE = (80, 24), (160, 50)
PAGES = {"sheet": "f2", "map": "f3", "journal": "f4", "clues": "f5", "palette": "ctrl+p", "help": "f1"}


class Screens(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


async def at_rest(pilot):
    """The screen, once it has been the same twice running."""
    await until(pilot, lambda: not (isinstance(game := pilot.app.screen, GameScreen) and game.dealer.is_busy))
    seen = []
    while len(seen) < 2 or seen[-1] != seen[-2]:
        await pilot.wait_for_scheduled_animations()
        if isinstance(pilot.app.screen, GameScreen):
            pilot.app.screen.show_status()
        await pilot.pause()
        seen.append(pictures.described(pilot.app))
    return seen[-1]


@pytest.mark.parametrize("language", ADVENTURES)
async def test_screen(language, snapshot, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    choose(language=language)
    sidekick = heroes.maker("d100", language).sidekicks(1)[0]
    with Table.open(ADVENTURES[language], save="saved", seed=1, model="none", sidekick=sidekick) as table:
        follower = Follower()
        while not table.view().foes:
            answer(table, follower.line(table.view()))
        attack = table.view().suggestions[-2]

    async def look(name):
        shown, title = await at_rest(pilot), "{}-{}x{}".format(name, *pilot.app.size)
        if folder := os.environ.get("PICTURES"):
            pictures.save(pilot.app, Path(folder) / f"{language}-{title}.png")
        assert shown == snapshot(name=title, extension_class=Screens)

    async with Lanternkeeper(Launch(model="none")).run_test(size=LARGE) as pilot:
        await until(pilot, "saved")
        await look("start")
        await pilot.resize_terminal(*SMALL)
        await look("start")
        await pilot.press("enter")
        await until(pilot, lambda: getattr(pilot.app.screen, "turns", None) and not pilot.app.screen.turns[-1].line)
        await say(pilot, ".sc 1/1d3")
        for size in (SMALL, LARGE):
            await pilot.resize_terminal(*size)
            await look("game")
            for name, key in PAGES.items():
                await pilot.press(key)
                await look(name)
                await pilot.press("escape")
        await say(pilot, attack)
        assert pilot.app.screen.view.in_combat
        await look("fight")
        await pilot.resize_terminal(*SMALL)
        await look("fight")
