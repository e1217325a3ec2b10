"""Lines that do something."""

import re

from lanternkeeper.engine.adventure import Creature, Intent, Named, Person
from lanternkeeper.engine.judge import attempts, authored
from lanternkeeper.engine.judge.line import Line, Verb
from lanternkeeper.engine.judge.matter import nouns, ordinary, scenery
from lanternkeeper.engine.judge.mentions import (
    in_reach,
    is_direction,
    member,
    mentions,
    names_another_place,
    near_ways,
    places,
    rivals,
)
from lanternkeeper.engine.language import stems
from lanternkeeper.engine.offers import offers
from lanternkeeper.engine.ruling import Option, Ruling
from lanternkeeper.engine.world import World

MOST_SHOTS = 3
LATEST_VERB = 5
"""A verb further into the line than this is taken for part of a remark."""
_ANSWERS = {
    Intent.GIVE: "unclear",
    Intent.INVENTORY: "inventory",
    Intent.RULES_QUESTION: "rules",
    Intent.RECALL: "wonder",
}
_NEEDS_A_THING = (Intent.EXAMINE, Intent.TAKE, Intent.DROP, Intent.USE, Intent.OPEN)


def ask_which(world: World, ruling: Ruling, candidates: list[Named], about: str = "thing") -> Ruling:
    if len({world.name(candidate) for candidate in candidates}) == 1:
        return ruling.model_copy(update={"target": candidates[0].id})
    options = []
    for candidate in candidates:
        actions = [a.id for a in candidate.actions if ruling.intent in a.intents and world.is_fresh(a)]
        meant = ruling.model_copy(update={"target": candidate.id, "action": "".join(actions[:1])})
        options.append(Option(label=world.name(candidate), ruling=meant))
    return Ruling(intent=ruling.intent, form="ask_back", answer=about, options=options[:6], confidence=0.5)


def rule(world: World, line: Line) -> Ruling:
    found = mentions(world, line, in_reach(world))
    named: list[Named] = [mention.named for mention in found]
    named = named + _meant_by_pronoun(world, line, named)
    verb = (
        line.verb if line.verb and (line.is_led or line.verb_start < LATEST_VERB) else _implied_verb(world, line, named)
    )
    if line.matches("unseen") and verb.intent in (Intent.MOVE, Intent.TAKE):
        verb = Verb.of("sneak")
    elif verb.deed == "sense" and named and not world.knows(f"examined:{named[0].id}"):
        verb = Verb(Intent.EXAMINE)
    elif verb.intent == Intent.DROP and line.matches("dropping_in"):
        verb = Verb.of("throw")
    elif line.matches("first_aid"):
        verb = Verb.of("heal")
    elif line.matches("through") and (ways := near_ways(world, line)):
        return ask_which(world, Ruling(intent=Intent.MOVE, confidence=0.85), ways, "way")
    intent = verb.intent
    if intent in (Intent.LOOK, Intent.EXAMINE):
        is_general = not named and (not line.object() or line.has("surroundings") or _names_here(world, line))
        intent = Intent.LOOK if is_general else Intent.EXAMINE
    ruling = Ruling(intent=intent, approach=verb.approach)
    fit = authored.find(world, line, ruling, [each.id for each in named]) if intent != Intent.LOOK else None
    if (
        fit
        and intent == Intent.ATTACK
        and world.foes_who_are("wary", "hostile")
        and not isinstance(world.get(fit.target), Creature)
    ):
        fit = None
    if intent in (Intent.MOVE, Intent.FLEE) or (not fit and _is_a_way_of_going(world, line, verb)):
        going = _going(world, line, ruling, named)
        if going:
            return going
        intent = ruling.intent = Intent.EXAMINE if intent == Intent.MOVE else intent
        fit = fit or authored.find(world, line, ruling, [each.id for each in named])
        if fit:
            fit.intent = intent
    if len(found) > 1 and len(rivals(found)) > 1 and intent in _NEEDS_A_THING:
        return ask_which(world, ruling, rivals(found))
    if fit:
        check = world.book.beats[fit.action].check
        usual = world.rules.skills_for(verb.approach) if verb.approach else []
        meant = (
            [attempts.named_skill(world, line, check.skills), *(s for s in usual if s in check.skills)] if check else []
        )
        return fit.model_copy(update={"skill": next(filter(None, meant), "")})
    is_armed = any(each.name == weapon.name for each in named for weapon in world.hero.weapons)
    is_aimed = verb.deed == "throw" or (intent == Intent.USE and (line.has("at_someone") or world.state.fight))
    is_pelting = verb.deed == "throw" and line.has("at_someone") and any(isinstance(each, Creature) for each in named)
    if is_pelting or (is_aimed and is_armed and world.foes_in_sight()):
        intent = ruling.intent = Intent.ATTACK
    if intent == Intent.ATTACK:
        return _attack(world, line, ruling, named)
    if verb.deed or intent in (Intent.OTHER, Intent.CAST):
        return _improvised(world, line, ruling, verb, named)
    if intent == Intent.WAIT:
        return ruling.model_copy(update={"number": _minutes(line)})
    if intent == Intent.REST:
        return ruling.model_copy(update={"answer": "long" * line.has("long_rest")})
    if named and intent not in _ANSWERS:
        things = [each for each in named if not world.knows(f"has:{each.id}")] if intent != Intent.USE else []
        return ruling.model_copy(update={"target": (things if things and intent != Intent.DROP else named)[0].id})
    return _unnamed(world, line, ruling)


