"""Our own names, to stand in for real ones. They are drawn by the seed, and tell nothing of what they replace."""

from random import Random

from lanternkeeper.engine.language import tokens
from lanternkeeper.ingest.echo.details import NAMED, Kind
from lanternkeeper.ingest.echo.story import Story
from lanternkeeper.ingest.echo.vocabulary import phrases


class StandIns:
    def __init__(self, story: Story, seed: int) -> None:
        self._written = phrases(story.language, "stand_ins")
        self._drawn: dict[Kind, int] = dict.fromkeys(NAMED, 0)
        self._parts: dict[Kind, list[list[str]]] = {}
        random, text = Random(seed), story.text.casefold()
        for kind in NAMED:
            halves = [self._written[kind][half].split() for half in ("first", "last")]
            unused = [[part for part in half if "".join(tokens(part)) not in text] or half for half in halves]
            self._parts[kind] = [random.sample(half, len(half)) for half in unused]

    def draw(self, kind: Kind) -> str:
        if kind not in NAMED:
            return str(self._written[kind])
        (first, last), count = self._parts[kind], self._drawn[kind]
        self._drawn[kind] += 1
        lap, place = divmod(count, len(first))
        return str(self._written[kind]["form"]).format(first=first[place], last=last[(place + lap) % len(last)])
