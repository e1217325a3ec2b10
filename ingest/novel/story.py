"""Where the book names each of its cast, and what it says outright about them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lanternkeeper.engine.novel import Name
from lanternkeeper.ingest.novel.chinese.usage import speaks
from lanternkeeper.ingest.novel.entities import SLOT, Cast, Entity, Spot, slotted, spots_of
from lanternkeeper.ingest.novel.text import Sentence, evened
from lanternkeeper.ingest.novel.vocabulary import either, patterns

_I = {"en": re.compile(r"\bI\b"), "zh": re.compile("我(?!们)")}


class Use(NamedTuple):
    spot: Spot
    entity: Entity


@dataclass(frozen=True)
class Tie:
    who: Entity
    kin: str
    whose: Entity
    chapter: int


@dataclass(frozen=True)
class Statement:
    """A sentence that fits a pattern."""

    at: int
    found: re.Match[str]
    named: dict[str, Entity]
    is_spoken: bool
    slots: dict[int, Use]


class Story:
    """A name counts as a use only from the chapter in which the reader knows whose it is."""

    def __init__(self, text: Sequence[Sentence], language: str, cast: Cast) -> None:
        self.text, self.language = text, language
        self.here: dict[int, list[Use]] = {}
        self.uses: dict[Entity, list[Spot]] = {entity: [] for entity in cast.entities}
        self.counts = Counter[Entity]()
        owners: dict[str, tuple[Entity, Name]] = {
            evened(name.text): (entity, name) for entity in reversed(cast.entities) for name in entity.names
        }
        for said, spots in spots_of([*owners, *cast.others], text).items():
            if said in owners:
                entity, name = owners[said]
                self.counts[entity] += len(spots)
                self._note(entity, [spot for spot in spots if text[spot.sentence].chapter >= name.known])
        if language == "zh":
            self._note_spelled_out(owners)
            self._note_short_forms()
        self.here = {at: sorted(uses, key=lambda use: use.spot) for at, uses in self.here.items()}
        self.uses = {entity: sorted(spots) for entity, spots in self.uses.items()}

    def _note(self, entity: Entity, spots: Sequence[Spot]) -> None:
        spots = [spot for spot in spots if not self.text[spot.sentence].is_heading]
        self.uses[entity] += spots
        for spot in spots:
            self.here.setdefault(spot.sentence, []).append(Use(spot, entity))

    def _note_spelled_out(self, owners: dict[str, tuple[Entity, Name]]) -> None:
        for at, sentence in enumerate(self.text):
            for found in patterns("zh", "full_names")[0].finditer(sentence.text):
                if (owner := owners.get(found["surname"] + found["given"])) and self._is_free(at, *found.span()):
                    self._note(owner[0], [Spot(at, *found.span())])

    def _is_free(self, at: int, start: int, end: int) -> bool:
        return not any(use.spot.start < end and start < use.spot.end for use in self.here.get(at, ()))

    def _note_short_forms(self) -> None:
        """A classical book calls a man who was just named by the last character of his name."""
        if sum("曰" in sentence.text for sentence in self.text) * 30 < len(self.text):
            return
        acting = re.compile(
            rf"(?:^|(?<=[，；”]))(.)(?={either('zh', 'adverbs')}?{either('zh', 'saying', 'acts', 'short_acts')})"
        )
        recent: dict[str, tuple[Entity, int]] = {}
        for at, sentence in enumerate(self.text):
            for _, entity in self.here.get(at, ()):
                if entity.kind == "character" and len(name := evened(entity.names[0].text)) in (2, 3):
                    recent[name[-1]] = entity, at
            for found in acting.finditer(sentence.text):
                last = recent.get(found[1])
                if (
                    last
                    and at - last[1] < 20
                    and not sentence.is_spoken(found.start())
                    and self._is_free(at, *found.span())
                ):
                    self._note(last[0], [Spot(at, *found.span())])
                    self.counts[last[0]] += 1
                    recent[found[1]] = last[0], at

    @cached_property
    def _slotted(self) -> list[tuple[int, str, dict[int, Use]]]:
        made = []
        for at, uses in sorted(self.here.items()):
            text, slots = slotted(self.text[at].text, (use.spot for use in uses))
            owners = {use.spot: use for use in uses}
            made.append((at, text, {place: owners[spot] for place, spot in slots.items()}))
        return made

    def statements(self, kind: str) -> Iterator[Statement]:
        for at, text, slots in self._slotted:
            for found in (found for pattern in patterns(self.language, kind) for found in pattern.finditer(text)):
                uses = {group: slots[found.start(group)] for group, said in found.groupdict().items() if said == SLOT}
                if uses:
                    is_spoken = self.text[at].is_spoken(next(iter(uses.values())).spot.start)
                    yield Statement(at, found, {group: use.entity for group, use in uses.items()}, is_spoken, slots)

    def present(self, places: Iterable[int]) -> Counter[Entity]:
        """Those whom the telling names in these sentences. Someone who is only spoken of isn't there."""
        uses = (use for at in places for use in self.here.get(at, ()))
        return Counter(entity for (at, start, _), entity in uses if not self.text[at].is_spoken(start))

    def is_doubted(self, statement: Statement) -> bool:
        """Whether it is a wish, a question or a denial."""
        found, reach = statement.found, 40 if self.language == "en" else 6
        return bool(
            patterns(self.language, "doubt")[0].search(found.string[max(0, found.start() - reach) : found.end() + 1])
        )

    def facts(self, kind: str) -> Iterator[Statement]:
        """The statements about people that aren't doubted."""
        for each in self.statements(kind):
            if not self.is_doubted(each) and all(entity.kind == "character" for entity in each.named.values()):
                yield each

    def printed(self, statement: Statement, group: str) -> str:
        """The words that a group of its pattern found, as the book has them."""

        def unslotted(place: int) -> int:
            return place + sum(use.spot.end - use.spot.start - 1 for at, use in statement.slots.items() if at < place)

        return self.text[statement.at].printed[slice(*map(unslotted, statement.found.span(group)))]

    def _speaks(self, spot: Spot) -> bool:
        sentence = self.text[spot.sentence]
        if sentence.is_spoken(spot.start):
            return False
        if self.language == "zh":
            return speaks(sentence.text, spot.end)
        verbs = either("en", "speech_verbs")
        around = f"{sentence.text[: spot.start][-16:]}@{sentence.text[spot.end :][:16]}"
        return bool(sentence.speech and re.search(rf"{verbs} (?:the )?@|@ {verbs}", around))

    @cached_property
    def deaths(self) -> dict[Entity, int]:
        """The sentence that tells of each death. Whoever speaks, or is much named, long afterwards wasn't dead."""
        told: dict[Entity, list[Statement]] = {}
        for each in self.facts("deaths"):
            if self.printed(each, "who").islower():  # "The captain's death" may be any captain's.
                continue
            told.setdefault(each.named["who"], []).append(each)
        found = {}
        for entity, statements in told.items():
            last_word = max((spot.sentence for spot in self.uses[entity] if self._speaks(spot)), default=0)
            after = [each for each in statements if each.at >= last_word]
            if not after:
                continue
            later = [spot for spot in self.uses[entity] if spot.sentence > after[0].at]
            narrated = sum(not self.text[at].is_spoken(start) for at, start, _ in later)
            is_gone = narrated <= 4 * len(after) + len(self.uses[entity]) / 10
            if is_gone and (len(after) > 1 or not after[0].is_spoken or len(later) < 4):
                found[entity] = self._first_sign(entity, last_word, after[0].at)
        return found

    def _first_sign(self, entity: Entity, since: int, told: int) -> int:
        """A death that is only spoken of may have been shown in the chapter before, by a body."""
        remains = patterns(self.language, "remains")[0]
        for at, _, _ in self.uses[entity] if self.text[told].speech else ():
            is_before = since < at and self.text[at].chapter == self.text[told].chapter - 1
            if is_before and any(remains.search(each.text) for each in self.text[max(0, at - 4) : at + 3]):
                return at
        return told

    @cached_property
    def ties(self) -> list[Tie]:
        found: dict[tuple[Entity, Entity], Tie] = {}
        for each in self.facts("ties"):
            who, whose = each.named["who"], each.named["whose"]
            gender = {"his": "male", "her": "female"}.get(each.found.groupdict().get("own", ""))
            if who is not whose and gender in (None, whose.gender):
                found.setdefault((who, whose), Tie(who, each.found["kin"], whose, self.text[each.at].chapter))
        return list(found.values())

    @cached_property
    def first_person(self) -> dict[int, list[int]]:
        """For each chapter that an "I" tells, the sentences in which the teller says it."""
        found: dict[int, list[int]] = {}
        for at, sentence in enumerate(self.text):
            if any(not sentence.is_spoken(each.start()) for each in _I[self.language].finditer(sentence.text)):
                found.setdefault(sentence.chapter, []).append(at)
        told = Counter(sentence.chapter for sentence in self.text if not sentence.speech)
        found = {chapter: own for chapter, own in found.items() if len(own) * 8 > told[chapter]}
        return found if len(found) * 3 > len(told) else {}

    @cached_property
    def narrators(self) -> dict[int, Entity]:
        """Whoever gives their own name, or is often hailed by others and hardly ever named by the telling."""
        claims = Counter[Entity]()
        for each in self.statements("self_namings"):
            claims[each.named["who"]] += 0 if each.is_spoken else 100
        named = Counter[tuple[int, Entity]]()
        for entity, spots in self.uses.items():
            own = [
                (self.text[at], start, end) for at, start, end in spots if self.text[at].chapter in self.first_person
            ]
            told = [sentence.chapter for sentence, start, _ in own if not sentence.is_spoken(start)]
            hailed = sum(sentence.hails(start, end) for sentence, start, end in own)
            named.update((chapter, entity) for chapter in told)
            if entity.kind == "character" and hailed > 2 and hailed > 1.5 * len(told) and hailed * 3 > len(own):
                claims[entity] += hailed
        ranked = [entity for entity, claim in claims.most_common(1) if claim and entity.kind == "character"]
        return {chapter: entity for chapter in self.first_person for entity in ranked if named[chapter, entity] < 8}

    @cached_property
    def dates(self) -> dict[int, tuple[str, str]]:
        """The sentences of the telling that give a year, each with the year and its era."""
        found = {}
        for at, sentence in enumerate(self.text):
            for each in filter(None, (pattern.search(sentence.text) for pattern in patterns(self.language, "dates"))):
                era = sentence.printed[slice(*each.span("era"))] if "era" in each.groupdict() else ""
                found[at] = sentence.printed[slice(*each.span("when"))], era
        return found

    def date_near(self, at: int, reach: int = 3) -> tuple[str, str]:
        """The year that this sentence gives, or one just before it in its paragraph."""
        earlier = (each for each in range(at, at - reach - 1, -1) if each in self.dates)
        return next(
            (self.dates[each] for each in earlier if self.text[each].paragraph == self.text[at].paragraph), ("", "")
        )