def _minutes(line: Line) -> int:
    """How long a wait is to be, or 0."""
    for pattern, each in line.language.words["spans"].items():
        if found := re.search(pattern, line.text, re.IGNORECASE):
            return int(each) * (Line.as_object(found[0], line.language).quantity() or 1)
    return 0


def names_something_else(world: World, line: Line) -> bool:
    """Whether a blow is aimed at a thing."""
    return bool(mentions(world, line, world.things()) or ordinary(world, line))


def _is_a_way_of_going(world: World, line: Line, verb: Verb) -> bool:
    """ "Sneak upstairs" goes somewhere. "Climb out onto the roof" doesn't, whatever lies outside."""
    if verb.approach not in ("sneak", "climb", "jump", "swim") or verb.deed == "hide":
        return False
    return names_another_place(world, line) or (verb.deed != "swim" and not nouns(world, line))


def _meant_by_pronoun(world: World, line: Line, named: list[Named]) -> list[Named]:
    if line.has("someone") and not any(isinstance(each, Person | Creature) for each in named):
        is_fight = line.verb is not None and line.verb.intent == Intent.ATTACK and bool(world.creatures())
        company: list[Named] = [*world.foes_in_sight(), *world.creatures(), *([] if is_fight else world.people())]
        return sorted(company, key=lambda each: each.id != (world.state.focus if is_fight else world.state.listener))[
            :1
        ]
    if line.has("several") and not named and world.foes_in_sight():
        return [world.foes_in_sight()[0]]
    if line.has("pronouns") and not named:
        return [each for each in in_reach(world) if each.id == world.state.focus and not isinstance(each, Person)]
    return []


def _names_here(world: World, line: Line) -> bool:
    return not scenery(world, line) and bool(mentions(world, line, [world.scene]))


def _implied_verb(world: World, line: Line, named: list[Named]) -> Verb:
    """A bare name is something to examine, or somewhere to go."""
    words = [word for word in line.words if word not in line.language.words["articles"].split() and word != "to"]
    found = mentions(world, line, named) or places(world, line)
    if found and len(found[0].positions) >= len(words):
        return Verb(Intent.EXAMINE if named else Intent.MOVE)
    ways = stems(" ".join(line.language.words[listed] for listed in ("directions", "onward", "backward")))
    is_way = bool(words) and set(stems(" ".join(words))) <= set(ways)
    return Verb(Intent.MOVE if is_way else Intent.OTHER)


