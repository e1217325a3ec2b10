"""The things and events that matter in a story, though it gives them no name."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from lanternkeeper.engine.novel import Chapter, Name
from lanternkeeper.ingest.novel.entities import Entity, spots_of
from lanternkeeper.ingest.novel.story import Story
from lanternkeeper.ingest.novel.text import Sentence, simplified
from lanternkeeper.ingest.novel.vocabulary import listed, say

FEWEST_USES = 5
FEWEST_MOURNED = 8
"""The mentions of someone whose death gets a page."""
SCENE = 6
_ONE_THING = re.compile(r"\b(?:[Tt]he|an?|his|her|my|your|this|['’]s) (?:\w+ ){0,2}@(?! of |-)")


def objects_in(text: Sequence[Sentence]) -> Iterator[Entity]:
    """An everyday object on which one chapter of an English book dwells."""
    for word, spots in spots_of(listed("en", "objects"), text).items():
        arounds = ((at, f"{text[at].text[:start][-24:]}@{text[at].text[end:][:4]}") for at, start, end in spots)
        by_chapter = Counter(text[at].chapter for at, around in arounds if _ONE_THING.search(around))
        if (most := max(by_chapter.values(), default=0)) >= FEWEST_USES and most * 5 > by_chapter.total():
            first = text[spots[0].sentence].chapter
            yield Entity("item", [Name(f"The {word}", first, first), Name(word, first, first)])


def events_in(story: Story, chapters: Sequence[Chapter]) -> list[Entity]:
    found: dict[str, Entity] = {}
    for name, scene in (*_deaths(story), *_weddings(story), *_gatherings(story), *_couplets(story, chapters)):
        chapter = story.text[scene[0]].chapter
        found.setdefault(name, Entity("event", [Name(name, chapter, chapter)], scene=tuple(scene)))
    return list(found.values())


def _around(story: Story, at: int) -> list[int]:
    near = range(max(0, at - SCENE // 2), min(len(story.text), at + SCENE // 2))
    return [each for each in near if story.text[each].paragraph == story.text[at].paragraph]


def _deaths(story: Story) -> Iterator[tuple[str, list[int]]]:
    for entity, at in story.deaths.items():
        if story.counts[entity] >= FEWEST_MOURNED:
            yield say(story.language, "death_of", name=entity.name_at(story.text[at].chapter)), _around(story, at)


def _weddings(story: Story) -> Iterator[tuple[str, list[int]]]:
    wed: set[Entity] = set()
    for each in story.facts("weddings"):
        couple = set(each.named.values())
        if len(couple) == 2 and not couple & wed and not each.is_spoken:
            wed |= couple
            names = {group: entity.name_at(story.text[each.at].chapter) for group, entity in each.named.items()}
            yield say(story.language, "wedding_of", **names), _around(story, each.at)


def _gatherings(story: Story) -> Iterator[tuple[str, list[int]]]:
    """ "The ball at Netherfield", where the book speaks of it more than once."""
    told: dict[tuple[str, Entity], list[int]] = {}
    for each in story.statements("gatherings_at"):
        if each.named["where"].kind == "location":
            told.setdefault((each.found["what"], each.named["where"]), []).append(each.at)
    for (what, where), scene in told.items():
        if len(scene) > 1:
            name = where.name_at(story.text[min(scene)].chapter)
            yield say(story.language, "gathering", what=what, where=name), sorted(set(scene))


def _couplets(story: Story, chapters: Sequence[Chapter]) -> Iterator[tuple[str, list[int]]]:
    """Each half of an old Chinese chapter's heading names an event. It is told where its words are thickest."""
    own: dict[int, list[int]] = {}
    for at, sentence in enumerate(story.text):
        if not sentence.is_heading:
            own.setdefault(sentence.chapter, []).append(at)
    for chapter in chapters:
        found = re.search(r"回\W*\s(\w{5,10})[\s，]+(\w{5,10})$", chapter.title)
        if not found or len(found[1]) != len(found[2]) or len(places := own.get(chapter.number, [])) < 2 * SCENE:
            continue
        texts = [story.text[at].text for at in places]
        for half in found.groups():
            said = simplified(half)
            pieces = sorted({*said, *(said[at : at + 2] for at in range(len(said) - 1))})
            holding = {piece: [n for n, text in enumerate(texts) if piece in text] for piece in pieces}

            def fit(start: int, holding: dict[str, list[int]] = holding) -> float:
                inside = (
                    (piece, sum(start <= n < start + SCENE for n in held), held) for piece, held in holding.items()
                )
                return sum(len(piece) * (count / len(held)) ** 0.5 for piece, count, held in inside if count)

            start = max(range(len(places) - SCENE), key=fit)
            yield half, places[start : start + SCENE]
