"""The arithmetic of d100 investigation. Divisions round down."""

from typing import NamedTuple

from lanternkeeper.engine.dice import parse

LEVELS = ("fumble", "failure", "regular", "hard", "extreme", "critical")
DIFFICULTIES = ("regular", "hard", "extreme")
MOST_EXTRA_DICE = 2
MASTERY = 90
_DIVISORS = {"easy": 1, "regular": 1, "hard": 2, "extreme": 5}


class Grade(NamedTuple):
    level: str
    target: int
    success: bool


class Wound(NamedTuple):
    hp: int
    is_major: bool
    """Whether the victim now has a major wound, new or old."""
    status: str
    tests_constitution: bool


def read_dice(tens: list[int], units: int, edge: int) -> int:
    """The kept result. Each candidate is formed first, since 00 with 0 is 100."""
    candidates = [ten * 10 + units or 100 for ten in tens]
    return max(candidates) if edge < 0 else min(candidates)


def grade(total: int, value: int, difficulty: str = "regular") -> Grade:
    """The level is measured against the whole skill. The difficulty sets the target, and so the range of a fumble."""
    target = value // _DIVISORS[difficulty]
    if total == 1:
        return Grade("critical", target, True)
    if total >= (96 if target < 50 else 100):
        return Grade("fumble", target, False)
    level = next((name for name in ("extreme", "hard", "regular") if total <= value // _DIVISORS[name]), "failure")
    return Grade(level, target, total <= target)


def rank(level: str) -> int:
    """0 for any failure, and more for each better success."""
    return max(0, LEVELS.index(level) - 1)


def opposed(level_a: str, skill_a: int, level_b: str, skill_b: int) -> str:
    """Who wins: a, b, tie or neither."""
    a, b = (rank(level_a), skill_a), (rank(level_b), skill_b)
    if not a[0] and not b[0]:
        return "neither"
    return "tie" if a == b else "a" if a > b else "b"


def can_push(kind: str, level: str, was_pushed: bool) -> bool:
    """`kind` is skill, combat, opposed, luck or sanity."""
    return kind == "skill" and level != "fumble" and not was_pushed


def luck_cost(kind: str, total: int, graded: Grade, was_pushed: bool, luck: int) -> int | None:
    """The Luck that would turn a failure into a success, or None where it can't."""
    cost = total - graded.target
    is_allowed = kind not in ("luck", "sanity") and not was_pushed and graded.level != "fumble" and graded.target > 0
    return cost if is_allowed and 0 < cost <= luck else None


def melee(attacker: str, defence: str, defender: str) -> tuple[str, bool]:
    """From the two levels: hit, miss or defender_hits, and whether the damage is extreme."""
    lead = rank(attacker) - rank(defender)
    if rank(attacker) and (lead > 0 or (lead == 0 and defence == "fight_back")):
        return "hit", attacker in ("extreme", "critical")
    return "defender_hits" if lead < 0 and defence == "fight_back" else "miss", False


def manoeuvre_penalty(build: int, opponent_build: int) -> int | None:
    """The penalty dice for grabbing, tripping or disarming someone, or None if they are too big."""
    gap = max(0, opponent_build - build)
    return gap if gap <= MOST_EXTRA_DICE else None


def extreme_damage(weapon: str, bonus: str, impaling_roll: int = 0) -> int:
    return parse(weapon).most + parse(bonus).most + impaling_roll


def shot_difficulty(base_range: int, distance: int) -> str | None:
    """None is out of range."""
    return next(
        (name for name, times in zip(DIFFICULTIES, (1, 2, 4), strict=True) if distance <= base_range * times), None
    )


def is_point_blank(dexterity: int, distance: int) -> bool:
    return distance <= dexterity // 5


def wound(max_hp: int, hp: int, had_major: bool, damage: int) -> Wound:
    is_major_blow = damage * 2 >= max_hp
    left, is_major = max(0, hp - damage), had_major or is_major_blow
    if damage >= max_hp:
        return Wound(0, is_major, "dead", False)
    if not left:
        return Wound(0, is_major, "dying" if is_major else "unconscious", False)
    return Wound(left, is_major, "conscious", is_major_blow)


def sanity_loss(graded: Grade, on_pass: int, on_fail: int, most: int) -> int:
    return most if graded.level == "fumble" else on_pass if graded.success else on_fail


def insanity(sanity: int, at_dawn: int, loss: int) -> str:
    """What a loss that left `sanity` brings: permanent, indefinite, none, or temporary if INT is then passed."""
    if sanity <= 0:
        return "permanent"
    if loss and at_dawn - sanity >= max(1, at_dawn // 5):
        return "indefinite"
    return "temporary" if loss >= 5 else "none"


def improves(skill: int, total: int) -> bool:
    return total > min(skill, 95)


def reaches_mastery(before: int, after: int) -> bool:
    """Such a rise restores Sanity."""
    return before < MASTERY <= after


def damage_bonus(strength: int, size: int) -> tuple[str, int]:
    """The bonus to melee damage, and the build."""
    total = strength + size
    for limit, bonus, build in ((64, "-2", -2), (84, "-1", -1), (124, "0", 0), (164, "1d4", 1), (204, "1d6", 2)):
        if total <= limit:
            return bonus, build
    count = 2 + (total - 205) // 80
    return f"{count}d6", count + 1


def hit_points(constitution: int, size: int) -> int:
    return (constitution + size) // 10


def magic_points(power: int) -> int:
    return power // 5


def move_rate(strength: int, dexterity: int, size: int, age: int) -> int:
    base = 7 if max(strength, dexterity) < size else 9 if min(strength, dexterity) > size else 8
    return base - max(0, age // 10 - 3)
