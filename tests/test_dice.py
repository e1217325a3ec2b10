"""Dice, their notation, and the commands that roll them."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanternkeeper.engine import notation
from lanternkeeper.engine.dice import Dice, parse
from lanternkeeper.engine.language import language
from lanternkeeper.engine.narration.plain import arithmetic
from lanternkeeper.engine.rules.d100 import rolls
from tests.arena import DUMMY, Bout, Loaded
from tests.players import SEEDED, Sitting, answers, run

CHI_SQUARED = {4: 16.3, 6: 20.5, 8: 24.3, 10: 27.9, 12: 31.3, 20: 43.8, 100: 148.2}
"""By the number of faces, at p = 0.001."""


def is_even(values, faces):
    expected, counts = len(values) / faces, Counter(values)
    return len(counts) == faces and sum((n - expected) ** 2 / expected for n in counts.values()) < CHI_SQUARED[faces]


@SEEDED
@given(seed=st.integers(0, 2**32), sides=st.sampled_from([4, 6, 8, 10, 12, 20]))
def test_every_die_is_fair_and_fixed_by_its_seed(seed, sides):
    dice = Dice(seed)
    faces = [dice.die(sides) for _ in range(3000)]
    assert is_even(faces, sides)
    assert (min(faces), max(faces), Dice(seed, used=100).die(sides)) == (1, sides, faces[100])


def test_percentile_rolls_are_fair_and_one_die_says_nothing_of_the_next():
    dice = Dice(3)
    totals = [rolls.roll("listen", 50, dice).total for _ in range(20_000)]
    assert is_even(totals, 100)
    assert (min(totals), max(totals)) == (1, 100)


def test_the_first_die_of_a_game_is_fair_across_seeds():
    assert is_even([Dice(seed).die(20) for seed in range(10_000)], 20)


@pytest.mark.parametrize(
    ("text", "mean", "most"), [("2d6+1", 8, 13), ("d4 - 1", 1.5, 3), ("1d6-1d4", 1, 5), ("3", 3, 3)]
)
def test_formulas(text, mean, most):
    assert (parse(text).mean, parse(text).most, parse(str(parse(text)))) == (mean, most, parse(text))


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("4d6kh3", [5, 1, 3, 6], 14),
        ("4d6dl1", [5, 1, 3, 6], 14),
        ("2d20kl1 + 5", [18, 6], 11),
        ("(2d6+6)*5", [3, 4], 65),
        ("3D6x5", [1, 2, 3], 30),
        ("d%", [77], 77),
        ("-1d4+2*3", [4], 2),
        ("１ｄ６", [2], 2),
    ],
)
def test_notation(text, faces, total):
    assert notation.roll(text, Loaded(*faces)).total == total


BAD = [
    "5d7zz",
    "",
    "1d0",
    "9999999d9999999",
    "101d6",
    "60d6+60d6",
    "1 2",
    "d",
    "0d6",
    "4d6kh5",
    "(1d6",
    "1d6+",
    "1d6/0",
]


@pytest.mark.parametrize("text", [*BAD, "9" * 5000 + "d6", "(" * 50 + "1" + ")" * 50])
def test_bad_dice_are_refused(text):
    with pytest.raises(ValueError, match=r"formula|keep"):
        notation.roll(text, Dice(1))


@SEEDED
@given(st.text("0123456789dkhl+-*()% #/x", max_size=20), st.sampled_from(["/roll ", ".r", ".ra", ".sc ", "/dice "]))
def test_no_dice_command_takes_a_turn_or_moves_the_games_own_dice(text, command):
    sitting = Sitting(assist=True)
    assert sitting.say(command + text)
    assert (sitting.state.turn, sitting.state.dice_used) == (0, 0)


def test_a_bonus_die_is_shown_with_both_results():
    roll = rolls.roll("persuade", 60, Loaded(8, 5, 3), edge=1)
    assert arithmetic(roll, language("en")) == "Persuade 60, bonus die: rolled 72 and 42, kept 42, success"


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("/roll 1d100+2 for luck", "for luck 1d100+2: [47] + 2 = 49"),
        (".r", "d100: [47] = 47"),
        (".rd", "d100: [47] = 47"),
        (".ra spot hidden", "Spot Hidden 65: rolled 47, success"),
        ("。RA侦查60", "Spot Hidden 60: rolled 47, success"),
        (".ra 困难侦查", "Spot Hidden 32 (hard): rolled 47, failure"),
        (".ra 侦查+10", "Spot Hidden 75: rolled 47, success"),
        (".rab2 listen", "Listen 55, bonus die"),
        (".ra psychology", "Psychology 60: rolled 47"),
        (".ra knitting 40", "Knitting 40: rolled 47, failure"),
        (".sc 1/1d6", "Sanity 65 → 64"),
    ],
)
def test_the_dice_bots_commands(line, shown):
    sitting = Sitting(assist=True)
    text = sitting.say("/dice 47", line)
    assert shown in text
    assert "preset by hand" in text
    assert sitting.state.party[0].marks == []


def test_a_roll_can_be_repeated_and_a_bad_one_is_refused():
    sitting = Sitting()
    assert len(sitting.say(".r 3#1d6").split("\n")) == 3
    assert all(
        "No roll" in sitting.say(line)
        for line in ("/roll 9999999d9999999", ".ra knitting", ".sc x", ".sc 0/1d4 45", ".r 99#d6")
    )


def test_nothing_changes_a_die_in_adventurer_mode():
    plain, meddled = Sitting(), Sitting()
    assert "adventurer mode" in meddled.say("/roll 10d100", ".ra listen", "/dice 1")
    assert meddled.say("listen") == plain.say("listen")


def test_presets_are_listed_used_in_order_marked_and_cleared():
    bout = Bout(DUMMY).start()
    assert "d20 = 20, d20 = 2, d8 = 3" in bout.say("/dice 20 2", "/dice d8 3", "/dice")
    assert "no face of a d8" in bout.say("/dice 5 d8 9")
    bout.say("attack the dummy")
    assert [(roll.dice[0], roll.manual) for roll in bout.rolls[:2]] == [(20, True), (3, True)]
    assert "d20 = 2." in bout.say("/dice list")
    assert "No dice are preset" in bout.say("/dice clear")


@pytest.mark.parametrize(
    ("arguments", "wanted"),
    [
        (
            "d100 --value 60 --difficulty hard --bonus -1 --dice 4,9,7",
            {"roll": 97, "level": "fumble", "success": False},
        ),
        ("d100 --value 53 --difficulty hard --dice 2,7", {"roll": 27, "level": "regular", "success": False}),
        ("d100 --value 0 --dice 0,1", {"roll": 1, "level": "critical", "success": True}),
        ("5e --modifier 3 --dc 15 --mode advantage --dice 4,17", {"total": 20, "success": True}),
        ("5e --modifier -5 --dc 16 --dice 20", {"total": 15, "success": False}),
        ("5e --modifier -5 --ac 16 --dice 20", {"success": True, "critical": True}),
    ],
)
def test_the_check_command(arguments, wanted):
    assert answers("check", *arguments.split())[0].items() >= wanted.items()


def test_check_reads_the_sheet_of_a_save_and_loads_nothing_heavy(monkeypatch):
    answers("play", "the-bounds-of-much-owing", "--save", "a", "--hero", "fighter")
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    done = run("check", "--save", "a", "--skill", "stealth", "--dc", 15, "--dice", "18,4")
    assert "with disadvantage, +1 = 5 against 15: failure" in done.stdout
    assert "apsw" in done.stderr
    assert not [name for name in ("pydantic", "networkx", "yaml", "textual", "numpy") if name in done.stderr]
    assert (
        answers("check", "--save", "a", "--ac", 16, "--dice", 11)[0].items() >= {"total": 16, "success": True}.items()
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("roll 9999999d9999999", "100 dice"),
        ("check d100", "--value"),
        ("check d100 --value 50 --dice 4", "tens dice"),
        ("check d100 --value 50 --dc 4", "--dc"),
        ("check 5e --dc 10 --mode advantage --dice 4", "two with advantage"),
        ("check 5e --dc 10 --dice 0", "1 to 20"),
        ("check --save nobody --skill stealth --dc 5", "no save"),
    ],
)
def test_bad_rolls_on_the_command_line(arguments, cause):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
