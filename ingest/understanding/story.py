"""The frame around the rooms: why the hero has come, and the chapters that the way is told in."""

from dataclasses import dataclass

from lanternkeeper.engine.adventure import Action, Chapter, Outcome, Person
from lanternkeeper.engine.language import sentences
from lanternkeeper.ingest.reading.book import Section
from lanternkeeper.ingest.understanding.arrival import SPOILERS
from lanternkeeper.ingest.understanding.cast import Cast, Character
from lanternkeeper.ingest.understanding.deeds import bare
from lanternkeeper.ingest.understanding.places import Places
from lanternkeeper.ingest.understanding.prose import Names, Prose
from lanternkeeper.ingest.understanding.roles import Outline, is_read_aloud

OPENING_LENGTH = 520
_HOOKS = ("start", "hook", "", "background", "apparatus", "cast")
"""Where a hook is looked for, in order."""


@dataclass(frozen=True)
class Hook:
    task: str
    patron: Character | None
    reward: str
    sentence: str
    """In the module's words."""


def find_hook(outline: Outline, cast: Cast, places: Places) -> Hook | None:
    """A sentence in which the party is asked, or is said to have come, to do something."""
    prose = outline.prose
    early = set(places[:3])
    sections = [
        s for s in outline.sections if outline.context(s) in _HOOKS and (s not in places.of or places.of[s] in early)
    ]
    for section in sorted(
        sections,
        key=lambda section: (
            section in places.of and places.of[section] is not places[0],
            _HOOKS.index(outline.context(section)),
        ),
    ):
        parts = sentences(outline.texts[section].replace("\n", " "))
        for number, sentence in enumerate(parts):
            if not (asked := prose.find("hook", sentence)):
                continue
            task = prose.up_to(
                prose.without("task_tail", prose.without("reference", asked["task"])),
                "secret",
                "mechanics",
                "to_keeper",
            )
            if len(task) < 4:
                continue
            lead = sentence[: asked.start("task")]
            named = [
                c
                for text in (lead, *reversed(parts[max(0, number - 2) : number] if prose.find("pronoun", lead) else []))
                for c, _, _ in cast.mentions(text)
            ]
            is_asked = prose.find("asking", lead)
            patron = next((each for each in named if is_asked and not each.creature), None)
            reward = prose.find("reward", outline.texts[section])
            task = _as_order(prose.second_person(task).rstrip('.。"”'), prose)
            return Hook(task, patron, reward["amount"] if reward else "", "" if section in places.of else sentence)
    return None


def _as_order(task: str, prose: Prose) -> str:
    """From "finds the thief and brings her back", or "recovery of the seal"."""
    if noun := prose.find("task_noun", task):
        return f"{prose.table['task_verbs'][noun[1].lower()]} {task[noun.end() :]}"
    for found in prose.every("second_verb", task):
        task = task.replace(found[0], found[0][:-1])
    return bare(task, prose)


def brief_by(patron: Person, hook: Hook, prose: Prose) -> None:
    briefing = prose.say("briefing", patron=patron.name, task=hook.task)
    patron.greeting = Outcome(say=patron.greeting.say or briefing)
    terms = Outcome(say=prose.say("pay" if hook.reward else "pay_later", patron=patron.name, amount=hook.reward))
    label = prose.say("ask_pay", who=patron.name)
    patron.actions.append(
        Action(id=f"{patron.id}.pay", label=label, words=prose.table["pay_words"], suggest=False, outcome=terms)
    )


def opening(places: Places, hook: Hook | None, unmet: Names) -> str:
    """What the module has for the players to hear first, or else its first harmless words. Then the hook."""
    outline, prose = places.outline, places.prose
    shown = " ".join(place.scene.notes for place in places[:3])
    frame = [s for s in outline.within("start", "hook", "background", "") if s not in places.of and not s.aside]
    frame = [s for s in frame if outline.order[s] < max(outline.order.get(place.section, 0) for place in places[:3])]
    blocks = [
        (s, b) for s in frame for b in s.blocks if b.text not in shown and not prose.has(b.text, "credits", "listing")
    ]
    aloud = [
        block.text
        for section, block in blocks
        if is_read_aloud(block, prose)
        and (outline.context(section) in ("start", "hook") or prose.find("addressed", block.text))
    ]
    told = "\n".join(aloud[:2])
    for section, block in [] if told else blocks:
        is_keepers = any(prose.find("heading_keepers", each.title) for each in outline.upward(section))
        is_stray = (
            block.text[-1].isalnum()
            or block.text[-1] == "-"
            or not (outline.context(section) or outline.order[section] < 2)
        )
        if (
            not (is_keepers or is_stray)
            and len(block.text) > (60 if prose.is_spaced else 20)
            and (told := _harmless(block.text, unmet, prose))
        ):
            break
    why = "" if told else prose.say("no_hook")
    if hook and not (hook.sentence and prose.to_player(hook.sentence) in f"{told} {shown}"):
        is_told = hook.patron and hook.patron.calls[0] in hook.sentence and not prose.find("addressed", hook.sentence)
        why = _harmless(hook.sentence, unmet, prose) if is_told and prose.find("party", hook.sentence) else ""
        key, patron = ("hired", hook.patron.name) if hook.patron else ("asked", "")
        why = why or prose.say(key, patron=patron, task=hook.task)
    return "\n".join(filter(None, [told, why]))


def _harmless(text: str, unmet: Names, prose: Prose) -> str:
    shown: list[str] = []
    for sentence in sentences(text):
        is_spoiler = prose.has(
            sentence,
            *(name for name in SPOILERS if name not in ("inward", "offstage", "enclosed")),
            "about_the_book",
            "guilt",
        ) or sentence.count("“") != sentence.count("”")
        if is_spoiler or unmet.search(sentence) or sum(map(len, shown)) + len(sentence) > OPENING_LENGTH:
            break
        shown.append(prose.to_player(sentence))
    return prose.join(shown)


def chapters(places: Places, unmet: Names) -> list[Chapter]:
    """Each begins when any of its places is reached. A title that spoils is cut to its number."""
    outline, prose = places.outline, places.prose
    members: dict[Section, list[str]] = {}
    for place in places:
        if chapter := next((s for s in outline.upward(place.section) if prose.find("heading_chapter", s.title)), None):
            members.setdefault(chapter, []).append(f"visited:{place.scene.id}")
    made = []
    for section, visits in members.items():
        is_spoiler = unmet.search(section.title) or prose.has(section.title, "secret", "trap") or outline.role(section)
        title = section.title.removesuffix(outline.title(section)).strip(" :：.—–-") if is_spoiler else section.title
        made.append(Chapter(title=title or section.title, needs=[" | ".join(visits[:20])]))
    return made if len(made) > 1 else []
