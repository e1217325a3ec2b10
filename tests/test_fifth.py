"""Fifth edition, through typed lines."""

import re
from pathlib import Path

import pytest

from lanternkeeper import assets
from lanternkeeper.engine.rules.fifth import powers, spells
from lanternkeeper.engine.sheet import Condition, Weapon
from tests.arena import DUMMY, Bout


def dummy(**sheet):
    return DUMMY | {"sheet": DUMMY["sheet"] | sheet}


def brute(damage="4", **weapon):
    return dummy(weapons=[{"name": "club", "damage": damage, "attack": 0, "type": "bludgeoning", **weapon}])


def caster(*names, foe=DUMMY, level=5, **terms):
    bout = Bout(foe, hero="wizard", level=level, **terms)
    bout.hero.spells, bout.hero.spell_uses, bout.hero.traits = list(names), {}, []
    return bout


def armed(bout, **weapon):
    bout.hero.weapons = [
        Weapon(**{"name": "blade", "damage": "1d8+3", "attack": 5, "type": "slashing", "ability": "strength"} | weapon)
    ]
    bout.hero.traits = []
    return bout


def test_a_critical_hit_doubles_the_dice_and_not_the_bonus():
    bout = armed(Bout(DUMMY).start()).load(20, 20).load(8, 2, 5)
    bout.say("attack the dummy")
    assert bout.foe.wounds == 2 + 5 + 3


@pytest.mark.parametrize(("trait", "taken"), [("resistances", 3), ("vulnerabilities", 14), ("immunities", 0)])
def test_damage_types_tell_both_ways(trait, taken):
    bout = armed(Bout(brute("7") | {"sheet": brute("7")["sheet"] | {trait: ["slashing"]}}, level=5).start())
    setattr(bout.hero, trait, ["bludgeoning"])
    bout.hero.attacks = 1
    bout.load(20, 15).load(8, 4).load(20, 19, others=True).say("attack the dummy")
    assert (bout.foe.wounds, bout.world.you.wounds) == (taken, taken)


def test_a_bonus_action_keeps_the_turn_and_the_action_ends_it():
    bout = Bout(brute()).start()
    bout.hero.hp = 1
    bout.load(10, 6).say("second wind")
    assert (bout.hero.hp, bout.state.fight.round) == (8, 1)
    turn = bout.state.turn
    assert "used your bonus action" in bout.say("second wind")
    assert (bout.state.turn, bout.hero.pools["second_wind"]) == (turn, 1)
    bout.say("dodge")
    assert (bout.state.fight.round, bout.rolled("attack", "dummy")[0].edge) == (2, -1)


def test_a_line_can_hold_the_action_and_then_the_bonus_action():
    bout = Bout(DUMMY).start()
    bout.hero.hp = 1
    bout.say("attack the dummy and use second wind")
    assert (bout.hero.hp > 1, bool(bout.rolled("attack")), bout.state.fight.round) == (True, True, 2)


def test_extra_attack_and_action_surge():
    bout = Bout(DUMMY, level=5).start()
    bout.say("action surge, then attack the dummy")
    assert (len(bout.rolled("attack")), bout.state.fight.round) == (2, 1)
    bout.say("attack")
    assert (len(bout.rolled("attack")), bout.state.fight.round) == (2, 2)


@pytest.mark.parametrize(
    ("mastery", "condition"), [("sap", "sapped"), ("vex", "vexed"), ("slow", "hobbled"), ("topple", "prone")]
)
def test_masteries_that_give_a_condition(mastery, condition):
    bout = armed(Bout(DUMMY).start(), mastery=mastery).load(20, 15).load(20, 1, others=True)
    bout.state.fight.budget.actions = 2
    bout.say("attack the dummy")
    assert bout.foe.bears(condition)


def test_vex_helps_only_the_next_attack_and_graze_hurts_on_a_miss():
    bout = armed(Bout(DUMMY).start(), mastery="vex").load(20, 15, 1, 1, 1)
    edges = [bout.say("attack") and bout.rolled("attack")[0].edge for _ in range(3)]
    assert edges == [0, 1, 0]
    before = bout.foe.wounds
    armed(bout, mastery="graze").load(20, 1).say("attack")
    assert bout.foe.wounds - before == 3


