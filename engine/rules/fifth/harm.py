"""Damage, from the dice to the last hit point, and the conditions that come with it."""

from collections.abc import Collection, Sequence
from typing import cast

from lanternkeeper.engine.combat import conditions, health, tactics
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.mechanics import twenty
from lanternkeeper.engine.powers import Infliction
from lanternkeeper.engine.rules.fifth import d20
from lanternkeeper.engine.sheet import Condition, Status
from lanternkeeper.engine.step import Step

Parts = dict[str, int]
"""Damage by its type."""


def saves(step: Step, fighter: Fighter, ability: str, dc: int, against: Collection[str] = ()) -> bool:
    return bool(step.log(fighter, d20.save(fighter, ability, dc, step.dice_of(fighter), against)).success)


def reckon(step: Step, source: Fighter | None, target: Fighter, parts: Parts, reduction: int = 0) -> int:
    """What gets through. Anyone watching learns which kinds of damage tell."""
    resisted = {*target.sheet.resistances, *(type for each in target.modifiers() for type in each.resists)}
    total = 0
    for type, rolled in parts.items():
        amount = health.weigh(step, source, rolled)
        is_resistant, is_vulnerable = bool({type, "all"} & resisted), type in target.sheet.vulnerabilities
        taken = twenty.damage_taken(amount, reduction, is_resistant, is_vulnerable, target.is_immune(type))
        kind = "immune" if target.is_immune(type) else "vulnerable" if is_vulnerable else "resistant" * is_resistant
        if kind and amount:
            step.about(target, f"log_{kind}", type=type, before=amount, after=taken)
            tactics.witness(step, f"{kind}:{target.id.partition('#')[0]}:{type}")
        total, reduction = total + taken, max(0, reduction - amount)
    return total


def will_fall(target: Fighter, damage: int) -> bool:
    """Whether a foe is sure to."""
    return target.is_foe and damage >= target.body.hp + target.body.temp_hp and not target.can("undead_fortitude")


def remark(step: Step, target: Fighter, types: Collection[str]) -> None:
    """Say, once for each kind of creature, that a type of damage does little or much."""
    for type in types if target.creature else ():
        for kind in ("immune", "vulnerable", "resistant"):
            seen = f"{kind}:{target.id.partition('#')[0]}:{type}"
            if tactics.has_seen(step, seen) and step.mark(seen):
                step.about(target, f"is_{kind}", type=type)


def suffer(
    step: Step,
    source: Fighter | None,
    target: Fighter,
    damage: int,
    types: Collection[str] = (),
    is_critical: bool = False,
    is_told: bool = True,
) -> None:
    """Take damage that has been reckoned. `is_told` is whether a foe's fall still needs a sentence."""
    body = target.body
    remark(step, target, types)
    if not damage or body.status in ("dead", "fled"):
        return
    health.remember(step, source, target, damage)
    result = twenty.lose_hit_points(target.sheet.max_hp, body.hp, body.temp_hp, damage, is_critical)
    set_temp_hp(step, target, result.temp_hp)
    if set(types) & set(target.sheet.figures.get("regeneration_stopped_by", "").split()):
        body.used["scorched"] = 1
    is_enduring = (
        not result.hp and body.hp and _endures(step, target, result, damage, is_critical or "radiant" in types)
    )
    step.set_hp(target, 1 if is_enduring else result.hp)
    if body.hp:
        conditions.end_on(step, target, "damaged")
        _keep_concentration(step, target, damage)
    elif target.is_foe:
        health.set_status(step, target, "dead", is_told)
        _reap(step, source)
    else:
        failures = body.saves_failed + result.failures
        health.set_status(step, target, "dead" if failures >= 3 else cast(Status, result.status))
        body.saves_failed = failures if body.status == "dying" else 0


def _endures(step: Step, target: Fighter, result: twenty.Health, damage: int, is_holy: bool) -> bool:
    if target.pools.get("relentless_endurance") and result.status != "dead":
        step.change_pool(target, "relentless_endurance", -1)
    elif not target.can("undead_fortitude") or is_holy or not saves(step, target, "constitution", 5 + damage):
        return False
    step.about(target, "endures")
    return True


