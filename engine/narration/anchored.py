"""The anchored level's prompt. Code starts a sentence on a subject that is new, and a small model finds the image."""

import re
from collections.abc import Iterator

from lanternkeeper.engine import stuff
from lanternkeeper.engine.dice import mix
from lanternkeeper.engine.language import Language, capital, fill, sentences, stem, stems, tokens
from lanternkeeper.engine.narration.brief import QUOTED, Brief, unquoted, within
from lanternkeeper.engine.narration.guard import Guard
from lanternkeeper.engine.narration.manner import Manner
from lanternkeeper.engine.ports import Prompt
from lanternkeeper.engine.view import Stage

KIND = "anchored"
SCENE_TOKENS, RECALLED_TOKENS, MOMENT_TOKENS = 80, 30, 16
SENTENCE_TOKENS = 24
TEMPERATURE = 0.45


def ahead(stage: Stage, manner: Manner, language: Language, recalled: str = "") -> Prompt:
    """All of a scene's prompt that can be read before the player has typed."""
    words = language.voice[KIND]
    heading = words["heading"].format(genre=manner.persona.genre, tone=words["tones"][manner.tone])
    layers = ((stage.description, SCENE_TOKENS), (stage.lore, RECALLED_TOKENS), (recalled, RECALLED_TOKENS))
    place = " ".join(filter(None, (within(*layer) for layer in layers)))
    scene = words["place"].format(name=within(stage.name, MOMENT_TOKENS), place=place)
    return Prompt(KIND, f"{heading}\n\n{manner.persona.examples}\n\n{scene}\n", banned_marks=words["banned_marks"])


def _about(name: str, language: Language) -> list[str]:
    """The starts of sentences that suit what a thing is made of."""
    values = language.messages["agreement"]["many" if language.is_plural(name) else "it"] | {"it": language.the(name)}
    return [fill(lead, values) for lead in language.voice[KIND]["things"].get(stuff.material(name, language), [])]


def _scenery(brief: Brief) -> list[str]:
    words, stage = brief.language.voice[KIND], brief.view.stage
    # A made-up detail of something that may yet be examined would be read as evidence.
    spoilt = set(stems(" ".join([*stage.marked, *brief.company, *brief.view.things, words["no_subjects"]])))
    absence = set(words["absence"].split())
    there = " ".join(each for each in sentences(unquoted(stage.description)) if absence.isdisjoint(tokens(each)))
    names = [name for name in re.findall(words["noun"], there) if stem(name) not in spoilt]
    return [lead for name in names for lead in _about(name, brief.language)]


def _handled(brief: Brief) -> list[str]:
    """What has just been looked at, unless it gave a clue or is alive."""
    names = [str(event.values["subject"]) for event in brief.events if event.kind == "detail"]
    if not names or brief.has(["note_clue", "roll"]) or names[0] in brief.company or not names[0].islower():
        return []
    return [] if " of " in names[0] else _about(names[0], brief.language)


def _their(brief: Brief) -> str:
    """ "her" or "his", where the narration around a speech has made plain which."""
    words = set(tokens(unquoted(brief.told)))
    fitting = [owner for owner, signs in brief.language.voice["their"].items() if words & set(signs.split())]
    return str(fitting[0]) if len(fitting) == 1 else ""


def _speaker(brief: Brief) -> list[str]:
    """The manner of whoever has just answered, if they are still here."""
    language, words, name = brief.language, brief.language.voice[KIND], brief.view.listener
    if not brief.has(["speech", *words["cues"]["reply"]]) or name not in brief.view.people:
        return []
    narrated = unquoted(brief.told)
    parts = name.split() if name.istitle() and language.keywords(name) == stems(name) else []
    short = next((part for part in parts if part in f"{narrated} {brief.line}".replace(name, "")), name)
    owner = _their(brief) or words["owner"].format(name=language.the(short))
    leads = words["speaker"] + words["speaking"] * bool(QUOTED.search(brief.told))
    return [fill(lead, {"their": owner}) for lead in leads if set(language.keywords(lead)).isdisjoint(stems(narrated))]


def _moment(brief: Brief) -> str:
    """The line that says what is new: the end of a speech, or else the first sentence that fits."""
    words, said = brief.language.voice[KIND], QUOTED.findall(brief.told)
    if said and brief.has(["speech"]):
        parts = sentences(said[-1].strip('"“”'))
        endings = [" ".join(parts[start:]) for start in range(len(parts))]
        label, texts = "speech", [*endings, *reversed(parts)]
    else:
        label, texts = "moment", sentences(unquoted(brief.told))
    return next((words[label].format(text=text) for text in texts if within(text, MOMENT_TOKENS) == text), "")


def _leads(brief: Brief) -> Iterator[tuple[str, list[str]]]:
    """How the sentence could start, in groups, the most telling first. Each has the line that goes before it."""
    words = brief.language.voice[KIND]
    if brief.is_a_fight and brief.view.foes:
        foe = words["fight"].format(who=brief.language.the(brief.view.foes[0].name))
        yield foe, words["fighting"] if brief.has(words["cues"]["fight"]) else []
        return
    yield _moment(brief), _speaker(brief)
    yield _moment(brief), _handled(brief)
    yield "", _scenery(brief) + brief.language.voice["settings"][brief.setting]["leads"]


def request(brief: Brief, guard: Guard, is_asked_for: bool = False) -> tuple[Prompt, str] | None:
    """The prompt, and the words that its answer goes on from. None where a voice would add nothing."""
    language, manner = brief.language, brief.manner
    words = language.voice[KIND]
    is_notable = brief.has([kind for name in words["notable"] for kind in words["cues"][name]])
    if manner.length == "short" and not is_notable and not is_asked_for:
        return None
    banned = guard.banned()
    fresh = ((moment, [lead for lead in leads if banned.isdisjoint(stems(lead))]) for moment, leads in _leads(brief))
    moment, leads = next((group for group in fresh if group[1]), ("", list[str]()))
    if not leads:
        return None
    lead = capital(leads[mix(brief.seed, "lead") % len(leads)])
    # A small model guesses at a speaker's sex.
    owners = [owner for owner in language.voice["their"] if owner != _their(brief)]
    banned |= set(
        stems(" ".join([words["banned_words"], words["banned_after"].get(lead.split()[-1], ""), *owners]))
    ) | set(guard.image(lead))
    prompt = Prompt(
        KIND,
        ahead(brief.view.stage, manner, language, " ".join(brief.recalled)).prefix,
        words["line"].format(moment=moment, lead=lead),
        seed=mix(brief.seed, KIND) % 2**31,
        max_tokens=SENTENCE_TOKENS * words["sentences"][manner.length],
        temperature=TEMPERATURE,
        banned_stems=tuple(sorted(banned)),
        banned_marks=words["banned_marks"],
    )
    return prompt, lead
