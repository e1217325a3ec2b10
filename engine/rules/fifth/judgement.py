"""What each weapon and talent is worth just now, in hit points. Creatures and suggestions go by it."""

from collections.abc import Iterator

from lanternkeeper.engine.combat import tactics, zones
from lanternkeeper.engine.dice import parse
from lanternkeeper.engine.fighter import Fighter, condition_modifiers
from lanternkeeper.engine.powers import Power, Spell
from lanternkeeper.engine.rules.fifth import attacks, powers, spells, talents
from lanternkeeper.engine.rules.fifth.talents import Talent
from lanternkeeper.engine.sheet import Sheet, Weapon
from lanternkeeper.engine.world import World

LANDS = 0.62
"""The share of attacks that hit and of saves that fail, as one who doesn't know the target's figures would guess."""
SLOT_WORTH = 2.0


def _known_share(world: World, target: Fighter, type: str) -> float:
    """What has been seen of how such damage tells on it."""
    shares = {"immune": 0.0, "resistant": 0.5, "vulnerable": 2.0}
    who = target.id.partition("#")[0]
    return next((share for kind, share in shares.items() if tactics.has_seen(world, f"{kind}:{who}:{type}")), 1.0)


def can_reach(world: World, fighter: Fighter, target: Fighter, feet: int) -> bool:
    moves = 0 if fighter.has("still") else zones.budget(world).moves
    return zones.steps_to(world, fighter, target, feet) <= moves


def weapon_worth(world: World, fighter: Fighter, target: Fighter, weapon: Weapon) -> float:
    if not can_reach(world, fighter, target, attacks.reach_of(weapon)):
        return 0
    is_awkward = weapon.ranged and bool(zones.engaged(world, fighter))
    is_long = bool(weapon.range and zones.steps_to(world, fighter, target, weapon.range))
    chance = min(0.95, 0.35 + weapon.attack / 20)
    rider = 3 * any(not target.bears(each.condition) for each in weapon.inflicts)
    damage = attacks.mean_damage(weapon) * _known_share(world, target, weapon.type) + rider + bool(weapon.mastery)
    return chance * damage * (0.5 if is_awkward or is_long else 1) + 0.01


def best_weapon(world: World, fighter: Fighter, target: Fighter) -> Weapon | None:
    return max(attacks.weapons(fighter), key=lambda each: weapon_worth(world, fighter, target, each), default=None)


def attack_worth(world: World, fighter: Fighter, target: Fighter) -> float:
    weapon = best_weapon(world, fighter, target)
    return min(target.body.hp, weapon_worth(world, fighter, target, weapon) * fighter.sheet.attacks) if weapon else 0


def mean_damage(power: Power) -> float:
    share = (0.8 if power.half else LANDS) if power.attack or power.save else 1
    return sum(parse(each.dice).mean for each in power.damage) * power.beams * share


def _harm_worth(world: World, user: Fighter, power: Power, target: Fighter) -> float:
    if not powers.works_on(power, target):
        return 0
    share = _known_share(world, target, power.damage[0].type) if power.damage else 0
    is_awkward = power.attack and power.range > 2 * zones.REACH and bool(zones.engaged(world, user))
    damage = (mean_damage(power) + LANDS * powers.flat_bonus(user, power)) * share * (0.6 if is_awkward else 1)
    worth = min(target.body.hp, damage)
    for each in power.inflicts if target.can_act else []:
        modifiers = condition_modifiers(target.system, each.condition)
        if modifiers and not target.bears(each.condition):
            is_disabling = modifiers.helpless or modifiers.flees or "incapacitated" in modifiers.implies
            is_brief = bool(each.until) and not each.worsens
            worth += (
                min(12, target.body.hp * (0.2 if is_brief else 0.45))
                if is_disabling
                else 0.5
                if is_brief
                else min(3.5, target.body.hp / 4)
            )
    return worth