def _going(world: World, line: Line, ruling: Ruling, named: list[Named]) -> Ruling | None:
    """Where a line wants to go. None if it only goes up to something in this scene."""
    is_travel = ruling.intent in (Intent.MOVE, Intent.FLEE)
    move = ruling.model_copy(update={"intent": ruling.intent if is_travel else Intent.MOVE})
    known = [m.named for m in places(world, line) if not (named and is_direction(line, m))]
    if named and (not known or known[0] == world.scene) and not isinstance(named[0], Creature):
        return None
    if known and (known[0] != world.scene or not (line.has("onward") or line.has("backward"))):
        return ask_which(world, move, known, "way") if is_travel or known[0] != world.scene else None
    if ruling.intent == Intent.FLEE:
        return move
    if len(line.words) > LATEST_VERB and "way" not in world.traits(noun := scenery(world, line)) and noun:
        return None  # "Walk out through the barley" doesn't leave the field.
    exits = [world.book.scenes[exit.to] for exit in world.exits()]
    unexplored: list[Named] = [scene for scene in exits if not world.knows(f"visited:{scene.id}")]
    if line.has("backward") and world.state.came_from:
        return move.model_copy(update={"target": exits[0].id if len(exits) == 1 else world.state.came_from})
    if line.has("onward") or line.has("backward") or (is_travel and not line.object() and not line.verb_start):
        return ask_which(world, move, unexplored or list(exits), "way") if exits else move
    if not is_travel or named or scenery(world, line):
        return None
    if not exits or not line.has("directions"):
        return move
    return ask_which(world, move, list(exits), "way") if len(exits) > 1 else move


def _attack(world: World, line: Line, ruling: Ruling, named: list[Named]) -> Ruling:
    victims = [each for each in named if isinstance(each, Creature | Person)]
    if not victims and (fallen := mentions(world, line, world.fallen())) and not world.foes_in_sight():
        return Ruling(intent=ruling.intent, form="question", answer="fallen", topic=world.the(fallen[0].named))
    if not victims and (foes := world.foes_in_sight()) and "#" in member(world, line, foes[0]):
        victims = [max(foes, key=lambda foe: world.headcount([foe]))]
    arms = [each for each in named if world.knows(f"has:{each.id}")]
    if not victims and not line.has("foes") and (len(named) > len(arms) or scenery(world, line)):
        if not any(verb.intent == Intent.ATTACK or verb.deed == "break" for verb, _, _ in line.verbs):
            return Ruling(intent=Intent.OTHER, form="question", answer="unclear")
        return attempts.rule(world, line, Verb.of("break"), named)
    if victims and isinstance(victims[0], Person) and not mentions(world, line, victims[:1]):
        label = world.language.say("offer_attack", what=world.the(victims[0]))
        options = [Option(label=label, ruling=ruling.model_copy(update={"target": victims[0].id}))]
        return Ruling(intent=ruling.intent, form="ask_back", answer="sure", options=options, confidence=0.5)
    claimed = line.matches("with_weapon")
    if claimed and not arms:
        return Ruling(intent=ruling.intent, form="question", answer="not_owned", topic=claimed["name"])
    style = [
        w.name
        for w in world.rules.weapons(world.you)
        if (line.has("shooting") and w.range) or (line.has("unarmed") and "unarmed" in w.properties)
    ]
    missile = line.object_name() if ruling.approach == "throw" and not arms else ""
    update = {
        "target": member(world, line, victims[0]) if victims else "",
        "means": arms[0].id if arms else "",
        "topic": missile or "".join(style[:1]),
        "number": (line.quantity() or MOST_SHOTS * line.has("volley")) if line.has("shooting") else 0,
        "answer": "shoot" * line.has("shooting"),
    }
    return ruling.model_copy(update=update)


