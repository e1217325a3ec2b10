"""An improvised deed as a ruling: what it is done to, with what, by which skill, and how hard it is."""

import re

from lanternkeeper.engine import stuff
from lanternkeeper.engine.adventure import Creature, Difficulty, Intent, Named, Person, Thing
from lanternkeeper.engine.judge.line import Line, Verb
from lanternkeeper.engine.judge.matter import Noun, nouns
from lanternkeeper.engine.judge.mentions import mentions, near_ways
from lanternkeeper.engine.judge.reading import UNSPOKEN, Reading, names_skill
from lanternkeeper.engine.language import stems, tokens
from lanternkeeper.engine.ruling import Option, Ruling
from lanternkeeper.engine.world import World

PLAUSIBLE = 5
"""A skill that the player names is rolled if it is among this many likeliest."""
CLOSE = 0.9
FITTING, LEADING = 0.4, 0.5
"""For an attempt of no known kind: the least support for a skill to be rolled, and its opening verb's weight."""
_AT_SOMEONE = (
    "bribe",
    "lie",
    "persuade",
    "threaten",
    "befriend",
    "insult",
    "distract",
    "blind",
    "read_person",
    "follow",
    "perform",
)
_OF_ANY_SKILL = ("know", "jump")
_KIND = ("befriend", "perform", "heal", "craft", "tame", "bribe", "persuade")
_UNKIND = ("insult", "threaten", "steal", "break", "blind", "burn")


def named_skill(world: World, line: Line, usual: list[str]) -> str:
    """The skill that the player asks to roll, if it could serve."""
    named = [skill for skill in world.rules.skills if names_skill(line, skill)]
    if not named or not line.matches("naming_skill"):
        return next((skill for skill in named if skill in usual), "")
    bare = Line(line.without_skills(named), line.language)
    likely = (
        [skill for skill, _ in world.book.reader.read(bare, world.rules.id).skills[:PLAUSIBLE]]
        if len(line.language.keywords(bare.text)) > 2
        else named
    )
    return next((skill for skill in named if skill in usual or skill in likely), "")


def rule(world: World, line: Line, verb: Verb, named: list[Named]) -> Ruling:
    if verb.deed == "meta" and line.has("hello"):
        return Ruling(intent=Intent.TALK)
    if verb.deed in ("impossible", "meta"):
        return Ruling(intent=Intent.OTHER, form="question", answer=verb.deed, attempt=line.attempt())
    found = nouns(world, line)
    ruling = Ruling(
        intent=verb.intent,
        deed=verb.deed,
        approach=verb.approach,
        number=line.quantity(),
        attempt=line.attempt(),
        answer="shut" if verb.deed == "barricade" and line.has("shutting") else "making" * line.has("making"),
    )
    if verb.deed == "throw" and not line.has("at_someone"):
        named = [each for each in named if not isinstance(each, Person | Creature)]
    _aim(world, line, ruling, named, found)
    return weighed(world, line, ruling)


def weighed(world: World, line: Line, ruling: Ruling) -> Ruling:
    """A deed whose things are known, with its skill, its difficulty and any warning."""
    usual = world.rules.skills_for(ruling.approach) if ruling.approach else []
    ruling.skill, ruling.difficulty = named_skill(world, line, usual), _difficulty(line, ruling)
    return _same_as_authored(world, ruling) or _with_care(world, line, ruling)


def as_typed(world: World, line: Line, reading: Reading) -> Ruling:
    """An attempt of no known kind. It takes a check if some skill clearly suits it, and is otherwise simply done."""
    chances = dict(reading.deeds)
    if chances["impossible"] >= UNSPOKEN:
        return Ruling(intent=Intent.OTHER, form="question", answer="impossible", attempt=line.attempt())
    is_kind = sum(chances[deed] for deed in _KIND) >= sum(chances[deed] for deed in _UNKIND)
    named = [each.named for each in mentions(world, line, [*world.people(), *world.creatures()])]
    company: list[Named] = [*world.people(), *world.creatures()] if line.has("someone") else []
    skill = named_skill(world, line, []) or _suitable_skill(world, line, reading)
    ruling = Ruling(intent=Intent.OTHER, deed="attempt" if skill else "gesture", attempt=line.attempt(), skill=skill)
    ruling.target, ruling.answer = next((each.id for each in [*named, *company]), ""), "kind" if is_kind else "unkind"
    hearer = world.get(ruling.target) or next(iter([*world.foes_in_sight(), *world.people()]), None)
    for verb in map(Verb.of, ("threaten", "persuade")):
        if hearer and skill in world.rules.skills_for(verb.approach):
            return ruling.model_copy(update={"deed": verb.deed, "approach": verb.approach, "target": hearer.id})
    if not skill and world.get(ruling.target) in world.foes_in_sight():
        ruling.deed, ruling.approach = "distract", Verb.of("distract").approach
        return ruling
    ruling.difficulty, ruling.topic = _difficulty(line, ruling), " ".join(line.language.keywords(line.core)[:3])
    return ruling


