"""What someone knows of the places around them, worked out from the map.

Nobody tells of a hidden way, or of anything hidden. An outsider knows what lies along open ways as far as the first
foes. An insider, who lives among foes or is held by them, knows the rooms nearby, who is in them, and who leads.
"""

from functools import cached_property

import networkx as nx

from lanternkeeper.engine.adventure import Creature, Named, Person, Placed, Scene
from lanternkeeper.engine.language import stems
from lanternkeeper.engine.world import World

REACH, INSIDE_REACH = 4, 3
"""In scenes. For an outsider, a way that the source doesn't state counts as two."""


class Locality:
    def __init__(self, world: World, speaker: Placed) -> None:
        self.world, self.speaker = world, speaker
        place = world.place(speaker)
        self.here = place if place in world.book.scenes else world.state.scene
        self.is_stranger = speaker.id not in world.book.named
        """A sidekick, who has seen only what the hero has."""

    def _garrison(self, scene: str) -> list[Creature]:
        """The foes that the adventure puts there."""
        return [each for each in self.world.adventure.creatures if each.at == scene and each.stance != "peaceful"]

    @cached_property
    def is_insider(self) -> bool:
        speaker = self.speaker
        if isinstance(speaker, Creature):
            return speaker.stance != "peaceful"
        return speaker.at == self.here and any(each.sheet.speaks for each in self._garrison(speaker.at))

    @cached_property
    def _ways(self) -> "nx.DiGraph[str]":
        world = self.world
        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_node(self.here)
        for scene in world.adventure.scenes:
            is_held = scene.id != self.here and not self.is_insider and bool(world.foes(scene.id))
            for exit in [] if is_held else world.exits(scene.id):
                if world.holds(exit.needs):
                    graph.add_edge(scene.id, exit.to, weight=1 if exit.stated or self.is_insider else 2)
        return graph

    def within(self, reach: int) -> list[str]:
        return list(nx.single_source_shortest_path_length(self._ways, self.here, reach))

    @cached_property
    def scenes(self) -> list[Scene]:
        """Nearest first. A foe knows the way to wherever others of their kind are, and the rooms around them too."""
        speaker, world = self.speaker, self.world
        homes = {self.here}
        if isinstance(speaker, Creature) and self.is_insider:
            homes |= {each.at for each in world.adventure.creatures if each.name == speaker.name}
        reach = INSIDE_REACH if self.is_insider else REACH
        known = nx.multi_source_dijkstra_path_length(self._ways, homes & set(self._ways), reach)
        near = [world.book.scenes[id] for id in self.within(len(self._ways)) if id in known]
        return [scene for scene in near if not self.is_stranger or world.knows(f"visited:{scene.id}")]

    def way_to(self, scene: str) -> list[Scene]:
        """The scenes to be passed through, and the last."""
        return [self.world.book.scenes[id] for id in nx.shortest_path(self._ways, self.here, scene)[1:]]

    def _is_missing(self, person: Person) -> bool:
        """The story is about finding them, or they aren't known for who they are."""
        world = self.world
        if world.knows(f"met:{person.id}") or world.knows(f"visited:{world.place(person)}"):
            return False
        aims = [*(goal.text for goal in world.adventure.goals), *(quest.title for quest in world.adventure.quests)]
        is_sought = bool(set(world.language.keywords(person.name)) & set(stems(" ".join(aims))))
        is_held = bool(world.foes(world.place(person))) or world.book.scenes[world.place(person)].dark
        return not self.is_insider and (is_sought or is_held or bool(person.shown))

    def people(self, scene: Scene) -> list[Person]:
        return [p for p in self.world.people(scene.id) if p.id != self.speaker.id and not self._is_missing(p)]

    def creatures(self, scene: Scene) -> list[Creature]:
        """An outsider tells only of those that the hero has seen."""
        world = self.world
        if self.is_insider:
            found = [c for c in world.adventure.creatures if world.place(c) == scene.id and world.is_seen(c)]
            return [c for c in found if world.state.bands[c.id].standing and c.id != self.speaker.id]
        seen = world.creatures(scene.id) if world.knows(f"visited:{scene.id}") else []
        return [each for each in seen if each.id != self.speaker.id]

    def leader(self) -> Creature | None:
        found = (each for scene in self.scenes for each in self.creatures(scene) if each.leader)
        return next(found, None) if self.is_insider else None

    def hazards(self) -> list[Scene]:
        """The places where something that hurts has yet to be sprung."""
        world = self.world
        beats = [(e.to, e.crossing) for scene in self.scenes for e in world.exits(scene.id) if e.crossing]
        beats += [(s.id, each) for s in self.scenes for each in world.adventure.triggers if f"at:{s.id}" in each.needs]
        risky = {id for id, b in beats if (b.outcome.harm or b.failure.harm) and not world.knows(f"tried:{b.id}")}
        return [scene for scene in self.scenes if scene.id in risky]

    def known(self) -> list[Named]:
        """All that they could point the way to."""
        found: list[Named] = []
        for scene in self.scenes:
            fixed = [thing for thing in self.world.things(scene.id) if not thing.portable or scene.id == self.here]
            found += [scene, *self.people(scene), *self.creatures(scene), *fixed]
        return found