def test_cleave_strikes_a_second_foe_without_the_modifier():
    bout = armed(Bout(DUMMY | {"count": 2}).start(), mastery="cleave").load(20, 15, 15).load(8, 4, 4)
    bout.say("attack the second dummy")
    assert [200 - member.hp for member in bout.state.bands["foe0"].members] == [4, 7]


def test_sneak_attack_needs_an_opening():
    def damage(*lines):
        bout = Bout(DUMMY, hero="rogue", level=3).start().load(20, 15, 15)
        bout.say(*lines)
        return [roll.formula for roll in bout.rolled("damage")]

    assert "2d6" not in damage("shoot the dummy")
    assert "2d6" in damage("steady aim", "shoot the dummy")


def test_rage_halves_blows_and_adds_damage():
    bout = Bout(brute("9"), hero="barbarian").start().load(20, 1).load(20, 19, others=True)
    bout.hero.pools["stones_endurance"] = 0
    bout.say("I rage and attack the dummy")
    assert bout.world.you.wounds == 4
    bout.hero.traits = []
    bout.load(20, 15).say("attack")
    assert bout.foe.wounds == bout.rolled("damage")[0].total + 2


def test_zones_make_a_far_foe_take_a_round_and_a_bow_awkward_up_close():
    bout = armed(Bout(DUMMY).start())
    bout.state.fight.zones["foe0#0"], bout.state.fight.zones["@you"] = 2, -1
    bout.say("attack the dummy")
    assert (bout.rolled("attack"), bout.view.foes[0].zones_away) == ([], 1)
    armed(bout.close(), ranged=True, range=80).say("attack the dummy")
    assert bout.rolled("attack")[0].edge == -1


def test_leaving_reach_provokes_unless_you_disengage():
    bout = Bout(brute()).start().close()
    bout.say("back away")
    assert len(bout.rolled("attack", "dummy")) == 1
    bout = Bout(brute(), hero="rogue", level=2).start().close()
    bout.say("disengage")
    assert (bout.rolled("attack", "dummy"), bout.view.foes[0].zones_away, bout.state.fight.budget.actions) == ([], 1, 1)


def test_a_multiattack_follows_the_stat_block():
    bout = Bout("brown bear", level=5).start().load(20, 19, 19, 19, others=True)
    bout.say("end turn")
    assert [roll.formula for roll in bout.rolled("damage", "bear")] == [each.damage for each in bout.foe.sheet.weapons]


def test_a_paralysed_hero_loses_one_turn_and_is_hit_critically():
    paralysis = {"condition": "paralyzed", "save": "constitution", "dc": 30, "until": "its_turn_ends"}
    claw = brute("1d4", inflicts=[paralysis])
    bout = (
        Bout(claw | {"sheet": claw["sheet"] | {"attacks": 2}}, level=5).start().load(20, *[19] * 3, 1, 1, others=True)
    )
    bout.say("end turn")
    assert [roll.formula for roll in bout.rolled("damage", "dummy")] == ["1d4", "2d4"]
    assert bout.view.suggestions == ["hold on"]
    bout.say("attack")
    assert (bout.rolled("attack"), bout.view.conditions) == ([], [])


def test_a_grapple_holds_until_it_is_broken():
    bout = Bout(
        brute("1", inflicts=[{"condition": "grappled", "dc": 12}, {"condition": "restrained", "dc": 12}])
    ).start()
    bout.load(20, 19, 1, 1, others=True).say("end turn")
    assert "held fast" in bout.say("flee")
    bout.load(20, 18).say("break free")
    assert bout.view.conditions == []


def test_a_spell_spends_the_slot_that_is_named_and_grows_with_it():
    bout = caster("magic missile").start()
    bout.say("cast magic missile at 3rd level")
    assert (len(bout.rolled("damage")), bout.hero.pools["slot_1"], bout.hero.pools["slot_3"]) == (5, 4, 1)
    assert "no level 4 slot" in bout.say("cast magic missile at level 4")
    assert "no such spell" in bout.say("cast fireball")


