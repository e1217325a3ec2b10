"""The other names that a Chinese novel gives its people in so many words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.novel.chinese.names import Found
from lanternkeeper.ingest.novel.chinese.talk import Named, Talk
from lanternkeeper.ingest.novel.chinese.usage import opens_clause
from lanternkeeper.ingest.novel.chinese.words import (
    given_of,
    is_clean,
    is_full,
    is_role,
    opens_with_verb,
    rank_of,
    surname_of,
    tag_of,
    tags_of,
    title_of,
)
from lanternkeeper.ingest.novel.entities import Spot
from lanternkeeper.ingest.novel.text import Sentence
from lanternkeeper.ingest.novel.vocabulary import either, listed, patterns

LATELY = 32
"""How many sentences back the bearer of a new name may be named."""


class Claim(NamedTuple):
    alias: str
    bearers: tuple[str, ...]
    """The likeliest first. It is the first one's who can bear it."""
    chapter: int = 0
    is_new: bool = False
    """Whether it takes the place of the old name, and isn't a second one."""
    since: int | None = None
    """If the bearers are guessed: the sentence from which the new name should take over from the old."""


class Claims:
    def __init__(self, found: Found, text: Sequence[Sentence], here: Named, talk: Talk) -> None:
        self.found, self.text, self.here, self.talk = found, text, here, talk

    def __iter__(self) -> Iterator[Claim]:
        stated = list(self._stated())
        yield from stated
        yield from self._epithets({claim.alias for claim in stated if len(claim.alias) > 2})
        yield from self._fiefs()
        yield from self._real_names()
        yield from self._courtesies()
        yield from self._matriarchs()

    def _stated(self) -> Iterator[Claim]:
        for at, sentence in enumerate(self.text):
            for kind in ("courtesies", "nicknames", "new_names"):
                for each in (each for pattern in patterns("zh", kind) for each in pattern.finditer(sentence.text)):
                    alias, bearers = self._split(each, at)
                    if self._is_name(alias, each) and (bearers := bearers or self._bearers(kind, each, at)):
                        yield Claim(
                            alias,
                            tuple(name for name in bearers if name != alias),
                            sentence.chapter,
                            kind == "new_names",
                        )
                    elif kind == "new_names" and alias in self.found.people:
                        givers = (
                            [name for _, name in self.here.get(at, ())][:1]
                            if re.search("[他她]", sentence.text)
                            else []
                        )
                        bearers = [name for name in self._lately(at, alias, 2) if name not in givers]
                        yield Claim(alias, tuple(bearers[:4]), sentence.chapter, True, at)

    def _split(self, formula: re.Match[str], at: int) -> tuple[str, list[str]]:
        """A nickname may run straight on into its bearer's name."""
        start, end = formula.span("name")
        for spot, name in self.here.get(at, ()):
            if start + 3 <= spot.start <= end + (formula.string[end : end + 1] in tuple("”」’的")) and spot.end >= end:
                return formula.string[start : min(end, spot.start)], [name]
        return formula["name"], []

    def _is_name(self, alias: str, formula: re.Match[str]) -> bool:
        is_counting = formula[0].startswith("一名") and formula.string.count("一名") > 1
        is_wordy = not listed("zh", "small_words").isdisjoint(alias) or (len(alias) == 2 and not is_clean(alias))
        is_deed = formula[0][0] != "字" and tag_of(alias)[:1] in tuple("vdsft") and alias not in self.found.people
        is_other = is_role(alias) or alias in self.found.others or len(alias) > 5
        is_town = len(alias) > 2 and alias[-1] in listed("zh", "town_endings")
        is_phrase = len(alias) > 3 and tag_of(alias)[:1] in ("i", "l") and alias not in self.found.people
        return not (is_counting or is_wordy or is_deed or is_other or is_town or is_phrase)

    def _bearers(self, kind: str, formula: re.Match[str], at: int) -> list[str]:
        sentence, alias = self.text[at], formula["name"]
        lead, is_spoken = sentence.text[: formula.start()], sentence.is_spoken(formula.start())
        own = [(spot, name) for spot, name in self.here.get(at, ()) if name != alias]
        before = [each for each in own if each[0].end <= len(lead) and sentence.is_spoken(each[0].start) == is_spoken]
        earlier = [name for back in range(at - 1, at - LATELY, -1) for _, name in self.here.get(back, [])[::-1]]
        if found := patterns("zh", "given_names")[0].search(lead + "字"):
            recent = (*(name for _, name in reversed(before)), *earlier)
            return [each for name in recent if (each := surname_of(name) + found["given"]) in self.found.people][:1]
        gap = lead[before[-1][0].end :] if before else re.split("[“「]", lead)[-1]
        if short := [
            name for name in earlier[:9] if len(name) == 2 and is_full(name) and gap.rstrip("，")[-1:] == name[1]
        ]:
            return short[:1]
        speaker, hearer = self.talk.parties(at, formula.start()) if is_spoken else ("", "")
        words = gap + formula.string[formula.start() : formula.start("name")]
        if is_spoken and kind == "nicknames" and not before and re.search("[他她]", formula[0]):
            near = (name for back in range(at - LATELY, at + LATELY) for _, name in self.here.get(back, ()))
            if namesakes := [name for name in near if is_full(name) and name[-1] == alias[0]]:
                return namesakes[:1]
        if (
            is_spoken
            and re.search("[你汝]|[御贤]弟", words)
            and kind != "courtesies"
            and not re.search("[他她]", formula[0])
        ):
            return [hearer] if hearer else []
        is_own = re.search(either("zh", "selves"), formula.string[max(0, formula.start() - 1) : formula.start("name")])
        if speaker and (
            is_own or (kind == "new_names" and re.search(f"[“「，]{either('zh', 'selves')}(?:[乃是]|[小乳]名)", lead))
        ):
            return [speaker]
        if before and self._follows(kind, formula, *before[-1]):
            return [before[-1][1]]
        if after := [name for spot, name in own if 0 <= spot.start - formula.end() <= 2 and not before]:
            return after[:1]
        if kind == "courtesies" or not (
            alias in self.found.people or re.search(f"[他她绰诨混法]|{either('zh', 'selves')}", formula[0])
        ):
            return []
        if is_spoken and re.search(either("zh", "selves"), words):
            named = (name for back in (at, at - 1) for _, name in self.here.get(back, ()) if name in self.found.spelled)
            return [speaker] if speaker else list(named)[:1]
        if kind == "new_names":
            return self._kinsman(alias, [*(name for _, name in reversed(before)), *earlier])
        coming = [name for _, name in self.here.get(at + 1, ())][:1]
        return [name for name in coming if name in self._lately(at - 1, alias, 3) and name != speaker and not before]

    def _follows(self, kind: str, formula: re.Match[str], spot: Spot, name: str) -> bool:
        """Whether the formula goes on about the last one named, and nobody else has come in between."""
        gap, front = formula.string[spot.end : formula.start()], formula.string[: spot.start][-1:]
        is_subject = opens_clause(formula.string, spot.start) or name in self.found.spelled or front in "立封唤叫做名"
        is_object = front in tuple("比和与同、") or (
            kind == "new_names" and not is_subject and tag_of(front)[:1] != "n"
        )
        is_anothers = is_object or patterns("zh", "someone_else")[0].search(gap)
        if formula[0].startswith("字"):
            return not is_anothers and len(gap) <= 12 and gap[-1:] in ("", "，", "、")
        words = gap + formula.string[formula.start() : formula.start("name")]
        gives = re.search("[他她取起赐给替]" if kind == "new_names" else "[他她]", words)
        is_giver = gives and not re.search("[都俱皆]|人们?[就便]?[管叫唤称]", words[-8:])
        return not is_anothers and not is_giver and len(gap) <= 26

    def _lately(self, at: int, alias: str, reach: int) -> list[str]:
        """Those whom "he" may mean, the latest first."""
        scene = (
            back for back in range(at, max(-1, at - reach), -1) if self.text[back].chapter == self.text[at].chapter
        )
        near = (name for back in scene for _, name in self.here.get(back, [])[::-1])
        return [name for name in dict.fromkeys(near) if name != alias]

    def _kinsman(self, alias: str, recent: list[str]) -> list[str]:
        """A new name goes to the one lately named whose surname the book later puts before it."""
        return [
            name
            for name in recent
            if surname_of(name) and alias not in name and title_of(name) in ("", "offices", "styles")
            if {surname_of(name) + each for each in (alias, alias[1:])} & self.found.people - {name}
            if len(alias) == 2 or surname_of(alias) == surname_of(name)
        ][:1]

    def _epithets(self, stated: set[str]) -> Iterator[Claim]:
        """A nickname that stands before one person's names and no other's."""
        bearers: dict[str, list[str]] = {}
        marks = Counter[str]()
        for spot, name in (each for at in sorted(self.here) for each in self.here[at]):
            said = self.text[spot.sentence].text
            front = re.search(f"([{HAN}]{{2,6}}?)([”」’的]?)$", said[max(0, spot.start - 6) : spot.start])
            for word in (front[1][-size:] for size in range(2, len(front[1]) + 1)) if front else ():
                start = spot.start - len(word) - len(front[2] if front else "")
                mark = 3 if word in stated else self._mark(word, said, start)
                if mark is not None and (said[spot.start - 1] != "的" or (mark == 3 and word not in stated)):
                    bearers.setdefault(word, []).append(name)
                    marks[word] += mark
        sure = {word for word, names in bearers.items() if marks[word] and marks[word] + len(names) > 2}
        for word, names in bearers.items():
            rivals = (each for each in sure if each != word and (each.endswith(word) or word.endswith(each)))
            is_best = all((marks[word], -len(word)) > (marks[each], -len(each)) for each in rivals)
            if word in sure and is_best and len({name[0] for name in names if is_full(name)} or {""}) == 1:
                yield Claim(word, (min(names, key=lambda name: not is_full(name)),))

    def _real_names(self) -> Iterator[Claim]:
        """ "His name was really…", of someone who has just been given only a nickname."""
        for name, spots in self.found.spelled.items():
            for at, start, _ in spots:
                if re.search("(?:此人|[他她])[原本]$", self.text[at].text[:start]):
                    bearers = [each for each in self._lately(at, name, 2) if not is_full(each) and not title_of(each)]
                    yield Claim(name, tuple(bearers[-1:]), self.text[at].chapter, is_new=True)

    def _fiefs(self) -> Iterator[Claim]:
        """温侯吕布, 武成王黄飞虎."""
        for spot, name in (each for at in sorted(self.here) for each in self.here[at] if is_full(each[1])):
            lead = self.text[spot.sentence].text[: spot.start][-6:]
            if (fief := patterns("zh", "fiefs")[0].search(lead)) and is_clean(word := fief["name"]):
                is_common = tag_of(word)[:2] not in ("", "nr", "nz", "ns") or is_role(word) or is_role(word[-2:])
                if not is_common and word not in listed("zh", "styles") and not opens_with_verb(word):
                    yield Claim(word, (name,))

    def _mark(self, word: str, said: str, start: int) -> int | None:
        """How plainly this use sets the word off as a nickname, or None if it can't be one."""
        before = said[:start].rstrip("“「‘")
        is_named = before.endswith(tuple(listed("zh", "namings")))
        pairs = [word[at : at + 2] for at in range(len(word) - 1)]
        is_taken = any(each in self.found.people or each in self.found.others for each in pairs)
        if not listed("zh", "small_words").isdisjoint(word) or is_role(word) or word in self.found.others:
            return None
        if is_named and len(word) > 2:
            return 3
        is_apt = len(word) in (3, 4) and word.endswith(tuple(listed("zh", "epithet_endings"))) and is_clean(word)
        if not is_apt or is_taken or word[0] in listed("zh", "before_people") or word[-2:] in listed("zh", "kin"):
            return None
        if rank_of(word[-2:]) == "offices" or is_role(word[-2:]) or (len(word) > 3 and tags_of(word)[0][0] in "dpcrt"):
            return None
        is_set_off = opens_clause(said, start) or before[-1:] in tuple("是见个那这了与和着")
        return is_set_off * (1 + (word[-1] in listed("zh", "beasts")))

    def _courtesies(self) -> Iterator[Claim]:
        """Two characters with which speakers keep addressing one man are his courtesy name."""
        hearers: dict[str, Counter[str]] = {}
        opening = re.compile(f"[“「，。！？](?=({either('zh', 'courtesy_starts')}[{HAN}]))")
        for turn in self.talk.turns:
            for word in dict.fromkeys(opening.findall(turn.said)):
                hearers.setdefault(word, Counter())[self.talk.parties(turn.first, turn.start)[1]] += 1
        whole = "\n".join(sentence.text for sentence in self.text) if hearers else ""
        loose = listed("zh", "bad_endings") - listed("zh", "mild_endings")
        for word, votes in hearers.items():
            del votes[""]
            for name, count in (
                votes.most_common(1) if is_clean(word) and not is_role(word) and word[1] not in loose else ()
            ):
                is_short = is_full(name) and len(given_of(name)) == 1 and name[-1] not in word
                is_new = tag_of(word)[:2] in ("", "nr", "nz") and word not in self.found.people and count > 1
                is_new = is_new and word[0] != "公" and 2 * count > whole.count(word) and not opens_with_verb(word[1])
                if is_short and count > 0.6 * votes.total() and (is_new or surname_of(name) + word in whole):
                    yield Claim(word, (name,))

    def _matriarchs(self) -> Iterator[Claim]:
        """老太太 is the lady who keeps answering to it."""
        for word in sorted(listed("zh", "matriarchs")):
            hearers = (self.talk.parties(turn.first, turn.start)[1] for turn in self.talk.turns if word in turn.said)
            votes = Counter(
                name for name in hearers if title_of(name) and name.endswith(("母", "太君", "太太", "夫人"))
            )
            if votes and (best := votes.most_common(1)[0])[1] > max(1, 0.5 * votes.total()):
                yield Claim(word, (best[0],))
