"""`check` and `roll`. People call them in the middle of a sentence, so they import only what each case needs."""

import os
from argparse import Namespace

from lanternkeeper.app.output import answer
from lanternkeeper.engine import notation
from lanternkeeper.engine.dice import Dice, Preset
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.mechanics import percentile, twenty
from lanternkeeper.engine.mechanics.terms import Terms

_ATTACK = "attack:"
_FLAGS = {"d100": ("value", "difficulty", "bonus"), "5e": ("modifier", "dc", "ac", "mode")}


def _dice(arguments: Namespace) -> Dice:
    return Dice(int.from_bytes(os.urandom(8)) if arguments.seed is None else arguments.seed)


def roll(arguments: Namespace) -> int:
    text = " ".join(arguments.formula)
    try:
        result = notation.roll(text, _dice(arguments))
    except ValueError as error:
        raise LanternkeeperError(f"No roll: {error}.") from None
    answer(arguments, {"total": result.total, "dice": result.dice}, f"{result.working} = {result.total}")
    return 0


def check(arguments: Namespace) -> int:
    system, card = _read_save(arguments.save) if arguments.save is not None else (arguments.system, None)
    if system is None:
        raise LanternkeeperError("Name a rule system (d100 or 5e), or a game with --save.")
    if arguments.system not in (None, system):
        raise LanternkeeperError(f"That save uses the {system} rules.")
    foreign = [flag for other, flags in _FLAGS.items() if other != system for flag in flags]
    for flag in [*foreign, *(("value", "modifier") if card else ("skill",))]:
        if getattr(arguments, flag) is not None:
            raise LanternkeeperError(
                f"--{flag} doesn't go with a {system} check {'from a save' if card else 'without --save'}."
            )
    if card:
        terms = _look_up(card, arguments.skill or "", is_attack=arguments.ac is not None)
    elif system == "d100" and arguments.value is None:
        raise LanternkeeperError("A d100 check needs --value, the skill to roll against.")
    else:
        terms = Terms(arguments.value or arguments.modifier or 0)
    (_percentile if system == "d100" else _twenty)(arguments, terms)
    return 0


def _read_save(name: str) -> tuple[str, dict[str, Terms]]:
    from lanternkeeper.app.folders import saved_games
    from lanternkeeper.saves.reading import glancing, stored_state, stored_system

    with glancing(saved_games().existing(name)) as db:
        return stored_system(db), {key: Terms(*terms) for key, terms in stored_state(db)["card"].items()}


def _look_up(card: dict[str, Terms], typed: str, is_attack: bool) -> Terms:
    """An attack that names no weapon is with the first."""
    known = {key.removeprefix(_ATTACK): terms for key, terms in card.items() if key.startswith(_ATTACK) == is_attack}
    wanted = "_".join(typed.lower().replace("-", " ").split())
    for name, terms in known.items():
        if wanted == name or (is_attack and wanted in name.lower().replace(" ", "_")):
            return terms
    raise LanternkeeperError(f"--skill must be one of: {', '.join(known)}.")


def _given(faces: list[int], count: int, low: int, high: int, meaning: str) -> list[int]:
    if len(faces) != count or not all(low <= face <= high for face in faces):
        raise LanternkeeperError(f"--dice needs {count} here, from {low} to {high}: {meaning}.")
    return faces


def _percentile(arguments: Namespace, terms: Terms) -> None:
    value, edge, dice = terms.value, (arguments.bonus or 0) + terms.helps - terms.hinders, _dice(arguments)
    count = abs(edge) + 2
    *tens, units = _given(
        arguments.dice or [dice.die(10) - 1 for _ in range(count)], count, 0, 9, "the tens dice, then the units die"
    )
    total = percentile.read_dice(tens, units, edge)
    level, target, success = percentile.grade(total, value, arguments.difficulty or "regular")
    verdict = f"{level} success" if success else "fumble" if level == "fumble" else "failure"
    found = {"roll": total, "level": level, "success": success, "target": target, "dice": [*tens, units]}
    answer(arguments, found, f"Rolled {total} against {target}: {verdict}")


def _twenty(arguments: Namespace, terms: Terms) -> None:
    if (arguments.dc is None) == (arguments.ac is None):
        raise LanternkeeperError("A 5e check needs either --dc, or --ac for an attack.")
    target, mode, dice = arguments.ac if arguments.dc is None else arguments.dc, arguments.mode, _dice(arguments)
    terms = terms._replace(helps=terms.helps + (mode == "advantage"), hinders=terms.hinders + (mode == "disadvantage"))
    if arguments.dice:
        count = 1 + abs(twenty.net_edge(terms.helps > 0, terms.hinders > 0))
        given = _given(arguments.dice, count, 1, 20, "one d20, or two with advantage or disadvantage")
        dice.presets, terms = [Preset(20, face, True) for face in given], terms._replace(rerolls_one=False)
    faces, extra, edge = twenty.throw(terms, dice)
    bonus, is_critical = terms.value + sum(extra), False
    total, success = twenty.check(faces, edge, bonus, target)
    if arguments.ac is None:
        success = success and not terms.is_doomed
        verdict = "success" if success else "failure"
    else:
        success, is_critical = twenty.attack(total - bonus, bonus, target, critical_from=terms.critical_from)
        verdict = "critical hit" if is_critical else "hit" if success else "miss"
    rolled = " and ".join(map(str, faces)) + ("", " with advantage", " with disadvantage")[edge]
    found = {"total": total, "success": success, "critical": is_critical, "dice": faces}
    answer(arguments, found, f"Rolled {rolled}, {bonus:+} = {total} against {target}: {verdict}")
