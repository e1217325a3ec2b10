"""The events that matter in a story, though it gives them no name."""

import re
from collections.abc import Iterator, Sequence
from string import capwords
from typing import NamedTuple

from lanternkeeper.engine.novel import Chapter, Name
from lanternkeeper.ingest.novel.entities import Entity
from lanternkeeper.ingest.novel.story import Story
from lanternkeeper.ingest.novel.text import evened
from lanternkeeper.ingest.novel.vocabulary import listed, patterns, say

FEWEST_MOURNED = 8
"""The mentions of someone whose death gets a page."""
SCENE = 6
LONGEST_TITLE = 50


class _Event(NamedTuple):
    name: str
    scene: list[int]
    pith: int = 0


def events_in(story: Story, chapters: Sequence[Chapter]) -> list[Entity]:
    """A chapter of which nothing else is found gives the scene that it turns on, if it has a title or is stirring."""
    own: dict[int, list[int]] = {}
    for at, sentence in enumerate(story.text):
        if not sentence.is_heading:
            own.setdefault(sentence.chapter, []).append(at)
    long = [chapter for chapter in chapters if len(own.get(chapter.number, ())) >= 2 * SCENE]
    told = [*_deaths(story), *_weddings(story), *_incidents(story), *_gatherings(story), *_couplets(story, long, own)]
    eventful = {story.text[scene[0]].chapter for _, scene, _ in told}
    turns = [(*_turn(story, own[chapter.number]), chapter) for chapter in long if chapter.number not in eventful]
    least = sorted(stir for stir, _, _ in turns)[len(turns) * 2 // 3] if turns else 0
    for stir, scene, chapter in turns:
        if name := _title(chapter, story.language) or (stir >= max(least, SCENE / 2) and _meeting(story, scene)):
            told.append(_Event(name, scene))
    taken = {name.text.casefold() for entity in story.uses for name in entity.names}
    found: dict[str, Entity] = {}
    for name, scene, pith in (each for each in told if each.name.casefold() not in taken):
        number = story.text[scene[0]].chapter
        found.setdefault(name, Entity("event", [Name(name, number, number)], scene=tuple(scene), pith=pith))
    return list(found.values())


def _stated(name: str, story: Story, at: int) -> _Event:
    """With the sentences around the one that tells of it."""
    near = range(max(0, at - SCENE // 2), min(len(story.text), at + SCENE // 2))
    return _Event(name, [each for each in near if story.text[each].paragraph == story.text[at].paragraph], at)


def _deaths(story: Story) -> Iterator[_Event]:
    for entity, at in story.deaths.items():
        if story.counts[entity] >= FEWEST_MOURNED:
            yield _stated(say(story.language, "death_of", name=entity.name_at(story.text[at].chapter)), story, at)


def _weddings(story: Story) -> Iterator[_Event]:
    wed: set[Entity] = set()
    for each in story.facts("weddings"):
        couple = set(each.named.values())
        if len(couple) == 2 and not couple & wed and not each.is_spoken:
            wed |= couple
            names = {group: entity.name_at(story.text[each.at].chapter) for group, entity in each.named.items()}
            yield _stated(say(story.language, "wedding_of", **names), story, each.at)


def _incidents(story: Story) -> Iterator[_Event]:
    """What the teller says outright of a main character: an engagement, an arrest, an arrival."""
    for kind in sorted(listed(story.language, "incidents")):
        for each in story.statements(f"{kind}_events"):
            is_apt = all((entity.kind == "location") == (group == "where") for group, entity in each.named.items())
            is_main = min(story.counts[entity] for entity in each.named.values()) >= FEWEST_MOURNED
            is_told = not each.is_spoken and not story.is_doubted(each)
            if is_apt and is_main and is_told and len(set(each.named.values())) == len(each.named):
                names = {group: entity.name_at(story.text[each.at].chapter) for group, entity in each.named.items()}
                yield _stated(say(story.language, kind, **names), story, each.at)
    for entity, spots in story.uses.items():
        chapter = entity.names[0].known
        for at in [at for at, _, _ in spots if story.text[at].chapter == chapter and entity.revealed]:
            if evened(entity.names[0].text) in story.text[at].text:
                yield _stated(say(story.language, "unmasking", who=entity.name_at(chapter - 1)), story, at)
                break


def _turn(story: Story, places: list[int]) -> tuple[float, list[int]]:
    """The most stirring run of these sentences, after how stirring it is."""
    stirring, text = patterns(story.language, "stirrings")[0], story.text
    worths = [
        min(2, len(stirring.findall(text[at].text))) * (0.4 if text[at].speech else 1) + 0.3 * (at in story.here)
        for at in places
    ]
    start = max(range(len(places) - SCENE + 1), key=lambda at: sum(worths[at : at + SCENE]))
    return sum(worths[start : start + SCENE]), places[start : start + SCENE]


def _meeting(story: Story, scene: list[int]) -> str:
    """A name for a scene, from who is in it."""
    chapter = story.text[scene[0]].chapter
    near = (at for at in range(scene[0] - 2 * SCENE, scene[-1] + SCENE) if at in story.here)
    seen = story.present(at for at in (*scene, *near) if story.text[at].chapter == chapter)
    people = [each.name_at(chapter) for each, _ in seen.most_common() if each.kind == "character"]
    cited = say(story.language, "cited", number=chapter)
    return say(story.language, "scene", one=people[0], other=people[1], chapter=cited) if people[1:] else ""


def _title(chapter: Chapter, language: str) -> str:
    """Its heading's own words, if they are few enough to be a page's name."""
    kinds = ("chapter_headings", "lesser_headings", "number_headings")
    headings = (each.fullmatch(chapter.title) for kind in kinds for each in patterns(language, kind))
    title = (next((found["title"] for found in headings if found), "") or "").partition(" (")[0].strip(" .")
    return (capwords(title) if title.isupper() else title) if 1 < len(title) <= LONGEST_TITLE else ""


def _gatherings(story: Story) -> Iterator[_Event]:
    """ "The ball at Netherfield", where the book speaks of it more than once."""
    told: dict[tuple[str, Entity], list[int]] = {}
    for each in story.statements("gatherings_at"):
        if each.named["where"].kind == "location":
            told.setdefault((each.found["what"], each.named["where"]), []).append(each.at)
    for (what, where), scene in told.items():
        if len(scene) > 1:
            name = where.name_at(story.text[min(scene)].chapter)
            yield _Event(say(story.language, "gathering", what=what, where=name), sorted(set(scene)))


def _couplets(story: Story, chapters: Sequence[Chapter], own: dict[int, list[int]]) -> Iterator[_Event]:
    """Each half of an old Chinese chapter's heading names an event. It is told where its words are thickest."""
    for chapter in chapters:
        found = re.search(r"回\W*\s(\w{5,10})[\s，]+(\w{5,10})$", chapter.title)
        if not found or len(found[1]) != len(found[2]):
            continue
        places = own[chapter.number]
        texts = [story.text[at].text for at in places]
        for half in found.groups():
            said = evened(half)
            pieces = sorted({*said, *(said[at : at + 2] for at in range(len(said) - 1))})
            holding = {piece: [n for n, text in enumerate(texts) if piece in text] for piece in pieces}

            def fit(start: int, holding: dict[str, list[int]] = holding) -> float:
                inside = (
                    (piece, sum(start <= n < start + SCENE for n in held), held) for piece, held in holding.items()
                )
                return sum(len(piece) * (count / len(held)) ** 0.5 for piece, count, held in inside if count)

            start = max(range(len(places) - SCENE), key=fit)
            yield _Event(half, places[start : start + SCENE])
