"""The cast of a Chinese novel: courtesy names, titles and pet names, each with its bearer."""

import re
from bisect import insort
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from lanternkeeper.engine.language import HAN
from lanternkeeper.engine.novel import Name
from lanternkeeper.ingest.novel.chinese_names import Found, names_in, speaks, surname_of, surnames, tag_of, title_of
from lanternkeeper.ingest.novel.entities import Cast, Entity, People, Spot, name_of, spots_of
from lanternkeeper.ingest.novel.text import Sentence
from lanternkeeper.ingest.novel.vocabulary import either, listed, patterns

FEWEST = 3
"""The mentions that earn a page."""
SCENE = 12
"""How many sentences count as near."""
_WOMAN = re.compile("[姐妹娘妈婆嫂婶妞姑母氏妃后]|夫人|太太|奶奶|姥姥|丫头|嬷")


def chinese_cast(text: Sequence[Sentence]) -> Cast:
    found = names_in(text)
    stated = _stated_names(found, text)
    names = found.people | {alias for alias, _, _ in stated}
    joined = {surname_of(name) + alias: alias for alias, name, _ in stated if len(alias) == 2 and surname_of(name)}
    spots = _spots(names | set(joined), found, text)
    persons = {name: at for name, at in spots.items() if name in names or name in joined}
    people = People(persons, text, _genders(persons, text))
    clan = _Clan(people, found)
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
    return stated + list(_epithets(found, here, text))


def _epithets(
    found: Found, here: dict[int, list[tuple[Spot, str]]], text: Sequence[Sentence]
) -> Iterator[tuple[str, str, int]]:
    """A fief, or a nickname of three characters, that stands before one name and no other."""
    fronts = Counter[tuple[str, str]]()
    for spot, name in (each for at in sorted(here) for each in here[at]):
        lead = text[spot.sentence].text[: spot.start][-5:]
        if front := re.search(rf"(?:^|[^{HAN}]|[是见个那这了与和做])([{HAN}]{{3}})[”」]?$", lead):
            fronts[front[1], name] += 1
        if re.search(f"(?![列亭乡])[{HAN}]侯$", lead) and not tag_of(lead[-2:]):
            yield lead[-2:], name, 0
    bearers = Counter(front for front, _ in fronts)
    for (word, name), count in fronts.items():
        if count > 1 and bearers[word] == 1 and _is_epithet(word, found):
            yield word, name, 0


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
        if _WOMAN.search(name[1:]) and (title_of(name) or name[-1] in "姐妹娘妞嫂婶妈"):
            found[name] = "female"
        elif title_of(name) and not name.endswith(("老师", "医生", "总", "同志", "主任", "经理", "教授", "某")):
            found[name] = "male"
        elif votes.total() > 3 and max(votes.values()) > 0.7 * votes.total():
            found[name] = "female" if votes["她"] > votes["他"] else "male"
    return found


