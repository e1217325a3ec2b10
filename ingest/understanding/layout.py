"""The ways that only a picture had. One is inferred for each place that would be cut off, so the map stays sparse."""

import networkx as nx

from lanternkeeper.ingest.understanding.draft import Place
from lanternkeeper.ingest.understanding.exits import Ways, link
from lanternkeeper.ingest.understanding.places import Places
from lanternkeeper.ingest.understanding.prose import Prose


def infer(places: Places, ways: Ways, is_investigation: bool, prose: Prose) -> None:
    parts = nx.utils.UnionFind(place.scene.id for place in places)
    for place in places:
        parts.union(place.scene.id, *(exit.to for exit in place.scene.exits))
    order = {place: number for number, place in enumerate(places)}
    by_id = {place.scene.id: place for place in places}
    for index, place in enumerate(places[1:], 1):
        leads = [other.parent or other for other in ways.mentions[place] if order[other] < index]
        before = _way_in(place, index, places, leads, is_investigation, prose)
        is_room = before is place.parent and not prose.find("hidden_place", place.scene.name)
        if is_room and not any(
            order[by_id[exit.to]] < index
            for exit in place.scene.exits
            if before in (by_id[exit.to], by_id[exit.to].parent)
        ):
            link(before, place, stated=False)
            parts.union(before.scene.id, place.scene.id)
        if parts[before.scene.id] == parts[place.scene.id]:
            before = places[index - 1]
        if parts[before.scene.id] != parts[place.scene.id]:
            link(before, place, stated=_is_told(before, place, prose))
            parts.union(before.scene.id, place.scene.id)


def _way_in(
    place: Place, index: int, places: Places, leads: list[Place], is_investigation: bool, prose: Prose
) -> Place:
    previous = places[index - 1]
    if place.parent and not (place.scene.key and previous.scene.key):
        storeys = [
            p
            for p in places[max(0, index - 12) : index]
            if p.parent is place.parent and prose.find("storey", p.scene.name)
        ]
        return storeys[-1] if storeys and prose.find("storey", place.scene.name) else place.parent
    if place.scene.key and place.scene.key[:-1] and not place.scene.key[-1].isdecimal():
        return next((p for p in places[max(0, index - 8) : index] if p.scene.key == place.scene.key[:-1]), previous)
    if is_investigation and not (
        place.scene.key and previous.scene.key and place.section.parent is previous.section.parent
    ):
        # A lead opens the way to a place. Others can be visited from the start, but for the last.
        if leads:
            return leads[0]
        if index < len(places) - 1:
            return places.town or places[0]
    if previous.parent and previous.parent is not place.parent and not previous.scene.key:
        return previous.parent
    earlier = reversed(places[max(0, index - 6) : index])
    return next((p for p in earlier if not prose.has(p.scene.name, "dead_end", "secret")), previous)


def _is_told(before: Place, place: Place, prose: Prose) -> bool:
    """Whether a way that either describes ends at the thing that `place` is named for."""
    head = prose.language.keywords(place.scene.name)[-1:]
    texts = (sentence.text for each in (before, place) for sentence in each.sentences)
    goals = (found["goal"] for text in texts for found in prose.every("way_to_words", text))
    return any(head and head[0] in prose.language.keywords(goal) for goal in goals)
