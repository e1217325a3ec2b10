"""Lines that name a spell, a feature or a manoeuvre."""

from lanternkeeper.engine.adventure import Creature, Intent, Named
from lanternkeeper.engine.judge import invoking, party
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.matter import scenery
from lanternkeeper.engine.judge.mentions import member, mentions
from lanternkeeper.engine.offers import moves
from lanternkeeper.engine.rules.base import Move
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.world import World


def rule(world: World, line: Line) -> Ruling | None:
    if line.matches("quoted") or not (found := invoking.find(line, moves(world))):
        return None
    move, place = found
    rest = invoking.without(line, place)
    candidates: list[Named] = [*world.creatures(), *world.people(), *world.things()]
    named = [mention.named for mention in mentions(world, rest, candidates)]
    creature = next((each for each in named if isinstance(each, Creature)), None)
    if (
        not named
        and move.target == "foe"
        and world.foes_in_sight()
        and "#" in member(world, rest, world.foes_in_sight()[0])
    ):
        creature = max(world.foes_in_sight(), key=lambda foe: world.headcount([foe]))
    is_at_someone = creature is not None or (
        not named and (rest.has("someone") or rest.has("several") or not rest.object() or rest.has("foes"))
    )
    if not move.name and move.target == "foe" and not is_at_someone:
        return None
    friend = party.named_in(world, rest)
    if move.id == "divine_spark" and (friend or not world.foes_in_sight() or rest.has("healing")):
        move = next(each for each in moves(world) if each.id == "healing_spark")
    target = member(world, rest, creature) if creature else named[0].id if named else ""
    level = line.matches("slot_level")
    is_attack = (
        line.verb is not None
        and line.verb.intent == Intent.ATTACK
        and move.target == "self"
        and move.intent != Intent.CAST
    )
    return Ruling(
        intent=Intent.ATTACK if is_attack else move.intent,
        move=move.id,
        target=friend if move.target == "ally" else target,
        number=int(level["before"] or level["after"]) if level else rest.quantity() * (move.id == "lay_on_hands"),
        action="" if creature else _solved(world, move, named),
        topic="" if named else scenery(world, rest),
        confidence=0.9,
    )


def _solved(world: World, move: Move, named: list[Named]) -> str:
    """The adventure's own action that a spell brings off."""
    skills = {skill for approach in move.solves for skill in world.rules.skills_for(approach)}
    fitting = [
        (owner in named, action.id)
        for owner, action in world.actions()
        if world.holds(action.needs)
        and not world.knows(f"done:{action.id}")
        and (
            move.name.lower() in action.spells
            or (
                action.check
                and skills & set(action.check.skills)
                and (owner in named or ("unlock" in move.solves and Intent.OPEN in action.intents))
            )
        )
    ]
    is_busy = world.foes_who_are("wary", "hostile") and not named
    return max(fitting)[1] if fitting and not is_busy else ""
