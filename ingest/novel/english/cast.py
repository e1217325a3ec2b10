"""The cast of an English novel."""

import re
from collections.abc import Sequence
from dataclasses import replace

from lanternkeeper.ingest.novel.english.family import FORMAL, Family
from lanternkeeper.ingest.novel.english.marriages import Marriages
from lanternkeeper.ingest.novel.english.names import (
    Labeller,
    genders_of,
    is_common,
    is_given_name,
    is_short_for,
    kind_of,
    labels_of,
    names_in,
    parts_of,
)
from lanternkeeper.ingest.novel.english.roles import give_roles
from lanternkeeper.ingest.novel.entities import Cast, Entity, People, Spot, name_of, spots_of
from lanternkeeper.ingest.novel.text import Sentence
from lanternkeeper.ingest.novel.vocabulary import either, listed

FEWEST = 2
"""The mentions that earn a page."""


def english_cast(text: Sequence[Sentence], label: Labeller) -> Cast:
    found = names_in(text)
    labels = labels_of(found, text, label)
    kinds = {name: kind_of(name, spots, text, labels.get(name, ())) for name, spots in found.items()}
    _by_their_company(kinds, found, text)
    persons = {name: spots for name, spots in found.items() if kinds[name] == "character"}
    people = People(persons, text, genders_of(persons, text))
    family = Family(people)
    family.sort_out()
    Marriages(family).join()
    family.join_shadows()
    pages = {head: people.entity(family.ordered(head)) for head in people.heads() if people.count(head) >= FEWEST}
    entities = list(pages.values())
    _add_epithets(entities, found, text)
    for entity in entities:
        _add_plain_forms(entity, found, text)
    entities += give_roles(pages, people)
    entities += _things({name: spots for name, spots in found.items() if name not in persons}, kinds, text)
    return Cast(entities, [name for name in found if " " in name])


def _add_plain_forms(entity: Entity, found: dict[str, list[Spot]], text: Sequence[Sentence]) -> None:
    """Mr. Abel Finch is Abel Finch, though the book never drops his title, and Mole is the Mole."""
    for own in list(entity.names):
        before, words = parts_of(own.text)
        plain, spots = replace(own, text=" ".join(words)), found.get(own.text, [])
        is_full = (
            before
            and len(words) > 1
            and len(words[0]) > 1
            and all(word[0].isupper() for word in words[:1])
            and "of" not in words
            and "." not in own.text[6:]
        )
        is_new = plain.text not in found and plain.text not in (name.text for name in entity.names)
        if is_full and is_new and listed("en", "married_titles").isdisjoint(before):
            is_plain = own is entity.names[0] and before in (["Mr"], ["Miss"], ["Dr"], ["Rev"])
            entity.names.insert(0 if is_plain else len(entity.names), plain)
        if sum(text[at].text[:start].endswith(("the ", "The ")) for at, start, _ in spots) > max(1, 0.5 * len(spots)):
            entity.names.append(replace(own, text=f"the {own.text}"))


def _by_their_company(kinds: dict[str, str], found: dict[str, list[Spot]], text: Sequence[Sentence]) -> None:
    """A word of a person's name is a person's, unless it is used as a place's. "The Bennets" are no one person."""
    sure = [parts_of(name) for name, kind in kinds.items() if kind == "character" and " " in name]
    surnames = {words[-1] for before, words in sure if words and before and "of" not in words}
    known = surnames | {words[0] for _, words in sure if words and "of" not in words}
    known |= {words[-1] for _, words in sure if words and is_given_name(words[0])}
    leads = [name for name, kind in kinds.items() if kind == "character" and len(found[name]) > 4 and " " not in name]
    known |= {
        name
        for name in found
        if name.endswith(("y", "ie"))
        and not is_common(name)
        and any(is_short_for(name, each) for each in leads if each[0] == name[0])
    }
    placed = re.compile(r"\b(?:[Ii]n|[Aa]t|[Tt]he|[Aa]) $")
    for name, spots in found.items():
        words = name.split()
        if words[0] in ("Misses", "Messrs.") or (words[-1].endswith("s") and _is_plural(name, found, surnames)):
            kinds[name] = "other"
        elif kinds[name] != "character" and words[-1] in known and (len(words) == 1 or is_given_name(words[0])):
            is_place = sum(bool(placed.search(text[at].text[:start][-5:])) for at, start, _ in spots) * 4 > len(spots)
            if not is_place and name not in listed("en", "never_names") and name not in listed("en", "place_words"):
                kinds[name] = "character"


def _is_plural(name: str, found: dict[str, list[Spot]], surnames: set[str]) -> bool:
    last = name.split()[-1]
    is_own = any(f"{title} {last}" in found for title in FORMAL) and not name.startswith("Miss ")
    return not is_own and (" " not in name or name.startswith("Miss ")) and bool({last[:-1], last[:-2]} & surnames)


def _add_epithets(entities: list[Entity], found: dict[str, list[Spot]], text: Sequence[Sentence]) -> None:
    """ "Tom Reed, the Dover smuggler": a description with a name in it is as good as a name."""
    after = re.compile(rf", the ((?:[A-Z][a-z]+ ){{1,3}}{either('en', 'people_words', 'trades')})\b")
    for entity in entities:
        spots = [spot for name in entity.names for spot in found[name.text]]
        said = {
            each[1]: text[at].chapter
            for at, _, end in sorted(spots, reverse=True)
            if (each := after.match(text[at].text, end))
        }
        said = {
            epithet: chapter
            for epithet, chapter in said.items()
            if epithet.split()[0] not in listed("en", "never_names")
        }
        if said:
            entity.names += [name_of(spots, text, said[each]) for each, spots in spots_of(said, text).items()]


def _things(found: dict[str, list[Spot]], kinds: dict[str, str], text: Sequence[Sentence]) -> list[Entity]:
    """ "Longbourn" is "Longbourn House", if no other place's name starts so and it is no town with a street."""
    groups = {name: [name] for name in found if kinds[name] != "other"}
    for name in [name for name in groups if kinds[name] == "location"]:
        short, _, last = name.rpartition(" ")
        if (
            kinds.get(short) == "location"
            and short in groups
            and last in ("House", "Hall", "Park", "Abbey", "Manor", "Castle", "Grange")
            and len(groups[short]) == 1
        ):
            groups[short] = sorted([short, *groups.pop(name)], key=lambda each: -len(found[each]))
    return [
        Entity(kinds[names[0]], [name_of(found[each], text) for each in names])
        for names in groups.values()
        if sum(len(found[each]) for each in names) >= FEWEST
        and not (len(names[0].split()) == 1 and is_common(names[0]) and names[0] in listed("en", "place_words"))
    ]
