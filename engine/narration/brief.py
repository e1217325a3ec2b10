"""What a model is asked for a turn. It is built from what the player has been shown, so no secret can reach it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from lanternkeeper.engine.dice import mix
from lanternkeeper.engine.events import Event
from lanternkeeper.engine.language import Language, clean, sentences, stems, tokens
from lanternkeeper.engine.ports import Prompt
from lanternkeeper.engine.view import PlayerView

PLACE_LENGTH = 220
MOMENT_LENGTH = 150
LEADS_RESTED = 5
"""No sentence starts as one of the last so many did."""


@dataclass(frozen=True)
class Brief:
    prompt: Prompt
    lead: str
    """The words that the sentence was started with, to steer it to a subject."""
    known: str
    """All that the sentence may draw on."""


def _shorten(text: str, limit: int) -> str:
    """Whole sentences up to a length, on one line."""
    kept = ""
    for sentence in sentences(" ".join(clean(text).split())):
        if kept and len(kept) + len(sentence) > limit:
            break
        kept = f"{kept} {sentence}".strip()
    return kept if len(kept) <= limit + 60 else kept[:limit].rsplit(" ", 1)[0]


def prefix(language: Language) -> str:
    """The examples, which never change."""
    return str(language.voice["examples"]) + "\n"


def _their(text: str, language: Language) -> str:
    """ "Her" or "His", where the narration around a speech has made plain which."""
    words = set(tokens(re.sub(r'["“][^"”]*["”]', " ", text)))
    fitting = [their for their, signs in language.voice["their"].items() if words & set(signs.split())]
    return str(fitting[0] if len(fitting) == 1 else language.voice["their_unknown"])


def brief(
    view: PlayerView, events: Sequence[Event], recent: Sequence[str], language: Language, seed: int
) -> Brief | None:
    """None where a voice would add nothing: a question, a refusal, a choice, an ending."""
    voice = language.voice
    cues = [(name, event) for name, kinds in voice["cues"].items() for event in reversed(events) if event.kind in kinds]
    if not cues or view.choices or view.ending:
        return None
    name, event = cues[0]
    if name == "speech" and (
        event.values.get("subject") not in view.people or not re.search('["“]', str(event.values["text"]))
    ):
        return None  # The speaker has left, or the speech was only reported.
    text = str(event.values.get("text", ""))
    spoken = re.findall(r'["“][^"”]+["”]', text)
    values = {
        "scene": view.scene,
        "place": _shorten(view.description, PLACE_LENGTH),
        "glimpse": _shorten(view.description, 80),
        "subject": str(event.values.get("who", "")),
        "text": _shorten("".join(spoken[-1:]), MOMENT_LENGTH),
    }
    leads = [lead.format(Their=_their(text, language)) for lead in voice["leads"][name]]
    leads = [lead for lead in leads if not any(earlier.startswith(lead) for earlier in recent[-LEADS_RESTED:])]
    if not leads:
        return None
    lead = leads[mix(seed, view.turn) % len(leads)]
    prompt = Prompt(
        kind="anchored",
        temperature=0.6,
        prefix=prefix(language),
        text=f"{clean(voice['frames'][name].format_map(values))} {lead}",
        seed=mix(seed, view.turn) % 2**31,
        banned_stems=tuple(stems(voice["banned_words"])),
        banned_marks=voice["banned_marks"],
    )
    shown = [str(value) for each in events for value in each.values.values()]
    company = [*view.people, *view.things, *view.inventory, *(foe.name for foe in view.foes)]
    return Brief(prompt, lead, " ".join([view.scene, view.description, *company, *shown]))