def _suitable_skill(world: World, line: Line, reading: Reading) -> str:
    """The one that the line's kind of deed and its wording both point to. Its opening verb has a say in the first."""
    deeds, skills = dict(reading.deeds), dict(reading.skills)
    if line.is_led and line.verb and line.verb.deed:
        deeds[line.verb.deed] += LEADING
    support: dict[str, float] = {}
    for deed, chance in deeds.items():
        rules = stuff.deed_rules(deed)
        for skill in world.rules.skills_for(rules["approach"]) if rules.get("stakes") else []:
            support[skill] = support.get(skill, 0) + chance * (1 + skills.get(skill, 0)) / 2
    best = max(support, key=lambda skill: support[skill])
    return best if support[best] >= FITTING else ""


def false_claim(world: World, line: Line) -> Ruling | None:
    """Anyone has a hat and a few coins. A weapon, a marvel or a machine must be on the sheet."""
    language = line.language
    owned = {root for thing in world.carried() for root in stems(" ".join([world.name(thing), *thing.aliases]))}
    for found in re.finditer(language.words["own_thing"], line.text, re.IGNORECASE):
        for word in tokens(found["name"]) if language.words["joiner"] else [found["name"]]:
            if stuff.is_among(word, language.stuff["notable"]) and not set(stems(word)) & owned:
                return Ruling(intent=Intent.USE, form="question", answer="not_owned", topic=word)
    return None


def _aim(world: World, line: Line, ruling: Ruling, named: list[Named], found: list[Noun]) -> None:
    """Of all that the line names, the deed is done to what best suits it. What is carried is its tool."""
    language, wants = line.language, stuff.deed_rules(ruling.deed).get("wants", "")
    carried = [each for each in named if world.knows(f"has:{each.id}")]
    beings: list[Named] = [each for each in named if isinstance(each, Person | Creature)]
    things = [each for each in named if each not in carried and each not in beings]
    taken = {word for each in named for word in language.keywords(" ".join([world.name(each), *each.aliases]))}
    loose = [
        noun
        for noun in found
        if not set(language.keywords(noun.name)) <= taken or (not things and not carried and not beings)
    ]
    ruling.means = carried[0].id if carried else ""
    ruling.tool = next((noun.name for noun in loose if noun.is_tool and noun.is_about), "")
    if (
        ruling.deed in _AT_SOMEONE
        and not (ruling.deed == "follow" and line.object())
        and not beings
        and not any(stuff.material(world.name(each), language) in ("crowd", "animal") for each in things)
    ):
        company: list[Named] = [*world.foes_in_sight(), *world.people(), *world.creatures()]
        beings = sorted(company, key=lambda each: each.id != world.state.listener)[:1]
    options: list[tuple[float, str, str]] = [(3 if ruling.deed in _AT_SOMEONE else 1.6, each.id, "") for each in beings]
    options += [(1.5 + 2 * (wants in stuff.traits(world.name(each), language)), each.id, "") for each in things]
    options += [
        (
            noun.is_shown
            + 1.4 * (wants in stuff.traits(noun.name, language)) * (1 + noun.is_about) / 2
            - 2 * noun.is_tool
            + 0.3 * noun.is_about
            - noun.start / 100,
            "",
            noun.name,
        )
        for noun in loose
    ]
    if ruling.deed in _AT_SOMEONE and beings:
        options = options[: len(beings)]
    _, ruling.target, ruling.topic = max(options, key=lambda option: option[0], default=(0, "", ""))
    if isinstance(
        world.get(ruling.target), Thing
    ):  # A chair that is only an alias of the charter on it is still a chair.
        own = language.keywords(world.name(next(each for each in things if each.id == ruling.target)))
        ruling.topic = next(
            (
                noun.name
                for noun in found
                if set(language.keywords(noun.name)) <= taken - set(own)
                and not noun.is_tool
                and not set(own) & set(line.stems)
            ),
            "",
        )
    ruling.is_absent = any(noun.name == ruling.topic and not noun.is_about for noun in loose)
    if ruling.deed in ("throw", "barricade"):
        ruling.tool = ruling.tool or next(
            (
                noun.name
                for noun in loose
                if noun.is_about and noun.name != ruling.topic and "loose" in stuff.traits(noun.name, language)
            ),
            "",
        )
    if ruling.deed == "craft" and ruling.answer:
        ruling.target, ruling.topic, ruling.is_absent = "", language.words["joiner"].join(line.object()[:2]), False
    ruling.way = way_named(world, line)