def test_a_cantrip_grows_at_level_five_and_spends_nothing():
    bout = caster("fire bolt").start().load(20, 15)
    pools = dict(bout.hero.pools)
    bout.say("firebolt the dummy")
    assert (bout.rolled("damage")[0].formula, bout.hero.pools) == ("2d10", pools)


def test_an_area_rolls_once_and_halves_on_a_save():
    bout = caster("fireball", foe=DUMMY | {"count": 2}).start().load(6, *[3] * 8).load(20, 1, 20, others=True)
    bout.say("cast fireball at them")
    assert [200 - member.hp for member in bout.state.bands["foe0"].members] == [24, 12]


def test_one_slot_a_turn():
    bout = caster("misty step", "magic missile", "fire bolt").start()
    assert "only one spell slot" in bout.say("cast misty step", "cast magic missile")
    bout.say("cast fire bolt")
    assert bout.state.fight.round == 2


def test_concentration_holds_one_spell_and_a_failed_save_ends_it():
    bout = caster("blur", "bless", foe=brute("6")).start().load(20, 1, 1, others=True)
    bout.say("cast blur")
    bout.load(20, 1, others=True).say("cast bless")
    assert bout.view.conditions == ["Concentrating", "Blessed"]
    bout.load(20, 19, others=True).load(20, 1).load(4, 1).say("end turn")
    assert (bout.view.conditions, "You lose hold of Bless" in bout.text) == ([], True)


def test_shield_is_offered_only_when_it_would_help_and_lasts_the_round():
    bout = caster("shield", foe=brute()).start()
    armour = int(bout.view.vitals["AC"])
    bout.load(20, armour + 5, others=True).say("end turn")
    assert (bout.view.choices, bout.world.you.wounds) == ([], 4)
    bout.load(20, armour + 4, others=True).say("end turn")
    assert "First decide" in bout.say("flee")
    bout.say("cast shield")
    assert (bout.world.you.wounds, bout.hero.pools["slot_1"], bout.view.vitals["AC"]) == (4, 3, str(armour))


def test_a_smite_is_paid_for_only_by_a_hit():
    bout = Bout(DUMMY, hero="paladin", level=3).start().load(20, 1, 20)
    bout.hero.spell_uses = {}
    bout.say("smite the dummy")
    assert bout.hero.pools["slot_1"] == 3
    bout.say("smite the dummy")
    assert (bout.hero.pools["slot_1"], bout.rolled("damage")[-1].formula) == (2, "4d8")


def test_a_spell_with_no_mechanics_spends_its_slot_and_is_improvised():
    bout = caster("disguise self", "alarm").go("gate").load(20, 15)
    bout.say("cast disguise self")
    assert (bout.hero.pools["slot_1"], bout.state.edge) == (3, 1)
    bout.say("cast alarm")
    assert (bout.hero.pools["slot_1"], bout.state.minutes >= 10) == (3, True)


def test_knock_opens_a_lock_and_light_lifts_the_dark():
    lock = {
        "id": "pick",
        "label": "pick the lock",
        "intents": "open",
        "check": {"skills": "sleight_of_hand", "dc": 30},
        "outcome": {"say": "It opens."},
    }
    bout = caster(
        "knock", "light", more={"things": [{"id": "box", "name": "box", "at": "gate", "actions": [lock]}]}
    ).go("gate")
    assert "It opens." in bout.say("cast knock on the box")
    bout.book.scenes["gate"].dark = True
    bout.say(*(f"drop the {thing.name}" for thing in bout.world.lights()))
    assert bout.world.is_in_the_dark(bout.world.you)
    bout.say("cast light")
    assert not bout.world.is_in_the_dark(bout.world.you)
    bout.say("take a short rest")
    assert bout.world.is_in_the_dark(bout.world.you)


