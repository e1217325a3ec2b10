"""The arguments of `check` and `roll`."""

from lanternkeeper.app.arguments.base import Commands, between


def _faces(text: str) -> list[int]:
    return [between(0, 20)(part) for part in text.split(",")]


def add(commands: Commands) -> None:
    check = commands.add("check", "rolling.check", "roll one check")
    roll = commands.add("roll", "rolling.roll", "roll dice")
    check.add_argument("system", nargs="?", choices=["d100", "5e"], help="not needed with --save")
    check.add_argument("--save", metavar="NAME", help="take the numbers from this game's hero")
    check.add_argument("--skill", help="with --save: a skill, a score, SCORE_save, or with --ac a weapon")
    check.add_argument("--value", type=between(0, 9999), help="d100: the skill")
    check.add_argument("--difficulty", choices=["regular", "hard", "extreme"], help="d100")
    check.add_argument("--bonus", type=between(-10, 10), help="d100: bonus dice, or below 0 penalty dice")
    check.add_argument("--modifier", type=between(-999, 999), help="5e: what is added to the d20")
    check.add_argument("--dc", type=between(-999, 999), help="5e: the target of a check or a save")
    check.add_argument("--ac", type=between(-999, 999), help="5e: the target of an attack")
    check.add_argument("--mode", choices=["normal", "advantage", "disadvantage"], help="5e")
    check.add_argument("--dice", type=_faces, metavar="N,N", help="the faces, for dice that you have rolled yourself")
    roll.add_argument("formula", nargs="+", help="such as 2d6+1, 4d6kh3 or d%%")
    for each in (check, roll):
        each.add_argument("--seed", metavar="N", type=int, help="fix the dice")
