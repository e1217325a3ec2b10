"""Questions: about the game, about something in sight, for the journal, or for the oracle."""

import re

from lanternkeeper.engine.adventure import Intent
from lanternkeeper.engine.journal import quoting
from lanternkeeper.engine.judge import attempts, authored, deeds, matter, speech
from lanternkeeper.engine.judge.line import Line, Verb
from lanternkeeper.engine.judge.mentions import in_reach, mentions
from lanternkeeper.engine.language import tokens
from lanternkeeper.engine.reference import asking as reference
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.world import World

_INTENTS = {
    "inventory": Intent.INVENTORY,
    "rules": Intent.RULES_QUESTION,
    "clues": Intent.RECALL,
    "goal": Intent.RECALL,
    "vitals": Intent.INVENTORY,
}


def stock_question(line: Line) -> Ruling | None:
    """One of the questions that the language lists, which mean the same in any scene."""
    if not tokens(line.text):
        return Ruling(intent=Intent.OTHER, form="question", answer="empty")
    if line.matches("commanding"):
        return Ruling(intent=Intent.OTHER, form="question", answer="meta")
    plain = line.text.lower().strip(" .!?。！？")
    for answer, pattern in line.language.words["questions"].items():
        if re.search(pattern, plain):
            return Ruling(
                intent=_INTENTS.get(answer, Intent.OTHER),
                form="question",
                answer=answer,
                topic=line.text * (answer == "rules"),
            )
    return None


def of_the_keeper(world: World, line: Line) -> Ruling | None:
    if line.matches("idea_roll"):
        return Ruling(intent=Intent.RECALL, move="idea")
    plain = line.text.lower().strip(" .!?。！？")
    if page := next((page for page, pattern in line.language.words["pages"].items() if re.search(pattern, plain)), ""):
        return Ruling(intent=Intent.RECALL, form="question", answer="journal", topic=page)
    is_for_someone = world.state.listener or (speech.audience(world) and line.matches("to_you"))
    if ruling := stock_question(line) or reference.asked(world, line):
        return ruling
    if (quoted := quoting.asked(world, line)) and not (speech.audience(world) and line.matches("to_you")):
        return Ruling(intent=Intent.RECALL, form="question", answer="quote", target=quoted[0], topic=quoted[1])
    if speech.is_remark(world, line):
        return None
    asked = line.matches("recall") or (None if is_for_someone else line.matches("recall_alone"))
    if asked and line.matches("recall") and (foes := mentions(world, line, world.creatures())):
        return attempts.rule(world, line, Verb.of("know"), [foes[0].named])
    if asked and (line.matches("recall") or (len(tokens(asked["topic"])) <= 3 and not speech.audience(world))):
        return Ruling(intent=Intent.RECALL, form="question", answer="recall", topic=asked["topic"].strip(" ?.!？。"))
    return None


def of_nobody(world: World, line: Line) -> Ruling:
    """A question that is put to nobody in the story."""
    named = [mention.named for mention in mentions(world, line, in_reach(world))]
    company = [*named, *sorted(speech.audience(world), key=lambda each: each.id != world.state.listener)]
    if company and (
        line.matches("sincerity") or (line.matches("about_them") and line.matches("yes_or_no") and not named)
    ):
        return deeds.rule(world, Line(world.language.say("read_line", who=world.name(company[0])), world.language))
    if (
        not line.matches("inspecting")
        and speech.audience(world)
        and (said := speech.rule(world, line, by_meaning=False)).action
    ):
        return said
    if line.matches("calling") and not company:
        return Ruling(intent=Intent.OTHER, deed="noise")
    if line.matches("any_sign"):
        return deeds.rule(world, Line(world.language.say("offer_search"), world.language))
    if fit := authored.find(world, line, Ruling(intent=Intent.EXAMINE), [each.id for each in named]):
        return fit
    asked = line.matches("is_there")
    if (
        named
        and (not asked or mentions(world, Line(asked["name"], line.language), named))
        and not world.knows(f"has:{named[0].id}")
    ):
        return Ruling(intent=Intent.EXAMINE, target=named[0].id)
    if line.reading and (ruling := _by_meaning(world, line)):
        return ruling
    if asked or (line.matches("yes_or_no") and not line.matches("inspecting") and not line.matches("first_person")):
        return Ruling(intent=Intent.OTHER, form="question", answer="oracle", topic=line.text, tool=sought(line))
    if noun := matter.scenery(world, line):
        return Ruling(intent=Intent.EXAMINE, topic=noun)
    if foes := world.foes_in_sight():
        if line.matches("about_them") or line.has("several") or mentions(world, line, foes):
            return Ruling(intent=Intent.EXAMINE, deed="size_up", target=foes[0].id)
    elif speech.audience(world) and not line.matches("first_person"):
        return speech.rule(world, line)
    return Ruling(intent=Intent.RECALL, form="question", answer="wonder", topic=line.text)


def sought(line: Line) -> str:
    """The thing that "is there a …?" asks after."""
    if not (asked := line.matches("is_there")):
        return ""
    return str(line.language.words["joiner"]).join(Line.as_object(asked["name"], line.language).object()[-2:])


def _by_meaning(world: World, line: Line) -> Ruling | None:
    assert line.reading and line.verb
    answers = {Intent.INVENTORY: "inventory", Intent.RULES_QUESTION: "rules"}
    if line.verb.intent in answers and line.reading.confidence > 0.75:
        return Ruling(intent=line.verb.intent, form="question", answer=answers[line.verb.intent], topic=line.text)
    if line.matches("is_there"):
        return None
    if line.verb.deed in ("know", "eavesdrop", "sense", "track", "read_person") and (
        line.matches("first_person") or not line.matches("yes_or_no")
    ):
        return deeds.rule(world, line)
    if line.verb.intent == Intent.LOOK and not matter.scenery(world, line) and not line.matches("yes_or_no"):
        return Ruling(intent=Intent.LOOK)
    return None
