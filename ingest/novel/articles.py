"""The pages of the wiki, made of the book's own sentences."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from lanternkeeper.engine.language import capital
from lanternkeeper.engine.novel import Chapter
from lanternkeeper.engine.novel.markup import chapter_id, escaped, link, plain
from lanternkeeper.ingest.novel.entities import Entity
from lanternkeeper.ingest.novel.portraits import Phrase, Portraits
from lanternkeeper.ingest.novel.story import Story
from lanternkeeper.ingest.novel.vocabulary import patterns, say

LENGTHS = {"en": (60, 300), "zh": (18, 110)}
"""Of a sentence that reads well by itself."""
LONGEST_PAGE = {"en": 8000, "zh": 3000}
PART = 10
"""The chapters on a sub-page."""
MOST_LINKS = 5
_OTHER_SEX = {"male": ("She ", "Her ", "她"), "female": ("He ", "His ")}
Retell = Callable[[Entity, int, list[int]], str]
"""A model's account of an entity's part in a chapter, from these sentences, as Markdown; or nothing."""


@dataclass(frozen=True)
class Article:
    matter: dict[str, Any]
    body: str
    parts: dict[str, tuple[str, str]]
    """The name and body of each sub-page, by the end of its id."""


class Writer:
    def __init__(self, story: Story, chapters: Sequence[Chapter], ids: dict[Entity, str]) -> None:
        self.story, self.ids = story, ids
        self.titles = {chapter.number: chapter.title for chapter in chapters}
        self._introductions: dict[Entity, set[int]] = {}
        for each in story.statements("introductions"):
            self._introductions.setdefault(each.named["who"], set()).add(each.at)
        self._portraits = Portraits(story)
        self._births = {each.named["who"]: each.found["when"] for each in story.facts("births")}
        self._events: dict[tuple[Entity, int], list[Entity]] = {}
        for event in (entity for entity in ids if entity.scene):
            for entity in self._taking_part(event.scene)[:3]:
                self._events.setdefault((entity, event.first_chapter), []).append(event)

    def say(self, key: str, /, **values: object) -> str:
        return say(self.story.language, key, **values)

    def link(self, entity: Entity, chapter: int) -> str:
        return link(self.ids[entity], entity.name_at(chapter))

    def links(self, entities: Sequence[Entity], chapter: int) -> str:
        return self.say("comma").join(self.link(entity, chapter) for entity in entities)

    def heading(self, chapter: int) -> str:
        return f"## {link(chapter_id(chapter), self.titles[chapter])}"

    def _cite(self, chapter: int) -> str:
        return self.say("cite", link=link(chapter_id(chapter), self.say("cited", number=chapter)))

    def quoted(self, at: int, subject: Entity | None = None) -> str:
        """A sentence with links on its names, and quotation marks if it was cut out of a speech."""
        sentence, made, end, linked = self.story.text[at], "", 0, {subject}
        for (_, start, stop), entity in self.story.here.get(at, ()):
            if entity not in linked and start >= end:
                made += escaped(sentence.printed[end:start]) + link(self.ids[entity], sentence.printed[start:stop])
                end = stop
                linked.add(entity)
        made += escaped(sentence.printed[end:])
        marks = "「」" if re.search("[「」]", made) else '""' if '"' in made else "“”"
        opening = marks[0] * any(start < 0 for start, _ in sentence.speech)
        is_open = any(stop >= len(sentence.text) for _, stop in sentence.speech) and made[-1] not in "”」\"'’"
        return opening + made.replace("![[", "!\u200b[[") + marks[1] * is_open

    def _has(self, kind: str, at: int) -> int:
        return min(3, len(patterns(self.story.language, kind)[0].findall(self.story.text[at].text)))

    def _worth(self, at: int, entity: Entity) -> float:
        """A good sentence is the teller's, has the entity as its subject, and makes sense by itself."""
        sentence, uses = self.story.text[at], self.story.here.get(at, ())
        shortest, longest = LENGTHS[self.story.language]
        size = len(sentence.text)
        start, end = next(((a, b) for (_, a, b), each in uses if each is entity), (size // 3, size // 3))
        spoken = sum(min(b, size) - max(a, 0) for a, b in sentence.speech) / size
        is_hailed = sentence.hails(start, end)
        others = {each for _, each in uses} - {entity}
        return (
            2 * min(size / (2 * shortest), 1) - 3 * (size < shortest) - 3 * max(0, size / longest - 1)
            + 1.2 * (start < shortest / 3) + 0.5 * min(2, len(others))
            + 0.9 * self._has("deeds", at) + 0.3 * self._has("looks", at) - 1.2 * self._has("dangling", at)
            - 1.5 * spoken - 2.5 * is_hailed - 1.5 * bool(re.search("[?？]", sentence.text))
            + 9 * (self.story.deaths.get(entity) == at) - 9 * ("\ufffd" in sentence.text)
        )  # fmt: skip

    def _portrait(self, at: int, entity: Entity) -> list[int]:
        """The sentence, with those after it that go on to describe its subject."""
        text, found = self.story.text, [at]
        another = _OTHER_SEX.get(entity.gender, ())
        for each in range(at + 1, min(at + 3, len(text))):
            is_about_them = self._has("portraits", each) and not text[each].text.startswith(another)
            if text[each].paragraph != text[at].paragraph or not is_about_them:
                break
            found.append(each)
        return found if any(self._has("looks", each) for each in found[1:]) else [at]

    def _introducing(self, entity: Entity, places: list[int]) -> list[int]:
        """The sentences that best say who or what it is, from the first chapters that name it."""
        text, stated = self.story.text, self._introductions.get(entity, set())
        chapters = sorted({text[at].chapter for at in places})[:4]
        shortest = LENGTHS[self.story.language][0]

        def fitness(at: int) -> float:
            is_last = [each for _, each in self.story.here[at] if each.kind == entity.kind][-1:] == [entity]
            looks = sum(self._has("looks", each) for each in self._portrait(at, entity)[1:]) if is_last else 0
            is_told = at in stated and not any(
                text[at].hails(a, b) for (_, a, b), each in self.story.here[at] if each is entity
            )
            is_spelled = self.story.language == "zh" and "姓" in text[at].text and at in places[:2]
            merit = (3.5 + 3 * (len(text[at].text) < shortest)) * is_told + 4 * is_spelled + 1.5 * min(3, looks)
            merit += 0.9 * self._has("scenery", at) if entity.kind == "location" else 0.5 * self._has("looks", at)
            merit += (
                -0.6 * max(0, len(self.story.here[at]) - 3) + 1.5 * (at == places[0]) - 0.7 * self._has("deeds", at)
            )
            own = next(spot for spot, each in self.story.here[at] if each is entity)
            merit -= 1.5 * (text[at].is_spoken(own.start) and not is_told) + (own.start > 2 * shortest and not is_told)
            lateness = 0.8 * (text[at].chapter - chapters[0]) + 15 * (self.story.deaths.get(entity) == at)
            return self._worth(at, entity) + merit - lateness

        best = sorted((at for at in places if text[at].chapter in chapters), key=lambda at: -fitness(at))
        return best[:1] + [at for at in best[1:3] if fitness(at) > 4.5]

    def _taking_part(self, places: Sequence[int], kind: str = "character", least: int = 1) -> list[Entity]:
        seen = self.story.present(places).most_common()
        return [each for each, count in seen if each.kind == kind and count >= least][: MOST_LINKS + 1]

    def _company(self, entity: Entity, places: Sequence[int], chapter: int) -> Iterator[str]:
        text = self.story.text
        around = {each for at in places for each in range(max(0, at - 2), min(len(text), at + 3))}
        near = sorted(each for each in around if text[each].chapter == chapter)
        groups = {
            "company": [each for each in self._taking_part(near, least=2) if each is not entity][:MOST_LINKS],
            "places": [each for each in self._taking_part(near, "location", 2) if each is not entity][:3],
            "happenings": self._events.get((entity, chapter), []),
        }
        said = [self.say(key, names=self.links(each, chapter)) for key, each in groups.items() if each]
        if said:
            yield " · ".join(said)

    def _sections(self, entity: Entity, places: list[int], used: list[int], retell: Retell) -> dict[int, str]:
        found = {}
        for chapter, group in groupby(places, lambda at: self.story.text[at].chapter):
            own = list(group)
            ranked = sorted((at for at in own if at not in used), key=lambda at: -self._worth(at, entity))
            wanted = 1 + sum(len(own) >= step for step in (3, 8, 18, 35))
            best = sorted(at for place, at in enumerate(ranked[:wanted]) if not place or self._worth(at, entity) > 1)
            if best and (self._worth(ranked[0], entity) > -1 or len(places) < 6):
                told = retell(entity, chapter, sorted(ranked[:8])) if len(own) > 2 else ""
                quotes = "\n".join(f"- {self.quoted(at, entity)}" for at in best)
                blocks = [self.heading(chapter), told, quotes, *self._company(entity, own, chapter)]
                found[chapter] = "\n\n".join(filter(None, blocks))
        return found

    def _ties(self, entity: Entity) -> Iterator[str]:
        for tie in self.story.ties:
            if entity in (tie.who, tie.whose):
                names = {"who": self.link(tie.who, tie.chapter), "whose": self.link(tie.whose, tie.chapter)}
                said = self.say("tie" if entity is tie.who else "tie_back", kin=tie.kin, Kin=capital(tie.kin), **names)
                yield f"- {said}{self._cite(tie.chapter)}"

    def article(self, entity: Entity, retell: Retell) -> Article:
        if entity.scene:
            return self._event(entity, retell)
        story = self.story
        named = sorted({spot.sentence for spot in story.uses[entity]})
        narrated = [chapter for chapter, narrator in story.narrators.items() if narrator is entity]
        places = sorted({*named, *(at for chapter in narrated for at in story.first_person[chapter])})
        opening = self._introducing(entity, named) if named else []
        about = self._about(entity, opening, narrated)
        blocks = [f"# {escaped(entity.names[0].text)}"]
        if about:
            lines = (f"- {each.text}{self._cite(each.chapter)}" for each in about)
            blocks += [f"## {self.say(f'about_{entity.kind}')}", "\n".join(lines)]
        if ties := list(self._ties(entity)):
            blocks += [f"## {self.say('ties')}", "\n".join(ties)]
        sections = self._sections(entity, places, opening, retell)
        parts = self._parts(entity, sections)
        listing = (f"- {link(f'{self.ids[entity]}-{end}', label)}" for end, (label, _, _) in parts.items())
        blocks += [f"## {self.say('story')}", "\n".join(listing)] if parts else sections.values()
        matter = self._matter(entity, about[:1], named) | {"narrates": _spans(narrated)}
        return Article(matter, "\n\n".join(blocks), {end: (name, body) for end, (_, name, body) in parts.items()})

    def _about(self, entity: Entity, opening: list[int], narrated: list[int]) -> list[Phrase]:
        """Who or what it is, in Markdown. The first is its summary, which a short portrait shares with a quotation."""
        text, space = self.story.text, self.say("space")
        quotes = [Phrase(text[at].chapter, self._joined(self._portrait(at, entity), entity)) for at in opening]
        lead = [Phrase(chapter, self.say("narrator")) for chapter in narrated[:1]]
        portrait = self._portraits.of(entity)
        is_told = lead or portrait or set(opening[:1]) & self._introductions.get(entity, set())
        lead += filter(None, [portrait if is_told else self._portraits.company(entity)])
        lead = [each._replace(text=escaped(each.text)) for each in lead]
        if not is_told or sum(len(each.text) for each in lead) < LENGTHS[self.story.language][0] / 3:
            lead = [each for each in lead if not any(each.text[1:-1] in quote.text for quote in quotes[:1])]
            lead, quotes = [*lead, *quotes[:1]], quotes[1:]
        joined = Phrase(max((each.chapter for each in lead), default=0), space.join(each.text for each in lead))
        return [joined, *quotes] if lead else []

    def _parts(self, entity: Entity, sections: dict[int, str]) -> dict[str, tuple[str, str, str]]:
        runs = {run: list(chapters) for run, chapters in groupby(sections, lambda chapter: (chapter - 1) // PART)}
        if len(runs) < 2 or sum(len(plain(each)) for each in sections.values()) < LONGEST_PAGE[self.story.language]:
            return {}
        found = {}
        for run, chapters in runs.items():
            span = {"first": run * PART + 1, "last": min((run + 1) * PART, max(self.titles))}
            name = self.say("part_name", name=entity.names[0].text, **span)
            up = f"↑ {link(self.ids[entity], entity.names[0].text)}"
            body = "\n\n".join([f"# {escaped(name)}", up, *(sections[chapter] for chapter in chapters)])
            found[f"from-{span['first']:03}"] = self.say("chapters", **span), name, body
        return found

    def _event(self, entity: Entity, retell: Retell) -> Article:
        text = self.story.text
        blocks = [f"# {escaped(entity.names[0].text)}"]
        for chapter, group in groupby(entity.scene, lambda at: text[at].chapter):
            own = list(group)
            passage = self._joined(own)
            groups = {"company": self._taking_part(own), "places": self._taking_part(own, "location")}
            said = [self.say(key, names=self.links(each, chapter)) for key, each in groups.items() if each]
            blocks += filter(
                None, [self.heading(chapter), retell(entity, chapter, own), f"> {passage}", " · ".join(said)]
            )
        first = [at for at in entity.scene if text[at].chapter == entity.first_chapter]
        best = entity.pith or max(first, key=lambda at: self._worth(at, entity) + 2 * self._has("stirrings", at))
        summary = Phrase(text[best].chapter, self._joined([best]))
        return Article(self._matter(entity, [summary], list(entity.scene)), "\n\n".join(blocks), {})

    def _joined(self, places: list[int], subject: Entity | None = None) -> str:
        """Sentences that follow on in one speech share its quotation marks."""
        made, space = "", self.say("space")
        for at in places:
            quoted = self.quoted(at, subject)
            if at - 1 not in places:
                made += " … " * bool(made) + quoted
            elif any(start < 0 for start, _ in self.story.text[at].speech):
                made = made[:-1] + space + quoted[1:]
            else:
                made += space + quoted
        return made

    def _matter(self, entity: Entity, summary: list[Phrase], places: list[int]) -> dict[str, Any]:
        story, text = self.story, self.story.text
        matter: dict[str, Any] = {"type": entity.kind}
        for chapter, said in summary:
            matter |= {"summary": shortened(plain(said), LENGTHS[story.language][1]), "summary_chapter": chapter}
        matter |= {"first_chapter": entity.first_chapter, "mentions": story.counts[entity], "gender": entity.gender}
        if (death := story.deaths.get(entity)) is not None:
            chapter = text[death].chapter
            matter |= {
                "death": story.date_near(death)[0] or self.say("chapter", number=chapter),
                "death_chapter": chapter,
            }
        dates = [date for at in places if (date := story.date_near(at, 3 if entity.scene else 0))[0]]
        matter |= {"birth": self._births.get(entity, ""), "era": next((era for _, era in dates if era), "")}
        if entity.kind == "event" and places:
            ends = (self.say("chapter", number=text[at].chapter) for at in (places[0], places[-1]))
            matter["start"], matter["end"] = (dates[0][0], dates[-1][0]) if dates else ends
        return matter


def shortened(text: str, longest: int) -> str:
    if len(text) <= longest:
        return text
    cut = re.sub(r",?[ ，][^ ，]*$", "", text[:longest]) + "…"
    return cut + "”" * (cut.count("“") > cut.count("”"))


def _spans(numbers: list[int]) -> list[str]:
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda each: each[1] - each[0]))
    return [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs]
