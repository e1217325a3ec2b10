"""What is chosen before a game, and what is taken from it afterwards."""

import pytest

from lanternkeeper.app.table import LanternkeeperError, Table
from lanternkeeper.app.tui.application import Lanternkeeper, Launch
from lanternkeeper.engine.solver import verify
from lanternkeeper.saves import library
from tests.arena import arena
from tests.players import Sitting, answer, answers, follow, run
from tests.test_tui import say, screen_text, until

BOUNDS = "the-bounds-of-much-owing"


def errand(system="5e"):
    """Walking into the pit wins it, with a scratch, a level's worth of XP, a mace and a ticket."""
    things = [{"id": "ticket", "name": "ticket"}, *[{"id": "mace", "name": "mace", "item": "mace"}] * (system == "5e")]
    prize = {
        "gain": [thing["id"] for thing in things],
        "xp": 300,
        "coins": 7,
        "harm": "2",
        "shock": "3/3",
        "end": "end",
    }
    return arena(system=system, things=things, triggers=[{"id": "win", "needs": "at:pit", "outcome": prize}])


def finish(adventure, save="first", **terms):
    with Table.open(adventure, save=save, seed=1, model="none", **terms) as table:
        return answer(table, "go to the pit").view


def test_all_of_the_fifth_edition_adventure_can_be_reached():
    assert verify(library.built_in()[1]).problems == []


@pytest.mark.parametrize("hero", ["fighter", "rogue", "cleric", "wizard"])
def test_following_suggestions_wins_it_at_level_three(hero):
    sitting = Sitting(library.built_in()[1], 1, hero)
    assert follow(sitting).ending.won
    assert sitting.state.party[0].level == 3


def test_a_hero_carries_over_rested_with_gear_and_sidekick():
    before = finish(errand(), hero="wizard", sidekick="cleric")
    with Table.open(BOUNDS, carry="first", model="none") as table:
        view = table.view()
    assert (view.hero, view.vitals["Level"], view.hp) == (before.hero, "2", view.max_hp)
    assert ("mace" in view.inventory, "ticket" in view.inventory) == (True, False)
    assert [each.name for each in view.companions] == [each.name for each in before.companions]


def test_an_investigator_keeps_what_was_lost():
    finish(errand("d100"))
    with Table.open("low-water", carry="first", model="none") as table:
        assert (table.view().vitals["Sanity"], table.view().hp) == ("62", 11)


def test_only_a_finished_game_of_the_same_rules_can_be_carried():
    finish(errand())
    Table.open(BOUNDS, save="open", model="none").close()
    for adventure, save, cause in (
        ("low-water", "first", "5e rules"),
        (BOUNDS, "open", "not finished"),
        (BOUNDS, "x", "no save"),
    ):
        with pytest.raises(LanternkeeperError, match=cause):
            Table.open(adventure, carry=save, model="none")


def test_the_mode_is_kept_by_the_save():
    answers("play", "--save", "a", "--mode", "assist", "--no-undo")
    turns = answers("play", "--save", "a", lines=["/dice 12", "listen", "/undo"])
    assert (turns[2]["rolls"][0]["total"], turns[2]["rolls"][0]["manual"]) == (12, True)
    assert (turns[3]["turn"], "without undo" in turns[3]["text"]) == (1, True)


def test_the_party_sheet_is_written_as_one_page(tmp_path, home):
    answers("play", BOUNDS, "--save", "a", "--sidekick", "cleric", lines=["/export"])
    (written,) = answers("sheet", "--save", "a", "--out", tmp_path / "party.html")
    page = (tmp_path / "party.html").read_text(encoding="utf-8")
    assert (written["path"], "Bryn Halloway" in page, "Hedda" in page) == (str(tmp_path / "party.html"), True, True)
    assert (home / "sheets" / "a.html").read_text(encoding="utf-8") == page
    assert run("sheet", "--save", "a", "--out", home / "saves" / "a.sqlite").returncode == 2


async def test_one_key_picks_a_hero_and_the_terms_are_kept():
    async with Lanternkeeper(Launch(BOUNDS, seed=1, model="none")).run_test(size=(80, 24)) as pilot:
        await until(pilot, "Who are you?")
        await pilot.press("4")
        await until(pilot, "How will you play?")
        await pilot.press("down", "left", "down", "enter", "down", "right", "up", "up", "up", "enter")
        await until(pilot, lambda: getattr(pilot.app.screen, "view", None))
        view = pilot.app.screen.view
        assert ("wizard" in view.role, view.companions, view.terms.assist, view.terms.deadly) == (True, [], True, True)


async def test_a_hero_who_is_made_on_screen_plays_and_a_veteran_is_listed():
    finish(errand())
    async with Lanternkeeper(Launch(BOUNDS, seed=1, model="none")).run_test(size=(80, 24)) as pilot:
        await until(pilot, "Bryn Halloway, back from Arena")
        await pilot.press("c")
        await until(pilot, "Rogue")
        await pilot.press("down", "enter", "ctrl+f")
        await pilot.pause()
        if "How will you play?" not in screen_text(pilot.app):
            await pilot.press("enter")
        await until(pilot, "How will you play?")
        await pilot.press("enter")
        await until(pilot, lambda: getattr(pilot.app.screen, "view", None))
        await say(pilot, "/roll 2d6")
        await pilot.press("f2")
        await until(pilot, "rogue")
