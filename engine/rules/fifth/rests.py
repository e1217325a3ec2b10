"""Short and long rests."""

from lanternkeeper import assets
from lanternkeeper.engine.combat import conditions, health
from lanternkeeper.engine.dice import Formula, parse
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.rules.fifth import d20, harm
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

SHORT = 60


def _short_refills(fighter: Fighter) -> dict[str, int]:
    """How much of each spent pool a short rest gives back."""
    limits = fighter.sheet.limits
    refills = dict(assets.load("rules/5e")["short_rest"])
    refills |= {pool: limit for pool, limit in limits.items() if pool.startswith("slot_") and fighter.can("pact_magic")}
    refills |= {"bardic_inspiration": 99} if fighter.can("font_of_inspiration") else {}
    return {pool: count for pool, count in refills.items() if fighter.pools.get(pool, 0) < limits.get(pool, 0)}


def _slots(fighter: Fighter) -> tuple[int, int]:
    pools = [pool for pool in fighter.sheet.limits if pool.startswith("slot_")]
    return sum(fighter.pools[pool] for pool in pools), sum(fighter.sheet.limits[pool] for pool in pools)


def is_wanted(world: World, is_long: bool) -> bool:
    you = world.you
    is_hurt = you.wounds * 3 >= you.sheet.max_hp
    left, most = _slots(you)
    is_drained = most > 0 and not left
    can_refill = is_drained and bool(you.can("pact_magic") or you.pools.get("arcane_recovery"))
    has_short = (is_hurt and you.pools.get("hit_dice", 0) > 0) or can_refill
    return not has_short and (you.is_bloodied or is_drained or you.body.exhaustion > 0) if is_long else has_short


def short_rest(step: Step, fighter: Fighter) -> None:
    """Hit dice are spent one at a time, until the next would mostly be wasted."""
    die = parse(fighter.sheet.figures.get("hit_die", "1d8")) + Formula((), d20.modifier(fighter.sheet, "constitution"))
    least = 1
    while fighter.pools.get("hit_dice") and fighter.wounds >= least:
        step.change_pool(fighter, "hit_dice", -1)
        least = int(die.mean * 0.7) + 1
        health.heal(step, fighter, max(1, step.roll(fighter, "healing", die)))
    if "hit_dice" not in fighter.pools:
        health.heal(step, fighter, fighter.sheet.max_hp // 2)
    for pool, count in _short_refills(fighter).items():
        step.change_pool(fighter, pool, count)
    is_low = fighter.pools.get("sorcery_points", 0) < fighter.sheet.limits.get("sorcery_points", 0)
    if fighter.can("sorcerous_restoration") and is_low and "sorcerous_restoration" not in fighter.body.used:
        fighter.body.used["sorcerous_restoration"] = 1
        step.change_pool(fighter, "sorcery_points", fighter.sheet.level // 2)
    if fighter.pools.get("arcane_recovery") and len(set(_slots(fighter))) > 1:
        _recover_slots(step, fighter)


def _recover_slots(step: Step, wizard: Fighter) -> None:
    step.change_pool(wizard, "arcane_recovery", -1)
    levels = (wizard.sheet.level + 1) // 2
    for level in range(min(5, levels), 0, -1):
        pool = f"slot_{level}"
        while level <= levels and wizard.pools.get(pool, 0) < wizard.sheet.limits.get(pool, 0):
            step.change_pool(wizard, pool, 1)
            levels -= level


def long_rest(step: Step, fighter: Fighter) -> None:
    body = fighter.body
    conditions.break_concentration(step, fighter)
    health.heal(step, fighter, fighter.wounds)
    harm.set_temp_hp(step, fighter, 0)
    for pool, limit in fighter.sheet.limits.items():
        step.change_pool(fighter, pool, limit)
    step.record(fighter, "exhaustion", body.exhaustion, max(0, body.exhaustion - 1))
    body.exhaustion, body.used = max(0, body.exhaustion - 1), {}
