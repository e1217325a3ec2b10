"""The answer key in ../shared/rules/cases.json. Each case goes in as high as its givens allow: mostly into a fight."""

import json

import pytest

from lanternkeeper.engine import rules
from lanternkeeper.engine.adventure import Check
from lanternkeeper.engine.combat import health
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.mechanics import percentile, twenty
from lanternkeeper.engine.powers import Damage
from lanternkeeper.engine.rules.d100 import development, guns, melee, rolls, sanity, wounds
from lanternkeeper.engine.rules.fifth import attacks, d20, harm
from lanternkeeper.engine.sheet import Condition, Weapon
from tests.arena import DUMMY, THUG, Bout, Loaded, d100
from tests.conftest import SHARED

KEY = SHARED / "rules" / "cases.json"
CASES = json.loads(KEY.read_text(encoding="utf-8")) if KEY.exists() else []
EDGES = {"normal": 0, "advantage": 1, "disadvantage": -1}
LEVEL_ROLLS = {"critical": 1, "extreme": 5, "hard": 20, "regular": 40, "failure": 70, "fumble": 100}
"""For a skill of 50."""
ADAPTERS = {}


def rule(name):
    return lambda function: ADAPTERS.setdefault(name, function)


def percent(*faces, **sheet):
    step = Bout(THUG, system="d100", hero="reporter", deadly=True).start().close().step(*faces)
    vars(step.hero).update(sheet)
    return step


def fifth(*faces, **sheet):
    step = Bout(DUMMY, deadly=True).start().close().step(*faces)
    vars(step.hero).update({"traits": [], "resistances": []} | sheet)
    return step


def shown(step):
    return [event.roll for event in step.events if event.roll]


@rule("d100.check")
def _(skill, difficulty, bonus, tens, units):
    step = percent(*(face + 1 for face in (*tens, units)), skills={"listen": skill})
    roll = step.test(Check(skills=["listen"], difficulty=difficulty), edges=[bonus])
    return {"roll": roll.total, "level": roll.level, "success": roll.success}


@rule("d100.damage_bonus")
def _(str, siz):
    return dict(zip(("damage_bonus", "build"), percentile.damage_bonus(str, siz), strict=True))


@rule("d100.derived")
def _(str, con, siz, dex, pow, age):
    return {
        "hp": percentile.hit_points(con, siz),
        "mp": percentile.magic_points(pow),
        "mov": percentile.move_rate(str, dex, siz, age),
    }


@rule("d100.opposed")
def _(skill_a, roll_a, skill_b, roll_b):
    step = percent(*d100(roll_a, roll_b), skills={"stealth": skill_a})
    has_won = step.test(Check(skills=["stealth"], against=skill_b)).success
    ours, theirs = shown(step)
    winner = percentile.opposed(ours.level, skill_a, theirs.level, skill_b)
    assert has_won == (winner in ("a", "tie"))
    return {"winner": winner}


@rule("d100.melee")
def _(attacker_level, defence, defender_level):
    step = percent(
        *d100(LEVEL_ROLLS[attacker_level], LEVEL_ROLLS[defender_level]), 1, skills={"dodge": 50}, hp=99, max_hp=99
    )
    club, fight, foe = (
        Weapon(name="club", damage="1d2", attack=50, skill="fighting"),
        step.state.fight,
        step.enemies()[0],
    )
    step.hero.weapons, fight.habits["melee"] = [club], defence
    melee.exchange(step, fight, foe, step.you, club, melee.open_with(step, fight, foe, step.you, club))
    outcome = "hit" if step.you.wounds else "defender_hits" if foe.wounds else "miss"
    return {"outcome": outcome, "extreme_damage": any(event.kind == "log_extreme" for event in step.events)}


@rule("d100.manoeuvre")
def _(build, opponent_build):
    bout = Bout(THUG, system="d100", hero="reporter").start().close()
    bout.hero.figures["build"], bout.foe.sheet.figures["build"] = str(build), str(opponent_build)
    bout.say("grapple the thug")
    made = bout.rolled("fighting")
    return {"possible": bool(made), "penalty_dice": -made[0].edge if made else None}


