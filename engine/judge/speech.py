"""Lines that are said to someone."""

from lanternkeeper.engine.adventure import Intent, Named, Placed, Scene
from lanternkeeper.engine.judge import authored, frames, spoken, topics
from lanternkeeper.engine.judge.line import Line, Verb
from lanternkeeper.engine.judge.matter import scenery
from lanternkeeper.engine.judge.mentions import mentions, places
from lanternkeeper.engine.ruling import Option, Ruling
from lanternkeeper.engine.talk import directions
from lanternkeeper.engine.talk.questions import Speech
from lanternkeeper.engine.world import World

EARLY = 5


def audience(world: World) -> list[Named]:
    return [*world.people(), *(creature for creature in world.creatures() if creature.sheet.speaks)]


def is_speech(world: World, line: Line) -> bool:
    if is_remark(world, line) or (line.matches("then_says") and mentions(world, line, audience(world))):
        return True
    verb, is_asking = line.verb if line.is_led else None, bool(line.matches("asking"))
    if (
        verb
        and not is_asking
        and not line.matches("quoted")
        and (line.reading or not (line.matches("addressing") or line.matches("to_you")))
    ):
        return verb.intent in (Intent.TALK, Intent.GIVE) or (bool(audience(world)) and _is_to_them(line))
    if not audience(world) or (frames.is_an_order(line) and not is_asking and not line.matches("quoted")):
        return False
    if line.matches("addressing") or line.matches("to_you") or line.matches("quoted"):
        return True
    if is_asking and _is_in_conversation(world, line):
        return True
    if is_asking and mentions(world, line, world.foes_who_are("unaware")):
        return False
    if is_asking and (line.matches("about_them") or line.matches("is_there") or scenery(world, line)):
        return False
    if line.reading and not world.people():  # A word to foes can start a fight, so it must clearly be one.
        return not is_asking and line.reading.chance_of(Intent.TALK) > 0.6
    if line.reading:
        return line.reading.chance_of(Intent.TALK) > 0.2 or bool(is_asking and line.reading.intent == Intent.RECALL)
    is_a_place = any(len(each.positions) == len(line.language.keywords(line.core)) for each in places(world, line))
    is_loose = (line.verb is None and not is_a_place) or line.verb_start > 1
    return is_loose and bool(world.state.listener or world.foes_who_are("wary"))


def is_for_someone(world: World, line: Line) -> bool:
    """Whether a question is plainly put to someone here, and not to the keeper."""
    hearers = audience(world)
    is_called = any(spoken.is_called(line, each) for each in mentions(world, line, hearers))
    is_spoken = line.matches("quoted") or line.matches("to_you") or line.matches("addressing")
    return bool(hearers) and bool(is_called or is_spoken or _is_in_conversation(world, line))


def is_inspection(world: World, line: Line) -> bool:
    """ "What's in the chest?" is a look, even in company. "What's in the cellars?" is a question for the company."""
    if not line.matches("inspecting") or line.matches("to_you"):
        return False
    words = Speech(line.text, world.language)
    hearers = [each for each in audience(world) if isinstance(each, Placed) and each not in world.foes_in_sight()]
    named = [directions.subject(world, each, words) for each in hearers if each.id == world.state.listener]
    return not any(
        (isinstance(each, Scene) and each != world.scene) or (not each and words.kind == "ahead") for each in named
    )


def _is_in_conversation(world: World, line: Line) -> bool:
    """A question goes to whoever the hero is talking with, unless it is about that person, or is for the oracle."""
    words = Speech(line.text, world.language)
    listening = [each for each in audience(world) if each.id == world.state.listener]
    listening += [each for each in world.people() if directions.can_answer(world, each, words)]
    is_of_them = line.matches("sincerity") or (line.matches("about_them") and line.matches("seeming"))
    is_for_oracle = line.matches("is_there") and not line.has("anyone") and line.matches("hereabouts")
    return bool(listening) and not is_of_them and not is_for_oracle


def _is_to_them(line: Line) -> bool:
    """A "you" early in an order is the hearer. Late in a deed, as in "… like you would a dog", it is nobody."""
    found = line.matches("to_you")
    return bool(found and (not line.attempt() or len(line.text[: found.start()].split()) < EARLY))


def is_remark(world: World, line: Line) -> bool:
    """Whether a line with no quotes can only be something said: "my sister lives in Leeds", or "Hester, sit down"."""
    hearers = [each for each in audience(world) if each not in world.foes_in_sight()]
    if not hearers or world.state.fight:
        return False
    is_called = len(line.words) > 2 and any(spoken.is_called(line, m) for m in mentions(world, line, hearers))
    if is_called and not line.is_led:
        return True
    if world.state.listener and line.matches("urging"):
        return True
    return bool(line.matches("remarking")) and not line.matches("reasoning")


def _addressed(world: World, line: Line) -> tuple[list[Named], frozenset[int]]:
    """Who may be meant, and the words that say so."""
    hearers = [*world.people(), *world.creatures()]
    if mention := spoken.addressee(world, line, hearers):
        return [mention.named], mention.positions
    if foes := world.foes_who_are("wary", "hostile"):
        return [foes[0]], frozenset()
    for id in (world.state.focus, world.state.listener):
        if listening := [hearer for hearer in audience(world) if hearer.id == id]:
            return listening, frozenset()
    return list(world.people()) or audience(world)[:1], frozenset()


