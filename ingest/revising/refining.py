"""A capable model's second reading of each scene. It can only point at numbered sentences, and each is checked."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError

from lanternkeeper.engine.adventure import Adventure, Creature, Placed, Scene
from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.ports import Counsel, Progress
from lanternkeeper.ingest.revising import passages, surgery
from lanternkeeper.ingest.revising.edits import Add, AddExit, Drop, Edit, MoveText
from lanternkeeper.ingest.revising.history import Entry, History, mark, replay
from lanternkeeper.ingest.revising.words import entry, say

MOST_BYTES = 5000
"""Of a scene's text. Bytes follow tokens more closely than characters do, from one language to another."""
MOST_CLAIMS = 4
MOST_READ = 12
LONGEST_NAME = 40
FAILURES_IN_A_ROW = 3
MOST_DROPPED = 0.25


class _Way(BaseModel):
    to: str
    sentence: int


class _Found(BaseModel):
    name: str
    sentence: int


class _Answer(BaseModel):
    is_place: bool
    arrival: list[int]
    exits: list[_Way]
    people: list[_Found]
    things: list[_Found]


@dataclass
class Report:
    """Counts alone, which spoil nothing."""

    read: int = 0
    left: int = 0
    changes: int = 0
    unsupported: int = 0
    fault: str = ""

    def lines(self) -> list[str]:
        lines = [say("refined", **vars(self))] * bool(self.read) + [say("refine_failed", **vars(self))] * bool(
            self.fault
        )
        return lines + [say("refine_left", **vars(self))] * bool(self.left) or [say("refine_nothing")]


def unread(imported: Adventure, history: History) -> list[Scene]:
    """The scenes that have a source, and that neither the model nor the author has been at."""
    anchors = [anchor for each in history.edits for anchor in each.anchors.values()]
    ids = {id for each in history.edits for id in each.edit.scenes().values()}
    names = {anchor.name for anchor in anchors}
    return [
        scene
        for scene in imported.scenes
        if scene.notes and mark(scene) not in history.refined and scene.id not in ids and scene.name not in names
    ]


def refine(
    imported: Adventure,
    history: History,
    pages: Mapping[int, str],
    counsel: Counsel,
    progress: Progress,
    keep: Callable[[str, list[Entry]], None],
) -> Report:
    """`keep` is given each scene's mark and edits as soon as they are checked, so that the pass can resume."""
    waiting, total = unread(imported, history), sum(bool(scene.notes) for scene in imported.scenes)
    current = replay(imported, history.refinements(imported)).adventure
    report, failures = Report(left=len(waiting)), 0
    for done, scene in enumerate(waiting, total - len(waiting)):
        progress("refining", done, total)
        reading = _Reading(current, surgery.scene_of(current, scene.id), pages)
        try:
            answer = reading.ask(counsel)
        except ModelError as error:
            report.fault, failures = str(error), failures + 1
            if failures == FAILURES_IN_A_ROW:
                return report
        else:
            failures = 0
            may_drop = len(current.scenes) - 1 >= len(imported.scenes) * (1 - MOST_DROPPED)
            claims = list(reading.entries(answer, may_drop))
            revised = replay(current, [claim for claim in claims if claim])
            refused = [each for each, _ in revised.skipped]
            kept = [claim for claim in claims if claim and claim not in refused]
            keep(mark(scene), kept)
            current = revised.adventure
            report.read, report.left = report.read + 1, report.left - 1
            report.changes += len(kept)
            report.unsupported += len(claims) - len(kept)
    progress("refining", total, total)
    return report


