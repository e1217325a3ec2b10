"""Attempts that the adventure did not foresee."""

import pytest

from lanternkeeper.engine.adventure import Adventure, Intent
from lanternkeeper.engine.resolve import actions
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step
from tests.players import Sitting

INN = {
    "format": 1, "id": "inn", "title": "Inn", "system": "5e", "opening": "An inn.", "start": "room",
    "scenes": [
        {"id": "room", "name": "Bedroom", "text": "Curtains hang by a door. A vase stands on a chair.",
         "exits": [{"to": "bar"}, {"to": "yard"}]},
        {"id": "bar", "name": "Bar", "text": "Curtains hang behind the counter.", "exits": [{"to": "room"}]},
        {"id": "yard", "name": "Yard", "text": "Sand and a wall.", "exits": [{"to": "room"}]},
    ],
    "people": [{"id": "tam", "name": "Tam", "at": "bar"}],
    "creatures": [
        {"id": "thief", "name": "bandit", "sheet": {"max_hp": 11, "speaks": True}, "at": "yard", "stance": "wary"},
    ],
    "endings": [{"id": "won", "name": "Out", "won": True, "needs": "beaten:thief", "text": "Done."}],
}  # fmt: skip


@pytest.fixture
def inn():
    return Sitting(Adventure.model_validate(INN), assist=True)


@pytest.mark.parametrize(
    ("line", "mark"),
    [("burn the curtains", "burn"), ("smash the vase", "pieces"), ("barricade the door with the chair", "barricade")],
)
def test_a_deed_leaves_its_mark(inn, line, mark):
    assert mark not in inn.say("look")
    inn.say("/dice 20", line)
    assert mark in inn.say("look")


def test_serious_stakes_are_said_before_the_roll(inn):
    inn.go("bar").say("burn the curtains")
    assert len(inn.view.choices) == 2
    inn.say("no")
    assert (inn.state.turn, inn.state.dice_used, inn.view.choices) == (0, 0, [])


@pytest.mark.parametrize(
    ("line", "deed"),
    [
        ("bribe Tam with two gold", "bribe"),
        ("hide behind the counter", "hide"),
        ("listen at the door", "eavesdrop"),
        ("follow Tam", "follow"),
        ("set an ambush", "ambush"),
        ("flatter Tam", "befriend"),
    ],
)
def test_each_kind_of_deed_is_known(inn, line, deed):
    inn.go("bar").say(line)
    assert inn.last.ruling.deed == deed


def test_what_cannot_go_wrong_takes_no_roll(inn):
    assert "straighten your collar" in inn.say("I straighten my collar in the mirror")
    assert inn.state.dice_used == 0


def test_someone_who_is_only_mentioned_is_not_assaulted(inn):
    assert "trust" not in inn.go("bar").say("pull a ribbon out from behind the ear of Tam")
    assert "trust" in inn.say("shove Tam")


def test_a_throw_at_a_foe_opens_the_fight_as_an_attack(inn):
    inn.go("yard").say("/dice 1", "burn the bandit")
    assert any(event.roll and event.roll.kind == "attack" for event in inn.last.events)


def test_a_question_about_the_place_is_not_put_to_foes(inn):
    inn.go("yard").say("would the roof hold my weight")
    assert inn.last.ruling.intent != "talk"
    assert not inn.state.fight


@pytest.mark.parametrize("line", ["I fly to the moon", "I unleash the dragon in my backpack", "steal it"])
def test_the_impossible_and_the_unowned_change_nothing(inn, line):
    before = inn.view
    assert "the ." not in inn.say(line)
    assert inn.view == before


@pytest.mark.parametrize(
    ("line", "intent", "deed"),
    [
        ("have a good rummage through the vase", "search", ""),
        ("drop a pebble into the vase", "other", "place"),
        ("TAM! where are you?", "other", "noise"),
    ],
)
def test_a_turn_of_phrase_is_not_taken_at_its_first_word(inn, line, intent, deed):
    inn.say(line)
    assert (inn.last.ruling.intent, inn.last.ruling.deed) == (intent, deed)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("I definitely do not touch the vase", "refrain"),
        ("hang on, what exactly am I meant to do", "goal"),
        ("just tell me where I can go", "exits"),
        ("I show my Imperial Navy warrant", "not_owned"),
    ],
)
def test_remarks_to_the_keeper_are_not_played(inn, line, answer):
    inn.say(line)
    assert (inn.last.ruling.answer, inn.state.turn) == (answer, 0)


def test_nothing_is_broken_on_a_guess(inn):
    inn.say("/dice 20", "I flash a signal at the vase with my lantern")
    assert inn.last.ruling.deed != "break"


def test_a_verb_that_ends_in_ing_is_no_gerund(inn):
    assert "set about" not in inn.say("string some bunting along the wall")


def test_an_order_with_you_in_it_is_speech(inn):
    inn.go("bar").say("Swear on your life that the beer is fresh")
    assert inn.last.ruling.intent == "talk"


@pytest.mark.parametrize("intent", Intent)
def test_a_ruling_with_nothing_but_an_intent_is_answered(inn, intent):
    step = Step(inn.book, inn.state)
    actions.act(step, Ruling(intent=intent))
    assert step.events
