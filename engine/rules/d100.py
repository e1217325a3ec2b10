"""Percentile investigation: roll at or under your skill."""

from lanternkeeper.engine.adventure import Check
from lanternkeeper.engine.dice import Dice, Formula, parse
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.mechanics.percentile import LEVELS, grade, read_dice
from lanternkeeper.engine.rules.base import RuleSystem, SecondChance, Strike, amount
from lanternkeeper.engine.sheet import Hero, Sheet, Weapon


def percentile(skill: str, value: int, dice: Dice, difficulty: str = "regular", edge: int = 0) -> Roll:
    edge = max(-2, min(2, edge + (difficulty == "easy")))
    tens = [dice.die(10) - 1 for _ in range(1 + abs(edge))]
    units = dice.die(10) - 1
    total = read_dice(tens, units, edge)
    level, target, success = grade(total, value, difficulty)
    return Roll(
        kind="check", skill=skill, dice=[*tens, units], total=total, target=target, success=success,
        formula="d100", level=level, difficulty=difficulty, edge=edge,
    )  # fmt: skip


class D100(RuleSystem):
    id = "d100"

    def rating(self, sheet: Sheet, skill: str, save: bool = False) -> int:
        known = {**sheet.scores, **sheet.skills, **(sheet.pools if isinstance(sheet, Hero) else {})}
        if skill == "dodge":
            return known.get(skill, known.get("dexterity", 50) // 2)
        return known.get(skill, int(self.data["skills"].get(skill, 50)))

    def show_rating(self, sheet: Sheet, skill: str) -> str:
        return str(self.rating(sheet, skill))

    def check(self, sheet: Sheet, skill: str, check: Check, dice: Dice, edge: int = 0) -> Roll:
        return percentile(skill, self.rating(sheet, skill), dice, check.difficulty, edge)

    def second_chances(self, hero: Hero, roll: Roll) -> list[SecondChance]:
        if roll.level == "fumble" or roll.skill in ("luck", "sanity", "dodge", "fighting", "firearms"):
            return []
        cost, luck = roll.total - (roll.target or 0), hero.pools.get("luck", 0)
        spend = [SecondChance("luck", {"cost": cost, "luck": luck})] if cost <= luck and roll.target else []
        push = [SecondChance("push")]
        return spend + push if cost * 4 <= luck else push + spend

    def take_chance(self, hero: Hero, kind: str, check: Check, roll: Roll, dice: Dice) -> tuple[bool, list[Roll]]:
        if kind == "luck":
            hero.pools["luck"] -= roll.total - (roll.target or 0)
            return True, []
        again = self.check(hero, roll.skill, check, dice)
        return bool(again.success), [again]

    def acts_first(self, hero: Sheet, foe: Sheet, dice: Dice) -> tuple[bool, list[Roll]]:
        return self.rating(hero, "dexterity") >= self.rating(foe, "dexterity"), []

    def strike(self, attacker: Sheet, weapon: Weapon, defender: Sheet, dice: Dice, edge: int = 0) -> Strike:
        attack = percentile(weapon.skill, weapon.attack, dice, edge=edge)
        attack.kind, attack.who = "attack", attacker.name
        if not attack.success:
            return Strike([attack])
        rolls = [attack]
        if not weapon.ranged:
            dodge = percentile("dodge", self.rating(defender, "dodge"), dice)
            dodge.kind, dodge.who = "attack", defender.name
            rolls.append(dodge)
            if LEVELS.index(dodge.level) >= LEVELS.index(attack.level):
                return Strike(rolls, dodged=True)
        critical = attack.level in ("extreme", "critical")
        most = Formula((), parse(weapon.damage).most) if critical else None
        damage = amount("damage", weapon.damage, dice, most)
        damage.who, damage.level = attacker.name, "most" if critical else ""
        return Strike([*rolls, damage], True, max(0, damage.total - defender.armour), critical)

    def expected_damage(self, attacker: Sheet, weapon: Weapon, defender: Sheet) -> float:
        dodged = 0 if weapon.ranged else 0.65 * min(100, self.rating(defender, "dodge")) / 100
        return min(99, weapon.attack) / 100 * (1 - dodged) * max(0.5, parse(weapon.damage).mean * 1.1 - defender.armour)

    def rest(self, hero: Hero, dice: Dice) -> tuple[int, list[Roll]]:
        roll = percentile("first_aid", self.rating(hero, "first_aid"), dice)
        return int(bool(roll.success)), [roll]

    def shock(self, hero: Hero, loss: str, dice: Dice) -> tuple[int, list[Roll]]:
        roll = percentile("sanity", hero.pools["sanity"], dice)
        text = loss.split("/")[not roll.success]
        lost = amount("sanity_loss", text, dice, Formula((), parse(text).most) if roll.level == "fumble" else None)
        taken = min(lost.total, hero.pools["sanity"])
        hero.pools["sanity"] -= taken
        return taken, [roll, lost] if lost.dice else [roll]

    def is_broken(self, hero: Hero) -> bool:
        return hero.pools["sanity"] <= 0

    def vitals(self, hero: Hero) -> dict[str, int]:
        return dict(hero.pools)
