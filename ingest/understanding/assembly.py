"""The stages of understanding, in their order."""

import re

from lanternkeeper.engine.adventure import Adventure, Outcome, Person, Trigger
from lanternkeeper.engine.ports import Progress
from lanternkeeper.engine.rules.base import RuleSystem
from lanternkeeper.ingest.reading.book import Picture
from lanternkeeper.ingest.understanding import actions, arrival, layout, story, talk, things
from lanternkeeper.ingest.understanding.cast import Cast, mask, wake_talking_things
from lanternkeeper.ingest.understanding.checks import CheckReader
from lanternkeeper.ingest.understanding.creatures import CreatureReader
from lanternkeeper.ingest.understanding.doors import Doors
from lanternkeeper.ingest.understanding.draft import Place
from lanternkeeper.ingest.understanding.endings import Endings
from lanternkeeper.ingest.understanding.exits import read_ways
from lanternkeeper.ingest.understanding.figures import Figures
from lanternkeeper.ingest.understanding.handouts import hand_out
from lanternkeeper.ingest.understanding.places import Places, disguise
from lanternkeeper.ingest.understanding.prose import Names, whole
from lanternkeeper.ingest.understanding.scripting import Script
from lanternkeeper.ingest.understanding.traps import Trap

MOST_TELLERS = 4
MOST_HEARSAY = 4


