"""Answers from memory, and what someone brings up unasked."""

from lanternkeeper.engine.adventure import Named
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.language import capital
from lanternkeeper.engine.memory import promises
from lanternkeeper.engine.memory.minds import PLAYER, Memory
from lanternkeeper.engine.memory.recall import recall
from lanternkeeper.engine.memory.witness import present
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.talk.questions import Speech
from lanternkeeper.engine.talk.speaking import phrase, speak
from lanternkeeper.engine.world import World

KINDS = ("promised", "opinion", "my_name", "remember")
NAGGING = 25
"""The fewest turns between two reminders of a promise."""
STALE = 6
"""A deed of fewer turns ago than this needs no bringing up."""


def found(world: World, speaker: Named, speech: Speech) -> list[Memory]:
    """The memories that a question asks for."""
    own = world.state.minds.of(speaker.id)
    bearing = recall(own, speech.question, world.language)
    if speech.kind == "promised":
        return [each for each in bearing if each.terms] or [each for each in own if each.terms][-2:]
    if speech.kind == "my_name":
        told = (each for each in own if each.is_quote)
        return [each for each in told if Line.as_object(each.text, world.language).matches("introducing")][-1:]
    if speech.kind == "opinion":
        return sorted((each for each in own if each.feeling), key=lambda each: (-each.importance, -each.turn))[:2]
    if speech.kind == "remember" and not speech.subject:
        return sorted(own, key=lambda each: (-each.importance, -each.turn))[:2]
    is_of_me = speech.kind in KINDS or speech.line.matches("first_person")
    return [each for each in bearing if is_of_me or each.kind != "short"]


def in_the_air(world: World) -> list[str]:
    """For the narrator: what weighs most between the hero and those here. Hearsay is left out, as it is unknown."""
    own = [memory for each in present(world) for memory in world.state.minds.of(each.id)]
    deeds = [each for each in own if each.kind == "event" and each.feeling and not each.source]
    texts = [each.text for each in sorted(deeds, key=lambda each: (-each.importance, -each.turn))]
    owed = [
        world.language.say("recap_promise", who=world.the(each), text=promise.text)
        for each in present(world)
        for promise in promises.unsettled(world, each.id)
    ]
    return list(dict.fromkeys([*texts[:1], *owed[-1:], *texts[1:]]))[:2]


def recount(step: Step, speaker: Named, memory: Memory) -> str:
    """The player's words come back exactly as they were said."""
    say, text = step.language.say, memory.text
    teller = step.get(memory.source)
    if memory.is_quote:
        quoted = _quoted(step, memory)
        if memory.terms:
            return phrase(step, f"says_promise_{memory.terms.status}", quoted=quoted)
        return (
            say("says_heard_said", who=step.the(teller), quoted=quoted)
            if teller
            else phrase(step, "says_you_said", quoted=quoted)
        )
    if memory.about == speaker.id:
        text = text.replace(
            step.band(speaker), say("us" if step.band(speaker) != step.language.the(step.name(speaker)) else "me"), 1
        )
    if teller:
        return say("says_hearsay", who=step.the(teller), text=text)
    return text


def _quoted(world: World, memory: Memory) -> str:
    text = capital(memory.text.replace('"', "'"))
    return world.language.say("inner_quote", text=text + "." * (text[-1:].isalnum() and text[-1:].isascii()))


def answer(step: Step, speaker: Named, speech: Speech) -> str:
    say = step.language.say
    parts = [recount(step, speaker, each) for each in found(step, speaker, speech)]
    if speech.kind == "opinion":
        parts.insert(0, phrase(step, f"says_opinion_{('plain', 'warm', 'cold')[step.regard(speaker.id)]}"))
    elif not parts and speech.kind in KINDS:
        parts = _given(step, speaker, speech) or [
            phrase(step, f"says_no_{speech.kind}" if speech.subject or speech.kind != "remember" else "says_only_met")
        ]
    return say("space").join(parts)


def _given(step: Step, speaker: Named, speech: Speech) -> list[str]:
    """What the search finds, which takes in the memories that were added from outside the game."""
    texts = step.journal.remembered(speaker.id, speech.question) if step.journal and speech.subject else []
    own = {each.text: each for each in step.state.minds.of(speaker.id)}
    return [
        recount(step, speaker, own[text]) if text in own else step.language.say("says_recalled", text=text)
        for text in texts[:1]
    ]


def bring_up(step: Step, speaker: Named, is_meeting: bool) -> bool:
    """A promise that has been kept or broken, and at a new meeting one that is owed or a deed that rankles."""
    own, turn = step.state.minds.of(speaker.id), step.state.turn
    for promise in own:
        if promise.terms and promise.terms.raised < 0:
            promises.restate(step, promise, raised=turn)
            change = {"kept": 2, "broken": -2, "overdue": -1, "open": 0}[promise.terms.status]
            if change > 0 and turn - promise.turn < NAGGING and promises.is_only_to_return(promise):
                change = 0  # Stepping out and in again buys no favour.
            step.state.minds.change(step.state.minds.entries[str(promise.id)], feeling=change)
            before = step.regard(speaker.id)
            step.sway(speaker, change, is_told=False)
            speak(step, speaker, recount(step, speaker, promise), is_news=True)
            step.emit(f"note_promise_{promise.terms.status}", who=step.the(speaker))
            if step.regard(speaker.id) != before:
                step.emit("note_warmer" if change > 0 else "note_colder", who=step.the(speaker))
            return True
    if not is_meeting:
        return False
    for promise in promises.unsettled(step, speaker.id):
        if promise.terms and turn - promise.terms.raised >= NAGGING:
            promises.restate(step, promise, raised=turn)
            key = "says_promise_holds" if promise.terms.broken_if else f"says_promise_{promise.terms.status}"
            speak(step, speaker, phrase(step, key, quoted=_quoted(step, promise)))
            return True
    for deed in sorted(own, key=lambda each: -each.importance):
        is_ripe = deed.source not in ("", PLAYER) or (turn - deed.turn >= STALE and deed.about == speaker.id)
        if deed.kind == "event" and deed.feeling and is_ripe and step.mark(f"raised:{deed.id}"):
            thanks = "says_grateful" if deed.about == speaker.id else "says_approves"
            verdict = phrase(step, "says_resents" if deed.feeling < 0 else thanks)
            speak(step, speaker, step.language.say("space").join([recount(step, speaker, deed), verdict]))
            return True
    return False