def _reap(step: Step, killer: Fighter | None) -> None:
    if killer and killer.can("dark_ones_blessing"):
        grant_temp_hp(step, killer, max(1, d20.modifier(killer.sheet, "charisma") + killer.sheet.level))


def _keep_concentration(step: Step, target: Fighter, damage: int) -> None:
    held = target.condition(conditions.CONCENTRATING)
    if held and not saves(step, target, "constitution", twenty.concentration_dc(damage), ["concentration"]):
        step.about(target, "loses_concentration", spell=step.language.term(held.spell))
        conditions.break_concentration(step, target)


def set_temp_hp(step: Step, fighter: Fighter, points: int) -> None:
    step.record(fighter, "temp_hp", fighter.body.temp_hp, points)
    fighter.body.temp_hp = points


def grant_temp_hp(step: Step, fighter: Fighter, points: int) -> None:
    """They never add up."""
    set_temp_hp(step, fighter, max(points, fighter.body.temp_hp))


def cling(step: Step, fighter: Fighter) -> None:
    body = fighter.body
    roll = d20.test(fighter, "death_save", {"save", "death_save"}, 0, 10, step.dice_of(fighter))
    face = d20.face_of(roll)
    vigil = twenty.death_save(body.saves_made, body.saves_failed, face, roll.total - face)
    roll.success, roll.level = vigil.failures <= body.saves_failed, {1: "fumble", 20: "critical"}.get(face, "")
    step.log(fighter, roll, is_open=fighter.is_hero)
    body.saves_made, body.saves_failed = vigil.successes, vigil.failures
    if vigil.status == "conscious":
        step.set_hp(fighter, 1)
    if vigil.status != "dying":
        health.set_status(step, fighter, cast(Status, vigil.status))
    elif step.state.fight:
        step.about(fighter, "clings" if roll.success else "slips", made=vigil.successes, failed=vigil.failures)


def inflict(
    step: Step, source: Fighter, target: Fighter, inflictions: Sequence[Infliction], like: Condition | None = None
) -> None:
    """`like` holds what a spell gives all of its conditions: its name, length, save and DC."""
    like = like or Condition(condition="")
    for each in inflictions:
        dc = each.dc or like.dc
        if not target.is_up and target.is_foe:
            return
        if each.save and not target.is_immune(each.condition) and saves(step, target, each.save, dc, [each.condition]):
            continue
        filled = {"dc": dc, "save": each.save or like.save, "rounds": each.rounds or (0 if each.until else like.rounds)}
        conditions.give(
            step,
            target,
            Condition.model_validate(each.model_dump() | filled | {"source": source.id, "spell": like.spell}),
        )


def start_turn(step: Step, fighter: Fighter) -> None:
    body = fighter.body
    for condition, modifiers in fighter.bearing():
        if modifiers.ongoing and condition and fighter.is_up:
            source, type = step.fighter(condition.source), modifiers.ongoing.type
            damage = reckon(
                step, source, fighter, {type: step.roll(source or fighter, "damage", modifiers.ongoing.dice)}
            )
            step.about(fighter, "power_lingers", damage=damage, type=type)
            suffer(step, source, fighter, damage, [type])
    regrowth = int(fighter.sheet.figures.get("regeneration", 0))
    if regrowth and not body.used.pop("scorched", 0) and fighter.is_up and health.heal(step, fighter, regrowth):
        step.about(fighter, "regenerates")
    for power in fighter.sheet.powers:
        if power.recharge and body.used.get(power.name) and step.roll(fighter, "recharge", "1d6") >= power.recharge:
            del body.used[power.name]


def end_turn(step: Step, fighter: Fighter) -> None:
    for each in [each for each in fighter.body.conditions if each.repeats and each.save and not each.is_fresh]:
        if each not in fighter.body.conditions:
            continue
        if saves(step, fighter, each.save, each.dc, [each.condition]):
            together = [c for c in fighter.body.conditions if (c.source, c.save) == (each.source, each.save)]
            conditions.remove(step, fighter, together.__contains__)
        elif each.worsens:
            conditions.cure(step, fighter, each.condition, is_told=False)
            worse = {"condition": each.worsens, "worsens": "", "repeats": False, "until": ""}
            conditions.give(step, fighter, each.model_copy(update=worse))
