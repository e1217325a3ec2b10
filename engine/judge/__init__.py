"""From a player's line to a typed ruling.

The adventure's word comes first, then the rule tables and the language's word lists. Only a line that these leave open
is read for its meaning. If that is still unsure, the player is asked.
"""

from lanternkeeper.engine.adventure import Intent
from lanternkeeper.engine.judge import (
    asking,
    attempts,
    choices,
    handling,
    matter,
    moves,
    party,
    speech,
    spelling,
    trade,
    wondering,
    wordclass,
    wording,
)
from lanternkeeper.engine.judge.line import Line, Verb
from lanternkeeper.engine.judge.mentions import mentions
from lanternkeeper.engine.judge.reading import SURE, Reader, Reading, main_verb
from lanternkeeper.engine.language import language_of
from lanternkeeper.engine.ruling import Option, Ruling
from lanternkeeper.engine.world import World

PLAIN = 0.95
"""How often a short line that opens with a known verb means just that."""
SHORT = 4
"""Meaningful words."""
RAMBLING = 12
"""A line of more words than this opens a fight unasked only if it begins with its verb."""
_FATEFUL = (Intent.ATTACK, Intent.MOVE, Intent.FLEE, Intent.REST, Intent.WAIT, Intent.DROP, Intent.USE)
"""A doubtful look or word is just played, since being asked would cost the player more than a wrong guess."""
_NOT_DEEDS = (Intent.TALK, Intent.INVENTORY, Intent.RULES_QUESTION, Intent.RECALL)


def judge(world: World, text: str) -> Ruling:
    line = spelling.expanded(Line(text, world.language))
    if world.state.ending and text.strip().isdecimal():
        return Ruling(intent=Intent.OTHER, form="question", answer="over")
    if ruling := choices.rule(world.state.pending, line) or choices.offered(world, text) or _by_table(world, line):
        return ruling
    typed, line = line, spelling.with_its_thing(world, spelling.mended(world, line))
    is_for_someone = speech.audience(world) and (line.matches("to_you") or line.matches("requesting"))
    if line.matches("asking") and not speech.is_for_someone(world, line) and (asked := wondering.rule(world, line)):
        return asked
    if is_for_someone or not (wish := line.matches("hypothetical")):
        return _as_typed(world, typed, _by_words_or_meaning(world, line))
    deed = Line(wish["deed"], world.language)
    if line.matches("supposing") and line.language.words["joiner"]:
        deed = spelling.expanded(Line(wordclass.in_the_present(deed.text), world.language))
    meant = moves.rule(world, deed) or _by_words_or_meaning(world, deed)
    meant = meant.options[0].ruling if meant.answer in ("stakes", "skill") and meant.options else meant
    is_looking = meant.intent in (Intent.LOOK, Intent.EXAMINE) or meant.deed in (
        "eavesdrop",
        "sense",
        "know",
        "read_person",
    )
    is_harmless = is_looking or (meant.intent == Intent.TALK and not meant.deed and not line.matches("supposing"))
    supposed = {"form": "odds", "attempt": meant.attempt or deed.attempt()}
    return meant if is_harmless or meant.form != "act" else meant.model_copy(update=supposed)


def _as_typed(world: World, typed: Line, ruling: Ruling) -> Ruling:
    """What the player states is remembered letter for letter, as an odd name may look like a slip of the fingers."""
    if ruling.said and ruling.said not in typed.text and ruling.answer != "asked":
        ruling.said = speech.words_of(world, typed)
    return ruling


def without_a_scene(text: str, system: str, reader: Reader) -> Reading:
    """The same judgement, where there is nothing to name and nobody to hear."""
    line = Line(text, language_of(text))
    reading = reader.read(line, system)
    if stock := asking.stock_question(line):
        return reading.settled(stock.intent, PLAIN)
    return reading.settled(line.verb.intent, PLAIN) if line.verb and _is_plain(line) and not line.verb.deed else reading


def _by_table(world: World, line: Line) -> Ruling | None:
    if ruling := asking.of_the_keeper(world, line) or party.rule(world, line) or trade.rule(world, line):
        return ruling
    if speech.is_remark(world, line):
        return None
    if line.matches("quitting") and not world.state.fight and not attempts.way_named(world, line):
        return Ruling(intent=Intent.MOVE, form="question", answer="quit")
    if line.matches("wishing"):
        return Ruling(intent=Intent.OTHER, form="question", answer="wish")
    if line.matches("negation") and not (speech.audience(world) and line.matches("to_you")):
        return Ruling(intent=Intent.OTHER, form="question", answer="refrain", topic=_shunned(world, line))
    return None if line.matches("asking") or line.matches("hypothetical") else moves.rule(world, line)


