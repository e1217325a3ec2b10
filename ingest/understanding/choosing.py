"""Which sections are places. Each is weighed by its heading and its text, and then by the company that it keeps."""

from collections import defaultdict
from itertools import pairwise

from lanternkeeper.ingest.reading.book import Section
from lanternkeeper.ingest.understanding.headings import label_kind
from lanternkeeper.ingest.understanding.prose import whole
from lanternkeeper.ingest.understanding.roles import Outline, is_read_aloud

ENOUGH = 1.0
NEVER = -9.0
DEEPEST = 2
"""Unnumbered places nest this deep. What lies below that is a part of its scene."""
_ELSEWHERE = {
    "handout": NEVER,
    "conclusion": -4,
    "rumours": -4,
    "cast": -3,
    "bestiary": -4,
    "hook": -2,
    "apparatus": -1.5,
}


def choose(outline: Outline) -> list[Section]:
    sought = _sought(outline)
    scores = {section: _score(section, outline) + 0.9 * (section in sought) for section in outline.sections}
    peers: dict[tuple[Section | None, float, bool], list[Section]] = defaultdict(list)
    for section, score in scores.items():
        if score > NEVER / 2:
            above = section.parent.parent if section.run_in and not section.key and section.parent else section.parent
            peers[above, section.rank, bool(section.key)].append(section)
    plain = sum(score >= ENOUGH for score in scores.values())
    for (_, _, is_keyed), group in peers.items():
        if is_keyed:
            # Numbers are a list's, and no key, if they number nothing like places in a book that has plainer ones.
            is_key = sum(scores[section] > 0.2 for section in group) >= len(group) / 3 or plain <= 2 * len(group)
            is_key = is_key and not _numbers_chapters(group[0], outline)
            for section in group:
                scores[section] += 2.5 if is_key else 0.5
        is_web = sum(section in sought for section in group) >= max(2, len(group) / 3)
        share = 1 if is_web else sum(scores[section] >= ENOUGH for section in group) / len(group)
        for section in group if len(group) > 2 else []:
            scores[section] += 1.2 if share >= 0.6 else 0.6 if share >= 0.4 else -0.5 if share < 0.25 else 0
    for siblings in outline.children.values():
        _fill_gaps([section for section in siblings if scores[section] > NEVER / 2], scores)
    depths: dict[Section, int] = {}
    for section in outline.sections:
        above = next((each for each in outline.upward(section.parent) if each in depths), None)
        if scores[section] >= ENOUGH and not _only_groups(section, outline, scores):
            depth = depths[above] + 1 if above else 1
            if above is None or _is_room_of(section, above, depth, scores[section], outline):
                depths[section] = depth
    chosen = list(depths)
    is_stray = len(chosen) == 1 and not chosen[0].key and scores[chosen[0]] < 3 * ENOUGH
    return [] if is_stray else chosen


def _numbers_chapters(section: Section, outline: Outline) -> bool:
    """Whether it is numbered along with "2. Cast" and "5. Endings"."""
    numbered = [each for each in outline.children[section.parent] if each.key]
    return len(numbered) < 12 and sum(bool(outline.role(each)) for each in numbered) >= max(2, len(numbered) / 3)


def _fill_gaps(group: list[Section], scores: dict[Section, float]) -> None:
    """What stands in the middle of a run of places is one too, unless something speaks against it."""
    places = [number for number, section in enumerate(group) if scores[section] >= ENOUGH]
    for first, last in pairwise(places) if len(places) > 3 else ():
        for section in group[first + 1 : last] if last - first <= 3 else []:
            scores[section] += ENOUGH if scores[section] >= 0 else 0


def _sought(outline: Outline) -> set[Section]:
    """The sections whose headings another's text uses as the name of somewhere to go."""
    titles: dict[str, list[Section]] = defaultdict(list)
    for section in outline.sections:
        title = outline.title(section).split(",")[0].removeprefix("The ")
        if len(title) > 2 and not outline.role(section):
            titles[title].append(section)
    pattern, sought = whole(titles), set[Section]()
    for section, text in outline.texts.items():
        for found in pattern.finditer(text):
            before = text[max(0, found.start() - 50) : found.start()]
            if outline.prose.find("going_to", before) and outline.prose.has(before, "going", "way_noun", "direction"):
                sought.update(each for each in titles[found[0]] if each is not section)
    return sought


