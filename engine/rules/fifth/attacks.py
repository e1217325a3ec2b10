"""One weapon attack: the roll, what is added to a hit, and the weapon's mastery."""

from collections.abc import Collection, Iterator

from lanternkeeper.engine.combat import conditions, health, tactics, zones
from lanternkeeper.engine.dice import Formula, parse
from lanternkeeper.engine.events import Roll, amount
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.mechanics import twenty
from lanternkeeper.engine.powers import Damage, Infliction
from lanternkeeper.engine.rules import bestiary
from lanternkeeper.engine.rules.fifth import d20, harm
from lanternkeeper.engine.sheet import Condition, Weapon
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

PHYSICAL = ("bludgeoning", "piercing", "slashing")
SMALLER_THAN_HUGE = ("tiny", "small", "medium", "large")


def beast_form(level: int) -> str:
    return "black bear" if level >= 4 else "wolf"


def mean_damage(weapon: Weapon) -> float:
    return parse(weapon.damage).mean + sum(parse(each.dice).mean for each in weapon.extra)


def weapons(fighter: Fighter) -> list[Weapon]:
    beast = bestiary.sheet(beast_form(fighter.sheet.level)) if fighter.bears("wild_shape") else None
    return sorted((beast or fighter.sheet).weapons, key=lambda weapon: -mean_damage(weapon) * (8 + weapon.attack))


def reach_of(weapon: Weapon) -> int:
    return weapon.long_range or weapon.range or zones.REACH


def own_dc(fighter: Fighter, ability: str) -> int:
    return 8 + d20.modifier(fighter.sheet, ability) + twenty.proficiency_bonus(max(1, fighter.sheet.level))


def once(world: World, what: str) -> bool:
    """Whether this is the first time in the turn."""
    done = zones.budget(world).done
    is_first = what not in done
    done.append(what)
    return is_first


def circumstances(world: World, attacker: Fighter, target: Fighter, is_shot: bool) -> Iterator[int]:
    """The advantage and disadvantage that come of where the two are, and of the target's state."""
    yield from target.edges(_attacked(world, attacker, target))
    yield -(is_shot and any(not each.bears("blinded") for each in zones.engaged(world, attacker)))
    yield -world.is_in_the_dark(attacker)
    yield world.is_in_the_dark(target)
    yield attacker.can("pack_tactics") and zones.is_flanked(world, attacker, target)
    yield -((grip := attacker.condition("grappled")) is not None and grip.source != target.id)


def _attacked(world: World, attacker: Fighter, target: Fighter) -> set[str]:
    vexed = target.condition("vexed")
    names = {"attacked", "attacked_far" if zones.gap(world, attacker, target) else "attacked_near"}
    return names | ({"attacked_by_source"} if vexed and vexed.source == attacker.id else set())


def roll_to_hit(
    step: Step, attacker: Fighter, target: Fighter, names: Collection[str], bonus: int, is_shot: bool, edge: int = 0
) -> Roll:
    edges = [*circumstances(step, attacker, target, is_shot), edge, step.take_edge() if attacker.is_hero else 0]
    is_far = bool(zones.gap(step, attacker, target))
    cover = "half" if is_far and target.bears("cover") else "none"
    roll = d20.attack(attacker, names, bonus, d20.armour(target), step.dice_of(attacker), edges, cover)
    if roll.success and not is_far and target.has("exposed"):
        roll.level = "critical"
    target.use_up(_attacked(step, attacker, target))
    conditions.end_on(step, attacker, "attacking")
    return step.log(attacker, roll)


def swing(step: Step, attacker: Fighter, target: Fighter, weapon: Weapon) -> Roll:
    sacred = attacker.condition("sacred_weapon")
    bonus = weapon.attack + (sacred.amount if sacred and not weapon.ranged else 0)
    is_long = bool(weapon.range) and bool(zones.steps_to(step, attacker, target, weapon.range))
    is_shot = weapon.ranged or bool(zones.gap(step, attacker, target))
    is_too_heavy = (
        "heavy" in weapon.properties
        and not attacker.is_foe
        and attacker.sheet.scores["dexterity" if weapon.ranged else "strength"] < 13
    )
    names = {"weapon_attack", f"{weapon.ability}_attack"}
    return roll_to_hit(step, attacker, target, names, bonus, is_shot, -(is_long or is_too_heavy))