def _shunned(world: World, line: Line) -> str:
    named = mentions(world, line, [*world.things(), *world.people(), *world.creatures()])
    noun = matter.scenery(world, line)
    return world.the(named[0].named) if named else world.language.the(noun) if noun else ""


def _is_plain(line: Line) -> bool:
    return (
        line.is_led
        and len(line.verbs) == 1
        and not line.matches("asking")
        and len(line.language.keywords(line.core)) <= SHORT
    )


def _by_words_or_meaning(world: World, line: Line) -> Ruling:
    first = wording.rule(world, line)
    if framed := wording.by_grammar(world, line, first):
        return framed.model_copy(update={"confidence": PLAIN})
    if _is_settled(world, line, first) or (first.intent == Intent.TALK and speech.is_remark(world, line)):
        return first.model_copy(update={"confidence": PLAIN})
    reading = world.book.reader.read(line, world.rules.id)
    verb, confidence = main_verb(line, reading)
    taken = line.taken_as(verb, reading)
    ruling = wording.rule(world, taken)
    is_deed = not line.matches("asking") and not line.matches("quoted")
    if first.action and not ruling.action and (first.intent not in (Intent.EXAMINE, Intent.SEARCH) or not verb.deed):
        ruling = first
    elif is_deed and (claim := attempts.false_claim(world, line)):
        ruling = claim
    elif is_deed and not wording.is_apt(world, taken, ruling):
        ruling, confidence = _as_attempt(world, line, reading, ruling, confidence)
    if ruling.action:
        return ruling.model_copy(update={"confidence": PLAIN})
    if ruling.intent == Intent.ATTACK and not world.state.fight and not line.is_led and len(line.words) > RAMBLING:
        confidence = min(confidence, SURE - 0.1)
    if confidence < SURE and ruling.form == "act" and ruling.intent in _FATEFUL:
        return _ask_which_meaning(world, line, reading, ruling, confidence)
    return ruling.model_copy(update={"confidence": round(confidence, 2), "source": reading.source})


def _is_settled(world: World, line: Line, ruling: Ruling) -> bool:
    is_short = len(line.words) <= SHORT
    if ruling.action:
        is_talk = ruling.intent in (Intent.TALK, Intent.GIVE) and bool(line.matches("to_you") or line.matches("quoted"))
        is_own_verb = line.is_led and not (
            line.verb and line.verb.deed and ruling.intent in (Intent.EXAMINE, Intent.SEARCH)
        )
        return is_talk or is_own_verb or is_short or bool(line.matches("asking"))
    if line.verb is None:
        return (
            is_short
            and ruling.intent in (Intent.MOVE, Intent.EXAMINE, Intent.TALK)
            and bool(ruling.target)
            and not line.matches("asking")
        )
    if (
        ruling.answer in ("unseen", "not_owned")
        and not world.traits(ruling.topic)
        and len(line.words) > 1
        and wordclass.is_doubtful(ruling.topic)
    ):
        return False
    return _is_plain(line) and (len(line.language.keywords(line.core)) <= 2 or wording.is_apt(world, line, ruling))


def _as_attempt(
    world: World, line: Line, reading: Reading, otherwise: Ruling, confidence: float
) -> tuple[Ruling, float]:
    """What fits no rule is played as it was typed. A bare look for something that isn't here stays that."""
    if otherwise.intent in (Intent.EXAMINE, Intent.SEARCH) and otherwise.answer == "unseen":
        return otherwise, confidence
    if not line.attempt() or line.language is not world.language or not spelling.is_language(line):
        is_heard = bool(speech.audience(world)) and spelling.is_language(line)
        return (speech.rule(world, line.taken_as(Verb(Intent.TALK), reading)) if is_heard else otherwise), confidence
    typed = attempts.as_typed(world, line, reading)
    framed = handling.rule(world, line, "last_resorts")
    if framed and (typed.deed == "gesture" or framed.deed in ("climb", "visit", "")):
        typed = framed
    return typed, 1 - reading.chance_of(*_NOT_DEEDS)


def _ask_which_meaning(world: World, line: Line, reading: Reading, best: Ruling, confidence: float) -> Ruling:
    takes = [
        line.taken_as(Verb(Intent(intent)), reading) for intent, _ in reading.intents[:3] if intent != Intent.OTHER
    ]
    rulings = [best, *(each for take in takes if wording.is_apt(world, take, each := wording.rule(world, take)))][:3]
    options: dict[str, Ruling] = {}
    for each in [*rulings, attempts.as_typed(world, line, reading)]:
        if each.form == "act" and (label := choices.meaning(world, each)):
            options.setdefault(label, each.model_copy(update={"source": "choice"}))
    offered = [Option(label=label, ruling=each) for label, each in options.items()][:3]
    return Ruling(
        intent=best.intent,
        form="ask_back",
        answer="meaning",
        options=offered,
        confidence=round(confidence, 2),
        source=reading.source,
    )
