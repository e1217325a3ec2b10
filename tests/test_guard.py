from dataclasses import replace

import pytest

from lanternkeeper.app import personas
from lanternkeeper.engine.language import language
from lanternkeeper.engine.narration import guard
from lanternkeeper.engine.narration.brief import Brief
from lanternkeeper.engine.narration.guard import Guard
from lanternkeeper.engine.narration.manner import Manner
from lanternkeeper.engine.view import Stage
from tests.players import Sitting

ROOM = Stage(
    "The Net Room", "Boats creak at their moorings below. The stove is cold, and the table is wet. The door is shut."
)
VIEW = replace(Sitting().view, stage=ROOM, people=["Hester Quill"], things=[], inventory=["notebook"])


def judge(told="", is_free=False, in_place=False, **changes):
    manner = Manner(personas.load("dread"), lines=("spiders", "harm to animals"))
    brief = Brief(language("en"), manner, replace(VIEW, **changes), voices=["Soot flakes off the bricks."], told=told)
    return Guard(brief, is_free, in_place)


@pytest.mark.parametrize(
    ("sentence", "fault"),
    [
        ("The air smells of tar and old rope.", ""),
        ("The shadows lie long around Hester.", ""),
        ("You cross the room and sit.", guard.FOR_THE_PLAYER),
        ("The light lies on a brass key.", guard.ABSENT),
        ("Dust lies on a carved wardrobe.", guard.ABSENT),
        ("The shadows gather round Captain Marsh.", guard.ABSENT),
        ("Somewhere, a stranger coughs softly.", guard.ABSENT),
        ("The table bears the marks of the robber.", guard.ABSENT),
        ("Grey soot furs the nets.", guard.REPEATS),
        ("Overhead, seven beams tick and groan.", "gives a number"),
        ("The dice favour the bold tonight.", "talks of the machinery"),
        ("The door suddenly swings on darkness.", guard.OUTCOME),
        ("Her voice is thick with guilt.", "gives a verdict"),
        ("The shadows lie like entrails.", "is not fit for the table"),
        ("A cobweb trembles in the corner.", "crosses a line"),
        ("The air reeks of harmed animals.", "crosses a line"),
        ("The flames throw a red glow.", guard.CONTRADICTS),
        ("The table is dry and splintery.", guard.CONTRADICTS),
        ("The sky is low and grey.", guard.CONTRADICTS),
        ('{"text": "The air is cold."}', guard.RUBBISH),
        ("The air is cold.</think>", guard.RUBBISH),
        ("The air air air air air air air air air.", guard.RUBBISH),
        ("Boats creak at their moorings again.", guard.REPEATS),
        ("Her lips close to a bloodless seam.", guard.REPEATS),
        ("Soot flakes from the black bricks.", guard.REPEATS),
    ],
)
def test_an_anchored_sentence(sentence, fault):
    assert judge().objection(sentence) == fault


@pytest.mark.parametrize(
    ("sentence", "fault"),
    [
        ("You knock on the table.", ""),
        ("You hear the boats shift.", ""),
        ("A broom leans in the corner.", ""),
        ("Hester looks at your notebook.", ""),
        ('"Mind the step," she says.', ""),
        ("You knock, and take a seat.", guard.FOR_THE_PLAYER),
        ("You quickly decide against it.", guard.FOR_THE_PLAYER),
        ("You feel a creeping dread.", guard.FOR_THE_PLAYER),
        ("Your heart pounds.", guard.FOR_THE_PLAYER),
        ("Frances shivers.", guard.FOR_THE_PLAYER),
        ('"Good evening," you say.', guard.FOR_THE_PLAYER),
        ('"Good evening."', guard.FOR_THE_PLAYER),
        ("I look around the room.", guard.FOR_THE_PLAYER),
        ("Light gleams on your badge.", guard.ABSENT),
        ("Marsh nods.", guard.ABSENT),
        ("A ledger lies on the table.", guard.ABSENT),
        ('"He went out early," she says.', "has someone tell what the engine didn't"),
        ("Hester collapses.", guard.OUTCOME),
        ("The roll of 5d7zz is a success.", "gives a number"),
        ("What do you do?", "is malformed"),
    ],
)
def test_a_free_sentence(sentence, fault):
    assert judge("You knock on the table.", is_free=True, in_place=True).objection(sentence) == fault


def test_nobody_speaks_in_an_empty_room_and_nothing_shines_in_the_dark():
    assert judge(is_free=True, people=[]).objection("She hums to herself.") == guard.ABSENT
    assert judge(stage=replace(ROOM, is_dark=True)).objection("Brass gleams on the far side.") == guard.CONTRADICTS


def test_nothing_is_put_on_a_thing_of_the_adventures():
    assert (
        judge(is_free=True, things=["supper tray"]).objection("The tray holds a stale loaf of some bread.")
        == guard.ABSENT
    )
    assert judge(is_free=True).objection("Hester stares at the table.") == ""


def test_a_miss_is_not_retold_as_a_hit():
    told = "You swing at the wolf, and miss."
    assert judge(told, True, True, in_combat=True).objection("You swing, and strike the wolf.") == guard.OUTCOME
    retelling = judge(told, True, True, in_combat=True)
    assert retelling.objection("You swing hard at the wolf.") == ""
    assert retelling.left_out(told) == ["miss"]
    assert retelling.objection("The blow goes wide.") == ""
    assert retelling.left_out(told) == []


def test_a_speech_is_retold_word_for_word():
    told = '"He left at nine," says Hester.'
    retelling = judge(told, True, True)
    assert retelling.objection("Hester says that he left.") == ""
    assert retelling.left_out(told) == ['"He left at nine,"']
    assert retelling.objection('"He left at nine," she says.') == ""
    assert retelling.left_out(told) == []
