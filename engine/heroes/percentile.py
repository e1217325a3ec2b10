"""Investigators: their sheets, and what their gear comes to."""

from typing import Any

from lanternkeeper.engine.heroes.base import Maker
from lanternkeeper.engine.heroes.percentile_steps import HIGHEST, Plan, Steps, base_skills
from lanternkeeper.engine.heroes.questions import Interview
from lanternkeeper.engine.mechanics import percentile
from lanternkeeper.engine.sheet import Gear, Hero, Weapon


class PercentileMaker(Maker):
    folder = "rules/percentile"

    def outfit(self, hero: Hero, gear: list[Gear]) -> None:
        skills = {**base_skills(hero.scores.get("dexterity", 0)), **hero.skills}
        fists = Weapon(name=self.words.say("fists"), damage="1d3", attack=0, properties=["unarmed"])
        carried = {each.name: weapon for each in gear if (weapon := self._weapon(each))}
        hero.weapons = [_wielded(weapon, skills) for weapon in [*carried.values(), fists]]

    def _weapon(self, gear: Gear) -> Weapon | None:
        item = self.item(gear.item)
        weapon = (item and item.weapon) or gear.weapon
        bonus = gear.weapon.attack if gear.weapon else 0
        return weapon.model_copy(update={"name": gear.name, "attack": bonus}) if weapon else None

    def _make(self, interview: Interview, level: int) -> Hero:
        plan = Steps(interview, self.catalogue).run()
        hero = self._draw_up(plan, [self.catalogue[key].gear() for key in plan.items])
        hero.role = self.words.language.a(self.words.name(plan.occupation).lower())
        hero.about, hero.answers = self.words.table["about"][plan.occupation], interview.answers
        return hero

    def _listed(self, entry: dict[str, Any], level: int) -> Hero:
        plan = Plan(entry["name"], "", entry["age"], entry["scores"], entry["luck"], entry["skills"], [])
        gear = [Gear(**{**self.catalogue[each["item"]].gear().model_dump(), **each}) for each in entry["gear"]]
        hero = self._draw_up(plan, gear)
        hero.role, hero.about = entry["role"], entry["about"]
        return hero

    def _draw_up(self, plan: Plan, gear: list[Gear]) -> Hero:
        scores, base = plan.scores, base_skills(plan.scores["dexterity"])
        hit_points = max(1, percentile.hit_points(scores["constitution"], scores["size"]))
        magic = percentile.magic_points(scores["power"])
        bonus, build = percentile.damage_bonus(scores["strength"], scores["size"])
        move = percentile.move_rate(scores["strength"], scores["dexterity"], scores["size"], plan.age)
        hero = Hero(
            name=plan.name, max_hp=hit_points, hp=hit_points, scores=scores, gear=gear,
            skills={"dodge": base["dodge"], **{key: value for key, value in plan.skills.items() if value > base[key]}},
            figures={"damage_bonus": bonus, "build": str(build), "move": str(move), "age": str(plan.age)},
            limits={"sanity": HIGHEST, "luck": HIGHEST, "magic": magic},
            pools={"sanity": scores["power"], "luck": plan.luck, "magic": magic},
        )  # fmt: skip
        self.outfit(hero, gear)
        return hero


def _wielded(weapon: Weapon, skills: dict[str, int]) -> Weapon:
    skill = "firearms" if weapon.ranged or weapon.skill == "firearms" else "fighting"
    return weapon.model_copy(update={"skill": skill, "attack": skills[skill] + weapon.attack}, deep=True)
