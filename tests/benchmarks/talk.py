"""How often a line gets the right topic, and how long a long memory lasts: python -m tests.benchmarks.talk"""

import statistics
import sys
import time
from contextlib import closing
from pathlib import Path

import yaml

from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine.world import Book
from lanternkeeper.saves import library
from tests.players import Sitting

TURNS = 2000


def topics(cases, reader):
    adventures, right = {each.id: each for each in library.built_in()}, {True: [], False: []}
    for where, lines in cases.items():
        adventure, scene, person = where.split("/")
        book = Book(adventures[adventure], reader)
        for line, wanted in lines.items():
            sitting = Sitting(book).go(scene)
            sitting.say(f"talk to {book.named[person].name}", line)
            got = sitting.last.ruling.action or None
            right[bool(wanted)].append(got == wanted)
            if got != wanted and "-v" in sys.argv:
                print(f"    {line} → {got}, not {wanted}")
    return ", ".join(
        f"{label} {sum(right[key])}/{len(right[key])}"
        for key, label in ((True, "right topic"), (False, "rightly none"))
    )


def long_game():
    """A fact at turn 5, then other facts and small talk at every turn."""
    sitting, times = Sitting().go("inn"), []
    sitting.state.facts |= {f"tried:{trigger.id}": 0 for trigger in sitting.book.adventure.triggers}
    sitting.say("hello", "wait", "wait", "wait", "my sister Nora lives in Leeds")
    while sitting.state.turn < TURNS - 1:
        turn, started = sitting.state.turn, time.perf_counter()
        sitting.say(f"my cousin number {turn} lives in Hull" if turn % 4 == 0 else f"that is remark {turn}")
        times.append(1000 * (time.perf_counter() - started))
    print(f"turn {sitting.state.turn + 1}, where does my sister live? {sitting.say('where does my sister live?')}")
    print(f"  {len(sitting.state.minds.entries)} memories, and {statistics.median(times[-100:]):.0f} ms a turn")


def main():
    sets = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    for is_on in (True, False):
        with closing(Embedders(is_on)) as embedders:
            for name, cases in sets.items():
                print(
                    f"{name}, {'with meaning' if is_on else 'words alone'}: {topics(cases, embedders.reader(sys.exit))}"
                )
    if "--short" not in sys.argv:
        long_game()


if __name__ == "__main__":
    main()
