"""Which of an English novel's personal names are one person's."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from lanternkeeper.ingest.novel.english.names import (
    is_common,
    is_given_name,
    is_short_for,
    nicknamer,
    parts_of,
)
from lanternkeeper.ingest.novel.entities import People, Spot
from lanternkeeper.ingest.novel.vocabulary import listed, patterns

SCENE = 12
"""How many sentences count as near."""
FORMAL = ("Mr.", "Mr", "Mrs.", "Mrs", "Dr.", "Dr", "Captain", "Colonel", "Inspector", "Professor")
_LISTING = re.compile(r",? (?:and|or|nor|with|to) ")


@dataclass(frozen=True)
class _Parts:
    titles: frozenset[str]
    words: tuple[str, ...]

    def has(self, listing: str) -> bool:
        return bool(self.titles & listed("en", listing))


class Family:
    def __init__(self, people: People) -> None:
        self.people = people
        self.parts = {name: _Parts(frozenset(parts_of(name)[0]), tuple(parts_of(name)[1])) for name in people.spots}
        self.by_word: dict[str, list[str]] = {}
        for name, parts in self.parts.items():
            for word in dict.fromkeys((*parts.words, *parts.titles)):
                self.by_word.setdefault(word, []).append(name)
        self.full = [name for name in self._by_count(people.spots) if len(self.parts[name].words) > 1]
        self.single = [name for name in self._by_count(people.spots) if len(self.parts[name].words) == 1]

    def _by_count(self, names: Sequence[str] | dict[str, list[Spot]]) -> list[str]:
        return sorted(names, key=lambda name: (-len(self.people.spots[name]), name))

    def sort_out(self) -> None:
        for name in self.full:
            self._join_full(name)
        given = [name for name in self.single if self._is_given(name)]
        for name in given:
            self._join_given(name)
        surnames = [name for name in self.single if name not in given]
        for name in (name for name in surnames if self.parts[name].titles):
            self._join_surname(name)
        for name in (name for name in surnames if not self.parts[name].titles):
            self._join_bare_surname(name)
        for name in (name for name, parts in self.parts.items() if not parts.words):
            self._join_best(name, self.by_word[name.split()[-1].rstrip(".")])
        for name in self.full:
            self._join_presented(name)
        self._join_stated()
        for name in given:
            self._join_short_name(name)
            self._join_pet_name(name)

    def join_shadows(self) -> None:
        """Last of all, since it guesses."""
        for name in filter(self._is_given, self.single):
            self._join_formal_name(name)

    def _all(self, name: str) -> list[_Parts]:
        return [self.parts[each] for each in self.people.group(name)]

    def _is_wife(self, name: str) -> bool:
        """ "Mrs. John Smith" has no given name of her own."""
        parts = self.parts[name]
        plain = " ".join(parts.words)
        others = (plain, f"Mr. {plain}", *parts.words[:1])
        return (
            parts.has("married_titles")
            and any(each in self.parts and self.people.gender(each) == "male" for each in others)
            and len(parts.words) > 1
        )

    def are_two(self, one: str, other: str, share: float = 0.07) -> bool:
        """Whether the book treats them as two: one voice seldom calls a person by two names in a breath."""
        if not self.people.agree(one, other):
            return True
        gaps = [gap for gap in self.people.gaps(one, other) if not re.search(r"\b(?:name|call|is|was)", gap[:14])]
        weight = len(gaps) + 2 * sum(bool(_LISTING.fullmatch(gap)) for gap in gaps)
        return weight >= max(3, share * min(self.people.count(one), self.people.count(other)))

    def _usual_titles(self, name: str) -> _Parts:
        """Without a knighthood that is given once in jest."""
        people = self.people
        usual = (
            each
            for each in people.group(name)
            if not self.parts[each].has("given_titles") or len(people.spots[each]) * 40 > people.count(name)
        )
        return _Parts(frozenset(title for each in usual for title in self.parts[each].titles), ())

    def _clash(self, one: str, other: str) -> bool:
        """Whether their titles can't be one person's."""
        own, theirs = self._usual_titles(one), self._usual_titles(other)
        return any(
            (a.has("married_titles") and b.has("maiden_titles"))
            or (
                "Mr" in a.titles
                and bool(b.titles & {"Sir", "Lord"})
                and "Mr" not in b.titles
                and not a.titles & b.titles
            )
            or ("Mrs" in a.titles and "Lady" in b.titles)
            for a, b in ((own, theirs), (theirs, own))
        )

    def _join_full(self, name: str) -> None:
        words = self.parts[name].words
        for other in self._by_count(self.by_word[words[-1]]):
            theirs = self.parts[other].words
            if other == name or len(theirs) < 2 or self._is_wife(name) != self._is_wife(other):
                continue
            is_initial = len(words[0]) == 1 and theirs[0].startswith(words[0])
            is_pet = is_short_for(words[0], theirs[0]) and not self.are_two(name, other)
            is_pet = is_pet and self.parts[name].has("given_titles") == self.parts[other].has("given_titles")
            is_shorter = words == theirs[: len(words)] or (
                words == theirs[1:] and is_common(theirs[0]) and not is_given_name(theirs[0])
            )
            is_same = (theirs[-1] == words[-1] and (theirs[0] == words[0] or is_initial or is_pet)) or is_shorter
            if is_same and (self.people.agree(name, other) or (theirs == words and not self._is_wife(name))):
                self.people.join(name, other)
                return

    def _bearers(self, word: str, at: int) -> list[str]:
        """The full names that have this as their first word (0) or their last (-1)."""
        return [
            name
            for name in self.by_word.get(word, ())
            if len(words := self.parts[name].words) > 1 and words[at] == word and (at or not self._is_wife(name))
        ]

    def _is_given(self, name: str) -> bool:
        parts = self.parts[name]
        word = parts.words[0]
        first, last = (sum(len(self.people.spots[each]) for each in self._bearers(word, at)) for at in (0, -1))
        titles = [title for title in FORMAL if not (title.startswith("Mrs") and word in listed("en", "men"))]
        formal = sum(len(self.people.spots.get(f"{title} {word}", ())) for title in titles)
        if parts.has("given_titles") or first or last:
            return parts.has("given_titles") or first > last + formal / 4
        return not formal and (is_given_name(word) or not parts.titles)

    def _join_best(self, name: str, candidates: Sequence[str], since: int = 0) -> bool:
        """Join it to whichever of them fits and is most often near."""
        people = self.people
        fitting = [
            head
            for head in people.heads(candidates)
            if not people.same(head, name) and not self._clash(name, head)
            if not self.are_two(name, head, 0.15 if people.count(head) > 10 * people.count(name) else 0.07)
        ]
        if fitting:
            people.join(name, max(fitting, key=lambda head: people.nearness(name, head, SCENE)), since)
        return bool(fitting)

    def _join_given(self, name: str) -> None:
        parts, people = self.parts[name], self.people
        if parts.has("married_titles") and parts.words[0] in listed("en", "men"):
            self._join_best(name, [each for each in self.full if each.startswith(f"{name} ")])
            return
        bearers = self._bearers(parts.words[0], 0)
        if parts.titles:
            fitting = [each for each in bearers if any(parts.titles & other.titles for other in self._all(each))]
        else:
            fitting = [each for each in bearers if not any(other.has("given_titles") for other in self._all(each))]
        heads = people.heads(fitting or bearers)
        if len(heads) == 1 and not self._clash(name, heads[0]):
            is_stranger = len(people.spots[name]) < 6 and people.nearness(name, heads[0], 5 * SCENE) < 0.5
            is_stranger = is_stranger and parts.words[0] in listed("en", "men")
            if (
                not is_stranger
                and not self._is_namesake(name, heads[0])
                and (people.agree(name, heads[0]) or not self.parts[heads[0]].titles)
            ):
                people.join(name, heads[0])
                return
        if len(heads) < 2 or not self._join_best(name, heads):
            self._join_best(name, [each for each in self.alike(name) if not self._is_namesake(name, each)])

    def _is_namesake(self, name: str, bearer: str) -> bool:
        """Whether the bearer of a much used given name is a passer-by, of no family in the book, who comes late."""
        people = self.people
        family = sum(len(people.spots[each]) for each in self.by_word[self.parts[bearer].words[-1]])
        earlier = sum(at < people.sentences(bearer)[0] for at in people.sentences(name))
        is_passing = family * 4 < people.count(name)
        is_noble = any(f"{title} {name}" in people.spots for title in ("Lady", "Lord"))
        if is_noble and earlier > 2 and people.nearness(name, bearer, SCENE) < 0.5:
            return True
        is_grand = self.parts[bearer].has("married_titles") and family < 3
        return earlier > 8 and is_passing and (is_grand or people.nearness(bearer, name, 3) < 0.6)

    def alike(self, name: str) -> list[str]:
        """The names that differ from it only in their titles."""
        words = self.parts[name].words
        return [each for each in self.by_word[words[0]] if self.parts[each].words == words and each != name]

    def _join_bare_surname(self, name: str) -> None:
        """It is a man's, and a knight's only if no plain Mr. is at hand."""
        people = self.people
        heads = people.heads([*self._bearers(name, -1), *self.alike(name)])
        women = [head for head in heads if people.gender(head) == "female"]
        men = [head for head in heads if head not in women]
        if people.gender(name) == "female" or not men:
            heads = [
                head for head in women if people.count(name) > 5 or any(each.words[1:] for each in self._all(head))
            ]
        else:
            plain = [head for head in men if not any(each.has("given_titles") for each in self._all(head))]
            heads = [head for head in plain if people.nearness(name, head, SCENE) > 0.3] or men
        if heads := [head for head in heads if len(heads) == 1 or not self.are_two(name, head)]:
            people.join(name, max(heads, key=lambda head: people.nearness(name, head, SCENE)))

    def _join_surname(self, name: str) -> None:
        parts, people = self.parts[name], self.people
        if people.count(name) > 2 * len(people.spots[name]):
            return
        is_woman = people.gender(name) == "female"
        bearers = [
            each
            for each in self._bearers(parts.words[0], -1)
            if not self._is_wife(each) or people.count(each) > 3 * people.count(name)
        ]
        titled = [each for each in bearers if parts.titles & self.parts[each].titles]
        if (parts.has("ranks") and titled) or "Lady" in parts.titles:
            bearers = titled
        elif is_woman:
            bearers = [
                each
                for each in bearers
                if people.gender(each) == "female" or (people.count(name) > 2 and self._may_be_woman(each))
            ]
            bearers = [
                each
                for each in bearers
                if people.count(each) * 40 > min(80, people.count(name)) and not self._is_kinswoman(each, name)
            ]
            bearers = [each for each in bearers if people.spoken(name) > 0.7 or not self._is_younger(each)]
        else:
            bearers = [each for each in bearers if people.gender(each) != "female"]
        if (parts.has("ranks") or parts.has("standings")) and not titled:
            bearers = [each for each in bearers if people.told(people.spots.get(self.parts[each].words[0], ())) < 5]
            bearers = [each for each in bearers if people.count(name) < 10 or not self.has(each, "ranks")]
            bearers = [each for each in bearers if people.nearness(each, name, SCENE) >= 0.5]
        # "Miss Smith" is the eldest: her sisters are the ones who need "Miss Jane Smith". So with brothers.
        if not parts.has("ranks"):
            if len(people.heads(bearers)) > 1:
                bearers = [each for each in bearers if len(self._with_given_name(each, parts)) < 3] or bearers
            bearers = [each for each in bearers if not self._is_told_apart(each, name)]
        if not self._join_best(name, bearers) and not is_woman:
            men = [each for each in self.alike(name) if self.parts[each].titles and people.gender(each) != "female"]
            is_apart = parts.has("ranks") and people.told(people.spots[name]) >= 5
            men = [each for each in men if not (is_apart and self.has(each, "ranks") and people.count(each) > 9)]
            self._join_best(name, [each for each in men if not is_apart or people.told(people.spots[each]) < 5])

    def _is_told_apart(self, bearer: str, name: str) -> bool:
        """Only of two Mr. Smiths does the teller keep writing "Mr. John Smith", or set John beside Mr. Smith."""
        people = self.people
        first = self.parts[bearer].words[0]
        is_man = people.gender(name) == "male" and first in people.group(bearer)
        if is_man and self._told_together(first, name) > 0.02 * people.count(name):
            return True
        full, short = people.told(self._with_given_name(bearer, self.parts[name])), people.told(people.spots[name])
        others = people.heads(each for each in self._bearers(self.parts[name].words[0], -1) if people.agree(each, name))
        return full >= 6 and short >= 5 and (len(others) > 1 or bool(people.gaps(bearer, name)))

    def _told_together(self, one: str, other: str) -> int:
        """In how many sentences the teller uses both of these very names."""
        text = self.people.text
        own, theirs = (
            {at for at, start, _ in self.people.spots[each] if not text[at].is_spoken(start)} for each in (one, other)
        )
        return sum(not re.search(r"\b(?:name|call)", text[at].text) for at in own & theirs)

    def _is_kinswoman(self, bearer: str, name: str) -> bool:
        """A teller who is on first-name terms with a woman doesn't also call her Mrs., unless the book shows her so."""
        people = self.people
        if not self.parts[name].has("married_titles") or self.has(bearer, "married_titles"):
            return False
        first = self.parts[bearer].words[0]
        given = people.spots[first] if first in people.group(bearer) else []
        chapters = (
            Counter(people.text[at].chapter for at, start, _ in spots if not people.text[at].is_spoken(start))
            for spots in (given, people.spots[name])
        )
        is_near = max(people.nearness(bearer, name, 3), people.nearness(name, bearer, 3)) >= 0.5
        return not is_near or max((next(chapters) & next(chapters)).values(), default=0) > 2

    def _is_younger(self, name: str) -> bool:
        return len(self.people.spots.get(f"Miss {self.parts[name].words[0]}", ())) > 2

    def _may_be_woman(self, name: str) -> bool:
        return not self.people.gender(name) and self.parts[name].words[0][-1] in "aeiy" and not self.parts[name].titles

    def _with_given_name(self, name: str, titled: _Parts) -> list[Spot]:
        own = (each for each in self.people.group(name) if self.parts[each].titles & titled.titles)
        return [spot for each in own if self.parts[each].words != titled.words for spot in self.people.spots[each]]

    def _join_presented(self, name: str) -> None:
        """A man's full name that is given once or twice, among many uses of his surname, is that man's."""
        people, surname = self.people, self.parts[name].words[-1]
        if people.gender(name) != "female" and all(each.words[1:] for each in self._all(name)):
            heads = people.heads(each for each in self.by_word[surname] if people.gender(each) != "female")
            bare = (head for head in heads if not any(each.words[1:] for each in self._all(head)))
            near = (
                head for head in bare if people.nearness(name, head, 4 * SCENE) > 0.6 and not people.gaps(name, head)
            )
            self._join_best(name, [head for head in near if people.count(head) > 3 * people.count(name)])

    def _join_stated(self) -> None:
        people = self.people
        for names, chapter in people.stated(patterns("en", "revelations")):
            if people.agree(names["mask"], names["true"]):
                people.reveal(names["mask"], names["true"], chapter)
        for kind in ("other_names", "changed_names"):
            for names, chapter in people.stated(patterns("en", kind)):
                if not self.are_two(names["one"], names["other"], 0):
                    people.join(names["other"], names["one"], chapter)

    def _join_short_name(self, name: str) -> None:
        """Two forms of a given name that keep turning up in the same scenes, and never side by side."""
        people, word = self.people, self.parts[name].words[0]
        surnames = {each.words[-1] for each in self._all(name) if each.words[1:]}
        for other in (each for each in self.single if each[0] == name[0] and not self.parts[each].titles):
            theirs = {each.words[-1] for each in self._all(other) if each.words[1:]}
            if is_short_for(word, other) and not (surnames and theirs) and not self.are_two(name, other, 0.02):
                rarer, commoner = sorted((name, other), key=people.count)
                if people.nearness(rarer, commoner, SCENE) > 0.6 and not self._clash(name, other):
                    people.join(rarer, commoner)

    def _join_pet_name(self, name: str) -> None:
        """A name that only speakers use is short for one that the teller uses, as "Lizzy" is for Elizabeth."""
        people, word = self.people, self.parts[name].words[0]
        if people.count(name) > 3 * len(people.spots[name]) or people.spoken(name) < 0.7:
            return
        roots = sorted(root.title() for root in nicknamer().canonicals_of(word))
        formal = [
            each for root in roots for each in self.by_word.get(root, ()) if self.parts[each].words[:1] == (root,)
        ]
        near = [head for head in people.heads(formal) if people.nearness(name, head, SCENE) > 0.6]
        if not self._join_best(name, near) and (is_given_name(word) or people.gender(name)):
            self._join_hailed(name)

    def _join_hailed(self, name: str) -> None:
        """A given name that is only called out belongs to whoever is there, and has been known by a surname alone."""
        people, text = self.people, self.people.text
        hailed = [at for at, start, end in people.spots[name] if text[at].hails(start, end)]
        if len(hailed) * 2 < len(people.spots[name]) or any(people.spoken(each) < 0.7 for each in people.group(name)):
            return
        word = self.parts[name].words[0]
        gender = people.gender(name) or ("female" if re.search("(?:a|ie|ine|ette)$", word) else "male")
        distances = {}
        for head in people.heads()[:20]:
            own = [each for each in people.group(head) if self.parts[each].words]
            if people.gender(head) == gender and not any(
                self.parts[each].words[1:] or self._is_given(each) for each in own
            ):
                told = [at for each in own for at, start, _ in people.spots[each] if not text[at].is_spoken(start)]
                if told:
                    distances[head] = median(min(abs(at - each) for each in told) for at in hailed[:20])
        nearest, *rest = sorted(distances, key=distances.__getitem__) or [""]
        if (
            nearest
            and distances[nearest] <= 3 * SCENE
            and all(distances[each] > 4 * distances[nearest] + SCENE for each in rest)
        ):
            self._join_best(name, [nearest])

    def has(self, name: str, titles: str) -> list[str]:
        return [each for each in self.people.group(name) if self.parts[each].has(titles)]

    def _is_formal(self, name: str) -> bool:
        """Whether it tells no given name of its bearer's own."""
        words = self.parts[name].words
        return not words or self._is_wife(name) or not (words[1:] or self._is_given(name))

    def _join_formal_name(self, name: str) -> None:
        """Someone who has a given name alone may be a Miss or a Mr. who has none, and whom they shadow."""
        people = self.people
        if not people.gender(name) or any(each.words[1:] for each in self._all(name)):
            return
        if any(self._is_formal(each) and self.parts[each].words for each in people.group(name)):
            return
        fits = [
            (people.shadowing(name, head, len(people.gaps(name, head))), head)
            for head in people.heads()[:60]
            if people.gender(head) == people.gender(name) and not self._clash(name, head)
            if all(map(self._is_formal, people.group(head))) and any(each.titles for each in self._all(head))
        ]
        if fits and max(fits)[0]:
            people.join(name, max(fits)[1])

    def ordered(self, head: str) -> list[str]:
        """The fullest form of the usual name first, and then the rest by how often they are used."""
        names = self._by_count(self.people.group(head))
        usual, most = set(self.parts[names[0]].words), len(self.people.spots[names[0]])

        def fitness(name: str) -> tuple[bool, bool, bool, int]:
            parts, count = self.parts[name], len(self.people.spots[name])
            words = [word for word in parts.words if len(word) > 1]
            is_known = words[:1] and (words[0] in usual or is_given_name(words[0]) or bool(parts.titles))
            is_full = len(words) > 1 and (count > 1 or bool(is_known))
            is_knight = parts.has("given_titles") and self.parts[names[0]].has("given_titles")
            is_apt = is_knight if is_full and parts.titles else is_full or (bool(parts.titles) and count * 4 >= most)
            return usual <= set(words), is_full, is_apt, is_knight

        best = max(names, key=fitness)
        return [best, *(name for name in names if name != best)]
