"""The folder of saved games: their names, and a glance at each."""

import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from lanternkeeper.saves import seals
from lanternkeeper.saves.faults import SaveError
from lanternkeeper.saves.reading import LIVE, beside, glancing, stored

SUFFIX = ".sqlite"
EXPORT_SUFFIX = ".lantern"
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
    played: float
    """When it was last written, in seconds since the epoch."""


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, name: str) -> Path:
        if not _NAME.fullmatch(name) or _DEVICES.fullmatch(name) or len(name.encode()) > 200:
            raise SaveError("bad_name", name=name[:80])
        return self.folder / (name + SUFFIX)

    def existing(self, name: str) -> Path:
        if not self.has(name):
            raise SaveError("no_save", name=name)
        return self.path(name)

    def has(self, name: str | None) -> bool:
        return name is not None and self.path(name).exists()

    def free_name(self, wanted: str) -> str:
        """As near to any text as a new game's name can be."""
        base = re.sub(r"^\W+|\W+$", "", re.sub(r"[^\w .'-]+", "-", wanted)[:45])
        base = base if base and not _DEVICES.fullmatch(base) else "game"
        return next(name for n in count(1) if not self.has(name := base if n == 1 else f"{base}-{n}"))

    def glance(self, name: str) -> Summary:
        return _glance(self.existing(name))

    def survey(self) -> dict[str, Summary | SaveError]:
        """Each game by name, last played first, or why it can't be read."""
        found: dict[str, Summary | SaveError] = {}
        for path in sorted(self.folder.glob(f"*{SUFFIX}"), key=_last_written, reverse=True):
            try:
                found[path.stem] = _glance(path)
            except SaveError as error:
                found[path.stem] = error
        return found

    def list(self) -> tuple[list[Summary], list[str]]:
        """The games, last played first, and a message for each file that can't be read."""
        found = self.survey().values()
        return [g for g in found if isinstance(g, Summary)], [str(g) for g in found if isinstance(g, SaveError)]


def _last_written(path: Path) -> float:
    try:
        written = path.stat().st_mtime
        log = beside(path, "-wal")
        return max(written, log.stat().st_mtime) if log.exists() and log.stat().st_size else written
    except OSError:
        return 0


def _glance(path: Path) -> Summary:
    with glancing(path) as db:
        last, turn, ending = db.execute(
            f"SELECT id, turn, ending FROM entries WHERE {LIVE} ORDER BY id DESC LIMIT 1"
        ).get
        seals.check(db, "entries", f"id = {last:d}")
        id, title, system = (stored(db, key) for key in ("id", "title", "system"))
        return Summary(path.stem, path, id, title, system, turn, bool(ending), _last_written(path))
