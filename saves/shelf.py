"""The folder of saved games: their names, and a glance at each."""

import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.saves.reading import glancing, stored_system

SUFFIX = ".sqlite"
_NAME = re.compile(r"\w(?:[\w .'()-]{0,62}[\w)])?")
_DEVICES = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Summary:
    name: str
    path: Path
    adventure: str
    title: str
    system: str
    turn: int
    is_over: bool


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, name: str) -> Path:
        if not _NAME.fullmatch(name) or _DEVICES.fullmatch(name):
            raise LanternkeeperError(f"{name!r} can't name a save. Use up to 64 letters, digits, spaces and hyphens.")
        return self.folder / (name + SUFFIX)

    def existing(self, name: str) -> Path:
        if not self.has(name):
            raise LanternkeeperError(f"There is no save called {name!r}. `lanternkeeper saves list` lists them.")
        return self.path(name)

    def has(self, name: str | None) -> bool:
        return name is not None and self.path(name).exists()

    def free_name(self, wanted: str) -> str:
        base = wanted[:50].strip(".-") or "game"
        names = (base if n == 1 else f"{base}-{n}" for n in count(1))
        return next(name for name in names if not _DEVICES.fullmatch(name) and not self.has(name))

    def list(self) -> tuple[list[Summary], list[str]]:
        """The games, last played first, and a message for each file that can't be read."""
        games, faults = [], []
        for path in sorted(self.folder.glob(f"*{SUFFIX}"), key=_last_written, reverse=True):
            try:
                games.append(_glance(path))
            except LanternkeeperError as error:
                faults.append(str(error))
        return games, faults


def _last_written(path: Path) -> float:
    log = path.with_name(path.name + "-wal")
    return max(file.stat().st_mtime for file in (path, log) if file is path or (file.exists() and file.stat().st_size))


def _glance(path: Path) -> Summary:
    with glancing(path) as db:
        id, title = (db.execute("SELECT value FROM meta WHERE key = ?", (key,)).get for key in ("id", "title"))
        turn, ending = db.execute(
            "SELECT turn, ending FROM entries WHERE retired_turn IS NULL ORDER BY id DESC LIMIT 1"
        ).get
        return Summary(path.name.removesuffix(SUFFIX), path, id, title, stored_system(db), turn, bool(ending))
