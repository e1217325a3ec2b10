"""The d100 rules, through typed lines."""

from lanternkeeper.engine.rules.d100 import wounds
from tests.arena import THUG, Bout
from tests.players import Sitting

GUNMAN = {
    "name": "gunman",
    "sheet": THUG["sheet"]
    | {"weapons": [{"name": "pistol", "damage": "2", "attack": 50, "skill": "firearms", "ranged": True}]},
}


def brawl(foe=THUG, hero="reporter", **terms):
    return Bout(foe, system="d100", hero=hero, **terms).start()


def alone(hero="reporter"):
    return Bout(THUG, system="d100", hero=hero).go("gate")


def test_the_defence_is_asked_once_and_can_be_changed():
    bout = brawl()
    bout.say("wait")
    assert [choice.split(" (")[0] for choice in bout.view.choices] == ["fight back", "dodge"]
    bout.load(100, 35, others=True).load(100, 15).load(6, 3).say("fight back")
    assert (bout.foe.wounds, bout.world.you.wounds) == (3, 0)
    bout.say("dodge")
    bout.load(100, 35, others=True).load(100, 35).say("wait")
    assert (bout.view.choices, bout.world.you.wounds, len(bout.rolled("dodge"))) == ([], 0, 1)


def test_the_second_attacker_in_a_round_has_a_bonus_die():
    bout = brawl(THUG | {"count": 2})
    bout.say("wait", "dodge")
    assert [roll.edge for roll in bout.rolled("fighting", "thug")] == [0, 1]


def test_luck_can_turn_a_near_miss_and_earns_no_mark():
    bout = brawl().load(100, 50).load(100, 90, others=True).load(6, 4)
    bout.say("hit the thug", "spend luck")
    assert (bout.hero.pools["luck"], bout.foe.wounds, bout.hero.marks) == (55, 4, [])


def test_a_disarmed_foe_has_only_fists():
    bout = brawl().load(100, 10).load(100, 90, others=True)
    assert "comes at you with fists" in bout.say("disarm him")


def test_shots_use_rounds_and_several_take_a_penalty_die():
    bout = brawl(THUG | {"sheet": THUG["sheet"] | {"max_hp": 500}}, hero="detective").load(100, *[95] * 6)
    bout.state.fight.habits["melee"] = "dodge"
    bout.foe.sheet.weapons[0].attack, bout.hero.weapons[0].malfunction = 0, 101
    bout.say("shoot the thug three times")
    assert [roll.edge for roll in bout.rolled("firearms")] == [-1] * 3
    bout.say("shoot three times")
    assert [roll.edge for roll in bout.rolled("firearms")] == [0] * 3  # Point blank cancels it.
    assert "You reload" in bout.say("shoot")


def test_a_malfunction_jams_the_gun_until_it_is_cleared():
    bout = brawl(hero="detective").load(100, 100)
    bout.state.fight.habits["melee"], bout.foe.sheet.weapons[0].attack = "dodge", 0
    assert "jams" in bout.say("shoot the thug")
    assert "reload" in bout.view.suggestions
    bout.load(100, 5).say("reload")
    assert bout.view.conditions == []


def test_diving_for_cover_spoils_the_shot_and_costs_the_next_turn():
    bout = brawl(GUNMAN).load(100, 5)
    bout.say("wait", "dive")
    assert bout.rolled("firearms", "gunman")[0].edge == -1
    assert (bout.state.fight.round, bout.world.you.bears("cover"), len(bout.view.choices)) == (2, False, 2)


def test_first_aid_stops_the_dying_and_medicine_ends_the_danger():
    step = Bout(THUG, system="d100", hero="reporter", sidekicks=1, deadly=True).go("gate").step(1, 6, 1, 6, 2)
    you, friend = step.party()
    friend.sheet.skills["medicine"], you.body.hp = 50, 6
    step.rules.harm(step, you, 6)
    assert you.body.status == "dying"
    step.rules.tend(step, friend, you)
    assert (you.body.hp, you.bears(wounds.CRITICAL)) == (1, True)
    step.rules.rest(step, False)
    assert (you.body.hp, you.bears(wounds.CRITICAL), you.bears(wounds.MAJOR)) == (3, False, True)


def test_first_aid_helps_an_injury_once_and_sleep_gives_a_point():
    bout = alone()
    bout.hero.hp, bout.hero.used = 5, {"hurt_at": 0}
    bout.load(100, 10, 10).say("bandage my wounds", "bandage my wounds")
    assert bout.hero.hp == 6
    bout.say("sleep")
    assert bout.hero.hp == 7


def test_a_great_shock_brings_a_bout_a_scar_and_another_bout_at_any_loss():
    bout = alone().load(100, 90, 10).load(6, 5).load(10, 9, 9, 1)
    assert "Temporary insanity, for 9 h" in bout.say(".sc 0/1d6")
    assert (len(bout.hero.scars), bout.state.minutes) == (1, 60)
    bout.load(100, 10).load(10, 3, 1).say(".sc 1/1")
    assert (bout.hero.hp, bout.hero.pools["sanity"]) == (6, 59)


def test_no_sanity_is_lost_in_a_bout_and_none_left_ends_the_game():
    bout = brawl().load(100, 90, 10).load(10, 2, 4, 5)
    bout.say(".sc 0/5", ".sc 9/9")
    assert bout.hero.pools["sanity"] == 60
    lost = alone()
    lost.say(".sc 99/99")
    assert lost.view.ending.name == "Fallen"


def test_the_idea_roll_gives_its_lead_either_way():
    told = {}
    for face in (5, 95):
        sitting = Sitting(assist=True)
        told[face] = sitting.say(f"/dice {face}", "I make an idea roll").split("\n")[-1], sitting.state.minutes
    assert told[5][0] == told[95][0]
    assert (told[5][0].startswith("Idea: "), told[5][1], told[95][1]) == (True, 5, 30)


def test_a_skill_that_was_used_may_improve_at_the_end():
    weak = THUG | {"sheet": THUG["sheet"] | {"max_hp": 1}}
    bout = brawl(weak, more={"ends": True}).load(100, 40, 80, 1).load(100, 90, others=True).load(10, 7)
    assert "Fighting improves: 45 → 52" in bout.say("hit the thug")
    assert (bout.hero.skills["fighting"], bout.hero.marks) == (52, [])
