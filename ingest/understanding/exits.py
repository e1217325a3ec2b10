"""The ways between places that the text states, told apart from its cross-references."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from lanternkeeper.engine.adventure import Exit
from lanternkeeper.engine.language import tokens
from lanternkeeper.ingest.understanding.draft import Place, Sentence
from lanternkeeper.ingest.understanding.prose import Prose, whole
from lanternkeeper.ingest.understanding.roles import Outline


@dataclass
class Way:
    """A way as one sentence tells it."""

    here: Place
    there: Place
    sentence: Sentence
    clause: str
    """What is said of it."""


@dataclass
class Ways:
    told: list[Way] = field(default_factory=list)
    mentions: dict[Place, list[Place]] = field(default_factory=lambda: defaultdict(list))
    """The places whose text speaks of each place."""


def exit_to(here: Place, there: Place) -> Exit | None:
    return next((exit for exit in here.scene.exits if exit.to == there.scene.id), None)


def link(
    here: Place, there: Place, stated: bool, words: list[str] | None = None, back: list[str] | None = None
) -> None:
    for start, end, said in ((here, there, words), (there, here, back)):
        if known := exit_to(start, end):
            known.words = list(dict.fromkeys([*known.words, *(said or [])]))
        else:
            start.scene.exits.append(Exit(to=end.scene.id, stated=stated, words=said or []))


class Gazetteer:
    """Finds where a text refers to a place, by number or by name."""

    def __init__(self, places: list[Place], prose: Prose) -> None:
        self.prose = prose
        self.order = {place: number for number, place in enumerate(places)}
        self.keys: dict[str, list[Place]] = defaultdict(list)
        self.names: dict[str, list[Place]] = defaultdict(list)
        nouns: dict[str, list[Place]] = defaultdict(list)
        for place in places:
            if place.scene.key:
                self.keys[place.scene.key.lower()].append(place)
            name = re.sub(r"^(?:the|an?) |\s*[(（].*", "", place.scene.name.lower().replace("’", "'"))
            for form in {name, *re.split(r", | & |&|: | [—–-] ", name)} if len(name) > 1 else ():
                self.names[form.removeprefix("the ")].append(place)
            noun = re.split(" of | in ", name)[0].split(" ")[-1]
            noun = noun if prose.is_spaced else name[-2:]
            if len(noun) > 1 and prose.find("place_name", noun) and noun not in prose.table["vague_places"].split():
                nouns[noun].append(place)
        self.nouns = {noun: found for noun, found in nouns.items() if len(found) == 1 and noun not in self.names}
        self.names |= self.nouns
        self.pattern = whole(self.names, re.IGNORECASE)

    def _nearest(self, options: list[Place], here: Place) -> Place:
        """Numbers begin again on each level, and names repeat."""
        return min(
            options, key=lambda p: (p.section.parent is not here.section.parent, abs(self.order[p] - self.order[here]))
        )

    def references(self, text: str, here: Place) -> list[tuple[int, int, Place, str]]:
        """Where each is, the place meant, and its form: a `name`, a `noun`, a marked `key` or a bare `number`."""
        found = []
        for name in self.pattern.finditer(text.replace("’", "'")):
            if options := self.names.get(name[0].lower()):
                found.append(
                    (*name.span(), self._nearest(options, here), "noun" if name[0].lower() in self.nouns else "name")
                )
        for kind in ("key_reference", "letter_reference") if self.keys else ():
            for key in self.prose.every(kind, text):
                if options := self.keys.get(key["key"].lower()):
                    is_marked = key["mark"] or not key["key"][0].isdecimal()
                    found.append((*key.span(), self._nearest(options, here), "key" if is_marked else "number"))
        return sorted(found, key=lambda each: each[0])


def read_ways(places: list[Place], outline: Outline) -> Ways:
    prose = outline.prose
    gazetteer, ways = Gazetteer(places, prose), Ways()
    for section in (each for each in outline.sections if prose.find("heading_routes", each.title)):
        for block in (each for each in section.blocks if each.cells or each.listed):
            ends = [
                place for _, _, place, form in gazetteer.references(block.text, places[0]) if form in ("name", "key")
            ]
            for other in ends[1:]:
                if other is not ends[0]:
                    link(ends[0], other, stated=True)
    for index, place in enumerate(places):
        for sentence in place.sentences:
            references = gazetteer.references(sentence.text, place)
            for there in {there for _, _, there, form in references if form in ("name", "key") and there is not place}:
                ways.mentions[there].append(place)
            ways.told += _ways(place, sentence, references, prose)
            ways.told += _roughly(
                place, sentence, [start for start, *_ in references], places[index + 1 : index + 6], prose
            )
    for way in ways.told:
        noun = [found["noun"].lower() for found in prose.every("way_noun", way.clause)][-1:]
        heading = [
            found[0].lower() for found in prose.every("direction", f"{way.sentence.passage.label} {way.clause}")
        ][-1:]
        back = [prose.table["opposites"][word] for word in heading if word in prose.table["opposites"]]
        link(way.here, way.there, True, noun + heading, noun + back)
    for index, place in enumerate(places):
        _stairs(place, places[index + 1 : index + 5], prose)
    return ways


def _ways(
    place: Place, sentence: Sentence, references: list[tuple[int, int, Place, str]], prose: Prose
) -> Iterator[Way]:
    text, last, was_way = sentence.text, 0, False
    is_listing = sentence.passage.kind == "exits" or bool(prose.find("exits_lead", text))
    for start, end, there, form in references:
        before, between, after = text[:start], text[last:start], text[end:]
        clause = re.split(r";|；", before)[-1]
        is_elsewhere = there.parent not in (None, place, place.parent) and prose.find("storey", there.scene.name)
        if there is place or start < last or is_elsewhere:
            continue
        is_bracketed = bool(prose.find("in_brackets", before)) and form in ("key", "number")
        is_bracketed = is_bracketed and not prose.find("towards", before[-60:])
        is_closed = form != "number" or not re.match(r" ?[^\W\d]", after) or bool(prose.find("after_number", after))
        if is_listing:
            is_way = is_closed and form != "noun"
        elif was_way and prose.find("also", between):
            is_way = is_closed
        elif prose.find("not_a_way", clause) or prose.find("belonging", after) or not is_closed:
            is_way = False
        elif is_bracketed:
            near = re.split(r",| and ", before[max(0, start - 70) :])[-1]
            is_way = bool(
                prose.find("way_noun", near) or (prose.find("going", near) and prose.find("way_noun", clause))
            )
            is_way = is_way or (was_way and len(between) < 4)
        else:
            leads = prose.find("towards", before[-60:])
            has_way, is_going = (
                prose.find("way_noun", f"{sentence.passage.label} {clause}"),
                prose.find("going", clause),
            )
            is_way = bool(
                leads and (has_way or was_way or (is_going and form != "noun") or prose.find("arrow", before[-6:]))
            )
            is_way = is_way and not (leads and leads[0].startswith("from") and not prose.find("way_from", before))
            is_way = is_way or bool(
                form != "noun" and prose.find("way_after", after) and not prose.find("cross_reference", before)
            )
        if not is_way and form != "number" and prose.find("sent_on", before):
            earlier = [*place.preceding(sentence, 2), sentence]
            is_way = len(before) < 20 and any(
                prose.has(each.text, "going") and prose.has(each.text, "way_noun") for each in earlier
            )
        if is_way:
            yield Way(place, there, sentence, between if was_way and len(between) > 12 else clause)
        last, was_way = end, is_way


def _roughly(place: Place, sentence: Sentence, named: list[int], following: list[Place], prose: Prose) -> Iterator[Way]:
    """A way to somewhere that is called a little differently from its heading, or only by its landmark."""
    vague = set(prose.table["vague_places"].split())
    for found in prose.every("way_to_words", sentence.text):
        opening = [word for word in tokens(found["goal"]) if prose.language.keywords(word)][:2]
        partly = [other for other in following if (set(opening) - vague) & set(tokens(other.scene.name))]
        is_named = any(found.start("goal") <= start < found.start("goal") + 20 for start in named)
        if len(partly) == 1 and not is_named and prose.find("place_noun", " ".join(opening)):
            yield Way(place, partly[0], sentence, sentence.text[: found.start()])


def _stairs(place: Place, following: list[Place], prose: Prose) -> None:
    """Stairs that lead "up" or "below" go to the next place that says it is up there, or down there."""
    for direction, opposite in (("up", "down"), ("down", "up")):
        is_free = not any(direction in exit.words for exit in place.scene.exits)
        if (
            is_free
            and prose.find(f"way_{direction}", place.scene.text)
            and not prose.find(f"level_{direction}", place.scene.name)
        ):
            for other in following:
                if prose.find(f"level_{direction}", f"{other.scene.name}. {other.scene.text[:120]}"):
                    link(place, other, True, prose.table["directions"][direction], prose.table["directions"][opposite])
                    break
