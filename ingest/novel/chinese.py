"""The cast of a Chinese novel: courtesy names, titles and pet names, each with its bearer."""

import re
from bisect import insort
from collections import Counter
from collections.abc import Iterator, Sequence

from lanternkeeper.engine.language import HAN
from lanternkeeper.engine.novel import Name
from lanternkeeper.ingest.novel.chinese_clan import FEWEST, SCENE, Clan
from lanternkeeper.ingest.novel.chinese_names import Found, names_in, surname_of, tag_of, title_of
from lanternkeeper.ingest.novel.entities import Cast, Entity, People, Spot, name_of, spots_of
from lanternkeeper.ingest.novel.text import Sentence
from lanternkeeper.ingest.novel.vocabulary import listed, patterns

_WOMAN = re.compile("[姐妹娘妈婆嫂婶妞姑母氏妃后]|夫人|太太|奶奶|姥姥|丫头|嬷")


def chinese_cast(text: Sequence[Sentence]) -> Cast:
    found = names_in(text)
    stated = _stated_names(found, text)
    names = found.people | {alias for alias, _, _ in stated}
    joined = {surname_of(name) + alias: alias for alias, name, _ in stated if len(alias) == 2 and surname_of(name)}
    spots = _spots(names | set(joined), found, text)
    persons = {name: at for name, at in spots.items() if name in names or name in joined}
    people = People(persons, text, _genders(persons, text))
    clan = Clan(people, found)
    for alias, name, chapter in stated:
        if alias in persons and name in persons:
            clan.join_stated(alias, name, chapter)
    for name, alias in joined.items():
        if name in persons and alias in persons:
            people.join(name, alias)
    clan.sort_out()
    entities = [
        _printed(people.entity(clan.ordered(head)), people, clan.ordered(head), found)
        for head in people.heads()
        if people.count(head) >= FEWEST
    ]
    others = {name: kind for name, kind in found.others.items() if name not in persons and len(spots.get(name, ())) > 1}
    return Cast([*entities, *(Entity(kind, [name_of(spots[name], text)]) for name, kind in others.items())])


def _spots(names: set[str], found: Found, text: Sequence[Sentence]) -> dict[str, list[Spot]]:
    """A name that is spelled out as surname and given name counts as printed there."""
    spots = spots_of(sorted(names | set(found.others)), text)
    for name, places in found.spelled.items():
        spots[name] = sorted([*spots.get(name, ()), *places])
    return spots


def _printed(entity: Entity, people: People, names: Sequence[str], found: Found) -> Entity:
    """With each spelled-out name as one word."""
    for name in (name for name in names if name in found.spelled):
        at, start, end = people.spots[name][0]
        sentence = people.text[at]
        if spelled := patterns("zh", "full_names")[0].match(sentence.text, start):
            whole = "".join(sentence.printed[slice(*spelled.span(part))] for part in ("surname", "given"))
            entity.names = [
                Name(whole, each.printed, each.known) if each.text == sentence.printed[start:end] else each
                for each in entity.names
            ]
    return entity


def _stated_names(found: Found, text: Sequence[Sentence]) -> list[tuple[str, str, int]]:
    """Each courtesy name, nickname or new name that the book states, with its bearer and the chapter."""
    here: dict[int, list[tuple[Spot, str]]] = {}
    for name, spots in _spots(found.people, found, text).items():
        for spot in spots if name in found.people else ():
            insort(here.setdefault(spot.sentence, []), (spot, name))
    stated = []
    for at, sentence in enumerate(text):
        for each in (each for pattern in patterns("zh", "courtesies") for each in pattern.finditer(sentence.text)):
            alias = each["name"]
            is_counting = each[0].startswith("一名") and sentence.text.count("一名") > 1
            is_wordy = not listed("zh", "grammar").isdisjoint(alias) or alias in listed("zh", "roles")
            if not is_counting and not is_wordy and not (len(alias) > 3 and alias[-2:] in found.people):
                earlier = [name for back in range(at - 1, at - 3 * SCENE, -1) for _, name in here.get(back, [])[::-1]]
                bearer = _bearer(each, here.get(at, []), earlier, found.people)
                stated += [(alias, bearer, sentence.chapter)] if bearer and bearer != alias else []
    return [*stated, *_epithets(found, here, text), *((name, plain, 0) for name, plain in found.grand.items())]


