"""From a vault's chapters and the pages that it has, to the files that it should have."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.novel import Chapter
from lanternkeeper.engine.novel.markup import relinked, targets
from lanternkeeper.engine.novel.notes import FOLDERS, Note, dated, kind_of, stem
from lanternkeeper.engine.ports import Progress
from lanternkeeper.ingest.novel.articles import Article, Retell, Writer
from lanternkeeper.ingest.novel.chinese.cast import chinese_cast
from lanternkeeper.ingest.novel.contents import index_of, log_of
from lanternkeeper.ingest.novel.english.cast import english_cast
from lanternkeeper.ingest.novel.english.names import Labeller
from lanternkeeper.ingest.novel.entities import Cast, Entity
from lanternkeeper.ingest.novel.happenings import events_in
from lanternkeeper.ingest.novel.keeping import as_read, fingerprints, kept_body, kept_matter
from lanternkeeper.ingest.novel.objects import objects_in
from lanternkeeper.ingest.novel.shelf import NAMING, Record, Sheet, placed, sheets_of, slug
from lanternkeeper.ingest.novel.story import Story
from lanternkeeper.ingest.novel.text import sentences_of

LISTS = ("index", "log")
_OTHER_LINK = re.compile(r"(?<!\\)(?:!\[\[|\]\()(?:[^\[\]():\n]*/)?([\w-]+)(?=\.md[)#\]]|[#|][^\[\]\n]*\]\]|\]\])")
"""An embedded page, or a Markdown link to one. Only readers write these."""


@dataclass(frozen=True)
class Book:
    title: str
    language: str
    chapters: Sequence[Chapter]


class Revision:
    """`files` are the vault's Markdown by path. `write` changes them and the records in place."""

    def __init__(self, files: dict[str, str], records: dict[str, Record]) -> None:
        self.files, self.records = files, records
        self._notes: dict[str, Note] = {}
        for path, text in files.items():
            try:
                self._notes[path] = Note.parse(text, path)
            except LanternkeeperError as error:
                if stem(path) in records or stem(path.rpartition("/")[0]) in records:
                    raise LanternkeeperError(f"{error} Mend it, and try again.") from None
        self.sheets = sheets_of(self._notes, records)
        owned = {id(sheet.record) for sheet in self.sheets}
        self._gone = {key: record for key, record in records.items() if id(record) not in owned and key not in LISTS}

    def write(self, book: Book, label: Labeller, reteller: Callable[[Writer], Retell], progress: Progress) -> None:
        text = sentences_of(book.chapters, book.language)
        progress("finding", 0, 0)
        cast = english_cast(text, label) if book.language == "en" else chinese_cast(text)
        fresh = [*cast.entities, *(objects_in(text) if book.language == "en" else ())]
        gone = {Sheet("", Note(), record).found_as for record in self._gone.values()}
        events = [sheet for sheet in self.sheets if sheet.record.get("is_unnamed")]
        homes = self._placed(fresh, [sheet for sheet in self.sheets if sheet not in events], gone)
        story = Story(text, book.language, Cast(list(homes), cast.others))
        homes |= self._placed(events_in(story, book.chapters), events, gone)
        for entity in homes:
            story.uses.setdefault(entity, [])
        ids = self._ids(homes)
        writer = Writer(story, book.chapters, ids)
        retell, articles = reteller(writer), {}
        for done, entity in enumerate(homes):
            progress("writing", done, len(homes))
            articles[entity] = writer.article(entity, retell)
        for name, body in zip(LISTS, (index_of(book.title, writer, articles), log_of(writer)), strict=True):
            self._publish_list(name, body)
        self._publish(homes, ids, articles)

    def _placed(self, entities: list[Entity], sheets: list[Sheet], gone: set[str]) -> dict[Entity, Sheet | None]:
        """A page that the cast no longer has stays if the reader wrote on it or links to it."""
        homes = placed(entities, sheets, gone)
        used = {each for sheet in homes.values() if sheet for each in (sheet, *sheet.merged)}
        if orphans := [sheet for sheet in sheets if sheet not in used]:
            own = {*(f"{name}.md" for name in LISTS), *(path for sheet in self.sheets for path in _paths(sheet))}
            linked = {target for path, text in self.files.items() if path not in own for target in targets(text)}
            for sheet in (sheet for sheet in orphans if sheet.is_edited() or sheet.id in linked):
                homes[Entity(kind_of(sheet.note, sheet.path), list(sheet.names))] = sheet
        return homes

    def _ids(self, homes: dict[Entity, Sheet | None]) -> dict[Entity, str]:
        """A page keeps its id for as long as it keeps its name."""
        ids = {
            entity: sheet.id
            for entity, sheet in homes.items()
            if sheet and sheet.record.get("name", entity.names[0].text) == entity.names[0].text
        }
        taken = {stem(path).lower() for path in self.files} | set(self._gone)
        for entity, sheet in ((entity, sheet) for entity, sheet in homes.items() if entity not in ids):
            own = {each.id for each in (sheet, *sheet.merged)} if sheet else set()
            wanted = slug(entity.names[0].text, entity.kind)
            tries = (wanted if number == 1 else f"{wanted}-{number}" for number in range(1, len(taken) + 3))
            ids[entity] = next(each for each in tries if each not in taken or each in own)
            taken.add(ids[entity])
        return {entity: ids[entity] for entity in homes}

    def _publish(
        self, homes: dict[Entity, Sheet | None], ids: dict[Entity, str], articles: dict[Entity, Article]
    ) -> None:
        before = dict(self.files)
        moves: dict[str, str | None] = {}
        for path in (path for top in self.sheets for each in (top, *top.merged) for path in _paths(each)):
            self.files.pop(path, None)
            moves[stem(path)] = None
        records = {key: self.records[key] for key in (*self._gone, *LISTS) if key in self.records}
        for entity, sheet in homes.items():
            old = [sheet, *sheet.merged] if sheet else []
            notes, records[ids[entity]] = _page(entity, ids[entity], articles[entity], old)
            for path, note in notes.items():
                self.files[path] = before[path] if self._notes.get(path) == note else note.text()
            for each in old:
                kept = {stem(path) for path in notes}
                moves[each.id] = ids[entity]
                for end, (path, _) in each.parts.items():
                    moves[stem(path)] = part if (part := f"{ids[entity]}-{end}") in kept else ids[entity]
        moves |= {stem(path): stem(path) for path in self.files}
        if any(old != new for old, new in moves.items()):
            for path, text in self.files.items():
                self.files[path] = _mended(text, moves)
        self.records.clear()
        self.records |= records

    def _publish_list(self, name: str, body: str) -> None:
        path, written = f"{name}.md", set(self.records.get(name, {}).get("lines", ()))
        found = Note.parse(self.files[path], path) if path in self.files else None
        removed = written - set(fingerprints(found.body)) if found else set()
        note = Note(found.matter, kept_body(body, found.body, written, removed)) if found else Note({}, body)
        if note != found:
            self.files[path] = note.text()
        self.records[name] = {"lines": fingerprints(body)}


