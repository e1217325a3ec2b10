"""The actions that anyone in the party can take: Attack, Dash, Disengage, Dodge, Hide, grappling and first aid."""

from lanternkeeper.engine.adventure import Intent
from lanternkeeper.engine.combat import conditions, footwork, health, tactics, zones
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.rules.base import Move
from lanternkeeper.engine.rules.fifth import attacks, d20, harm, judgement, powers, talents
from lanternkeeper.engine.rules.fifth.talents import Talent
from lanternkeeper.engine.sheet import Condition, Weapon
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

HIDE_DC = 15
STABILISE_DC = 10
_QUICKER = {
    "dash": ("cunning_action", "monks_focus"),
    "disengage": ("cunning_action", "monks_focus", "nimble_escape"),
    "hide": ("cunning_action", "nimble_escape"),
}


def time_of(world: World, fighter: Fighter, id: str) -> str:
    return "bonus" if (id == "revert" or fighter.can(*_QUICKER.get(id, ()))) and zones.budget(world).bonus else "action"


def bond(fighter: Fighter) -> Condition | None:
    """What holds it, and can be broken out of."""
    return next(
        (
            each
            for each in fighter.giving("still")
            if each.dc and not each.repeats and each.condition in ("grappled", "restrained")
        ),
        None,
    )


def moves(world: World) -> list[Move]:
    you = world.you
    found = [Move(id, Intent.ATTACK, "foe", refusal=talents.short_of(world, "action")) for id in ("grapple", "shove")]
    found = found if world.foes_in_sight() else []
    found += [Move("revert", refusal=talents.short_of(world, "bonus"))] * you.bears("wild_shape")
    if not world.state.fight:
        return found
    held = "aside_held_fast" * you.has("still")
    reasons = {
        "dash": held,
        "disengage": held,
        "dodge": held,
        "hide": "aside_too_close" * bool(zones.engaged(world, you)),
        "escape": "aside_not_held" * (bond(you) is None),
    }
    return found + [
        Move(id, refusal=why or talents.short_of(world, time_of(world, you, id))) for id, why in reasons.items()
    ]


def perform(step: Step, fighter: Fighter, id: str, target: Fighter | None) -> None:
    left = zones.budget(step)
    if id in ("grapple", "shove"):
        if target:
            _wrestle(step, fighter, id, target)
        return
    talents.use_time(step, time_of(step, fighter, id))
    match id:
        case "dash":
            left.moves += 1
            if target and zones.gap(step, fighter, target):
                zones.approach(step, fighter, target)
                step.about(fighter, "rushes", whom=target.name)
            else:
                step.about(fighter, "dashes")
        case "disengage":
            left.done.append("disengaged")
            step.about(fighter, "disengages")
            footwork.fall_back(step)
        case "revert":
            step.about(fighter, "reverts")
            conditions.cure(step, fighter, "wild_shape", is_told=False)
        case "dodge":
            conditions.give(step, fighter, Condition(condition="dodging", until="your_turn_starts", source=fighter.id))
        case "hide":
            roll = step.log(fighter, d20.check(fighter, "stealth", HIDE_DC, step.dice_of(fighter)), fighter.is_hero)
            step.about(fighter, "hides" if roll.success else "hides_badly")
            if roll.success:
                conditions.give(step, fighter, Condition(condition="hidden", amount=roll.total), is_told=False)
        case "escape" if held := bond(fighter):
            skill = max(("athletics", "acrobatics"), key=lambda each: d20.rating(fighter.sheet, each))
            if step.log(fighter, d20.check(fighter, skill, held.dc, step.dice_of(fighter)), fighter.is_hero).success:
                step.about(fighter, "breaks_free")
                conditions.let_go(step, fighter, held.source, is_told=False)
                conditions.cure(step, fighter, "restrained", is_told=False)
            else:
                step.about(fighter, "struggles")


def _wrestle(step: Step, fighter: Fighter, id: str, target: Fighter) -> None:
    """It takes the place of one attack."""
    sizes = ("tiny", "small", "medium", "large", "huge", "gargantuan")
    if target.sheet.size in sizes[sizes.index(fighter.sheet.size) + 2 :]:
        step.refuse("aside_too_big", who=target.name)
    elif not zones.approach(step, fighter, target):
        zones.rush(step, fighter, target)
    else:
        dc = attacks.own_dc(fighter, "dexterity" if fighter.can("martial_arts") else "strength")
        ability = max(("strength", "dexterity"), key=lambda each: d20.rating(target.sheet, each, save=True))
        step.about(fighter, f"tries_{id}", whom=target.name)
        if harm.saves(step, target, ability, dc):
            step.about(target, "keeps_footing")
        else:
            conditions.give(
                step, target, Condition(condition="grappled" if id == "grapple" else "prone", dc=dc, source=fighter.id)
            )
        attack(step, fighter, target, spent=1)


