"""A line in, a turn out: judge, resolve, narrate."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from lanternkeeper.engine import dice_commands, fixing, resolve
from lanternkeeper.engine.adventure import Intent, Person
from lanternkeeper.engine.events import Event
from lanternkeeper.engine.journal import commands as journal_commands
from lanternkeeper.engine.judge import judge
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.splitting import clauses
from lanternkeeper.engine.keeper import commands as keeper_commands
from lanternkeeper.engine.keeper import plot
from lanternkeeper.engine.language import clean, one_line
from lanternkeeper.engine.memory import gossip
from lanternkeeper.engine.narration.plain import Paragraph, narrate
from lanternkeeper.engine.ports import Journal, Note
from lanternkeeper.engine.reference import commands as reference_commands
from lanternkeeper.engine.resolve import upkeep
from lanternkeeper.engine.ruling import FREE, Ruling
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.engine.state import Mode, State
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import Book

LONGEST_LINE = 600
_COMMANDS = (dice_commands, keeper_commands, journal_commands, reference_commands, fixing)


@dataclass(frozen=True)
class Played:
    """All that one line did. It is stored whole."""

    line: str
    ruling: Ruling
    state: State
    events: list[Event]
    paragraphs: list[Paragraph]
    notes: list[Note]


def begin(
    book: Book, hero: Hero, seed: int, mode: Mode | None = None, companions: Sequence[Hero] | None = ()
) -> Played:
    """With None for `companions`, the first scene offers a sidekick."""
    return _finish(resolve.begin(book, hero, seed, mode or Mode(), companions), "", Ruling(intent=Intent.LOOK))


def play(
    book: Book, state: State, line: str, journal: Journal | None = None, call: Callable[[Step], Ruling] | None = None
) -> Played:
    """A `call` is carried out in place of the line, which is then only its name in the transcript."""
    line = one_line(line)
    step = Step(book, state, journal)
    if len(line) > LONGEST_LINE:
        ruling = Ruling(intent=Intent.OTHER, form="question", answer="too_long", topic=str(LONGEST_LINE))
        return _finish(step, line[:LONGEST_LINE], resolve.resolve(step, ruling))
    for commands in _COMMANDS:
        if commands.is_command(line):
            commands.run(step, line)
            return _finish(step, line, Ruling(intent=Intent.OTHER, form="question"))
    step.state.turn += 1
    first = call(step) if call else _follow(step, clauses(step, line))
    if first.form in FREE:
        step.state.turn -= 1
    elif step.state.fight:
        upkeep.settle(step)
    elif not step.state.pending and not step.state.ending:
        plot.draw_back(step)
        upkeep.settle(step)
    if first.form not in FREE:
        step.state.minds.expire(step.state.turn)
        gossip.spread(step)
    if first.answer not in ("empty", "hint"):
        rolled = next(
            (event.roll for event in step.events if event.roll and not event.roll.who and event.roll.kind != "amount"),
            None,
        )
        step.state.last_ruling = first.model_copy(
            update={"options": [], "outcome": None, "skill": rolled.skill if rolled else ""}
        )
    return _finish(step, line, first)


def furnished(state: State, things: dict[str, str]) -> State:
    """With the ordinary things that a free voice has named, each in its sentence, made true of the scene."""
    state = state.model_copy(deep=True)
    truths = state.truths.setdefault(state.scene, {})
    added = {name: sentence for name, sentence in things.items() if name not in truths}
    truths |= dict.fromkeys(added, "yes")
    state.scenery.setdefault(state.scene, []).extend(dict.fromkeys(added.values()))
    return state


def reworded(book: Book, state: State, events: list[Event], attempt: int) -> list[Paragraph]:
    """A turn's events in the next of their wordings. Nothing is rolled, and the state is left as it is."""
    state = state.model_copy(update={"said": {kind: count + attempt - 1 for kind, count in state.said.items()}})
    return narrate(events, book.language, state)


def is_command(line: str) -> bool:
    return any(commands.is_command(line) for commands in _COMMANDS)


