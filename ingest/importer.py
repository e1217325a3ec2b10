"""A book in, a checked adventure out. It works from layout and language, with no model."""

import re
import statistics
from pathlib import Path

from lanternkeeper.engine import rules
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.ports import Progress
from lanternkeeper.engine.solver import verify
from lanternkeeper.engine.validation import read_adventure
from lanternkeeper.ingest.reading.book import Book
from lanternkeeper.ingest.reading.faults import fault, remark
from lanternkeeper.ingest.understanding.assembly import Assembly
from lanternkeeper.ingest.understanding.places import Places
from lanternkeeper.ingest.understanding.prose import Prose, detect_language, prose_for, slug
from lanternkeeper.ingest.understanding.roles import Outline

LEVELS = (3, 4, 5)
VERSION = 3
"""Raise it when the same file would now import differently."""


def understand(book: Book, path: Path, fingerprint: str, progress: Progress, system: str | None = None) -> Adventure:
    text = book.text
    prose = prose_for(detect_language(text))
    outline = Outline(book.sections, prose)
    progress("headings", len(book.sections), len(book.sections))
    places = Places(outline)
    if not _is_adventure(places, text):
        raise fault("no_places", path.name)
    progress("scenes", len(places), len(places))
    title = _title(book, outline, path)
    guess, warning = _detect_system(text, prose)
    adventure = Adventure.model_construct(
        id=f"{slug(title) or 'adventure'}-{fingerprint}",
        title=title,
        system=system or guess,
        language=prose.language.code,
        start="",
        scenes=[],
        endings=[],
        warnings=[*book.warnings, *([warning] if warning and system in (None, guess) else [])],
    )
    Assembly(adventure, places, rules.system(adventure.system), progress).build(book.pictures)
    adventure.level = _level_for(adventure)
    if not all(exit.stated for scene in adventure.scenes for exit in scene.exits):
        adventure.warnings.append(remark("warn_guessed"))
    checked = read_adventure(adventure.model_dump(exclude_defaults=True), path.name)
    if not verify(checked).finishable:
        raise fault("unwinnable", path.name)
    progress("checked", 1, 1)
    return checked


def _is_adventure(places: Places, text: str) -> bool:
    """Minutes and manuals have numbered headings too, but no walls or doors under them, and nobody to play."""
    prose = places.prose
    somewhere = sum(prose.has(f"{p.scene.name}\n{p.scene.notes[:600]}", "place_noun", "thing") for p in places[:60])
    is_played = prose.has(text[:200_000], "played", "party", "system_5e", "system_d100", "system_old")
    return bool(places) and somewhere >= len(places[:60]) * (0.15 if is_played else 0.7)


def _title(book: Book, outline: Outline, path: Path) -> str:
    stated = "" if re.search(r"\.\w{3,4}$|^untitled", book.title, re.IGNORECASE) else book.title
    early = [s for s in outline.sections if s.title and s.page == outline.sections[0].page]
    largest = max(early, key=lambda section: section.rank, default=None)
    heading = largest.title if largest and not largest.key and not outline.role(largest) else ""
    return clean(stated or heading or path.stem).strip() or "Adventure"


def _detect_system(text: str, prose: Prose) -> tuple[str, str]:
    """The system to play with, and what the player should be told of that."""
    signs = {name: prose.count(f"system_{name}", text) for name in (*rules.SYSTEMS, "old")}
    best = max(signs, key=signs.__getitem__)
    if not signs[best]:
        return prose.table["default_system"], remark("warn_no_system", system=prose.table["default_system"])
    return ("5e", remark("warn_old_school")) if best == "old" else (best, "")


def _level_for(adventure: Adventure) -> int:
    """The lowest of LEVELS at which a hero and a sidekick could face the module's middling fight as printed."""
    system = rules.system(adventure.system)
    worths: dict[str, int] = {}
    for creature in adventure.creatures:
        worths[creature.at] = worths.get(creature.at, 0) + creature.sheet.xp * creature.count
    middling = statistics.median([worth for worth in worths.values() if worth] or [0])
    if system.budget([1], True) is None:
        return 1
    return next((level for level in LEVELS if (system.budget([level] * 2, True) or 0) >= middling), LEVELS[-1])
