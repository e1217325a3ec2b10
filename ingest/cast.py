"""The people of a module: who hires the hero, who is held captive, who knows the rumours."""

import re
from dataclasses import dataclass

from lanternkeeper.engine.adventure import Action, Clue, Creature, Intent, Outcome, Person, Thing
from lanternkeeper.engine.language import sentences
from lanternkeeper.ingest.places import Place, role
from lanternkeeper.ingest.prose import Prose, has_words, slug
from lanternkeeper.ingest.reading.book import Section

LONGEST_TITLE = 90


@dataclass(frozen=True)
class Character:
    name: str
    """Without an epithet: "Captain Mara Voss", not "Captain Mara Voss the Red"."""
    calls: tuple[str, ...]
    """The single words that the text may call them by."""
    notes: str
    epithet: str = ""

    def is_in(self, text: str) -> bool:
        return any(has_words(text, call) for call in self.calls)


def _character(name: str, notes: str, prose: Prose) -> Character:
    whole = name.strip(" :.：")
    name = prose.pattern("epithet").sub("", whole).strip()
    calls = tuple(word for word in name.split() if len(word) > 2 and not prose.pattern("title").fullmatch(word))
    return Character(name, calls or (name,), notes, whole.removeprefix(name).strip(" ,()"))


def read_cast(sections: list[Section], places: list[Place], prose: Prose) -> list[Character]:
    """Those listed under a heading such as "NPCs", and those whom a place introduces by title or with "named"."""
    found = []
    for section in sections:
        if role(section, prose) == "cast":
            found += [_character(b.lead, b.text, prose) for b in section.blocks if 0 < len(b.lead) < 50]
        elif section.parent and role(section.parent, prose) == "cast" and section.title:
            found.append(_character(section.title, section.text, prose))
    for sentence in (sentence for place in places for sentence in place.sentences()):
        for match in prose.pattern("introduced").finditer(sentence):
            if not any(known.is_in(match[0]) for known in found):
                found.append(_character(match["titled"] or match["named"], sentence, prose))
    return list({character.name: character for character in found if slug(character.name)}.values())


def person(character: Character, place: Place) -> Person:
    return Person(
        id=f"person-{slug(character.name)}",
        name=character.name,
        at=place.scene.id,
        notes=character.notes,
        page=place.scene.page,
    )


def mask(creature: Creature, characters: list[Character], rumours: list[Clue], prose: Prose) -> None:
    """A villain whom the rumours know only by a title goes by it, and looks as they say."""
    title = next((c.epithet for c in characters if c.is_in(creature.name)), "")
    talk = [part for rumour in rumours if creature.name not in rumour.text for part in sentences(rumour.text)]
    about = [part for part in talk if title and has_words(part.lower(), title.lower())]
    if about:
        looks = [part for part in about if part.lower().startswith(title.lower()) and prose.find("looks", part)]
        creature.shown, creature.text = title, " ".join(looks)
        creature.here = " ".join([prose.say("villain_here", who=title), *looks[:1]])


def settle(character: Character, places: list[Place], creatures: list[Creature], prose: Prose) -> Person | None:
    """Put someone where the text has them be, unless they are one of the creatures."""
    if any(character.is_in(creature.name) for creature in creatures):
        return None
    for place in places:
        for sentence in filter(character.is_in, place.sentences()):
            call = next(call for call in character.calls if has_words(sentence, call))
            before, _, after = sentence.partition(call)
            if prose.find("held", after[:70]) or prose.find("held", before[-25:]):
                return _captive(character, place, prose)
            if prose.find("present", after[:50]) or prose.find("presented", before):
                made = person(character, place)
                _confide(made, character, place, [], prose)
                return made
    return None


def _captive(character: Character, place: Place, prose: Prose) -> Person:
    made = person(character, place)
    made.shown, made.here, made.aliases = prose.say("captive"), prose.say("captive_here"), prose.table["captive_words"]
    made.greeting = Outcome(say=prose.say("captive_greeting"))
    freed = Action(
        id=f"{made.id}.freed",
        label=prose.say("free"),
        intents=[Intent.TALK, Intent.OTHER],
        words=prose.table["rescue_words"],
        needs=[f"clear:{place.scene.id}"],
        otherwise=prose.say("captive_guarded"),
        outcome=Outcome(say=prose.say("freed", name=character.name), name=[made.id]),
    )
    made.actions.append(freed)
    made.actions.append(
        Action(
            id=f"{made.id}.arrested",
            label=prose.say("arrest", who=character.name),
            words=prose.table["arrest_words"],
            needs=[f"done:{freed.id}"],
            suggest=False,
            outcome=Outcome(say=prose.say("arrested", who=character.name)),
        )
    )
    _confide(made, character, place, [f"done:{freed.id}"], prose)
    return made


