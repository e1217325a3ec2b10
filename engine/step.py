"""One turn while it is being resolved."""

from collections.abc import Iterable, Sequence

from lanternkeeper.engine.adventure import CARRIED, NOWHERE, Check, Difficulty, Intent, Named, Thing
from lanternkeeper.engine.dice import Dice, Formula, parse
from lanternkeeper.engine.events import Event, Roll, amount
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.memory.minds import Memory
from lanternkeeper.engine.ports import Journal
from lanternkeeper.engine.ruling import Option, Ruling
from lanternkeeper.engine.state import Pending, State
from lanternkeeper.engine.world import WARMEST, Book, World


class Step(World):
    """Works on its own copy of the state, and collects the events."""

    def __init__(self, book: Book, state: State, journal: Journal | None = None) -> None:
        super().__init__(book, State.model_validate(state.model_dump(exclude={"card", "minds"})))
        self.state.minds = state.minds.fork()
        self.journal = journal
        self.dice = Dice(state.seed, state.dice_used, self.state.presets)
        self.events: list[Event] = []
        self.aged = state.minutes
        """The time up to which conditions have been worn down."""
        self.is_closed = bool(state.ending)
        """The ending has been told."""
        self.is_refused = False
        """The rules didn't allow what was asked, so it costs no turn."""

    def emit(self, kind: str, /, **values: str | int) -> None:
        self.events.append(Event(kind=kind, values=values))

    def about(self, subject: Fighter, kind: str, /, **values: str | int) -> None:
        """Say something of a fighter, with verbs that agree. The same said of several of a band is told once."""
        person = "you" if subject.is_hero else "they" if subject.sheet.speaks else "it"
        if subject.creature and (standing := self.headcount([subject.creature])) > 1:
            values |= {"band": self.the(subject.creature), "standing": standing}
        self.emit(kind, who=subject.name, person=person, **values)

    def refuse(self, kind: str, /, **values: str | int) -> None:
        self.is_refused = True
        self.emit(kind, **values)

    def tell(self, text: str, subject: str = "", kind: str = "text", speaker: str = "") -> None:
        """Show the adventure's own words. `speaker` is the id of whoever they come from."""
        if text:
            self.emit(kind, text=text, subject=subject, **({"speaker": speaker} if speaker else {}))

    def remember(self, memory: Memory) -> None:
        self.state.minds.remember(memory, self.language)

    def sway(self, person: Named, change: int, is_told: bool = True) -> None:
        before = self.state.attitudes.get(person.id, 0)
        after = self.state.attitudes[person.id] = max(-WARMEST, min(WARMEST, before + change))
        if after != before and is_told:
            self.emit("note_warmer" if change > 0 else "note_colder", who=self.the(person))

    def ask(self, labels: dict[str, str], fallback: str = "") -> None:
        """Wait for the player to decide something for the rule system."""
        options = [
            Option(label=label, ruling=Ruling(intent=Intent.OTHER, form="decision", answer=answer, source="choice"))
            for answer, label in labels.items()
        ]
        self.state.pending = Pending(kind="decision", options=options, fallback=fallback)

    def dice_of(self, fighter: Fighter) -> Dice:
        return self.dice.of(fighter.is_hero)

    def show(self, rolls: Iterable[Roll]) -> None:
        self.events += [Event(kind="roll", roll=roll) for roll in rolls]

    def log(self, fighter: Fighter, roll: Roll, is_open: bool = False) -> Roll:
        """Show someone's roll beside the story, or with `is_open` in it."""
        roll.who, roll.is_logged = "" if fighter.is_hero else fighter.name, not is_open
        self.show([roll])
        return roll

    def roll(self, fighter: Fighter, what: str, formula: str | Formula) -> int:
        """An amount. A plain number needs no line in the log."""
        roll = amount(what, parse(formula) if isinstance(formula, str) else formula, self.dice_of(fighter))
        return self.log(fighter, roll).total if roll.dice else roll.total

    def mark(self, fact: str) -> bool:
        """Make a fact true. Returns whether it is new."""
        is_new = fact not in self.state.facts
        self.state.facts.setdefault(fact, self.state.turn)
        return is_new

    def spend(self, minutes: int) -> None:
        """The hero does something that takes this long, or in a fight, the action."""
        if fight := self.state.fight:
            if fight.budget:
                fight.budget.actions = max(0, fight.budget.actions - 1)
        else:
            self.state.minutes += minutes

    def take_edge(self) -> int:
        edge, self.state.edge = self.state.edge, 0
        return edge

    def test(self, check: Check, skill: str = "", edges: Sequence[int] = ()) -> Roll:
        """Roll one of the hero's checks in the open."""
        skill = skill if skill in check.skills or (skill and not check.save) else self.rules.best(self.hero, check)
        is_blind = skill in self.rules.skills_for("see") and self.is_in_the_dark(self.you)
        return self.rules.check(self, self.you, skill, check, [*edges, self.take_edge(), -is_blind], is_open=True)

    def try_to(self, approach: str, difficulty: Difficulty = "regular", skill: str = "") -> bool:
        if any(approach in modifiers.passes for modifiers in self.you.modifiers()):
            self.emit("magic_does_it")
            return True
        return bool(self.test(Check(skills=self.rules.skills_for(approach), difficulty=difficulty), skill).success)

    def record(self, fighter: Fighter, what: str, before: int, after: int) -> None:
        """Every change of hit points, a pool or coins is an event."""
        if before != after:
            name = "" if fighter.is_hero else fighter.name
            kind = "foe_change" if fighter.is_foe else "change"
            self.emit(kind, id=fighter.id, who=name, what=what, before=before, after=after)

    def set_hp(self, fighter: Fighter, hp: int) -> None:
        self.record(fighter, "hp", fighter.body.hp, hp)
        fighter.body.hp = hp

    def change_pool(self, fighter: Fighter, pool: str, change: int) -> None:
        before = fighter.pools.get(pool, 0)
        after = max(0, min(max(before, fighter.sheet.limits.get(pool, 0)), before + change))
        self.record(fighter, pool, before, after)
        fighter.pools[pool] = after

    def change_coins(self, change: int) -> None:
        after = max(0, self.hero.coins + change)
        self.record(self.you, "coins", self.hero.coins, after)
        self.hero.coins = after

    def put(self, thing: Thing, place: str) -> None:
        """Every change to what the hero carries is an event."""
        change = (place == CARRIED) - (self.place(thing) == CARRIED)
        self.state.places[thing.id] = place
        self._note_carried(thing, change * self.count(thing))

    def change_count(self, thing: Thing, change: int) -> None:
        """More or fewer of something that the hero carries."""
        left = self.state.counts[thing.id] = self.count(thing) + change
        self._note_carried(thing, change)
        if not left:
            self.state.places[thing.id] = NOWHERE

    def _note_carried(self, thing: Thing, change: int) -> None:
        if change:
            kind = (
                "note_gained"
                if change > 0
                else "note_fewer"
                if self.count(thing) and self.place(thing) == CARRIED
                else "note_lost"
            )
            self.emit(kind, thing=self.listed(thing, abs(change)), id=thing.id, change=change, left=self.count(thing))

    def make_prop(self, name: str, place: str = CARRIED) -> None:
        """An ordinary thing, of no worth and in no plot."""
        id, is_light = f"prop.{len(self.state.props)}", "flame" in self.traits(name)
        self.state.props[id] = Thing(id=id, name=name, at=self.state.scene, portable=True, light=is_light)
        self.state.focus = id
        self.mark(f"dropped:{id}")
        self.put(self.state.props[id], place)
