"""D20 tests: checks, saves and rolls to hit."""

from collections.abc import Collection, Sequence

from lanternkeeper import assets
from lanternkeeper.engine.dice import Dice, Formula, parse
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.mechanics import twenty
from lanternkeeper.engine.mechanics.terms import Terms
from lanternkeeper.engine.sheet import Sheet


def modifier(sheet: Sheet, ability: str) -> int:
    return twenty.modifier(sheet.scores.get(ability, 10))


def ability_of(skill: str) -> str:
    return "dexterity" if skill == "initiative" else str(assets.load("rules/5e")["skills"].get(skill, skill))


def rating(sheet: Sheet, skill: str, save: bool = False) -> int:
    return sheet.skills.get(f"{skill}_save" if save else skill, modifier(sheet, ability_of(skill)))


def armour(fighter: Fighter) -> int:
    """Armour class, with all that is now raising it."""
    sheet, bearing = fighter.sheet, fighter.modifiers()
    best = max([sheet.armour, *(each.least_armour for each in bearing)])
    base = max((each.unarmoured for each in bearing), default=0)
    if base and not fighter.is_foe and sheet.figures.get("armour_weight", "none") == "none":
        has_shield = bool(sheet.figures.get("shield"))
        best = max(best, twenty.armour_class(base, "none", modifier(sheet, "dexterity"), has_shield))
    return best + sum(each.armour for each in bearing)


def face_of(roll: Roll) -> int:
    return twenty.kept(roll.dice, roll.edge)


def terms(fighter: Fighter, names: Collection[str], bonus: int, edges: Sequence[int] = ()) -> Terms:
    """`names` are those that the test goes by: see `Modifiers`."""
    edges, bearing = [*edges, *fighter.edges(names)], fighter.modifiers()
    added = sum((parse(text) for each in bearing for name, text in each.adds.items() if name in names), Formula((), 0))
    return Terms(
        value=bonus + added.bonus + twenty.exhaustion_penalty(fighter.body.exhaustion),
        helps=sum(edge > 0 for edge in edges),
        hinders=sum(edge < 0 for edge in edges),
        dice=added.dice,
        is_doomed=any(name in names for each in bearing for name in each.fails),
        rerolls_one=fighter.can("halfling_luck"),
        critical_from=min((each.critical_from for each in bearing if "weapon_attack" in names), default=20),
    )


def card(fighter: Fighter) -> dict[str, Terms]:
    data, sheet = assets.load("rules/5e"), fighter.sheet
    found = {
        each: terms(fighter, _check_names(each), rating(sheet, each)) for each in [*data["skills"], *data["scores"]]
    }
    found |= {
        f"{each}_save": terms(fighter, {"save", f"{each}_save"}, rating(sheet, each, True)) for each in data["scores"]
    }
    for weapon in sheet.weapons:
        found[f"attack:{weapon.name}"] = terms(
            fighter, {"attack", "weapon_attack", f"{weapon.ability}_attack"}, weapon.attack
        )
    return found


def _check_names(skill: str) -> set[str]:
    return {"check", skill, f"{ability_of(skill)}_check"}


def test(
    fighter: Fighter, label: str, names: Collection[str], bonus: int, target: int, dice: Dice, edges: Sequence[int] = ()
) -> Roll:
    made = terms(fighter, names, bonus, edges)
    faces, extra, edge = twenty.throw(made, dice)
    total, success = twenty.check(faces, edge, made.value + sum(extra), target)
    fighter.use_up(names)
    return Roll(
        kind="check", skill=label, dice=faces, total=total, target=target, success=success and not made.is_doomed,
        modifier=made.value, extra=extra, formula="d20", edge=edge, manual=dice.was_preset,
        level="doomed" if made.is_doomed else "",
    )  # fmt: skip


def check(fighter: Fighter, skill: str, dc: int, dice: Dice, edges: Sequence[int] = ()) -> Roll:
    return test(fighter, skill, _check_names(skill), rating(fighter.sheet, skill), dc, dice, edges)


def save(
    fighter: Fighter, ability: str, dc: int, dice: Dice, against: Collection[str] = (), edges: Sequence[int] = ()
) -> Roll:
    """`against` says what it resists: a spell, a condition, the loss of concentration."""
    names = {"save", *(f"{each}_save" for each in (ability, *against))}
    roll = test(fighter, ability, names, rating(fighter.sheet, ability, save=True), dc, dice, edges)
    roll.is_save = True
    spent = fighter.body.used.get("legendary_resistance", 0)
    if not roll.success and against and spent < fighter.sheet.limits.get("legendary_resistance", 0):
        fighter.body.used["legendary_resistance"] = spent + 1
        roll.success, roll.level = True, "legendary"
    return roll


def attack(
    fighter: Fighter,
    names: Collection[str],
    bonus: int,
    ac: int,
    dice: Dice,
    edges: Sequence[int] = (),
    cover: str = "none",
) -> Roll:
    roll = test(fighter, "attack", {"attack", *names}, bonus, ac, dice, edges)
    return judge_attack(roll, ac, cover, terms(fighter, names, bonus).critical_from)


def judge_attack(roll: Roll, ac: int, cover: str = "none", critical_from: int = 20) -> Roll:
    face = face_of(roll)
    roll.success, is_critical = twenty.attack(face, roll.total - face, ac, cover, critical_from)
    roll.kind, roll.target = "attack", ac + twenty.COVER[cover]
    roll.level = "critical" if is_critical else "fumble" if face == 1 else ""
    return roll