def _confide(made: Person, character: Character, place: Place, needs: list[str], prose: Prose) -> None:
    """What the text says that they reveal is reported, not put in their mouth."""
    for block in place.keeper:
        parts = sentences(block.text)
        for index, sentence in enumerate(parts):
            if (told := prose.find("confession", sentence)) and character.is_in(sentence[: told.start("what")]):
                more = [part for part in parts[index + 1 : index + 3] if not prose.find("mechanics", part)]
                place.used.update([sentence, *more])
                text = " ".join([prose.say("tells", who=character.name, rest=told["what"]), *more])
                made.actions.append(
                    Action(
                        id=f"{made.id}.tells{len(made.actions)}",
                        label=prose.say("ask_story", who=character.name),
                        words=prose.table["interrogation"] + prose.language.keywords(told["what"]),
                        needs=needs,
                        outcome=Outcome(say=prose.to_player(text)),
                    )
                )


def talking_things(place: Place, things: list[Thing], prose: Prose) -> list[Person]:
    """A thing that the text says can speak is a person. It is taken out of `things`."""
    speakers = [m["what"].lower() for s in place.sentences() if (m := prose.find("speaking_thing", s))]
    talkers = [thing for thing in things if thing.name.split()[-1] in speakers]
    things[:] = [thing for thing in things if thing not in talkers]
    return [
        Person(
            id=thing.id,
            name=thing.name,
            at=thing.at,
            text=thing.text,
            here=prose.say("talker_here", who=prose.language.the(thing.name.split()[-1])),
            greeting=Outcome(say=prose.say("talker_greeting", who=prose.language.the(thing.name))),
        )
        for thing in talkers
    ]


def read_rumours(sections: list[Section], prose: Prose) -> list[Clue]:
    blocks = [block for section in sections if role(section, prose) == "rumours" for block in section.blocks]
    texts = [
        (b.page, prose.to_player(re.sub(r"^\d+[.)]?\s+", "", b.text)))
        for b in blocks
        if not prose.find("about_the_book", b.text)
    ]
    return [
        Clue(id=f"rumour-{number}", title=_title(text), text=text, page=page)
        for number, (page, text) in enumerate(texts, 1)
        if len(text) > 20
    ]


def _title(text: str) -> str:
    first = (sentences(text) or [text])[0].rstrip(".")
    return first if len(first) <= LONGEST_TITLE else first[:LONGEST_TITLE].rsplit(" ", 1)[0].rstrip(",;") + "…"


def share_out(rumours: list[Clue], speakers: list[Person], known: str, prose: Prose) -> None:
    """Each speaker gets a run of the rumours. A suggestion names only subjects that are in `known`."""
    asked: set[tuple[str, ...]] = set()
    for number, rumour in enumerate(rumours):
        speaker = speakers[number * len(speakers) // len(rumours)]
        who = prose.language.the(speaker.name)
        subjects = [found[0] for found in prose.pattern("proper_name").finditer(rumour.text)]
        keys = {subject: (speaker.id, *prose.language.keywords(subject)) for subject in subjects}
        fresh = [s for s in subjects if has_words(known, s.removeprefix("the ")) and keys[s] not in asked]
        asked.update(keys[subject] for subject in fresh[:1])
        speaker.actions.append(
            Action(
                id=f"{speaker.id}.{rumour.id}",
                label=prose.say("ask_about", who=who, subject=fresh[0]) if fresh else prose.say("ask_news", who=who),
                words=prose.table["news_words"] + list(dict.fromkeys(prose.language.keywords(rumour.text))),
                outcome=Outcome(say=prose.say(f"rumour{number % 3}", who=who, text=rumour.text), learn=[rumour.id]),
            )
        )