def _epithets(
    found: Found, here: dict[int, list[tuple[Spot, str]]], text: Sequence[Sentence]
) -> Iterator[tuple[str, str, int]]:
    """A fief, or a nickname of three characters, that stands before one man's names and no other's."""
    bearers: dict[str, list[str]] = {}
    marks = Counter[str]()
    for spot, name in (each for at in sorted(here) for each in here[at]):
        lead = text[spot.sentence].text[: spot.start][-7:]
        if (front := re.search(f"([{HAN}]{{3}})[”」]?$", lead)) and _is_epithet(front[1], found):
            bearers.setdefault(front[1], []).append(name)
            before = lead[: front.start()].rstrip("“「")
            is_set_off = not re.search(f"(?![是见个那这了与和])[{HAN}]$", before)
            is_beast = front[1][-1] in listed("zh", "beasts")
            marks[front[1]] += 3 if before.endswith(tuple("做作号称")) else is_set_off * (1 + is_beast)
        if re.search(f"(?:^|[^{HAN}]|[封为])(?![列亭乡都以])[{HAN}]侯$", lead) and not tag_of(lead[-2:]):
            yield lead[-2:], name, 0
    for word, names in bearers.items():
        if marks[word] and marks[word] + len(names) > 2 and len({name[0] for name in names}) == 1:
            yield word, min(names, key=lambda name: bool(title_of(name))), 0


def _bearer(formula: re.Match[str], own: list[tuple[Spot, str]], earlier: list[str], everyone: set[str]) -> str:
    """Whose name a formula gives. `own` are the names in its sentence, and `earlier` those before it, latest first."""
    alias, lead = formula["name"], formula.string[: formula.start()]
    before = [(spot, name) for spot, name in own if spot.end <= formula.start() and name != alias]
    recent = [*(name for _, name in reversed(before)), *earlier]
    if found := patterns("zh", "given_names")[0].search(lead + "字"):
        fitting = (surname_of(name) + found["given"] for name in recent if surname_of(name))
        return next((name for name in fitting if name in everyone), "")
    gap = lead[before[-1][0].end :] if before else lead
    if short := [
        name for name in earlier[:9] if len(name) == 2 and surname_of(name) and gap.rstrip("，")[-1:] == name[1]
    ]:
        return short[0]
    is_born = re.search("[生有得]了?[一个]+[子女]", lead) or re.search(
        "[妻女儿姓造问他她]|之[子弟兄婢]|[幼长次]子", gap
    )
    reach = 4 if "都" in formula[0] else 12 if formula[0].startswith(("字", "又名", "后改")) else 24
    if before and len(gap) <= reach and not is_born:
        return before[-1][1]
    if after := [name for spot, name in own if 0 <= spot.start - formula.end() <= 2 and not before]:
        return after[0]
    if not re.match("[赐法改更混浑诨别]|又称|号作", formula[0]):
        return ""
    # A new name goes to the one lately named whose surname the book later puts before it.
    kin = (name for name in recent if surname_of(name) and alias not in name and title_of(name) in ("", "offices"))
    return next(
        (
            name
            for name in kin
            if {surname_of(name) + each for each in (alias, alias[1:])} & everyone - {name}
            and (len(alias) == 2 or surname_of(alias) == surname_of(name))
        ),
        "",
    )


def _is_epithet(word: str, found: Found) -> bool:
    """Three characters that a name keeps as its own, and which are no office, place or deed."""
    return (
        listed("zh", "grammar").isdisjoint(word)
        and word[-1] in listed("zh", "epithet_endings")
        and not any(word[at : at + 2] in found.people or word[at : at + 2] in found.others for at in (0, 1))
        and word[0] not in listed("zh", "before_people")
        and word[1:] not in listed("zh", "kin")
    )


def _genders(persons: dict[str, list[Spot]], text: Sequence[Sentence]) -> dict[str, str]:
    """By a title, or else by the pronouns that follow. Old books write 他 for both, so there it shows nothing."""
    has_both = sum("她" in sentence.text for sentence in text) * 20 > sum("他" in sentence.text for sentence in text)
    found = {}
    for name, spots in persons.items():
        after = (re.search("[他她](?!们)", text[at].text[end:]) for at, _, end in spots if has_both)
        votes = Counter(each[0] for each in after if each)
        if name.endswith("家的") or (_WOMAN.search(name[1:]) and (title_of(name) or name[-1] in "姐妹娘妞嫂婶妈")):
            found[name] = "female"
        elif title_of(name) and not name.endswith(("老师", "医生", "总", "同志", "主任", "经理", "教授", "某")):
            found[name] = "male"
        elif votes.total() > 3 and max(votes.values()) > 0.7 * votes.total():
            found[name] = "female" if votes["她"] > votes["他"] else "male"
    return found
