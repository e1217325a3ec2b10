"""Rolls that belong to no game. Each gives its figures, and a sentence that says them."""

import os
from typing import Any

from lanternkeeper.engine import notation
from lanternkeeper.engine.dice import Dice, Preset
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.mechanics import percentile, twenty
from lanternkeeper.engine.mechanics.terms import Terms

Throw = tuple[dict[str, Any], str]


def fresh(seed: int | None) -> Dice:
    return Dice(int.from_bytes(os.urandom(8)) if seed is None else seed)


def formula(text: str, dice: Dice) -> Throw:
    try:
        result = notation.roll(text, dice)
    except ValueError as error:
        raise LanternkeeperError(f"No roll: {error}.") from None
    return {"total": result.total, "dice": result.dice}, f"{result.working} = {result.total}"


def _given(faces: list[int], count: int, low: int, high: int, meaning: str) -> list[int]:
    if len(faces) != count or not all(low <= face <= high for face in faces):
        raise LanternkeeperError(f"--dice needs {count} here, from {low} to {high}: {meaning}.")
    return faces


def d100(terms: Terms, dice: Dice, difficulty: str, bonus: int, faces: list[int] | None = None) -> Throw:
    edge = bonus + terms.helps - terms.hinders
    count = abs(edge) + 2
    *tens, units = _given(
        faces or [dice.die(10) - 1 for _ in range(count)], count, 0, 9, "the tens dice, then the units die"
    )
    total = percentile.read_dice(tens, units, edge)
    level, target, success = percentile.grade(total, terms.value, difficulty)
    verdict = f"{level} success" if success else "fumble" if level == "fumble" else "failure"
    found = {"roll": total, "level": level, "success": success, "target": target, "dice": [*tens, units]}
    return found, f"Rolled {total} against {target}: {verdict}"


def d20(
    terms: Terms, dice: Dice, target: int, is_attack: bool, mode: str | None, faces: list[int] | None = None
) -> Throw:
    terms = terms._replace(helps=terms.helps + (mode == "advantage"), hinders=terms.hinders + (mode == "disadvantage"))
    if faces:
        count = 1 + abs(twenty.net_edge(terms.helps > 0, terms.hinders > 0))
        given = _given(faces, count, 1, 20, "one d20, or two with advantage or disadvantage")
        dice.presets, terms = [Preset(20, face, True) for face in given], terms._replace(rerolls_one=False)
    faces, extra, edge = twenty.throw(terms, dice)
    bonus, is_critical = terms.value + sum(extra), False
    total, success = twenty.check(faces, edge, bonus, target)
    if is_attack:
        success, is_critical = twenty.attack(total - bonus, bonus, target, critical_from=terms.critical_from)
        verdict = "critical hit" if is_critical else "hit" if success else "miss"
    else:
        success = success and not terms.is_doomed
        verdict = "success" if success else "failure"
    rolled = " and ".join(map(str, faces)) + ("", " with advantage", " with disadvantage")[edge]
    found = {"total": total, "success": success, "critical": is_critical, "dice": faces}
    return found, f"Rolled {rolled}, {bonus:+} = {total} against {target}: {verdict}"
