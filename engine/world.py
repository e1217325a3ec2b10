"""Questions about a game in progress. Nothing here changes it."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import networkx as nx

from lanternkeeper.engine import conditions, rules
from lanternkeeper.engine.adventure import (
    CARRIED,
    Action,
    Adventure,
    Clue,
    Creature,
    Ending,
    Exit,
    Goal,
    Named,
    Person,
    Placed,
    Scene,
    Thing,
)
from lanternkeeper.engine.language import language
from lanternkeeper.engine.sheet import Hero, Weapon
from lanternkeeper.engine.state import State

P = TypeVar("P", bound=Placed)
DAY = 24 * 60
FALLEN = "@fallen"
"""The ending that every adventure has: the hero can't go on."""


def minutes_of(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])


class Book:
    """An adventure, indexed by id."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.rules = rules.system(adventure.system)
        self.language = language(adventure.language)
        self.named = {named.id: named for named in adventure.named()}
        self.scenes = {scene.id: scene for scene in adventure.scenes}
        self.clues = {clue.id: clue for clue in adventure.clues}
        self.beats = {beat.id: beat for beat in adventure.beats()}
        self.actions = {action.id: (owner, action) for owner in adventure.named() for action in owner.actions}


class World:
    def __init__(self, book: Book, state: State) -> None:
        self.book = book
        self.adventure = book.adventure
        self.rules = book.rules
        self.language = book.language
        self.state = state

    @property
    def hero(self) -> Hero:
        return self.state.party[0]

    @property
    def scene(self) -> Scene:
        return self.book.scenes[self.state.scene]

    def get(self, id: str) -> Named | None:
        return self.book.named.get(id) or self.state.props.get(id)

    def place(self, placed: Placed) -> str:
        return self.state.places.get(placed.id, placed.at)

    def knows(self, fact: str) -> bool:
        kind, _, id = fact.partition(":")
        if kind == "at":
            return self.state.scene == id
        if kind == "has":
            thing = self.get(id)
            return isinstance(thing, Thing) and self.place(thing) == CARRIED
        if kind == "clear":
            return self.knows(f"visited:{id}") and not self.foes(id)
        return fact in self.state.facts

    def holds(self, needs: Sequence[str]) -> bool:
        return conditions.hold(needs, self.knows)

    def is_seen(self, placed: Placed) -> bool:
        return not placed.hidden or self.knows(f"found:{placed.id}")

    def _seen_at(self, candidates: Sequence[P], place: str) -> list[P]:
        return [c for c in candidates if self.place(c) == (place or self.state.scene) and self.is_seen(c)]

    def things(self, place: str = "") -> list[Thing]:
        return self._seen_at([*self.adventure.things, *self.state.props.values()], place)

    def carried(self) -> list[Thing]:
        return self.things(CARRIED)

    def people(self, scene: str = "") -> list[Person]:
        return self._seen_at(self.adventure.people, scene)

    def creatures(self, scene: str = "") -> list[Creature]:
        """Those in sight and still standing, whatever their mood."""
        here = self._seen_at(self.adventure.creatures, scene)
        return [c for c in here if self.state.bands[c.id].hp and self.state.bands[c.id].stance != "lurking"]

    def foes(self, scene: str = "") -> list[Creature]:
        """Those who would fight, lurkers included: not for showing to the player."""
        here = self._seen_at(self.adventure.creatures, scene)
        return [c for c in here if self.state.bands[c.id].hp and self.state.bands[c.id].stance != "peaceful"]

    def foes_who_are(self, *stances: str) -> list[Creature]:
        return [foe for foe in self.foes() if self.state.bands[foe.id].stance in stances]

    def foes_in_sight(self) -> list[Creature]:
        return self.foes_who_are("hostile", "wary", "unaware")

    def weapons(self) -> list[Weapon]:
        """What the hero can fight with, best first. A weapon of the sheet's own is gone when its gear is."""
        carried = self.carried()
        lost = {gear.name for gear in self.hero.gear} - {thing.name for thing in carried}
        own = [weapon for weapon in self.hero.weapons if weapon.name not in lost]
        found = [self.rules.wield(self.hero, thing.weapon) for thing in carried if thing.weapon]
        return sorted(own + found, key=lambda weapon: -self.rules.expected_damage(self.hero, weapon, self.hero))

    def exits(self, scene: str = "") -> list[Exit]:
        known = self.book.scenes[scene or self.state.scene].exits
        return [exit for exit in known if not exit.hidden or self.knows(f"found:{exit.id}")]

    def explored(self) -> "nx.DiGraph[str]":
        """The visited scenes, and the known ways out of them."""
        graph: nx.DiGraph[str] = nx.DiGraph()
        for fact in self.state.facts:
            if fact.startswith("visited:"):
                scene = fact.removeprefix("visited:")
                graph.add_node(scene)
                graph.add_edges_from((scene, e.to, {"open": self.holds(e.needs)}) for e in self.exits(scene))
        return graph

    def routes(self) -> dict[str, list[str]]:
        """The shortest known way to each scene through open exits, nearest first."""
        graph = self.explored()
        graph.remove_edges_from([(a, b) for a, b, edge in graph.edges(data=True) if not edge["open"]])
        return dict(nx.single_source_shortest_path(graph, self.state.scene))

    def clues(self) -> list[Clue]:
        return [self.book.clues[fact[5:]] for fact in self.state.facts if fact.startswith("clue:")]

    def goal(self) -> Goal:
        return next((goal for goal in reversed(self.adventure.goals) if self.holds(goal.needs)), Goal(text=""))

    def ending(self) -> Ending | None:
        if self.state.ending == FALLEN:
            say = self.language.say
            return Ending(id="fallen", name=say("fallen_name"), won=False, text=say("fallen_text"))
        return next((ending for ending in self.adventure.endings if ending.id == self.state.ending), None)

    def time(self) -> str:
        if self.adventure.clock is None:
            return ""
        return "{:02}:{:02}".format(*divmod((minutes_of(self.adventure.clock) + self.state.minutes) % DAY, 60))

    def name(self, named: Named) -> str:
        """What the player knows it as."""
        return named.shown if named.shown and not self.knows(f"named:{named.id}") else named.name

    def the(self, named: Named) -> str:
        if isinstance(named, Creature) and len(self.state.bands[named.id].hp) > 1:
            return self.language.the(self.plural(named))
        return self.language.the(self.name(named))

    def plural(self, creature: Creature) -> str:
        return creature.plural or self.language.say("plural", name=self.name(creature))

    def counted(self, creatures: Sequence[Creature]) -> str:
        """Such as "two bandits and a wolf"."""
        return self.language.join([self._counted(c, len(self.state.bands[c.id].hp)) for c in creatures])

    def _counted(self, creature: Creature, count: int) -> str:
        if count == 1:
            return self.language.a(self.name(creature))
        return self.language.say("counted", number=self.language.number(count), name=self.plural(creature))

    def headcount(self, creatures: Sequence[Creature]) -> int:
        return sum(len(self.state.bands[creature.id].hp) for creature in creatures)

    def actions(self) -> Iterator[tuple[Named, Action]]:
        """The actions of all that is within reach, whether or not they can be taken now."""
        owners: list[Named] = [*self.things(), *self.people(), *self.creatures(), *self.carried(), self.scene]
        for owner in owners:
            yield from ((owner, action) for action in owner.actions)

    def is_spent(self, action: Action) -> bool:
        over = self.knows(f"done:{action.id}") or (self.knows(f"tried:{action.id}") and not action.retry)
        return over and not action.repeat

    def is_fresh(self, action: Action) -> bool:
        return self.holds(action.needs) and not self.is_spent(action)