def way_named(world: World, line: Line) -> str:
    return next((scene.id for scene in near_ways(world, line)), "")


def _difficulty(line: Line, ruling: Ruling) -> Difficulty:
    ease = line.has("easier") + bool(ruling.means or ruling.tool) - 2 * line.has("harder")
    ease -= ruling.deed in ("break", "force") and stuff.material(ruling.topic, line.language) in ("stone", "metal")
    return "easy" if ease > 0 else "hard" if ease < 0 else "regular"


def _same_as_authored(world: World, ruling: Ruling) -> Ruling | None:
    """Prying up a lid is opening it, if the adventure has a word on opening it."""
    like, owner = stuff.deed_rules(ruling.deed).get("like", []), world.get(ruling.target)
    for action in owner.actions if isinstance(owner, Thing) else []:
        if world.is_fresh(action) and (shared := [intent for intent in action.intents if intent in like]):
            return ruling.model_copy(
                update={"intent": shared[0], "action": action.id, "deed": "", "source": "adventure"}
            )
    if isinstance(owner, Thing) and owner.portable and "take" in like:
        return Ruling(intent=Intent.TAKE, target=owner.id)
    return None


def _danger(world: World, line: Line, ruling: Ruling) -> str:
    """Stakes that are too serious to spring on the player."""
    what = world.name(target) if (target := world.get(ruling.target)) else ruling.topic
    if ruling.is_absent or world.state.fight:
        return ""
    is_indoors = "outdoors" not in stuff.place_kinds(world.place_text(), world.language)
    if ruling.deed == "burn" and is_indoors and world.people() and "burns" in stuff.traits(what, line.language):
        return "burn"
    if ruling.deed == "jump" and line.has("heights"):
        return "fall"
    return "water" * (ruling.deed == "swim" and line.has("deeps") and bool(what))


def _with_care(world: World, line: Line, ruling: Ruling) -> Ruling:
    """Say serious stakes first, and offer both of two skills that are equally apt."""
    rules, say, term = world.rules, world.language.say, world.language.term
    if not ruling.skill and ruling.deed in _OF_ANY_SKILL:
        apt = _apt_skills(world, line.reading or world.book.reader.read(line, rules.id), ruling)
        ratings = {rules.show_rating(world.hero, skill) for skill in apt}
        if len(ratings) > 1 and not _danger(world, line, ruling):
            options = [
                Option(
                    label=say("choice_skill", skill=term(skill), rating=rules.show_rating(world.hero, skill)),
                    ruling=ruling.model_copy(update={"skill": skill}),
                )
                for skill in apt
            ]
            return Ruling(intent=ruling.intent, form="ask_back", answer="skill", options=options)
        ruling.skill = "".join(apt[:1])
    if danger := _danger(world, line, ruling):
        ruling.is_grave = True
        skill = ruling.skill or max(rules.skills_for(ruling.approach), key=lambda each: rules.rating(world.hero, each))
        ahead = Option(
            label=say("choice_go_ahead", skill=term(skill), rating=rules.show_rating(world.hero, skill)),
            words=["yes"],
            ruling=ruling,
        )
        back = Option(
            label=say("choice_think_again"),
            words=["no"],
            ruling=Ruling(intent=Intent.OTHER, form="question", answer="refrain"),
        )
        return Ruling(
            intent=ruling.intent,
            form="ask_back",
            answer="stakes",
            topic=say(f"warning_{danger}"),
            options=[ahead, back],
        )
    return ruling


def _apt_skills(world: World, reading: Reading, ruling: Ruling) -> list[str]:
    approach = "lore" if ruling.deed == "know" else ruling.approach
    allowed = world.rules.skills_for(approach)
    ranked = [(skill, chance) for skill, chance in reading.skills if skill in allowed][:2]
    return [skill for skill, chance in ranked if chance >= CLOSE * ranked[0][1]]