def words_of(world: World, line: Line) -> str:
    return spoken.speech(world, line, _addressed(world, line)[1]).text


def _absent(world: World, line: Line) -> str:
    """Whom "ask Hester …" is for, if the hero has met them and they aren't here."""
    met = [each for each in world.adventure.people if world.knows(f"met:{each.id}") and each not in world.people()]
    found = spoken.addressee(world, line, met) if line.is_led and not line.matches("direct") else None
    is_object = found and line.verb_end <= found.start <= line.verb_end + 1 and not line.matches("quoted")
    return world.the(found.named) if found and is_object else ""


def _fallen(world: World, line: Line) -> str:
    """Whom "talk to the miller" is for, if they lie here."""
    found = [each for each in mentions(world, line, world.fallen()) if each.start <= line.verb_end + 2]
    return (
        world.language.the(world.name(found[0].named))
        if found and not set(line.words[: found[0].start]) & set(line.language.words["about"].split())
        else ""
    )


def rule(world: World, line: Line, by_meaning: bool = True) -> Ruling:
    is_giving = line.is_led and line.verb and line.verb.intent == Intent.GIVE and not line.matches("direct")
    intent = Intent.GIVE if is_giving else Intent.TALK
    candidates, naming = _addressed(world, line)
    if not naming and line.is_led and not line.matches("asking") and (dead := _fallen(world, line)):
        return Ruling(intent=intent, form="question", answer="fallen", topic=dead)
    if not naming and (wanted := line.matches("talk_to")) and not line.matches("asking"):
        things = mentions(world, line, world.things())
        if line.language.keywords(wanted["name"]) and (things or (not candidates and scenery(world, line))):
            return Ruling(intent=intent, target=things[0].named.id if things else "", topic=scenery(world, line))
        if line.language.keywords(wanted["name"]) and not line.has("anyone") and not line.matches("direct"):
            return Ruling(intent=intent, form="question", answer="absent", topic=wanted["name"])
    if not naming and (absent := _absent(world, line)):
        return Ruling(intent=intent, form="question", answer="absent", topic=absent)
    ruling = said_to(world, line, candidates, naming, intent, by_meaning)
    if ruling.action:
        return ruling
    if not spoken.speech(world, line, naming).is_personal and (own := authored.find(world, line, ruling, [])):
        return own
    if len(candidates) < 2:
        return ruling.model_copy(update={"target": candidates[0].id if candidates else ""})
    options = [Option(label=world.name(c), ruling=ruling.model_copy(update={"target": c.id})) for c in candidates]
    if line.has("anyone") or (ruling.said and not ruling.approach and not ruling.means and not line.has("someone")):
        return options[0].ruling  # Words that are spoken to the room are answered by the first in it.
    return Ruling(intent=intent, form="ask_back", answer="person", options=options, confidence=0.5)


def said_to(
    world: World, line: Line, hearers: list[Named], naming: frozenset[int], intent: Intent, by_meaning: bool = True
) -> Ruling:
    """It has a target only if one of the hearers' own topics answers it."""
    words = spoken.speech(world, line, naming)
    ruling = Ruling(intent=intent, said=words.text, answer="asked" if words.question else "")
    pressure = _pressure(line) if intent == Intent.TALK else ""
    fit = topics.find(world, line, words, hearers, by_meaning and intent == Intent.TALK)
    if fit and not (world.is_spent(fit.action) and (pressure or (line.verb and line.verb.approach))):
        return ruling.model_copy(update={"target": fit.owner.id, "action": fit.action.id, "source": "adventure"})
    rest = [
        word
        for position, (word, root) in enumerate(zip(line.words, line.stems, strict=True))
        if position not in naming
        and root not in line.language.filler
        and not (line.is_led and position < line.verb_end)
    ]
    gifts = [m.named.id for m in mentions(world, line, [*world.carried(), *world.things()])]
    is_armed = intent == Intent.TALK and any(
        m.named.name == w.name for m in mentions(world, line, world.carried()) for w in world.hero.weapons
    )
    courtesy = next((name for name in ("hello", "thanks", "goodbye", "sorry") if line.has(name)), "")
    if courtesy and not words.question and words.kind in ("", courtesy) and (len(rest) < 3 or words.kind):
        ruling.answer = courtesy
    ruling.means, ruling.topic = "".join(gifts[:1]), line.language.words["joiner"].join(rest[:4])
    ruling.approach = _manner(line, bool(world.foes_in_sight())) or "threaten" * (is_armed or line.has("menace"))
    if pressure and not world.foes_in_sight():
        ruling.deed, ruling.approach, ruling.topic = pressure, Verb.of(pressure).approach, ""
    return ruling


def _pressure(line: Line) -> str:
    """The deed, where the words themselves are a threat or a plea."""
    if line.has("menace") or line.matches("threatening"):
        return "threaten"
    return "persuade" if line.matches("pleading") else ""


def _manner(line: Line, is_to_foes: bool) -> str:
    """Whether it is a plea, a lie or a threat, by its verb or else by its sense."""
    if line.verb and line.verb.approach:
        return line.verb.approach
    if line.matches("bluffing") and is_to_foes:
        return "deceive"
    deed, chance = line.reading.deeds[0] if line.reading and not line.matches("asking") else ("", 0)
    return Verb.of(deed).approach if deed in ("lie", "threaten", "persuade") and chance > 0.3 else ""
