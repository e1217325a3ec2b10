"""What people and creatures have to tell. The keeper's prose is reported, and never put in anyone's mouth."""

import re

from lanternkeeper.engine.adventure import Action, Check, Clue, Creature, Intent, Named, Outcome, Person
from lanternkeeper.engine.language import sentences
from lanternkeeper.engine.rules.base import RuleSystem
from lanternkeeper.ingest.understanding.draft import Moment, Passage, Place, Sentence
from lanternkeeper.ingest.understanding.prose import Prose, has_words
from lanternkeeper.ingest.understanding.roles import Outline

LONGEST_TITLE = 90
MOST_TOPICS = 6


def named_in(text: str, place: Place) -> Person | None:
    found = [
        (text.find(call), each)
        for each in place.people
        for call in (each.name, each.name.split()[0], *each.aliases)
        if len(call) > 1
        if has_words(text, call)
    ]
    return min(found, key=lambda pair: pair[0])[1] if found else None


def _called(speaker: Named, prose: Prose) -> str:
    if isinstance(speaker, Creature):
        return prose.the(speaker.plural if speaker.count > 1 else speaker.shown or speaker.name)
    words = speaker.name.split()
    return (
        f"{words[0]} {words[-1]}"
        if len(words) > 2 and not prose.without("title", words[0])
        else prose.the(speaker.name)
    )


def _speaker(subject: str, place: Place, about: Named | None, prose: Prose) -> Named | None:
    talkers = [each for each in place.creatures if each.sheet.speaks and not each.hidden]
    creature = next(
        (c for c in talkers if any(name.lower() in subject.lower() for name in (c.name, c.kind, c.plural) if name)),
        None,
    )
    if named := named_in(subject, place) or creature:
        return named
    if not prose.find("pronoun", subject):
        return None
    last = next(
        (moment.owner for moment in reversed(place.moments) if isinstance(moment.owner, Person | Creature)), None
    )
    return about if isinstance(about, Person) else last or next(iter([*place.people, *talkers]), None)


def topic(sentence: Sentence, place: Place, about: Named | None, prose: Prose) -> Moment | None:
    """The question that earns a sentence which says that someone here tells, knows or wants something."""
    asked = prose.find("if_asked", sentence.text)
    text = sentence.text[asked.end() :] if asked else sentence.text
    telling = prose.find("telling", text[:120])
    speaker = _speaker(text[: telling.start()] or (asked[0] if asked else ""), place, about, prose) if telling else None
    if speaker is None and telling and asked:
        speaker = _speaker(asked[0], place, about, prose)
    if speaker is None or telling is None or prose.has(text[: telling.start()], "conditional", "denying"):
        return None
    who = _called(speaker, prose)
    subject = prose.find("asked_about", asked[0] if asked else text[:20])
    is_want = bool(prose.find("wanting", telling["verb"]))
    if isinstance(speaker, Creature):
        label = prose.say("question", who=who)
    elif subject and not prose.has(subject["subject"], "secret"):
        label = prose.say("ask_about", who=who, subject=subject["subject"])
    else:
        is_first = not any(moment.owner is speaker for moment in place.moments)
        label = prose.say("ask_wants" if is_want else "ask_story" if is_first else "ask_more", who=who)
    moment = place.add_moment(label, [Intent.TALK], speaker)
    moment.words = (
        prose.table["want_words" if is_want else "interrogation"] + prose.language.keywords(text[telling.end() :])[:14]
    )
    if isinstance(speaker, Creature) and speaker.stance != "peaceful":
        moment.needs = [f"spared:{speaker.id}"]
    elif speaker.shown:
        moment.needs = [f"named:{speaker.id}"] if isinstance(speaker, Person) else []
    elif prose.has(sentence.text, "reluctant", "secret"):
        moment.label, moment.is_pressed = prose.say("press", who=who), True
    if told := prose.tell(
        prose.without(
            "will_tell",
            prose.without("pronoun", text, who) if isinstance(speaker, Person) and prose.is_spaced else text,
            r"\1s",
        )
    ):
        moment.told.append(told)
    sentence.moment = moment
    return moment


def note(sentence: Sentence, person: Person, place: Place, prose: Prose) -> None:
    """A sentence about someone that tells nothing they would say. Only their looks are shown."""
    if prose.find("looks", sentence.text) and len(person.text) < 200:
        seen = prose.up_to(
            prose.without("reference", sentence.text),
            "secret",
            "inward",
            "offstage",
            "mechanics",
            "to_keeper",
            "conditional",
            "villain",
        )
        person.text = prose.join([person.text, prose.to_player(seen)])


def read_entry(person: Person, place: Place, prose: Prose) -> None:
    """What someone's own entry says of their looks, and of what they know and want."""
    for number, text in enumerate(part for line in person.notes.split("\n") for part in sentences(line)):
        labelled = prose.find("entry_label", text)
        if labelled:
            text = f"{person.name} {labelled['verb'].lower()} {labelled['rest'][:1].lower()}{labelled['rest'][1:]}"
        elif prose.find("headless", text):
            text = f"{person.name} {text[:1].lower()}{text[1:]}"
        sentence = Sentence(text, Passage(), number, [])
        is_guilt = prose.has(text, "villain", "guilt", "stat_block") or any(
            text in " ".join(m.told) for m in place.moments
        )
        is_full = sum(moment.owner is person for moment in place.moments) >= MOST_TOPICS
        if is_guilt or is_full or not topic(sentence, place, person, prose):
            note(sentence, person, place, prose)


def pressing(system: RuleSystem) -> Check:
    return Check(
        skills=[skill for approach in ("persuade", "deceive", "threaten") for skill in system.skills_for(approach)]
    )


def read_rumours(outline: Outline) -> list[Clue]:
    prose, rumours = outline.prose, list[Clue]()
    for section in outline.sections:
        is_listed = any(block.listed or block.cells for block in section.blocks)
        is_all = outline.context(section) == "rumours"
        for block in section.blocks:
            if not (is_all or ((block.listed or block.cells) and prose.find("truth_mark", block.text))):
                continue
            text = max(block.cells, key=len) if block.cells else prose.without("row_number", block.text)
            is_aside = prose.has(text, "about_the_book", "stat_block") or (
                is_listed and not (block.listed or block.cells)
            )
            text = prose.join(prose.tell(part) for part in sentences(prose.without("truth_mark", text)))
            if len(text) > (20 if prose.is_spaced else 8) and not is_aside:
                rumours.append(Clue(id=f"rumour-{len(rumours) + 1}", title=title_of(text), text=text, page=block.page))
    return rumours


def title_of(text: str) -> str:
    first = (sentences(text) or [text])[0].rstrip(".。")
    return first if len(first) <= LONGEST_TITLE else first[:LONGEST_TITLE].rsplit(" ", 1)[0].rstrip(",;") + "…"


def share_out(rumours: list[Clue], speakers: list[Person], known: str, prose: Prose) -> None:
    """Each speaker gets a run of the rumours. A suggestion names only subjects that are in `known`."""
    asked: set[tuple[str, ...]] = set()
    for number, rumour in enumerate(rumours):
        others = [each for each in speakers if not re.search(re.escape(each.name.split()[-1]), rumour.text)] or speakers
        speaker = speakers[number * len(speakers) // len(rumours)]
        speaker = speaker if speaker in others else others[number % len(others)]
        who = _called(speaker, prose)
        subjects = [found[0] for found in prose.every("proper_name", rumour.text)]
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
