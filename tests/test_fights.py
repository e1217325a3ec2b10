"""What fights have in common: tactics, morale, defeat, companions, fitting, and the books that must balance."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanternkeeper.engine import game, rules
from lanternkeeper.engine.adventure import Creature
from lanternkeeper.engine.combat import fitting
from lanternkeeper.engine.offers import offers
from lanternkeeper.engine.rules import bestiary
from lanternkeeper.saves import library
from lanternkeeper.saves.game_file import GameFile
from tests.arena import DUMMY, THUG, Bout, arena
from tests.players import SEEDED, Reckless, Sensible, Sitting, roster


def band(name, count, **more):
    return {"name": name, "kind": name, "count": count, **more}


def test_the_foes_turn_is_one_paragraph_and_like_deeds_are_told_once():
    bout = Bout(band("wolf", 3, plural="wolves")).start().load(20, *[1] * 6, others=True)
    bout.say("end turn")
    story = [paragraph.text for paragraph in bout.last.paragraphs if paragraph.style == "story"]
    assert len(story) == 2
    assert story[1].startswith("The wolves ")
    assert story[1].count(".") == 1


def test_foes_cannot_strike_one_who_is_hidden():
    bout = Bout("ogre", hero="rogue").start().load(20, 20).load(20, 1, others=True)
    bout.say("hide")
    assert (bout.rolled("attack", "ogre"), len(bout.rolled("perception", "ogre"))) == ([], 1)


def test_a_foe_goes_for_whoever_hurt_it():
    for culprit in ("@you", "@Hedda Brightwater"):
        bout = Bout("ogre", sidekicks=1, level=5).start().close()
        bout.state.fight.grudges = {"foe0#0": {culprit: 5}}
        bout.say("Hedda, stay back", "end turn")
        assert (" Hedda" in bout.text.split("ogre")[1]) == (culprit != "@you")


def test_a_foe_stops_using_what_it_has_seen_to_be_useless():
    weapons = [
        {"name": "torch", "damage": "9", "attack": 30, "type": "fire"},
        {"name": "stick", "damage": "2", "attack": 30},
    ]
    bout = Bout(DUMMY | {"sheet": DUMMY["sheet"] | {"weapons": weapons}}).start().load(20, 10, 10, others=True)
    bout.hero.immunities = ["fire"]
    assert [bout.say("end turn") and bout.world.you.wounds for _ in range(2)] == [0, 2]


@pytest.mark.parametrize(
    ("kind", "hp", "face", "is_over"),
    [
        ("bandit", 3, 1, True),
        ("bandit", 4, 1, False),
        ("bandit", 3, 20, False),
        ("wolf", 3, 1, True),
        ("skeleton", 1, 1, False),
    ],
)
def test_morale_is_tested_at_a_third(kind, hp, face, is_over):
    bout = Bout(kind, level=5).start().load(20, face, others=True)
    bout.foe.body.hp = hp
    bout.say("end turn")
    assert (not bout.view.in_combat, "spared:foe0" in bout.state.facts) == (is_over, is_over and kind == "bandit")


def test_a_fight_can_be_talked_down_or_fled_and_both_keep_the_foes_wounds():
    bout = Bout("bandit").start().load(20, 20)
    bout.say("I tell him that this isn't worth dying for")
    assert (bout.view.in_combat, bout.hero.xp) == (False, 25)
    bout = Bout("ogre", level=5).start().close().load(20, 1, 1).load(20, 1, others=True)
    bout.foe.body.hp = 30
    bout.say("run away")
    assert (bout.view.scene, len(bout.rolled("attack", "ogre")), bout.foe.body.hp) == ("Gate", 1, 30)


def beaten(foe, coins=0, **terms):
    bout = Bout(foe, **terms).start().load(20, 19, others=True).load(20, 2, 2, 2)
    bout.hero.hp, bout.hero.coins, bout.hero.armour = 1, coins, 5
    bout.say("end turn")
    return bout


def test_defeat_is_rescue_robbery_or_capture():
    rescued, robbed, captured = beaten("wolf", 900), beaten("bandit", 900), beaten("bandit")
    assert [(each.view.scene, each.hero.coins) for each in (rescued, robbed, captured)] == [
        ("Gate", 900),
        ("Gate", 0),
        ("Pit", 0),
    ]
    assert all(
        each.hero.hp == 7 and each.state.minutes >= 60 and not each.view.ending for each in (rescued, robbed, captured)
    )
    assert "First decide" in captured.say("go to the gate")
    captured.load(20, 20).say("work the ropes loose")
    assert captured.state.bands["foe0"].stance == "unaware"
    robbed.load(20, 20).say("go to the pit", "threaten the bandit")
    assert robbed.hero.coins == 900


def test_in_a_deadly_game_three_failed_saves_end_it():
    bout = beaten("wolf", deadly=True)
    assert (len(bout.rolled("death_save")), bout.view.ending.name) == (3, "Fallen")


def test_companions_take_orders_that_cost_no_time():
    bout = Bout(DUMMY | {"count": 2}, sidekicks=2).start()
    healer, fighter = (each.name for each in bout.world.party()[1:])
    bout.say(f"tell {healer} to stay back", f"{fighter}, attack the second dummy")
    assert bout.state.fight.round == 1
    bout.load(20, 19, others=True).say("end turn")
    assert [member.hp < 200 for member in bout.state.bands["foe0"].members] == [False, True]
    assert not any(healer in roll.who for roll in bout.rolls)


def test_people_join_up_to_three_and_stay_where_they_are_left():
    ask = {"id": "ask", "label": "ask the guard along", "repeat": True, "outcome": {"join": "guard"}}
    people = [{"id": "guard", "name": "guard", "kind": "guard", "at": "gate", "actions": [ask]}]
    full, roomy = (Sitting(arena(people=people), sidekicks=count) for count in (3, 2))
    assert "stays behind" in full.say("ask the guard along")
    roomy.say("ask the guard along", "go to the pit")
    assert (len(roomy.view.companions), roomy.view.people) == (3, [])
    roomy.say("guard, go home")
    assert (len(roomy.view.companions), roomy.view.people) == (2, ["guard"])


def test_the_sidekick_is_offered_until_the_hero_sets_out():
    sitting = Sitting()
    sitting.last = game.begin(sitting.book, sitting.state.party[0], 1, companions=None)
    start, offer = sitting.last, sitting.view.suggestions[-1]
    assert "joins you" in sitting.say(offer)
    sitting.last = start
    sitting.say("go to the quay", "go back")
    assert offer not in sitting.view.suggestions


def fitted(name, count, party):
    made = fitting.muster(Creature(id="c", name=name, count=count, sheet=bestiary.sheet(name)))
    fitting.fit([made], party, False, rules.system("5e"))
    return made


@pytest.mark.parametrize(("name", "count"), [("hobgoblin", 6), ("adult red dragon", 1), ("ogre", 400)])
def test_any_fight_is_fitted_to_any_hero(name, count):
    for hero in roster("5e", 1)[0]:
        made = fitted(name, count, [hero])
        rounds, cost = fitting.forecast([made], [hero], rules.system("5e"))
        assert len(made.members) <= 3
        assert rounds < 5
        assert made.weight == 1 or cost * made.weight / 100 <= 0.45 * hero.max_hp
        assert made.sheet.xp * len(made.members) <= 51


def test_a_fight_within_its_budget_is_left_as_printed():
    heroes, sidekicks = roster("5e", 1)
    made = fitted("wolf", 3, [heroes[0], sidekicks[0]])
    assert ([member.hp for member in made.members], made.weight) == ([11] * 3, 100)


def test_every_monster_can_take_its_turn():
    for name in bestiary.names():
        bout = Bout(name, level=5, hero="barbarian").start()
        assert bout.say("end turn")
        assert bout.view.suggestions


def holdings(world):
    found = Counter({("", thing.id): world.count(thing) for thing in world.carried()})
    for each in world.party():
        found.update({(each.id, key): value for key, value in each.pools.items()})
        found.update(
            {
                (each.id, key): getattr(each.body, key)
                for key in ("hp", "temp_hp", "coins", "xp")
                if key != "xp" or each.is_hero
            }
        )
    for creature in world.adventure.creatures:
        if world.state.bands[creature.id].is_fitted:
            found.update({(each.id, "hp"): each.body.hp for each in world.members(creature)})
    return found


FOES = ["ghoul", "priest", "giant spider", "bandit captain", "troll", "mage", "young green dragon", "stirge"]


def any_game(seed, place):
    adventures = [
        *library.built_in(),
        arena(band(FOES[seed % 8], 2), band("goblin", 2)),
        arena(THUG | {"count": 3}, system="d100"),
    ]
    return Sitting(adventures[place], seed, seed, sidekicks=seed % 3, level=1 + seed % 5, deadly=seed % 4 == 0)


@SEEDED
@given(seed=st.integers(0, 9999), place=st.integers(0, 3))
def test_nothing_is_made_or_lost_without_an_event(seed, place):
    sitting, player = any_game(seed, place), Reckless(random.Random(seed))
    for _ in range(70):
        if sitting.state.ending:
            break
        assert offers(sitting.world)
        expected = holdings(sitting.world)
        known = {who for who, _ in expected}
        assert sitting.say(player.line(sitting.world)).strip()
        for event in sitting.last.events:
            if event.kind in ("change", "foe_change") and event.values["what"] not in ("armour", "exhaustion"):
                expected[event.values["id"], event.values["what"]] += event.values["after"] - event.values["before"]
            elif event.kind in ("note_gained", "note_lost", "note_fewer"):
                expected["", event.values["id"]] += event.values["change"]
        actual = holdings(sitting.world)
        staying = known & {who for who, _ in actual} | {""}
        assert all(
            expected[key] == actual[key] >= 0
            for key in {*expected, *actual}
            if key[0] in staying and ("#" not in key[0] or key[1] == "hp")
        )
        assert all(each.hp <= each.max_hp for each in sitting.state.party)
        assert "{" not in sitting.text


@SEEDED
@given(seed=st.integers(0, 9999), place=st.integers(2, 3))
def test_a_fight_that_is_saved_at_any_point_resumes_the_same(tmp_path_factory, seed, place):
    sitting, player, path = any_game(seed, place), Sensible(), tmp_path_factory.mktemp("save") / "game.sqlite"
    GameFile(path, (sitting.book.adventure, sitting.last)).close()
    for line in ["go to the pit", "attack", *[None] * 8]:
        if sitting.state.ending:
            break
        line = line or player.line(sitting.world)
        file = GameFile(path)
        resumed = game.play(sitting.book, file.state, line)
        file.commit(resumed)
        file.close()
        sitting.say(line)
        assert resumed == sitting.last


def test_a_save_can_hold_a_round_that_is_half_played(tmp_path):
    bout = Bout(THUG | {"count": 2}, system="d100", hero="reporter").start()
    bout.say("wait")
    assert (bout.state.fight.cursor, bout.state.fight.blow.attacker) == (1, "foe0#0")
    GameFile(tmp_path / "game.sqlite", (bout.book.adventure, bout.last)).close()
    file = GameFile(tmp_path / "game.sqlite")
    file.close()
    bout.say("2")
    assert game.play(bout.book, file.state, "2") == bout.last
    assert len(bout.rolled("fighting", "thug")) == 2


def test_a_companion_with_no_magic_gives_a_fallen_hero_a_potion():
    bout = Bout(DUMMY, sidekicks=2).start()
    del bout.state.party[1]
    bout.hero.hp, bout.hero.status = 0, "stable"
    bout.say("hold on")
    assert (bout.hero.status, "potion of healing" in bout.view.inventory) == ("conscious", False)
