"""What the book says that someone or somewhere is, in a phrase or two: "The butler at Grey Hall"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lanternkeeper.engine.language import HAN, capital
from lanternkeeper.ingest.novel.entities import Entity
from lanternkeeper.ingest.novel.story import Statement, Story
from lanternkeeper.ingest.novel.vocabulary import listed, patterns, say

MOST = 3
EARLY = 3
"""Among how many of the first chapters that name someone their portrait is looked for."""


class Phrase(NamedTuple):
    chapter: int
    text: str


class Portraits:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._phrases: dict[Entity, list[Phrase]] = {}
        for entity in story.uses:
            for name in (name for name in entity.names if name.text.islower() and entity.kind == "character"):
                if entity.names[0].text.lower() != name.text and name.text[4:] in listed("en", "trades"):
                    self._phrases.setdefault(entity, []).append(Phrase(name.known, capital(name.text)))
        for kind in ("character", "location"):
            for each in sorted(story.statements(f"{kind}_phrases"), key=lambda each: each.at):
                if each.named["who"].kind == kind and not story.is_doubted(each):
                    self._add(each.named["who"], each.at, self._worded(each))
        for at in story.here:
            self._add_later(at)
        for tie in story.ties:
            said = say(story.language, "tie", kin=tie.kin, Kin=capital(tie.kin), whose=tie.whose.name_at(tie.chapter))
            self._phrases.setdefault(tie.who, []).append(Phrase(tie.chapter, said))
        for each in story.statements("homes"):
            who, where = each.named["who"], each.named["where"]
            if (who.kind, where.kind) == ("character", "location") and not story.is_doubted(each):
                chapter = story.text[each.at].chapter
                self._add(who, each.at, say(story.language, "living_at", where=where.name_at(chapter)))
                self._add(where, each.at, say(story.language, "home_of", who=who.name_at(chapter)))

    def _add(self, entity: Entity, at: int, text: str) -> None:
        if text:
            self._phrases.setdefault(entity, []).append(Phrase(self._story.text[at].chapter, capital(text)))

    def _add_later(self, at: int) -> None:
        """ "He was a tall young man", after a sentence that names one person of that sex."""
        story = self._story
        following = story.text[min(at + 1, len(story.text) - 1)]
        found = patterns(story.language, "later_phrases")[0].match(following.text)
        if found and following.paragraph == story.text[at].paragraph:
            gender = "female" if following.text[0] in "S她" else "male"
            people = {each for _, each in story.here[at] if each.kind == "character" and each.gender in (gender, "")}
            if len(people) == 1 and not patterns(story.language, "loose_phrases")[0].search(found["what"]):
                self._add(people.pop(), at, following.printed[slice(*found.span("what"))])

    def _worded(self, statement: Statement) -> str:
        """The phrase as it is printed. "My friend" is the teller's friend, and nobody's if another says it."""
        story = self._story
        text = story.printed(statement, "what").strip()
        if mine := re.match("(?i:my|our) ", text):
            teller = story.narrators.get(story.text[statement.at].chapter)
            if statement.is_spoken or teller in (None, statement.named["who"]):
                return ""
            text = f"{teller.name_at(story.text[statement.at].chapter) if teller else ''}’s {text[mine.end() :]}"
        who, called = statement.named["who"], story.printed(statement, "who")
        is_husbands = who.gender == "female" and any(name.text == f"Mrs. {called}" for name in who.names)
        is_loose = patterns(story.language, "loose_phrases")[0].search(text)
        return "" if is_loose or is_husbands or any(name.text in text for name in who.names[:1]) else text

    def of(self, entity: Entity) -> Phrase | None:
        """It is drawn from one chapter, the first that says anything, so that an early reader sees it."""
        chapters = sorted({self._story.text[spot.sentence].chapter for spot in self._story.uses[entity]})
        phrases = self._phrases.get(entity, [])
        first = min((each.chapter for each in phrases), default=0)
        if not phrases or sum(each < first for each in chapters) >= EARLY:
            return None
        kept = list(_distinct(each for each in phrases if each.chapter == first))[:MOST]
        stop = say(self._story.language, "stop")
        return Phrase(first, "".join(each.text + stop for each in kept).strip()) if kept else None

    def company(self, entity: Entity) -> Phrase | None:
        """For someone of whom the book says nothing outright: with whom it first shows them."""
        story, language = self._story, self._story.language
        shown = [at for at, start, _ in story.uses[entity] if not story.text[at].is_spoken(start)]
        if not shown or entity.kind != "character":
            return None
        chapter = story.text[shown[0]].chapter
        near = sorted({at for each in shown for at in range(each - 2, each + 3) if at in story.here})
        seen = story.present(at for at in near if story.text[at].chapter == chapter).most_common()
        people = [
            each.name_at(chapter)
            for each, count in seen
            if each is not entity and each.kind == "character" and count > 1
        ]
        said = say(language, "seen_with", names=say(language, "and").join(people[:2])) + say(language, "stop")
        return Phrase(chapter, said.strip()) if people else None


def _distinct(phrases: Iterator[Phrase]) -> Iterator[Phrase]:
    """Without one that says little more than an earlier one."""
    said: set[str] = set()
    for phrase in phrases:
        words = set(re.findall(f"[a-z]{{4,}}|[{HAN}]", phrase.text.lower()))
        if len(words - said) * 2 > len(words):
            said |= words
            yield phrase
