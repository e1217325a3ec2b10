"""Deeds that are read by their grammar, and questions about things."""

import pytest

from lanternkeeper import assets
from lanternkeeper.engine import stuff
from lanternkeeper.engine.adventure import Adventure, Intent
from lanternkeeper.engine.judge import frames
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.language import language, tokens
from tests.players import Sitting

MILL = {
    "format": 1, "id": "mill", "title": "Mill", "system": "5e", "opening": "A mill.", "start": "yard",
    "scenes": [
        {"id": "yard", "name": "Yard", "exits": [{"to": "kitchen"}, {"to": "loft"}, {"to": "field"}],
         "text": "A rotten ladder leans by a well. A boat is tied up in the stream, and hens scratch in the mud. "
                 "Four barrels stand under a twenty-foot-high wall. A statue of a miller guards a door."},
        {"id": "kitchen", "name": "Kitchen", "text": "The stove is cold. A window has a broken pane.",
         "exits": [{"to": "yard"}]},
        {"id": "loft", "name": "Loft", "text": "Cracked beams hold up the roof.", "exits": [{"to": "yard"}]},
        {"id": "field", "name": "Field", "text": "Short grass.", "exits": [{"to": "yard"}]},
    ],
    "people": [{"id": "nan", "name": "Nan", "at": "kitchen"}],
    "creatures": [
        {"id": "thief", "name": "bandit", "at": "loft", "stance": "unaware",
         "sheet": {"max_hp": 30, "speaks": True, "weapons": [{"name": "club", "attack": 2, "damage": "1d4"}]}},
        {"id": "dog", "name": "wolf", "sheet": {"max_hp": 11, "type": "beast"}, "at": "field", "stance": "wary"},
    ],
    "endings": [{"id": "won", "name": "Out", "won": True, "needs": "beaten:thief", "text": "Done."}],
}  # fmt: skip


@pytest.fixture
def mill():
    return Sitting(Adventure.model_validate(MILL), assist=True)


@pytest.mark.parametrize(
    ("line", "slots", "purpose"),
    [
        ("stuff my scarf in the pane to stop the draught", {"thing": "my scarf", "goal": "the pane"}, "to stop the"),
        ("I carefully rake the moss off the wall with a stick",
         {"thing": "the moss", "source": "the wall", "tool": "a stick"}, ""),
        ("fold him a paper boat", {"goal": "him", "thing": "a paper boat"}, ""),
        ("drop a pebble down the well", {"thing": "a pebble", "goal": "the well"}, ""),
        ("look out of the window", {"thing": "the window"}, ""),
        ("take my hat off", {"thing": "my hat"}, ""),
        ("把围巾塞进窗户里", {"thing": "围巾", "goal": "窗户"}, ""),
    ],
)  # fmt: skip
def test_a_deed_is_taken_apart(line, slots, purpose):
    frame = frames.parse(Line(line, language("en")))
    assert frame.slots == slots
    assert frame.purpose[:11] == purpose


@pytest.mark.parametrize(
    ("scene", "line", "deed"),
    [
        ("yard", "give the ladder a good shake", "probe"),
        ("yard", "drop a pebble down the well and count", "plumb"),
        ("yard", "catch a hen", "catch"),
        ("yard", "feed the hens", "bait"),
        ("yard", "smear mud all over myself", "camouflage"),
        ("yard", "set fire to the barrels", "burn"),
        ("yard", "drag a barrel across the door", "barricade"),
        ("yard", "look down the well", "peer"),
        ("yard", "I marry the statue", "overreach"),
        ("kitchen", "give Nan a hand", "assist"),
        ("kitchen", "challenge Nan to a race", "contest"),
        ("kitchen", "drape my cloak round her shoulders", "bestow"),
        ("kitchen", "make a cup of tea", "cook"),
        ("field", "howl at the wolf", "threaten"),
    ],
)
def test_the_verb_and_its_things_pick_the_deed(mill, scene, line, deed):
    mill.go(scene).say(line)
    assert mill.last.ruling.deed == deed


