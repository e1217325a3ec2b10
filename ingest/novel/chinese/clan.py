"""Which of a Chinese novel's personal names are one person's, by their forms and by what the book says."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from lanternkeeper.ingest.novel.chinese.claims import Claim
from lanternkeeper.ingest.novel.chinese.talk import Named, Talk
from lanternkeeper.ingest.novel.chinese.words import (
    given_of,
    is_described,
    is_full,
    is_honorific,
    is_office,
    stem_of,
    surname_of,
    tag_of,
    title_of,
)
from lanternkeeper.ingest.novel.entities import People
from lanternkeeper.ingest.novel.vocabulary import listed, patterns

HANDOVER = 60
"""Within how many sentences a new name comes into use."""
_LISTING = ("、", "与", "和", "同", "并", "及", "跟")
_NAMING = re.compile("[名号字称讳]|[叫唤][做作他她]|[便就正却乃]是|^，?[乃即是]$|^[”」’]?$")


class Clan:
    def __init__(self, people: People, spelled: Iterable[str], here: Named, talk: Talk) -> None:
        self.people, self.spelled, self.here, self.talk = people, set(spelled), here, talk
        self.names = sorted(people.spots, key=lambda name: (-len(people.spots[name]), name))
        self.by_surname: dict[str, list[str]] = {}
        for name in self.names:
            self.by_surname.setdefault(surname_of(name), []).append(name)
        self.seconds: set[str] = set()
        """Names that are known not to be anyone's first."""
        self._claimed: set[str] = set()

    def is_full(self, name: str) -> bool:
        is_given = any(each != name and each.endswith(name) for each in self.people.group(name))
        return name in self.spelled or (is_full(name) and name not in self.seconds and not is_given)

    def is_own(self, name: str) -> bool:
        """Whether the teller calls this person by surname and given name."""
        people = self.people
        full = (each for each in people.group(name) if self.is_full(each) and people.spoken(each) < 0.7)
        return any(each in self.spelled or len(people.spots[each]) * 2 > people.count(name) for each in full)

    def tally(self, counts: Counter[tuple[str, str]], one: str, other: str) -> int:
        return sum(counts[a, b] + counts[b, a] for a in self.people.group(one) for b in self.people.group(other))

    def together(self, one: str, other: str) -> int:
        """How often they are plainly two: named in one breath, or answering each other."""
        gaps = (gap for gap in self.people.gaps(one, other) if not _NAMING.search(gap))
        return self.tally(self.talk.answers, one, other) + sum(3 if gap in _LISTING else 1 for gap in gaps)

    def are_two(self, one: str, other: str, share: float = 0.1, least: int = 2) -> bool:
        fewer = min(self.people.count(one), self.people.count(other))
        return not self.people.agree(one, other) or self.together(one, other) >= max(least, share * fewer)

    def may_join(self, one: str, other: str, share: float = 0.1, least: int = 2) -> bool:
        """For a guess: never two full names, nor two that the book often has together."""
        is_apart = self.people.same(one, other) or (self.is_own(one) and self.is_own(other))
        return not is_apart and not self.are_two(one, other, share, least) and not self.are_two(one, other, 0.04, 8)

    def is_busy(self, one: str, other: str) -> bool:
        """Whether they answer each other, and not just once in a long acquaintance."""
        return self.tally(self.talk.answers, one, other) > 1 + self.tally(self.talk.resumptions, one, other)

    def sort_out(self, claims: Iterable[Claim]) -> None:
        for name in self.names:
            self._join_given(name)
        self._join_styled()
        for names, chapter in self.people.stated(patterns("zh", "revelations")):
            self.people.reveal(names["mask"], names["true"], chapter)
        for names, chapter in self.people.stated(patterns("zh", "unmaskings")):
            if is_described(names["mask"]) and not is_described(names["true"]):
                self.people.reveal(names["mask"], names["true"], chapter)
        for claim in claims:
            self._join_claimed(claim)
        self._join_apposed()
        self._join_introduced()

    def _join_given(self, name: str) -> None:
        """宝玉 is 贾宝玉, 凤姐儿 is 凤姐, 刘四 is 刘四爷, and 约翰 is 约翰·格雷."""
        people = self.people
        if name.endswith(("儿", "爷")) and name[:-1] in people.spots:
            people.join(name, name[:-1])
        elif "·" in name:
            for part in (part for part in name.split("·") if part in people.spots):
                if sum(part in each.split("·") for each in self.names) == 2:
                    people.join(part, name)
        elif len(name) == 2 and name[1] == "皇" and f"{name[0]}帝" in people.spots:
            people.join(name, f"{name[0]}帝")
        elif len(name) == 2 and name not in self.spelled and name not in listed("zh", "styles") and not is_office(name):
            longer = [each for each in self.names if len(each) > 2 and each[-2:] == name and not title_of(each)]
            if longer := [each for each in longer if given_of(each) == name or not (surname_of(name) or stem_of(each))]:
                people.join(name, longer[0])

    def _join_styled(self) -> None:
        """A name with an honorific is cut short in many ways: 观音 of 观世音菩萨, 真长老 of 智真长老."""
        people, styled = self.people, list(filter(stem_of, self.names))
        starts = Counter(name[:2] for name in styled)
        for name in styled:
            for other in (each for each in self.names if each[0] in name[:2] and each != name):
                letters = iter(name)
                is_part = all(each in letters for each in other) and starts[other] <= 3
                is_part = is_part and (name.startswith(other) or not title_of(other))
                is_part = is_part and (other[0] == name[0] or not is_honorific(other))
                is_variant = len(name) > 3 and other[:2] == name[:2] and bool(stem_of(other))
                if (is_part or is_variant) and self.may_join(other, name, 0.2, 3 if is_part else 1):
                    people.join(other, name)

    def _join_stated(self, alias: str, name: str, chapter: int) -> None:
        """If both were known before, the reader learns only now that they are one."""
        people = self.people
        firsts = (people.text[people.sentences(each)[0]].chapter for each in (alias, name))
        people.join(alias, name, chapter if max(firsts) < chapter and alias not in name and name not in alias else 0)

    def _join_claimed(self, claim: Claim) -> None:
        """A courtesy name that two men share stays with the first."""
        people, alias = self.people, claim.alias
        if alias not in people.spots or (alias in self._claimed and self.is_own(alias)):
            return
        for name in (name for name in claim.bearers if name in people.spots):
            if people.same(alias, name):
                return
            if claim.is_new and self.is_busy(alias, name):
                continue
            is_strange = (
                title_of(alias)
                and alias[-1] != "侯"
                and self.is_own(name)
                and all(surname_of(each) != surname_of(alias) for each in people.group(name))
            )
            is_apt = not is_strange and not {alias, name} <= self.spelled and not self.are_two(alias, name, 0.25, 3)
            is_apt = is_apt and not self.are_two(alias, name, 0.06, 6)
            if is_apt and (claim.since is None or self._takes_over(alias, name, claim.since)):
                is_first = is_full(alias) and surname_of(alias) == surname_of(name) and not self.is_own(name)
                if not claim.is_new and not is_first:
                    self.seconds.add(alias)
                self._claimed.add(alias)
                self._join_stated(alias, name, claim.chapter)
                return

    def _takes_over(self, new: str, old: str, since: int) -> bool:
        before, after = self.people.sentences(old), self.people.sentences(new)
        is_left = sum(at > since + 1 for at in before) * 4 <= len(before)
        is_taken = sum(since < at < since + HANDOVER for at in after) > 2 and after[0] >= since
        return is_left and is_taken and self.may_join(new, old, 0, 1)

    def _join_apposed(self) -> None:
        """东海龙王敖广, 陆虞候陆谦: a title that runs straight on into a name."""
        people = self.people
        for _, named in sorted(self.here.items()):
            for (first, title), (second, name) in pairwise(named):
                if first.end == second.start and not self.is_full(title) and self.may_join(title, name, 0.2):
                    is_kin = bool(title_of(title)) and surname_of(title) == surname_of(name)
                    is_styled = (stem_of(title) or (title in self._claimed and len(title) > 2)) and self.is_full(name)
                    if is_kin or is_styled:
                        people.join(title, name)
        for names, chapter in people.stated(patterns("zh", "same_people")):
            one, other = names["one"], names["other"]
            is_strange = all(is_full(each) or title_of(each) for each in (one, other)) and one[-1] not in "妞儿"
            is_strange = is_strange and surname_of(one) != surname_of(other)
            is_apt = self.may_join(one, other, 0.2) or one[-1] in "妞儿"
            if not is_strange and is_apt and not self.are_two(one, other, 0, 3):
                self._join_stated(one, other, chapter)

    def _join_introduced(self) -> None:
        """A speaker who says "I am So-and-so"."""
        people = self.people
        for spot, name in (each for at in sorted(self.here) for each in self.here[at]):
            sentence = people.text[spot.sentence]
            around = f"{sentence.text[: spot.start][-20:]}@{sentence.text[spot.end :][:3]}"
            if sentence.is_spoken(spot.start) and patterns("zh", "self_introductions")[0].search(around):
                speaker = self.talk.parties(spot.sentence, spot.start)[0]
                if speaker and is_described(speaker) and not is_described(name):
                    people.reveal(speaker, name, sentence.chapter)
                elif speaker and not is_honorific(name) and self.may_join(speaker, name, 0, 3):
                    self._join_stated(name, speaker, sentence.chapter)

    def ordered(self, head: str) -> list[str]:
        """The usual name in its fullest form first, and then the rest by how often they are used."""
        spots = self.people.spots
        names = sorted(self.people.group(head), key=lambda name: (-len(spots[name]), name))

        def fitness(name: str) -> float:
            parts = (
                each
                for each in names
                if each != name and each in name and name[-1] not in "儿姐" and not title_of(name)
            )
            weight = len(spots[name]) + sum(len(spots[each]) * (0.1 if each in self.seconds else 1) for each in parts)
            is_whole = self.is_full(name) or (name[1:] in names and not stem_of(name) and not title_of(name))
            if is_whole and f"{name}爷" not in names and (name in self.spelled or tag_of(name) != "ns"):
                return (weight + 2) * (30 if name in self.spelled and weight > 1 else 12 if weight > 1 else 6)
            return weight * (0.1 if is_honorific(name) or is_office(name) else 1)

        best = max(names, key=fitness)
        return [best, *(name for name in names if name != best)]
