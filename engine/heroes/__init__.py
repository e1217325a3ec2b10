"""Making heroes, equipping them and raising their level."""

from functools import cache

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.heroes.base import Maker
from lanternkeeper.engine.heroes.fifth import FifthMaker
from lanternkeeper.engine.heroes.fifth_sheet import BAKED_IN
from lanternkeeper.engine.heroes.items import Item
from lanternkeeper.engine.heroes.percentile import PercentileMaker
from lanternkeeper.engine.heroes.questions import Answers, Option, Question
from lanternkeeper.engine.heroes.words import words
from lanternkeeper.engine.language import FALLBACK

__all__ = ["BAKED_IN", "Answers", "Item", "Maker", "Option", "Question", "maker"]

_MAKERS: dict[str, type[Maker]] = {"5e": FifthMaker, "d100": PercentileMaker}


@cache
def maker(system: str, language: str = FALLBACK) -> Maker:
    if system not in _MAKERS:
        raise LanternkeeperError(words(language).say("fault_system", system=system))
    return _MAKERS[system](words(language))
