"""A lore folder's names, as anchors. A page is a Markdown file whose front matter gives its type."""

from collections import defaultdict
from pathlib import Path
from random import Random

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.ingest.forge.order import ROLES, Anchors, Figure, word
from lanternkeeper.ingest.lore.folder import read_lore

TYPES = ("person", "place", "thing", "faction")
LONGEST_NAME = 60


def read_anchors(folder: Path, seed: int) -> Anchors:
    """Someone with a `role` takes that part. The seed chooses among the places."""
    if not folder.is_dir():
        raise LanternkeeperError(word("no_lore", folder=folder))
    names, people = defaultdict[str, list[str]](list), []
    for page in read_lore(folder):
        if page.kind not in TYPES or not 0 < len(page.title) <= LONGEST_NAME or page.is_secret:
            continue
        if role := next((role for role in ROLES if page.kind == "person" and role == page.value("role").lower()), None):
            people.append(Figure(page.title, role, page.value("motive")))
        else:
            names[page.kind].append(page.title)
    if not names and not people:
        raise LanternkeeperError(word("no_typed_pages", folder=folder, types=", ".join(TYPES)))
    places = Random(seed).sample(names["place"], len(names["place"]))
    return Anchors(
        tuple(people),
        tuple(places),
        names=tuple(names["person"]),
        things=tuple(names["thing"]),
        factions=tuple(names["faction"]),
    )
