"""/fix, on an import with the faults that imports have."""

import pytest

from lanternkeeper.app.table import Table
from lanternkeeper.engine.validation import read_adventure
from tests.players import Sitting, answer


@pytest.fixture
def broken():
    scenes = [
        {"id": "gate", "name": "Gate", "text": "Steps go down to a crypt.", "exits": [{"to": "well"}]},
        {"id": "well", "name": "Well", "text": "Dry.", "exits": [{"to": "gate"}, {"to": "shaft"}]},
        {"id": "shaft", "name": "Shaft", "text": "Deep."},
        {"id": "hall", "name": "Long Hall", "text": "Dust."},
        {"id": "crypt", "name": "Old Crypt", "text": "Bones."},
        {"id": "den", "name": "Murderer's Den", "text": "Knives."},
    ]
    things = [
        {"id": "number", "name": "page number", "at": "gate"},
        {"id": "key", "name": "iron key", "at": "gate", "portable": True},
        {"id": "will", "name": "forged will", "at": "gate", "hidden": True},
    ]
    data = {"id": "x", "title": "X", "system": "5e", "start": "gate", "scenes": scenes, "things": things}
    data["creatures"] = [{"id": "wolf", "name": "wolf", "kind": "wolf", "at": "well"}]
    data["endings"] = [{"id": "won", "name": "Won", "won": True, "text": "Done.", "needs": ["beaten:wolf", "at:hall"]}]
    return read_adventure(data, "x")


def test_a_way_to_a_place_that_was_read_of_works_both_ways_and_is_kept(broken):
    with Table.open(broken, save="a") as table:
        assert answer(table, "/fix exit crypt").view.turn == 0
    with Table.open(save="a") as table:
        assert answer(table, "go to the crypt").view.exits == ["Gate"]
        assert answer(table, "go to the gate").view.scene == "Gate"


def test_with_no_name_it_opens_the_next_place_that_cannot_be_reached(broken):
    sitting = Sitting(broken)
    sitting.say("/fix exit")
    assert sitting.view.exits == ["Well", "Long Hall"]


@pytest.mark.parametrize(
    ("verb", "secret", "nothing"),
    [("exit", "Murderer's Den", "Cobbler's Den"), ("remove", "forged will", "blue vase"), ("remove", "wolf", "bear")],
)
def test_a_guess_at_a_secret_is_answered_like_any_other(broken, verb, secret, nothing):
    sitting = Sitting(broken)
    before = sitting.view
    assert sitting.say(f"/fix {verb} {secret}").replace(secret, nothing) == sitting.say(f"/fix {verb} {nothing}")
    assert sitting.view == before


def test_things_and_exits_are_dismissed_and_brought_back(broken):
    sitting = Sitting(broken)
    sitting.say("take the key", "/fix remove page number", "/fix 移除 key", "/fix remove well")
    assert (sitting.view.things, sitting.view.exits) == ([], [])
    assert "iron key" not in sitting.view.inventory
    sitting.say("/fix restore iron key", "/fix exit well")
    assert ("iron key" in sitting.view.inventory, sitting.view.exits) == (True, ["Well"])


def test_dismissing_a_foe_ends_the_fight_with_no_reward_and_the_story_can_still_be_won(broken):
    sitting = Sitting(broken, sidekicks=1)
    sitting.say("go to the well")
    while sitting.state.pending:
        sitting.say("1")
    assert sitting.view.in_combat
    xp = sitting.state.party[0].xp
    sitting.say("/fix remove wolf")
    assert (sitting.view.in_combat, sitting.view.foes, sitting.state.party[0].xp) == (False, [], xp)
    sitting.say("/fix exit", "go to the long hall")
    assert sitting.view.ending.won
