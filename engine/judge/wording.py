"""A ruling from a line's words and its main verb, and whether that ruling makes sense."""

from lanternkeeper.engine import stuff
from lanternkeeper.engine.adventure import Creature, Intent, Person, Thing
from lanternkeeper.engine.judge import asking, attempts, authored, deeds, handling, speech
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.mentions import mentions
from lanternkeeper.engine.language import stems
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.world import World

_VIOLENT = ("shift", "tie", "break", "force", "burn", "throw")
_OPEN_ANSWERS = ("unclear", "unseen", "not_owned", "nothing_here", "absent")
_NEEDS_ITS_STUFF = ("shift", "tie", "climb", "steal", "consume", "douse", "tame", "mark", "break", "force", "unlock")


def rule(world: World, line: Line) -> Ruling:
    if line.matches("first_aid") and not line.matches("asking"):
        return deeds.rule(world, line)
    if speech.is_speech(world, line) and not speech.is_inspection(world, line):
        return _said_or_done(world, line)
    if line.matches("asking"):
        return asking.of_nobody(world, line)
    if line.verb is None and speech.audience(world):
        said = speech.rule(world, line)
        is_name = bool(mentions(world, line, world.people())) and not said.topic
        if said.action or said.answer in ("hello", "thanks", "goodbye", "sorry") or is_name:
            return said
    return deeds.rule(world, line)


def by_grammar(world: World, line: Line, first: Ruling) -> Ruling | None:
    """What the line's grammar makes of it, unless it is speech, or the adventure has more than a look for it."""
    is_a_look = first.intent in (Intent.EXAMINE, Intent.SEARCH) and not (
        line.is_led and line.verb and line.verb.intent == first.intent
    )
    if (first.action and not is_a_look and first.intent != Intent.TALK) or speech.is_remark(world, line):
        return None
    if not first.action and line.text.startswith(('"', "“")) and not speech.audience(world):
        beasts = world.creatures()
        return Ruling(intent=Intent.TALK, target=beasts[0].id) if beasts else Ruling(intent=Intent.TALK, deed="noise")
    if line.matches("then_says") and speech.audience(world):
        return None
    framed = handling.rule(world, line)
    return framed and (attempts.false_claim(world, line) or framed)


def _said_or_done(world: World, line: Line) -> Ruling:
    """ "Dob, help me force the trapdoor" is speech, but what it asks for is a deed."""
    if line.verb is None and (done := deeds.rule(world, line)).action and _is_named_by(world, line, done.action):
        return done
    if not speech.audience(world) and (own := authored.find(world, line, Ruling(intent=Intent.OTHER), [])):
        return own
    said = speech.rule(world, line)
    if (
        not said.action
        and not said.deed
        and not line.matches("remarking")
        and line.verb
        and not line.matches("asking")
        and (line.verb.deed or line.verb.intent != Intent.TALK)
    ):
        done = deeds.rule(world, line)
        if (done.action and done.intent not in (Intent.EXAMINE, Intent.SEARCH)) or (
            done.deed and done.intent == Intent.TALK
        ):
            return done
    return said


def _is_named_by(world: World, line: Line, action_id: str) -> bool:
    """Whether the line begins with the adventure's own verb for something that isn't talk."""
    _, action = world.book.actions[action_id]
    return Intent.TALK not in action.intents and line.stems[:1] == stems(action.label)[:1]


def is_apt(world: World, line: Line, ruling: Ruling) -> bool:
    """Whether the things that a ruling found suit its verb. One that fails this has mistaken the line."""
    target, intent = world.get(ruling.target), ruling.intent
    if ruling.form == "question":
        return ruling.answer not in _OPEN_ANSWERS and (
            ruling.answer != "no_magic"
            or line.has("spell_words")
            or any(v.intent == Intent.CAST for v, _, _ in line.verbs)
        )
    if ruling.action or ruling.form != "act":
        return True
    if ruling.deed:
        return _suits_deed(world, ruling) and (not isinstance(target, Person) or _is_meant_for(world, line, ruling))
    is_held = world.knows(f"has:{ruling.target}")
    return {
        Intent.TAKE: (isinstance(target, Thing) and target.portable and not is_held)
        or (not target and "loose" in world.traits(ruling.topic)),
        Intent.DROP: is_held,
        Intent.GIVE: bool(ruling.target) and world.knows(f"has:{ruling.means}"),
        Intent.USE: isinstance(target, Thing) and bool(target.heals),
        Intent.OPEN: not is_held
        and bool(world.traits(world.name(target) if target else ruling.topic) & {"way", "container"}),
        Intent.MOVE: (bool(target) and ruling.target != world.state.scene) or _is_only_a_place(line),
        Intent.FLEE: bool(target or world.foes_in_sight()),
        Intent.ATTACK: bool(target) or (bool(world.foes_in_sight()) and not deeds.names_something_else(world, line)),
        Intent.TALK: bool(target) or bool(line.verb_end) or bool(line.matches("quoted")),
        Intent.REST: bool(line.verb_end),
    }.get(intent, True)


def _is_only_a_place(line: Line) -> bool:
    """ "Go to the cathedral" is a journey, even where there is none to go to."""
    return line.verb_start == 0 < line.verb_end and line.matches("journey") is not None


def _is_meant_for(world: World, line: Line, ruling: Ruling) -> bool:
    """Violence is done to someone only if they come straight after its verb, and are not merely mentioned."""
    if ruling.deed not in _VIOLENT or line.has("at_someone"):
        return True
    opening = Line(line.language.words["joiner"].join(line.words[line.verb_end :][:2]), line.language)
    return opening.has("someone") or bool(mentions(world, opening, world.people()))


def _suits_deed(world: World, ruling: Ruling) -> bool:
    target = world.get(ruling.target)
    if ruling.deed not in _NEEDS_ITS_STUFF or (target and not isinstance(target, Thing)):
        return ruling.deed not in ("tie", "mark", "climb") or isinstance(target, Creature)
    found = world.traits(ruling.topic or (world.name(target) if target else ""))
    wanted = {"break": "breaks", "tie": "climbs", "mark": "stone", "force": "container", "unlock": "container"}.get(
        ruling.deed, ""
    )
    return not ruling.is_absent and bool(found & {wanted, stuff.deed_rules(ruling.deed).get("wants")})