@pytest.mark.parametrize("level", range(4))
def test_every_spell_can_be_cast_in_a_fight_and_out_of_one(level):
    for name in assets.load("rules/fifth/spells"):
        if (spell := spells.spell(name)).level == level and spell.time != "reaction":
            for bout in (caster(name, foe=brute() | {"count": 2}).start(), caster(name).go("gate")):
                bout.hero.hp = 20
                bout.say(f"cast {name}")
                assert bout.last.ruling.move == f"spell:{name}"
                assert bout.text.strip()


def test_death_saves_go_on_while_a_companion_fights_and_healing_ends_them():
    bout = Bout(DUMMY, sidekicks=1, deadly=True).start()
    bout.state.party[1].spells, bout.state.party[1].spell_uses = ["healing word"], {}
    bout.hero.hp, bout.hero.status, bout.hero.saves_failed = 0, "dying", 2
    bout.say("hold on")
    assert (bout.hero.status, bout.hero.saves_failed, bout.hero.hp > 0) == ("conscious", 0, True)


def test_a_short_rest_spends_hit_dice_and_a_long_one_restores_all():
    bout = Bout(DUMMY, level=5).go("gate")
    hero = bout.hero
    hero.hp, hero.exhaustion, hero.pools = hero.max_hp - 20, 2, hero.pools | {"second_wind": 0, "action_surge": 0}
    hero.conditions = [Condition(condition="poisoned", outlasts="fights")]
    bout.load(10, 7, 7).say("take a short rest")
    assert [bout.hero.pools[pool] for pool in ("hit_dice", "second_wind", "action_surge")] == [3, 1, 1]
    assert (bout.state.minutes, bout.hero.conditions) == (60, [])
    bout.say("sleep")
    assert (bout.hero.pools, bout.hero.hp, bout.hero.exhaustion) == (hero.limits, hero.max_hp, 1)
    bout.say("long rest")
    assert bout.state.minutes == 60 + 32 * 60


def test_experience_brings_a_level_and_its_choices():
    bout = armed(Bout(dummy(max_hp=1, xp=300), hero="wizard", sidekicks=1).start()).load(20, 15)
    spells_before = len(bout.hero.spells)
    assert "Level 2" in bout.say("attack the dummy")
    assert bout.view.choices
    bout.say("2")
    first_page = bout.view.choices
    bout.say("show me others")
    assert set(first_page) & set(bout.view.choices) == {"show me others"}
    bout.say("look")
    assert (bout.view.choices, [each.level for each in bout.state.party]) == ([], [2, 2])
    assert (len(bout.hero.spells), bout.hero.pools["slot_1"]) == (spells_before + 1, 3)


def test_buying_selling_and_wearing():
    smith = {"id": "smith", "name": "smith", "at": "gate", "sells": ["dagger", "studded_leather_armor", "plate_armor"]}
    bout = Bout(DUMMY, hero="rogue", more={"people": [smith]}).go("gate")
    bout.hero.coins, armour = 5000, bout.hero.armour
    assert "dagger (2 gp)" in bout.say("what do you sell?")
    assert "you have 50 gp" in bout.say("buy the plate armor")
    bout.say("I'd like to buy the studded leather")
    assert (bout.hero.coins, bout.hero.armour) == (500, armour + 1)
    bout.say("buy a dagger and a dagger", "sell a dagger")
    assert bout.hero.coins == 500 - 400 + 100


def test_a_free_feature_after_the_action_buys_no_second_attack():
    bout = Bout(DUMMY, hero="barbarian", level=2).start()
    bout.say("attack then attack recklessly")
    assert (len(bout.rolled("attack")), bout.state.fight.round) == (1, 2)


def test_a_quickened_spell_leaves_the_action_for_a_cantrip():
    bout = Bout(DUMMY, hero="sorcerer", level=3).start()
    bout.hero.spells = ["magic missile", "fire bolt"]
    bout.say("quicken", "cast magic missile")
    assert bout.state.fight.round == 1
    bout.say("cast fire bolt")
    assert (len(bout.rolled("attack")), bout.state.fight.round) == (1, 2)


