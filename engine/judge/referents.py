"""What a phrase such as "one of the boats" points at, and what that is like."""

import re
from dataclasses import dataclass

from lanternkeeper.engine import stuff
from lanternkeeper.engine.adventure import Creature, Named, Person, Thing
from lanternkeeper.engine.judge import wordclass
from lanternkeeper.engine.judge.frames import grammar
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.mentions import in_reach, mentions
from lanternkeeper.engine.language import Language, stems
from lanternkeeper.engine.world import World

LONGEST_NAME = 3
_UNMISSABLE = {"animal", "water", "heavy", "vehicle", "stove"}
"""Such a thing is here only if the text has one of its kind, or such a place would. Any other is granted."""


@dataclass(frozen=True)
class Referent:
    name: str
    tags: frozenset[str]
    """Its traits, and whose it is: see assets/rules/frames.yaml."""
    named: Named | None = None


def refer(world: World, phrase: str, language: Language, by_any_alias: bool = False) -> Referent:
    rules = grammar(language)

    def has(pattern: str, text: str = phrase) -> bool:
        return re.search(rules[pattern], text) is not None

    if has("self"):
        return Referent("", frozenset({"self"}))
    if meant := _by_pronoun(world, phrase, language):
        return meant
    whole = re.sub(rules["part_of"], "", re.split(rules["relative"], phrase)[0])
    name = re.sub(rules["determiner"], "", whole)
    joiner = language.words["joiner"]
    name = _up_to_its_noun(name.split(" of ")[0], language) if joiner else name
    tags = stuff.traits(name, language) | ({"some"} if has("portion") else set())
    is_mine = has("mine", whole)
    if is_mine and "body" in tags:
        return Referent(name, frozenset({"body", "self"}))
    if not is_mine and (owner := re.match(rules["theirs"], whole)):
        being = refer(world, owner["owner"], language)
        if "being" in being.tags:
            return being if "body" in tags else Referent(name, frozenset(tags | {"theirs"}), being.named)
    named = _named(world, name, is_mine, language, by_any_alias)
    if not is_mine and has("others", whole):
        tags |= {"others", *["notable"] * stuff.is_among(name, language.stuff["notable"])}
        named = None if named and world.knows(f"has:{named.id}") else named
    if (
        named
        and ("some" in tags or (has("any_one") and not named.actions))
        and isinstance(named, Thing)
        and not named.portable
    ):
        return Referent(re.sub(rules["plural"], "", name), frozenset(tags | {"shown"}))
    if named:
        return _of(world, named)
    if has("one_of"):
        name = re.sub(rules["plural"], "", name)
    is_bare = bool(joiner) and name == phrase
    if is_mine or ("clothing" in tags and not _is_shown(world, name)):
        tags |= {"absent", "mine"} if stuff.is_among(name, language.stuff["notable"]) else {"own"}
    elif _is_shown(world, name) or name in world.truths():
        tags.add("shown")
    elif not stuff.would_have(world.place_text(), name, language):
        is_special = "others" not in tags and any(
            stuff.is_among(name, language.stuff[listed]) for listed in ("notable", "secret")
        )
        missing = tags & _UNMISSABLE - {trait for noun in world.shown_nouns() for trait in world.traits(noun)}
        is_no_noun = not tags and (is_bare or not language.keywords(name))
        tags.add("absent" if is_special or missing else "unknown" if is_no_noun else "granted")
    return Referent(name, frozenset(tags))


def _up_to_its_noun(name: str, language: Language) -> str:
    """In "nephews arguing about it", and in "left slab first", the thing ends early."""
    words = name.split(" ")
    ends = [n for n, word in enumerate(words) if n and word.endswith("ing") and not stuff.traits(word, language)]
    words = words[: min(ends, default=len(words))]
    while len(words) > 1 and not stuff.traits(words[-1], language) and wordclass.is_no_noun(words[-1]):
        words.pop()
    return " ".join(words[-LONGEST_NAME:])


def _is_shown(world: World, name: str) -> bool:
    head = stems(name)[-1 if world.language.words["joiner"] else -2 :]
    shown = stems(f"{world.shown_text()} {world.language.words['everywhere']}")
    return bool(head) and any(shown[n : n + len(head)] == head for n in range(len(shown)))


def _named(world: World, name: str, is_mine: bool, language: Language, by_any_alias: bool) -> Named | None:
    """By its last word. A chair that is only an alias of the charter on it is still a chair."""
    line = Line.as_object(name, language)
    found = mentions(world, line, world.carried() if is_mine else in_reach(world))
    for mention in sorted(found, key=lambda each: -each.score):
        own, is_head = world.name(mention.named), len(line.stems) - 1 in mention.positions
        is_other = (
            not by_any_alias
            and isinstance(mention.named, Thing)
            and line.stems[-1] not in stems(own.split(" of ")[0])[-1:]
            and stuff.material(name, language) not in ("", stuff.material(own, language))
        )
        if is_head and not is_other:
            return mention.named
    return None


def _of(world: World, named: Named) -> Referent:
    name = world.name(named)
    if isinstance(named, Person | Creature):
        is_beast = isinstance(named, Creature) and not named.sheet.speaks
        kinds = {"being", "foe" if named in world.foes_in_sight() else "person", *["beast"] * is_beast}
        return Referent(name, frozenset(kinds), named)
    tags = world.traits(name) | {"held" if world.knows(f"has:{named.id}") else "shown"}
    if isinstance(named, Thing):
        tags |= {
            *["portable"] * named.portable,
            *["fixture"] * (not named.portable),
            *["light"] * named.light,
            *["cure"] * bool(named.heals),
        }
    if any(weapon.name == named.name for weapon in world.hero.weapons):
        tags.add("weapon")
    return Referent(name, frozenset(tags), named)


def _is_band(world: World, named: Named) -> bool:
    return isinstance(named, Creature) and (world.headcount([named]) > 1 or not named.sheet.speaks)


def _by_pronoun(world: World, phrase: str, language: Language) -> Referent | None:
    rules, state = grammar(language), world.state
    company: list[Named] = [*world.foes_in_sight(), *world.people(), *world.creatures()]
    is_several = re.search(rules["them"], phrase)
    if world.people() and re.search(rules["someone"], phrase):
        named = mentions(world, Line.as_object(phrase, language), company)
        return _of(world, named[0].named if named else world.people()[0])
    if company and (
        re.search(rules["someone"], phrase)
        or re.search(rules["him"], phrase)
        or (is_several and (world.creatures() or not state.thing))
    ):
        return _of(
            world,
            min(company, key=lambda each: (each.id != state.listener, _is_band(world, each) != bool(is_several))),
        )
    if not is_several and not re.search(rules["it"], phrase):
        return None
    if state.thing and not re.search(rules["it"], state.thing) and not re.search(rules["them"], state.thing):
        return refer(world, state.thing, language)
    meant = next((each for each in [*in_reach(world), *world.foes_in_sight()] if each.id == state.focus), None)
    meant = meant or next(iter(world.foes_in_sight()), None)
    return _of(world, meant) if meant else Referent("", frozenset({"unknown"}))
