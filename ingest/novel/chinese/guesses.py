"""Which of a Chinese novel's personal names are one person's, where the book never says so."""

import re
from collections import Counter

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.novel.chinese.clan import Clan
from lanternkeeper.ingest.novel.chinese.words import (
    given_of,
    is_described,
    is_familiar,
    is_honorific,
    is_office,
    stem_of,
    surname_of,
    surnames,
    title_of,
)
from lanternkeeper.ingest.novel.vocabulary import either, listed

SCENE = 12
"""How many sentences count as near."""
THREAD = 80
"""For how many sentences an honorific stays with the last who held it."""
CAST = 400
"""How many of the most mentioned people are compared with each other."""


class Guesses:
    def __init__(self, clan: Clan) -> None:
        self.clan, self.people = clan, clan.people
        self.shared: set[str] = set()
        """Honorifics that several hold in turn, and which are therefore nobody's name."""

    def make(self) -> None:
        names = self.clan.names
        self._join_self_named()
        self._join_self_styled()
        for name in sorted(names, key=lambda name: name[0] == "小"):
            if title_of(name) in ("offices", "styles", "maidens", "seniors") or is_familiar(name):
                self._join_titled(name)
            elif title_of(name) == "matrons" and self.people.spoken(name) > 0.8:
                self._join_wife(name)
        for name in (name for name in names if is_honorific(name) or is_office(name)):
            self._join_holder(name)
        for name in names:
            self._join_pet_name(name)
        self._join_alternates()
        self._join_shadows()
        for name in names:
            self._join_headlined(name)

    def _said(self, pattern: str) -> dict[str, Counter[str]]:
        """For each person, in how many speeches they say each thing that the pattern finds."""
        said: dict[str, Counter[str]] = {}
        for turn in (turn for turn in self.clan.talk.turns if turn.speaker):
            said.setdefault(self.people.group(turn.speaker)[0], Counter()).update(set(re.findall(pattern, turn.said)))
        return said

    def _join_self_named(self) -> None:
        """Men who go by their courtesy names call themselves by their given ones: 孔明曰：“亮……”."""
        clan, people = self.clan, self.people
        said = self._said(rf"[“「，。]臣?([{HAN}])(?![弟侄妻兄])")
        everyone = sum(said.values(), Counter[str]())
        for head, own in said.items():
            family = {surname_of(each) for each in people.group(head) if len(each) > 2} - {""}
            pool = [each for surname in sorted(family) for each in clan.by_surname[surname]] if family else clan.names
            for name in (name for name in pool if own[given_of(name)] >= (2 if family else 4) and clan.is_full(name)):
                is_his = own[given_of(name)] > 0.7 * everyone[given_of(name)] and not people.same(head, name)
                if is_his and people.spoken(name) > 0.6 and not clan.are_two(head, name):
                    clan.seconds.update(people.group(head))
                    people.join(head, name)
                    break

    def _join_self_styled(self) -> None:
        """Speakers who call themselves 老孙, 关某 or 朕, and never answer each other, are one Sun, Guan or emperor."""
        clan, people = self.clan, self.people
        proud = {each for own in self._said(f"[我俺](老[{HAN}])").values() for each in own}
        speakers: dict[str, list[str]] = {}
        for head, own in self._said(rf"老[{HAN}](?![，！])|[{HAN}]某|朕").items():
            for style, count in own.items():
                is_own = style in proud or style[0] != "老"
                if is_own and count * 100 > people.count(head):
                    speakers.setdefault(style, []).append(head)
        for style, heads in sorted(speakers.items()):
            surname = style.strip("老某")
            kin = people.heads(name for name in clan.names if name[0] == surname and len(name) > 1)
            for head in (heads := people.heads(heads)):
                if style == "朕":
                    near = (each for each in heads if people.nearness(head, each, SCENE) > 0.5)
                elif surname in surnames() or style in proud:
                    near = (each for each in (*kin, *heads[: style in proud]) if each in heads or len(kin) == 1)
                else:
                    continue
                is_kin = all(surname_of(each) == surname for each in people.group(head) if clan.is_full(each))
                for other in near if is_kin or style == "朕" else ():
                    if clan.may_join(head, other, *((0.4, 4) if style == "朕" else (0.04, 3))):
                        people.join(head, other)
                        break
            if style in people.spots and style in proud and not people.same(style, heads[0]):
                people.join(style, heads[0])

    def _hearers(self, name: str) -> Counter[str]:
        """To whom it is called out."""
        text, talk = self.people.text, self.clan.talk
        spots = (spot for spot in self.people.spots[name] if text[spot.sentence].is_spoken(spot.start))
        opening = (spot for spot in spots if not spot.start or text[spot.sentence].text[spot.start - 1] in "“「，")
        hearers = (talk.parties(at, start)[1] for at, start, _ in opening)
        return Counter(self.people.group(each)[0] for each in hearers if each)

    def _join_titled(self, name: str) -> None:
        """王司徒 is the Wang whom the book calls 司徒, who answers to it, or who is always at hand."""
        clan, people = self.clan, self.people
        surname = name[1:] if is_familiar(name) else surname_of(name)
        if any(map(clan.is_full, people.group(name))):
            return
        kin = [each for each in clan.by_surname.get(surname, ()) if title_of(each) not in ("matrons", "elders")]
        heads = [
            head for head in people.heads(kin) if clan.may_join(name, head, 0.15) and self._may_bear(head, surname)
        ]
        heads = [head for head in heads if len({*_ranks(people.group(name)), *_ranks(people.group(head))}) < 2]
        is_told = people.spoken(name) < 0.6
        if title_of(name) == "seniors" and is_told:
            heads = [head for head in heads if not clan.is_own(head)]
        if is_told and not any(map(clan.is_full, kin)):
            heads = [head for head in heads if not clan.are_two(name, head, 0.05)]
        named = [head for head in heads if any(map(clan.is_full, people.group(head)))]
        heads = named or [head for head in heads if people.nearness(name, head, SCENE) > 0.7]
        hearers = self._hearers(name)
        fits = sorted(((self._fit(name, head, heads, hearers), head) for head in heads), reverse=True)
        if fits and fits[0][0] >= 0.55 and (len(fits) == 1 or fits[0][0] > 1.2 * fits[1][0]):
            people.join(name, fits[0][1])

    def _join_wife(self, name: str) -> None:
        """The teller's 周瑞家的 is 周大娘 to her face."""
        wives = [each for each in self.clan.by_surname[surname_of(name)] if each.endswith("家的")]
        for wife in wives[:1]:
            if self.people.nearness(name, wife, SCENE) > 0.7 and self.clan.may_join(name, wife, 0.3):
                self.people.join(name, wife)

    def _may_bear(self, head: str, surname: str) -> bool:
        """吴侯 is no Wu if his name is 孙权."""
        families = {surname_of(each) for each in self.people.group(head) if self.clan.is_full(each)}
        return not families or surname in families

    def _is_womanly(self, head: str) -> bool:
        """Old books have one word for "he" and "she", so the characters of a given name must tell."""
        given = "".join(given_of(each) for each in self.people.group(head) if not title_of(each))
        gender = self.people.gender(head)
        return gender == "female" or (not gender and not listed("zh", "womanly").isdisjoint(given))

    def _fit(self, name: str, head: str, rivals: list[str], hearers: Counter[str]) -> float:
        people, title = self.people, given_of(name)
        holder = re.compile(f"{title}[^，。；、]{{0,2}}@|@[^。；、]{{0,14}}[为做是任拜封点升乃][^，。；]{{0,8}}{title}")
        spots = (spot for each in people.group(head) for spot in people.spots[each])
        arounds = (f"{people.text[at].text[:start][-8:]}@{people.text[at].text[end:][:30]}" for at, start, end in spots)
        holds = len(title) > 1 and any(map(holder.search, arounds))
        is_gone = people.sentences(name)[-1] < people.sentences(head)[0] - 2 and people.spoken(name) < 0.6
        is_doubtful = len(rivals) > 1 or people.count(head) < 1.5 * people.count(name)
        by_sex = {"female": 0.5, "male": -0.7 * is_doubtful, "": 0}
        return (
            people.nearness(name, head, SCENE)
            + 0.3 * people.nearness(name, head, 2)
            + 0.6 * holds
            + 0.5 * hearers[people.group(head)[0]] / (1 + hearers.total())
            + by_sex[people.gender(name)] * self._is_womanly(head)
            + (0.3 + 0.25 * (people.spoken(name) > 0.6 and title_of(name) == "maidens"))
            * people.count(head)
            / sum(map(people.count, rivals))
            - 0.6 * is_gone
            - 0.5
            * (is_familiar(name) and any(("小" if name[0] == "老" else "老") in each for each in people.group(head)))
        )

    def _join_holder(self, name: str) -> None:
        """祖师 is whichever 某某祖师 was named last, if that is mostly the same one."""
        clan, people = self.clan, self.people
        holders = people.heads(
            each
            for each in clan.names
            if each != name and each.endswith(name.removeprefix("老") if is_office(name) else name)
        )
        if not holders or any(people.same(name, each) for each in holders):
            return
        marks = [(at, head) for head in holders for at in people.sentences(head)]
        votes, holder, since = Counter[str](), "", 0
        for at, head in sorted([*marks, *((spot.sentence + 0.5, "") for spot in people.spots[name])]):
            holder, since = head or (holder if at - since < THREAD else ""), int(at)
            votes[holder] += not head
        best, most = votes.most_common(1)[0]
        if best and most >= (0.8 if is_office(name) else 0.6) * votes.total() and clan.may_join(name, best, 0.15, 3):
            people.join(name, best)
        elif (best or is_office(name)) and len(people.group(name)) == 1:
            self.shared.add(name)

    def _join_pet_name(self, name: str) -> None:
        """凤姐, 阿凤, 小凤 and 凤凤 may all be 王熙凤, and 琏二爷 is 贾琏."""
        clan, people = self.clan, self.people
        found = re.fullmatch(rf"(.)[老大二三四五六七]?{either('zh', 'pet_endings')}|[阿小](.)|(.)\3", name)
        if not found or any(clan.is_full(each) and each != name for each in people.group(name)):
            return
        own = found[1] or found[2] or found[3]
        bearers = [
            each
            for each in clan.names
            if own in given_of(each) and each != name and not (title_of(each) or stem_of(each) or is_honorific(each))
            if not (name[0] == "小" and "老" in each)
            and not re.fullmatch(f".{either('zh', 'pet_endings')}", each[-3:] if len(each) > 2 else "")
            if clan.is_full(each) or len(name) > 2 or (len(each) == 2 and each[1] != "儿" and people.spoken(name) > 0.7)
        ]
        heads = [head for head in people.heads(bearers) if not people.same(head, name)]
        if gender := people.gender(name):
            heads = [head for head in heads if self._is_womanly(head) == (gender == "female")] or heads[:1]
        heads = [head for head in heads if clan.may_join(name, head, 0.2, 3)]
        hearers = self._hearers(name)
        fits = {
            head: max(people.nearness(name, head, SCENE), people.nearness(head, name, SCENE))
            * min(1, 4 * people.count(head) / people.count(heads[0])) ** 0.5
            + hearers[head] / (1 + hearers.total())
            for head in heads
        }
        is_sole = len(heads) == 1 and len(name) > 2 and people.count(heads[0]) > people.count(name)
        is_sole = is_sole or (len(heads) == 1 and name[1:] in ("姐", "哥") and not clan.together(name, heads[0]))
        is_told = people.spoken(name) < 0.5 and name[-1] == "儿" and len(name) == 2
        if fits and not is_told and (is_sole or max(fits.values()) >= 0.4):
            people.join(name, max(heads, key=fits.__getitem__))

    def _is_grand(self, name: str) -> bool:
        return any(
            is_honorific(each) or stem_of(each) or title_of(each) == "styles" for each in self.people.group(name)
        )

    def _join_alternates(self) -> None:
        """One name speaks, is answered, and another goes on. If they never answer each other, they are one speaker."""
        clan, people = self.clan, self.people
        for pair, _ in clan.talk.resumptions.most_common():
            if not all(pair) or people.same(*pair) or self.shared & set(pair) or any(map(is_described, pair)):
                continue
            families = {surname_of(each) for each in pair if title_of(each) or clan.is_full(each)}
            is_apt = any(map(self._is_grand, pair)) or sum(bool(title_of(each)) for each in pair) == 1
            rarer, commoner = sorted(pair, key=people.count)
            resumed = clan.tally(clan.talk.resumptions, *pair)
            is_often = resumed >= max(2 + 3 * clan.together(*pair), 0.04 * people.count(rarer))
            is_near = people.nearness(rarer, commoner, SCENE) > 0.6
            if is_apt and len(families) < 2 and is_often and is_near and clan.may_join(*pair, 0.05):
                people.join(*pair)

    def _join_courtesy(self, name: str, kin: list[str]) -> bool:
        """A longer name that only speakers use, beside a kinsman with a short one, is that man's courtesy name."""
        clan, people = self.clan, self.people
        hearers = sum(map(self._hearers, people.group(name)), Counter[str]())
        for head in sorted((head for head in kin if not people.same(head, name)), key=lambda head: -hearers[head]):
            is_short = any(clan.is_full(each) and len(given_of(each)) == 1 for each in people.group(head))
            is_plain = clan.seconds.isdisjoint(people.group(head))
            is_near = people.count(head) > people.count(name) and people.nearness(name, head, SCENE) >= 0.5
            if is_short and is_plain and is_near and not clan.are_two(name, head, 0.2):
                clan.seconds.update(people.group(name))
                people.join(name, head)
                return True
        return False

    def _join_shadows(self) -> None:
        """A second name that the book never explains belongs to whomever it shadows."""
        clan, people = self.clan, self.people
        leads = people.heads()[:12]
        for name in people.heads()[:CAST]:
            group = people.group(name)
            if clan.is_own(name) or any(
                title_of(each) in ("matrons", "elders") or is_described(each) for each in group
            ):
                continue
            family = {surname_of(each) for each in group if len(each) > 2} - {""}
            kin = people.heads(each for surname in sorted(family) for each in clan.by_surname[surname])
            is_hailed = sum(people.told(people.spots[each]) for each in group) < 0.35 * people.count(name)
            if name in self.shared or (is_hailed and any(map(clan.is_full, group)) and self._join_courtesy(name, kin)):
                continue
            fewest = (4 if is_hailed else 10) if family else 25
            fits = [
                (people.shadowing(name, head, clan.together(name, head), fewest), head)
                for head in (kin if family else leads)
                if not people.same(head, name) and people.agree(name, head) and head not in self.shared
                if title_of(head) not in ("matrons", "elders") and (is_hailed or not clan.is_own(head))
                if not (
                    any(map(clan.is_full, group))
                    and clan.seconds.intersection(people.group(head))
                    and clan.is_own(head)
                )
            ]
            if fits and max(fits)[0]:
                people.join(name, max(fits)[1])

    def _join_headlined(self, name: str) -> None:
        """A nickname that only headings use is of the one whom those chapters are about, and whom they don't name."""
        people, text = self.people, self.people.text
        headings = [spot.sentence for spot in people.spots[name] if text[spot.sentence].is_heading]
        if (
            len(people.group(name)) > 1
            or len(headings) < max(2, 0.6 * len(people.spots[name]))
            or self.clan.is_full(name)
        ):
            return
        leads = []
        for at in headings:
            end = next((each for each in range(at + 1, len(text)) if text[each].is_heading), len(text))
            is_first = text[at].text.index(name) < text[at].text.rfind(" ")
            half = range(at, at + (end - at) // 3) if is_first else range((at + end) // 2, end)
            seen = Counter(people.group(each)[0] for n in half for _, each in self.clan.here.get(n, ()))
            headed = {people.group(each)[0] for _, each in self.clan.here[at]}
            leads.append(Counter({each: count for each, count in seen.items() if each not in headed}))
        for lead, _ in sum(leads, Counter[str]()).most_common(1):
            if all(lead in each for each in leads):
                people.join(name, lead)


def _ranks(names: list[str]) -> list[str]:
    """The places among brothers and sisters that these titles give."""
    return [name[1] for name in names if title_of(name) and name[1] in "二三四五六七八九"]
