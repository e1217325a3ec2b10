"""The names that people in an English novel take by marriage, or together as a family."""

from collections import Counter

from lanternkeeper.ingest.novel.english.family import Family
from lanternkeeper.ingest.novel.vocabulary import patterns


class Marriages:
    def __init__(self, family: Family) -> None:
        self.family, self.people = family, family.people

    def join(self) -> None:
        self._join_secret_wives()
        self._join_married_names()
        self._join_brides()
        self._join_renamed_families()

    def _join_secret_wives(self) -> None:
        for name in (name for name in self.family.single if self.family.parts[name].has("maiden_titles")):
            wives = [each for each in self.family.alike(name) if self.family.parts[each].has("married_titles")]
            for at, _, end in self.people.spots[name] if wives else ():
                if patterns("en", "secret_wives")[0].match(self.people.text[at].text, end):
                    self.people.join(wives[0], name, self.people.text[at].chapter)

    def _join_married_names(self) -> None:
        """Jane Brown, first named late, is the Jane of whose marriage to a Brown the book has spoken."""
        people, text = self.people, self.people.text
        for name in (name for name in self.family.full if people.gender(name) == "female"):
            given, surname = self.family.parts[name].words[0], self.family.parts[name].words[-1]
            grooms = [each for each in self.family.by_word[surname] if people.gender(each) == "male"]
            if (
                given in self.family.parts
                and grooms
                and not people.same(name, given)
                and not self.family.are_two(name, given)
            ):
                first = people.spots[name][0].sentence
                both = set(people.sentences(given)) & set(people.sentences(people.heads(grooms)[0]))
                if any(at <= first and patterns("en", "marriage")[0].search(text[at].text) for at in both):
                    people.join(name, given, text[first].chapter)

    def _join_brides(self) -> None:
        """A Mrs. Smith who turns up late is the Miss whom the book was marrying to Mr. Smith."""
        people, text = self.people, self.people.text
        wedded = {at for at, sentence in enumerate(text) if patterns("en", "marriage")[0].search(sentence.text)}
        maidens = [head for head in people.heads()[:80] if self.family.has(head, "maiden_titles")]
        for name in (name for name in self.family.single if self.family.parts[name].has("married_titles")):
            told = [at for at, start, _ in people.spots[name] if not text[at].is_spoken(start)]
            grooms = [
                each for each in self.family.by_word[self.family.parts[name].words[0]] if people.gender(each) == "male"
            ]
            if len(told) < 2 or not grooms or people.count(name) > 2 * len(people.spots[name]):
                continue
            first, his = told[1], people.sentences(people.heads(grooms)[0])
            near = {at for at in wedded & {at + step for at in his for step in range(-2, 3)} if at < first + 30}
            brides = [head for head in maidens if his[0] < first and self._is_miss_no_more(head, first)]
            courted = {head: set(people.sentences(head)) for head in brides}
            votes = Counter(
                {head: 3 * len(near & own) + len(own & set(his)) for head, own in courted.items() if near & own}
            )
            (bride, most), *rest = votes.most_common(2) or [("", 0)]
            if most >= max(4, 1.5 * sum(count for _, count in rest)) and not self.family.are_two(name, bride, 0.12):
                people.join(name, bride, text[told[0]].chapter)

    def _is_miss_no_more(self, name: str, since: int) -> bool:
        people = self.people
        places = sorted(spot.sentence for each in self.family.has(name, "maiden_titles") for spot in people.spots[each])
        before = sum(at <= since for at in places)
        if before < 3 or self.family.has(name, "married_titles") or places[before - 1] < since - len(people.text) / 3:
            return False
        return (len(places) - before) / (len(people.text) - since) < 0.15 * before / (since - places[0] + 1)

    def _join_renamed_families(self) -> None:
        people = self.people
        for sentence in people.text:
            if found := patterns("en", "renamed_families")[0].search(sentence.text):
                for old in self.family.by_word.get(found["old"], ()):
                    if (new := old.replace(found["old"], found["new"])) in people.spots:
                        people.join(old, new, sentence.chapter)
