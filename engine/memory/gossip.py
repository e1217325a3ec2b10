"""How memories travel. Those who are together share what they know, and neighbours trade news of the hero's deeds."""

from collections import defaultdict
from itertools import permutations

from lanternkeeper.engine.adventure import NOWHERE, Named, Person
from lanternkeeper.engine.memory.minds import Memory
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.talk.locality import Locality

ROUNDS = 8
"""In turns."""
WORTH_TELLING = 5
NEIGHBOURLY = 2
"""The most scenes between two people who see each other."""


def spread(step: Step) -> None:
    """Once a round, each tells each the best thing that is news to them. It travels one step a round."""
    if step.state.turn % ROUNDS:
        return
    news: dict[str, list[Memory]] = defaultdict(list)
    for memory in step.state.minds.entries.values():
        if memory.importance >= WORTH_TELLING and not memory.is_private and not memory.terms:
            news[memory.owner].append(memory)
    folk = [each for each in step.adventure.people if step.place(each) != NOWHERE and step.is_seen(each)]
    if not any(each.id in news for each in folk):
        return
    near = {each.id: Locality(step, each).within(NEIGHBOURLY) for each in folk}
    for teller, hearer in permutations(folk, 2):
        there, here = step.place(teller), step.place(hearer)
        if here in near[teller.id] and there in near[hearer.id]:
            _tell(step, teller, hearer, [each for each in news[teller.id] if here == there or not each.is_quote])


def _tell(step: Step, teller: Named, hearer: Person, news: list[Memory]) -> None:
    known = {each.text for each in step.state.minds.of(hearer.id)}
    fresh = [each for each in news if each.text not in known and not step.knows(_told(each, hearer))]
    if best := max(fresh, key=lambda each: each.importance, default=None):
        step.mark(_told(best, hearer))
        changes = {"owner": hearer.id, "source": teller.id, "origin": best.origin or best.id, "is_pinned": False}
        step.remember(best.model_copy(update=changes | {"importance": best.importance - 1}))
        if best.feeling < -1:
            step.sway(hearer, -1, is_told=False)


def _told(memory: Memory, hearer: Person) -> str:
    return f"heard:{hearer.id}:{memory.origin or memory.id}"
