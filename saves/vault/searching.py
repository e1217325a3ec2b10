"""Searching a vault. The index is brought up to date with the Markdown before each search."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import apsw

from lanternkeeper.engine.novel import Novel
from lanternkeeper.engine.novel.markup import chapter_id, plain
from lanternkeeper.saves.search import NOTES, Entry, Index, Source, connect
from lanternkeeper.saves.vault.writing import digest


@dataclass(frozen=True)
class Found:
    id: str
    """A page's, or a chapter's."""
    name: str
    chapter: int
    """That of the text, or 0 for a reader's own note."""
    text: str


def _entries(novel: Novel) -> Iterator[Entry]:
    def entry(scope: str, id: str, chapter: int, text: str, names: str = "") -> Entry:
        lock, source = str(chapter or ""), Source(page=chapter, path=id)
        return Entry(digest(id, lock, text, names), text, scope=scope, lock=lock, context=names, source=source)

    for page in novel.pages.values():
        told = [(page.summary_chapter, page.summary), *((each.chapter, plain(each.text)) for each in page.passages)]
        for chapter, text in told:
            if text and not text.startswith("*"):
                yield entry(
                    "pages", page.id, chapter, text.removeprefix("- ").removeprefix("> "), page.name_at(chapter)
                )
    for each in novel.chapters:
        for paragraph in each.paragraphs:
            yield entry("text", chapter_id(each.number), each.number, paragraph)


def search(
    novel: Novel, file: Path, query: str, limit: int, upto: int | None, warn: Callable[[str], None]
) -> list[Found]:
    """The pages of that name, and then the best passages of the pages and of the book. `file` holds the index."""
    known = novel.upto(upto) if upto else novel
    try:
        hits = _hits(novel, file, query, limit, len(known.chapters) and known.chapters[-1].number, warn)
    except (apsw.NotADBError, apsw.CorruptError):
        file.unlink()
        hits = _hits(novel, file, query, limit, len(known.chapters) and known.chapters[-1].number, warn)
    names = {chapter_id(each.number): each.title for each in known.chapters}
    names |= {page.id: page.name for page in known.pages.values()}
    found = [Found(page.id, page.name, page.first_chapter, page.summary) for page in known.named(query)[:3]]
    for entry in hits:
        is_new = not any(each.text and (entry.text[:60] in each.text or each.text[:60] in entry.text) for each in found)
        if entry.source.path in names and is_new:
            found.append(Found(entry.source.path, names[entry.source.path], entry.source.page or 0, entry.text))
    return found[:limit]


def _hits(novel: Novel, file: Path, query: str, limit: int, last: int, warn: Callable[[str], None]) -> list[Entry]:
    with closing(connect(file)) as db:
        index = Index(db, "novel", profile=NOTES, warn=warn)
        wanted = {entry.key: entry for entry in _entries(novel)}
        have = {*index.keys("pages"), *index.keys("text")}
        index.remove(have - wanted.keys())
        index.add(entry for key, entry in wanted.items() if key not in have)
        unlocked = [str(number) for number in range(1, last + 1)]
        return [hit.entry for hit in index.search(query, 4 * limit, unlocked=unlocked, words_only=True)]
