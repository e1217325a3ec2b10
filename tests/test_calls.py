"""A game master's calls, on the engine alone."""

import random

import pytest

from lanternkeeper.engine import calls, game
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.saves import library
from tests.players import Sensible, Sitting

BY_SYSTEM = {each.system: each for each in library.built_in() if each.language == "en"}


def make(sitting, what, *arguments):
    call = what(sitting.world, *arguments)
    sitting.last = game.play(sitting.book, sitting.state, call.line, call=call.run)
    return sitting.text


def rolls(sitting):
    return [event.roll for event in sitting.last.events if event.roll]


def facing(system, seed=1, stance="wary", **terms):
    """At the scene of the adventure's largest band."""
    sitting = Sitting(BY_SYSTEM[system], seed, **terms)
    band = max((c for c in sitting.book.adventure.creatures if c.at in sitting.book.scenes), key=lambda c: c.count)
    sitting.go(band.at).state.facts[f"found:{band.id}"] = 0
    sitting.state.bands[band.id].stance = stance
    return sitting


def foes(sitting):
    return {handle: each for handle, each in calls.fighters(sitting.world).items() if each.is_foe}


def test_a_check_uses_the_sheet_and_is_a_turn():
    sitting = Sitting(BY_SYSTEM["5e"], assist=True)
    sitting.say("/dice 4 17")
    make(sitting, calls.check, "hero", "Sleight of Hand", "regular", 15, False, 1)
    (roll,) = rolls(sitting)
    bonus = sitting.world.rules.rating(sitting.world.hero, "sleight_of_hand")
    assert (roll.dice, roll.total, roll.target, sitting.state.turn) == ([4, 17], 17 + bonus, 15, 1)