class _Reading:
    """One scene's question, and what can be believed of the answer."""

    def __init__(self, adventure: Adventure, scene: Scene, pages: Mapping[int, str]) -> None:
        self.adventure, self.scene, self.pages, self.code = adventure, scene, pages, adventure.language
        self.source: dict[int, str] = {}
        length = 0
        for number, sentence in enumerate(passages.split(scene.notes), 1):
            if (length := length + len(sentence.encode())) <= MOST_BYTES:
                self.source[number] = sentence
        self.others = {
            other.name: other
            for other in adventure.scenes
            if other is not scene and passages.mentions(scene.notes, other, self.code)
        }
        self.here = surgery.contents(adventure, scene)
        self.secrets = [
            each
            for each in adventure.named()
            if isinstance(each, Placed) and (each.shown or (each.at == scene.id and _is_out_of_sight(each)))
        ]

    def ask(self, counsel: Counsel) -> _Answer:
        """A bad answer is sent back once."""
        if not self.source:
            return _Answer(is_place=True, arrival=[], exits=[], people=[], things=[])
        given = {
            "heading": self.scene.name,
            "sentences": self.source,
            "other_places": {name: other.key for name, other in self.others.items()},
            "already_known": [each.name for each in self.here],
        }
        prompt = say("refine_prompt", scene=json.dumps(given, ensure_ascii=False))
        for ending in ("", say("refine_repair")):
            text = counsel.answer(prompt + ending, self._schema())
            try:
                return _Answer.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
            except (ValidationError, UnicodeError):
                continue
        raise ModelError(say("refine_rubbish"))

    def _schema(self) -> dict[str, Any]:
        def record(**fields: object) -> dict[str, Any]:
            return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}

        def several(item: object, most: int = MOST_CLAIMS) -> dict[str, Any]:
            return {"type": "array", "items": item, "maxItems": most}

        number = {"type": "integer", "enum": list(self.source)}
        found = several(record(name={"type": "string", "maxLength": LONGEST_NAME}, sentence=number))
        return record(
            is_place={"type": "boolean"},
            arrival=several(number, MOST_READ),
            exits=several(record(to={"type": "string", "enum": list(self.others) or [""]}, sentence=number)),
            people=found,
            things=found,
        )

    def entries(self, answer: _Answer, may_drop: bool) -> Iterator[Entry | None]:
        """An entry for each claim that would change something, or None for one that the page doesn't bear out."""
        scene = self.scene
        if not answer.is_place:
            is_bare = not (scene.key or self.here or any(exit.stated for exit in scene.exits))
            is_spare = may_drop and is_bare and scene.id != self.adventure.start
            yield self._entry(Drop(scene=scene.id), self.source[1]) if is_spare else None
            return
        chosen = [self.source.get(number, "") for number in dict.fromkeys(answer.arrival[:MOST_READ])]
        read = passages.split(scene.text)
        seen = [each for each in chosen if each and (self._is_among(each, read) or self._is_harmless(each))]
        yield from [None] * (len(chosen) - len(seen))
        if seen:
            yield from self._arrival(seen)
        for way in {way.to: way for way in answer.exits[:MOST_CLAIMS] if way.to}.values():
            yield from self._exit(self.others.get(way.to), self.source.get(way.sentence, ""))
        known = [name for each in self.here for name in (each.name, each.shown, *each.aliases)]
        known += [each.name for each in (*self.adventure.people, *self.adventure.creatures)]
        for what, claims in (("person", answer.people), ("thing", answer.things)):
            for claim in claims[:MOST_CLAIMS]:
                name = claim.name.strip()
                if not any(passages.has_words(name, old) or passages.has_words(old, name) for old in known):
                    known.append(name)
                    yield self._found(what, name, self.source.get(claim.sentence, ""), seen or read)

    def _arrival(self, seen: list[str]) -> Iterator[Entry]:
        """Sentences that the model was not shown stay as they are."""
        shown, edit = list(self.source.values()), MoveText(scene=self.scene.id)
        for sentence, is_read in passages.divided(self.scene, self.code):
            if not is_read and sentence in seen:
                edit.to_player.append(sentence)
            elif (
                is_read and (at := passages.position(sentence, shown, self.code)) is not None and shown[at] not in seen
            ):
                edit.to_keeper.append(sentence)
        if edit.to_player or edit.to_keeper:
            yield self._entry(edit, (edit.to_player or seen)[0])

    def _exit(self, other: Scene | None, quote: str) -> Iterator[Entry | None]:
        old = surgery.way(self.scene, other.id) if other else None
        if old and old.stated:
            return
        asides = re.compile(entry("pattern_cross_reference", self.code), re.IGNORECASE)
        if other and passages.mentions(asides.sub("", quote), other, self.code) and self._has("way", quote):
            yield self._entry(AddExit(scene=self.scene.id, other=other.id, secret=self._has("secret", quote)), quote)
        else:
            yield None

    def _found(self, what: Any, name: str, quote: str, seen: list[str]) -> Entry | None:
        is_seen = self._is_among(quote, seen)
        if not (1 < len(name) <= LONGEST_NAME and passages.has_words(quote, name)):
            return None
        if not (is_seen or (self._is_harmless(quote) if what == "person" else self._may_be_earned(quote))):
            return None
        is_hidden = what == "thing" and not is_seen
        edit = Add(scene=self.scene.id, what=what, name=name, quote=quote, page=self._page(quote), hidden=is_hidden)
        return self._entry(edit, quote)

    def _is_among(self, sentence: str, texts: list[str]) -> bool:
        return passages.position(sentence, texts, self.code) is not None

    def _has(self, pattern: str, sentence: str) -> bool:
        return re.search(entry(f"pattern_{pattern}", self.code), sentence, re.IGNORECASE) is not None

    def _may_be_earned(self, sentence: str) -> bool:
        is_telling = any(passages.mentions(sentence, secret, self.code) for secret in self.secrets)
        return not is_telling and not self._has("keeper", sentence)

    def _is_harmless(self, sentence: str) -> bool:
        hidden = [surgery.scene_of(self.adventure, exit.to) for exit in self.scene.exits if exit.hidden]
        is_telling = any(passages.mentions(sentence, other, self.code) for other in hidden)
        return self._may_be_earned(sentence) and not is_telling and not self._has("secret", sentence)

    def _page(self, quote: str) -> int | None:
        first = self.scene.page or 0
        return next((page for page, text in self.pages.items() if page >= first and quote in text), self.scene.page)

    def _entry(self, edit: Edit, quote: str) -> Entry:
        return Entry.of(self.adventure, edit).model_copy(update={"quote": quote, "page": self._page(quote)})


def _is_out_of_sight(placed: Placed) -> bool:
    return placed.hidden or (isinstance(placed, Creature) and placed.stance == "lurking")