@rule("d100.extreme_damage")
def _(weapon, damage_bonus, impales, extra_roll):
    flat = int(weapon.partition("+")[2] or 0)
    step = percent(*([extra_roll - flat] if impales else []), figures={"damage_bonus": damage_bonus})
    foe = step.enemies()[0]
    foe.sheet.max_hp = foe.body.hp = 100
    melee.hit(step, step.you, foe, Weapon(name="it", damage=weapon, attack=50, properties=["impales"] * impales), True)
    return {"damage": foe.wounds}


@rule("d100.firearm")
def _(dex, base_range, distance, monkeypatch):
    monkeypatch.setattr(guns.zones, "distance", lambda *_: distance)
    step = percent(1, 1, 1, scores={"dexterity": dex})
    gun, foe = (
        Weapon(name="gun", damage="1", attack=50, ranged=True, range=base_range, properties=["firearm"]),
        step.enemies()[0],
    )
    return {
        "difficulty": guns.difficulty(step, step.you, foe, gun),
        "point_blank": guns.fire(step, step.you, foe, gun).edge == 1,
    }


@rule("d100.wound")
def _(max_hp, hp, had_major_wound, damage):
    old = [Condition(condition=wounds.MAJOR, outlasts="rests")] * had_major_wound
    step = percent(*d100(10), max_hp=max_hp, hp=hp, conditions=old)
    step.rules.harm(step, step.you, damage)
    state = step.hero.status
    is_major = None if state == "dead" else step.you.bears(wounds.MAJOR)
    return {"hp": step.hero.hp, "major_wound": is_major, "state": state, "con_roll": bool(shown(step))}


@rule("d100.sanity")
def _(san, san_at_day_start, int, roll, loss_on_pass, loss_on_fail, max_loss, int_roll):
    is_rolled = (graded := percentile.grade(roll, san)).level != "fumble" and not graded.success
    faces = [*d100(roll), *[loss_on_fail] * is_rolled, *d100(int_roll), 1, 1, 1]
    step = percent(
        *faces, pools={"sanity": san}, scores={"intelligence": int}, used={sanity.LOST_TODAY: san_at_day_start - san}
    )
    step.rules.shock(step, f"{loss_on_pass}/1d{max_loss}")
    kinds = [kind for kind in ("temporary", "indefinite") if step.you.bears(f"{kind}_insanity")]
    insanity = "permanent" if step.rules.is_broken(step.hero) else "".join(kinds) or "none"
    return {"loss": san - step.hero.pools["sanity"], "san": step.hero.pools["sanity"], "insanity": insanity}


def chances(kind, roll, luck=0):
    roll.skill = {"skill": "listen", "combat": "fighting"}.get(kind, kind)
    step = percent(pools={"luck": luck})
    return {chance.kind: chance.values for chance in step.rules.second_chances(step.hero, roll)}


@rule("d100.luck")
def _(kind, skill, difficulty, roll, pushed, luck):
    made = rolls.roll("", skill, Loaded(*d100(roll)), difficulty)
    made.is_pushed = pushed
    offered = chances(kind, made, luck)
    return {"allowed": "luck" in offered, "cost": offered.get("luck", {}).get("cost")}


@rule("d100.push")
def _(kind, level, already_pushed):
    made = Roll(
        kind="check", skill="", dice=[], total=LEVEL_ROLLS[level], target=50, level=level, is_pushed=already_pushed
    )
    return {"allowed": "push" in chances(kind, made)}


@rule("d100.improvement")
def _(skill, roll, d10):
    step = percent(roll, d10, 1, 1, 1, 1, skills={"listen": skill}, marks=["listen"], pools={"sanity": 50, "luck": 99})
    development.develop(step)
    return {"skill": step.hero.skills["listen"], "regains_sanity": step.hero.pools["sanity"] > 50}


@rule("5e.check")
def _(modifier, dc, mode, dice):
    roll = fifth(*dice, skills={"arcana": modifier}).test(Check(skills=["arcana"], dc=dc), edges=[EDGES[mode]])
    return {"total": roll.total, "success": roll.success}


