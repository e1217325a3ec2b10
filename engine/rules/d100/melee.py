"""Blows and manoeuvres, against a dodge or a fight back."""

from lanternkeeper.engine.combat import conditions, health, zones
from lanternkeeper.engine.dice import Formula, parse
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.mechanics import percentile
from lanternkeeper.engine.rules.d100 import rolls, wounds
from lanternkeeper.engine.sheet import Condition, Weapon
from lanternkeeper.engine.state import Fight
from lanternkeeper.engine.step import Step

AIMS = {"grapple": "grappled", "shove": "prone", "disarm": "disarmed", "escape": ""}
"""Each manoeuvre, and the condition that it gives."""


def weapons(fighter: Fighter) -> list[Weapon]:
    """A jammed gun is no weapon. One who has been disarmed has fists."""
    fists = Weapon(
        name="fists",
        damage="1d3",
        attack=rolls.rating(fighter.sheet, "fighting"),
        skill="fighting",
        properties=["unarmed"],
    )
    own = [each for each in fighter.sheet.weapons if not ("firearm" in each.properties and fighter.bears("jammed"))]
    own = [] if fighter.bears("disarmed") else sorted(own, key=lambda each: -parse(each.damage).mean * each.attack)
    return own if any(not each.ranged for each in own) else [*own, fists]


def in_hand(fighter: Fighter) -> Weapon:
    return next(each for each in weapons(fighter) if not each.ranged)


def build(fighter: Fighter) -> int:
    return int(fighter.sheet.figures.get("build", 0))


def roll_attack(
    step: Step, attacker: Fighter, target: Fighter, weapon: Weapon, edge: int, difficulty: str = "regular"
) -> Roll:
    """The fighters' states add to `edge`. Each penalty past two is a step of difficulty."""
    far = "attacked_far" if weapon.ranged else "attacked_near"
    edge += sum([*attacker.edges({"attack", weapon.skill}), *target.edges({"attacked", far})]) - step.is_in_the_dark(
        attacker
    )
    edge += step.take_edge() if attacker.is_hero else 0
    harder = percentile.DIFFICULTIES.index(difficulty) + max(0, -edge - percentile.MOST_EXTRA_DICE)
    difficulty = percentile.DIFFICULTIES[min(2, harder)]
    attacker.use_up({"attack", weapon.skill})
    roll = rolls.roll(weapon.skill, weapon.attack, step.dice_of(attacker), difficulty, edge)
    roll.kind = "attack"
    return step.log(attacker, roll)


def open_with(step: Step, fight: Fight, attacker: Fighter, target: Fighter, weapon: Weapon, aim: str = "") -> Roll:
    is_outnumbered = fight.reactions.get(target.id, 0) >= target.sheet.attacks
    penalty = (percentile.manoeuvre_penalty(build(attacker), build(target)) or 0) if aim else 0
    return roll_attack(step, attacker, target, weapon, is_outnumbered - penalty)


def _defence(fight: Fight, target: Fighter) -> str:
    if not target.can_act:
        return ""
    if target.is_hero:
        return fight.habits.get("melee", "dodge")
    return "fight_back" if in_hand(target).attack >= rolls.rating(target.sheet, "dodge") else "dodge"


def exchange(
    step: Step, fight: Fight, attacker: Fighter, target: Fighter, weapon: Weapon, roll: Roll, aim: str = ""
) -> None:
    """The defender answers a roll to hit. A dodge is rolled only if there is something to dodge."""
    defence, level = _defence(fight, target), "failure"
    if defence == "fight_back" or (defence and roll.success):
        value = in_hand(target).attack if defence == "fight_back" else rolls.rating(target.sheet, "dodge")
        skill = "fighting" if defence == "fight_back" else "dodge"
        answer = rolls.roll(skill, value, step.dice_of(target), edge=sum(target.edges({skill})))
        answer.kind = "attack"
        level = step.log(target, answer).level
    else:
        answer = None
    fight.reactions[target.id] = fight.reactions.get(target.id, 0) + 1
    outcome, is_extreme = percentile.melee(roll.level if roll.success else "failure", defence, level)
    if outcome == "hit":
        if "bought" not in zones.budget(step).done:
            rolls.earn_mark(attacker, roll)
        if aim:
            _achieve(step, attacker, target, aim)
        else:
            hit(step, attacker, target, weapon, is_extreme)
        return
    if answer:
        rolls.earn_mark(target, answer)
    if outcome == "defender_hits":
        step.about(target, "counters", whom=attacker.name)
        zones.budget(step).done.append("told")
        hit(step, target, attacker, in_hand(target), False)
    elif aim:
        step.about(*((attacker, "struggles") if aim == "escape" else (target, "keeps_footing")))
    else:
        health.tell_blow(step, attacker, target, weapon, "dodged" if roll.success else "miss")


def _achieve(step: Step, attacker: Fighter, target: Fighter, aim: str) -> None:
    if aim == "escape":
        step.about(attacker, "breaks_free")
        conditions.cure(step, attacker, "grappled", is_told=False)
    else:
        conditions.give(step, target, Condition(condition=AIMS[aim], source=attacker.id))


def hit(step: Step, attacker: Fighter, target: Fighter, weapon: Weapon, is_extreme: bool) -> None:
    """A gun adds no damage bonus, and a bow or a thrown thing half of it."""
    bonus = "0" if "firearm" in weapon.properties else attacker.sheet.figures.get("damage_bonus", "0")
    if weapon.ranged and bonus != "0":
        bonus = (
            str(int(step.roll(attacker, "damage_bonus", bonus) / 2)) if parse(bonus).dice else str(int(int(bonus) / 2))
        )
    if is_extreme:
        extra = step.roll(attacker, "damage", weapon.damage) if "impales" in weapon.properties else 0
        rolled = percentile.extreme_damage(weapon.damage, bonus, extra)
        step.about(
            attacker,
            "log_extreme",
            formula=str(parse(weapon.damage) + parse(bonus) + Formula((), extra)),
            damage=rolled,
        )
    else:
        rolled = step.roll(attacker, "damage", parse(weapon.damage) + parse(bonus))
    damage = max(0, health.weigh(step, attacker, rolled) - target.sheet.armour)
    is_last = wounds.will_fall(target, damage)
    result = "fells" if is_last else "no_damage" if not damage else "critical" if is_extreme else "hit"
    health.tell_blow(step, attacker, target, weapon, result, damage)
    wounds.suffer(step, attacker, target, damage, is_told=not is_last)
