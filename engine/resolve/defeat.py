"""After the last blow: seeing to the fallen, and what losing means."""

from lanternkeeper.engine.adventure import Intent
from lanternkeeper.engine.combat import conditions, health, rounds
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.resolve import company, parley, scenes
from lanternkeeper.engine.ruling import Option, Ruling
from lanternkeeper.engine.state import Pending
from lanternkeeper.engine.step import Step

LAST_ROUNDS = 5
"""Someone who is still dying after this many rounds won't be saved."""
COMING_ROUND, LOST_HOUR = 10, 60


def _see_through(step: Step, patient: Fighter) -> None:
    """Play out a death or a recovery, with the help of whoever is standing."""
    helper = next((each for each in step.party() if each.can_act), None)
    for _ in range(LAST_ROUNDS):
        if helper and not patient.is_up and patient.body.status != "dead":
            step.rules.tend(step, helper, patient)
        if patient.body.status != "dying":
            return
        step.rules.cling(step, patient)
    if patient.body.status == "dying":
        health.set_status(step, patient, "dead")


def _wake(step: Step, fighter: Fighter, hp: int) -> None:
    conditions.remove(step, fighter, lambda each: not each.outlasts and each.rounds <= 100, is_told=False)
    step.set_hp(fighter, max(hp, fighter.body.hp))
    health.set_status(step, fighter, "conscious", is_told=False)


def recover(step: Step) -> None:
    """With no foe left standing, the fallen are tended and come round."""
    step.emit("pause")
    for fighter in [each for each in step.party() if not each.is_up]:
        _see_through(step, fighter)
        if fighter.body.status not in ("dead", "conscious"):
            step.state.minutes += COMING_ROUND
            step.about(fighter, "comes_round")
            _wake(step, fighter, 1)
    company.bury(step)


def lose(step: Step) -> None:
    """Nobody in the party is standing. Those who live are captured, robbed or rescued."""
    state = step.state
    state.pending = None
    rounds.end(step)
    step.emit("pause")
    for fighter in step.party():
        _see_through(step, fighter)
    if step.hero.status == "dead" or step.you.is_up:
        return
    company.bury(step)
    state.defeats += 1
    state.minutes += LOST_HOUR
    for fighter in step.party():
        _wake(step, fighter, (fighter.sheet.max_hp + 1) // 2)
    captors = [foe for foe in step.foes() if foe.sheet.speaks]
    if not captors:
        step.about(step.party()[-1], "rescues") if state.party[1:] else step.emit("rescued")
        _leave(step)
    elif step.hero.coins and not any(foe.leader for foe in captors):
        step.emit("robbed", who=step.the(captors[0]))
        state.bands[captors[0].id].loot += step.hero.coins
        step.change_coins(-step.hero.coins)
        _leave(step)
    else:
        step.emit("captured", who=step.the(captors[0]))
        ways = ["slip", "plead", *(["ransom"] if step.hero.coins else [])]
        options = [
            Option(
                label=step.language.say(f"captive_{way}"),
                ruling=Ruling(intent=Intent.OTHER, form="branch", answer=way, source="choice"),
            )
            for way in ways
        ]
        state.pending = Pending(kind="branch", options=options)


def _leave(step: Step) -> None:
    if step.state.came_from:
        scenes.enter(step, step.state.came_from)
    else:
        _be_forgotten(step)


def _be_forgotten(step: Step) -> None:
    for foe in step.foes():
        step.state.bands[foe.id].stance = "unaware"


def get_free(step: Step, way: str) -> None:
    """A captive always gets away. A roll decides at what cost."""
    if way == "ransom":
        price = (step.hero.coins + 1) // 2
        step.state.bands[step.foes()[0].id].loot += price
        step.change_coins(-price)
        step.emit("ransomed")
    elif way == "slip" and step.try_to("escape"):
        step.emit("slips_bonds")
        _be_forgotten(step)
        return
    elif way == "plead" and step.try_to("persuade"):
        if not any(foe.leader for foe in step.foes()):
            parley.stand_down(step)
            return
        step.emit("let_go")
    else:
        step.state.minutes += LOST_HOUR
        step.emit("freed_late")
    _leave(step)
