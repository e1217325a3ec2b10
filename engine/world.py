"""Questions about a game in progress. Nothing here changes it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

import networkx as nx

from lanternkeeper.engine import conditions, rules, stuff
from lanternkeeper.engine.adventure import (
    CARRIED,
    Action,
    Adventure,
    Beat,
    Clue,
    Creature,
    Ending,
    Exit,
    Goal,
    Intent,
    Named,
    Person,
    Placed,
    Quest,
    Scene,
    Thing,
    Trigger,
)
from lanternkeeper.engine.fighter import YOU, Fighter
from lanternkeeper.engine.language import language, language_of, tokens
from lanternkeeper.engine.sheet import Gear, Hero
from lanternkeeper.engine.state import State

if TYPE_CHECKING:
    from lanternkeeper.engine.judge.reading import Reader
    from lanternkeeper.engine.reference.ports import Library

P = TypeVar("P", bound=Placed)
DAY = 24 * 60
WARMEST = 2
"""Attitudes run from minus this to this."""
GOLD = 100
"""In copper."""
FALLEN = "@fallen"
"""The ending that every adventure has: the hero can't go on."""


def minutes_of(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])


class Book:
    """An adventure, indexed by id."""

    def __init__(self, adventure: Adventure, reader: "Reader | None" = None) -> None:
        from lanternkeeper.engine.judge.reading import Reader

        self.reader = reader or Reader()
        self.library: Library | None = None
        self.adventure = adventure
        self.rules = rules.system(adventure.system, adventure.language)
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
        return self.book.named.get(id.partition("#")[0]) or self.state.props.get(id)

    def place(self, placed: Placed) -> str:
        return self.state.places.get(placed.id, placed.at)

    def knows(self, fact: str) -> bool:
        kind, _, id = fact.partition(":")
        if kind == "at":
            return self.state.scene == id
        if kind == "has":
            thing = self.get(id)
            return isinstance(thing, Thing) and self.place(thing) == CARRIED
        if kind == "with":
            return any(hero.figures.get("person") == id for hero in self.state.party)
        if kind == "coins":
            return self.hero.coins >= int(id) * GOLD
        if kind == "clear":
            return self.knows(f"visited:{id}") and not self.foes(id)
        return fact in self.state.facts

    def holds(self, needs: Sequence[str]) -> bool:
        return conditions.hold(needs, self.knows)

    def is_seen(self, placed: Placed) -> bool:
        return not placed.hidden or self.knows(f"found:{placed.id}")

    def _seen_at(self, candidates: Sequence[P], place: str) -> list[P]:
        place, moved = place or self.state.scene, self.state.places
        return [c for c in candidates if moved.get(c.id, c.at) == place and self.is_seen(c)]

    def things(self, place: str = "") -> list[Thing]:
        return self._seen_at([*self.adventure.things, *self.state.props.values()], place)

    def carried(self) -> list[Thing]:
        return self.things(CARRIED)

    def people(self, scene: str = "") -> list[Person]:
        return self._seen_at(self.adventure.people, scene)

    def creatures(self, scene: str = "") -> list[Creature]:
        """Those in sight and still standing, whatever their mood."""
        here = self._seen_at(self.adventure.creatures, scene)
        return [c for c in here if self.state.bands[c.id].standing and self.state.bands[c.id].stance != "lurking"]

    def fallen(self) -> list[Creature]:
        here = self._seen_at(self.adventure.creatures, "")
        return [
            c for c in here if any(each.status not in ("conscious", "fled") for each in self.state.bands[c.id].members)
        ]

    def foes(self, scene: str = "") -> list[Creature]:
        """Those who would fight, lurkers included: not for showing to the player."""
        here = self._seen_at(self.adventure.creatures, scene)
        return [c for c in here if self.state.bands[c.id].standing and self.state.bands[c.id].stance != "peaceful"]

    def foes_who_are(self, *stances: str) -> list[Creature]:
        return [foe for foe in self.foes() if self.state.bands[foe.id].stance in stances]

    def foes_in_sight(self) -> list[Creature]:
        return self.foes_who_are("hostile", "wary", "unaware")

    def count(self, thing: Thing) -> int:
        return self.state.counts.get(thing.id, thing.count)

    def listed(self, thing: Thing, count: int | None = None) -> str:
        """Its name, with how many if there are several."""
        count = self.count(thing) if count is None else count
        return self.language.say("several", name=self.name(thing), count=count) if count > 1 else self.name(thing)

    def is_needed(self, thing: Thing) -> bool:
        """Whether the adventure ever asks if the hero has it."""
        gated: list[Beat | Exit | Ending] = [
            *self.book.beats.values(),
            *self.adventure.endings,
            *(e for s in self.adventure.scenes for e in s.exits),
        ]
        return any(f"has:{thing.id}" in conditions.facts_in(each.needs) for each in gated)

    def gear(self) -> list[Gear]:
        """What the hero carries, as the rules see it."""
        shared = Gear.model_fields.keys() - {"name", "count"}
        return [
            Gear(name=self.name(thing), count=self.count(thing), **{key: getattr(thing, key) for key in shared})
            for thing in self.carried()
        ]

    @property
    def you(self) -> Fighter:
        return Fighter(YOU, self.language.say("you"), self.hero, self.hero, self.rules.id)

    def party(self) -> list[Fighter]:
        """The hero and the companions, on their feet or not."""
        others = [
            Fighter(f"@{each.figures.get('person', each.name)}", self._called(each), each, each, self.rules.id)
            for each in self.state.party[1:]
        ]
        return [self.you, *others]

    def companions(self) -> list[Person]:
        """The rest of the party, as people to talk to."""
        found = [(each, self.get(each.id[1:])) for each in self.party()[1:]]
        return [
            own if isinstance(own, Person) else Person.model_construct(id=each.id, name=each.name)
            for each, own in found
        ]

    def _called(self, companion: Hero) -> str:
        """By the first name, unless that is a title or no name at all."""
        first, dot, _ = companion.name.split(" ")[0].partition("·")
        is_name = bool(dot) or (first.istitle() and bool(self.language.keywords(first)))
        return first if is_name else self.language.the(companion.name)

    def members(self, creature: Creature) -> list[Fighter]:
        """Each of a band, standing or not."""
        band = self.state.bands[creature.id]
        return [
            Fighter(f"{creature.id}#{n}", self._member_name(creature, n), band.sheet, body, self.rules.id, creature)
            for n, body in enumerate(band.members)
        ]

    def _member_name(self, creature: Creature, place: int) -> str:
        """The second of three giant rats is "the second rat"."""
        band, name, places = self.state.bands[creature.id], self.name(creature), self.language.variants("ordinals")
        if len(band.members) < 2 or place >= len(places):
            return self.language.the(name)
        short = name if " of " in name or not name.islower() else name.split(" ")[-1]
        is_last = len(band.standing) == 1 and band.members[place].status == "conscious"
        return (
            self.language.say("the_last", name=short)
            if is_last
            else self.language.say("nth", nth=places[place], name=short)
        )

    def enemies(self) -> list[Fighter]:
        """Those in sight who would fight, and still can."""
        return [each for foe in self.foes_in_sight() for each in self.members(foe) if each.is_up]

    def fighter(self, id: str) -> Fighter | None:
        creature = self.book.named.get(id.partition("#")[0])
        return next(
            (f for f in (self.members(creature) if isinstance(creature, Creature) else self.party()) if f.id == id),
            None,
        )

    def lights(self) -> list[Thing]:
        return [thing for thing in self.carried() if thing.light]

    def is_in_the_dark(self, fighter: Fighter) -> bool:
        if not self.scene.dark or self.lights() or self.knows(f"lit:{self.state.scene}") or fighter.has("sees_in_dark"):
            return False
        return not any(each.bears("lit") for each in self.party())

    def exits(self, scene: str = "") -> list[Exit]:
        scene = scene or self.state.scene
        known, mended = self.book.scenes[scene].exits, self.state.ways.get(scene, {})
        seen = [e for e in known if e.to not in mended and (not e.hidden or self.knows(f"found:{e.id}"))]
        return seen + [Exit(to=to) for to, is_open in mended.items() if is_open]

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

    def directed(self) -> list[Scene]:
        """The places that the hero has been told the way to."""
        return [scene for scene in self.adventure.scenes if self.knows(f"directed:{scene.id}")]

    def clues(self) -> list[Clue]:
        return [self.book.clues[fact[5:]] for fact in self.state.facts if fact.startswith("clue:")]

    def goal(self) -> Goal:
        return next((goal for goal in reversed(self.adventure.goals) if self.holds(goal.needs)), Goal(text=""))

    def quests(self) -> list[Quest]:
        """Those that have been taken up, and are neither done nor failed."""
        return [q for q in self.adventure.quests if self.knows(f"begun:{q.id}") and not self.knows(f"closed:{q.id}")]

    def mode(self) -> str:
        """What the table is doing: fighting, talking, investigating or exploring."""
        if self.state.fight:
            return "fighting"
        if self.state.listener and any(each.id == self.state.listener for each in [*self.people(), *self.creatures()]):
            return "talking"
        last = self.state.last_ruling
        is_probing = last is not None and (
            last.intent in (Intent.EXAMINE, Intent.SEARCH) or last.approach in ("listen", "track", "think")
        )
        return "investigating" if is_probing else "exploring"

    def regard(self, id: str) -> int:
        """The edge that someone's attitude gives the hero: 1, 0 or -1."""
        attitude = self.state.attitudes.get(id, 0)
        return (attitude > 0) - (attitude < 0)

    def is_estranged(self, named: Named) -> bool:
        """They won't talk until they have had an apology."""
        return isinstance(named, Person) and self.state.attitudes.get(named.id, 0) <= -WARMEST

    def place_text(self) -> str:
        return f"{self.name(self.scene)}. {self.scene.text}"

    def shown_text(self) -> str:
        """All that the player has read of this place."""
        near: list[Placed] = [*self.things(), *self.people(), *self.creatures()]
        parts = [self.scene.text, *(each.here for each in near if self.place(each) == each.at)]
        return " ".join([*parts, *(each.text for each in near if self.knows(f"examined:{each.id}")), self.scene.again])

    def shown_nouns(self) -> list[str]:
        return [word for word in tokens(self.scene.text) if self.traits(word)]

    def traits(self, name: str) -> set[str]:
        return stuff.traits(name, language_of(name, self.language.code))

    def truths(self) -> list[str]:
        """The things that the oracle has said are here."""
        return [
            name for name, answer in self.state.truths.get(self.state.scene, {}).items() if answer.startswith("yes")
        ]

    def ending(self) -> Ending | None:
        if self.state.ending == FALLEN:
            say = self.language.say
            return Ending(id="fallen", name=say("fallen_name"), won=False, text=say("fallen_text"))
        return next((ending for ending in self.adventure.endings if ending.id == self.state.ending), None)

    def time(self) -> str:
        if self.adventure.clock is None:
            return ""
        return "{:02}:{:02}".format(*divmod((minutes_of(self.adventure.clock) + self.state.minutes) % DAY, 60))

    def minutes_until(self, trigger: Trigger) -> int | None:
        if trigger.at is None or self.adventure.clock is None:
            return None
        return (minutes_of(trigger.at) - minutes_of(self.adventure.clock)) % DAY - self.state.minutes

    def minutes_left(self) -> int | None:
        """Until time runs out, if it can."""
        waits = [
            self.minutes_until(each) for each in self.adventure.triggers if each.outcome.end and self.holds(each.needs)
        ]
        return min((wait for wait in waits if wait is not None), default=None)

    def name(self, named: Named) -> str:
        """What the player knows it as."""
        return named.shown if named.shown and not self.knows(f"named:{named.id}") else named.name

    def the(self, named: Named) -> str:
        if isinstance(named, Creature) and len(self.state.bands[named.id].standing) > 1:
            return self.language.the(self.plural(named))
        return self.language.the(self.name(named))

    def band(self, named: Named) -> str:
        """Like `the`, but for all that there were of them."""
        is_many = isinstance(named, Creature) and len(self.state.bands[named.id].members) > 1
        return self.language.the(self.plural(named) if is_many and isinstance(named, Creature) else self.name(named))

    def in_sentence(self, named: Named) -> str:
        """Like `the`, but "The Quay" is "the Quay", and a "Broken Hall" whose text calls it a hall gets its article."""
        first, space, rest = (name := self.the(named)).partition(" ")
        if first.lower() in self.language.words["articles"].split():
            return first.lower() + space + rest
        is_common = rest and name.replace(" ", "").isalpha() and f" {name.split()[-1].lower()[:5]}" in named.text
        return self.language.say("the", name=name) if is_common and isinstance(named, Scene) else name

    def plural(self, creature: Creature) -> str:
        return creature.plural or self.language.say("plural", name=self.name(creature))

    def counted(self, creatures: Sequence[Creature]) -> str:
        """Such as "two bandits and a wolf"."""
        return self.language.join([self._counted(c, len(self.state.bands[c.id].standing)) for c in creatures])

    def _counted(self, creature: Creature, count: int) -> str:
        if count == 1:
            return self.language.a(self.name(creature))
        return self.language.say("counted", number=self.language.number(count), name=self.plural(creature))

    def headcount(self, creatures: Sequence[Creature]) -> int:
        return sum(len(self.state.bands[creature.id].standing) for creature in creatures)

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
