"""Who waits in a place, how many they are, and in what mood."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lanternkeeper.engine.adventure import Action, Creature, Outcome, Stance
from lanternkeeper.engine.language import sentences
from lanternkeeper.engine.rules import bestiary
from lanternkeeper.engine.rules.base import RuleSystem
from lanternkeeper.engine.sheet import Sheet
from lanternkeeper.ingest.bestiary import printed
from lanternkeeper.ingest.places import Place
from lanternkeeper.ingest.prose import Prose, slug
from lanternkeeper.ingest.reading.book import Section

_STANCES: tuple[Stance, ...] = ("peaceful", "lurking", "unaware", "hostile")


@dataclass(frozen=True)
class _Sighting:
    name: str
    count: int
    is_bold: bool
    own_name: str
    sentence: str
    context: str


class CreatureReader:
    def __init__(self, sections: list[Section], places: list[Place], rules: RuleSystem, prose: Prose) -> None:
        self.prose = prose
        self.stand_in = Sheet.model_validate(rules.data["stand_in"])
        is_fifth = rules.id == "5e"
        self.printed = printed(sections) if is_fifth else {}
        self.listed = bestiary.names() if is_fifth else []
        known = [*prose.table["creatures"], *self.listed, *self.printed]
        self.forms = {form: name for name in known for form in (self.plural(name), name)}
        names = "|".join(map(re.escape, sorted(self.forms, key=len, reverse=True)))
        self.pattern = re.compile(rf"(?<![\w-])(?:{names})(?![\w'’-])", re.IGNORECASE)
        self.sightings = {place: list(self._sight(place)) for place in places}
        # In a module that sets its creatures in bold, any other mention is only talk of them.
        self.marks_in_bold = sum(s.is_bold for seen in self.sightings.values() for s in seen) >= 2

    def plural(self, name: str) -> str:
        head, of, rest = name.partition(" of ")
        for pattern, replacement in self.prose.table["plurals"]:
            if re.search(pattern, head):
                return re.sub(pattern, replacement, head, count=1) + of + rest
        return name

    def _sight(self, place: Place) -> Iterator[_Sighting]:
        for block in place.keeper:
            parts = sentences(block.text)
            bold = [run.lower() for run in block.runs("bold")]
            for index, sentence in enumerate(parts):
                for found in self.pattern.finditer(sentence):
                    before, name = sentence[: found.start()], self.forms.get(found[0].lower(), "")
                    is_bold = any(self.pattern.findall(run)[:1] == [found[0].lower()] for run in bold)
                    counts = [n for word in before.split()[-4:] if (n := self.prose.count(word))]
                    if not name or not (counts or is_bold) or self.prose.find("absent", before):
                        continue
                    count = 1 if found[0].lower() == name != self.plural(name) else min(1000, max([*counts[-1:], 2]))
                    called = self.prose.find("apposition", before)
                    context = " ".join(parts[index : index + 2])
                    yield _Sighting(name, count, is_bold, called["name"] if called else "", sentence, context)

    def read(self, place: Place) -> list[Creature]:
        found: dict[str, Creature] = {}
        for sighting in self.sightings[place]:
            if sighting.name not in found and (sighting.is_bold or not self.marks_in_bold):
                found[sighting.name] = self._creature(place, sighting)
                place.used.update(sentences(sighting.context))
                # The game announces creatures itself, in the number that is fitted to the hero.
                shown = place.scene.text.partition(sighting.sentence)[0].strip()
                place.scene.text = shown or self.prose.say("bare_scene")
        speakers = [creature for creature in found.values() if creature.sheet.speaks]
        if speakers:
            self._give_words(place, speakers[0])
        return list(found.values())

    def _sheet(self, name: str) -> Sheet:
        sheet = self.printed.get(name) or (bestiary.sheet(name) if name in self.listed else None)
        if not sheet:
            return self.stand_in.model_copy(update={"speaks": self.prose.table["creatures"][name]})
        return sheet.model_copy(update={"weapons": sheet.weapons or self.stand_in.weapons})

    def _creature(self, place: Place, sighting: _Sighting) -> Creature:
        sheet = self._sheet(sighting.name)
        moods = (s for text in (sighting.sentence, sighting.context) for s in _STANCES if self.prose.find(s, text))
        stance = next(moods, "wary" if sheet.speaks else "hostile")
        if sighting.own_name and stance == "lurking" and not self.prose.find(stance, sighting.sentence):
            stance = "wary"
        return Creature(
            id=f"{place.scene.id}.{slug(sighting.name)}",
            name=sighting.own_name or sighting.name,
            shown=sighting.name if sighting.own_name else "",
            plural=self.plural(sighting.name),
            kind=sighting.name,
            aliases=[sighting.name, sighting.own_name] if sighting.own_name else [],
            at=place.scene.id,
            count=sighting.count,
            sheet=sheet,
            stance="wary" if stance == "lurking" and not self._hides(sighting) else stance,
            page=place.scene.page,
            notes=sighting.sentence,
        )

    def _hides(self, sighting: _Sighting) -> bool:
        """Hiding that is told in the next sentence is someone else's, unless that sentence goes on about these."""
        following = sighting.context.removeprefix(sighting.sentence).strip()
        return bool(self.prose.find("lurking", sighting.sentence) or self.prose.find("goes_on", following))

    def _give_words(self, place: Place, creature: Creature) -> None:
        who = self.prose.language.the(creature.plural if creature.count > 1 else creature.shown or creature.name)
        creature.cry = "".join(place.speeches[:1])
        for sentence in place.sentences():
            told = self.prose.find("confession", sentence)
            if told and self.pattern.search(told["who"]):
                place.used.add(sentence)
                creature.actions.append(
                    Action(
                        id=f"{creature.id}.tells{len(creature.actions)}",
                        label=self.prose.say("question", who=who),
                        words=self.prose.table["interrogation"] + self.prose.language.keywords(told["what"]),
                        needs=[f"spared:{creature.id}"],
                        outcome=Outcome(say=self.prose.say("confession", rest=self.prose.second_person(told["what"]))),
                    )
                )
