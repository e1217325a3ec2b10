"""Deleting all that the game has stored. The data folder may be anyone's, so each file must show that it is ours."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from lanternkeeper.app.folders import home, models_folder
from lanternkeeper.app.sheet_page import GENERATOR
from lanternkeeper.models import catalogue
from lanternkeeper.saves.faults import writing
from lanternkeeper.saves.game_file import holding
from lanternkeeper.saves.migrations import APPLICATION_ID

HEAD = 1000
_SIDE = r"(-wal|-shm|-journal)?"
_OURS = {
    rf"(rulebooks|characters|receipts)\.sqlite{_SIDE}|chosen\.json|usage\.jsonl": "",
    rf"vault-indexes/[^/]+\.sqlite{_SIDE}": "",
    r"bookmarks\.json": '"vaults"',
    r"logs/lanternkeeper\.log(\.\d)?": "",
    r"adventures/[^/]+\.yaml(\.\d+\.bak)?": r"\Aformat: \d+\r?\nid: ",
    r"(sources|edits|cards)/[^/]+\.json": r'\A\{\s*"format": ?\d',
    r"edits/\.lock": r"\A\Z",
    r"handouts/[0-9a-f]{12}\.(png|jpg)": "",
    r"(sheets|stories)/[^/]+\.(html|md)": re.escape(GENERATOR),
    rf"saves/backups/[^/]+/(\d|format-\d+|damaged-\d+)\.sqlite(\.draft)?{_SIDE}": "",
    rf"desk/(settings/[0-9a-f]{{16}}/index-[^/]+\.sqlite{_SIDE}|discovered\.json|recent\.json)|logs/desk-[^/]+": "",
}
"""Paths inside the data folder, each with what the start of such a file holds."""
_FOLDERS = (
    "logs",
    "adventures",
    "sources",
    "edits",
    "cards",
    "handouts",
    "sheets",
    "stories",
    "saves",
    "desk",
    "vault-indexes",
)


def _head(path: Path) -> bytes:
    with suppress(OSError), path.open("rb") as file:
        return file.read(HEAD)
    return b"?"


def _within(folder: Path) -> Iterator[Path]:
    """A link is never followed, or deleted."""
    if folder.is_dir() and not folder.is_symlink():
        for path in folder.iterdir():
            yield from [path] if path.is_file() and not path.is_symlink() else _within(path)


def games() -> list[Path]:
    """One that is too damaged to tell has been opened before, and so has a lock."""
    return [
        path
        for path in (home() / "saves").glob("*.sqlite")
        if _head(path)[68:72] == APPLICATION_ID.to_bytes(4) or path.with_suffix(".lock").exists()
    ]


def stored() -> list[Path]:
    """All but the games and the models."""
    found = [path for path in home().glob("*") if path.is_file()]
    found += [path for name in _FOLDERS for path in _within(home() / name)]
    return [
        path
        for path in found
        for place, mark in _OURS.items()
        if re.fullmatch(place, path.relative_to(home()).as_posix())
        and re.search(mark, _head(path).decode(errors="replace"))
    ]


def models() -> list[Path]:
    """Those that the game downloaded, which have its receipt, and any that it has begun to."""
    found: list[Path] = []
    for entry in catalogue.entries().values():
        path = entry.path(models_folder())
        found += [path, path.with_suffix(".sha256")] if path.with_suffix(".sha256").exists() else []
        found += [path.with_suffix(".lock"), *_within(path.with_suffix(".download"))]
    return [path for path in found if path.is_file()]


def reset(with_models: bool) -> None:
    """Nothing is deleted while any game is open."""
    saves = games()
    with ExitStack() as held:
        for path in saves:
            held.enter_context(holding(path))
        endings = ("", "-wal", "-shm", ".draft")
        doomed = [path.with_name(path.name + ending) for path in saves for ending in endings]
        doomed += [*stored(), *(models() if with_models else [])]
        for path in doomed:
            with writing(path):
                path.unlink(missing_ok=True)
    for path in saves:
        path.with_suffix(".lock").unlink(missing_ok=True)
    folders = {folder for path in doomed for folder in path.parents if home() in folder.parents}
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            folder.rmdir()
