"""Foes who have had enough."""

from lanternkeeper.engine.adventure import Check
from lanternkeeper.engine.combat import conditions, health
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.step import Step

MINDLESS = ("undead", "construct", "ooze", "plant")


def calm(step: Step, id: str) -> None:
    step.state.bands[id].stance = "peaceful"
    step.mark(f"beaten:{id}")
    if step.state.bands[id].standing:
        step.mark(f"spared:{id}")
    for fighter in step.party():
        if (grip := fighter.condition("grappled")) and grip.source.startswith(f"{id}#"):
            conditions.let_go(step, fighter, grip.source)


def _is_fearless(fighter: Fighter) -> bool:
    return fighter.sheet.type in MINDLESS or fighter.is_immune("frightened")


def _cause(step: Step, fighter: Fighter) -> str:
    """What is new for it to fear: its own wounds, or its leader's fall. Each is faced once."""
    here = [c for c in step.adventure.creatures if step.place(c) == step.state.scene]
    causes = {
        "wounds": fighter.body.hp * 3 <= fighter.sheet.max_hp,
        "leader": any(c.leader and step.knows(f"beaten:{c.id}") for c in here),
    }
    return next((cause for cause, is_so in causes.items() if is_so and f"faced_{cause}" not in fighter.body.used), "")


def breaks(step: Step, fighter: Fighter) -> bool:
    """Test its nerve if there is cause. The last of those who can speak, and any leader, yields. The others run."""
    creature = fighter.creature
    if creature is None or _is_fearless(fighter) or not (cause := _cause(step, fighter)):
        return False
    fighter.body.used[f"faced_{cause}"] = 1
    check = Check(skills=step.rules.skills_for("nerve"), save=True)
    edge = -1 if cause == "leader" else int(creature.leader)
    roll = step.rules.roll_check(fighter, check.skills[0], check, step.dice_of(fighter), [edge])
    roll.skill, roll.is_save = "morale", False
    if step.log(fighter, roll).success:
        return False
    is_last = len(step.state.bands[creature.id].standing) == 1
    if is_last and (fighter.sheet.speaks or fighter.has("still")):
        step.about(fighter, "yields")
        calm(step, creature.id)
    else:
        step.about(fighter, "bolts")
        health.set_status(step, fighter, "fled", is_told=False)
    return True