def _help_worth(world: World, talent: Talent, power: Power, target: Fighter) -> float:
    if talent.is_healing:
        if not target.is_bloodied:
            return 0
        return 30 if not target.is_up else 3 + 20 * (1 - 2 * target.body.hp / target.sheet.max_hp)
    if talent.id == "wild_shape" and any(count for pool, count in target.pools.items() if pool.startswith("slot_")):
        return 0
    if power.does == "stabilise":
        return 10 * (target.body.status == "dying")
    if any(target.bears(name) for name in power.cures):
        return 6
    useful = [
        found
        for each in power.inflicts
        if not target.bears(each.condition) and (found := condition_modifiers(target.system, each.condition))
    ]
    if any(each.unarmoured for each in useful):
        return 6 * (target.sheet.figures.get("armour_weight") == "none" and target.is_hero)
    is_for_fights = any(
        each.armour
        or each.damage
        or each.extra_attacks
        or each.resists
        or "attack" in each.adds
        or "attacked" in each.hinders
        or {"attack", "spell_attack", "strength_attack"} & set(each.helps)
        for each in useful
    )
    is_worth_it = sum(each.body.hp for each in zones.opponents(world, target)) >= 12
    return 3.0 * (
        target.is_up
        and is_worth_it
        and (
            is_for_fights
            or talent.id in ("sacred_weapon", "action_surge")
            or bool(power.temp_hp and not target.body.temp_hp)
        )
    )


def talent_worth(world: World, user: Fighter, talent: Talent) -> tuple[float, Fighter | None]:
    """Less what it uses up, so that a cantrip is preferred for a weak foe."""
    power, slot = talent.power, 0
    if isinstance(power, Spell):
        if power.concentration and not spells.is_sustained(user, power) and spells.holds_something(world, user):
            return 0, None
        slot = spells.slot_for(world, user, power) or 0
        power = spells.at_level(user, power, slot)
    options: list[tuple[float, Fighter | None]] = [(0, None)]
    pool = {"foe": tactics.targets(world, user), "ally": zones.side(world, user), "self": [user]}.get(power.target, [])
    for first in pool:
        if (talent.id == "bardic_inspiration" and first.id == user.id) or (
            world.state.fight and not can_reach(world, user, first, power.range)
        ):
            continue
        caught = powers.caught(world, user, power, first)
        if talent.id == "flurry_of_blows":
            worth = 4.0 * (first.body.hp > 8)
        elif power.target == "foe":
            worth = sum(_harm_worth(world, user, power, each) for each in caught)
        else:
            worth = sum(_help_worth(world, talent, power, each) for each in caught)
        options.append((worth - SLOT_WORTH * slot - 0.1 * zones.gap(world, user, first) * bool(worth), first))
    return max(options, key=lambda option: option[0])


def options(world: World, user: Fighter) -> Iterator[tuple[float, Talent, Fighter]]:
    """The talents that could be used now to some purpose, best first."""
    found = [
        (*talent_worth(world, user, each), each)
        for each in talents.owned(world, user)
        if not each.refusal and each.time not in ("reaction", "long")
    ]
    for worth, target, talent in sorted(found, key=lambda option: -option[0]):
        if worth > 0 and target:
            yield worth, talent, target


def threat(attacker: Sheet, defender: Sheet) -> float:
    """A round of its usual attack. A third of its rounds go to its best limited power, where that is better."""

    def chance(bonus: int) -> float:
        return (min(19, max(1, 21 - defender.armour + bonus)) + 0.6) / 20

    def share(type: str) -> float:
        return 0.25 if type in defender.immunities else 0.5 if type in defender.resistances else 1

    blows = [
        chance(each.attack) * attacks.mean_damage(each) * share(each.type) * attacker.attacks
        for each in attacker.weapons
    ]
    known = [found for name in attacker.spells if (found := spells.spell(name)) and found.target == "foe"]
    cantrips = [mean_damage(each) * spells.tier(attacker.level) for each in known if not each.level]
    usual = max([0.1, *blows, *cantrips]) + LANDS / 2 * parse(attacker.figures.get("sneak_attack", "0")).mean
    best = max([usual, *(mean_damage(each) for each in [*attacker.powers, *known])])
    return (2 * usual + best) / 3
