"""The order of a fight. It runs until the hero must act or decide, and goes on from there after a save."""

from lanternkeeper.engine.adventure import Check
from lanternkeeper.engine.combat import conditions, health, morale, tactics, zones
from lanternkeeper.engine.fighter import YOU, Fighter
from lanternkeeper.engine.state import Budget, Fight
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

SWIFT = 60
"""The speed that crosses two zones in a move."""


def begin(step: Step, surprised: str = "") -> Fight:
    """`surprised` is party or foes. An ambush opens at arm's length, and whoever springs it strikes first."""
    party, foes = step.party(), step.enemies()
    caught = {"party": party, "foes": foes}.get(surprised, [])
    order = step.rules.initiative(step, party + foes, caught)
    places = {each.id: _opening_zone(step, each, foes, surprised) for each in foes}
    fight = step.state.fight = Fight(order=[each.id for each in order], zones=places | {each.id: 0 for each in party})
    step.emit("pause")
    if surprised:
        first = next(n for n, each in enumerate(order) if (each.is_hero if surprised == "foes" else each.is_foe))
        fight.order = fight.order[first:] + fight.order[:first]
    else:
        step.emit("they_first" if next(each for each in order if each.is_hero or each.is_foe).is_foe else "you_first")
    return fight


def _opening_zone(world: World, foe: Fighter, foes: list[Fighter], surprised: str) -> int:
    """Archers keep behind those who aren't."""
    archers = [each.id for each in foes if any(weapon.ranged for weapon in world.rules.weapons(each)[:1])]
    return int(surprised != "party" or foe.id in archers) + (
        foe.id in archers and len(archers) < len(foes) and not surprised
    )


def is_heros_turn(world: World) -> bool:
    fight = world.state.fight
    return fight is not None and fight.budget is not None and fight.order[fight.cursor] == YOU


def advance(step: Step, fight: Fight) -> None:
    """The next smallest piece of the fight: a turn's start, one deed, or a turn's end."""
    fight.order += [each.id for each in step.party() + step.enemies() if each.id not in fight.order]
    id = fight.order[fight.cursor]
    fighter = step.fighter(id)
    if fighter and (fighter.body.status == "dead" or (fighter.is_foe and id not in {e.id for e in step.enemies()})):
        fighter = None
    if fight.budget is None:
        fight.budget = Budget()
        fight.reactions.pop(id, None)
        conditions.turn_starts(step, id)
        if id == YOU and (fight.cursor or fight.round > 1):
            step.emit("pause")
        if fighter:
            _start(step, fight, fighter)
    elif fight.plan and fighter and fighter.can_act:
        step.rules.carry_out(step, fighter, fight.plan.pop(0))
    else:
        if fighter:
            step.rules.end_turn(step, fighter)
        conditions.turn_ends(step, id)
        if id == YOU:
            step.emit("pause")
        fight.cursor, fight.budget, fight.plan = (fight.cursor + 1) % len(fight.order), None, []
        fight.round += not fight.cursor


def _start(step: Step, fight: Fight, fighter: Fighter) -> None:
    if fighter.body.status == "dying":
        step.rules.cling(step, fighter)
    step.rules.start_turn(step, fighter)
    left = zones.budget(step)
    left.moves = 0 if fighter.has("slow") else 1 + (fighter.sheet.speed >= SWIFT)
    if not fighter.can_act:
        return
    if fighter.condition("prone") and not fighter.has("still"):
        conditions.cure(step, fighter, "prone", is_told=False)
        step.about(fighter, "gets_up")
        left.moves = max(0, left.moves - 1)
    if fighter.has("flees"):
        zones.walk(step, fighter, zones.away(step, fighter))
        step.about(fighter, "cowers")
        left.actions = 0
    elif not fighter.is_hero and not (fighter.is_foe and morale.breaks(step, fighter)):
        _plan(step, fight, fighter)


def _plan(step: Step, fight: Fight, fighter: Fighter) -> None:
    if request := step.state.requests.pop(fighter.id, None):
        step.rules.obey(step, fighter, request)
        step.is_refused = False
        if not zones.budget(step).actions:
            return
    patient = None if fighter.is_foe else tactics.patient(step, fighter)
    if patient and _rescue(step, fighter, patient):
        return
    if step.state.orders.get(fighter.id) == tactics.HOLD:
        if zones.zone(step, fighter) >= 0 and not zones.engaged(step, fighter) and zones.walk(step, fighter, -1):
            step.about(fighter, "hangs_back")
        return
    if target := tactics.choose(step, fighter):
        fight.target = target.id
        fight.plan = step.rules.plan(step, fighter, target)
    else:
        _look_for_someone(step, fighter)


def _rescue(step: Step, helper: Fighter, patient: Fighter) -> bool:
    """One with no magic for it goes through a fallen hero's pack. Returns whether it took the helper's action."""
    has_magic = any(move.target == "ally" and not move.refusal for move in step.rules.talents(step, helper))
    cures = health.cures(step) if patient.is_hero and not patient.is_up and not has_magic else []
    if cures and zones.approach(step, helper, patient):
        health.dose(step, helper, cures[0], patient)
    else:
        step.rules.tend(step, helper, patient)
    return not zones.budget(step).actions


def _look_for_someone(step: Step, seeker: Fighter) -> None:
    for other in zones.opponents(step, seeker):
        if hiding := other.condition("hidden"):
            check = Check(skills=step.rules.skills_for("notice"), dc=hiding.amount or None)
            is_found = step.rules.check(step, seeker, check.skills[0], check).success
            step.about(seeker, "finds" if is_found else "seeks", whom=other.name)
            if is_found:
                conditions.cure(step, other, "hidden", is_told=False)
            return
    step.about(seeker, "hesitates")


def end(step: Step) -> None:
    step.state.fight, step.state.requests = None, {}
    conditions.time_passes(step, 0)
    for fighter in step.party():
        conditions.remove(step, fighter, [*fighter.giving("helpless"), *fighter.giving("still")].__contains__, False)
    step.state.minutes += 1
    step.state.orders = {id: order for id, order in step.state.orders.items() if not step.get(order.partition("#")[0])}
