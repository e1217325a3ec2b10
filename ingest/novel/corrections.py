"""A reader's corrections to who is who. They change a page's names, and the next writing does the rest."""

from dataclasses import replace

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.novel import Name, Page
from lanternkeeper.engine.novel.notes import Note, dated
from lanternkeeper.ingest.novel.shelf import Sheet
from lanternkeeper.ingest.novel.wiki import Revision

LONGEST_NAME = 120


def _sheet(revision: Revision, page: Page) -> Sheet:
    return next(sheet for sheet in revision.sheets if sheet.path == page.path)


def _name(sheet: Sheet, names: list[Name]) -> None:
    unique = list({name.text: name for name in reversed(names)}.values())
    unique.sort(key=names.index)
    fields = {"name": unique[0].text, "aliases": [name.text for name in unique[1:]]}
    sheet.record.setdefault("name", sheet.names[0].text)
    sheet.note = Note(sheet.note.matter | fields | {"name_chapters": list(map(dated, unique))}, sheet.note.body)


def rename(revision: Revision, page: Page, name: str, since: int | None) -> None:
    """`since` is the chapter that reveals the name."""
    if not (name := one_line(name)) or len(name) > LONGEST_NAME:
        raise LanternkeeperError(f"A page's name must have from 1 to {LONGEST_NAME} characters.")
    for other in revision.sheets:
        if other.path != page.path and name in (each.text for each in other.names):
            raise LanternkeeperError(f"{name} is a name of the page {other.id}. If they are one, use `novel merge`.")
    first = since or page.first_chapter
    new = next((each for each in page.names if each.text == name), Name(name, first, first))
    _name(_sheet(revision, page), [replace(new, known=since or new.known), *page.names])


def merge(revision: Revision, page: Page, into: Page, since: int | None) -> None:
    """`since` is the chapter that reveals them to be one."""
    if page.id == into.id:
        raise LanternkeeperError(f"Both names are of the same page, {page.id}.")
    kept, added = _sheet(revision, into), _sheet(revision, page)
    _name(kept, [*into.names, *(replace(name, known=max(name.known, since or 0)) for name in page.names)])
    kept.merged.append(added)
    revision.sheets.remove(added)
