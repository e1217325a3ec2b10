"""Healing, falling, and how a blow is told."""

from lanternkeeper.engine.adventure import Thing
from lanternkeeper.engine.combat import conditions, zones
from lanternkeeper.engine.dice import parse
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.mechanics import twenty
from lanternkeeper.engine.sheet import Condition, Status, Weapon
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World


def heal(step: Step, fighter: Fighter, points: int) -> int:
    """Returns the hit points regained."""
    body, before = fighter.body, fighter.body.hp
    if body.status == "dead" or fighter.has("no_healing"):
        return 0
    step.set_hp(fighter, twenty.healed(fighter.sheet.max_hp, before, points))
    if body.hp and not fighter.is_up:
        set_status(step, fighter, "conscious")
        if step.state.fight:
            conditions.give(step, fighter, Condition(condition="prone"), is_told=False)
    return body.hp - before


def cures(world: World) -> list[Thing]:
    """What the hero carries that heals, strongest first."""
    return sorted(
        (thing for thing in world.carried() if thing.heals), key=lambda thing: -parse(thing.heals or "0").mean
    )


def dose(step: Step, giver: Fighter, cure: Thing, patient: Fighter) -> None:
    """In a fight it takes the bonus action."""
    zones.budget(step).bonus = 0
    step.about(
        giver, "use_healing" if giver.id == patient.id else "use_healing_on", what=step.the(cure), whom=patient.name
    )
    step.change_count(cure, -1)
    heal(step, patient, step.roll(giver, "healing", cure.heals or "0"))


def set_status(step: Step, fighter: Fighter, status: Status, is_told: bool = True) -> None:
    """Unless the game is deadly, nobody in the party dies: they are out until the fight is over."""
    body = fighter.body
    is_spared = status == "dead" and not fighter.is_foe and not step.state.mode.deadly
    if body.status == status:
        return
    body.status = "stable" if is_spared else status
    body.saves_made = body.saves_failed = 0
    if is_told:
        step.about(fighter, "falls" if fighter.is_foe else "status_spared" if is_spared else f"status_{status}")
    if status != "conscious":
        conditions.break_concentration(step, fighter)
        conditions.release(step, fighter)
        conditions.remove(step, fighter, lambda each: not each.outlasts and each.rounds <= 100)
    if fighter.creature and not step.state.bands[fighter.creature.id].standing:
        step.mark(f"beaten:{fighter.creature.id}")


def weigh(step: Step, attacker: Fighter | None, damage: int) -> int:
    """The damage of a creature that has been fitted to the party."""
    weight = step.state.bands[attacker.creature.id].weight if attacker and attacker.creature else 100
    if weight == 100 or not damage:
        return damage
    lighter = max(1, round(damage * weight / 100))
    step.emit("log_weight", rolled=damage, weight=weight, damage=lighter)
    return lighter


def remember(step: Step, attacker: Fighter | None, victim: Fighter, damage: int) -> None:
    if attacker and (fight := step.state.fight):
        grudges = fight.grudges.setdefault(victim.id, {})
        grudges[attacker.id] = grudges.get(attacker.id, 0) + damage


def tell_blow(step: Step, attacker: Fighter, target: Fighter, weapon: Weapon, result: str, damage: int = 0) -> None:
    """`result` is miss, dodged, no_damage, hit, critical or fells."""
    done = zones.budget(step).done
    manner = _manner(step, attacker, target, weapon)
    done += ["told", f"struck:{attacker.id}:{target.id}"]
    if attacker.is_hero:
        held = weapon.name if weapon.name[:1].isupper() else step.language.say("your", name=weapon.name)
        if manner in ("charge", "parting"):
            step.emit("you_close" if manner == "charge" else "you_see_opening", who=target.name)
        is_shot = weapon.ranged or zones.gap(step, attacker, target)
        kind = {"hit": "shot", "miss": "shot_misses", "fells": "shot_fells"}.get(result, result) if is_shot else result
        step.emit(kind, who=target.name, weapon=held, damage=damage)
    elif result in ("miss", "dodged"):
        step.about(attacker, f"other_{manner}_miss", whom=target.name)
    else:
        kind = f"other_{manner}_hit" if result == "hit" else f"other_{result}"
        step.about(attacker, kind, whom=target.name, weapon=step.language.a(weapon.name), damage=damage)


def _manner(step: Step, attacker: Fighter, target: Fighter, weapon: Weapon) -> str:
    done = zones.budget(step).done
    if f"parting:{attacker.id}" in done:
        return "parting"
    if f"struck:{attacker.id}:{target.id}" in done:
        return "again"
    if weapon.ranged or zones.gap(step, attacker, target):
        return "shot"
    return "charge" if "moved" in done and "told" not in done else "melee"