def attack(
    step: Step,
    fighter: Fighter,
    first: Fighter,
    named: Weapon | None = None,
    rider: Talent | None = None,
    slot: int = 0,
    spent: int = 0,
) -> None:
    """The Attack action. `rider` is a smite or the like, which is paid for by the first hit."""
    weapon = named or judgement.best_weapon(step, fighter, first)
    if weapon is None or not zones.approach(step, fighter, first, _distance_for(step, fighter, first, weapon)):
        zones.rush(step, fighter, first)
        return
    talents.use_time(step, "action")
    count = fighter.sheet.attacks + sum(each.extra_attacks for each in fighter.modifiers())
    for number in range(spent, 1 if "loading" in weapon.properties or fighter.bears("wild_shape") else count):
        if target := _next_target(step, fighter, first, weapon):
            if number and fighter.is_hero:
                step.emit("strike_again")
            if _strike(step, fighter, target, weapon, rider, slot):
                rider = None
    if spent < count or fighter.can("martial_arts"):
        _follow_up(step, fighter, first, weapon)


def _distance_for(world: World, fighter: Fighter, target: Fighter, weapon: Weapon) -> int:
    """A weapon that can be thrown is kept in the hand if the target can be reached."""
    if not weapon.ranged and judgement.can_reach(world, fighter, target, zones.REACH):
        return zones.REACH
    return attacks.reach_of(weapon)


def _next_target(step: Step, fighter: Fighter, first: Fighter, weapon: Weapon) -> Fighter | None:
    target = tactics.choose(step, fighter, first.id) if fighter.can_act else None
    return (
        target
        if target and zones.approach(step, fighter, target, _distance_for(step, fighter, target, weapon))
        else None
    )


def _strike(step: Step, fighter: Fighter, target: Fighter, weapon: Weapon, rider: Talent | None, slot: int) -> bool:
    """Returns whether the rider was used."""
    roll = attacks.swing(step, fighter, target, weapon)
    is_cunning = rider is not None and rider.id == "cunning_strike"
    is_apt = (
        attacks.is_sneaky(step, fighter, target, weapon, roll)
        if is_cunning
        else not weapon.ranged or (rider is not None and rider.power.range > zones.REACH)
    )
    if rider and is_cunning and is_apt and roll.success:
        zones.budget(step).done.append(rider.id)
    attacks.land(step, fighter, target, weapon, roll)
    if not (rider and is_apt and roll.success and target.is_up):
        return False
    powers.apply(step, fighter, talents.pay(step, fighter, rider, slot), target, roll.level == "critical")
    return True


def _follow_up(step: Step, fighter: Fighter, first: Fighter, used: Weapon) -> None:
    """The extra blow of a second light weapon or of Martial Arts, which is taken whenever it is free."""
    left, weapons = zones.budget(step), attacks.weapons(fighter)
    pairs = {gear.name for gear in fighter.sheet.gear if gear.count > 1}
    other = next(
        (w for w in weapons if "light" in w.properties and not w.ranged and (w.name != used.name or w.name in pairs)),
        None,
    )
    if fighter.can("martial_arts") and not used.ranged:
        weapon, is_free = weapons[-1] if fighter.bears("wild_shape") else fighter.sheet.weapons[-1], False
    elif other and "light" in used.properties and not fighter.sheet.figures.get("shield"):
        weapon = other if fighter.can("two_weapon_fighting") else attacks.without_modifier(fighter, other)
        is_free = "nick" in (used.mastery, other.mastery)
    else:
        return
    target = tactics.choose(step, fighter, first.id)
    if (
        target
        and fighter.can_act
        and not zones.gap(step, fighter, target)
        and (is_free or left.bonus)
        and attacks.once(step, "follow_up")
    ):
        left.bonus -= not is_free
        if fighter.is_hero:
            step.emit("strike_other_hand")
        attacks.strike(step, fighter, target, weapon)


def tend(step: Step, helper: Fighter, patient: Fighter) -> bool:
    """Magic if there is any, quickest first. Otherwise the dying can be made stable."""
    ready = [
        each
        for each in talents.owned(step, helper)
        if each.is_healing
        and not each.refusal
        and each.time != "long"
        and (each.power.target == "ally" or helper.id == patient.id)
    ]
    ready = [
        each for each in ready if not step.state.fight or judgement.can_reach(step, helper, patient, each.power.range)
    ]
    if ready and patient.wounds:
        talents.use(
            step, helper, min(ready, key=lambda each: (each.time != "bonus") == bool(step.state.fight)), patient
        )
        return True
    if patient.body.status != "dying" or (step.state.fight and not zones.approach(step, helper, patient)):
        return False
    talents.use_time(step, "action")
    step.about(helper, "tends", whom=patient.name)
    has_kit = any(gear.item == "healers_kit" for gear in helper.sheet.gear)
    if has_kit or step.log(helper, d20.check(helper, "medicine", STABILISE_DC, step.dice_of(helper))).success:
        health.set_status(step, patient, "stable")
    else:
        step.emit("tending_fails")
    return True
