"""Lines that name a spell, a feature or a manoeuvre."""

import re

from lanternkeeper.engine.adventure import Creature, Intent, Named
from lanternkeeper.engine.judge import party
from lanternkeeper.engine.judge.line import Line, is_typo, phrases
from lanternkeeper.engine.judge.mentions import member, mentions
from lanternkeeper.engine.language import stems
from lanternkeeper.engine.offers import moves
from lanternkeeper.engine.rules.base import Move
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.world import World


def _position(line: Line, phrase: tuple[str, ...]) -> range | None:
    """A name of two words may be typed as one, and a long word may have a slip in it."""
    for start, root in enumerate(line.stems):
        run = line.stems[start : start + len(phrase)]
        if len(run) == len(phrase) and all(
            a == b or (len(b) > 5 and is_typo(a, b)) for a, b in zip(run, phrase, strict=True)
        ):
            return range(start, start + len(phrase))
        if (
            len(phrase) == 2
            and root.startswith(phrase[0])
            and root.endswith(phrase[1])
            and len(root) <= len("".join(phrase)) + 1
        ):
            return range(start, start + 1)
    return None


def _is_invoked(line: Line, move: Move, place: range) -> bool:
    """ "Cast light" and "fire bolt the rat" name a spell. "Light the lamp" and "sleep" don't."""
    if place.start == 0:
        return (
            not move.name
            or line.verb is None
            or line.verb_start > 0
            or line.verb_end < place.stop
            or move.intent != Intent.CAST
        )
    verb = line.verb.intent if line.verb and line.verb_end <= place.start else None
    is_close = place.start - line.verb_end <= 2
    if move.intent == Intent.CAST:
        return (
            verb == Intent.CAST
            or (verb in (Intent.ATTACK, Intent.USE, Intent.OTHER) and len(place) > 1)
            or (verb == Intent.ATTACK and line.verb is not None and move.target == "foe")
        )
    return (verb in (Intent.USE, Intent.TAKE) and is_close and bool(move.name or line.has("an_action"))) or (
        bool(move.name) and verb in (Intent.ATTACK, Intent.CAST, Intent.MOVE, Intent.OTHER)
    )


def find(world: World, line: Line) -> tuple[Move, range] | None:
    """The move that the line names at most length."""
    listed, found = line.language.words["moves"], []
    for move in moves(world):
        names = [
            *([tuple(stems(move.name))] if move.name else []),
            *(phrases(listed[move.id]) if move.id in listed else ()),
        ]
        places = [place for name in names if (place := _position(line, name)) and _is_invoked(line, move, place)]
        found += [(move, place) for place in places]
    return max(found, key=lambda each: len(each[1]), default=None)


def has_a_joint(world: World, line: Line) -> bool:
    """Whether the line's "and" is part of a name, such as Purify Food and Drink."""
    found = find(world, line)
    return found is not None and re.search(line.language.words["then"], found[0].name) is not None


def rule(world: World, line: Line) -> Ruling | None:
    if line.matches("quoted") or not (found := find(world, line)):
        return None
    move, place = found
    rest = Line(" ".join(["x", *line.words[: place.start], *line.words[place.stop :]]), line.language)
    candidates: list[Named] = [*world.creatures(), *world.people(), *world.things()]
    named = [mention.named for mention in mentions(world, rest, candidates)]
    creature = next((each for each in named if isinstance(each, Creature)), None)
    is_at_someone = creature is not None or (
        not named and (rest.has("someone") or rest.has("several") or not rest.object() or rest.has("foes"))
    )
    if not move.name and move.target == "foe" and not is_at_someone:
        return None
    friend = party.named_in(world, rest)
    if move.id == "divine_spark" and (friend or not world.foes_in_sight() or rest.has("healing")):
        move = next(each for each in moves(world) if each.id == "healing_spark")
    target = member(world, rest, creature) if creature else named[0].id if named else ""
    level = line.matches("slot_level")
    is_attack = (
        line.verb is not None
        and line.verb.intent == Intent.ATTACK
        and move.target == "self"
        and move.intent != Intent.CAST
    )
    return Ruling(
        intent=Intent.ATTACK if is_attack else move.intent,
        move=move.id,
        target=friend if move.target == "ally" else target,
        number=int(level["before"] or level["after"]) if level else rest.quantity() * (move.id == "lay_on_hands"),
        action="" if creature else _solved(world, move, named),
        confidence=0.9,
    )


def _solved(world: World, move: Move, named: list[Named]) -> str:
    """The adventure's own action that a spell brings off."""
    skills = {skill for approach in move.solves for skill in world.rules.skills_for(approach)}
    fitting = [
        (owner in named, action.id)
        for owner, action in world.actions()
        if world.holds(action.needs)
        and not world.knows(f"done:{action.id}")
        and (
            move.name.lower() in action.spells
            or (
                action.check
                and skills & set(action.check.skills)
                and (owner in named or ("unlock" in move.solves and Intent.OPEN in action.intents))
            )
        )
    ]
    is_busy = world.foes_who_are("wary", "hostile") and not named
    return max(fitting)[1] if fitting and not is_busy else ""