class _Clan:
    def __init__(self, people: People, found: Found) -> None:
        self.people, self.spelled = people, found.spelled
        self.names = sorted(people.spots, key=lambda name: (-len(people.spots[name]), name))
        self.by_surname: dict[str, list[str]] = {}
        for name in self.names:
            self.by_surname.setdefault(surname_of(name), []).append(name)
        turns = sorted(
            (spot, name)
            for name, spots in people.spots.items()
            for spot in spots
            if speaks(people.text[spot.sentence].text, spot.end)
            and not people.text[spot.sentence].is_spoken(spot.start)
        )
        self.turns = turns
        self.exchanges = Counter(
            (a, b) for (one, a), (other, b) in pairwise(turns) if other.sentence - one.sentence < 6
        )
        self.seconds: set[str] = set()
        """Names that are known not to be anyone's first."""

    def join_stated(self, alias: str, name: str, chapter: int) -> None:
        """A courtesy name that two men share stays with the first."""
        people = self.people
        if alias not in self.seconds and alias not in self.spelled and not self._are_two(alias, name, 0.25, 3):
            is_new = (
                chapter
                and people.text[people.spots[alias][0].sentence].chapter
                < chapter
                > people.text[people.spots[name][0].sentence].chapter
            )
            people.join(alias, name, chapter if is_new else 0)
            self.seconds.add(alias)

    def sort_out(self) -> None:
        for name in self.names:
            self._join_given(name)
        self._join_revealed()
        self._join_self_named()
        for name in self.names:
            if title_of(name) in ("offices", "maidens") or (name[0] in "老小" and name[1:] in surnames()):
                self._join_titled(name)
        for name in self.names:
            self._join_pet_name(name)
        self._join_shadows()

    def _together(self, one: str, other: str) -> int:
        """How often they are plainly two: named in one breath, or answering each other."""
        own, theirs = self.people.group(one), self.people.group(other)
        answers = sum(self.exchanges[a, b] + self.exchanges[b, a] for a in own for b in theirs)
        gaps = self.people.gaps(one, other)
        return answers + sum(3 if gap in ("、", "与", "和", "同") else gap != "" for gap in gaps)

    def _are_two(self, one: str, other: str, share: float = 0.1, least: int = 2) -> bool:
        fewer = min(self.people.count(one), self.people.count(other))
        return not self.people.agree(one, other) or self._together(one, other) >= max(least, share * fewer)

    def _is_full(self, name: str) -> bool:
        return bool(surname_of(name)) and not title_of(name) and name not in self.seconds

    def _join_given(self, name: str) -> None:
        """宝玉 is 贾宝玉, and 凤姐儿 is 凤姐."""
        people = self.people
        if name.endswith("儿") and name[:-1] in people.spots:
            people.join(name, name[:-1])
        elif len(name) == 2 and name not in self.spelled:
            longer = [
                each
                for each in self.names
                if len(each) > 2 and each.removeprefix(surname_of(each)) == name and not title_of(each)
            ]
            if longer:
                people.join(name, longer[0])
                self.seconds.add(name)

    def _join_revealed(self) -> None:
        for names, chapter in self.people.stated(patterns("zh", "revelations")):
            self.people.reveal(names["mask"], names["true"], chapter)

    def _join_self_named(self) -> None:
        """Men who go by their courtesy names call themselves by their given ones: 孔明曰：“亮……”."""
        people, said = self.people, dict[str, Counter[str]]()
        for spot, name in self.turns:
            opening = people.text[spot.sentence].text[spot.end :]
            said.setdefault(people.group(name)[0], Counter()).update(
                set(re.findall(rf"[“「，]([{HAN}])(?![弟侄妻兄])", opening))
            )
        everyone = sum(said.values(), Counter[str]())
        for head, own in said.items():
            family = {surname_of(each) for each in people.group(head) if len(each) > 2} - {""}
            pool = [each for surname in sorted(family) for each in self.by_surname[surname]] if family else self.names
            for name in (
                pool
                if not any(
                    self._is_full(each) and len(each) == len(surname_of(each)) + 1 for each in people.group(head)
                )
                else ()
            ):
                given = name.removeprefix(surname_of(name))
                if (
                    self._is_full(name)
                    and own[given] >= (2 if family else 4)
                    and own[given] > 0.6 * everyone[given]
                    and not people.same(head, name)
                    and not self._are_two(head, name, 0.15)
                    and people.spoken(name) > 0.4
                ):
                    self.seconds.update(people.group(head))
                    people.join(head, name)
                    break

    def _join_titled(self, name: str) -> None:
        """王司徒 is the Wang whom the book calls 司徒, or else the one who is always at hand."""
        people = self.people
        surname = name[1:] if name[0] in "老小" and name[1:] in surnames() else surname_of(name)
        title = name.removeprefix(surname)
        heads = [
            head
            for head in people.heads(each for each in self.by_surname.get(surname, ()) if not title_of(each))
            if people.count(head) >= FEWEST and not people.same(name, head) and not self._are_two(name, head, 0.15)
        ]
        holder = re.compile(f"{title}[^，。；、]{{0,2}}@|@[^。；、]{{0,8}}[为做是任拜封][^，。；]{{0,6}}{title}")

        def fit(head: str) -> float:
            spots = (spot for each in people.group(head) for spot in people.spots[each])
            arounds = (
                f"{people.text[at].text[:start][-8:]}@{people.text[at].text[end:][:20]}" for at, start, end in spots
            )
            holds = len(title) > 1 and any(map(holder.search, arounds))
            is_woman = people.gender(head) == "female" == people.gender(name)
            return (
                people.nearness(name, head, SCENE)
                + 0.3 * people.nearness(name, head, 2)
                + 0.6 * holds
                + 0.3 * is_woman
                + 0.3 * people.count(head) / sum(map(people.count, heads))
            )

        fits = sorted(((fit(head), head) for head in heads), reverse=True)
        if fits and fits[0][0] >= 0.55 and (len(fits) == 1 or fits[0][0] > 1.2 * fits[1][0]):
            people.join(name, fits[0][1])
            if len(title) == 2 and title in people.spots:
                people.join(title, name)

    def _join_pet_name(self, name: str) -> None:
        """凤姐, 阿凤, 小凤 and 凤凤 may all be 王熙凤."""
        people = self.people
        found = re.fullmatch(rf"(.){either('zh', 'pet_endings')}|[阿小](.)|(.)\3", name)
        if not found or any(self._is_full(each) and each != name for each in people.group(name)):
            return
        own = found[1] or found[2] or found[3]
        bearers = [
            each
            for each in self.names
            if own in each.removeprefix(surname_of(each))
            and not title_of(each)
            and each != name
            and not (name[0] == "小" and "老" in each)
            and (self._is_full(each) or len(name) > 2)
            and (len(each) > 2 or name[-1] != "儿")
        ]
        heads = [
            head for head in people.heads(bearers) if not people.same(head, name) and not self._are_two(name, head, 0.2)
        ]
        fits = sorted(
            ((max(people.nearness(name, head, SCENE), people.nearness(head, name, SCENE)), head) for head in heads),
            reverse=True,
        )
        rivals = [each for each in people.heads(bearers) if people.count(each) >= people.count(name)]
        if fits and fits[0][0] >= 0.4 and (len(rivals) < 2 or (name[-1] in "姐哥儿" and len(name) == 2)):
            people.join(name, fits[0][1])

    def _join_courtesy(self, name: str, kin: list[str]) -> bool:
        """A longer name that only speakers use, beside a kinsman with a short one, is that man's courtesy name."""
        people = self.people
        for head in kin:
            is_short = any(
                self._is_full(each) and len(each) == len(surname_of(each)) + 1 for each in people.group(head)
            )
            is_plain = not any(each in self.seconds for each in people.group(head) if not people.same(head, name))
            if (
                is_short
                and is_plain
                and people.count(head) > people.count(name)
                and people.nearness(name, head, SCENE) >= 0.5
                and not self._are_two(name, head, 0.2)
            ):
                self.seconds.update(people.group(name))
                people.join(name, head)
                return True
        return False

    def _is_own(self, name: str) -> bool:
        """Whether the teller calls this person by surname and given name."""
        people = self.people
        full = (each for each in people.group(name) if self._is_full(each) and people.spoken(each) < 0.7)
        return any(each in self.spelled or len(people.spots[each]) * 2 > people.count(name) for each in full)

    def _join_shadows(self) -> None:
        """A second name that the book never explains belongs to whomever it shadows."""
        people = self.people
        for name in people.heads()[:400]:
            group = people.group(name)
            if self._is_own(name) or any(title_of(each) in ("matrons", "elders") for each in group):
                continue
            family = {surname_of(each) for each in group if len(each) > 2} - {""}
            kin = people.heads(each for surname in sorted(family) for each in self.by_surname[surname])
            is_hailed = sum(people.told(people.spots[each]) for each in group) < 0.35 * people.count(name)
            if is_hailed and self._join_courtesy(name, kin):
                continue
            fits = [
                (
                    people.shadowing(
                        name, head, self._together(name, head), (4 if is_hailed else 10) if family else 25
                    ),
                    head,
                )
                for head in (kin if family else people.heads()[:12])
                if not people.same(head, name)
                and people.agree(name, head)
                and title_of(head) not in ("matrons", "elders")
                and (is_hailed or not self._is_own(head))
            ]
            if fits and max(fits)[0]:
                people.join(name, max(fits)[1])

    def ordered(self, head: str) -> list[str]:
        """The name with a surname first, and then the rest by how often they are used."""
        names = sorted(self.people.group(head), key=lambda name: (-len(self.people.spots[name]), name))
        full = [name for name in names if self._is_full(name)]
        first = [name for name in full if name in self.spelled or name[len(surname_of(name)) :] not in self.seconds]
        best = (first or full or names)[0]
        return [best, *(name for name in names if name != best)]
