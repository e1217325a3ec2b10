"""Fifth edition: a d20 plus a modifier, against a target."""

from lanternkeeper.engine.adventure import Check
from lanternkeeper.engine.dice import Dice, Formula, parse
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.rules.base import RuleSystem, Strike, amount
from lanternkeeper.engine.sheet import Hero, Sheet, Weapon

DCS = {"easy": 10, "regular": 13, "hard": 15, "extreme": 20}


def modifier(score: int) -> int:
    return (score - 10) // 2


def d20(skill: str, bonus: int, target: int, dice: Dice, edge: int = 0) -> Roll:
    edge = max(-1, min(1, edge))
    faces = [dice.die(20) for _ in range(1 + abs(edge))]
    total = (min(faces) if edge < 0 else max(faces)) + bonus
    return Roll(
        kind="check", skill=skill, dice=faces, total=total, target=target, success=total >= target,
        modifier=bonus, formula="d20", edge=edge,
    )  # fmt: skip


class Fifth(RuleSystem):
    id = "5e"

    def rating(self, sheet: Sheet, skill: str, save: bool = False) -> int:
        listed = f"{skill}_save" if save else skill
        if listed in sheet.skills:
            return sheet.skills[listed]
        return modifier(sheet.scores.get(self.data["skills"].get(skill, skill), 10))

    def show_rating(self, sheet: Sheet, skill: str) -> str:
        return f"{self.rating(sheet, skill):+}"

    def check(self, sheet: Sheet, skill: str, check: Check, dice: Dice, edge: int = 0) -> Roll:
        roll = d20(skill, self.rating(sheet, skill, check.save), check.dc or DCS[check.difficulty], dice, edge)
        roll.level = "save" if check.save else ""
        return roll

    def wield(self, hero: Sheet, found: Weapon) -> Weapon:
        weapon = super().wield(hero, found)
        weapon.damage += f"{max(self.rating(hero, 'strength'), self.rating(hero, 'dexterity')):+}"
        return weapon

    def acts_first(self, hero: Sheet, foe: Sheet, dice: Dice) -> tuple[bool, list[Roll]]:
        """The foes take their initiative score, as the rules allow, so that one roll settles it."""
        roll = d20("initiative", self.rating(hero, "dexterity"), 10 + self.rating(foe, "dexterity"), dice)
        roll.kind = "attack"
        return bool(roll.success), [roll]

    def strike(self, attacker: Sheet, weapon: Weapon, defender: Sheet, dice: Dice, edge: int = 0) -> Strike:
        attack = d20("attack", weapon.attack, defender.armour, dice, edge)
        attack.kind, attack.who = "attack", attacker.name
        face = attack.total - attack.modifier
        if face in (1, 20):
            attack.success, attack.level = face == 20, "critical" if face == 20 else "fumble"
        if not attack.success:
            return Strike([attack])
        formula = parse(weapon.damage)
        doubled = Formula(formula.dice * 2, formula.bonus) if face == 20 else formula
        damage = amount("damage", weapon.damage, dice, doubled)
        damage.who, damage.level = attacker.name, "doubled" if face == 20 else ""
        return Strike([attack, damage], True, damage.total, face == 20)

    def expected_damage(self, attacker: Sheet, weapon: Weapon, defender: Sheet) -> float:
        faces = min(19, max(1, 21 - defender.armour + weapon.attack))
        return (faces + 0.6) / 20 * max(0.5, parse(weapon.damage).mean)

    def rest(self, hero: Hero, dice: Dice) -> tuple[int, list[Roll]]:
        """A short rest. Hit dice are spent one at a time, until the next would mostly be wasted."""
        text = f"1d{hero.scores['hit_die']}{self.rating(hero, 'constitution'):+}"
        rolls: list[Roll] = []
        while hero.pools["hit_dice"] and (not rolls or hero.max_hp - hero.hp - sum(r.total for r in rolls) > 4):
            hero.pools["hit_dice"] -= 1
            rolls.append(amount("healing", text, dice))
        return sum(roll.total for roll in rolls), rolls

    def can_rest(self, hero: Hero) -> bool:
        return hero.pools["hit_dice"] > 0

    def vitals(self, hero: Hero) -> dict[str, int]:
        return {"armour": hero.armour, **hero.pools}
