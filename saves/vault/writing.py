"""Changing a vault, so that a stop at any moment loses nothing."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import filelock

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.novel import Chapter
from lanternkeeper.engine.novel.markup import chapter_id, chapter_number
from lanternkeeper.engine.novel.notes import FOLDERS, chapter_note, stem
from lanternkeeper.saves.files import write_whole
from lanternkeeper.saves.vault.reading import (
    FORMAT,
    MANIFEST,
    OWN,
    is_vault,
    markdown_files,
    read_manifest,
    read_markdown,
)

RECORDS = f"{OWN}/pages.json"
JOURNAL = f"{OWN}/pending.json"
_HARMLESS = {OWN, ".obsidian", ".git", ".DS_Store", "Thumbs.db", "desktop.ini"}


def digest(*texts: str) -> str:
    return hashlib.blake2s("\n".join(texts).encode(), digest_size=10).hexdigest()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True)


@contextmanager
def opened(folder: Path, title: str = "", language: str = "") -> Iterator["Vault"]:
    """For one writer at a time. With a title, a folder that is missing or empty becomes a vault."""
    if is_vault(folder) or not title:
        read_manifest(folder)
    elif folder.exists() and not folder.is_dir():
        raise LanternkeeperError(f"{folder} is a file. A vault needs a folder.")
    elif folder.exists() and any(each.name not in _HARMLESS for each in folder.iterdir()):
        raise LanternkeeperError(
            f"{folder} already holds files, and is no vault of Lanternkeeper's. Nothing was changed. "
            "Choose a new or empty folder; it may be inside this one."
        )
    (folder / OWN).mkdir(parents=True, exist_ok=True)
    try:
        with filelock.FileLock(folder / OWN / "lock", timeout=0):
            if not is_vault(folder):
                write_whole(folder / MANIFEST, _json({"format": FORMAT, "title": title, "language": language}))
            yield Vault(folder)
    except filelock.Timeout:
        raise LanternkeeperError(f"Another Lanternkeeper is writing the vault {folder}.") from None


class Vault:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        for pattern in ("*.md.[0-9]*.draft", "*.json.[0-9]*.draft"):
            for draft in list(folder.rglob(pattern)):
                draft.unlink()
        self._finish()
        self.manifest = read_manifest(folder)

    def _load(self, path: str) -> Any:
        try:
            return json.loads((self.folder / path).read_bytes())
        except FileNotFoundError:
            return {}
        except ValueError:
            raise LanternkeeperError(f"{self.folder / path} is damaged. Import the book into a new folder.") from None

    def unread(self, chapters: Sequence[Chapter]) -> list[Chapter]:
        """Those that the vault lacks. Of a longer or corrected copy of a book that it has, they are the later ones."""
        have = self.manifest.get("chapters", [])
        places = {each: at for at, each in enumerate(have)}
        for at, chapter in reversed(list(enumerate(chapters))):
            if (place := places.get(digest(chapter.title, *chapter.paragraphs))) is not None:
                titles = self.manifest["titles"][place + 1 :]
                rest = list(chapters[at + 1 :])
                while rest and titles and rest[0].title == titles.pop(0):
                    rest.pop(0)
                return rest
        return list(chapters)

    def restore(self, chapters: Sequence[Chapter]) -> None:
        """Write again those of them whose files are gone."""
        here = {chapter_number(stem(path)) for path in markdown_files(self.folder)}
        by_digest = {digest(chapter.title, *chapter.paragraphs): chapter for chapter in chapters}
        for number, each in enumerate(self.manifest.get("chapters", ()), 1):
            if number not in here and each in by_digest:
                self._write_chapter(by_digest[each], number)

    def _write_chapter(self, chapter: Chapter, number: int) -> None:
        self._write(
            f"{FOLDERS['chapter']}/{chapter_id(number)}.md", chapter_note(replace(chapter, number=number)).text()
        )

    def add(self, chapter: Chapter) -> None:
        """As the next chapter, whatever its own number."""
        have, titles = self.manifest.setdefault("chapters", []), self.manifest.setdefault("titles", [])
        self._write_chapter(chapter, len(have) + 1)
        have.append(digest(chapter.title, *chapter.paragraphs))
        titles.append(chapter.title)
        write_whole(self.folder / MANIFEST, _json(self.manifest))

    def recall(self, question: str) -> Any:
        """What a model answered, or None."""
        with suppress(OSError, ValueError):
            return json.loads((self.folder / OWN / "answers" / f"{digest(question)}.json").read_bytes())
        return None

    def remember(self, question: str, answer: object) -> None:
        write_whole(self.folder / OWN / "answers" / f"{digest(question)}.json", _json(answer))

    def records(self) -> dict[str, Any]:
        return dict(self._load(RECORDS))

    def pages(self) -> dict[str, str]:
        """All of its Markdown by path, but for chapters with no link, and any note of the reader's that isn't text."""
        found, records = {}, self.records()
        for path in markdown_files(self.folder):
            try:
                text = read_markdown(self.folder, path)
                if chapter_number(stem(path)) is None or "[[" in text:
                    found[path] = text
            except LanternkeeperError:
                if stem(path) in records or path.partition("/")[0] in FOLDERS.values():
                    raise
        return found

    def commit(self, before: dict[str, str], after: dict[str, str], records: dict[str, Any]) -> None:
        """The changes are journalled first, and the next writer finishes them if this one is stopped."""
        changed = sorted(path for path in {*before, *after} if before.get(path) != after.get(path))
        if edited := [path for path in changed if self._text(path) != before.get(path)]:
            raise LanternkeeperError(f"{edited[0]} was changed meanwhile, so nothing was written. Try again.")
        steps = [[path, digest(before.get(path, "")), after.get(path)] for path in changed]
        steps.sort(key=lambda step: step[2] is None)
        write_whole(self.folder / JOURNAL, _json({"steps": steps, "records": records}))
        self._finish()

    def _text(self, path: str) -> str | None:
        return read_markdown(self.folder, path) if (self.folder / path).is_file() else None

    def _write(self, path: str, text: str | None) -> None:
        file = self.folder / path
        if not file.resolve().is_relative_to(self.folder.resolve()):
            raise LanternkeeperError(f"{path} leads out of the vault, so it was not written.")
        if text is not None:
            write_whole(file, text)
            return
        file.unlink(missing_ok=True)
        with suppress(OSError):
            file.parent.rmdir()

    def _finish(self) -> None:
        if pending := self._load(JOURNAL):
            for path, old, text in pending["steps"]:
                if digest(self._text(path) or "") == old:
                    self._write(path, text)
            write_whole(self.folder / RECORDS, _json(pending["records"]))
            (self.folder / JOURNAL).unlink()
