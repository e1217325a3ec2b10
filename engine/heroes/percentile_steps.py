"""The steps of making an investigator."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from lanternkeeper import assets
from lanternkeeper.engine.dice import Dice, parse
from lanternkeeper.engine.heroes.items import Item
from lanternkeeper.engine.heroes.questions import Interview, Option
from lanternkeeper.engine.language import capital
from lanternkeeper.engine.mechanics import percentile
from lanternkeeper.engine.record import Names, Record

CREDIT = "credit_rating"
HIGHEST = 99
STEP = 5


class Occupation(Record):
    skills: Names
    """Most useful first."""
    points: Names
    """Twice Education, and twice the best of these."""
    credit: tuple[int, int]
    weapon: str
    tools: Names


class AgeBand(Record):
    checks: int = 0
    education: int = 0
    appearance: int = 0
    loss: int = 0
    among: Names = ["strength", "constitution", "dexterity"]
    luck_rolls: int = 1


class Tables(Record):
    dice: dict[str, str]
    luck_dice: str
    array: list[int]
    point_budget: int
    priority: Names
    usual_age: int
    oldest: int
    ages: dict[int, AgeBand]
    highest_skill: int
    untaught: Names
    useful_skills: dict[str, int]
    occupation_targets: list[int]
    always_carried: Names
    occupations: dict[str, Occupation]


@dataclass
class Plan:
    name: str
    occupation: str
    age: int
    scores: dict[str, int]
    luck: int
    skills: dict[str, int]
    items: list[str]


@cache
def tables() -> Tables:
    return Tables(**assets.load("rules/percentile/creation"))


def base_skills(dexterity: int) -> dict[str, int]:
    return {**assets.load("rules/d100")["skills"], "dodge": dexterity // 2}


def _roll(formula: str, dice: Dice) -> int:
    return (sum(dice.roll(parse(formula))) + parse(formula).bonus) * STEP


def _spread(options: Sequence[Option], budget: int, targets: Mapping[str, int]) -> dict[str, int]:
    """Spend points a few at a time on whichever skill is next short of its target, and then on any with room."""
    values = {option.id: option.least for option in options}
    most = {option.id: option.most for option in options}
    left = budget - sum(option.least - option.free for option in options)
    for raised in range(-2 * STEP, HIGHEST, STEP):
        for key, target in targets.items():
            gain = max(0, min(left, min(target + raised, most[key]) - values[key]))
            values[key] += gain
            left -= gain
    return values


class Steps:
    def __init__(self, interview: Interview, catalogue: Mapping[str, Item]) -> None:
        self.ask, self.words, self.catalogue = interview, interview.words, catalogue
        options = [Option(key, self.words.name(key), self._about(job)) for key, job in tables().occupations.items()]
        [self.job_id] = interview.pick("occupation", options)
        self.job = tables().occupations[self.job_id]

    def run(self) -> Plan:
        scores = self._characteristics()
        age = self._age()
        band = tables().ages[max(start for start in tables().ages if start <= age)]
        self._grow_older(scores, band)
        dice = self.ask.dice("luck")
        luck = max(_roll(tables().luck_dice, dice) for _ in range(band.luck_rolls))
        items = self._gear()
        skills = base_skills(scores["dexterity"])
        skills |= self._occupation_points(scores, skills)
        skills |= self._interest_points(scores, skills, items)
        name = self.ask.text("name", self.words.table["given_names"]["investigator"])
        return Plan(name, self.job_id, age, scores, luck, skills, items)

    def _about(self, job: Occupation) -> str:
        return self.words.say(
            "occupation_note", skills=self.words.names(job.skills), least=job.credit[0], most=job.credit[1],
            ability=self.words.language.join([self.words.name(each) for each in job.points], "or"),
        )  # fmt: skip

    def _characteristics(self) -> dict[str, int]:
        data = tables()
        priority = list(dict.fromkeys(["education", *self.job.points[:1], *data.priority]))
        method = self.ask.one("method", ["quick_array", "rolled_in_order", "shared_points"])
        if method == "quick_array":
            return self.ask.assign("characteristics", list(data.dice), data.array, priority)
        if method == "rolled_in_order":
            dice = self.ask.dice("scores")
            return {key: _roll(formula, dice) for key, formula in data.dice.items()}
        formulas = {key: parse(formula) for key, formula in data.dice.items()}
        options = [
            replace(option, least=(len(formula.dice) + formula.bonus) * STEP, most=formula.most * STEP)
            for option, formula in zip(self.ask.options(formulas), formulas.values(), strict=True)
        ]
        question = self.ask.question("bought_characteristics", "points", options)
        question = replace(question, budget=data.point_budget, step=STEP)
        return self.ask.numbers(question, dict(zip(priority, data.array, strict=True)))

    def _age(self) -> int:
        [option] = self.ask.options(["age"])
        question = self.ask.question("age", "points", [replace(option, least=min(tables().ages), most=tables().oldest)])
        return self.ask.numbers(replace(question, step=STEP), {"age": tables().usual_age})["age"]

    def _grow_older(self, scores: dict[str, int], band: AgeBand) -> None:
        scores["education"] -= band.education
        scores["appearance"] = max(1, scores["appearance"] - band.appearance)
        dice = self.ask.dice("education")
        for _ in range(band.checks):
            total, gain = dice.die(100), dice.die(10)
            if percentile.improves(scores["education"], total):
                scores["education"] = min(HIGHEST, scores["education"] + gain)
        for key, loss in self._losses(scores, band).items():
            scores[key] -= loss

    def _losses(self, scores: dict[str, int], band: AgeBand) -> dict[str, int]:
        if not band.loss:
            return {}
        options = [replace(option, most=scores[option.id] - 1) for option in self.ask.options(band.among)]
        total = min(band.loss, sum(option.most for option in options))
        losses = dict.fromkeys(band.among, 0)
        for _ in range(total):
            losses[max(losses, key=lambda key: scores[key] - losses[key])] += 1
        question = replace(self.ask.question("age_losses", "points", options), budget=total, is_exact=True)
        return self.ask.numbers(question, losses)

    def _gear(self) -> list[str]:
        weapons = [
            Option(item.id, capital(item.name), self.words.say("arm_note", damage=item.weapon.damage, text=item.text))
            for item in self.catalogue.values()
            if item.weapon
        ]
        tools = [
            Option(item.id, capital(item.name), item.text)
            for item in self.catalogue.values()
            if not item.weapon and item.id not in tables().always_carried
        ]
        weapon = self.ask.pick("weapon", [*weapons, *self.ask.options(["no_weapon"])], 1, [self.job.weapon])
        chosen = [*tables().always_carried, *weapon, *self.ask.pick("tools", tools, 2, self.job.tools)]
        return [key for key in chosen if key in self.catalogue]

    def _skill_option(self, key: str, value: int) -> Option:
        least, most = self.job.credit if key == CREDIT else (value, tables().highest_skill)
        return Option(key, self.words.name(key), least=max(least, value), most=max(most, value), free=value)

    def _spend(self, step: str, options: list[Option], budget: int, targets: Mapping[str, int]) -> dict[str, int]:
        question = replace(self.ask.question(step, "points", options), budget=budget, step=STEP)
        return self.ask.numbers(question, _spread(options, budget, targets))

    def _occupation_points(self, scores: dict[str, int], skills: dict[str, int]) -> dict[str, int]:
        budget = 2 * scores["education"] + 2 * max(scores[key] for key in self.job.points)
        options = [self._skill_option(key, skills[key]) for key in [*self.job.skills, CREDIT]]
        targets = dict(zip(self.job.skills, tables().occupation_targets, strict=True))
        return self._spend("occupation_points", options, budget, targets)

    def _interest_points(self, scores: dict[str, int], skills: dict[str, int], items: list[str]) -> dict[str, int]:
        options = [self._skill_option(key, value) for key, value in skills.items() if key not in tables().untaught]
        armed = {weapon.skill: 50 for key in items if (weapon := self.catalogue[key].weapon)}
        return self._spend("interest_points", options, 2 * scores["intelligence"], {**armed, **tables().useful_skills})