def roll_damage(step: Step, attacker: Fighter, parts: list[Damage], is_critical: bool) -> harm.Parts:
    """A critical hit doubles every die, and no flat bonus."""
    formulas: dict[str, Formula] = {}
    for part in parts:
        formulas[part.type] = formulas.get(part.type, Formula((), 0)) + parse(part.dice)
    return {type: step.roll(attacker, "damage", f.doubled() if is_critical else f) for type, f in formulas.items()}


def marks_on(attacker: Fighter, target: Fighter) -> list[Damage]:
    return [
        each.marked
        for condition, each in target.bearing()
        if each.marked and condition and condition.source == attacker.id
    ]


def _weapon_dice(step: Step, attacker: Fighter, weapon: Weapon, is_critical: bool) -> int:
    formula = parse(weapon.damage).doubled() if is_critical else parse(weapon.damage)
    tries = 2 if formula.dice and attacker.can("savage_attacker") and once(step, "savage_attacker") else 1
    best = max((amount("damage", formula, step.dice_of(attacker)) for _ in range(tries)), key=lambda roll: roll.total)
    best.level = "best_of_two" if tries == 2 else ""
    is_two_handed = {"two_handed", "versatile"} & set(weapon.properties) and not attacker.sheet.figures.get("shield")
    if attacker.can("great_weapon_fighting") and is_two_handed and not weapon.ranged:
        best.dice = [max(3, face) for face in best.dice]
        best.total = max(0, sum(best.dice) + best.modifier)
    return step.log(attacker, best).total


def _added(step: Step, attacker: Fighter, target: Fighter, weapon: Weapon, roll: Roll) -> Iterator[Damage]:
    figures = attacker.sheet.figures
    yield from [*weapon.extra, *marks_on(attacker, target)]
    yield from (
        Damage(dice=each.damage.dice, type=each.damage.type or weapon.type)
        for each in attacker.modifiers()
        if each.damage
    )
    if attacker.bears("raging") and weapon.ability == "strength":
        yield Damage(dice=figures["rage_damage"], type=weapon.type)
        if attacker.can("frenzy") and attacker.bears("reckless") and once(step, "frenzy"):
            yield Damage(dice=f"{int(figures['rage_damage'])}d6", type=weapon.type)
    if attacker.can("colossus_slayer") and target.wounds and once(step, "colossus_slayer"):
        yield Damage(dice="1d8", type=weapon.type)
    if is_sneaky(step, attacker, target, weapon, roll) and once(step, "sneak_attack"):
        step.about(attacker, "log_feature", what=step.language.term("sneak_attack"))
        dice = parse(figures["sneak_attack"]).dice[1 if "cunning_strike" in zones.budget(step).done else 0 :]
        yield Damage(dice=str(Formula(dice, 0)), type=weapon.type)


def is_sneaky(world: World, attacker: Fighter, target: Fighter, weapon: Weapon, roll: Roll) -> bool:
    has_opening = roll.edge > 0 or (roll.edge == 0 and zones.is_flanked(world, attacker, target))
    return (
        "sneak_attack" in attacker.sheet.figures and has_opening and (weapon.ranged or "finesse" in weapon.properties)
    )


def can_react(world: World, fighter: Fighter) -> bool:
    fight = world.state.fight
    return (
        fight is not None
        and fighter.can_act
        and not fight.reactions.get(fighter.id)
        and not fighter.has("no_reactions")
    )


def react(step: Step, fighter: Fighter) -> None:
    if fight := step.state.fight:
        fight.reactions[fighter.id] = 1


