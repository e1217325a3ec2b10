"""Who or what a speech is about, when it may be anywhere in the adventure."""

from collections.abc import Iterable
from typing import TypeVar

from lanternkeeper.engine.adventure import Creature, Named, Person
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.mentions import Mention, mentions
from lanternkeeper.engine.language import stems
from lanternkeeper.engine.world import World

N = TypeVar("N", bound=Named)
WHOLE = 1.0
"""The score of a mention that has a name's main word."""


def named_in(world: World, line: Line, candidates: Iterable[N]) -> list[N]:
    """People first. With so many candidates, part of a name is enough only if it is someone's own."""
    pool = {each.id: each for each in candidates}
    beings = [each for each in pool.values() if isinstance(each, Person | Creature)]
    others = [each for each in pool.values() if not isinstance(each, Person | Creature)]
    found = [m for group in (beings, others) for m in mentions(world, line, group) if _is_telling(world, line, m)]
    found.sort(key=lambda m: (-len(m.positions), not isinstance(m.named, Person | Creature)))
    return [pool[mention.named.id] for mention in found]


def _is_telling(world: World, line: Line, mention: Mention) -> bool:
    words = {line.stems[position] for position in mention.positions}
    if words <= set(stems(line.language.words["nobody_in_particular"])):
        return False
    proper = {root for word in world.name(mention.named).split() if word.istitle() for root in stems(word)}
    return mention.score >= WHOLE or (isinstance(mention.named, Person | Creature) and bool(words & proper))
