"""What things are like, so that the same few rules can burn, break or climb whatever a text happens to name."""

from functools import cache, lru_cache
from typing import Any

from lanternkeeper import assets
from lanternkeeper.engine.language import Language, stems

KEPT = 4096
"""Answers that are remembered, as each line asks after every word of the scene."""
MATERIALS = (
    "animal",
    "crowd",
    "food",
    "water",
    "glass",
    "paper",
    "cloth",
    "plant",
    "pottery",
    "wood",
    "metal",
    "stone",
    "soil",
    "flame",
)


TELLING = (
    "depth", "building", "picture", "tree", "opening", "stove", "vehicle", "machine", "mesh", "line", "clothing",
    "liquid", "container", "way", "seat", *MATERIALS,
)  # fmt: skip
"""Traits, in the order of how much each says about a thing."""


def deed_rules(deed: str) -> dict[str, Any]:
    return dict(assets.load("rules/deeds").get(deed, {}))


@cache
def _words(listed: str) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(stems(word)) for word in listed.split())


@lru_cache(maxsize=KEPT)
def is_among(name: str, listed: str) -> bool:
    """By its last word, or in a language without spaces, its last characters."""
    roots = tuple(stems(name.split(" of ")[-1]))
    return any(roots[start:] in _words(listed) for start in range(max(0, len(roots) - 4), len(roots)))


@lru_cache(maxsize=KEPT)
def mentions_any(text: str, listed: str) -> bool:
    roots = stems(text)
    return any(
        tuple(roots[start : start + size]) in _words(listed) for start in range(len(roots)) for size in (1, 2, 3)
    )


def traits(name: str, language: Language) -> set[str]:
    return set(_traits(name, language))


@lru_cache(maxsize=KEPT)
def _traits(name: str, language: Language) -> frozenset[str]:
    """An "iron door" is metal, though a door is wood."""
    table = language.stuff
    if (whole := name.split(" of ")[0]) != name and is_among(whole, table["kinds"]["heavy"]):
        name = whole  # A length of rope is rope, but a statue of a warrior is a statue.
    found = {kind for kind, listed in table["kinds"].items() if is_among(name, listed)}
    made_of = [
        kind for kind in ("metal", "stone") for word in name.split(" ")[:-1] if is_among(word, table["kinds"][kind])
    ]
    found = found - set(MATERIALS) | {made_of[0]} if made_of and found and " of " not in name else found
    return frozenset(found | {quality for quality in ("burns", "breaks") if found & set(table[quality])})


def material(name: str, language: Language) -> str:
    found = traits(name, language)
    return next((kind for kind in MATERIALS if kind in found), "")


def place_kinds(text: str, language: Language) -> list[str]:
    """The kinds of place that a scene's name and text mark it as, most particular last."""
    return [
        kind
        for kind, place in language.stuff["places"].items()
        if not place["signs"] or mentions_any(text, place["signs"])
    ]


def would_have(text: str, name: str, language: Language) -> bool:
    """Whether such a place would have such a thing about."""
    return any(is_among(name, language.stuff["places"][kind]["has"]) for kind in place_kinds(text, language))
