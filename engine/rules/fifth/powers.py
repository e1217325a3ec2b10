"""Resolving a power from its data, be it a spell, a feature or a monster's breath."""

from lanternkeeper.engine.combat import conditions, health, tactics, zones
from lanternkeeper.engine.dice import Formula, parse
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.powers import Damage, Power, Spell
from lanternkeeper.engine.rules.fifth import attacks, d20, harm
from lanternkeeper.engine.sheet import Condition
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World


def has_effect(power: Power) -> bool:
    return bool(
        power.damage or power.heal or power.temp_hp or power.inflicts or power.cures or power.pushes or power.does
    )


def works_on(power: Power, target: Fighter) -> bool:
    return not power.only or target.sheet.type in power.only


def caught(world: World, user: Fighter, power: Power, first: Fighter) -> list[Fighter]:
    """The first target, and as many others as it takes in. An area spares the user's friends."""
    if power.target == "self":
        return [user]
    others = zones.opponents(world, user) if power.target == "foe" else zones.side(world, user)
    near = [
        each
        for each in others
        if each.id != first.id
        and works_on(power, each)
        and not (zones.gap(world, first, each) if power.area else zones.steps_to(world, user, each, power.range))
    ]
    return [first, *near][: power.targets]


def flat_bonus(user: Fighter, power: Power) -> int:
    return {"level": user.sheet.level, "modifier": d20.modifier(user.sheet, user.sheet.casting)}.get(power.plus, 0)


def dc_of(user: Fighter, power: Power) -> int:
    return power.dc or user.sheet.skills.get("spell_dc", 10) + sum(each.spell_dc for each in user.modifiers())


def _damage(user: Fighter, power: Power) -> list[Damage]:
    first, *rest = power.damage
    return [Damage(dice=str(parse(first.dice) + Formula((), flat_bonus(user, power))), type=first.type), *rest]


def apply(step: Step, user: Fighter, power: Power, first: Fighter, is_critical: bool = False) -> None:
    if power.target != "foe":
        for target in caught(step, user, power, first):
            _benefit(step, user, power, target)
        return
    shared = (
        attacks.roll_damage(step, user, _damage(user, power), is_critical)
        if power.damage and power.save and not power.attack
        else None
    )
    for target in caught(step, user, power, first):
        if not works_on(power, target):
            step.about(target, "unaffected")
        elif power.attack or (power.damage and not power.save):
            _beams(step, user, power, target, is_critical)
        else:
            _force_save(step, user, power, target, shared or {})


def _beams(step: Step, user: Fighter, power: Power, first: Fighter, is_critical: bool) -> None:
    for _ in range(power.beams):
        target = first if first.is_up else tactics.choose(step, user)
        if target is None:
            return
        if power.attack:
            bonus = user.sheet.skills.get("spell_attack", dc_of(user, power) - 8)
            roll = attacks.roll_to_hit(
                step,
                user,
                target,
                {"spell_attack"},
                bonus,
                power.range > 2 * zones.REACH and not power.on and not getattr(power, "sustain", ""),
            )
            is_critical = roll.level == "critical"
            if not roll.success:
                step.about(target, "power_misses")
                if power.damage and (power.half or _is_potent(user, power)):
                    _hurt(
                        step, user, power, target, _halved(attacks.roll_damage(step, user, _damage(user, power), False))
                    )
                continue
        if power.damage:
            parts = _damage(user, power) + (attacks.marks_on(user, target) if power.attack else [])
            _hurt(step, user, power, target, attacks.roll_damage(step, user, parts, is_critical), is_critical)
        if power.save and target.is_up:
            _force_save(step, user, power, target, {})
        else:
            _afflict(step, user, power, target)


def _is_potent(user: Fighter, power: Power) -> bool:
    return user.can("potent_cantrip") and isinstance(power, Spell) and not power.level


def _halved(parts: harm.Parts) -> harm.Parts:
    return {type: damage // 2 for type, damage in parts.items()}


def _force_save(step: Step, user: Fighter, power: Power, target: Fighter, parts: harm.Parts) -> None:
    against = ["spell" if isinstance(power, Spell) else "power", *(each.condition for each in power.inflicts)]
    if not (power.save and harm.saves(step, target, power.save, dc_of(user, power), against)):
        if parts:
            _hurt(step, user, power, target, parts)
        _afflict(step, user, power, target)
    elif parts and (power.half or _is_potent(user, power)):
        _hurt(step, user, power, target, _halved(parts), kind="power_half")
    else:
        step.about(target, "power_resisted")


def _hurt(
    step: Step,
    user: Fighter,
    power: Power,
    target: Fighter,
    parts: harm.Parts,
    is_critical: bool = False,
    kind: str = "power_hurts",
) -> None:
    damage = harm.reckon(step, user, target, parts)
    is_last = harm.will_fall(target, damage)
    step.about(
        target, "power_fells" if is_last else kind if damage else "unaffected", damage=damage, type=next(iter(parts))
    )
    harm.suffer(step, user, target, damage, parts, is_critical, is_told=not is_last)
    if power.drains:
        health.heal(step, user, damage // 2)


def _afflict(step: Step, user: Fighter, power: Power, target: Fighter) -> None:
    like = Condition(condition="", dc=dc_of(user, power), save=power.save)
    if isinstance(power, Spell):
        like.rounds, like.spell = power.rounds, power.name * power.concentration
    harm.inflict(step, user, target, power.inflicts, like)
    if power.pushes and target.is_up:
        zones.drive_back(step, target)


def _benefit(step: Step, user: Fighter, power: Power, target: Fighter) -> None:
    bonus = Formula((), flat_bonus(user, power))
    if power.does == "revive" and target.body.status == "dead":
        step.set_hp(target, 1)
        health.set_status(step, target, "conscious")
    if power.does == "stabilise" and target.body.status == "dying":
        health.set_status(step, target, "stable")
    if power.heal:
        restore(step, target, step.roll(user, "healing", parse(power.heal) + bonus))
    if power.temp_hp:
        harm.grant_temp_hp(step, target, step.roll(user, "temp_hp", parse(power.temp_hp) + bonus))
    conditions.cure(step, target, *power.cures)
    _afflict(step, user, power, target)


def restore(step: Step, target: Fighter, points: int) -> None:
    step.about(target, "regains", points=0 if target.has("no_healing") else min(points, target.wounds))
    health.heal(step, target, points)
