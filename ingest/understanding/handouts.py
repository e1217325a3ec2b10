"""Handouts, as papers and pictures that are carried once they are earned."""

import base64
import re
from collections import Counter

from lanternkeeper.engine.adventure import Thing
from lanternkeeper.ingest.reading.book import Picture, Section
from lanternkeeper.ingest.understanding.draft import Moment, Place
from lanternkeeper.ingest.understanding.prose import Prose
from lanternkeeper.ingest.understanding.roles import Outline

MOST_BYTES = 6_000_000
"""For all of a module's pictures, which every save carries."""
LONGEST_TEXT = 3000


def hand_out(outline: Outline, pictures: list[Picture], places: list[Place], homes: dict[Section, Place]) -> None:
    """Each is earned with the sentence that refers to it, or else by searching the place that it seems to belong to."""
    prose = outline.prose
    papers = {
        _key(section.title, prose) or section.title: section
        for section in outline.within("handout")
        if _is_one(section, outline)
    }
    titles = {section.title for section in papers.values()}
    images: dict[str, Picture] = {}
    for each in pictures:
        title = each.section.title if each.section and each.section.title in titles else ""
        if key := _key(each.caption, prose) or _key(title, prose) or title:
            images.setdefault(key, each)
    earners: dict[str, tuple[Place, Moment | None]] = {}
    for place in places:
        last = None
        for sentence in place.sentences:
            last = sentence.moment or (
                last if any(s.paragraph == sentence.paragraph and s.moment for s in place.sentences) else None
            )
            for found in prose.every("handout_reference", sentence.text):
                earners.setdefault(_number(found["key"], prose), (place, last))
    room = MOST_BYTES
    for number, key in enumerate(dict.fromkeys([*papers, *images]), 1):
        section, picture = papers.get(key), images.get(key)
        home = next((homes[above] for above in outline.upward(section) if above in homes), None)
        found_at, moment = earners.get(key) or (
            home or _likeliest(section.text if section else "", places, prose),
            None,
        )
        if found_at is None:
            continue
        place = found_at
        name = _name(section.title if section else "", prose) or prose.say("handout", key=key)
        thing = Thing(id=f"handout-{number}", name=name, at=place.scene.id, hidden=True, portable=True, handout=True)
        thing.text = _text(section, prose) if section else ""
        thing.page = section.page if section else picture.page if picture else None
        if picture and (room := room - len(picture.data)) > 0:
            thing.picture = base64.b64encode(picture.data).decode()
        if thing.text or thing.picture:
            place.things.append(thing)
            (moment or place.search(prose)).outcome.gain.append(thing.id)


def _is_one(section: Section, outline: Outline) -> bool:
    """One handout, and not the heading over them all."""
    return (
        bool(section.title)
        and not outline.children[section]
        and not outline.prose.find("heading_handouts", section.title)
    )


def _number(key: str, prose: Prose) -> str:
    return str(prose.number(key) or key) if not key.isascii() else key.lower()


def _key(title: str, prose: Prose) -> str:
    found = prose.find("handout_reference", title)
    return _number(found["key"], prose) if found else ""


def _name(title: str, prose: Prose) -> str:
    return re.sub(r"^\W+", "", prose.without("handout_heading", title))


def _text(section: Section, prose: Prose) -> str:
    return "\n".join(b.text for b in section.blocks if not prose.has(b.text, "handout_note", "party"))[:LONGEST_TEXT]


def _likeliest(text: str, places: list[Place], prose: Prose) -> Place | None:
    words = set(prose.language.keywords(text))
    shared = Counter({place: len(words & set(prose.language.keywords(place.scene.notes))) for place in places if words})
    return shared.most_common(1)[0][0] if shared else None
