"""Whether an adventure can be finished: a fixpoint over what can be reached and learned.

It takes it that checks can be passed fights won and prices paid, and it searches no states, so it can't see that
one choice shuts out another, or that the clock is too tight.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from lanternkeeper.engine import conditions
from lanternkeeper.engine.adventure import CARRIED, Adventure, Beat, Outcome, Placed


@dataclass(frozen=True)
class Verdict:
    finishable: bool
    problems: list[str]


class _Reach:
    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.facts = {f"at:{adventure.start}", f"at:{CARRIED}"}
        size = 0
        while size != len(self.facts):
            size = len(self.facts)
            self._widen()

    def can(self, needs: list[str]) -> bool:
        return conditions.can_hold(needs, lambda fact: fact in self.facts or fact.startswith("coins:"))

    def meets(self, placed: Placed) -> bool:
        near = {f"at:{placed.at}", f"has:{placed.id}", f"brought:{placed.id}"} & self.facts
        return bool(near) and (not placed.hidden or f"found:{placed.id}" in self.facts)

    def _widen(self) -> None:
        adventure, facts = self.adventure, self.facts
        beats: list[Beat] = list(adventure.triggers)
        for scene in adventure.scenes:
            if f"at:{scene.id}" in facts:
                facts |= {f"visited:{scene.id}", f"clear:{scene.id}"}
                self._play(scene.actions)  # Before its exits, so that a run of locked doors takes one pass.
                for exit in scene.exits:
                    if self.can(exit.needs) and (not exit.hidden or f"found:{exit.id}" in facts):
                        facts.add(f"at:{exit.to}")
                        beats += [exit.crossing] if exit.crossing else []
        for thing in filter(self.meets, adventure.things):
            facts |= {f"has:{thing.id}"} if thing.portable or thing.at == CARRIED else set()
            beats += thing.actions
        for person in filter(self.meets, adventure.people):
            facts.add(f"met:{person.id}")
            self._apply(person.greeting)
            beats += person.actions
        for creature in filter(self.meets, adventure.creatures):
            facts |= {f"beaten:{creature.id}", f"spared:{creature.id}"}
            beats += creature.actions
        self._play(beats)
        for quest in adventure.quests:
            if self.can(quest.needs + quest.done):
                self._apply(quest.reward)
        for clock in adventure.clocks:
            if clock.idle or f"full:{clock.id}" in facts:
                facts.add(f"full:{clock.id}")
                self._apply(clock.outcome)
        for clue in adventure.clues:
            if sum(f"clue:{id}" in facts for id in clue.follows) >= clue.enough:
                facts.add(f"clue:{clue.id}")
        facts |= {f"end:{ending.id}" for ending in adventure.endings if ending.needs and self.can(ending.needs)}

    def _play(self, beats: Sequence[Beat]) -> None:
        for beat in beats:
            if self.can(beat.needs):
                self.facts |= {f"done:{beat.id}", f"tried:{beat.id}"}
                self._apply(beat.outcome)
                self._apply(beat.failure)

    def _apply(self, outcome: Outcome) -> None:
        made = {
            "named": outcome.name,
            "found": outcome.reveal + outcome.gain + outcome.rouse,
            "clue": outcome.learn,
            "with": outcome.join,
            "full": outcome.tick,
            "has": outcome.gain,
            "at": [outcome.go],
            "end": [outcome.end],
            "brought": [id for id, place in outcome.move.items() if f"at:{place}" in self.facts],
        }
        self.facts.update(outcome.tag, (f"{kind}:{id}" for kind, ids in made.items() for id in ids))
        for branch in outcome.ask:
            if self.can(branch.needs):
                self._apply(branch.outcome)


def verify(adventure: Adventure) -> Verdict:
    facts = _Reach(adventure).facts
    finishable = any(ending.won and f"end:{ending.id}" in facts for ending in adventure.endings)
    problems = [] if finishable else ["No winning ending can be reached."]
    problems += [f"The scene {s.name!r} can't be reached." for s in adventure.scenes if f"at:{s.id}" not in facts]
    problems += [f"The clue {c.title!r} can't be learned." for c in adventure.clues if f"clue:{c.id}" not in facts]
    problems += [f"The ending {e.name!r} can't be reached." for e in adventure.endings if f"end:{e.id}" not in facts]
    return Verdict(finishable, problems)
