"""Which of a Chinese novel's personal names are one person's, where the book doesn't say."""

import re
from collections import Counter
from itertools import pairwise

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.novel.chinese_names import Found, speaks, surname_of, surnames, title_of
from lanternkeeper.ingest.novel.entities import People
from lanternkeeper.ingest.novel.vocabulary import either, patterns

FEWEST = 3
"""The mentions that earn a page."""
SCENE = 12
"""How many sentences count as near."""


class Clan:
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
        self._join_self_styled()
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
        return bool(surname_of(name)) and not title_of(name) and name[-1] != "的" and name not in self.seconds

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
            openings = re.findall(rf"[“「，]臣?([{HAN}])(?![弟侄妻兄])", people.text[spot.sentence].text[spot.end :])
            said.setdefault(people.group(name)[0], Counter()).update(set(openings))
        everyone = sum(said.values(), Counter[str]())
        for head, own in said.items():
            family = {surname_of(each) for each in people.group(head) if len(each) > 2} - {""}
            pool = [each for surname in sorted(family) for each in self.by_surname[surname]] if family else self.names
            for name in (name for name in pool if self._is_full(name) and not people.same(head, name)):
                given = name.removeprefix(surname_of(name))
                is_his = own[given] >= (2 if family else 4) and own[given] > 0.7 * everyone[given]
                if is_his and people.spoken(name) > 0.6 and not self._are_two(head, name, 0.1):
                    self.seconds.update(people.group(head))
                    people.join(head, name)
                    break

    def _join_self_styled(self) -> None:
        """Speakers who call themselves 老孙, or 关某, and never answer each other, are one Sun or one Guan."""
        people, styles = self.people, dict[str, Counter[str]]()
        for spot, name in self.turns:
            said = people.text[spot.sentence].text[spot.end :]
            for found in re.finditer(rf"老([{HAN}])(?![，！。？])|([{HAN}])某", said):
                styles.setdefault(found[1] or found[2], Counter())[people.group(name)[0]] += 1
        for surname, speakers in styles.items():
            heads = people.heads(
                name for name, count in speakers.items() if count > 1 and count * 25 > len(people.spots[name]) / 4
            )
            own = [head for head in heads if any(len(each) > 2 and each[0] == surname for each in people.group(head))]
            for head in heads if own else ():
                is_nameless = all(
                    len(each) < 3 or each[0] == surname or not surname_of(each) for each in people.group(head)
                )
                if is_nameless and not self._is_own(head) and not self._are_two(head, own[0], 0.04):
                    people.join(head, own[0])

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
        if all(map(title_of, kin := self.by_surname.get(surname, []))):
            alike = people.heads(each for each in kin if title_of(each) == title_of(name))
            heads = [head for head in alike if not people.same(name, head) and not self._are_two(name, head, 0.05)]
            heads = [head for head in heads if people.nearness(name, head, SCENE) > 0.7]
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
        usual = [name for name in first if len(self.people.spots[name]) * 2 >= len(self.people.spots[full[0]])]
        best = (usual or full or names)[0]
        return [best, *(name for name in names if name != best)]
