"""What the world does after the hero has acted: foes, triggers, conclusions, endings."""

from lanternkeeper.engine.adventure import Trigger
from lanternkeeper.engine.resolve import effects, fight
from lanternkeeper.engine.resolve.step import Step
from lanternkeeper.engine.world import DAY, FALLEN, minutes_of


def settle(step: Step) -> None:
    state = step.state
    if state.fighting and step.busy and not state.ending:
        fight.foes_act(step)
    while not state.ending and _advance(step):
        pass
    if ending := step.ending():
        state.pending, state.fighting = None, False
        step.emit("heading", text=ending.name)
        step.tell(
            "\n".join([ending.text, *(part.text for part in ending.epilogues if step.holds(part.needs))]), ending.name
        )
        step.emit("note_won" if ending.won else "note_lost_game", turns=state.turn)


def _advance(step: Step) -> bool:
    """Let the next thing that is due happen. Returns whether there was one."""
    state = step.state
    known = {clue.id for clue in step.clues()}
    drawn = [c for c in step.adventure.clues if c.id not in known and len(known & set(c.follows)) >= c.enough]
    hostile = step.foes_who_are("hostile")
    if step.rules.is_broken(step.hero):
        state.ending = FALLEN
    elif step.hero.hp == 0:
        fight.defeat(step)
    elif state.fighting and not hostile:
        state.fighting = False
        step.emit("fight_over")
    elif drawn:
        effects.learn(step, drawn[0].id)
    elif state.pending:
        return False
    elif hostile and not state.fighting:
        fight.begin(step)
    elif trigger := next((t for t in step.adventure.triggers if _is_due(step, t)), None):
        step.emit("pause")
        effects.attempt(step, trigger)
    else:
        reached = (e.id for e in step.adventure.endings if e.needs and step.holds(e.needs) and not state.fighting)
        state.ending = next(reached, "")
        return False
    return True


def _is_due(step: Step, trigger: Trigger) -> bool:
    if step.knows(f"tried:{trigger.id}") or not step.holds(trigger.needs):
        return False
    if trigger.at is None or step.adventure.clock is None:
        return not step.state.fighting
    return step.state.minutes >= (minutes_of(trigger.at) - minutes_of(step.adventure.clock)) % DAY
