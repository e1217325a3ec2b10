"""Fifth edition heroes: making them, and raising their level."""

from bisect import bisect_right
from collections import Counter
from dataclasses import replace
from typing import Any

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.heroes import fifth_outfit
from lanternkeeper.engine.heroes.base import Maker
from lanternkeeper.engine.heroes.fifth_data import tables
from lanternkeeper.engine.heroes.fifth_sheet import draw_up
from lanternkeeper.engine.heroes.fifth_steps import Steps
from lanternkeeper.engine.heroes.questions import Answers, Interview, Question
from lanternkeeper.engine.record import listed
from lanternkeeper.engine.sheet import Gear, Hero

TOP_LEVEL = 20
_FROM_ANSWERS = (
    "level", "max_hp", "speed", "attacks", "scores", "skills", "limits", "figures", "resistances", "traits",
    "spells", "spell_uses", "casting",
)  # fmt: skip


class FifthMaker(Maker):
    folder = "rules/fifth"

    def outfit(self, hero: Hero, gear: list[Gear]) -> None:
        fifth_outfit.outfit(hero, gear, self.catalogue, self.words.say("fists"))

    def level_for(self, xp: int) -> int:
        return max(1, bisect_right(tables().xp, xp))

    def xp_for(self, level: int) -> int:
        return tables().xp[min(max(level, 1), TOP_LEVEL) - 1]

    def advance(self, hero: Hero, level: int) -> Hero:
        return self._rebuilt(hero, hero.answers, level) if hero.answers and level > hero.level else hero

    def open_question(self, hero: Hero) -> Question | None:
        return next(iter(self._open_questions(hero)), None)

    def answer(self, hero: Hero, question_id: str, option_id: str) -> Hero:
        question = next((each for each in self._open_questions(hero) if each.id == question_id), None)
        if question is None:
            return super().answer(hero, question_id, option_id)
        if fault := question.fault([option_id], self.words):
            raise LanternkeeperError(self.words.say("fault", step=question.title, fault=fault))
        picks = [*hero.answers.get(question_id, []), option_id]
        return self._rebuilt(hero, {**hero.answers, question_id: picks}, hero.level)

    def settle(self, hero: Hero) -> Hero:
        if not hero.answers:
            return hero
        return hero.model_copy(update={"answers": self._reviewed(hero).answers}, deep=True)

    def _make(self, interview: Interview, level: int) -> Hero:
        if not 1 <= level <= TOP_LEVEL:
            raise LanternkeeperError(self.words.say("fault_level", level=level, most=TOP_LEVEL))
        plan = Steps(interview, level, self.catalogue).run()
        hero = draw_up(plan)
        role = self.words.say("role", species=self.words.name(plan.species), calling=self.words.name(plan.calling_id))
        hero.role, hero.about = self.words.language.a(role.lower()), self.words.table["about"][plan.calling_id]
        hero.answers = interview.answers
        hero.gear = [self.catalogue[key].gear(count) for key, count in plan.items.items()]
        self.outfit(hero, hero.gear)
        return hero

    def _listed(self, entry: dict[str, Any], level: int) -> Hero:
        answers: dict[str, Any] = {step: listed(answer) for step, answer in entry["answers"].items()}
        hero = self._make(Interview(answers, 0, self.words), level)
        hero.about = entry["about"]
        for gear in hero.gear:
            gear.text = entry.get("texts", {}).get(gear.item, gear.text)
        return hero

    def _reviewed(self, hero: Hero) -> Interview:
        interview = Interview(hero.answers, 0, self.words)
        Steps(interview, hero.level, self.catalogue).run()
        return interview

    def _open_questions(self, hero: Hero) -> list[Question]:
        if not hero.answers:
            return []
        interview = self._reviewed(hero)
        return [
            self._next_pick(question, interview.kept[question.id])
            for question in interview.asked
            if question.kind == "pick" and len(interview.kept[question.id]) < question.count
        ]

    def _next_pick(self, question: Question, made: list[str]) -> Question:
        best, taken = question.answer[len(made)], Counter(made)
        left = [
            replace(option, most=1, free=option.free + taken[option.id])
            for option in question.options
            if taken[option.id] < option.most
        ]
        if question.id == "increases":
            left = [replace(each, note=self.words.say("rise", old=each.free, new=each.free + 1)) for each in left]
        ranks = {key: rank for rank, key in reversed(list(enumerate(question.answer[len(made) :])))}
        options = tuple(sorted(left, key=lambda option: ranks.get(option.id, question.count)))
        title = self.words.table["single_steps"].get(question.id, question.title)
        return replace(question, title=title, hint="", options=options, count=1, default=[best], answer=[best])

    def _rebuilt(self, hero: Hero, answers: Answers, level: int) -> Hero:
        """The hero with a new sheet, and all that has happened in play."""
        interview = Interview(answers, 0, self.words)
        fresh = self._make(interview, level)
        update = {name: getattr(fresh, name) for name in _FROM_ANSWERS}
        hp = max(1, hero.hp + fresh.max_hp - hero.max_hp) if hero.hp else 0
        update |= {"answers": interview.kept, "hp": hp, "pools": _pools_left(hero, fresh)}
        rebuilt = hero.model_copy(update=update, deep=True)
        self.outfit(rebuilt, rebuilt.gear)
        return rebuilt


def _pools_left(old: Hero, new: Hero) -> dict[str, int]:
    """What was spent stays spent, even of pact slots that have risen in level."""
    spent = {key: limit - old.pools.get(key, limit) for key, limit in old.limits.items()}
    if "pact_magic" in new.traits:
        slots = sum(count for key, count in spent.items() if key.startswith("slot_"))
        spent |= {key: slots for key in new.limits if key.startswith("slot_")}
    return {
        **{key: left for key, left in old.pools.items() if key not in old.limits},
        **{key: max(0, limit - spent.get(key, 0)) for key, limit in new.limits.items()},
    }
