"""Whether a line is a question for the rulebooks or the lore. It goes by words alone."""

from lanternkeeper.engine.adventure import Intent
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.mentions import in_reach, mentions
from lanternkeeper.engine.language import sentences
from lanternkeeper.engine.reference import cards, lore, patterns, rules
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.world import World

ANSWERS = ("rules", "lore", "chronicle")


def question(answer: str, topic: str) -> Ruling:
    intent = Intent.RULES_QUESTION if answer == "rules" else Intent.RECALL
    return Ruling(intent=intent, form="question", answer=answer, topic=topic)


def more(world: World, choice: int = 0) -> Ruling | None:
    """The last look-up again, for the whole of one passage, or for the next screenful of the same."""
    last = world.state.last_ruling
    if not last or last.form != "question" or last.answer not in ANSWERS:
        return None
    is_onward = last.answer == "chronicle" or (last.choice and choice in (0, last.choice))
    return last.model_copy(update={"choice": choice or last.choice or 1, "number": last.number + 1 if is_onward else 0})


def asked(world: World, line: Line) -> Ruling | None:
    text = line.text
    if patterns.matching("more", text):
        return None if world.state.listener and line.matches("seeking") else more(world)
    if line.matches("quoted"):
        return None
    if _is_of_rules(world, line):
        return question("rules", text)
    is_for_someone = world.people() and (world.state.listener or mentions(world, line, world.people()))
    if not (articles := lore.readable(world)) or (is_for_someone and not patterns.matching("of_the_keeper", text)):
        return None
    topic = patterns.subject("chronicle", text)
    if patterns.matching("chronicle", text) and (not is_for_someone or not topic or lore.named_in(topic, articles)):
        return question("chronicle", topic)
    if is_for_someone and topic:
        return None
    if not (line.matches("asking") or patterns.matching("wondering", text)) or line.matches("to_you"):
        return None
    is_of_the_past = patterns.matching("past", text) and not line.matches("first_person")
    is_of_elsewhere = patterns.matching("wondering", text) and not mentions(world, line, in_reach(world))
    if line.matches("recall") or not (is_of_the_past or (is_of_elsewhere and lore.named_in(text, articles))):
        return None
    return question("lore", text) if lore.look_up(world, text, words_only=True) else None


def _is_of_rules(world: World, line: Line) -> bool:
    text = line.text
    if patterns.matching("rules_outright", text):
        return True
    named = patterns.subject("rule_named", text)
    if named and rules.card_for(world, text) and not _is_in_the_story(world, Line.as_object(named, line.language)):
        return True
    is_asking = line.matches("asking") or patterns.matching("explaining", text)
    if not is_asking or patterns.matching("of_the_sheet", text):
        return False
    if patterns.matching("jargon", text):
        return not any(patterns.matching("trying", each) for each in sentences(text))
    is_of_a_spell = patterns.matching("of_workings", text) and not line.matches("to_you")
    return bool(is_of_a_spell and cards.spell_in(text, world.rules.id, patterns.code_of(text)))


def _is_in_the_story(world: World, line: Line) -> bool:
    """ "How does the light work?" is about the lighthouse, where there is one, and no spell."""
    things = [*world.things(), *world.people(), *world.creatures()]
    return bool(patterns.matching("definite", line.text) and not patterns.matching("jargon", line.text)) or bool(
        mentions(world, line, things)
    )
