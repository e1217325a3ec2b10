"""Who waits in a place, how many they are, and in what mood."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from lanternkeeper.engine.adventure import Creature, Stance
from lanternkeeper.engine.rules import bestiary
from lanternkeeper.engine.sheet import Sheet
from lanternkeeper.ingest.understanding.draft import Place, Sentence
from lanternkeeper.ingest.understanding.figures import Figures
from lanternkeeper.ingest.understanding.prose import slug, whole

IN_SIGHT = 3
"""A creature that isn't told of within so many paragraphs is not in plain sight."""
MOST_KINDS = 4


@dataclass(frozen=True)
class _Sighting:
    kind: str
    name: str
    """The kind, with any words that the module sets in bold with it: "war boar"."""
    count: int
    is_marked: bool
    """In bold, or with figures."""
    sentence: Sentence
    start: int
    end: int


class CreatureReader:
    def __init__(self, figures: Figures, places: list[Place], people: set[str]) -> None:
        self.figures, self.prose = figures, figures.prose
        table = self.prose.table
        self.stand_in = Sheet.model_validate(figures.system.data["stand_in"])
        self.listed = set(bestiary.names() if figures.has_levels else [])
        self.talking, self.mute = table["talking_creatures"].split(), table["mute_creatures"].split()
        self.everyday = set(table["everyday_creatures"].split()) - figures.sheets.keys()
        known = {*self.talking, *self.mute, *self.listed, *figures.sheets} - people
        self.forms = {form: name for name in sorted(known) for form in (self.plural(name), name)}
        self.forms |= {name: name for name in known if self.plural(figures.singular(name)) != name}
        self.pattern = whole(self.forms, re.IGNORECASE)
        self.sightings = {place: list(self._sight(place)) for place in places}
        marked = [any(each.is_marked for each in seen) for seen in self.sightings.values() if seen]
        self.is_strict = sum(marked) >= max(2, len(marked) / 2)
        """In a module that marks its creatures, any other mention is only talk of them."""

    def plural(self, name: str) -> str:
        head, of, rest = name.partition(" of ")
        return self.prose.inflect("plurals", head) + of + rest

    def _sight(self, place: Place) -> Iterator[_Sighting]:
        prose, told = self.prose, place.keepers()
        figured = Counter(each.paragraph for each in told if prose.find("stat_block", each.text))
        listed = {
            self.forms.get(found[0].lower())
            for each in told
            if figured[each.paragraph] in (1, 2) and (mark := prose.find("figures_start", each.text))
            for found in self.pattern.finditer(f"{each.passage.label} {each.text[: mark.start()]}"[-40:])
        }
        for sentence in told:
            is_bestiary = figured[sentence.paragraph] > 2
            if sentence.passage.kind != "keeper" and not is_bestiary and not prose.find("elsewhere", sentence.text):
                yield from filter(None, (self._seen(sentence, f, listed) for f in self.pattern.finditer(sentence.text)))

    def _seen(self, sentence: Sentence, found: re.Match[str], listed: set[str | None]) -> _Sighting | None:
        """`listed` holds the kinds whose figures are printed in this place."""
        prose, word = self.prose, found[0].lower()
        before, after, kind = sentence.text[: found.start()], sentence.text[found.end() :], self.forms.get(word, "")
        bold = next((run for run in sentence.bold if run.lower().strip(" .,:").endswith(word)), "")
        if not kind or before.endswith("-") or prose.find("not_itself", after):
            return None
        if prose.find("absent", before[-40:]) and not bold and not prose.find("figures_start", after[:16]):
            return None
        if (
            prose.find("stated_as", before)
            and self.sheet(kind).type == "humanoid"
            and not prose.has(sentence.text, "attacking", "lurking")
        ):
            return None
        is_marked = bool(bold) or kind in listed
        count = self._count(before, after, word != kind)
        is_announced = prose.find("announced", before) or sentence.passage.kind == "creatures"
        is_acting = prose.find("acting", after)
        is_likely = (
            (count and is_acting) if kind in self.everyday else (count or is_announced or (is_acting and not before))
        )
        if not (is_marked or is_likely):
            return None
        name = self._called(bold, word, kind)
        is_marked = is_marked or (count > 1 and len(before.split()) < 3 and prose.is_spaced)
        return _Sighting(kind, name, count or 1 + (word != kind), is_marked, sentence, *found.span())

    def _called(self, bold: str, word: str, kind: str) -> str:
        words = bold.lower().strip(" .,:").removesuffix(word.lower()).split()
        plain = [each for each in words if each.isalpha() and each != "the" and not self.prose.number(each)]
        return " ".join([*plain, kind]) if len(plain) < 3 and not self.prose.has(" ".join(plain), "secret") else kind

    def _count(self, before: str, after: str, is_plural: bool) -> int:
        prose = self.prose
        if found := prose.find("count_after", after):
            return max(1, int(found["count"] or found["times"]))
        words = before.split()[-4:] if prose.is_spaced else [before[-9:]]
        for word in reversed(words):
            found = prose.find("how_many", word.strip("(*"))
            if found and found["sides"]:
                return max(2, int(found["dice"] or 1) * (int(found["sides"]) + 1) // 2)
            if found and (number := prose.number(found["count"])):
                return min(1000, max(2, number)) if is_plural else number if not prose.is_spaced else 1
            if word[-1:] in ",.;:" and not word[:-1].isalpha():
                break
        return 0

    def read(self, place: Place) -> None:
        found: dict[str, Creature] = {}
        for seen in self.sightings[place]:
            is_repeat = (
                any(seen.kind in kind.split() or kind in seen.kind.split() for kind in found) and not seen.is_marked
            )
            if (
                seen.kind not in found
                and not is_repeat
                and (seen.is_marked or not self.is_strict)
                and len(found) < MOST_KINDS
            ):
                found[seen.kind] = self._creature(place, seen)
                seen.sentence.creature_word = seen.sentence.creature_word or seen.sentence.text[seen.start : seen.end]
        place.creatures += found.values()

    def read_unplaced(self, places: list[Place]) -> None:
        """A creature that has figures and no scene lies in wait in the last place that speaks of it."""
        placed = {creature.kind for place in places for creature in place.creatures}
        unplaced = {
            name for name, sheet in self.figures.sheets.items() if name in self.forms and is_mortal(sheet)
        } - placed
        for place in reversed(places):
            for sentence in place.keepers() if unplaced else []:
                label = sentence.passage.label if self.prose.find("figures_start", sentence.text[:12]) else ""
                for found in self.pattern.finditer(label or sentence.text):
                    kind = self.forms.get(found[0].lower(), "")
                    is_aside = (
                        self.prose.has(sentence.text, "to_keeper", "elsewhere") or sentence.passage.kind == "keeper"
                    )
                    if (
                        kind in unplaced
                        and not is_aside
                        and not self.prose.find("absent", sentence.text[: found.start()][-40:])
                    ):
                        unplaced.remove(kind)
                        name = found[0] if found[0].istitle() and found[0].lower() == kind and found.start() else kind
                        seen = _Sighting(kind, name, 1 + (found[0].lower() != kind), True, sentence, *found.span())
                        place.creatures.append(self._creature(place, seen))
                        place.creatures[-1].stance = "hostile" if place.creatures[-1].hidden else "lurking"
                        sentence.creature_word = sentence.creature_word or found[0]

    def sheet(self, kind: str) -> Sheet:
        usual = self.prose.table.get("creature_names", {}).get(kind, kind)
        like = next((name for name in (usual, usual.split(" ")[-1]) if name in self.listed), "")
        known = bestiary.sheet(like) if like else None
        sheet = self.figures.sheets.get(kind) or known or self.stand_in
        if sheet is not known and not sheet.challenge:
            speaks = known.speaks if known else kind.split(" ")[-1] in self.talking or kind.endswith(("man", "folk"))
            sheet = sheet.model_copy(update={"speaks": speaks, "type": known.type if known else sheet.type})
        return sheet.model_copy(update={"weapons": sheet.weapons or self.stand_in.weapons})

    def _creature(self, place: Place, seen: _Sighting) -> Creature:
        prose, text = self.prose, seen.sentence.text
        before, after = text[: seen.start], text[seen.end :]
        called = prose.find("apposition", before) or prose.find("named_after", after)
        own_name = called["name"] if called and seen.count == 1 else ""
        mask = prose.find("disguise", before)
        sheet = self.sheet(seen.kind)
        creature = Creature(
            id=f"{place.scene.id}.{slug(seen.kind)}",
            name=own_name or seen.name,
            shown=mask["looks"] if mask else seen.name if own_name else "",
            plural=self.plural(mask["looks"] if mask else seen.name),
            kind=seen.kind,
            aliases=[] if mask else list(filter(None, dict.fromkeys([seen.kind, own_name]))),
            at=place.scene.id,
            count=seen.count,
            sheet=sheet,
            stance="peaceful" if mask else self._stance(place, seen, sheet),
            page=place.scene.page,
            notes=text,
        )
        if creature.stance == "peaceful" and not mask and prose.find("lurking", text):
            creature.hidden = True
            place.search(prose).outcome.reveal.append(creature.id)
            place.search(prose).last_words.append(prose.tell(text))
        deed = prose.find("deed", text) or prose.find("deed_passive", text)
        if (
            deed
            and seen.start >= deed.start("rest")
            and not prose.has(deed.groupdict().get("doing") or "", "deed_coming", "deed_unplayable")
        ):
            creature.hidden, creature.stance = True, "hostile"
            place.sleepers.append((creature, seen.sentence))
        return creature

    def _stance(self, place: Place, seen: _Sighting, sheet: Sheet) -> Stance:
        prose, sentence = self.prose, seen.sentence
        following = [each.text for each in place.following(sentence, 2)]
        # What the next sentences tell is someone else's, unless they go on about these.
        own = [
            sentence.text,
            *(text for text in following[:1] if prose.find("goes_on", text)),
        ]
        told = " ".join([sentence.text, *following])
        first = next(each.paragraph for each in place.keepers())
        is_far = (
            sentence.paragraph - first >= IN_SIGHT
            and not sentence.passage.kind
            and not sentence.is_listed
            and not seen.is_marked
        )
        is_far = is_far or (
            sentence.paragraph - first > IN_SIGHT and not sentence.passage.kind and not sentence.is_listed
        )
        is_far = is_far or sentence.is_nested
        is_shown = seen.kind in " ".join(each.text.lower() for each in place.sentences if each.is_aloud)
        if prose.find("peaceful", " ".join(own)):
            return "peaceful"
        if not is_shown and (
            is_far
            or any(prose.find("lurking", text) for text in own)
            or prose.has(
                f"{sentence.passage.label} {sentence.text[: seen.start]}", "secret", "contained", "out_of_sight"
            )
        ):
            return "lurking"
        if not is_shown and prose.find("unmasking", sentence.text[: seen.start]):
            return "lurking"
        if prose.find("unaware", told):
            return "unaware"
        if prose.find("hostile", " ".join(own)) and not prose.find("willing", told):
            return "hostile"
        return "wary" if sheet.speaks or prose.find("willing", told) else "hostile"


def is_mortal(sheet: Sheet) -> bool:
    """A d100 module prints the figures of gods too, who are not there to be fought."""
    return bool(sheet.xp or sheet.challenge) or (sheet.max_hp <= 40 and sheet.scores.get("power", 0) < 200)
