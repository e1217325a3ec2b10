"""What must be true of a forged adventure before anyone is given it."""

from collections import Counter
from collections.abc import Iterator

from lanternkeeper.engine import rules, solver
from lanternkeeper.engine.adventure import NOWHERE, Adventure
from lanternkeeper.ingest.forge.order import Order

WAYS = 3


def faults(adventure: Adventure, order: Order) -> Iterator[str]:
    yield from solver.verify(adventure).problems
    given = {id for outcome in adventure.outcomes() for id in outcome.learn}
    for clue in adventure.clues:
        if clue.follows and len(given & set(clue.follows)) < WAYS:
            yield f"There are fewer than {WAYS} ways to {clue.title!r}."
    for fight, xp, budget in fights(adventure, order):
        if xp > budget:
            yield f"The fight at {fight!r} is worth {xp} XP, and may be worth {budget}."


def fights(adventure: Adventure, order: Order) -> Iterator[tuple[str, int, int]]:
    """Each fight with its XP and its budget, in a system that has budgets. A band that is yet to come fights alone."""
    worth: Counter[str] = Counter()
    for each in adventure.creatures:
        worth[each.id if each.at == NOWHERE else each.at] += each.sheet.xp * each.count
    led = {each.at for each in adventure.creatures if each.leader}
    for fight, xp in worth.items():
        if (budget := rules.system(order.system).budget([order.level] * order.party, fight in led)) is not None:
            yield fight, xp, budget
