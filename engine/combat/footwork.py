"""The moves that every rule system gives the hero in a fight: closing in, falling back, taking cover, waiting."""

from lanternkeeper.engine.combat import conditions, tactics, zones
from lanternkeeper.engine.rules.base import Move
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.sheet import Condition
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World


def moves(world: World) -> list[Move]:
    if not world.state.fight:
        return []
    you = world.you
    tied = "aside_held_fast" if you.has("still") else "" if zones.budget(world).moves else "aside_no_move"
    return [
        Move("close_in", target="foe", refusal="aside_held_fast" if you.has("still") else ""),
        Move("fall_back", refusal=tied or ("" if zones.away(world, you) else "aside_cornered")),
        Move("take_cover", refusal=tied or ("aside_too_close" if zones.engaged(world, you) else "")),
        Move("end_turn"),
    ]


def fall_back(step: Step) -> None:
    if (direction := zones.away(step, step.you)) and zones.budget(step).moves and not step.you.has("still"):
        step.emit("you_fall_back")
        zones.walk(step, step.you, direction)


def perform(step: Step, ruling: Ruling) -> bool:
    """Returns whether the move was one of these."""
    you, left = step.you, zones.budget(step)
    match ruling.move:
        case "close_in" if target := tactics.choose(step, you, ruling.target):
            if not zones.gap(step, you, target):
                step.refuse("aside_already_close", who=target.name)
            elif zones.approach(step, you, target):
                step.emit("you_close")
                left.done.append("told")
            else:
                zones.rush(step, you, target)
        case "fall_back":
            fall_back(step)
        case "take_cover":
            left.moves -= 1
            conditions.give(step, you, Condition(condition="cover"))
        case "end_turn" | "close_in":
            left.actions = 0
            step.emit("wait_fight")
        case _:
            return False
    return True