@rule("5e.attack")
def _(d20, modifier, ac, cover):
    roll = attacks.d20.attack(fifth().you, {"weapon_attack"}, modifier, ac, Loaded(d20), cover=cover)
    return {"hit": roll.success, "critical": roll.level == "critical"}


@rule("5e.damage")
def _(amount, reduction, resistant, vulnerable, immune):
    step = fifth(resistances=["fire"] * resistant, vulnerabilities=["fire"] * vulnerable, immunities=["fire"] * immune)
    return {"damage": harm.reckon(step, None, step.you, {"fire": amount}, reduction)}


@rule("5e.critical_damage")
def _(damage):
    step = fifth(*[1] * 4)
    attacks.roll_damage(step, step.you, [Damage(dice=damage)], is_critical=True)
    return {"roll": shown(step)[0].formula}


@rule("5e.hit_points")
def _(max_hp, hp, temp_hp, damage, critical):
    step = fifth(max_hp=max_hp, hp=hp, temp_hp=temp_hp, status="conscious" if hp else "dying")
    harm.suffer(step, None, step.you, damage, is_critical=critical)
    hero = step.hero
    return {
        "hp": hero.hp,
        "temp_hp": hero.temp_hp,
        "state": hero.status,
        "failures": None if hero.status == "dead" else hero.saves_failed,
    }


@rule("5e.healing")
def _(max_hp, hp, amount):
    step = fifth(max_hp=max_hp, hp=hp, status="conscious" if hp else "dying")
    health.heal(step, step.you, amount)
    assert step.you.is_up
    return {"hp": step.hero.hp}


@rule("5e.death_save")
def _(successes, failures, d20, exhaustion):
    step = fifth(d20, hp=0, status="dying", saves_made=successes, saves_failed=failures, exhaustion=exhaustion)
    step.rules.cling(step, step.you)
    hero = step.hero
    counts = (None, None) if hero.status == "dead" else (hero.saves_made, hero.saves_failed)
    return {"successes": counts[0], "failures": counts[1], "state": hero.status}


@rule("5e.concentration_dc")
def _(damage):
    step = fifth(20, max_hp=200, hp=200, conditions=[Condition(condition="concentrating", spell="bless")])
    step.rules.harm(step, step.you, damage)
    return {"dc": shown(step)[0].target}


@rule("5e.ability_modifier")
def _(score):
    return {"modifier": d20.rating(fifth(scores={"wisdom": score}).hero, "wisdom")}


@rule("5e.proficiency_bonus")
def _(level):
    hero = rules.system("5e").maker.ready_made(level)[0]
    return {"bonus": d20.rating(hero, "strength", save=True) - d20.rating(hero, "strength")}


@rule("5e.armor_class")
def _(armor, dex_modifier, shield):
    maker, hero = rules.system("5e").maker, fifth().hero
    hero.scores["dexterity"] = 10 + 2 * dex_modifier
    maker.outfit(hero, [maker.item(id).gear() for id in [armor.lower().replace(" ", "_"), *["shield"] * shield]])
    return {"ac": hero.armour}


@rule("5e.passive_perception")
def _(modifier, mode):
    blurred = [Condition(condition="deafened")] * (mode == "disadvantage")
    step = fifth(skills={"perception": modifier}, conditions=blurred)
    return {"score": step.rules.sneaking([step.you], is_expected=mode == "advantage").dc}


@rule("5e.caster_level")
def _(full_caster_levels, half_caster_levels):
    return {"level": twenty.caster_level(full_caster_levels, half_caster_levels)}


@rule("5e.encounter_budget")
def _(party_size, level, difficulty):
    return {"xp": rules.system("5e").xp_budget([level] * party_size, difficulty)}


@pytest.mark.skipif(not CASES, reason="the answer key is not beside the project")
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_answer_key(case, monkeypatch):
    tools = {"monkeypatch": monkeypatch} if case["rule"] == "d100.firearm" else {}
    assert ADAPTERS[case["rule"]](**case["given"], **tools) == case["expect"]
