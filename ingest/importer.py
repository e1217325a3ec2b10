"""A PDF in, a checked adventure out. It works from layout and language, with no model."""

import re
import statistics
from pathlib import Path

from lanternkeeper.engine import rules
from lanternkeeper.engine.adventure import Adventure, Creature, Outcome, Person
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.ports import Progress
from lanternkeeper.engine.solver import verify
from lanternkeeper.engine.validation import read_adventure
from lanternkeeper.ingest import cast, exits, story
from lanternkeeper.ingest.checks import add_checks
from lanternkeeper.ingest.creatures import CreatureReader
from lanternkeeper.ingest.furnish import Furnisher
from lanternkeeper.ingest.places import Place, make_places, role
from lanternkeeper.ingest.prose import Prose, detect_language, slug
from lanternkeeper.ingest.reading import read_book
from lanternkeeper.ingest.reading.book import Book, Section

LEVELS = (3, 4, 5)
VERSION = 2
"""Part of the cache key. Raise it when the same file would now import differently."""


def import_pdf(
    path: Path, fingerprint: str, progress: Progress, pages: tuple[int, int] | None = None, system: str | None = None
) -> Adventure:
    return understand(read_book(path, pages, progress), path, fingerprint, progress, system)


def understand(book: Book, path: Path, fingerprint: str, progress: Progress, system: str | None = None) -> Adventure:
    sections = book.sections
    progress("headings", len(sections), len(sections))
    text = book.text
    prose = Prose(detect_language(text))
    places = make_places(sections, prose)
    if not places:
        raise LanternkeeperError(
            f"No places were found in {path.name}. An adventure needs headings or numbers for its rooms or scenes."
        )
    progress("scenes", len(places), len(places))
    title = _title(book, sections, path, prose)
    start = next((place for place in places if role(place.section, prose) == "start"), places[0])
    adventure = Adventure.model_construct(
        id=f"{slug(title) or 'adventure'}-{fingerprint}",
        title=title,
        system=system or _detect_system(text, prose),
        language=prose.language.code,
        start=start.scene.id,
        scenes=[place.scene for place in places],
        endings=[],
        warnings=book.warnings,
    )
    if system is None and not prose.find(f"system_{adventure.system}", text):
        adventure.warnings.append(
            f"The module names no rules that are known here, so it is played with {adventure.system}."
        )
    exits.connect(places, prose)
    _populate(adventure, sections, places, start, prose)
    adventure.level = _level_for(adventure)
    ways = [exit for scene in adventure.scenes for exit in scene.exits]
    progress("exits", len(ways) // 2, len(ways) // 2)
    if guessed := sum(not exit.stated for exit in ways) // 2:
        adventure.warnings.append(f"Ways guessed from the order of the book: {guessed} of {len(ways) // 2}.")
    checked = read_adventure(adventure.model_dump(), path.name)
    if not (verdict := verify(checked)).finishable:
        raise LanternkeeperError(f"{path.name} could not be made into a game that can be won: {verdict.problems[-1]}")
    progress("checked", 1, 1)
    return checked


def _title(book: Book, sections: list[Section], path: Path, prose: Prose) -> str:
    early = [s for s in sections if s.title and s.page == sections[0].page]
    largest = max(early, key=lambda section: section.rank, default=None)
    is_title = largest and not largest.key and not role(largest, prose)
    stated = "" if re.search(r"\.\w{3,4}$|^untitled", book.title, re.IGNORECASE) else book.title
    return clean(largest.title if largest and is_title else stated or path.stem).strip() or "Adventure"


def _detect_system(text: str, prose: Prose) -> str:
    signs = {name: len(prose.pattern(f"system_{name}").findall(text)) for name in rules.SYSTEMS}
    return max(signs, key=signs.__getitem__) if any(signs.values()) else prose.table["default_system"]


def _level_for(adventure: Adventure) -> int:
    """The lowest of LEVELS at which a hero and a sidekick could face the module's middling fight as printed."""
    system = rules.system(adventure.system)
    worths = [sum(c.sheet.xp * c.count for c in adventure.creatures if c.at == scene.id) for scene in adventure.scenes]
    middling = statistics.median([worth for worth in worths if worth] or [0])
    if system.budget([1], True) is None:
        return 1
    return next((level for level in LEVELS if (system.budget([level] * 2, True) or 0) >= middling), LEVELS[-1])


def _populate(adventure: Adventure, sections: list[Section], places: list[Place], start: Place, prose: Prose) -> None:
    """Stage 5: the contents of each place, and the story around them."""
    system = rules.system(adventure.system)
    reader = CreatureReader(sections, places, system, prose)
    creatures = {place: reader.read(place) for place in places}
    adventure.creatures = [creature for found in creatures.values() for creature in found]
    characters = cast.read_cast(sections, places, prose)
    hook = story.find_hook(sections, characters, prose)
    patron = hook.patron if hook else None
    settled = (cast.settle(c, places, adventure.creatures, prose) for c in characters if c is not patron)
    adventure.people = list({person.id: person for person in settled if person}.values())
    closing = story.conclusion(sections, prose)
    if leader := story.choose_leader(adventure.creatures, closing):
        leader.leader = True
    masked = [creature.name for creature in adventure.creatures if creature.shown]
    adventure.opening = story.opening(sections, places, hook, masked, prose)
    rumours = cast.read_rumours(sections, prose)
    for creature in adventure.creatures:
        cast.mask(creature, characters, rumours, prose)
    speakers: list[Person] = []
    town = story.settlement(sections, places, prose) if patron or rumours else None
    if patron and hook:
        speakers.append(story.brief_by(cast.person(patron, town or start), hook, prose))
    if town and rumours:
        local = Person(id="person-local", name=prose.say("local"), aliases=prose.table["local_words"], at=town.scene.id)
        local.here, local.greeting = prose.say("local_here"), Outcome(say=prose.say("local_greeting"))
        speakers.append(local)
    secrets = (
        masked + [call for character in characters for call in character.calls] + _creature_names(adventure.creatures)
    )
    furnisher = Furnisher(system, prose, secrets)
    for index, place in enumerate(places):
        earlier = {other.scene.id for other in [start, *places[:index]]}
        onward = [exit for exit in place.scene.exits if exit.to not in earlier]
        hazard, triggers = add_checks(place, system, prose)
        adventure.triggers += triggers
        if hazard and onward:
            furnisher.hazard(place, hazard, onward, rumours if speakers else [])
        furnisher.lock(place, onward, [c for c in creatures[place] if c.stance != "peaceful"])
        things, loot = furnisher.things(place), furnisher.treasure(place)
        speakers += cast.talking_things(place, things, prose)
        furnisher.search(place, loot)
        adventure.things += things + loot
    if town:
        exits.link(start, town, stated=False)
        start.scene.exits.insert(0, start.scene.exits.pop())
        adventure.scenes.insert(places.index(start) + 1, town.scene)
    tellers = speakers or [person for person in adventure.people if not person.shown]
    if tellers:
        adventure.clues = rumours
        cast.share_out(rumours, tellers, adventure.opening, prose)
    adventure.people += speakers
    story.add_ending(adventure, hook, leader, closing, prose)


def _creature_names(creatures: list[Creature]) -> list[str]:
    return [name for creature in creatures for name in (creature.kind, creature.plural)]
