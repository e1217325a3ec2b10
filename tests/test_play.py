import random
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanternkeeper.engine.language import language
from lanternkeeper.engine.solver import verify
from lanternkeeper.saves import library
from tests.players import SEEDED, Reckless, Sitting, first_seed, follow


def test_the_opening_says_who_why_and_what():
    text = Sitting().text
    assert all(part in text for part in ("You are Frances Ashby", "Her letter", "Your goal: Find Ada Fenwick."))


def test_all_of_the_mystery_can_be_reached():
    mystery = library.built_in()[0]
    assert verify(mystery).problems == []
    assert all(len(clue.follows) > clue.enough for clue in mystery.clues if clue.id in ("alive", "where", "culprit"))


@pytest.mark.parametrize("seed", range(5))
def test_following_suggestions_solves_the_mystery(seed):
    assert follow(Sitting(seed=seed, hero=seed % 3)).ending.won


def test_the_tide_does_not_wait_and_waiting_is_not_told_twice_running():
    sitting = Sitting()
    told = [sitting.say("I wait.") for _ in range(36)]
    assert len(set(told[:8])) == 8
    assert (sitting.view.time, sitting.view.ending.name, sitting.view.ending.won) == ("03:00", "High Water", False)
    assert "over" in sitting.say("go to the quay")
    assert sitting.view.turn == 36


def test_the_last_choice_picks_the_ending():
    sitting = Sitting()
    while "Tell the whole room" not in sitting.text:
        sitting.say("1" if sitting.view.choices else sitting.view.suggestions[0])
    assert "First decide" in sitting.say("go to the quay")
    sitting.say("keep silent")
    assert sitting.view.ending.name == "Six Beds"


def failed_search():
    def search(seed):
        sitting = Sitting(seed=seed).go("surgery")
        sitting.say("examine the shawl")
        return sitting

    return first_seed(search, lambda sitting: len(sitting.view.choices) == 3)


def test_luck_buys_a_failed_roll_at_its_price():
    sitting = failed_search()
    roll = sitting.state.pending.failed.roll
    sitting.say("spend luck")
    assert sitting.view.vitals["Luck"] == str(60 - (roll.total - roll.target))
    assert "The shawl was never in the sea" in sitting.view.clues


def test_a_question_leaves_a_decision_open_and_a_deed_lets_the_failure_stand():
    sitting = failed_search()
    sitting.say("what time is it")
    assert len(sitting.view.choices) == 3
    assert "grief gets in the way" in sitting.say("look at the portrait")
    used = sitting.state.dice_used
    sitting.say("examine the shawl")
    assert (sitting.state.dice_used, sitting.view.clues, sitting.view.choices) == (used, [], [])


def test_a_missed_ambush_is_held_from_the_log_until_it_springs(mill):
    path = mill.model_copy(update={"start": "1-weir-path"})
    sitting = first_seed(lambda seed: Sitting(path, seed), lambda sitting: sitting.state.held_rolls)
    assert "Perception" not in sitting.text + sitting.say("look")
    assert "wol" not in repr(sitting.view)
    sitting.say("examine the cart")
    assert "Rolled in secret when you arrived:\nPerception" in sitting.text
    assert sitting.view.in_combat


def test_a_fight_starts_from_the_hit_points_that_the_hero_has():
    sitting = Sitting().go("priory")
    sitting.state.party[0].hp = 7
    sitting.say("attack Dob")
    assert sitting.view.in_combat
    assert sitting.view.hp == 7 or f"Hit points 7 → {sitting.view.hp}" in sitting.text


def test_the_map_has_only_what_was_seen():
    sitting = Sitting()
    assert [(p.name, p.explored) for p in sitting.view.places] == [
        ("Causeway End", True),
        ("The Quay", False),
        ("The Wreck", False),
    ]
    assert "The Undercroft" not in [place.name for place in sitting.go("priory").view.places]


def test_a_name_is_not_shown_before_it_is_learned():
    sitting = Sitting().go("loft")
    assert "Col" not in repr(sitting.view) + sitting.say("look")
    sitting.say("talk to the boy")
    assert sitting.view.people == ["Col Quill"]


def test_every_message_that_the_engine_names_is_in_the_catalogue():
    source = "".join(
        path.read_text(encoding="utf-8")
        for path in (Path(__file__).parent.parent / "engine").rglob("*.py")
        if path.parent.name not in ("heroes", "roleplay", "novel")
    )
    named = set(re.findall(r'\b(?:emit\(|say\(|refuse\(|about\([\w.]+,)\s*"(\w+)"', source)) - {"heading", "pause"}
    named |= set(re.findall(r'"((?:aside|note|log)_\w+)"', source))
    named |= {f"aside_{answer}" for answer in re.findall(r'form="question", answer="(\w+)"', source)}
    named |= {f"{kind}_{n}" for kind in re.findall(r'announce\(step, "(\w+)",', source) for n in ("one", "many")}
    assert len(named) > 100
    answered_by_code = {"aside_oracle", "aside_journal", "aside_quote", "aside_query"}
    assert named - set(language("en").messages) == answered_by_code


@SEEDED
@given(seed=st.integers(0, 999))
def test_any_play_of_an_import_is_answered_in_whole_sentences(mill, seed):
    sitting, player = Sitting(mill, seed, seed), Reckless(random.Random(seed))
    for _ in range(50):
        if sitting.view.ending:
            break
        line = player.line(sitting.world)
        assert sitting.say(line).strip(), line
        assert not re.search(r"\bthe [.,]|\{|  ", sitting.text), line
