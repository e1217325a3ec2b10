"""The forge's figures: `python -m tests.benchmarks.forge [COUNT] [FIRST]`."""

import statistics
import sys
import time
from collections import Counter
from random import Random

from lanternkeeper.engine import solver
from lanternkeeper.ingest.forge import Order, forge, proof, wander
from lanternkeeper.ingest.forge.order import LANGUAGES, LENGTHS, SYSTEMS
from tests.players import Follower, Reckless, Sitting

THEMES = {
    "en": [
        *("", "pirates", "a haunted lighthouse", "clockwork bees", "murder at the opera", "dragons in the mountains"),
        *("a desert heist", "revenge", "goblins", "a travelling circus", "first contact in space", "vampires"),
    ],
    "zh": ["", "海盗", "闹鬼的灯塔", "雪山古寺", "沙漠寻宝", "宫廷阴谋", "复仇", "马戏团", "太空站", "僵尸"],
}
PREMISES = {
    "en": [
        ("My brother's ship came home without him", "find my brother"),
        ("The dead are walking in the marsh", "stop the necromancer"),
        ("Every clock in the city stopped at once", "find out why"),
        ("I woke on a space station with no memory", "get home"),
        ("The old queen has died", "become regent"),
    ],
    "zh": [("我哥哥的船回来了，人却不在", "找到我的哥哥"), ("雪山上的钟不响了", "查明真相")],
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


def _seen(world):
    """What must stay true of the places that have been visited: their words, ways, fixtures and keepers."""
    visited = [scene for scene in world.adventure.scenes if world.knows(f"visited:{scene.id}")]
    facts = {("clue", clue.title) for clue in world.clues()}
    for scene in visited:
        fixtures = [thing for thing in world.things(scene.id) if thing.at == scene.id]
        facts |= {(scene.id, each) for each in (scene.text, *(exit.to for exit in world.exits(scene.id)))}
        facts |= {(scene.id, each.name) for each in (*fixtures, *world.people(scene.id))}
    return facts


def wandered(seed):
    """Sixty turns of just play at random, then the suggestions to the end. Returns the faults, and the sitting."""
    language = "zh" if seed % 4 == 3 else "en"
    premise, goal = PREMISES[language][seed % len(PREMISES[language])]
    adventure = wander(Order(SYSTEMS[seed % 2], language, theme=premise, seed=seed), goal)
    sitting, reckless, follower = Sitting(adventure, seed, hero=seed), Reckless(Random(seed)), Follower()
    faults, known = [], set()
    for _ in range(600):
        world = sitting.world
        if world.state.ending:
            break
        if not (view := sitting.view).suggestions and not view.choices:
            return [*faults, f"turn {world.state.turn}: nothing is suggested"], sitting
        faults += [f"turn {world.state.turn}: no longer true: {fact}" for fact in known - _seen(world)]
        known = _seen(world)
        sitting.say(reckless.line(world) if world.state.turn < 60 else follower.line(view))
    return faults + ["no ending"] * (not sitting.state.ending), sitting


def just_play(count):
    games = [wandered(seed) for seed in range(count)]
    turns = [sitting.state.turn for _, sitting in games]
    print(f"just play, {count} games: faults {[fault for faults, _ in games for fault in faults]}")
    print(
        Counter(sitting.state.ending for _, sitting in games),
        "turns:",
        min(turns),
        statistics.median(turns),
        max(turns),
    )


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
    just_play(count // 10)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
