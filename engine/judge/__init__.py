"""From a player's line to a typed ruling, by words alone."""

import re

from lanternkeeper.engine.adventure import Intent
from lanternkeeper.engine.judge import authored, choices, deeds, moves, party, speech, trade
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.mentions import in_reach, mentions, scenery
from lanternkeeper.engine.language import stems, tokens
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.world import World

_QUESTION_INTENTS = {"inventory": Intent.INVENTORY, "rules": Intent.RULES_QUESTION, "clues": Intent.RECALL}


def judge(world: World, text: str) -> Ruling:
    line = Line(text, world.language)
    if ruling := choices.rule(world.state.pending, line) or choices.offered(world, text) or _question(world, line):
        return ruling
    if ruling := party.rule(world, line) or trade.rule(world, line):
        return ruling
    if line.matches("negation") and not (world.state.listener and line.matches("to_you")):
        return Ruling(intent=Intent.OTHER, form="question", answer="refrain")
    if (wish := line.matches("hypothetical")) and not (speech.audience(world) and line.matches("to_you")):
        deed = Line(wish["deed"], world.language)
        meant = moves.rule(world, deed) or deeds.rule(world, deed)
        if meant.intent == Intent.TALK:
            return speech.rule(world, Line(wish["deed"], world.language))
        is_harmless = meant.intent in (Intent.LOOK, Intent.EXAMINE) and not meant.action
        return meant if is_harmless or meant.form != "act" else meant.model_copy(update={"form": "odds"})
    if not line.matches("asking") and (ruling := moves.rule(world, line)):
        return ruling
    if line.matches("first_aid") and not line.matches("asking"):
        return deeds.rule(world, line)
    if speech.is_speech(world, line) and not (line.matches("inspecting") and not line.matches("to_you")):
        return _said_or_done(world, line)
    if line.matches("asking"):
        return _wondering(world, line)
    if line.verb is None and speech.audience(world):
        said = speech.rule(world, line)
        is_name = bool(mentions(world, line, world.people())) and not said.topic
        if said.action or said.answer in ("hello", "thanks", "goodbye", "sorry") or is_name:
            return said
    return deeds.rule(world, line)


def _said_or_done(world: World, line: Line) -> Ruling:
    """ "Dob, help me force the trapdoor" is speech, but what it asks for is a deed."""
    if line.verb is None and (done := deeds.rule(world, line)).action and _is_named_by(world, line, done.action):
        return done
    said = speech.rule(world, line)
    if not said.action and line.verb and line.verb.intent != Intent.TALK and not line.matches("asking"):
        done = deeds.rule(world, line)
        if done.action and done.intent not in (Intent.EXAMINE, Intent.SEARCH):
            return done
    return said


def _is_named_by(world: World, line: Line, action_id: str) -> bool:
    """Whether the line begins with the adventure's own verb for something that isn't talk."""
    _, action = world.book.actions[action_id]
    return Intent.TALK not in action.intents and line.stems[:1] == stems(action.label)[:1]


def _question(world: World, line: Line) -> Ruling | None:
    """A question to the game master about the game."""
    if not tokens(line.text):
        return Ruling(intent=Intent.OTHER, form="question", answer="empty")
    plain = line.text.lower().strip(" .!?。！？")
    if line.matches("idea_roll"):
        return Ruling(intent=Intent.RECALL, move="idea")
    for answer, pattern in line.language.words["questions"].items():
        if re.search(pattern, plain):
            return Ruling(intent=_QUESTION_INTENTS.get(answer, Intent.OTHER), form="question", answer=answer)
    is_for_someone = world.state.listener or (speech.audience(world) and line.matches("to_you"))
    asked = line.matches("recall") or (None if is_for_someone else line.matches("recall_alone"))
    if asked:
        return Ruling(intent=Intent.RECALL, form="question", answer="recall", topic=asked["topic"].strip(" ?.!？。"))
    return None


def _wondering(world: World, line: Line) -> Ruling:
    """A question that is put to nobody: about something in sight, for someone who is here, or for the journal."""
    named = [mention.named for mention in mentions(world, line, in_reach(world))]
    company = [*named, *sorted(speech.audience(world), key=lambda each: each.id != world.state.listener)]
    if company and line.matches("sincerity"):
        line = Line(world.language.say("read_line", who=world.name(company[0])), world.language)
        return deeds.rule(world, line)
    if not line.matches("inspecting") and speech.audience(world) and (said := speech.rule(world, line)).action:
        return said
    if line.matches("any_sign"):
        return deeds.rule(world, Line(world.language.say("offer_search"), world.language))
    if fit := authored.find(world, line, Ruling(intent=Intent.EXAMINE, confidence=0.7), [each.id for each in named]):
        return fit
    if named:
        return Ruling(intent=Intent.EXAMINE, target=named[0].id, confidence=0.7)
    if sought := line.matches("is_there"):
        return deeds.rule(world, Line(world.language.say("offer_examine", what=sought["name"]), world.language))
    if line.matches("inspecting") and (noun := scenery(world, line)):
        return Ruling(intent=Intent.EXAMINE, topic=noun, confidence=0.7)
    return Ruling(intent=Intent.RECALL, form="question", answer="wonder", topic=line.text, confidence=0.6)
