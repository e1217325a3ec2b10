"""From chosen sections to named places, with those that only the prose names."""

import re
from collections import Counter

from lanternkeeper.engine.adventure import Scene
from lanternkeeper.engine.language import capital, tokens
from lanternkeeper.ingest.reading.book import Block, Section
from lanternkeeper.ingest.understanding.choosing import choose
from lanternkeeper.ingest.understanding.draft import Place
from lanternkeeper.ingest.understanding.prose import Names, Prose, has_words, slug
from lanternkeeper.ingest.understanding.roles import Outline, is_read_aloud

LONGEST_NAME = 8
"""In words."""
_FRAME = ("background", "start", "hook")


class Places(list[Place]):
    """In the order of the book, each with a name of its own."""

    def __init__(self, outline: Outline) -> None:
        self.outline, self.prose = outline, outline.prose
        self._names: set[str] = set()
        self.town: Place | None = None
        self.inn: Place | None = None
        self.of: dict[Section, Place] = {}
        """The place whose text holds a section."""
        chosen = set(choose(outline))
        is_keyless = sum(bool(section.key) for section in chosen) == 1 < len(chosen)
        for section in outline.sections:
            above = self.of.get(section.parent) if section.parent else None
            if section in chosen:
                self.append(self._make(outline.title(section) or self._opening_words(section), section))
                if section.key and section.title and is_keyless:
                    self._unkey(self[-1])
                self[-1].parent = above
                self.of[section] = self[-1]
            elif above and outline.role(section) not in ("handout", "conclusion", "rumours", "container"):
                self.of[section] = above
            if place := self.of.get(section):
                place.take_in(section, outline)
                heading = "" if section in chosen else section.title
                place.scene.notes = "\n".join(filter(None, [place.scene.notes, heading, section.text]))

    def _make(self, name: str, section: Section) -> Place:
        usual, number = name, 1
        while name.lower() in self._names:
            number += 1
            name = self.prose.say(
                "further", name=usual, key=section.key if section.key and number == 2 else str(number)
            )
        self._names.add(name.lower())
        id = "-".join(filter(None, [slug(section.key or ""), slug(name)])) or f"place-{len(self._names)}"
        if f"#{id}" in self._names:
            id = f"{id}-{len(self._names)}"
        self._names.add(f"#{id}")
        return Place(Scene(id=id, name=name, key=section.key, page=section.page), section)

    def _unkey(self, place: Place) -> None:
        """A number that stands alone in a book is part of a name, as in "14 Mill Lane"."""
        place.scene.name, place.scene.key = self.prose.join([place.scene.key or "", place.scene.name]), None

    def _opening_words(self, section: Section) -> str:
        """A numbered paragraph with no title is called by its first few words, if they make a name."""
        if len(section.key or "") > 2 and not section.run_in:
            return section.key or ""
        first = self.prose.without("opening_tail", self.prose.without("opening_head", section.text[:200]))
        is_name = 0 < len(tokens(first)) <= LONGEST_NAME and not first[0].isdecimal()
        is_name = is_name and not self.prose.has(first, "mechanics", "party", "conditional")
        return capital(first) if is_name else self.prose.say("area", key=section.key or "")

    def add_settlement(self, is_needed: bool) -> None:
        """The village and the inn, where the prose names them and no heading does.

        They become scenes if the opening is set there, or `is_needed` says that someone is to be met in them.
        """
        outline, prose = self.outline, self.prose
        frame = [section for section in outline.within(*_FRAME) if section not in self.of]
        staged = [b for s in frame for b in s.blocks if is_read_aloud(b, prose) or prose.find("addressed", b.text[:40])]
        for kind in ("inn", "settlement"):
            found = self._most_named(kind)
            if found is None:
                continue
            name, noun, section = found
            if known := next((p for p in self if has_words(p.scene.name.lower(), name.lower())), None):
                place = known
            else:
                blocks = _set_in(staged, noun if kind == "inn" else name, kind == "inn")
                is_told = any(
                    has_words(outline.texts[each], name) for each in outline.within(*_FRAME, "rumours", "cast")
                )
                if not blocks and not (is_needed and (kind == "settlement" or (is_told and not self._is_town(name)))):
                    continue
                place = self._make(name, Section("", None, 0, section.page))
                place.scene.aliases, place.scene.notes = [noun], "\n".join(block.text for block in blocks)
                place.take_in(place.section, outline, blocks)
                for sentence in place.sentences:
                    sentence.is_aloud = not prose.has(sentence.text, "mechanics", "to_keeper", "party")
                if not blocks:
                    place.scene.text = prose.say(kind, kind=noun, name=prose.the(name) if kind != "inn" else name)
                staged = [block for block in staged if not any(block is each for each in blocks)]
                self.insert(0, place)
            self.inn, self.town = (place, self.town) if kind == "inn" else (self.inn, place)

    def _is_town(self, name: str) -> bool:
        found = self._most_named("settlement")
        return found is not None and found[0] == name

    def _most_named(self, kind: str) -> tuple[str, str, Section] | None:
        first: dict[str, tuple[str, str, Section]] = {}
        named: Counter[str] = Counter()
        for section in self.outline.sections:
            is_apart = self.outline.context(section) in ("apparatus", "bestiary", "conclusion", "handout")
            for found in self.prose.every(kind, "" if is_apart else self.outline.texts[section]):
                name = re.sub("[’']s$", "", found["name"])
                first.setdefault(name, (name, found["kind"].lower(), section))
                named[name] += 1
        return first[named.most_common(1)[0][0]] if named else None


def _set_in(blocks: list[Block], word: str, is_last: bool) -> list[Block]:
    """The opening's paragraphs that are set in a place. An inn's begin where the hero is last said to go there."""
    marks = [n for n, block in enumerate(blocks) if re.search(rf"(?i)\byou\b[^.\"“]*\b{re.escape(word)}\b", block.text)]
    return blocks[marks[-1] if is_last else 0 :] if marks else []


def disguise(places: Places, is_spoiler: Names, prose: Prose) -> None:
    """A heading such as "Start" or "Pit trap" is not for the player. `is_spoiler` finds names that must wait."""
    taken = {place.scene.name.lower() for place in places}
    for number, place in enumerate(places, 1):
        scene = place.scene
        is_frame = bool(places.outline.role(place.section))
        hushed = prose.without("reference", scene.name) if place.section.title else scene.name
        if not (
            is_frame or is_spoiler.search(hushed) or prose.has(hushed, "secret", "trap", "treasure_word", "mechanics")
        ):
            continue
        options = [
            found["noun"].lower() for text in (scene.text[:200], hushed) for found in prose.every("place_word", text)
        ]
        options = [
            prose.say("the_place", noun=noun) for noun in options if not prose.has(noun, "secret", "treasure_word")
        ]
        options += [
            prose.say("unnamed_place", key=key) for key in (scene.key or str(number), f"{number}·{len(places)}")
        ]
        scene.shown = next(name for name in options if name.lower() not in taken)
        taken.add(scene.shown.lower())
        scene.aliases += [scene.name] if is_frame else []
