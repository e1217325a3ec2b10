"""Hints, the oracle, corrections, and the frame of the story."""

from collections import Counter

import pytest

from lanternkeeper.app.table import Table
from lanternkeeper.engine import game
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.keeper import oracle, plot
from tests.players import Sitting

HOUSE = {
    "format": 1, "id": "house", "title": "House", "system": "d100", "opening": "A house.", "start": "hall",
    "goals": [{"text": "Find the will."}],
    "scenes": [
        {"id": "hall", "name": "Hall", "text": "A bureau stands by a basket.", "exits": [{"to": "attic"}]},
        {"id": "attic", "name": "Attic", "text": "Bare rafters.", "exits": [{"to": "hall"}]},
    ],
    "things": [{"id": "bureau", "name": "bureau", "at": "hall", "text": "Walnut.", "actions": [
        {"id": "rifle", "label": "search the bureau", "intents": ["search"], "check": {"skills": "spot_hidden"},
         "outcome": {"learn": "will"}, "failure": {"say": "Only bills.", "tick": "lawyer"}},
    ]}],
    "clues": [{"id": "will", "title": "The will names the cook", "fallback": "It was under the lining."}],
    "chapters": [{"title": "Upstairs", "needs": "visited:attic"}],
    "quests": [{"id": "climb", "title": "See the attic", "done": "visited:attic", "reward": {"say": "What a view."}}],
    "clocks": [{"id": "lawyer", "name": "The lawyer", "size": 2, "idle": True, "outcome": {"say": "He is here."}}],
    "nudges": [{"text": "A board creaks overhead."}],
    "endings": [{"id": "won", "name": "Heir", "won": True, "needs": ["clue:will", "visited:attic"], "text": "Done."}],
}  # fmt: skip


@pytest.fixture
def house():
    return Sitting(Adventure.model_validate(HOUSE), assist=True)


def test_a_failed_search_is_not_rolled_again_and_its_clue_turns_up_elsewhere(house):
    assert "Only bills" in house.say("/dice 100", "search the bureau")
    assert house.view.clocks
    used = house.state.dice_used
    house.say("search the bureau")
    assert (house.state.dice_used, house.view.clues) == (used, [])
    assert "under the lining" in house.say("search the basket")
    assert house.world.knows("clue:will")


def test_a_clue_is_not_moved_while_it_can_still_be_found(house):
    house.say("search the basket")
    assert not house.world.knows("clue:will")


def test_a_quest_and_a_chapter_are_told_once(house):
    assert house.view.quests == ["See the attic"]
    text = house.say("go to the attic")
    assert "Upstairs" in text and "What a view." in text
    assert house.view.quests == []
    assert "What a view." not in house.say("go to the hall", "go to the attic")


def test_a_wanderer_is_nudged_and_then_the_clock_moves(house):
    told = [house.say("wait") for _ in range(3 * plot.PATIENCE + 1)]
    assert sum("A board creaks" in text for text in told) == 1
    assert house.state.clocks == {"lawyer": 1}


def test_hints_rise_and_cost_no_turn(house):
    hints = [house.say("/hint") for _ in range(3)]
    assert "bureau" not in hints[0] and "search the bureau" not in hints[1]
    assert "search the bureau" in hints[2]
    assert house.state.turn == 0


def test_the_mode_follows_the_play():
    sitting = Sitting()
    assert sitting.view.mode == "exploring"
    sitting.say("read the notice")
    assert sitting.view.mode == "investigating"
    sitting.go("inn").say("talk to Hester")
    assert sitting.view.mode == "talking"


@pytest.mark.parametrize("chance", oracle.ODDS.values())
def test_the_oracle_keeps_its_odds(chance):
    answers = Counter(oracle.verdict(total, chance) for total in range(1, 101))
    assert answers["yes"] + answers["yes_and"] + answers["yes_but"] == chance
    assert len(answers) == 6


def test_an_answer_of_the_oracle_stays_true(house):
    assert "Yes" in house.say("/dice 30", "is there a candle?")
    assert "candle burns" in house.say("/dice 99", "is there a candle?")
    house.say("take the candle")
    assert any("candle" in each for each in house.view.inventory)


def test_the_oracle_treats_a_right_guess_at_a_secret_as_a_wrong_one():
    right, wrong = Sitting(), Sitting()
    assert right.say("/oracle certain Did Loveday do it?") == wrong.say("/oracle certain Did Pell do it?")
    assert not right.state.truths


def test_inspiration_varies_and_spares_the_games_dice(house):
    assert len({house.say("/inspire") for _ in range(5)}) > 1
    assert (house.state.turn, house.state.dice_used) == (0, 0)


def test_why_names_the_ruling_and_its_source(house):
    text = house.say("/dice 1", "rummage in the bureau", "/why")
    assert "search the bureau" in text and "Spot Hidden" in text and "adventure" in text


def test_a_correction_takes_the_place_of_the_mistaken_turn():
    with Table.open("low-water", save="s", seed=1, model="none") as table:
        for line in ("go to the quay", "go to the surgery", "/why", "no, I meant the counting house"):
            list(table.play(line))
        assert (table.view().scene, table.view().turn) == ("The Counting House", 2)


@pytest.mark.parametrize(
    ("mistaken", "meant", "played"),
    [("hide behind the bureau", "the basket", "hide behind the basket"), ("go to the hall", "look", "look")],
)
def test_a_bare_correction_takes_over_the_verb(house, mistaken, meant, played):
    assert game.corrected(house.book, f"no, I meant {meant}", mistaken) == played
