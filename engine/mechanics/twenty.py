"""The arithmetic of fifth edition, by the 2024 rules."""

from typing import NamedTuple

from lanternkeeper.engine.dice import Dice, Formula
from lanternkeeper.engine.mechanics.terms import Terms

COVER = {"none": 0, "half": 2, "three_quarters": 5}
DEADLY_EXHAUSTION = 6


class Health(NamedTuple):
    hp: int
    temp_hp: int
    status: str
    failures: int
    """The failed death saves that the damage adds."""


class Vigil(NamedTuple):
    """Where someone stands after a death save."""

    successes: int
    failures: int
    status: str


def modifier(score: int) -> int:
    return (score - 10) // 2


def proficiency_bonus(level: int) -> int:
    return 2 + (level - 1) // 4


def net_edge(is_helped: bool, is_hindered: bool) -> int:
    """Any advantage cancels any disadvantage, however many sources each has."""
    return int(is_helped) - int(is_hindered)


def kept(faces: list[int], edge: int) -> int:
    return min(faces) if edge < 0 else max(faces)


def throw(terms: Terms, dice: Dice) -> tuple[list[int], list[int], int]:
    """The d20s, the dice that are added to them, and the edge that they were thrown with."""
    edge = net_edge(terms.helps > 0, terms.hinders > 0)
    faces = [dice.die(20) for _ in range(1 + abs(edge))]
    if 1 in faces and terms.rerolls_one:
        faces[faces.index(1)] = dice.die(20)
    return faces, dice.roll(Formula(tuple(terms.dice), 0)), edge


def check(faces: list[int], edge: int, bonus: int, dc: int) -> tuple[int, bool]:
    """The total, and whether it succeeds. A 1 or a 20 is nothing special."""
    total = kept(faces, edge) + bonus
    return total, total >= dc


def attack(face: int, bonus: int, armour: int, cover: str = "none", critical_from: int = 20) -> tuple[bool, bool]:
    """Whether it hits, and whether critically."""
    is_critical = face >= critical_from
    return is_critical or (face != 1 and face + bonus >= armour + COVER[cover]), is_critical


def damage_taken(amount: int, reduction: int, is_resistant: bool, is_vulnerable: bool, is_immune: bool) -> int:
    """Flat changes come first, then resistance, then vulnerability. The last two don't cancel."""
    left = 0 if is_immune else max(0, amount - reduction)
    return (left // 2 if is_resistant else left) * (2 if is_vulnerable else 1)


def lose_hit_points(max_hp: int, hp: int, temp_hp: int, damage: int, is_critical: bool) -> Health:
    """For a character. A monster simply dies at 0."""
    through, temp_hp = max(0, damage - temp_hp), max(0, temp_hp - damage)
    if through < hp:
        return Health(hp - through, temp_hp, "conscious", 0)
    if through - hp >= max_hp:
        return Health(0, temp_hp, "dead", 0)
    return Health(0, temp_hp, "dying", 0 if hp or not through else 1 + is_critical)


def healed(max_hp: int, hp: int, amount: int) -> int:
    return min(max_hp, hp + amount)


def exhaustion_penalty(levels: int) -> int:
    return -2 * levels


def death_save(successes: int, failures: int, face: int, bonus: int = 0) -> Vigil:
    if face == 20:
        return Vigil(0, 0, "conscious")
    if face != 1 and face + bonus >= 10:
        return Vigil(0, 0, "stable") if successes == 2 else Vigil(successes + 1, failures, "dying")
    failures += 2 if face == 1 else 1
    return Vigil(successes, failures, "dead" if failures >= 3 else "dying")


def concentration_dc(damage: int) -> int:
    return min(30, max(10, damage // 2))


def armour_class(base: int, weight: str, dexterity: int, has_shield: bool) -> int:
    """`weight` is none, light, medium or heavy, and `dexterity` the modifier."""
    return base + {"heavy": 0, "medium": min(2, dexterity)}.get(weight, dexterity) + 2 * has_shield


def passive(bonus: int, edge: int = 0) -> int:
    return 10 + bonus + 5 * edge


def caster_level(full_levels: int, half_levels: int) -> int:
    """The row of the table of spell slots."""
    return full_levels + (half_levels + 1) // 2
