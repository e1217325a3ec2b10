"""The turn of a creature or a companion: what it means to do, and doing it."""

from lanternkeeper.engine.combat import tactics, zones
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.powers import Spell
from lanternkeeper.engine.rules.fifth import actions, attacks, judgement, reactions, talents
from lanternkeeper.engine.state import Fight
from lanternkeeper.engine.step import Step

FIRST_RESORT = 0.4
"""A creature opens with a breath or a spell that is worth at least this share of its attacks."""


def plan(step: Step, fighter: Fighter, target: Fighter) -> list[str]:
    options = [(worth, talent) for worth, talent, _ in judgement.options(step, fighter) if not talent.power.on]
    if step.state.orders.get(fighter.id) == tactics.THRIFTY:
        options = [
            (worth, talent) for worth, talent in options if isinstance(talent.power, Spell) and not talent.power.level
        ]
    quick = [talent.id for _, talent in options if talent.time == "bonus"][:1]
    best, worth = next(((t.id, worth) for worth, t in options if t.time == "action"), ("", 0))
    by_arms = judgement.attack_worth(step, fighter, target)
    is_own_routine = best.removeprefix("power:") in fighter.sheet.multiattack
    is_unspent = fighter.is_foe and not tactics.has_seen(step, f"casts:{fighter.id}")
    if best and worth > by_arms * (FIRST_RESORT if is_unspent else 1) and not is_own_routine:
        return [best, *quick]
    if actions.bond(fighter) and (not by_arms or fighter.bears("restrained")):
        return ["escape"]
    if not fighter.is_foe:
        return [*quick, "attack"]
    is_archer = any(weapon.ranged for weapon in attacks.weapons(fighter)[:1])
    slips = ["slip"] * (
        is_archer and fighter.can("nimble_escape", "cunning_action") and bool(zones.engaged(step, fighter))
    )
    return [*slips, *_routine(step, fighter, target), *quick]


def _routine(step: Step, fighter: Fighter, target: Fighter) -> list[str]:
    """Its multiattack as printed if all of that can reach, and otherwise its best attack for each."""
    weapons = {weapon.name: weapon for weapon in fighter.sheet.weapons}
    printed = [f"{'weapon' if name in weapons else 'power'}:{name}" for name in fighter.sheet.multiattack]
    if printed and all(
        judgement.weapon_worth(step, fighter, target, weapons[name])
        for name in fighter.sheet.multiattack
        if name in weapons
    ):
        return printed
    return ["weapon:"] * fighter.sheet.attacks


def carry_out(step: Step, fight: Fight, fighter: Fighter, deed: str) -> None:
    target = tactics.choose(step, fighter, fight.target)
    kind, _, name = deed.partition(":")
    if target is None:
        fight.plan = []
    elif kind == "weapon":
        _use_weapon(step, fight, fighter, target, name)
    elif kind == "attack":
        actions.attack(step, fighter, target)
    elif kind == "escape":
        actions.perform(step, fighter, kind, None)
    elif kind == "slip":
        zones.budget(step).done.append("disengaged")
        if (direction := zones.away(step, fighter)) and zones.walk(step, fighter, direction):
            step.about(fighter, "slips_back")
    elif (talent := talents.find(step, fighter, deed)) and not talent.refusal:
        if kind == "spell" and fighter.is_foe and reactions.before_spell(step, fight, fighter):
            fight.plan.insert(0, deed)
        elif aim := judgement.talent_worth(step, fighter, talent)[1]:
            talents.use(step, fighter, talent, aim)


def _use_weapon(step: Step, fight: Fight, fighter: Fighter, target: Fighter, name: str) -> None:
    weapon = next((each for each in fighter.sheet.weapons if each.name == name), None) or judgement.best_weapon(
        step, fighter, target
    )
    if weapon is None:
        step.about(fighter, "hesitates")
        fight.plan = []
        return
    closes = not weapon.ranged and judgement.can_reach(step, fighter, target, zones.REACH)
    if not zones.approach(step, fighter, target, zones.REACH if closes else attacks.reach_of(weapon)):
        if "told" not in zones.budget(step).done:
            zones.rush(step, fighter, target)
        fight.plan = []
        return
    roll = attacks.swing(step, fighter, target, weapon)
    if target.is_hero and reactions.before_hit(step, fight, fighter, weapon, roll):
        return
    if attacks.land(step, fighter, target, weapon, roll) and target.is_hero:
        reactions.after_hurt(step, fight, fighter)
