"""The people of a module, and where each is met."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lanternkeeper.engine.adventure import Action, Clue, Creature, Intent, Outcome, Person
from lanternkeeper.engine.language import sentences
from lanternkeeper.ingest.reading.book import Section
from lanternkeeper.ingest.understanding.creatures import CreatureReader, is_mortal
from lanternkeeper.ingest.understanding.draft import Place, Sentence
from lanternkeeper.ingest.understanding.places import Places
from lanternkeeper.ingest.understanding.prose import Prose, has_words, slug, whole
from lanternkeeper.ingest.understanding.roles import Outline


@dataclass(eq=False)
class Character:
    name: str
    """Without an epithet: "Captain Mara Voss", not "Captain Mara Voss the Red"."""
    calls: tuple[str, ...]
    """The single words that the text may call them by."""
    notes: str
    epithet: str = ""
    is_listed: bool = False
    """The module gives them an entry of their own."""
    is_dead: bool = False
    person: Person | None = None
    creature: Creature | None = None

    def is_in(self, text: str) -> bool:
        return any(has_words(text, call) for call in self.calls)


class Cast(list[Character]):
    def __init__(self, outline: Outline, places: Places) -> None:
        self.prose = prose = outline.prose
        self._by_call: dict[str, Character] = {}
        self._place_words = {
            word for place in places for word in place.scene.name.split() if "’" not in word and "'" not in word
        }
        self._common = {word for text in outline.texts.values() for word in re.findall(r"\b[a-z]+\b", text)}
        """The words that the book writes in lower case, which are no names."""
        for name, notes in self._entries(outline, places):
            self._add(name, notes, is_listed=True)
        for section in outline.sections:
            if section in places.of or outline.context(section) in ("start", "hook", "background", ""):
                for sentence in sentences(outline.texts[section]):
                    for found in prose.every("introduced", sentence):
                        if not prose.find("dead", sentence[: found.start("name")]):
                            self._add(found["name"], sentence, calling=found["calling"] or "")
        self.pattern = whole(self._by_call)
        for text in outline.texts.values():
            for character, _, end in self.mentions(text):
                character.is_dead = character.is_dead or bool(prose.find("dead_after", text[end : end + 12]))

    def _entries(self, outline: Outline, places: Places) -> Iterator[tuple[str, str]]:
        for section in outline.sections:
            if section in places.of and places.of[section].section is section:
                continue
            if outline.context(section) != "cast":
                if self._is_portrait(section, outline):
                    yield section.title, section.text
                continue
            if not outline.role(section):
                yield outline.title(section), section.text
                continue
            entries: list[list[str]] = []
            for block in section.blocks:
                lead = block.cells[0] if block.cells else block.lead
                if 0 < len(lead) < 60 and not self.prose.has(f"{lead} 1", "figures_start", "label_keeper"):
                    entries.append([lead, block.text[len(lead) :].lstrip(" .:：,—–-")])
                elif entries:
                    entries[-1].append(block.text)
            yield from ((lead, "\n".join(rest)) for lead, *rest in entries)

    def _is_portrait(self, section: Section, outline: Outline) -> bool:
        """Whether a section outside any list of people is about one: "Ada Finch, librarian"."""
        prose, text = self.prose, outline.texts[section][:600]
        is_free = outline.context(section) in ("", "background", "bestiary") and not section.key
        has_epithet = prose.without("epithet", section.title) != section.title and not re.search(r"\(\d", section.title)
        is_personal = prose.count("he_or_she", text) > (0 if has_epithet else 2) or prose.find("humanoid", text[:80])
        return (
            is_free
            and bool(is_personal)
            and not prose.has(section.title, "heading_deed", "place_name")
            and not section.aside
        )

    def _add(self, written: str, notes: str, is_listed: bool = False, calling: str = "") -> None:
        prose = self.prose
        full = written.strip(" :.：*")
        name = prose.without("epithet", full).strip("“”")
        if not prose.find("personal_name", name) or prose.has(name, "heading_apparatus", "heading_cast", "not_a_name"):
            return
        calls = tuple(word for word in name.split() if len(word) > 1 and prose.without("title", word) and word != "of")
        if not calls or name.startswith("The "):
            return
        known = self._by_call.get(calls[0])
        if known and all(self._by_call.get(call) is known for call in calls):
            known.notes += f"\n{notes}" if is_listed else ""
        elif is_listed or not (
            (len(calls) == 1 and prose.find("place_name", name))
            or name in self._place_words
            or name.lower() in self._common
        ):
            epithet = full.removeprefix(name).strip(" ,()，（）:—–-") or calling.lower()
            self.append(Character(name, calls, notes, epithet, is_listed))
            for call in (name, *calls):
                self._by_call.setdefault(call, self[-1])

    def mentions(self, text: str) -> Iterator[tuple[Character, int, int]]:
        return ((self._by_call[found[0]], *found.span()) for found in self.pattern.finditer(text))

    def settle(self, places: Places, reader: CreatureReader) -> None:
        """Put each where the text has them be. Those who fight there are creatures."""
        for place in places:
            for creature in place.creatures:
                for character, _, _ in self.mentions(creature.name):
                    character.creature = creature
        for place in reversed(places):
            self._enlist(place, reader)
        for place in places:
            for sentence in place.keepers():
                self._seat(place, sentence)
            if not place.people:
                self._seat_unnamed(place)

    def _enlist(self, place: Place, reader: CreatureReader) -> None:
        """A villain with figures is met as a foe in the last place that names them and tells of a fight."""
        prose, figures = self.prose, reader.figures
        if not prose.find("attacking", place.scene.notes):
            return
        for sentence in place.keepers():
            for character, _, end in self.mentions(sentence.text):
                names = (figures.singular(name.lower()) for name in (character.name, *character.calls))
                kind = next((name for name in (character.name.lower(), *names) if name in figures.sheets), "")
                is_fighting = prose.find("attacking", sentence.text[end : end + 60]) and figures.has_levels
                is_villain = prose.find("villain", f"{character.epithet} {character.notes[:300]}")
                if kind and (is_fighting or is_villain) and not character.creature and is_mortal(figures.sheets[kind]):
                    character.creature = Creature(
                        id=f"{place.scene.id}.{slug(character.name)[:30]}-foe",
                        name=character.name,
                        at=place.scene.id,
                        sheet=reader.sheet(kind).model_copy(update={"speaks": True}),
                        stance="wary" if is_fighting else "lurking",
                        page=place.scene.page,
                        notes=character.notes,
                    )
                    place.creatures.append(character.creature)

    def _seat(self, place: Place, sentence: Sentence) -> None:
        prose, label = self.prose, sentence.passage.label
        is_later = prose.find("heading_deed", label) and not prose.has(label, "deed_asking", "deed_meeting")
        if sentence.passage.kind == "keeper" or (is_later and sentence.passage.kind != "arrival"):
            return
        headed = [] if prose.has(label, "belonging_of", "conditional") else list(self.mentions(label))
        for character, start, end in [*((each, 0, 0) for each, _, _ in headed), *self.mentions(sentence.text)]:
            before, after, about = sentence.text[:start], sentence.text[end:], f"{character.epithet} {character.notes}"
            foe = character.creature
            if character.person or (foe and (foe.kind or foe.at == place.scene.id)):
                continue
            if (
                character.is_dead
                or prose.find("gone", about)
                or prose.find("dead", before)
                or prose.find("belonging", after)
            ):
                continue
            earlier = [each.text for each in place.preceding(sentence, 1) if prose.find("presenting", before)]
            if end and any(prose.find("held", text) for text in (after[:70], before[-25:], *earlier)):
                self._captive(character, place)
            elif not end or prose.find("present", after[:90]) or prose.has(before, "presented", "presenting"):
                if prose.find("missing", about):
                    self._captive(character, place)
                elif not prose.find("conditional", before):
                    self.place(character, place)

    def _seat_unnamed(self, place: Place) -> None:
        for sentence in place.keepers()[:8]:
            found = self.prose.find("unnamed", sentence.text)
            if (
                found
                and not sentence.creature_word
                and sentence.passage.kind != "keeper"
                and not self.prose.find("secret", sentence.text)
            ):
                name = found["name"].lower()
                id = f"{place.scene.id}.person"
                place.people.append(
                    Person(
                        id=id,
                        name=name,
                        aliases=[found["calling"].lower()],
                        at=place.scene.id,
                        notes=sentence.text,
                        page=place.scene.page,
                    )
                )
                return

    def place(self, character: Character, place: Place) -> Person:
        calling = [found[0].lower() for found in self.prose.every("calling", character.epithet)]
        character.person = Person(
            id=f"person-{self.index(character) + 1}-{slug(character.name)}",
            name=character.name,
            aliases=[*character.calls, *calling],
            at=place.scene.id,
            notes=character.notes,
            page=place.scene.page,
        )
        place.people.append(character.person)
        return character.person

    def _captive(self, character: Character, place: Place) -> Person:
        prose, made = self.prose, self.place(character, place)
        made.shown, made.here, made.aliases = (
            prose.say("captive"),
            prose.say("captive_here"),
            list(prose.table["captive_words"]),
        )
        made.greeting = Outcome(say=prose.say("captive_greeting"))
        made.actions += [
            Action(
                id=f"{made.id}.freed",
                label=prose.say("free"),
                intents=[Intent.TALK, Intent.OTHER],
                words=prose.table["rescue_words"],
                needs=[f"clear:{place.scene.id}"],
                otherwise=prose.say("captive_guarded"),
                outcome=Outcome(say=prose.say("freed", name=character.name), name=[made.id]),
            ),
            Action(
                id=f"{made.id}.arrested",
                label=prose.say("arrest", who=character.name),
                words=prose.table["arrest_words"],
                needs=[f"done:{made.id}.freed"],
                suggest=False,
                outcome=Outcome(say=prose.say("arrested", who=character.name)),
            ),
        ]
        return made

    def house_the_rest(self, places: Places, names: re.Pattern[str]) -> None:
        """Someone with an entry and no scene is at the place that the entry names, or else about the town."""
        by_name = {place.scene.name.lower().removeprefix("the "): place for place in places}
        for character in self:
            about = f"{character.epithet} {character.notes}"
            if (
                character.is_listed
                and not (character.person or character.creature or character.is_dead)
                and not self.prose.has(about, "gone", "villain", "missing")
            ):
                named = names.search(about)
                if home := (by_name.get(named[0].lower()) if named else None) or places.inn or places.town:
                    self.place(character, home)


def mask(creature: Creature, cast: Cast, rumours: list[Clue], prose: Prose) -> None:
    """A villain whom the rumours know only by a title goes by it, and looks as they say."""
    title = next((c.epithet for c in cast if c.creature is creature and c.is_listed), "")
    talk = [part for rumour in rumours if creature.name not in rumour.text for part in sentences(rumour.text)]
    about = [part for part in talk if title and has_words(part.lower(), title.lower())]
    if about:
        looks = [part for part in about if part.lower().startswith(title.lower()) and prose.find("wearing", part)]
        creature.shown, creature.text = title, " ".join(looks)
        creature.here = " ".join([prose.say("villain_here", who=title), *looks[:1]])


def wake_talking_things(place: Place, prose: Prose) -> list[Person]:
    """A thing that the text says can speak is a person."""
    speakers = [found["what"].lower() for s in place.keepers() if (found := prose.find("speaking_thing", s.text))]
    talkers = [thing for thing in place.things if thing.name.split()[-1] in speakers]
    place.things[:] = [thing for thing in place.things if thing not in talkers]
    made = [
        Person(
            id=thing.id,
            name=thing.name,
            aliases=thing.name.split()[-1:],
            at=thing.at,
            here=prose.say("talker_here", who=prose.the(thing.name.split()[-1])),
            greeting=Outcome(say=prose.say("talker_greeting", who=prose.the(thing.name))),
        )
        for thing in talkers
    ]
    place.people += made
    return made
