"""The class and species features that are used by name."""

import json
from dataclasses import dataclass
from functools import cache

from lanternkeeper import assets
from lanternkeeper.engine.combat import conditions, tactics, zones
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.mechanics import twenty
from lanternkeeper.engine.powers import Damage, Infliction, Power
from lanternkeeper.engine.rules.fifth import attacks, d20, powers, spells
from lanternkeeper.engine.sheet import Condition
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

_FOR_FIGHTS = ("action_surge", "reckless_attack", "steady_aim", "patient_defense", "quickened_spell")
_CURE_POISON = 5


@dataclass(frozen=True)
class Feature:
    id: str
    power: Power
    pool: str = ""
    cost: int = 1


def _filled(value: object, figures: dict[str, object]) -> object:
    if isinstance(value, dict):
        return {key: _filled(each, figures) for key, each in value.items()}
    if isinstance(value, list):
        return [_filled(each, figures) for each in value]
    return value.format_map(figures) if isinstance(value, str) else value


@cache
def _power(id: str, figures: str) -> Power:
    data = assets.load("rules/fifth/features")[id]["power"]
    return Power.model_validate(_filled({"name": id, **data}, json.loads(figures)))


def owned(fighter: Fighter) -> list[Feature]:
    sheet, found = fighter.sheet, []
    for id, data in assets.load("rules/fifth/features").items() if not fighter.is_foe else ():
        if fighter.can(data.get("trait", id)):
            figures = {
                "level": sheet.level,
                "proficiency": twenty.proficiency_bonus(sheet.level),
                "tier": spells.tier(sheet.level),
            }
            power = _power(id, json.dumps(sheet.figures | figures))
            if "dc" in data:
                power = power.model_copy(update={"dc": attacks.own_dc(fighter, data["dc"])})
            if id == "turn_undead" and fighter.can("sear_undead"):
                searing = Damage(dice=f"{max(1, d20.modifier(sheet, 'wisdom'))}d8", type="radiant")
                power = power.model_copy(update={"damage": [searing]})
            found.append(Feature(id, power, data.get("pool", ""), data.get("cost", 1)))
    return found


def _spent_slot(fighter: Fighter) -> str:
    """The lowest pool of slots that isn't full."""
    limits = fighter.sheet.limits
    return next(
        (pool for pool in sorted(limits) if pool.startswith("slot_") and fighter.pools[pool] < limits[pool]), ""
    )


def refusal(world: World, fighter: Fighter, feature: Feature) -> str:
    left, id = zones.budget(world), feature.id
    pool = feature.pool or id
    if pool in fighter.sheet.limits and fighter.pools.get(pool, 0) < feature.cost:
        return "aside_used_up"
    if id in _FOR_FIGHTS and not world.state.fight:
        return "aside_for_fights"
    if (
        id in left.done
        or fighter.bears(id)
        or (feature.power.target == "self" and any(fighter.bears(each.condition) for each in feature.power.inflicts))
    ):
        return "aside_no_bonus" if feature.power.time == "bonus" and not left.bonus else "aside_in_force"
    if id == "preserve_life" and all(each.body.hp >= each.sheet.max_hp // 2 for each in zones.side(world, fighter)):
        return "aside_nothing_to_mend"
    if id == "steady_aim" and "moved" in left.done:
        return "aside_has_moved"
    if id == "rage" and fighter.sheet.figures.get("armour_weight") == "heavy":
        return "aside_heavy_armour"
    if id == "bardic_inspiration" and len(zones.side(world, fighter)) < 2:
        return "aside_no_companion"
    if (id == "magical_cunning" and not _spent_slot(fighter)) or (
        id == "font_of_magic" and _spent_slot(fighter) != "slot_1"
    ):
        return "aside_slots_full"
    return ""


def pay(step: Step, user: Fighter, feature: Feature) -> None:
    if feature.pool:
        step.change_pool(user, feature.pool, -feature.cost)
    zones.budget(step).done.append(feature.id)
    own = f"feature_{feature.id}"
    step.about(user, own if own in step.language.messages else "uses", power=step.language.term(feature.id))


def take_effect(step: Step, user: Fighter, feature: Feature, target: Fighter, points: int = 0) -> None:
    left = zones.budget(step)
    match feature.id:
        case "action_surge":
            left.actions += 1
        case "adrenaline_rush":
            left.moves += 1
        case "second_wind" if user.can("tactical_shift"):
            left.done.append("disengaged")
        case "steady_aim":
            left.moves = 0
        case "patient_defense":
            left.done.append("disengaged")
        case "flurry_of_blows":
            _flurry(step, user, target)
        case "lay_on_hands":
            _lay_on_hands(step, user, target, points or target.wounds)
        case "preserve_life":
            _preserve_life(step, user)
        case "lands_aid" if patient := max(zones.side(step, user), key=lambda each: each.wounds):
            if patient.wounds:
                powers.restore(step, patient, step.roll(user, "healing", "2d6"))
        case "sacred_weapon":
            bonus = max(1, d20.modifier(user.sheet, "charisma"))
            conditions.give(step, user, Condition(condition="sacred_weapon", rounds=100, amount=bonus))
        case "font_of_magic" | "magical_cunning":
            step.change_pool(user, _spent_slot(user), 1)
    if powers.has_effect(feature.power):
        powers.apply(step, user, feature.power, target)


def _flurry(step: Step, monk: Fighter, first: Fighter) -> None:
    fists = monk.sheet.weapons[-1]
    if monk.can("open_hand_technique"):
        toppling = Infliction(condition="prone", save="dexterity", dc=attacks.own_dc(monk, "wisdom"))
        fists = fists.model_copy(update={"inflicts": [toppling]})
    for _ in range(2):
        target = tactics.choose(step, monk, first.id)
        if target and not zones.gap(step, monk, target):
            attacks.strike(step, monk, target, fists)


def _lay_on_hands(step: Step, paladin: Fighter, target: Fighter, wanted: int) -> None:
    if points := min(paladin.pools["lay_on_hands"], target.wounds, wanted):
        step.change_pool(paladin, "lay_on_hands", -points)
        powers.restore(step, target, points)
    if target.bears("poisoned") and paladin.pools["lay_on_hands"] >= _CURE_POISON:
        step.change_pool(paladin, "lay_on_hands", -_CURE_POISON)
        conditions.cure(step, target, "poisoned")


def _preserve_life(step: Step, cleric: Fighter) -> None:
    """It raises nobody past half of their hit points."""
    left = 5 * cleric.sheet.level
    for each in sorted(zones.side(step, cleric), key=lambda each: each.body.hp):
        if (points := min(left, each.sheet.max_hp // 2 - each.body.hp)) > 0:
            left -= points
            powers.restore(step, each, points)


def on_initiative(step: Step, fighter: Fighter) -> None:
    if fighter.pools.get("uncanny_metabolism") and (fighter.is_bloodied or not fighter.pools.get("focus")):
        step.change_pool(fighter, "uncanny_metabolism", -1)
        step.about(fighter, "uses", power=step.language.term("uncanny_metabolism"))
        step.change_pool(fighter, "focus", fighter.sheet.level)
        dice = f"{fighter.sheet.figures['martial_arts']}+{fighter.sheet.level}"
        powers.restore(step, fighter, step.roll(fighter, "healing", dice))
