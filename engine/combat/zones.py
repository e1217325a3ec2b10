"""Where everyone is. A fight is a row of zones, and those who share one are within reach of each other."""

from lanternkeeper.engine.combat import conditions
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.state import Budget
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

REACH = 5
WIDTH = 30
"""Feet from one zone to the next."""
NEAREST, FARTHEST = -1, 2
"""The party begins in zone 0, and its foes usually in zone 1."""


def budget(world: World) -> Budget:
    """What is left of the present turn. Outside a fight there is time for everything."""
    fight = world.state.fight
    return fight.budget if fight and fight.budget else Budget()


def zone(world: World, fighter: Fighter) -> int:
    fight = world.state.fight
    return fight.zones.get(fighter.id, int(fighter.is_foe)) if fight else int(fighter.is_foe)


def gap(world: World, a: Fighter, b: Fighter) -> int:
    return abs(zone(world, a) - zone(world, b))


def distance(world: World, a: Fighter, b: Fighter) -> int:
    return gap(world, a, b) * WIDTH or REACH


def steps_to(world: World, a: Fighter, b: Fighter, feet: int) -> int:
    """How many zones `a` must cross to have `b` within this range. Anything past arm's length reaches the next zone."""
    return max(0, gap(world, a, b) - (max(1, feet // WIDTH) if feet > 2 * REACH else 0))


def side(world: World, fighter: Fighter) -> list[Fighter]:
    """It and its friends, with any of the party who are down but alive."""
    return world.enemies() if fighter.is_foe else [each for each in world.party() if each.body.status != "dead"]


def opponents(world: World, fighter: Fighter) -> list[Fighter]:
    return [each for each in world.party() if each.is_up] if fighter.is_foe else world.enemies()


def engaged(world: World, fighter: Fighter) -> list[Fighter]:
    """The opponents who could strike it where it stands."""
    return [each for each in opponents(world, fighter) if each.can_act and not gap(world, each, fighter)]


def is_flanked(world: World, attacker: Fighter, target: Fighter) -> bool:
    return any(each.id != attacker.id for each in engaged(world, target))


def place(step: Step, fighter: Fighter, to: int) -> None:
    if fight := step.state.fight:
        fight.zones[fighter.id] = max(NEAREST, min(FARTHEST, to))
        conditions.end_on(step, fighter, "moving")
        conditions.release(step, fighter)


def walk(step: Step, fighter: Fighter, direction: int) -> bool:
    """Cross one zone on foot, past whoever was in reach. Returns whether it arrived."""
    left = budget(step)
    if left.moves < 1 or fighter.has("still"):
        return False
    left.moves -= 1
    for other in engaged(step, fighter) if "disengaged" not in left.done and not fighter.can("flyby") else []:
        step.rules.parting_blow(step, other, fighter, is_rout=False)
    if not fighter.can_act or fighter.has("still"):
        return False
    place(step, fighter, zone(step, fighter) + direction)
    left.done.append("moved")
    return True


def approach(step: Step, fighter: Fighter, target: Fighter, feet: int = REACH) -> bool:
    """Walk until the target is within range. Returns whether it is."""
    while steps_to(step, fighter, target, feet):
        if not walk(step, fighter, 1 if zone(step, target) > zone(step, fighter) else -1):
            return False
    return True


def rush(step: Step, fighter: Fighter, target: Fighter) -> None:
    """Give the action to closing the distance."""
    left = budget(step)
    left.actions, left.moves = max(0, left.actions - 1), left.moves + bool(left.actions)
    before = zone(step, fighter)
    approach(step, fighter, target)
    if fighter.can_act:
        step.about(fighter, "rushes" if zone(step, fighter) != before else "is_stuck", whom=target.name)


def away(world: World, fighter: Fighter) -> int:
    """The direction that leads away from the opponents, or 0 with a wall at its back."""
    here = zone(world, fighter)
    lean = sum(here - zone(world, other) for other in opponents(world, fighter))
    direction = (lean > 0) - (lean < 0) or (1 if fighter.is_foe else -1)
    return direction if NEAREST <= here + direction <= FARTHEST else 0


def drive_back(step: Step, fighter: Fighter) -> None:
    if step.state.fight and (direction := away(step, fighter)):
        place(step, fighter, zone(step, fighter) + direction)
        step.about(fighter, "driven_back")
