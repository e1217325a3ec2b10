"""What is in a place to be examined, and the treasure that can be found there."""

import re
from collections.abc import Iterator

from lanternkeeper.engine.adventure import Thing
from lanternkeeper.engine.sheet import Weapon
from lanternkeeper.ingest.understanding.draft import Place, Sentence
from lanternkeeper.ingest.understanding.prose import Prose, slug

MOST_THINGS = 8
MOST_LOOT = 10
LONGEST_NAME = 40


def _head(name: str, prose: Prose) -> list[str]:
    """The noun that a name turns on: "statue" in "headless statue of warrior"."""
    words = prose.language.keywords(prose.without("name_tail", name))
    return words[-1:] if prose.is_spaced else words[-2:]


def thing_in(text: str, place: Place, prose: Prose) -> Thing | None:
    """The first thing in sight that a text names."""
    words = prose.language.keywords(text)
    heads = {tuple(_head(thing.name, prose)): thing for thing in reversed(place.things) if not thing.hidden}
    size = 1 if prose.is_spaced else 2
    return next((heads[key] for n in range(len(words)) if (key := tuple(words[n : n + size])) in heads), None)


def add_thing(name: str, place: Place, prose: Prose) -> Thing | None:
    name = re.sub(r"^(?:the|an?) ", "", name.lower()).strip()
    id = f"{place.scene.id}.the-{slug(name)[:30]}"
    if not slug(name) or len(name) > LONGEST_NAME or any(thing.id == id for thing in place.things):
        return None
    place.things.append(Thing(id=id, name=prose.without("name_clause", name), at=place.scene.id, page=place.scene.page))
    return place.things[-1]


def furnish(place: Place, prose: Prose) -> None:
    names = place.features or [found["name"] for found in prose.every("thing", place.scene.text)]
    for name in names:
        if len(place.things) < MOST_THINGS and (place.features or not thing_in(name, place, prose)):
            add_thing(name, place, prose)


def hide_treasure(place: Place, is_fantasy: bool, prose: Prose) -> None:
    """Each find is earned by whatever earns its sentence, or else by a search."""
    found: dict[str, Thing] = {}
    for sentence in place.keepers():
        is_earned = (
            sentence.moment
            and not isinstance(sentence.moment.owner, type(None) | Thing)
            and not prose.find("giving", sentence.text)
        )
        if sentence.passage.kind == "keeper" or is_earned:
            continue
        for thing in _finds(place, sentence, is_fantasy, prose):
            if thing.id not in found and len(found) < MOST_LOOT:
                found[thing.id] = thing
                moment = sentence.moment or place.search(prose)
                moment.outcome.gain.append(thing.id)
    place.things += found.values()


def _finds(place: Place, sentence: Sentence, is_fantasy: bool, prose: Prose) -> Iterator[Thing]:
    text = sentence.text
    taken: list[tuple[int, int]] = []

    def loot(name: str, found: re.Match[str]) -> Thing:
        taken.append(found.span())
        id = f"{place.scene.id}.loot-{slug(name)[:30]}"
        return Thing(id=id, name=name, at=place.scene.id, hidden=True, portable=True, notes=text, page=place.scene.page)

    for found in prose.every("healing", text):
        thing = loot(prose.say("healing_potion"), found)
        thing.heals = "2d4+2"
        yield thing
    for found in prose.every("magic_weapon", text) if is_fantasy else ():
        weapon, bonus = found["weapon"].lower(), found["bonus"]
        kind = re.sub(r",? ?\+[123] ?", "", found[0].lower())
        thing = loot(found["called"] or f"+{bonus} {kind}", found)
        thing.aliases, thing.text = [weapon], prose.say("magic_weapon", bonus=bonus, weapon=weapon)
        thing.weapon = Weapon(name=thing.name, damage=f"{prose.table['weapons'][weapon]}+{bonus}", attack=int(bonus))
        yield thing
    is_found = sentence.passage.kind == "treasure" or (not sentence.creature_word and prose.find("findable", text))
    items: list[re.Match[str]] = []
    for found in [*prose.every("priced", text), *prose.every("item", text)]:
        if not any(a < found.end() and found.start("name") < b for a, b in [*taken, *(each.span() for each in items)]):
            items.append(found)
    for found in items:
        rest = text[found.end() : min([len(text), *(each.start() for each in items if each.start() > found.start())])]
        worth = prose.find("coins", rest[:60])
        worth = (
            worth
            if worth and (prose.find("valued", rest[: worth.start()]) or rest[: worth.start()].strip() in ("(", ","))
            else None
        )
        is_scenery = (
            found["noun"].lower() in place.scene.text.lower()
            and not worth
            and not prose.find("unlocking", found["name"])
        )
        if (is_found or worth) and not is_scenery and not prose.find("known_thing", found[0]):
            thing = loot(found["name"].lower(), found)
            thing.text = prose.say("valuable", amount=worth[0]) if worth else ""
            taken += [(found.end() + worth.start(), found.end() + worth.end())] if worth else []
            yield thing
    for found in prose.every("coins", text):
        before = text[: found.start()]
        is_price = (
            prose.find("valued", before)
            or prose.find("for_each", text[found.end() :])
            or (
                before.endswith(", ")
                and not prose.find("coin_list", before)
                and not prose.find("findable", before[-30:])
            )
        )
        if not is_price and not any(a <= found.start() < b for a, b in taken):
            thing = loot(prose.say("coins", amount=found[0]), found)
            thing.coins = int(found["amount"].replace(",", "")) * prose.table["coin_values"][found["unit"][0].lower()]
            yield thing
