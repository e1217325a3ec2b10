"""The cast of a Chinese novel."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from lanternkeeper.engine.novel import Name
from lanternkeeper.ingest.novel.chinese.claims import Claims
from lanternkeeper.ingest.novel.chinese.clan import Clan
from lanternkeeper.ingest.novel.chinese.guesses import Guesses
from lanternkeeper.ingest.novel.chinese.names import Found, names_in
from lanternkeeper.ingest.novel.chinese.talk import Named, Talk
from lanternkeeper.ingest.novel.chinese.words import is_full, surname_of, title_of
from lanternkeeper.ingest.novel.entities import Cast, Entity, People, Spot, name_of, spots_of
from lanternkeeper.ingest.novel.text import Sentence, evened
from lanternkeeper.ingest.novel.vocabulary import patterns

FEWEST = 3
"""The mentions that earn a page. Someone who speaks needs one fewer."""


def chinese_cast(text: Sequence[Sentence]) -> Cast:
    found = names_in(text)
    here = _by_sentence(_spots(found.people, found, text), found.people)
    claims = [claim for claim in Claims(found, text, here, Talk(text, here)) if claim.bearers]
    names = found.people | {claim.alias for claim in claims}
    names |= {
        surname_of(claim.bearers[0]) + claim.alias
        for claim in claims
        if len(claim.alias) == 2 and is_full(claim.bearers[0])
    }
    spots = _spots(names, found, text)
    persons = {name: at for name, at in spots.items() if name in names}
    people, here = People(persons, text, _genders(persons, text)), _by_sentence(spots, names)
    clan = Clan(people, found.spelled, here, Talk(text, here))
    clan.sort_out(claims)
    guesses = Guesses(clan)
    guesses.make()
    speakers = {people.group(turn.speaker)[0] for turn in clan.talk.turns if turn.speaker}
    entities = [
        _printed(people.entity(clan.ordered(head)))
        for head in people.heads()
        if people.count(head) + (head in speakers) >= FEWEST and people.group(head) != [*guesses.shared & {head}]
    ]
    others = {name: kind for name, kind in found.others.items() if name not in persons and len(spots.get(name, ())) > 1}
    things = (Entity(kind, [name_of(spots[name], text)]) for name, kind in others.items())
    return Cast([*entities, *things], sorted(persons))


def _spots(names: set[str], found: Found, text: Sequence[Sentence]) -> dict[str, list[Spot]]:
    """A name that is spelled out as surname and given name counts as printed there."""
    spots = spots_of(sorted(names | set(found.others)), text)
    for name, places in found.spelled.items():
        spots[name] = sorted([*spots.get(name, ()), *places])
    return spots


def _by_sentence(spots: dict[str, list[Spot]], names: Collection[str]) -> Named:
    here: Named = {}
    for spot, name in sorted((spot, name) for name, places in spots.items() if name in names for spot in places):
        here.setdefault(spot.sentence, []).append((spot, name))
    return here


def _printed(entity: Entity) -> Entity:
    """With each spelled-out name as one word."""

    def whole(name: Name) -> Name:
        spelled = next(
            filter(None, (each.match(evened(name.text) + "，") for each in patterns("zh", "full_names"))), None
        )
        if not spelled:
            return name
        return replace(name, text="".join(name.text[slice(*spelled.span(part))] for part in ("surname", "given")))

    entity.names = list(map(whole, entity.names))
    return entity


def _genders(persons: dict[str, list[Spot]], text: Sequence[Sentence]) -> dict[str, str]:
    """By a title, or else by the pronouns that follow. Old books write 他 for both, so there it shows nothing."""
    has_both = sum("她" in sentence.text for sentence in text) * 20 > sum("他" in sentence.text for sentence in text)
    womanly, manly, either_sex = patterns("zh", "sexes")
    found = {}
    for name, spots in persons.items():
        after = (re.search("[他她](?!们)", text[at].text[end:]) for at, _, end in spots if has_both)
        votes = Counter(each[0] for each in after if each)
        if womanly.search(name) or title_of(name) in ("maidens", "matrons"):
            found[name] = "female"
        elif (title_of(name) or manly.search(name)) and not either_sex.search(name):
            found[name] = "male"
        elif votes.total() > 3 and max(votes.values()) > 0.7 * votes.total():
            found[name] = "female" if votes["她"] > votes["他"] else "male"
    return found