def _mended(text: str, moves: dict[str, str | None]) -> str:
    def moved(found: re.Match[str]) -> str:
        return found[0].removesuffix(found[1]) + (moves.get(found[1]) or found[1])

    return _OTHER_LINK.sub(moved, relinked(text, lambda target, _: moves.get(target, target)))


def _paths(sheet: Sheet) -> list[str]:
    return [sheet.path, *(path for path, _ in sheet.parts.values())]


def _page(entity: Entity, id: str, article: Article, old: list[Sheet]) -> tuple[dict[str, Note], Record]:
    """Its files by path, and its record."""
    written = {key for sheet in old for key in sheet.record.get("lines", ())}
    removed = written - {key for sheet in old for key in sheet.lines()}
    folder = old[0].path.rpartition("/")[0] if old else FOLDERS[entity.kind]
    base = f"{folder}/{id}".lstrip("/")
    matter = fresh = as_read(article.matter)
    for sheet in reversed(old):
        found = {key: value for key, value in sheet.note.matter.items() if key not in NAMING}
        matter = kept_matter(matter, found, sheet.record.get("matter", {}))
    former = (each for sheet in old for each in (*sheet.note.values("former_ids"), sheet.note.value("id"), sheet.id))
    matter = {
        "id": id,
        "name": entity.names[0].text,
        "aliases": [name.text for name in entity.names[1:]],
        **matter,
        **as_read({"name_chapters": list(map(dated, entity.names)), "former_ids": sorted(set(former) - {id, ""})}),
    }
    sources = {"": [sheet.note.body for sheet in old]}
    for end, (_, note) in (part for sheet in old for part in sheet.parts.items()):
        sources.setdefault(end if end in article.parts else "", []).append(note.body)
    notes = {f"{base}.md": Note(matter, kept_body(article.body, "\n\n".join(sources[""]), written, removed))}
    for end, (name, body) in article.parts.items():
        own: dict[str, Any] = next((sheet.parts[end][1].matter for sheet in old if end in sheet.parts), {})
        kept = kept_body(body, "\n\n".join(sources.get(end, ())), written, removed)
        notes[f"{base}/{id}-{end}.md"] = Note(own | {"type": "part", "name": name, "part_of": id}, kept)
    bodies = (article.body, *(body for _, body in article.parts.values()))
    return notes, {
        "name": entity.names[0].text,
        "names": list(map(dated, entity.found)),
        "matter": fresh,
        "lines": [key for body in bodies for key in fingerprints(body)],
        "is_unnamed": bool(entity.scene),
    }
