"""`check` and `roll`. People call them in the middle of a sentence, so they import only what each case needs."""

from argparse import Namespace

from lanternkeeper.app import throws
from lanternkeeper.app.output import answer
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.mechanics.terms import Terms

_ATTACK = "attack:"
_FLAGS = {"d100": ("value", "difficulty", "bonus"), "5e": ("modifier", "dc", "ac", "mode")}


def roll(arguments: Namespace) -> int:
    answer(arguments, *throws.formula(" ".join(arguments.formula), throws.fresh(arguments.seed)))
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
    dice = throws.fresh(arguments.seed)
    if system == "d100":
        found = throws.d100(terms, dice, arguments.difficulty or "regular", arguments.bonus or 0, arguments.dice)
    elif (arguments.dc is None) == (arguments.ac is None):
        raise LanternkeeperError("A 5e check needs either --dc, or --ac for an attack.")
    else:
        target = arguments.ac if arguments.dc is None else arguments.dc
        found = throws.d20(terms, dice, target, arguments.ac is not None, arguments.mode, arguments.dice)
    answer(arguments, *found)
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
