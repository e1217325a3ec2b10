"""Lines that are said to someone."""

from lanternkeeper.engine.adventure import Intent, Named
from lanternkeeper.engine.judge import authored
from lanternkeeper.engine.judge.line import Line, Verb
from lanternkeeper.engine.judge.matter import scenery
from lanternkeeper.engine.judge.mentions import mentions
from lanternkeeper.engine.ruling import Option, Ruling
from lanternkeeper.engine.world import World

EARLY = 5


def audience(world: World) -> list[Named]:
    return [*world.people(), *(creature for creature in world.creatures() if creature.sheet.speaks)]


def is_speech(world: World, line: Line) -> bool:
    verb, is_asking = line.verb if line.is_led else None, bool(line.matches("asking"))
    if (
        verb
        and not is_asking
        and not line.matches("quoted")
        and (line.reading or not (line.matches("addressing") or line.matches("to_you")))
    ):
        return verb.intent in (Intent.TALK, Intent.GIVE) or (bool(audience(world)) and _is_to_them(line))
    if not audience(world):
        return False
    if line.matches("addressing") or line.matches("to_you") or line.matches("quoted"):
        return True
    if is_asking and (line.matches("about_them") or line.matches("is_there") or scenery(world, line)):
        return False
    if line.reading and not world.people():  # A word to foes can start a fight, so it must clearly be one.
        return not is_asking and line.reading.chance_of(Intent.TALK) > 0.6
    if line.reading:
        return line.reading.chance_of(Intent.TALK) > 0.2 or bool(is_asking and line.reading.intent == Intent.RECALL)
    is_loose = line.verb is None or line.verb_start > 1
    return is_loose and bool(world.state.listener or world.foes_who_are("wary"))


def _is_to_them(line: Line) -> bool:
    """A "you" early in an order is the hearer. Late in a deed, as in "… like you would a dog", it is nobody."""
    found = line.matches("to_you")
    return bool(found and (not line.attempt() or len(line.text[: found.start()].split()) < EARLY))


def _addressed(world: World, line: Line) -> tuple[list[Named], frozenset[int]]:
    """Who may be meant, and the words that say so. Someone named after "about" is a topic and not a listener."""
    hearers = [*world.people(), *world.creatures()]
    about = set(line.language.words["about"].split())
    for mention in mentions(world, line, hearers):
        if not about & set(line.words[: mention.start]):
            return [mention.named], mention.positions
    if foes := world.foes_who_are("wary", "hostile"):
        return [foes[0]], frozenset()
    listening: list[Named] = [hearer for hearer in hearers if hearer.id == world.state.listener]
    return listening or list(world.people()) or audience(world)[:1], frozenset()


def rule(world: World, line: Line) -> Ruling:
    is_led = line.is_led
    intent = Intent.GIVE if is_led and line.verb and line.verb.intent == Intent.GIVE else Intent.TALK
    candidates, naming = _addressed(world, line)
    if not naming and (wanted := line.matches("talk_to")) and line.language.keywords(wanted["name"]):
        things = mentions(world, line, world.things())
        if things or (not candidates and scenery(world, line)):
            return Ruling(intent=intent, target=things[0].named.id if things else "", topic=scenery(world, line))
        if not line.has("anyone"):
            return Ruling(intent=intent, form="question", answer="absent", topic=wanted["name"])
    if topic := authored.find(world, line, Ruling(intent=intent), [each.id for each in candidates]):
        return topic
    rest = [
        word
        for position, (word, root) in enumerate(zip(line.words, line.stems, strict=True))
        if position not in naming and root not in line.language.filler and not (is_led and position < line.verb_end)
    ]
    gifts = [m.named.id for m in mentions(world, line, [*world.carried(), *world.things()])]
    is_armed = intent == Intent.TALK and any(
        m.named.name == w.name for m in mentions(world, line, world.carried()) for w in world.hero.weapons
    )
    courtesy = next((name for name in ("hello", "thanks", "goodbye", "sorry", "who") if line.has(name)), "")
    ruling = Ruling(
        intent=intent,
        means=gifts[0] if gifts else "",
        topic=line.language.words["joiner"].join(rest[:4]),
        approach=_manner(line) or "threaten" * (is_armed or line.has("menace")),
        answer=courtesy if len(rest) < 3 and courtesy else "asked" if line.matches("asking") else "",
    )
    if len(candidates) < 2:
        return ruling.model_copy(update={"target": candidates[0].id if candidates else ""})
    options = [Option(label=world.name(c), ruling=ruling.model_copy(update={"target": c.id})) for c in candidates]
    return Ruling(intent=intent, form="ask_back", answer="person", options=options, confidence=0.5)


def _manner(line: Line) -> str:
    """Whether it is a plea, a lie or a threat, by its verb or else by its sense."""
    if line.verb and line.verb.approach:
        return line.verb.approach
    deed, chance = line.reading.deeds[0] if line.reading and not line.matches("asking") else ("", 0)
    return Verb.of(deed).approach if deed in ("lie", "threaten", "persuade") and chance > 0.3 else ""