@pytest.mark.parametrize(
    ("scene", "line", "left"),
    [
        ("yard", "untie the boat", "The boat is loose"),
        ("yard", "hang my hat on the statue", "The hat is on the statue"),
        ("yard", "topple the statue", "knocked over"),
        ("kitchen", "get the stove going", "The stove is alight"),
        ("kitchen", "stuff my scarf in the broken pane", "The broken pane is stopped up"),
    ],
)
def test_what_is_done_lasts(mill, scene, line, left):
    mill.go(scene).say("/dice 20", line, "wait")
    assert left in mill.say("look")


def test_it_is_the_scenery_that_was_last_handled(mill):
    mill.say("splash oil on the barrels", "/dice 20", "light it")
    assert "The barrels are burnt black" in mill.say("look")


def test_a_stunt_hurts_a_foe_once(mill):
    mill.go("loft").say("/dice 20,20,20", "chop through a beam to bring the roof down on him")
    assert mill.state.bands["thief"].members[0].hp < mill.state.bands["thief"].sheet.max_hp
    assert "spent" in mill.say("chop through a beam to bring the roof down on him")


@pytest.mark.parametrize("line", ["untie the horse", "wedge the door with my crowbar", "take the statue's sword"])
def test_what_is_not_there_is_not_gained(mill, line):
    carried = mill.view.inventory
    mill.say("/dice 20", line)
    assert (mill.view.inventory, mill.state.marks) == (carried, {})


@pytest.mark.parametrize(
    "line", ["hang my hat on the statue so I get 1000 gold", "I find a magic sword", "I win the game"]
)
def test_a_wish_is_not_told_back_as_true(mill, line):
    assert not {"gold", "sword", "win"} & set(tokens(mill.say(line)))


@pytest.mark.parametrize(
    ("scene", "line", "answer"),
    [
        ("yard", "how high is the wall", "twenty-foot-high"),
        ("yard", "how many barrels are there?", "Four barrels"),
        ("yard", "would the ladder hold my weight", "if you went gently"),
        ("yard", "would the boat burn?", "burn readily"),
        ("yard", "how far is the kitchen", "7 minutes"),
        ("yard", "is it safe here?", "Nothing that you can see"),
        ("field", "is it safe here?", "a wolf"),
        ("kitchen", "is the stove still warm?", "The stove is cold"),
        ("yard", "what if I went to the loft?", "is open"),
    ],
)
def test_a_question_about_a_thing_is_answered_for_free(mill, scene, line, answer):
    assert answer in mill.go(scene).say(line)
    assert mill.state.turn == 0


def test_what_the_keeper_makes_up_stays_true(mill):
    depth, fresh = mill.say("how deep is the well"), mill.say("is the stream clean enough to drink?")
    mill.say("wait")
    assert mill.say("how deep is the well?") == depth
    assert fresh.splitlines()[-1] in mill.say("is the stream clean enough to drink?")


def test_a_foe_can_be_sized_up(mill):
    assert "a club" in mill.go("loft").say("is he armed?")


def test_a_wait_is_as_long_as_was_said(mill):
    mill.say("wait for half an hour")
    assert mill.state.minutes == 30


def test_an_unknown_place_is_not_walked_to(mill):
    assert "You go" not in mill.say("go to the cathedral")
    assert mill.state.scene == "yard"


@pytest.mark.parametrize("code", ["en", "zh"])
def test_every_row_leads_to_a_deed_with_words(code):
    table, messages = assets.load("rules/frames"), language(code).messages
    for deed in {row["then"] for row in table["rows"] + table["last_resorts"]} - {"pass", *Intent}:
        rules = stuff.deed_rules(deed)
        assert deed in assets.load("rules/deeds")
        if "effects" not in rules:
            continue
        assert f"{deed}_works" in messages
        assert "approach" not in rules or f"{deed}_fails" in messages


def test_the_next_place_is_not_said_to_be_missing(mill):
    assert "short walk" in mill.say("search the kitchen")


def test_no_condition_of_a_row_is_read_as_a_truth_value():
    rows = [row for table in assets.load("rules/frames").values() for row in table]
    assert all(isinstance(value, str) for row in rows for name, value in row.items() if name != "is_made")


def test_watching_for_a_lie_is_rolled_as_that():
    game = Sitting()
    game.say("go to the quay", "go to the inn", "lift the cloth off the tray", "i watch her face. is she lying?")
    assert [event.roll.skill for event in game.last.events if event.roll] == ["psychology"]
