"""Sanity rolls, insanity, and bouts of madness."""

from lanternkeeper import assets
from lanternkeeper.engine.combat import conditions
from lanternkeeper.engine.dice import Dice, parse
from lanternkeeper.engine.events import amount
from lanternkeeper.engine.mechanics import percentile
from lanternkeeper.engine.rules.d100 import rolls
from lanternkeeper.engine.sheet import Condition
from lanternkeeper.engine.step import Step

TEMPORARY, INDEFINITE, BOUT = "temporary_insanity", "indefinite_insanity", "bout"
LOST_TODAY = "sanity_lost"
HURRIED = 10
"""While a clock is running, each hour of a bout alone is this many minutes."""


def shock(step: Step, loss: str, dice: Dice) -> None:
    you = step.you
    if you.bears(BOUT):
        return
    sanity = you.pools["sanity"]
    roll = step.log(you, rolls.roll("sanity", sanity, dice.of(True)), is_open=True)
    on_pass, on_fail = map(parse, loss.split("/"))
    rolled = (
        amount("sanity_loss", on_pass if roll.success else on_fail, dice.of(True)) if roll.level != "fumble" else None
    )
    if rolled and rolled.dice:
        step.log(you, rolled)
    total = rolled.total if rolled else 0
    lost = min(sanity, max(0, percentile.sanity_loss(rolls.graded(roll), total, total, on_fail.most)))
    at_dawn = sanity + you.body.used.get(LOST_TODAY, 0)
    you.body.used[LOST_TODAY] = at_dawn - sanity + lost
    step.change_pool(you, "sanity", -lost)
    step.emit("shaken" if lost > 1 or not roll.success else "steady")
    _go_mad(step, percentile.insanity(sanity - lost, at_dawn, lost), lost, dice)


def _go_mad(step: Step, insanity: str, lost: int, dice: Dice) -> None:
    you = step.you
    if insanity == "permanent" or not lost:
        return
    if insanity == "indefinite" and not you.bears(INDEFINITE):
        conditions.cure(step, you, TEMPORARY, is_told=False)
        conditions.give(step, you, Condition(condition=INDEFINITE, outlasts="rests"), is_told=False)
        step.emit("note_indefinite")
    elif not you.bears(TEMPORARY) and not you.bears(INDEFINITE):
        if insanity != "temporary":
            return
        if not step.log(you, rolls.check(you, "intelligence", dice.of(True)), is_open=True).success:
            step.emit("mind_shuts")
            return
        hours = _d10(step, "hours", dice)
        conditions.give(step, you, Condition(condition=TEMPORARY, rounds=hours * 600, outlasts="rests"), is_told=False)
        step.emit("note_temporary", hours=hours)
    _bout(step, dice)


def _d10(step: Step, what: str, dice: Dice) -> int:
    return step.log(step.you, amount(what, parse("1d10"), dice.of(True))).total


def _bout(step: Step, dice: Dice) -> None:
    """In company it lasts for rounds. Alone it is told afterwards, and hours have gone."""
    you, table = step.you, assets.load("rules/d100")["bouts"]
    is_alone = not (step.state.fight or step.people() or step.creatures() or step.party()[1:])
    bout = table["alone" if is_alone else "in_company"][_d10(step, "bout", dice) - 1]
    length = _d10(step, "hours" if is_alone else "duration_in_rounds", dice)
    step.emit("pause")
    step.emit(f"bout_{bout}")
    if bout in ("phobia", "mania"):
        scars = step.language.variants(f"scars_{bout}")
        scar = scars[dice.fair(len(scars)) - 1]
        step.hero.scars = list(dict.fromkeys([*step.hero.scars, scar]))
        step.emit("note_scar", scar=scar)
    elif bout == "beaten":
        step.set_hp(you, (you.body.hp + 1) // 2)
    elif bout == "robbed":
        for thing in [each for each in step.carried() if each.id in step.state.props][-1:]:
            step.put(thing, step.state.came_from or step.state.scene)
    if is_alone:
        step.state.minutes += length * (HURRIED if step.adventure.clock else 60)
    else:
        grip = "bout_helpless" if bout in table["helpless"] else BOUT
        conditions.give(step, you, Condition(condition=grip, rounds=length), is_told=False)
        step.state.minutes += not step.state.fight