class Assembly:
    """Fills an adventure that has only its title, system and language."""

    def __init__(self, adventure: Adventure, places: Places, system: RuleSystem, progress: Progress) -> None:
        self.adventure, self.places, self.system, self.progress = adventure, places, system, progress
        self.outline, self.prose = places.outline, places.prose
        self.cast = Cast(self.outline, places)
        self.rumours = talk.read_rumours(self.outline)
        self.hook = story.find_hook(self.outline, self.cast, places)
        self.figures = Figures(self.outline, system)
        self.talkers: list[Person] = []
        self.hushed = Names([])

    def build(self, pictures: list[Picture]) -> None:
        adventure, places, prose = self.adventure, self.places, self.prose
        start = next((place for section, place in places.of.items() if self.outline.role(section) == "start"), None)
        patron = self.hook.patron if self.hook else None
        places.add_settlement(is_needed=bool(patron or self.rumours))
        if start:
            places.insert(0, places.pop(places.index(start)))
        self._populate()
        self._describe()
        ways = read_ways(places, self.outline)
        layout.infer(places, ways, not self.figures.has_levels, prose)
        self.progress("exits", len(ways.told), len(ways.told))
        doors = Doors(places, ways.told, self.system, prose)
        for place in places:
            doors.read(place)
        for way in ways.told:
            way.sentence.is_used = way.sentence.is_used or not (
                way.sentence.checks or prose.has(way.sentence.text, "coins", "secret")
            )
        for place in places:
            self._script(place, doors)
        hand_out(self.outline, pictures, places, places.of)
        doors.fit_keys()
        adventure.start, adventure.scenes = places[0].scene.id, [place.scene for place in places]
        adventure.clues += [clue for place in places for clue in actions.finish(place, self.system, prose)]
        self._tell_the_story()
        adventure.things = [thing for place in places for thing in place.things]
        adventure.people = [person for place in places for person in place.people]
        Endings(adventure, places, self.hook).add()

    def _populate(self) -> None:
        places, checks = self.places, CheckReader(self.system, self.prose)
        people = {name.lower() for character in self.cast for name in (character.name, *character.calls)}
        reader = CreatureReader(self.figures, places, people)
        for place in places:
            checks.read(place)
            reader.read(place)
        patron = self.hook.patron if self.hook else None
        if patron and (home := places.inn or places.town) and not self._is_met_early(patron.calls):
            self.cast.place(patron, home)
        self.cast.settle(places, reader)
        reader.read_unplaced(places)
        self.cast.house_the_rest(
            places, whole({place.scene.name.lower().removeprefix("the ") for place in places}, re.IGNORECASE)
        )
        for place in (place for place in places if place.people):
            place.creatures = [c for c in place.creatures if not (c.shown and c.stance == "peaceful" and not c.aliases)]
        self.adventure.creatures = [creature for place in places for creature in place.creatures]
        for creature in self.adventure.creatures:
            mask(creature, self.cast, self.rumours, self.prose)

    def _is_met_early(self, calls: tuple[str, ...]) -> bool:
        """Whether someone has a scene of their own, which is not just an opening fight."""
        homes = [place for place in self.places[:5] if place.section.title and not place.creatures]
        return any(call in place.scene.notes for place in homes for call in calls)

    def _unmet(self, place: Place | None = None) -> Names:
        """Finds the names that a player must not simply be told: of villains, captives and what lies in wait."""
        creatures = self.adventure.creatures if place is None else place.creatures
        unseen = [each for each in creatures if each.stance == "lurking" or each.hidden or each.shown]
        return Names(
            {
                name
                for c in unseen
                for name in (c.kind, c.kind.split(" ")[-1], c.name, c.plural)
                if not name.startswith(c.shown or "\n")
            },
            self.hushed,
        )

    def _describe(self) -> None:
        places, prose = self.places, self.prose
        hidden = [c for c in self.cast if (c.creature and not c.person) or (c.person and c.person.shown)]
        known = self.hook.task if self.hook else ""
        calls = [call for character in hidden for call in character.calls]
        calls += [word for c in self.adventure.creatures if c.shown and c.name != c.kind for word in c.name.split()[:1]]
        self.hushed = Names(call for call in calls if call not in known and call[0] == call[0].upper())
        for place in places:
            arrival.describe(place, self._unmet(place), prose)
            things.furnish(place, prose)
            self.talkers += wake_talking_things(place, prose)
        disguise(places, self._unmet(), prose)
        for place in places:
            arrival.fill_in(place, prose)

    def _script(self, place: Place, doors: Doors) -> None:
        trap = Trap.of(place, self.system, self.prose)
        script = Script(place, self._unmet(place), self.system, self.prose)
        script.read()
        for person in place.people:
            if not person.shown and person.notes not in place.scene.notes:
                talk.read_entry(person, place, self.prose)
        things.hide_treasure(place, self.figures.has_levels, self.prose)
        self.adventure.triggers += script.triggers + (trap.arm(doors.onward(place), self.rumours) if trap else [])

    def _tell_the_story(self) -> None:
        adventure, places, prose, hook = self.adventure, self.places, self.prose, self.hook
        masked = Names(
            [c.name for c in adventure.creatures if c.shown and c.name != c.kind]
            + [c.kind for c in adventure.creatures if c.kind and (c.hidden or c.count == 1)]
        )
        adventure.opening = story.opening(places, hook, masked)
        adventure.chapters = story.chapters(places, self._unmet())
        if hook and hook.patron and hook.patron.person:
            story.brief_by(hook.patron.person, hook, prose)
        adventure.clues = [*self.rumours, *adventure.clues]
        if tellers := self._tellers():
            talk.share_out(self.rumours, tellers, adventure.opening, prose)
        elif self.rumours:
            told = "\n".join([prose.say("hearsay"), *(rumour.text for rumour in self.rumours[:MOST_HEARSAY])])
            outcome = Outcome(say=told, learn=[rumour.id for rumour in self.rumours[:MOST_HEARSAY]])
            adventure.clues = [clue for clue in adventure.clues if clue not in self.rumours[MOST_HEARSAY:]]
            adventure.triggers.insert(0, Trigger(id="hearsay", outcome=outcome))
        for person in (person for place in places for person in place.people):
            who = prose.the(person.shown or person.name)
            person.greeting.say = person.greeting.say or prose.say("greeting", who=who)

    def _tellers(self) -> list[Person]:
        """Rumours go to people in the town, to a local if there are few, and to things that talk."""
        places, prose = self.places, self.prose
        home = places.inn or places.town
        if not self.rumours or not home:
            return self.talkers or [each for place in places[:3] for each in place.people if not each.shown]
        about = [
            each for place in dict.fromkeys([places.town or home, home]) for each in place.people if not each.shown
        ]
        if len(about) < 2:
            local = Person(
                id="person-local", name=prose.say("local"), aliases=prose.table["local_words"], at=home.scene.id
            )
            local.here, local.greeting = prose.say("local_here"), Outcome(say=prose.say("local_greeting"))
            home.people.append(local)
            about.append(local)
        return about[:MOST_TELLERS] + self.talkers