def _soften(step: Step, target: Fighter, parts: harm.Parts) -> int:
    """The reactions that cost nothing but the reaction are taken without asking. Returns the damage turned aside."""
    if not can_react(step, target):
        return 0
    if target.can("uncanny_dodge"):
        feature, reduction = "uncanny_dodge", 0
        parts.update({type: damage // 2 for type, damage in parts.items()})
    elif target.can("deflect_attacks") and set(parts) & set(PHYSICAL):
        feature = "deflect_attacks"
        reduction = step.roll(target, feature, f"1d10{d20.modifier(target.sheet, 'dexterity') + target.sheet.level:+}")
    elif target.pools.get("stones_endurance") and sum(parts.values()) * 4 >= target.body.hp:
        feature = "stones_endurance"
        step.change_pool(target, feature, -1)
        reduction = step.roll(target, feature, f"1d12{d20.modifier(target.sheet, 'constitution'):+}")
    else:
        return 0
    react(step, target)
    step.about(target, "log_feature", what=step.language.term(feature))
    return reduction


def land(step: Step, attacker: Fighter, target: Fighter, weapon: Weapon, roll: Roll) -> int:
    """What comes of a roll to hit. Returns the damage done."""
    if not roll.success:
        health.tell_blow(step, attacker, target, weapon, "miss")
        if weapon.mastery == "graze" and (graze := d20.modifier(attacker.sheet, weapon.ability)) > 0:
            damage = harm.reckon(step, attacker, target, {weapon.type: graze})
            step.emit("grazes", damage=damage)
            harm.suffer(step, attacker, target, damage, [weapon.type])
        return 0
    is_critical = roll.level == "critical"
    own = _weapon_dice(step, attacker, weapon, is_critical)
    parts = roll_damage(step, attacker, list(_added(step, attacker, target, weapon, roll)), is_critical)
    parts[weapon.type] = parts.get(weapon.type, 0) + own
    damage = harm.reckon(step, attacker, target, parts, _soften(step, target, parts))
    is_last = harm.will_fall(target, damage)
    result = "fells" if is_last else "no_damage" if not damage else "critical" if is_critical else "hit"
    health.tell_blow(step, attacker, target, weapon, result, damage)
    harm.suffer(step, attacker, target, damage, parts, is_critical, is_told=not is_last)
    if target.is_up:
        harm.inflict(step, attacker, target, weapon.inflicts)
    _master(step, attacker, target, weapon)
    return damage


def strike(step: Step, attacker: Fighter, target: Fighter, weapon: Weapon) -> Roll:
    roll = swing(step, attacker, target, weapon)
    land(step, attacker, target, weapon, roll)
    return roll


def without_modifier(fighter: Fighter, weapon: Weapon) -> Weapon:
    """For a second blow, whose damage takes the ability modifier only if it is negative."""
    damage = parse(weapon.damage) + Formula((), -max(0, d20.modifier(fighter.sheet, weapon.ability)))
    return weapon.model_copy(update={"damage": str(damage)})


def _master(step: Step, attacker: Fighter, target: Fighter, weapon: Weapon) -> None:
    mastery = weapon.mastery
    if mastery == "cleave":
        beside = [
            each
            for each in tactics.targets(step, attacker)
            if each.id != target.id and not zones.gap(step, attacker, each)
        ]
        if beside and once(step, mastery):
            step.about(attacker, "cleaves")
            strike(step, attacker, beside[0], without_modifier(attacker, weapon))
    elif not target.is_up:
        return
    elif mastery == "topple" and not target.bears("prone"):
        toppling = Infliction(condition="prone", save="constitution", dc=own_dc(attacker, weapon.ability))
        harm.inflict(step, attacker, target, [toppling])
    elif mastery == "push" and target.sheet.size in SMALLER_THAN_HUGE:
        if weapon.ranged or attacker.sheet.attacks == 1:
            zones.drive_back(step, target)
    elif mastery == "vex":
        conditions.give(step, target, Condition(condition="vexed", until="your_turn_ends", source=attacker.id))
    elif mastery in ("sap", "slow"):
        name = "sapped" if mastery == "sap" else "hobbled"
        conditions.give(step, target, Condition(condition=name, until="your_turn_starts", source=attacker.id))


def parting_blow(step: Step, attacker: Fighter, target: Fighter) -> None:
    weapon = next((each for each in weapons(attacker) if not each.ranged), None)
    if (
        weapon
        and target.is_up
        and can_react(step, attacker)
        and not target.has("unseen")
        and not tactics.is_best_left(attacker, target)
    ):
        react(step, attacker)
        zones.budget(step).done.append(f"parting:{attacker.id}")
        strike(step, attacker, target, weapon)
