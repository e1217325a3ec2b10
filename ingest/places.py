"""Stage 4: which sections are places, and which of their words the player may read."""

from collections import Counter
from dataclasses import dataclass, field

from lanternkeeper.engine.adventure import Scene
from lanternkeeper.engine.language import sentences
from lanternkeeper.ingest.prose import Prose, slug
from lanternkeeper.ingest.reading.book import Block, Section

ROLES = ("start", "conclusion", "rumours", "cast", "background", "container", "apparatus")
ARRIVAL_LENGTH = 420


@dataclass(eq=False)
class Place:
    """A scene in the making, with the text that it is made from."""

    scene: Scene
    section: Section
    keeper: list[Block] = field(default_factory=list)
    speeches: list[str] = field(default_factory=list)
    features: list[str] = field(default_factory=list)
    used: set[str] = field(default_factory=set)
    """The keeper's sentences that have been given a part to play."""

    def sentences(self) -> list[str]:
        return [sentence for block in self.keeper for sentence in sentences(block.text)]


def role(section: Section, prose: Prose) -> str:
    """What a heading that names no place says that its section is for."""
    if section.key and section.title and prose.find("place_noun", section.title):
        return ""
    return next((name for name in ROLES if prose.find(f"heading_{name}", section.title)), "")


def is_read_aloud(block: Block) -> bool:
    is_set_apart = block.share("italic") > 0.9 or (block.indent > 6 and block.lines > 1 and not block.lead)
    return is_set_apart and len(block.text) > 40


def choose(sections: list[Section], prose: Prose) -> list[Section]:
    titles = {section.title.lower() for section in sections if section.title}

    def is_possible(section: Section) -> bool:
        above = role(section.parent, prose) if section.parent else ""
        is_creature = prose.find("stat_block", section.text[:200]) or prose.find("not_a_place", section.title)
        is_aside = above in ("rumours", "cast", "apparatus") or is_creature or _is_in_contents(section, titles)
        return role(section, prose) in ("", "start") and not is_aside and len(section.text) > 20

    def is_likely(section: Section) -> bool:
        is_listed = section.parent is not None and role(section.parent, prose) == "container"
        is_described = any(map(is_read_aloud, section.blocks[:3])) and section is not sections[0]
        is_named = prose.find("place_noun", section.title) and section is not sections[0]
        return bool(section.key or is_listed or is_described or is_named)

    possible = [section for section in sections if (section.title or section.key) and is_possible(section)]
    kinds = Counter((section.parent, section.rank) for section in possible)
    likely = Counter((section.parent, section.rank) for section in possible if is_likely(section))
    chosen = [s for s in possible if is_likely(s) or likely[s.parent, s.rank] * 3 >= kinds[s.parent, s.rank] * 2]
    is_one_room = len(chosen) == 1 and not chosen[0].key and not any(map(is_read_aloud, chosen[0].blocks))
    return [] if is_one_room else chosen


def _is_in_contents(section: Section, titles: set[str]) -> bool:
    title, _, page = section.title.lower().rpartition(" ")
    return page.isdigit() and title.rstrip(" .") in titles


def make_places(sections: list[Section], prose: Prose) -> list[Place]:
    chosen = choose(sections, prose)
    places: list[Place] = []
    for section in chosen:
        name = section.title or prose.say("area", key=section.key or "")
        if any(place.scene.name.lower() == name.lower() for place in places):
            name = f"{name} ({section.key or len(places) + 1})"
        id = f"{len(places) + 1}-{slug(name)}"
        scene = Scene(id=id, name=name, key=section.key, page=section.page, notes=section.text)
        places.append(Place(scene, section))
        below = [s for s in sections if s.parent is section and s not in chosen and not role(s, prose)]
        _divide(places[-1], section.blocks + [block for s in below for block in s.blocks], prose)
    for number, place in enumerate(places, 1):
        _disguise(place, number, places, prose)
        opening = "".join(sentences(place.scene.text)[:1])
        place.scene.aliases += dict.fromkeys(noun[0].lower() for noun in prose.pattern("landmark").finditer(opening))
        place.scene.aliases += prose.pattern("proper_name").findall(opening)
    return places


def _divide(place: Place, blocks: list[Block], prose: Prose) -> None:
    aloud: list[str] = []
    for block in blocks:
        if prose.find("features", block.lead):
            listed = block.text[len(block.lead) :].strip(" :.").split(",")
            place.features = [item.strip()[:1].lower() + item.strip()[1:] for item in listed if item.strip()]
        elif is_read_aloud(block) and block.text[0] in '"“' and place.keeper:
            place.speeches.append(block.text)
        elif is_read_aloud(block) and not prose.find("mechanics", block.text) and not (aloud and place.keeper):
            aloud.append(block.text)
        elif not prose.find("credits", block.text):
            place.keeper.append(block)
    place.scene.text = "\n".join(aloud) or _arrival(place, prose)


def _arrival(place: Place, prose: Prose) -> str:
    """With no read-aloud text, the opening sentences are shown, up to the first that might give something away."""
    shown: list[str] = []
    for sentence in sentences(place.keeper[0].text) if place.keeper else []:
        if not is_plain(sentence, prose) or sum(map(len, shown)) + len(sentence) > ARRIVAL_LENGTH:
            break
        if any(run in sentence for run in place.keeper[0].runs("bold")):
            break
        shown.append(sentence)
    place.used.update(shown)
    return prose.to_player(prose.language.say("space").join(shown)) or prose.say("bare_scene")


def is_plain(sentence: str, prose: Prose) -> bool:
    """Whether it only says how things look."""
    return not any(prose.find(name, sentence) for name in ("mechanics", "secret", "to_keeper", "treasure"))


def _disguise(place: Place, number: int, places: list[Place], prose: Prose) -> None:
    """A heading such as "Start" or "Pit trap" is not for the player."""
    scene = place.scene
    if not role(place.section, prose) and not prose.find("secret", scene.name):
        return
    noun = prose.find("place_noun", scene.text)
    taken = {other.scene.shown or other.scene.name for other in places}
    shown = prose.say("the_place", noun=noun[0].lower()) if noun else ""
    scene.shown = shown if shown and shown not in taken else prose.say("unnamed_place", key=scene.key or str(number))
    if role(place.section, prose):
        scene.aliases = [scene.name]
