"""Talents as the player asks for them, of the hero or of a companion: by name, and perhaps with no target named."""

from lanternkeeper.engine.adventure import Intent
from lanternkeeper.engine.combat import tactics, zones
from lanternkeeper.engine.fighter import Fighter, condition_modifiers
from lanternkeeper.engine.powers import Spell
from lanternkeeper.engine.rules.base import Move
from lanternkeeper.engine.rules.fifth import actions, talents
from lanternkeeper.engine.rules.fifth.talents import Talent
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World


def as_move(world: World, talent: Talent) -> Move:
    power = talent.power
    passed = [found.passes for each in power.inflicts if (found := condition_modifiers("5e", each.condition))]
    solves = ("unlock",) if power.does == "unlock" else tuple(approach for each in passed for approach in each)
    refusal = (
        "aside_is_reaction"
        if talent.time == "reaction"
        else talent.refusal or talents.short_of(world, "action") * (power.on == "hitting")
    )
    intent = Intent.CAST if isinstance(power, Spell) else Intent.ATTACK if power.target == "foe" else Intent.USE
    return Move(talent.id, intent, power.target, world.language.term(power.name), refusal, solves)


def use(step: Step, user: Fighter, talent: Talent, ruling: Ruling) -> None:
    foe = tactics.choose(step, user, ruling.target) if step.state.fight else None
    if talent.power.on == "hitting" and foe:
        actions.attack(step, user, foe, rider=talent, slot=ruling.number)
    elif talent.power.target == "foe":
        is_at_a_thing = bool(ruling.target) and step.get(ruling.target) not in (None, *step.creatures())
        talents.use(step, user, talent, None if is_at_a_thing else foe, ruling.number)
    else:
        _use_on_friend(step, user, talent, ruling)


def _use_on_friend(step: Step, user: Fighter, talent: Talent, ruling: Ruling) -> None:
    """With nobody named, it goes where it is most needed."""
    power = talent.power
    friends = zones.side(step, user)[talent.id == "bardic_inspiration" :] if power.target == "ally" else [user]
    friends = step.party() if power.does == "revive" else friends
    named = next((each for each in friends if each.id == ruling.target), None)
    target = named or max(
        friends, key=lambda each: (_has_work(talent, each), each.wounds / each.sheet.max_hp * talent.is_healing)
    )
    if _has_work(talent, target):
        talents.use(step, user, talent, target, ruling.number)
    else:
        step.refuse(
            "aside_nobody_hurt" if talent.is_healing else "aside_nothing_to_mend", what=step.language.term(power.name)
        )


def _has_work(talent: Talent, target: Fighter) -> bool:
    """Whether a remedy has anything to mend. What is no remedy always has work."""
    power = talent.power
    if (
        power.inflicts
        or power.temp_hp
        or not (talent.is_healing or power.cures or power.does in ("revive", "stabilise"))
    ):
        return True
    cures = [*power.cures, *["poisoned"] * (talent.id == "lay_on_hands")]
    is_in_reach = target.body.status == {"revive": "dead", "stabilise": "dying"}.get(power.does)
    return (talent.is_healing and target.wounds > 0) or any(map(target.bears, cures)) or is_in_reach
