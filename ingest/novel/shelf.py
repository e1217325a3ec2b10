"""The pages that a vault has already, and which of a fresh cast each one is about."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from lanternkeeper.engine.language import HAN
from lanternkeeper.engine.novel import Name
from lanternkeeper.engine.novel.notes import Note, dated, kind_of, names_of, stem
from lanternkeeper.ingest.novel.entities import Entity
from lanternkeeper.ingest.novel.keeping import fingerprints

LONGEST_ID = 60
_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d|index|log|chapter-\d+|.*-from-\d+")
Record = dict[str, Any]
"""What was last written of a page: its `name`, `matter` and `lines`, and the `names` that the book gave it."""


def slug(name: str, kind: str) -> str:
    """A kebab-case id that is a safe file name everywhere."""
    if re.search(f"[{HAN}]", name):
        from pypinyin import lazy_pinyin

        name = " ".join(lazy_pinyin(name, v_to_u=True))
    letters = unicodedata.normalize("NFKD", re.sub("['’]", "", name)).encode("ascii", "ignore").decode()
    said = "-".join(re.findall("[a-z0-9]+", letters.lower()))[:LONGEST_ID].strip("-")
    return f"{said}-{kind}".strip("-") if not said or _RESERVED.fullmatch(said) else said


@dataclass(eq=False)
class Sheet:
    """A page as it stands in the vault."""

    path: str
    note: Note
    record: Record
    parts: dict[str, tuple[str, Note]] = field(default_factory=dict)
    """The path and note of each sub-page, by the end of its id."""
    merged: list["Sheet"] = field(default_factory=list)
    """Pages that are to become part of it."""

    @property
    def id(self) -> str:
        return stem(self.path)

    @property
    def names(self) -> tuple[Name, ...]:
        return names_of(self.note, self.id)

    @property
    def found_as(self) -> str:
        """The name that the book's own text gave it."""
        return next((line.rpartition(" (")[0] for line in self.record.get("names", ())), "")

    def own_names(self) -> list[Name]:
        """Those that the reader added, or dated anew."""
        return [name for name in self.names if dated(name) not in self.record.get("names", ())]

    def dropped_names(self) -> set[str]:
        return {line.rpartition(" (")[0] for line in self.record.get("names", ())} - {name.text for name in self.names}

    def lines(self) -> set[str]:
        notes = (self.note, *(note for _, note in self.parts.values()))
        return {key for note in notes for key in fingerprints(note.body)}

    def is_edited(self) -> bool:
        fields = {key: value for key, value in self.note.matter.items() if key not in NAMING}
        is_same = fields == self.record.get("matter") and self.lines() == set(self.record.get("lines", ()))
        return bool(not is_same or self.own_names() or self.dropped_names())


NAMING = ("id", "name", "aliases", "name_chapters", "former_ids")
"""The fields that are settled here, and not by comparing them one by one."""


def sheets_of(notes: dict[str, Note], records: dict[str, Record]) -> list[Sheet]:
    """A page that the reader moved or renamed is known by its `id`."""
    stems = {stem(path) for path in notes}
    sheets = {}
    for path, note in notes.items():
        if kind_of(note, path):
            was = note.value("id") if note.value("id") not in stems else stem(path)
            sheets[path] = Sheet(path, note, records.get(stem(path)) or records.get(was, {}))
    by_id = {each: sheet for sheet in sheets.values() for each in (sheet.note.value("id"), sheet.id)}
    for path, note in notes.items():
        if note.value("type") == "part" and (owner := by_id.get(note.value("part_of"))):
            owner.parts["-".join(stem(path).split("-")[-2:])] = path, note
    return list(sheets.values())


def placed(entities: Sequence[Entity], sheets: list[Sheet], gone: set[str]) -> dict[Entity, Sheet | None]:
    """The cast as the reader has corrected it, each with the page that it has. `gone` names deleted pages."""
    by_title = {sheet.found_as: sheet for sheet in sheets}
    claimed = {name.text: sheet for sheet in sheets for name in sheet.own_names()}
    found: dict[Entity, Sheet | None] = {}
    taken: dict[Sheet, Entity] = {}
    # Whoever a page was written for comes before anyone who was merged into it.
    for entity in sorted(entities, key=lambda each: not any(name.text in by_title for name in each.names)):
        entity.found = tuple(entity.names)
        homes = [by_title[name.text] for name in entity.names if name.text in by_title]
        homes = homes or [claimed[name.text] for name in entity.names[:1] if name.text in claimed]
        free = [home for home in homes if home not in taken]
        if not homes and entity.names[0].text in gone:
            continue
        if homes and not free:
            taken[homes[0]].names += entity.names
        else:
            found[entity] = free[0] if free else None
            taken |= dict.fromkeys(free, entity)
            for other in free[1:]:
                free[0].merged.append(other)
    for entity, sheet in found.items():
        homes = [sheet, *sheet.merged] if sheet else []
        dropped = {name for home in homes for name in home.dropped_names()}
        names = [
            each
            for each in entity.names
            if each.text not in dropped and claimed.get(each.text, sheet) in (sheet, *homes)
        ]
        entity.names = _corrected(names, homes) or entity.names
        if sheet and (kind := kind_of(sheet.note, sheet.path)) != sheet.record.get("matter", {}).get("type"):
            entity.kind = kind
    return {entity: found[entity] for entity in entities if entity in found}


def _corrected(names: list[Name], homes: list[Sheet]) -> list[Name]:
    by_text = {name.text: name for name in names}
    for name in (name for home in homes for name in home.own_names()):
        printed = by_text.get(name.text, name).printed
        by_text[name.text] = replace(name, printed=printed, known=max(name.known, printed))
    chosen = [home.names[0].text for home in homes if home.names[0].text != home.found_as]
    return [by_text[text] for text in dict.fromkeys([*chosen[:1], *by_text]) if text in by_text]
