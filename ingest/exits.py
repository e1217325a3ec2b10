"""Stage 6: the ways between places. What the text doesn't state is inferred from the order of the book."""

import re
from itertools import pairwise

import networkx as nx

from lanternkeeper.engine.adventure import Exit
from lanternkeeper.engine.language import tokens
from lanternkeeper.ingest.places import Place
from lanternkeeper.ingest.prose import Prose


def link(
    here: Place, there: Place, stated: bool, words: list[str] | None = None, back: list[str] | None = None
) -> None:
    for start, end, said in ((here, there, words), (there, here, back)):
        known = next((exit for exit in start.scene.exits if exit.to == end.scene.id), None)
        if known:
            known.words += said or []
        else:
            start.scene.exits.append(Exit(to=end.scene.id, stated=stated, words=said or []))


def connect(places: list[Place], prose: Prose) -> None:
    for place in places:
        _stated(place, places, prose)
    for index, place in enumerate(places):
        _stairs(place, places[index + 1 : index + 5], prose)
    parts = nx.utils.UnionFind(place.scene.id for place in places)
    for place in places:
        parts.union(place.scene.id, *(exit.to for exit in place.scene.exits))
    for before, place in pairwise(places):
        if parts[before.scene.id] != parts[place.scene.id]:
            link(before, place, stated=_leads_to(before, place, prose) or _leads_to(place, place, prose))
            parts.union(before.scene.id, place.scene.id)


def _ways(place: Place, prose: Prose) -> list[re.Match[str]]:
    return list(prose.pattern("way").finditer(place.section.text))


def _stated(place: Place, places: list[Place], prose: Prose) -> None:
    keys = {other.scene.key.lower(): other for other in places if other.scene.key}
    for way in _ways(place, prose):
        noun = [found.lower() for found in prose.pattern("way_noun").findall(way["subject"])[-1:]]
        numbered = [
            keys[key.lower()] for key in prose.pattern("key_reference").findall(way["goal"]) if key.lower() in keys
        ]
        for other in numbered or _named(way["goal"], places, prose):
            if other is not place:
                link(place, other, stated=True, words=noun)
                place.used.update(sentence for sentence in place.sentences() if way["goal"] in sentence)


def _named(goal: str, places: list[Place], prose: Prose) -> list[Place]:
    """The place that a phrase names: wholly, or by a word that no other place's name has."""
    words = prose.language.keywords(goal)
    names = {other: set(prose.language.keywords(other.scene.name)) for other in places if other.section.title}
    whole = [other for other, name in names.items() if name and name <= set(words[:6])]
    if whole:
        return [max(whole, key=lambda other: len(names[other]))]
    opening = [word for word in tokens(goal) if prose.language.keywords(word)][:2]
    telling = set(opening) - set(prose.table["vague_places"].split())
    partly = [other for other in names if telling & set(tokens(other.scene.name))]
    return partly if len(partly) == 1 and prose.find("place_noun", " ".join(opening)) else []


def _stairs(place: Place, following: list[Place], prose: Prose) -> None:
    """Stairs that lead "up" or "below" go to the next place that says it is up there, or down there."""
    for direction, opposite in (("up", "down"), ("down", "up")):
        if prose.find(f"way_{direction}", place.scene.text) and not prose.find(f"level_{direction}", place.scene.name):
            for other in following:
                if prose.find(f"level_{direction}", f"{other.scene.name}. {other.scene.text[:120]}"):
                    link(place, other, True, prose.table["directions"][direction], prose.table["directions"][opposite])
                    break


def _leads_to(place: Place, other: Place, prose: Prose) -> bool:
    """Whether a way that `place` describes ends at the thing that `other` is named for."""
    head = prose.language.keywords(other.scene.name)[-1:]
    return any(head and head[0] in prose.language.keywords(way["goal"]) for way in _ways(place, prose))
