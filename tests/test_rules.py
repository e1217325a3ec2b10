from collections import Counter

import pytest

from lanternkeeper.engine import rules
from lanternkeeper.engine.adventure import Check, Creature
from lanternkeeper.engine.dice import Dice, parse
from lanternkeeper.engine.language import language
from lanternkeeper.engine.narration.plain import arithmetic
from lanternkeeper.engine.rules import bestiary, d100, fifth
from lanternkeeper.engine.rules.fitting import fit, forecast

ENGLISH = language("en")


class Loaded(Dice):
    def __init__(self, *faces):
        self.faces = list(faces)

    def die(self, sides):
        return self.faces.pop(0)


def test_dice_are_fair_and_fixed_by_their_seed():
    dice = Dice(7)
    faces = [dice.die(20) for _ in range(20_000)]
    assert sum((count - 1000) ** 2 / 1000 for count in Counter(faces).values()) < 43.8  # chi-squared, p = 0.001
    assert set(faces) == set(range(1, 21))
    assert Dice(7, used=100).die(20) == faces[100]


@pytest.mark.parametrize(
    ("text", "mean", "most"), [("2d6+1", 8, 13), ("d4 - 1", 1.5, 3), ("1d6-1d4", 1, 5), ("3", 3, 3)]
)
def test_formulas(text, mean, most):
    assert (parse(text).mean, parse(text).most) == (mean, most)


@pytest.mark.parametrize("text", ["5d7zz", "", "1d0", "9999999d9999999", "101d6", "1 2", "d"])
def test_bad_formulas_are_refused(text):
    with pytest.raises(ValueError, match="formula"):
        parse(text)


@pytest.mark.parametrize(
    ("total", "value", "difficulty", "level", "success"),
    [
        (1, 0, "regular", "critical", True),
        (14, 70, "regular", "extreme", True),
        (35, 70, "hard", "hard", True),
        (27, 53, "hard", "regular", False),
        (97, 70, "hard", "fumble", False),
        (97, 70, "regular", "failure", False),
        (100, 120, "regular", "fumble", False),
    ],
)
def test_d100_levels(total, value, difficulty, level, success):
    assert d100.grade(total, value, difficulty)[::2] == (level, success)


def test_d100_forms_each_candidate_before_choosing():
    assert (d100.read_dice([0, 2], 0, edge=1), d100.read_dice([0, 2], 0, edge=-1)) == (20, 100)
    roll = d100.percentile("persuade", 60, Loaded(8, 5, 3), edge=1)
    assert arithmetic(roll, ENGLISH) == "Persuade 60, bonus die: rolled 72 and 42, kept 42, success"


def test_a_fumbled_sanity_roll_costs_the_most():
    system = rules.system("d100")
    hero = system.heroes()[0]
    assert system.shock(hero, "1/1d8", Loaded(1, 1))[0] == 8
    assert hero.pools["sanity"] == 57


def test_a_tied_dodge_wins():
    system = rules.system("d100")
    hero, other = system.heroes()[:2]
    assert system.strike(hero, hero.weapons[0], other, Loaded(4, 1, 4, 1)).dodged


def test_disadvantage_keeps_the_lower_die():
    roll = fifth.d20("stealth", -1, 10, Loaded(18, 6), edge=-1)
    assert arithmetic(roll, ENGLISH) == "Stealth, disadvantage: rolled 18 and 6, kept 6 − 1 = 5 against 10, failure"


def test_a_twenty_is_special_only_in_an_attack():
    system = rules.system("5e")
    hero = system.heroes()[0]
    assert not system.check(hero, "arcana", Check(skills=["arcana"], dc=25), Loaded(20)).success
    strike = system.strike(hero, hero.weapons[0], hero.model_copy(update={"armour": 40}), Loaded(20, 3, 5))
    assert (strike.critical, strike.damage) == (True, 3 + 5 + 4)


@pytest.mark.parametrize(("name", "count"), [("bandit", 6), ("stirge", 10), ("adult red dragon", 1), ("ogre", 400)])
def test_any_fight_is_fitted_to_one_hero(name, count):
    system = rules.system("5e")
    for hero in system.heroes():
        creature = Creature(id="c", name=name, count=count, sheet=bestiary.sheet(name))
        band = fit([creature], hero, system)["c"]
        rounds, cost = forecast([band], hero, system)
        assert band.size <= 3
        assert rounds < 4.5
        assert cost * band.weight / 100 < 0.4 * hero.max_hp


def test_a_fair_fight_is_left_as_printed():
    system = rules.system("5e")
    band = fit([Creature(id="c", name="wolf", sheet=bestiary.sheet("wolf"))], system.heroes()[0], system)["c"]
    assert (band.hp, band.weight) == ([11], 100)
