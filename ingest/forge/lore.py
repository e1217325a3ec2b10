"""A lore folder's names, as anchors. A page is a Markdown file whose front matter gives its type."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import yaml

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import one_line
from lanternkeeper.ingest.forge.order import ROLES, Anchors, Figure

TYPES = {
    "person": ("person", "people", "character", "npc", "人物", "角色"),
    "place": ("place", "location", "settlement", "地点", "地方"),
    "thing": ("thing", "item", "object", "artifact", "物品", "道具"),
    "faction": ("faction", "organisation", "organization", "group", "组织", "势力"),
}
LONGEST_NAME = 60
LONGEST_MATTER = 20_000
_MATTER = re.compile(r"---[ \t]*\n(.*?\n)---[ \t]*(?:\n|$)", re.DOTALL)


def _pages(folder: Path) -> Iterator[tuple[Path, dict[Any, Any]]]:
    for path in sorted(folder.rglob("*.md")):
        if path.is_file() and not any(part.startswith(".") for part in path.relative_to(folder).parts):
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                found = _MATTER.match(file.read(LONGEST_MATTER))
            try:
                matter = yaml.load(found[1], yaml.BaseLoader) if found else None
            except (yaml.YAMLError, RecursionError) as error:
                why = " ".join(str(error).split())[:200]
                raise LanternkeeperError(f"The front matter of {path} is not valid YAML: {why}") from None
            if isinstance(matter, dict):
                yield path, {key: one_line(value) for key, value in matter.items() if isinstance(value, str)}


def read_anchors(folder: Path, seed: int) -> Anchors:
    """Someone with a `role` takes that part. The seed chooses among the places."""
    if not folder.is_dir():
        raise LanternkeeperError(f"There is no lore folder {folder}.")
    names, people = defaultdict[str, list[str]](list), []
    for path, page in _pages(folder):
        kind = next((kind for kind, words in TYPES.items() if page.get("type", "").lower() in words), "")
        name = page.get("name") or page.get("title") or one_line(path.stem)
        if not kind or not 0 < len(name) <= LONGEST_NAME or page.get("secret", "").lower() in ("true", "yes"):
            continue
        if role := next((role for role in ROLES if kind == "person" and role == page.get("role", "").lower()), None):
            people.append(Figure(name, role, page.get("motive", "")))
        else:
            names[kind].append(name)
    if not names and not people:
        raise LanternkeeperError(f"No page in {folder} has front matter with a type of {', '.join(TYPES)}.")
    places = Random(seed).sample(names["place"], len(names["place"]))
    return Anchors(
        tuple(people),
        tuple(places),
        names=tuple(names["person"]),
        things=tuple(names["thing"]),
        factions=tuple(names["faction"]),
    )