def test_a_hard_percentile_check_is_against_half():
    sitting = Sitting(BY_SYSTEM["d100"], sidekicks=1)
    make(sitting, calls.check, "companion-1", "listen", "hard", None, False, -2)
    (roll,) = rolls(sitting)
    assert (roll.target, len(roll.dice)) == (sitting.world.rules.rating(sitting.state.party[1], "listen") // 2, 4)


@pytest.mark.parametrize("system", BY_SYSTEM)
def test_damage_and_healing_stop_at_the_maximum(system):
    sitting = Sitting(BY_SYSTEM[system])
    make(sitting, calls.damage, "hero", "3", "")
    assert sitting.view.hp == sitting.view.max_hp - 3
    assert "3" in make(sitting, calls.heal, "you", "50")
    assert sitting.view.hp == sitting.view.max_hp


def test_resistance_halves_damage():
    sitting = Sitting(BY_SYSTEM["5e"])
    sitting.world.hero.resistances = ["fire"]
    make(sitting, calls.damage, "hero", "4", "fire")
    assert sitting.view.hp == sitting.view.max_hp - 2


def test_a_peaceful_creature_that_is_hurt_fights():
    sitting = facing("5e", stance="peaceful")
    make(sitting, calls.damage, next(iter(foes(sitting))), "1", "")
    assert sitting.view.in_combat


def test_a_name_means_the_one_of_a_band_that_still_lives():
    sitting = facing("5e")
    *others, last = foes(sitting).values()
    name = sitting.world.name(last.creature)
    with pytest.raises(LanternkeeperError, match="more than one"):
        make(sitting, calls.heal, name, "1")
    for each in others:
        each.body.status = "dead"
    last.body.hp = 1
    make(sitting, calls.heal, name, "1")
    assert sitting.world.fighter(last.id).body.hp == 2


def test_lurkers_can_be_neither_seen_nor_named():
    sitting = facing("5e", stance="lurking")
    assert not foes(sitting)
    with pytest.raises(LanternkeeperError, match="no foe in sight"):
        make(sitting, calls.initiative, "")


def test_an_attack_is_the_same_as_the_typed_line():
    called, typed = facing("5e"), facing("5e")
    name = called.world.name(next(iter(foes(called).values())).creature)
    assert make(called, calls.attack, name, "") == typed.say(f"attack the {name}")
    assert any(roll.kind == "attack" for roll in rolls(called))


@pytest.mark.parametrize("system", BY_SYSTEM)
@pytest.mark.parametrize("seed", range(4))
def test_each_round_is_one_turn_and_ends_at_the_heros_next(system, seed):
    sitting = facing(system, seed, hero=seed, sidekicks=1)
    make(sitting, calls.initiative, "")
    assert sitting.state.fight
    for _ in range(40):
        if not (fight := sitting.state.fight):
            break
        before = fight.round, sitting.state.turn
        make(sitting, calls.whole_round)
        assert sitting.state.turn == before[1] + 1
        assert not sitting.state.fight or (sitting.state.fight.round == before[0] + 1 and not sitting.state.pending)
    assert not sitting.state.fight


def test_experience_and_milestones_raise_the_party():
    sitting = Sitting(BY_SYSTEM["5e"], sidekicks=1, level=1)
    make(sitting, calls.award, 299)
    assert (sitting.world.hero.level, sitting.world.hero.xp) == (1, 299)
    make(sitting, calls.award, 1)
    make(sitting, calls.level_up)
    assert [each.level for each in sitting.state.party] == [3, 3]
    assert sitting.world.hero.xp == 900
    make(sitting, calls.award, 10**6)
    with pytest.raises(LanternkeeperError, match="highest level"):
        make(sitting, calls.level_up)


def test_a_rest_heals_unless_foes_are_near():
    sitting, beset = Sitting(BY_SYSTEM["5e"]), facing("5e")
    make(sitting, calls.damage, "hero", "5", "")
    make(sitting, calls.rest, True)
    make(beset, calls.rest, False)
    assert (sitting.view.hp, beset.state.turn, beset.state.minutes) == (sitting.view.max_hp, 0, 0)


@pytest.mark.parametrize(
    ("system", "what", "arguments", "cause"),
    [
        ("d100", calls.award, [10], "no experience points"),
        ("d100", calls.check, ["hero", "listen", "regular", 15, False, 0], "no DCs"),
        ("5e", calls.check, ["hero", "juggling", "regular", None, False, 0], "athletics"),
        ("5e", calls.damage, ["Zanzibar", "1", ""], "hero"),
        ("5e", calls.damage, ["hero", "lots", ""], "no amount"),
        ("5e", calls.attack, ["", "spoon"], "no weapon called"),
        ("5e", calls.whole_round, [], "No fight"),
    ],
)
def test_a_senseless_call_names_the_cause(system, what, arguments, cause):
    with pytest.raises(LanternkeeperError, match=cause):
        make(facing(system), what, *arguments)


@pytest.mark.parametrize("system", BY_SYSTEM)
def test_calls_at_any_moment_leave_a_game_that_can_go_on(system, seeds=range(2)):
    for seed in seeds:
        pick, player = random.Random(seed).choice, Sensible()
        sitting = facing(system, seed, hero=seed, sidekicks=seed % 2, deadly=seed % 4 == 3)
        for _ in range(60):
            who, skill = pick(list(calls.fighters(sitting.world))), pick(sitting.world.rules.skills)
            what = pick(
                [
                    (calls.check, who, skill, "hard", None, pick([True, False]), pick([-2, 0, 1])),
                    (calls.damage, who, pick(["0", "1d4", "3d8", "-3"]), pick(["", "fire"])),
                    (calls.heal, who, "2d4"),
                    (calls.attack, pick([who, ""]), ""),
                    (calls.initiative, pick(["", "party", "foes"])),
                    (calls.rest, pick([True, False])),
                    *[(calls.award, 200), (calls.level_up,), (calls.whole_round,)],
                ]
            )
            try:
                assert make(sitting, *what)
            except LanternkeeperError:
                sitting.say(player.line(sitting.world))
            if sitting.state.ending:
                break
            assert sitting.view.suggestions