def test_wild_shape_keeps_concentration_bars_casting_and_can_be_left():
    bout = Bout(DUMMY, hero="druid", level=2).go("gate")
    bout.hero.spells = ["guidance"]
    assert "can't cast" in bout.say("cast guidance", "wild shape", "cast guidance")
    bout.say("change back")
    assert bout.view.conditions == ["Concentrating", "Guided"]


def test_a_lasting_spell_strikes_once_a_turn_and_a_trance_is_no_surrender():
    bout = caster("spirit guardians").start()
    bout.say("cast spirit guardians then cast spirit guardians")
    assert len(bout.rolled("damage")) == 1
    bout = caster("hypnotic pattern", foe="ogre").start().load(20, 1, others=True)
    bout.say("cast hypnotic pattern")
    assert (bout.view.in_combat, bout.foe.can_act) == (True, False)


def test_a_cantrip_gives_advantage_once_in_a_scene_and_a_remedy_needs_a_patient():
    bout = caster("prestidigitation", "revivify", "lesser restoration").go("gate").load(20, 1, 20)
    pools = dict(bout.hero.pools)
    bout.say("cast prestidigitation", "cast prestidigitation", "cast revivify", "cast lesser restoration")
    assert (bout.state.edge, bout.hero.pools) == (0, pools)


def test_two_spells_that_give_one_condition_keep_their_own_time():
    bout = caster("light", "dancing lights").go("gate")
    bout.say("cast light", "cast dancing lights", "wait")
    assert bout.view.conditions == ["Lit"]


@pytest.mark.parametrize(("name", "deed"), [("young red dragon", "fire breath"), ("mage", " casts ")])
def test_a_creature_opens_with_its_breath_or_a_spell(name, deed):
    assert deed in Bout(name, level=5).start().say("end turn")


@pytest.mark.parametrize(
    ("hero", "line", "move", "target"),
    [
        ("wizard", "ray of frost on the second one", "spell:ray of frost", "foe0#1"),
        ("wizard", "catch both dummies in burning hands", "spell:burning hands", "foe0"),
        ("wizard", "upcast magic missile at level 2", "spell:magic missile", ""),
        ("wizard", "put up mage armour", "spell:mage armor", ""),
        ("sorcerer", "quicken burning hands", "quickened_spell", ""),
        ("monk", "step of the wind", "dash", ""),
        ("monk", "sweep its legs", "shove", ""),
        ("monk", "run up and punch the first dummy", "", "foe0#0"),
        ("monk", "hit the second one", "", "foe0#1"),
    ],
)
def test_how_players_put_it_in_a_fight(hero, line, move, target):
    bout = Bout(DUMMY | {"count": 2, "plural": "dummies"}, hero=hero, level=3).start()
    bout.hero.spells = ["ray of frost", "burning hands", "magic missile", "mage armor"] * (hero != "monk")
    bout.say(line)
    assert (bout.last.ruling.move, bout.last.ruling.target, bout.last.ruling.form, bout.view.scene) == (
        move,
        target,
        "act",
        "Pit",
    )


def test_a_spell_with_nothing_to_hit_is_not_spent_and_the_rest_of_the_line_is_owned_up_to():
    bout = caster("magic missile").go("gate")
    assert "haven't done the rest" in bout.say("cast magic missile and take a short rest")
    assert (bout.hero.pools["slot_1"], bout.state.turn) == (4, 0)


def test_a_companion_casts_what_is_asked_for_and_saves_slots_when_told():
    bout = Bout(DUMMY, sidekicks=1).start()
    assert "Hedda casts Bless" in bout.say("Hedda, bless us", "end turn")
    bout.say("Hedda, save your spells", "end turn", "end turn")
    assert bout.state.party[1].pools["slot_1"] == 1


def test_the_manual_lists_exactly_the_spells_that_are_resolved():
    manual = (Path(__file__).parent.parent / "docs" / "fifth-edition.md").read_text(encoding="utf-8").lower()
    rows = re.findall(r"^\| (?:cantrips|\d) \| (.+) \|$", manual, re.MULTILINE)
    resolved = {name for name in assets.load("rules/fifth/spells") if powers.has_effect(spells.spell(name))}
    assert {name for row in rows for name in row.split(", ")} == resolved
