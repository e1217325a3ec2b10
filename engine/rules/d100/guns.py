"""Shooting: range, bonus and penalty dice, ammunition and jams."""

from lanternkeeper.engine.combat import conditions, health, zones
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.mechanics import percentile
from lanternkeeper.engine.rules.d100 import melee, rolls
from lanternkeeper.engine.sheet import Condition, Weapon
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

USUAL_RANGE = 45


def difficulty(world: World, shooter: Fighter, target: Fighter, weapon: Weapon) -> str | None:
    return percentile.shot_difficulty(weapon.range or USUAL_RANGE, zones.distance(world, shooter, target))


def rounds_left(fighter: Fighter, weapon: Weapon) -> int:
    """One that has no stated capacity never runs out."""
    return weapon.capacity - fighter.body.used.get(weapon.name, 0) if weapon.capacity else weapon.shots


def reload(step: Step, fighter: Fighter) -> None:
    """It takes the round. So does each try at clearing a jam."""
    zones.budget(step).actions = 0
    if fighter.bears("jammed"):
        skill = max(("mechanical_repair", "firearms"), key=lambda each: rolls.rating(fighter.sheet, each))
        if not step.log(fighter, rolls.check(fighter, skill, step.dice_of(fighter)), fighter.is_hero).success:
            step.about(fighter, "jam_stays")
            return
        conditions.cure(step, fighter, "jammed")
    for weapon in fighter.sheet.weapons:
        fighter.body.used.pop(weapon.name, None)
    step.about(fighter, "reloads")


def dive(step: Step, target: Fighter) -> None:
    """A passed Dodge gives a penalty die to each shot until the next turn, which is spent getting up."""
    step.about(target, "dives")
    conditions.give(step, target, Condition(condition="off_balance", until="its_turn_ends"), is_told=False)
    if step.log(target, rolls.check(target, "dodge", step.dice_of(target))).success:
        conditions.give(step, target, Condition(condition="cover", until="its_turn_ends"))


def fire(step: Step, shooter: Fighter, target: Fighter, weapon: Weapon, shots: int = 1) -> Roll:
    is_gun = "firearm" in weapon.properties
    distance = zones.distance(step, shooter, target)
    edge = (is_gun and percentile.is_point_blank(rolls.rating(shooter.sheet, "dexterity"), distance)) - (shots > 1)
    edge += (melee.build(target) >= 4) - (melee.build(target) <= -2) - zones.is_flanked(step, shooter, target)
    if weapon.capacity:
        shooter.body.used[weapon.name] = shooter.body.used.get(weapon.name, 0) + 1
    return melee.roll_attack(
        step, shooter, target, weapon, edge, difficulty(step, shooter, target, weapon) or "extreme"
    )


def malfunctions(weapon: Weapon, roll: Roll) -> bool:
    return "firearm" in weapon.properties and roll.total >= weapon.malfunction


def land(step: Step, shooter: Fighter, target: Fighter, weapon: Weapon, roll: Roll) -> None:
    if malfunctions(weapon, roll):
        step.about(shooter, "jams", weapon=weapon.name)
        conditions.give(step, shooter, Condition(condition="jammed", outlasts="fights"), is_told=False)
    elif not roll.success:
        health.tell_blow(step, shooter, target, weapon, "miss")
    else:
        if "bought" not in zones.budget(step).done:
            rolls.earn_mark(shooter, roll)
        is_extreme = roll.level == "critical" or (roll.level == "extreme" and roll.difficulty != "extreme")
        melee.hit(step, shooter, target, weapon, is_extreme)