def _score(section: Section, outline: Outline) -> float:
    prose, title, text = outline.prose, outline.title(section), outline.texts[section]
    role, children = outline.role(section), outline.children[section]
    if not (title or section.key) or role not in ("", "start") or prose.has(title, "stat_block", "heading_item"):
        return NEVER
    if (len(text) < 8 and not children and not section.key) or prose.find("item_line", text[:120]):
        return NEVER
    figures = prose.find("stat_block", f"{title} {text[:400]}")
    is_named = bool(prose.find("place_name", title))
    if figures and figures.start() < len(title) + 90 and not (section.key or is_named):
        return NEVER
    if not section.key and (prose.find("heading_deed", title) or label_kind(title, prose)):
        return NEVER
    is_described = any(is_read_aloud(block, prose) for block in section.blocks[:3])
    is_described = is_described or bool(
        section.blocks and prose.find("label_arrival", section.blocks[0].lead.strip(":."))
    )
    if (
        section.parent is None
        and not section.key
        and outline.order[section] < 1 + (len(children) > 1)
        and (len(children) > 1 or not is_described)
    ):
        return NEVER
    sample = text[:700]
    score = 1.5 if is_named else 0.6 if prose.is_spaced and prose.find("place_noun", title) else 0
    score += 1.2 * is_described + 0.4 * bool(prose.find("heading_way", title))
    score += 1.0 * bool(prose.find("heading_scene", section.title))
    score += min(0.9, 0.25 * prose.count("spatial", sample)) + 0.9 * bool(prose.find("is_a_place", sample))
    score += min(0.45, 0.15 * prose.count("place_noun", sample[:300])) if prose.is_spaced else 0
    score += 0.3 * any(prose.find("label_exits", block.lead.strip(":.")) for block in section.blocks)
    if not is_named:
        score -= 1.5 * bool(prose.find("about_someone", sample)) + 0.6 * (prose.count("he_or_she", sample) > 3)
        score -= 0.8 * bool(prose.find("about_the_book", sample[:200])) + 1.0 * section.aside
    score -= 1.5 * bool(section.parent and prose.find("heading_things", section.parent.title))
    score -= 1.0 * (
        len(section.blocks) > 1 and all(block.lead for block in section.blocks) and not is_named and not section.key
    )
    context = outline.context(section.parent) if section.parent else ""
    if role == "start":
        return 2 * ENOUGH if is_described else score - 0.5
    if context == "background" and not is_described:
        score -= 0.7
    return score + (
        1.2 if section.parent and outline.role(section.parent) == "container" else _ELSEWHERE.get(context, 0)
    )


def _only_groups(section: Section, outline: Outline, scores: dict[Section, float]) -> bool:
    """A heading such as "Level 2" or "The Crypts", which stands over numbered rooms and is no room itself."""
    prose = outline.prose
    rooms = [child for child in outline.children[section] if scores[child] >= ENOUGH]
    if section.key or any(is_read_aloud(block, prose) for block in section.blocks):
        return False
    is_division = outline.title(section) != section.title or not prose.find("place_name", section.title)
    is_bare = len(outline.texts[section]) < 8 and len(rooms) > (
        0 if outline.title(section) != section.title else 1 if prose.is_spaced else 2
    )
    return sum(bool(room.key) for room in rooms) > 1 or (is_division and len(rooms) > 1) or is_bare


def _is_room_of(section: Section, above: Section, depth: int, score: float, outline: Outline) -> bool:
    prose, title = outline.prose, outline.title(section)
    if section.key:
        return not (section.run_in and section.key.isdecimal() and above.key and above.key.isdecimal() and not title)
    thing = prose.find("thing", title)
    is_feature = (thing and thing.end() == len(title)) or (above.key and section.run_in)
    is_place = prose.find("place_name", title) or prose.find("heading_way", title)
    return (
        depth <= DEEPEST and not is_feature and bool(is_place or (score >= (2.5 if section.run_in else 1.5) * ENOUGH))
    )
