"""Whom a creature or a companion goes for. It uses only what they could have seen or felt."""

from lanternkeeper.engine.combat import zones
from lanternkeeper.engine.fighter import YOU, Fighter
from lanternkeeper.engine.world import World

HOLD, GUARD, HEAL, THRIFTY, FREE = "hold", "guard", "heal", "thrifty", "free"
"""A companion's orders. Any other is the id of the foe to attack."""


def has_seen(world: World, what: str) -> bool:
    return world.state.fight is not None and what in world.state.fight.seen


def witness(world: World, what: str) -> None:
    if (fight := world.state.fight) and what not in fight.seen:
        fight.seen.append(what)


def targets(world: World, fighter: Fighter) -> list[Fighter]:
    """The opponents that it knows the place of, and is willing to hurt."""
    friends = {condition.source for condition in fighter.giving("friendly")}
    return [
        other
        for other in zones.opponents(world, fighter)
        if other.id not in friends and (not other.bears("hidden") or fighter.can("blindsight", "truesight"))
    ]


def choose(world: World, fighter: Fighter, wanted: str = "") -> Fighter | None:
    """`wanted` is the id of one fighter, or of a band."""
    known = targets(world, fighter)
    wanted = wanted or world.state.orders.get(fighter.id, "")
    named = [other for other in known if wanted in (other.id, other.id.partition("#")[0])]
    return max(named or known, key=lambda other: _appeal(world, fighter, other, wanted), default=None)


def is_best_left(fighter: Fighter, other: Fighter) -> bool:
    """Whether a wound would only free the party's foe from a spell."""
    return not fighter.is_foe and any("damaged" in modifiers.ends for modifiers in other.modifiers())


def _appeal(world: World, fighter: Fighter, other: Fighter, order: str) -> float:
    grudges = world.state.fight.grudges if world.state.fight else {}
    is_archer = any(weapon.ranged for weapon in world.rules.weapons(fighter)[:1])
    appeal = -zones.gap(world, fighter, other) * (0.5 if is_archer and not zones.engaged(world, fighter) else 6)
    appeal += 2 * (other.id in grudges.get(fighter.id, {})) + other.is_bloodied - 2 * other.has("unseen")
    if not fighter.is_foe:
        appeal += 2 * other.wounds / other.sheet.max_hp - 8 * is_best_left(fighter, other)
        appeal += 10 * (order == GUARD and other.id in grudges.get(YOU, {}))
    elif fighter.sheet.speaks:
        is_unarmoured = other.sheet.figures.get("armour_weight") == "none"
        appeal += 1.5 * has_seen(world, f"casts:{other.id}") + 0.5 * is_unarmoured + other.has("helpless")
    crowd = sum(ally.id in grudges.get(other.id, {}) for ally in zones.side(world, fighter) if ally.id != fighter.id)
    return appeal + crowd * (1 if fighter.can("pack_tactics") or not fighter.is_foe else -1.5)


def patient(world: World, helper: Fighter) -> Fighter | None:
    """Who needs a healer more than the foes need hitting."""
    share = 0.75 if world.state.orders.get(helper.id) == HEAL else 0.34
    hurt = [each for each in zones.side(world, helper) if each.body.hp <= each.sheet.max_hp * share]
    return min(hurt, key=lambda each: (each.is_up, not each.is_hero), default=None)