def _improvised(world: World, line: Line, ruling: Ruling, verb: Verb, named: list[Named]) -> Ruling:
    if verb.intent == Intent.CAST:
        return Ruling(intent=Intent.CAST, form="question", answer="no_magic")
    if verb.deed and (line.is_led or verb.deed == "heal"):
        return attempts.rule(world, line, verb, named)
    about = set() if line.reading else {each.id for each in named}
    if options := [offer for offer in offers(world, whole=True) if offer.ruling.target in about][:3]:
        return Ruling(intent=Intent.OTHER, form="ask_back", answer="deed", options=options, confidence=0.4)
    return Ruling(intent=Intent.OTHER, form="question", answer="unclear", confidence=0.2)


def _having(world: World, words: list[str]) -> Named | None:
    """The thing in sight that a look would show to have this part, as headstones have names."""
    wanted = set(stems(" ".join(words)))
    return next((each for each in world.things() if wanted and wanted <= set(stems(each.text))), None)


def _unnamed(world: World, line: Line, ruling: Ruling) -> Ruling:
    """The line names nothing that the adventure has an entry for."""
    intent, words = ruling.intent, line.object()
    if fallen := mentions(world, line, world.fallen()):
        return Ruling(
            intent=intent, form="question", answer="fallen", topic=world.language.the(world.name(fallen[0].named))
        )
    is_at_a_way = intent in (Intent.OPEN, Intent.USE, Intent.TAKE) or (line.matches("into") and intent == Intent.SEARCH)
    if is_at_a_way and (ways := near_ways(world, line)):
        return ask_which(world, ruling.model_copy(update={"intent": Intent.MOVE}), ways, "way")
    if intent in (Intent.SEARCH, Intent.EXAMINE) and not scenery(world, line) and (ways := near_ways(world, line)):
        return Ruling(intent=intent, form="question", answer="next_door", topic=world.in_sentence(ways[0]))
    if intent == Intent.SEARCH:
        wanted = ordinary(world, line) if line.matches("looking_for") else ""
        if wanted and "loose" in world.traits(wanted):
            return Ruling(intent=Intent.TAKE, topic=wanted, answer="find")
        is_general = line.has("surroundings") or line.matches("looking_for") or _names_here(world, line)
        search = Line(world.language.say("offer_search"), world.language)
        if is_general and (fit := authored.find(world, search, ruling, [])):
            return fit
        if words and not is_general and not ordinary(world, line) and len(line.words) < LATEST_VERB:
            return Ruling(intent=intent, form="question", answer="unseen", topic=line.object_name())
        sought = line.matches("sought")
        said = line.retold(sought["name"]) if sought else ""
        return ruling.model_copy(update={"topic": "" if is_general else ordinary(world, line), "said": said})
    if answer := _ANSWERS.get(intent):
        return Ruling(intent=intent, form="question", answer=answer, topic=line.text)
    if intent == Intent.TALK:
        return ruling.model_copy(update={"topic": scenery(world, line)})
    if intent not in _NEEDS_A_THING:
        return ruling
    if (noun := scenery(world, line) or ordinary(world, line)) and not line.matches("claim"):
        return ruling.model_copy(update={"topic": noun})
    if intent == Intent.EXAMINE and (whole := _having(world, words)):
        return authored.find(world, line, ruling, [whole.id]) or ruling.model_copy(update={"target": whole.id})
    if words and not line.has("everything"):
        is_claim = intent in (Intent.USE, Intent.DROP) or (intent == Intent.TAKE and line.matches("claim"))
        answer = "not_owned" if is_claim else "unseen"
        return Ruling(intent=intent, form="question", answer=answer, topic=line.object_name())
    pool = world.carried() if intent in (Intent.USE, Intent.DROP) else world.things()
    candidates: list[Named] = [thing for thing in pool if thing.portable or intent != Intent.TAKE]
    if not candidates:
        return Ruling(intent=intent, form="question", answer="nothing_here")
    return ask_which(world, ruling, candidates)
