"""The interface that each rule system's maker of heroes implements."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any

from lanternkeeper import assets
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.heroes.items import Item, read_items
from lanternkeeper.engine.heroes.questions import Answers, Interview, Question
from lanternkeeper.engine.heroes.words import Words
from lanternkeeper.engine.language import one_line, own_file
from lanternkeeper.engine.sheet import Gear, Hero


class Maker(ABC):
    """As it stands, it is for a system without levels."""

    folder: str

    def __init__(self, words: Words) -> None:
        self.words = words
        self._sidekicks: dict[int, list[Hero]] = {}

    @cached_property
    def catalogue(self) -> dict[str, Item]:
        translations = own_file(self.words.language.code, "equipment").get(self.folder, {})
        return read_items(assets.load(f"{self.folder}/equipment"), translations)

    def item(self, id: str) -> Item | None:
        return self.catalogue.get(id)

    def items(self) -> list[Item]:
        return list(self.catalogue.values())

    def questions(self, answers: Answers, level: int, seed: int) -> list[Question]:
        """The steps, given the answers so far. Each carries the `answer` in force, without what is no longer valid."""
        interview = Interview(answers, seed, self.words)
        self._make(interview, level)
        return interview.asked

    def build(self, answers: Answers, level: int, seed: int) -> Hero:
        """Steps and picks that are left out take their defaults. Raises LanternkeeperError for an illegal answer."""
        interview = Interview(answers, seed, self.words, is_strict=True)
        hero = self._make(interview, level)
        interview.close()
        return hero

    def ready_made(self, level: int) -> list[Hero]:
        return self._roster("heroes", level)

    def sidekicks(self, level: int) -> list[Hero]:
        """Every turn of a first scene asks for them, so they are built once. Copy one before changing it."""
        if level not in self._sidekicks:
            self._sidekicks[level] = self._roster("sidekicks", level)
        return self._sidekicks[level]

    def _roster(self, part: str, level: int) -> list[Hero]:
        heroes = [self._listed(entry, level) for entry in assets.load(f"{self.folder}/heroes")[part]]
        for hero in heroes:
            if own := self.words.ready_made(hero.name):
                self._translate(hero, own)
        return heroes

    def _translate(self, hero: Hero, own: dict[str, Any]) -> None:
        hero.name, hero.role, hero.about = own["name"], own.get("role", hero.role), own["about"]
        if hero.answers:
            hero.answers["name"] = [hero.name]
        hero.gear = [self.catalogue[each.item].gear(each.count) for each in hero.gear]
        for gear in hero.gear:
            gear.text = own.get("texts", {}).get(gear.item, gear.text)

    def advance(self, hero: Hero, level: int) -> Hero:
        """The hero at a higher level, outfitted from `hero.gear`. New choices take their defaults but stay open."""
        return hero

    def open_question(self, hero: Hero) -> Question | None:
        """The next open choice as a single pick, with the recommended option first."""
        return None

    def answer(self, hero: Hero, question_id: str, option_id: str) -> Hero:
        raise LanternkeeperError(self.words.say("fault_not_open", step=one_line(question_id)))

    def settle(self, hero: Hero) -> Hero:
        """Close every open choice with its default."""
        return hero

    def level_for(self, xp: int) -> int:
        return 0

    def xp_for(self, level: int) -> int:
        return 0

    @abstractmethod
    def outfit(self, hero: Hero, gear: list[Gear]) -> None:
        """Work out the hero's armour and weapons from what is carried."""

    @abstractmethod
    def _make(self, interview: Interview, level: int) -> Hero: ...

    @abstractmethod
    def _listed(self, entry: dict[str, Any], level: int) -> Hero:
        """A ready-made hero from its entry in the data."""
