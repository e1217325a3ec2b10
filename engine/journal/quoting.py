"""Looking back: what is known of something, and who said what, each with the turn that it came from."""

from lanternkeeper.engine.journal.pages import acquaintances
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.mentions import mentions
from lanternkeeper.engine.language import sentences
from lanternkeeper.engine.memory.minds import PLAYER
from lanternkeeper.engine.memory.recall import recall, subject_of
from lanternkeeper.engine.ports import Note
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

MOST = 3
LONG_NOTE = 320


def asked(world: World, line: Line) -> tuple[str, str] | None:
    """For "what did the doctor say about the key?", who is meant and the topic. A stranger is left as typed."""
    if not (found := line.matches("quoting")):
        return None
    who, topic = found["who"] or "", (found["topic"] or found["topic_too"] or "").strip()
    named = Line.as_object(who, world.language)
    met = [mention.named.id for mention in mentions(world, named, acquaintances(world))]
    if not met and named.has("someone") and world.state.meetings:
        met = [world.state.listener or list(world.state.meetings)[-1]]
    if not met and mentions(world, named, [*world.adventure.things]):
        return None
    return met[0] if met else who, topic


def quote(step: Step, ruling: Ruling) -> None:
    speaker = next((each for each in acquaintances(step) if each.id == ruling.target), None)
    if ruling.target and not speaker:
        step.emit("aside_quoted_stranger", who=ruling.target)
        return
    voices = [speaker.id] if speaker else [each.id for each in acquaintances(step)]
    notes = step.journal.search(ruling.topic, MOST, voices) if step.journal else []
    wanted = subject_of(ruling.topic, step.language)
    notes = [each for each in notes if wanted & subject_of(f"{each.asked} {each.text}", step.language)] or notes[
        : 1 if wanted else MOST
    ]
    about = step.language.say("quoted_about", topic=ruling.topic) if ruling.topic else ""
    if speaker:
        step.emit("aside_quoted" if notes else "aside_quoted_nothing", who=step.the(speaker), about=about)
    else:
        step.emit("aside_quoted_anyone" if notes else "aside_quoted_nobody", about=about)
    for note in sorted(notes, key=lambda each: each.turn):
        cite(step, Note("" if speaker else note.subject, note.text, turn=note.turn), ruling.topic)


def own_notes(world: World, topic: str) -> list[Note]:
    """What the player wrote down that bears on it."""
    written = [each for each in world.state.minds.of(PLAYER) if each.is_note]
    subject = world.language.say("own_note")
    return [Note(subject, each.text, turn=each.turn) for each in recall(written, topic, world.language)]


def cite(step: Step, note: Note, topic: str) -> None:
    """A long note is cut to the sentences that bear on the topic."""
    wanted = set(step.language.keywords(topic))
    bearing = [part for part in sentences(note.text) if wanted & set(step.language.keywords(part))]
    is_cut = len(note.text) > LONG_NOTE and bearing and not wanted & set(step.language.keywords(note.subject))
    text = " … ".join(bearing[:MOST]) if is_cut else note.text
    kind = "recollection_turn_of" if note.subject else "recollection_turn"
    step.emit(kind, subject=note.subject, text=text, turn=note.turn)
