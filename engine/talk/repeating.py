"""Being asked for what has been told already."""

import re

from lanternkeeper.engine.adventure import Action, Named, Person
from lanternkeeper.engine.language import sentences
from lanternkeeper.engine.memory.recall import subject_of
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.talk.questions import Speech
from lanternkeeper.engine.talk.speaking import phrase
from lanternkeeper.engine.world import World

FRESH = 6
"""For so many turns an answer is still on the screen, and isn't given in full again."""
_SPOKEN = re.compile(r'["“]([^"“”]+)["”]')


def spoken(text: str) -> list[str]:
    """The sentences of its speeches, without what was done between them."""
    parts = _SPOKEN.findall(text)
    closed = (
        part[:-1] + "." if part.endswith(",") and not after[0].islower() else part
        for part, after in zip(parts, [*parts[1:], "."], strict=False)
    )
    return sentences(" ".join(closed))


def again(step: Step, action: Action, speech: Speech) -> str:
    """The part of a topic that bears on the question. Nothing if it can only be told as it stands."""
    said, label = spoken(action.outcome.say), subject_of(action.label, step.language)
    bearing = [part for part in said if (speech.subject - label) & subject_of(part, step.language)]
    if bearing:
        return phrase(step, "says_again", words=" ".join(bearing))
    is_telling = not (action.outcome.heal or action.outcome.gain or speech.line.matches("once_more"))
    if is_telling and step.state.turn - step.state.facts[f"done:{action.id}"] <= FRESH:
        return phrase(step, "says_told")
    is_whole = sum(map(len, said)) * 2 > len(action.outcome.say) and "?" not in _SPOKEN.sub("", action.outcome.say)
    return phrase(step, "says_again", words=" ".join(said)) if is_whole else ""


def told_before(world: World, speaker: Named, speech: Speech) -> str:
    """A sentence of their greeting or of a topic already told that has every word asked about."""
    texts = [each.outcome.say for each in speaker.actions if world.knows(f"done:{each.id}")]
    if isinstance(speaker, Person) and world.knows(f"greeted:{speaker.id}"):
        texts.append(speaker.greeting.say)
    said = (part for text in texts for part in spoken(text))
    return next(
        (part for part in said if len(speech.subject) > 1 and speech.subject <= subject_of(part, world.language)), ""
    )
