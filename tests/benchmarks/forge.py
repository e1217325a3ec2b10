"""The forge's figures: `python -m tests.benchmarks.forge [COUNT] [FIRST]`."""

import statistics
import sys
import time
from collections import Counter
from random import Random

from lanternkeeper.engine import solver
from lanternkeeper.ingest.forge import Order, forge, proof
from lanternkeeper.ingest.forge.order import LANGUAGES, LENGTHS, SYSTEMS
from tests.players import Follower, Sitting

THEMES = {
    "en": [
        *("", "pirates", "a haunted lighthouse", "clockwork bees", "murder at the opera", "dragons in the mountains"),
        *("a desert heist", "revenge", "goblins", "a travelling circus", "first contact in space", "vampires"),
    ],
    "zh": ["", "海盗", "闹鬼的灯塔", "雪山古寺", "沙漠寻宝", "宫廷阴谋", "复仇", "马戏团", "太空站", "僵尸"],
}


def orders(count, first=0):
    for seed in range(first, first + count):
        pick = Random(seed).choice
        language = pick([*LANGUAGES, "en"])
        level, party = pick([1, 1, 2, 3, 5, 8, 12, 16, 20]), pick([1, 1, 2, 3, 4])
        yield Order(SYSTEMS[seed % 2], language, party, level, LENGTHS[seed % 3], pick(THEMES[language]), seed)


def followed(adventure, order, turns=600):
    """The sitting, once a player who follows the suggestions has finished."""
    sitting, follower = Sitting(adventure, order.seed, hero=order.seed, sidekicks=order.party - 1), Follower()
    for _ in range(turns):
        if (view := sitting.view).ending:
            break
        sitting.say(follower.line(view))
    return sitting


def main(count=200, first=0):
    times, turns, tally = [], {length: [] for length in LENGTHS}, Counter()
    for order in orders(count, first):
        started = time.process_time()
        adventure = forge(order)
        times.append(time.process_time() - started)
        fights = list(proof.fights(adventure, order))
        sitting = followed(adventure, order)
        is_won = bool(sitting.world.ending() and sitting.world.ending().won)
        tally.update(
            verified=not solver.verify(adventure).problems,
            repeated=forge(order) == adventure,
            won=is_won,
            fights=len(fights),
            within_budget=sum(xp <= budget for _, xp, budget in fights),
        )
        turns[order.length].append(sitting.state.turn)
        if not is_won:
            print("not won:", adventure.id, sitting.state.ending, sitting.state.turn, sitting.state.scene, order)
    print(f"of {count}:", dict(tally))
    print(f"CPU seconds: median {statistics.median(times):.3f}, most {max(times):.3f}")
    print("median turns:", {length: statistics.median(each) for length, each in turns.items() if each})


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
