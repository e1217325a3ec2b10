"""Talking foes down."""

from lanternkeeper.engine.adventure import Difficulty
from lanternkeeper.engine.combat import morale
from lanternkeeper.engine.resolve import scenes
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World


def difficulty(world: World) -> Difficulty:
    leaders = [each for each in world.enemies() if each.creature and each.creature.leader]
    if any(not each.is_bloodied for each in leaders):
        return "extreme"
    is_losing = all(each.is_bloodied for each in world.enemies())
    return "hard" if leaders or (world.state.fight and not is_losing) else "regular"


def parley(step: Step, ruling: Ruling, opening: str = "") -> None:
    foes = step.foes_in_sight()
    bands = [step.state.bands[foe.id] for foe in foes]
    approach = ruling.approach
    if is_beast := not any(band.sheet.speaks for band in bands):
        opening = opening or "parley_scare" * (approach == "threaten")
        approach = approach if approach == "threaten" else "tame"
    elif approach not in ("persuade", "deceive", "threaten"):
        approach = max(("persuade", "threaten"), key=lambda way: _best_rating(step, way))
    if is_beast and all(band.sheet.type in morale.MINDLESS for band in bands):
        step.refuse("parley_mindless")
        return
    if all(band.parleyed for band in bands):
        step.refuse("parley_over")
        return
    step.spend(3)
    for band in bands:
        band.parleyed = True
    step.emit(opening or f"parley_{approach}")
    step.state.edge += approach != "tame" and step.state.facts.pop("disguised", None) is not None
    if step.try_to(approach, difficulty(step), ruling.skill):
        stand_down(step, "beast_calms" if is_beast else "stands_down")
        return
    scenes.announce(step, "unmoved", foes)
    for band in bands:
        band.stance = "hostile"


def stand_down(step: Step, kind: str = "stands_down") -> None:
    scenes.announce(step, kind, step.foes_in_sight())
    for foe in step.foes():
        morale.calm(step, foe.id)


def _best_rating(step: Step, approach: str) -> int:
    return max(step.rules.rating(step.hero, skill) for skill in step.rules.skills_for(approach))
