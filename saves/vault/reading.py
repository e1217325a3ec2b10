"""Reading a vault. The Markdown is read afresh each time, so a reader's edits count at once."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.novel import Novel
from lanternkeeper.engine.novel.markup import chapter_number
from lanternkeeper.engine.novel.notes import Note, chapter_of, kind_of, page_of, stem

FORMAT = 1
OWN = ".lanternkeeper"
MANIFEST = f"{OWN}/vault.json"


def is_vault(folder: Path) -> bool:
    return (folder / MANIFEST).is_file()


def read_manifest(folder: Path) -> dict[str, Any]:
    if not is_vault(folder):
        raise LanternkeeperError(f"{folder} is not a novel's vault. `lanternkeeper novel import` makes one.")
    try:
        manifest = dict(json.loads((folder / MANIFEST).read_bytes()))
        is_newer = manifest["format"] > FORMAT
    except (ValueError, TypeError, KeyError):
        raise LanternkeeperError(f"{folder / MANIFEST} is damaged. Import the book into a new folder.") from None
    if is_newer:
        raise LanternkeeperError(f"The vault {folder} was made by a newer Lanternkeeper. Upgrade to open it.")
    return manifest


def markdown_files(folder: Path) -> list[str]:
    """Their paths in the vault. Hidden folders, such as Obsidian's bin, are passed over."""
    paths = (file.relative_to(folder) for file in folder.rglob("*.md") if file.is_file() and not file.is_symlink())
    return sorted(path.as_posix() for path in paths if not any(part.startswith(".") for part in path.parts))


def read_markdown(folder: Path, path: str) -> str:
    data = (folder / path).read_bytes()
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise LanternkeeperError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_novel(folder: Path, warn: Callable[[str], None] = lambda _: None) -> Novel:
    """A file that can't be read is left out, and `warn` is told why."""
    manifest = read_manifest(folder)
    notes: dict[str, Note] = {}
    parts: dict[str, list[tuple[str, Note]]] = {}
    for path in markdown_files(folder):
        try:
            notes[path] = note = Note.parse(read_markdown(folder, path), path)
        except LanternkeeperError as error:
            warn(str(error))
            continue
        if note.value("type") == "part":
            parts.setdefault(note.value("part_of"), []).append((stem(path), note))
    chapters = [chapter_of(note, number) for path, note in notes.items() if (number := chapter_number(stem(path)))]
    pages = [
        page_of(note, path, kind, parts.get(note.value("id") or stem(path), ()))
        for path, note in notes.items()
        if (kind := kind_of(note, path))
    ]
    return Novel(
        str(manifest.get("title", folder.name)),
        str(manifest.get("language", "en")),
        tuple(sorted(chapters, key=lambda chapter: chapter.number)),
        {page.id: page for page in sorted(pages, key=lambda page: (-page.mentions, page.id))},
    )
