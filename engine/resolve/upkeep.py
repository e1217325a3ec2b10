"""What the world does after the hero has acted: the rest of the round, rewards, triggers, conclusions, endings."""

from lanternkeeper.engine.adventure import Trigger
from lanternkeeper.engine.combat import conditions, rounds, zones
from lanternkeeper.engine.keeper import plot
from lanternkeeper.engine.resolve import actions, defeat, effects, fight, parley
from lanternkeeper.engine.state import Fight
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import FALLEN


def settle(step: Step, is_holding: bool = False) -> None:
    """With `is_holding` the hero's turn in a fight stays open, for the rest of the line."""
    state = step.state
    while not state.ending and _advance(step, is_holding):
        pass
    if (
        state.fight
        and not state.pending
        and not state.ending
        and not is_holding
        and step.you.can_act
        and step.mark("hinted:fight")
    ):
        step.emit("aside_first_fight")
    if not step.is_closed and (ending := step.ending()):
        state.pending = state.fight = None
        step.is_closed = True
        step.emit("heading", text=ending.name)
        step.tell(
            "\n".join([ending.text, *(part.text for part in ending.epilogues if step.holds(part.needs))]), ending.name
        )
        step.emit("note_won" if ending.won else "note_lost_game", turns=state.turn)
        if state.ending != FALLEN:
            step.rules.conclude(step)
            step.hero.gear = [
                gear
                for gear, thing in zip(step.gear(), step.carried(), strict=True)
                if thing.id in state.props or gear.item or gear.weapon or gear.heals
            ]


def equip(step: Step) -> None:
    """The hero wears and wields the best of what is carried."""
    hero, before = step.hero, step.hero.armour
    if (gear := step.gear()) != hero.gear:
        hero.gear = gear
        step.rules.maker.outfit(hero, gear)
        step.record(step.you, "armour", before, hero.armour)


def _advance(step: Step, is_holding: bool) -> bool:
    """Let the next thing that is due happen. Returns whether there was one."""
    state = step.state
    if step.rules.is_broken(step.hero) or step.hero.status == "dead":
        state.ending = FALLEN
        return False
    if state.fight and _fight_on(step, state.fight, is_holding):
        return True
    equip(step)
    conditions.age(step)
    known = {clue.id for clue in step.clues()}
    drawn = [c for c in step.adventure.clues if c.id not in known and len(known & set(c.follows)) >= c.enough]
    hostile = step.foes_who_are("hostile")
    if not state.fight and not (hostile and step.you.is_up) and not all(each.is_up for each in step.party()):
        defeat.recover(step)
    elif drawn:
        effects.learn(step, drawn[0].id)
    elif state.pending:
        return False
    elif hostile and not state.fight:
        fight.begin(step)
    elif (not state.fight and _reward(step)) or (not state.fight and plot.advance(step)):
        pass
    elif trigger := next((t for t in step.adventure.triggers if _is_due(step, t)), None):
        step.emit("pause")
        effects.attempt(step, trigger)
    elif not state.fight:
        state.ending = next((e.id for e in step.adventure.endings if e.needs and step.holds(e.needs)), "")
        return not state.ending and step.rules.grow(step)
    else:
        return False
    return True


def _fight_on(step: Step, battle: Fight, is_holding: bool) -> bool:
    enemies = step.enemies()
    if not enemies:
        rounds.end(step)
        step.emit("fight_over")
    elif not any(each.is_up for each in step.party()):
        defeat.lose(step)
    elif step.state.pending:
        return False
    elif all(each.has("friendly") and each.can_act for each in enemies):
        parley.stand_down(step)
    elif not rounds.is_heros_turn(step) or not (zones.budget(step).actions or is_holding):
        rounds.advance(step, battle)
    elif declared := battle.declared:
        battle.declared = None
        actions.act(step, declared)
        step.is_refused = False
    else:
        return False
    return True


def _reward(step: Step) -> bool:
    """Foes are worth as much spared as slain. What they took comes back."""
    bands = [
        band for id, band in step.state.bands.items() if step.knows(f"beaten:{id}") and step.mark(f"rewarded:{id}")
    ]
    if loot := sum(band.loot for band in bands):
        step.emit("loot_back")
        step.change_coins(loot)
    effects.earn(step, sum(band.sheet.xp * len(band.members) for band in bands))
    return bool(bands)


def _is_due(step: Step, trigger: Trigger) -> bool:
    if step.knows(f"tried:{trigger.id}") or not step.holds(trigger.needs):
        return False
    wait = step.minutes_until(trigger)
    return not step.state.fight if wait is None else wait <= 0
