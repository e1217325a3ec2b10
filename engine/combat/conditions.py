"""Conditions coming and going, and the concentration that holds some of them."""

from collections.abc import Callable

from lanternkeeper.engine.fighter import Fighter, condition_modifiers, implied_by
from lanternkeeper.engine.sheet import Condition
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

CONCENTRATING = "concentrating"
ROUNDS_A_MINUTE = 10
_SIDE_EFFECTS = {"prone", "incapacitated"}
"""Immunity to these is no immunity to a condition that implies them."""


def everyone(world: World) -> list[Fighter]:
    """The party, and every creature that bears a condition."""
    bands = world.state.bands
    marked = [c for c in world.adventure.creatures if any(member.conditions for member in bands[c.id].members)]
    return [*world.party(), *(member for creature in marked for member in world.members(creature))]


def _tell(step: Step, fighter: Fighter, name: str, change: str) -> None:
    """What the language has a phrase for is part of the story. The rest is for the log."""
    if state := step.language.messages["states"].get(name):
        own = f"condition_{change}_{name}"
        step.about(fighter, own if own in step.language.messages else f"condition_{change}", state=state)
    else:
        step.about(fighter, f"log_condition_{change}", what=step.language.term(name))


def _is_barred(fighter: Fighter, name: str) -> bool:
    return any(map(fighter.is_immune, {name, *implied_by(fighter.system, name).keys() - _SIDE_EFFECTS}))


def give(step: Step, fighter: Fighter, condition: Condition, is_told: bool = True) -> None:
    name, fight = condition.condition, step.state.fight
    if _is_barred(fighter, name):
        step.about(fighter, "unaffected")
        return
    was_borne = fighter.bears(name)
    if fight:
        turn_of = condition.source if condition.until.startswith("your") else fighter.id
        condition.is_fresh = fight.order[fight.cursor] == turn_of
    twin = (name, condition.source, condition.spell)
    others = [each for each in fighter.body.conditions if (each.condition, each.source, each.spell) != twin]
    fighter.body.conditions = [*others, condition]
    remove(step, fighter, lambda each: each is not condition and _is_barred(fighter, each.condition))
    if is_told and not was_borne and fighter.is_up:
        _tell(step, fighter, name, "begins")
    if fighter.has("helpless") or name == "raging":
        break_concentration(step, fighter)
    if fighter.has("helpless"):
        release(step, fighter)


def remove(step: Step, fighter: Fighter, is_over: Callable[[Condition], object], is_told: bool = True) -> None:
    for condition in [each for each in fighter.body.conditions if is_over(each)]:
        fighter.body.conditions = [each for each in fighter.body.conditions if each is not condition]
        if condition.condition == CONCENTRATING:
            _end_spell(step, fighter, condition.spell)
        elif (
            is_told
            and fighter.is_up
            and not fighter.bears(condition.condition)
            and (not fighter.creature or fighter.creature in step.creatures())
        ):
            _tell(step, fighter, condition.condition, "ends")


def cure(step: Step, fighter: Fighter, *names: str, is_told: bool = True) -> None:
    remove(step, fighter, lambda each: each.condition in names, is_told)


def _end_spell(step: Step, caster: Fighter, spell: str) -> None:
    step.about(caster, "log_condition_ends", what=step.language.term(spell))
    for other in everyone(step):
        remove(step, other, lambda each: each.source == caster.id and each.spell == spell, bool(step.state.fight))


def break_concentration(step: Step, fighter: Fighter) -> None:
    cure(step, fighter, CONCENTRATING)


def release(step: Step, fighter: Fighter) -> None:
    """Whoever it holds, or is held by, is held no longer."""
    if fighter.can_act and (grip := fighter.condition("grappled")):
        let_go(step, fighter, grip.source)
    for other in everyone(step):
        let_go(step, other, fighter.id)


def let_go(step: Step, held: Fighter, holder: str, is_told: bool = True) -> None:
    """What came with a grapple, and has no save or length of its own, goes with it."""
    if (grip := held.condition("grappled")) and grip.source == holder:
        remove(step, held, lambda each: each is grip, is_told)
        remove(step, held, lambda each: each.source == holder and not (each.save or each.rounds or each.until), False)


def end_on(step: Step, fighter: Fighter, moment: str) -> None:
    def is_over(condition: Condition) -> bool:
        modifiers = condition_modifiers(fighter.system, condition.condition)
        return modifiers is not None and moment in modifiers.ends

    remove(step, fighter, is_over)


def turn_starts(step: Step, fighter_id: str) -> None:
    for other in everyone(step):
        remove(step, other, lambda each: each.until == "your_turn_starts" and each.source == fighter_id, is_told=False)


def turn_ends(step: Step, fighter_id: str) -> None:
    for other in everyone(step):
        over = []
        for each in other.body.conditions:
            is_due = not each.is_fresh and fighter_id == (each.source if each.until == "your_turn_ends" else other.id)
            if is_due and (each.until in ("its_turn_ends", "your_turn_ends") or each.rounds == 1):
                over.append(each)
            elif is_due and each.rounds:
                each.rounds -= 1
            each.is_fresh = False
        remove(step, other, over.__contains__)


def time_passes(step: Step, minutes: int) -> None:
    """Outside a fight. What was to last only for the fight is over too."""
    rounds = minutes * ROUNDS_A_MINUTE
    for fighter in everyone(step):
        remove(step, fighter, lambda each: each.rounds <= rounds and (each.rounds or not each.outlasts), is_told=False)
        for each in fighter.body.conditions:
            each.rounds = max(0, each.rounds - rounds)


def age(step: Step) -> None:
    """Wear conditions down by the time that has gone, before any new one is given."""
    if not step.state.fight and step.state.minutes > step.aged:
        time_passes(step, step.state.minutes - step.aged)
    step.aged = step.state.minutes
