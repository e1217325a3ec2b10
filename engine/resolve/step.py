"""One turn while it is being resolved."""

from collections.abc import Iterable

from lanternkeeper.engine.adventure import Check, Difficulty
from lanternkeeper.engine.dice import Dice
from lanternkeeper.engine.events import Event, Roll
from lanternkeeper.engine.state import State
from lanternkeeper.engine.world import Book, World


class Step(World):
    """Works on its own copy of the state, and collects the events."""

    def __init__(self, book: Book, state: State) -> None:
        super().__init__(book, state.model_copy(deep=True))
        self.dice = Dice(state.seed, state.dice_used)
        self.events: list[Event] = []
        self.busy = False
        """The hero used the turn up, so foes in a fight get theirs."""

    def emit(self, kind: str, /, **values: str | int) -> None:
        self.events.append(Event(kind=kind, values=values))

    def tell(self, text: str, subject: str = "", kind: str = "text") -> None:
        """Show the adventure's own words."""
        if text:
            self.emit(kind, text=text, subject=subject)

    def show(self, rolls: Iterable[Roll]) -> None:
        for roll in rolls:
            shown = roll.model_copy(update={"who": ""}) if roll.who == self.hero.name else roll
            self.events.append(Event(kind="roll", roll=shown))

    def mark(self, fact: str) -> bool:
        """Make a fact true. Returns whether it is new."""
        is_new = fact not in self.state.facts
        self.state.facts.setdefault(fact, self.state.turn)
        return is_new

    def spend(self, minutes: int) -> None:
        self.busy = True
        self.state.minutes += 0 if self.state.fighting else minutes

    def take_edge(self) -> int:
        edge, self.state.edge = self.state.edge, 0
        return edge

    def test(self, check: Check, skill: str = "", edge: int = 0) -> Roll:
        """Roll one of the hero's checks in the open."""
        skill = skill if skill in check.skills else self.rules.best(self.hero, check)
        roll = self.rules.check(self.hero, skill, check, self.dice, edge + self.take_edge())
        self.show([roll])
        return roll

    def try_to(self, approach: str, difficulty: Difficulty = "regular", skill: str = "") -> bool:
        return bool(self.test(Check(skills=self.rules.skills_for(approach), difficulty=difficulty), skill).success)

    def change_hp(self, change: int) -> None:
        before = self.hero.hp
        self.hero.hp = max(0, min(self.hero.max_hp, before + change))
        if self.hero.hp != before:
            self.emit("note_hp", before=before, after=self.hero.hp)