def corrected(book: Book, line: str, mistaken: str) -> str | None:
    """For "no, I meant …", the line to play in place of the mistaken one. A bare name takes over its verb."""
    found = Line(clean(line).strip(), book.language).matches("correcting")
    if not found:
        return None
    meant, before = Line(found["meant"] or found["meant_too"], book.language), Line(mistaken, book.language)
    if meant.verb or not before.verb:
        return meant.text
    words = before.language.words
    lead = before.words[before.verb_start : before.verb_end]
    following = before.words[before.verb_end :][:1]
    if set(following) <= set(words["prepositions"].split()) and not set(meant.words[:1]) & set(
        words["prepositions"].split()
    ):
        lead += following
    return str(words["joiner"]).join([*lead, meant.text])


def _follow(step: Step, parts: list[str]) -> Ruling:
    """Do each part of a line, until something happens that the player must see first. Returns the first's ruling."""
    followed: list[Ruling] = []
    for number, clause in enumerate(parts, 1):
        ruling, scene, was_fighting = judge(step, clause), step.state.scene, bool(step.state.fight)
        if followed and _adds_nothing(followed[-1], ruling):
            break
        followed.append(resolve.resolve(step, ruling, is_holding=number < len(parts)))
        if followed[-1].form == "act":
            step.state.last_line = clause
        is_swept_away = step.state.scene != scene and ruling.intent != Intent.MOVE
        is_set_upon = step.state.fight and not was_fighting and ruling.intent not in (Intent.ATTACK, Intent.CAST)
        if step.is_refused and number < len(parts):
            step.emit("aside_rest_undone")
        has_failed = followed[-1].deed and any(event.roll and event.roll.success is False for event in step.events)
        if (
            followed[-1].form in FREE
            or has_failed
            or is_swept_away
            or is_set_upon
            or step.state.pending
            or step.state.ending
        ):
            break
    return followed[0]


def _adds_nothing(done: Ruling, following: Ruling) -> bool:
    """In "rest and bind my wounds" the second half only says the first again."""
    if done.action:
        return following.action == done.action or (following.intent == Intent.OTHER and not following.action)
    if done.intent == following.intent == Intent.EXAMINE:
        return (done.target, done.topic) == (following.target, following.topic) and not following.action
    return done.intent == Intent.REST and following.approach == "heal"


def _finish(step: Step, line: str, ruling: Ruling) -> Played:
    step.state.dice_used, step.state.card = step.dice.used, step.rules.card(step.you)
    paragraphs = narrate(step.events, step.language, step.state)
    return Played(
        line,
        ruling,
        step.state,
        step.events,
        paragraphs,
        [] if ruling.form in FREE else _notes(step, paragraphs, ruling),
    )


def _question(step: Step, speaker: str, text: str, ruling: Ruling) -> str:
    """What a speech answered: its topic's label, or else the player's own words. A greeting answers nothing."""
    named = step.get(speaker)
    if not speaker or (isinstance(named, Person) and text == named.greeting.say):
        return ""
    topics = named.actions if named else []
    return next((each.label for each in topics if text in (each.outcome.say, each.failure.say)), ruling.said)


def _notes(step: Step, paragraphs: list[Paragraph], ruling: Ruling) -> list[Note]:
    """What is worth recalling of a turn: the adventure's own words under their subject, or else the story as told."""
    notes = []
    for event in step.events:
        if event.kind == "note_clue":
            notes.append(Note(step.language.say("clue_subject"), clean(str(event.values["title"]))))
        elif event.values.get("subject") and "text" in event.values:
            subject, text = (clean(str(event.values[key])) for key in ("subject", "text"))
            speaker = str(event.values.get("speaker", ""))
            notes += [
                Note(subject, part, speaker, asked=_question(step, speaker, text, ruling))
                for part in text.split("\n")
                if part.strip()
            ]
    told = " ".join(paragraph.text for paragraph in paragraphs if paragraph.style in ("story", "note"))
    return notes or [Note("", told)]
