"""The steps of making a fifth edition hero."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from lanternkeeper.engine.dice import parse
from lanternkeeper.engine.heroes.fifth_data import Background, Package, abilities, skill_abilities, spell_list, tables
from lanternkeeper.engine.heroes.fifth_outfit import is_trained
from lanternkeeper.engine.heroes.fifth_plan import Plan
from lanternkeeper.engine.heroes.items import Item
from lanternkeeper.engine.heroes.questions import Interview, Option
from lanternkeeper.engine.language import capital

HIGHEST_SCORE = 20
GOLD = 100
MOST_OF_AN_ITEM = 9


def _spell_rank(name: str) -> tuple[bool, int]:
    return spell_list()[name].is_improvised, -spell_list()[name].level


def _punch(item: Item) -> float:
    return parse(item.weapon.damage).mean if item.weapon else 0


class Steps:
    def __init__(self, interview: Interview, level: int, catalogue: Mapping[str, Item]) -> None:
        self.ask, self.words, self.catalogue = interview, interview.words, catalogue
        self.plan = Plan(level, interview.one("class", tables().classes))
        self.plan.grants.append(self.plan.calling)

    def run(self) -> Plan:
        """What a later level adds never comes before what it could displace, so that no old choice is lost."""
        self._species()
        background = self._background()
        self._scores(background)
        self._class_choices()
        self._skills(background)
        self._initiates()
        self._spells()
        self._equipment()
        self._masteries()
        self.plan.name = self.ask.text("name", self.words.table["given_names"][self.plan.species])
        return self.plan

    def _preferred(self, step: str, keys: Iterable[str], count: int = 1) -> list[str]:
        return self.ask.pick(step, self.ask.options(keys), count, self.plan.prefers(step))

    def _species(self) -> None:
        [self.plan.species] = self._preferred("species", tables().species)
        species = tables().species[self.plan.species]
        self.plan.grants += [species, *(species.lineages[key] for key in self._preferred("lineage", species.lineages))]

    def _background(self) -> Background:
        feats = tables().feats
        options = [Option(key, self.words.name(key), self._gives(each)) for key, each in tables().backgrounds.items()]
        [key] = self.ask.pick("background", options, 1, self.plan.prefers("background"))
        background = tables().backgrounds[key]
        others = [feat for feat in feats if feat != background.feat]
        for feat in [background.feat, *self._preferred("feat", others, self.plan.picks("feat"))]:
            self.plan.take(feat, feats[feat])
        return background

    def _gives(self, background: Background) -> str:
        return self.words.say(
            "background_note", abilities=self.words.names(background.abilities),
            skills=self.words.names(background.skills), feat=self.words.name(background.feat),
            note=self.words.note(background.feat),
        )  # fmt: skip

    def _scores(self, background: Background) -> None:
        self.plan.scores = self._first_scores()
        self._increase("background_increases", dict.fromkeys(background.abilities, 2), 3)
        room = {ability: HIGHEST_SCORE - score for ability, score in self.plan.scores.items()}
        self._increase("increases", room, self.plan.picks("increases"))

    def _first_scores(self) -> dict[str, int]:
        data, priority = tables(), self.plan.calling.priority
        method = self.ask.one("method", ["standard_array", "four_dice", "point_buy"])
        if method == "point_buy":
            least, most = min(data.point_costs), max(data.point_costs)
            options = [replace(option, least=least, most=most) for option in self.ask.options(abilities())]
            question = self.ask.question("bought_scores", "points", options)
            question = replace(question, budget=data.point_budget, costs=data.point_costs)
            return self.ask.numbers(question, dict(zip(priority, data.array, strict=True)))
        dice = self.ask.dice("scores")
        rolled = [sum(sorted(dice.roll(parse("4d6")))[1:]) for _ in priority]
        return self.ask.assign("scores", abilities(), rolled if method == "four_dice" else data.array, priority)

    def _increase(self, step: str, room: dict[str, int], count: int) -> None:
        scores = self.plan.scores
        options = [
            replace(option, most=min(count, room[option.id]), free=scores[option.id])
            for option in self.ask.options(ability for ability in room if room[ability] > 0)
        ]
        given = [ability for ability in self.ask.given.get(step, []) if ability in room]
        begun = given if len(given) < count else []
        for ability in self.ask.pick(step, options, count, self._best_increases(room, count, begun)):
            scores[ability] += 1

    def _best_increases(self, room: dict[str, int], count: int, begun: list[str]) -> list[str]:
        """Each point goes to the most useful ability, but a last one that would be wasted there evens out another."""
        picks = list(begun)
        while len(picks) < count:
            added = Counter(picks)
            free = [ability for ability in self.plan.calling.priority if added[ability] < room.get(ability, 0)]
            useful = [ability for ability in free if ability in self.plan.calling.priority[:3]]
            odd = [ability for ability in useful if (self.plan.scores[ability] + added[ability]) % 2]
            picks.append((odd if odd and len(picks) == count - 1 else free)[0])
        return picks

    def _class_choices(self) -> None:
        options = tables().options
        for step, keys in tables().choices.items():
            offered = [key for key in keys if options[key].level <= self.plan.level]
            for key in self._preferred(step, offered, self.plan.picks(step)):
                self.plan.take(key, options[key])

    def _skills(self, background: Background) -> None:
        plan = self.plan
        plan.proficient = list(background.skills)
        anything = list(dict.fromkeys([*tables().useful_skills, *skill_abilities()]))
        for step, skills in (
            ("keen_senses", ["perception", "insight", "survival"]),
            ("skills", plan.calling.skills),
            ("more_skills", anything),
            ("primal_knowledge", plan.calling.skills),
        ):
            plan.proficient += self._pick_skills(step, [skill for skill in skills if skill not in plan.proficient])
        allowed = plan.calling.expert_in or anything
        known = [skill for skill in dict.fromkeys([*plan.prefers("expertise"), *allowed]) if skill in plan.proficient]
        plan.expertise = self._pick_skills("expertise", known)

    def _pick_skills(self, step: str, best_first: list[str]) -> list[str]:
        options = [
            Option(skill, self.words.name(skill), self.words.say("skill_note", ability=self.words.name(ability)))
            for skill, ability in skill_abilities().items()
            if skill in best_first
        ]
        return self.ask.pick(step, options, self.plan.picks(step), best_first)

    def _initiates(self) -> None:
        for calling in [grant.initiate for grant in self.plan.grants if grant.initiate]:
            prefer = [*self.plan.prefers("initiate"), *tables().initiates[calling]]
            innate = [name for grant in self.plan.grants for name in grant.spells.get(1, [])]
            known = [*innate, *self.plan.chosen_spells]
            self._pick_spells(f"{calling}_cantrips", self._spell_options(calling, range(1), known), 2, prefer)
            options = self._spell_options(calling, range(1, 2), known)
            self.plan.free_casts += self._pick_spells(f"{calling}_spell", options, 1, prefer)

    def _spells(self) -> None:
        plan = self.plan
        for step, levels in (("cantrips", range(1)), ("spells", range(1, max(plan.slots, default=0) + 1))):
            if count := plan.picks(step):
                options = self._spell_options(plan.calling_id, levels, plan.spells)
                best_first = sorted((option.id for option in options), key=_spell_rank)
                self._pick_spells(step, options, count, [*plan.prefers(step), *best_first])

    def _pick_spells(self, step: str, options: list[Option], count: int, prefer: list[str]) -> list[str]:
        picked = self.ask.pick(step, options, count, prefer)
        self.plan.chosen_spells += picked
        return picked

    def _spell_options(self, calling: str, levels: range, known: list[str]) -> list[Option]:
        say = self.words.say
        found = [
            (spell.level, name, self.words.spell_note(name, spell.about) or say("improvised"))
            for name, spell in spell_list().items()
            if calling in spell.classes and spell.level in levels and name not in known
        ]
        return [
            Option(name, self.words.spell(name), say("spell_note", level=level, about=about) if level else about)
            for level, name, about in sorted(found)
        ]

    def _equipment(self) -> None:
        packages = self.plan.calling.packages
        options = [Option(key, self.words.name(key), self._contents(each)) for key, each in packages.items()]
        package = packages[self.ask.pick("equipment", options)[0]]
        purse = (package.gold + tables().background_gold) * GOLD
        wares = [
            Option(item.id, capital(item.name), self._ware(item), most=MOST_OF_AN_ITEM, price=item.price)
            for item in self._wares()
            if item.price <= purse
        ]
        question = replace(self.ask.question("purchases", "points", wares), budget=purse, is_money=True)
        bought = self.ask.numbers(question, Counter([*package.buys, "potion_of_healing"]))
        owned = Counter(package.items) + Counter(bought)
        self.plan.items = {key: owned[key] for key in sorted(owned, key=lambda key: -_punch(self.catalogue[key]))}
        self.plan.coins = purse - sum(self.catalogue[key].price * count for key, count in bought.items())

    def _wares(self) -> list[Item]:
        arms = [item for item in self.catalogue.values() if is_trained(self.plan.trained, item)]
        return [*(self.catalogue[key] for key in tables().shop), *sorted(arms, key=lambda item: item.kind == "weapon")]

    def _contents(self, package: Package) -> str:
        things = [
            self.words.say("several" if count > 1 else "single", name=self.catalogue[key].name, count=count)
            for key, count in package.items.items()
        ]
        return capital(self.words.language.join([*things, self.words.money(package.gold * GOLD)]))

    def _ware(self, item: Item) -> str:
        if item.weapon:
            properties = self.words.names([item.weapon.type, *item.weapon.properties]).lower()
            return self.words.say("weapon_note", damage=item.weapon.damage, properties=properties)
        return self.words.say(f"{item.group}_note", armour=item.armour) if item.armour else item.text

    def _masteries(self) -> None:
        options = [
            Option(item.id, capital(item.name), self.words.note(item.weapon.mastery))
            for item in self.catalogue.values()
            if item.weapon and is_trained(self.plan.trained, item)
            if not (item.weapon.ranged and self.plan.calling_id == "barbarian")
        ]
        prefer = [*self.plan.items, *self.plan.prefers("masteries")]
        self.plan.masteries = self.ask.pick("masteries", options, self.plan.picks("masteries"), prefer)
