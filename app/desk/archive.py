"""What each run was given and what it gave, kept to be read again."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from pydantic import Field

from lanternkeeper.app.desk import stored
from lanternkeeper.app.desk.findings import Finding
from lanternkeeper.app.desk.words import word
from lanternkeeper.engine.errors import LanternkeeperError


class Record(stored.Stored):
    id: str = Field(default_factory=lambda: f"{datetime.now():%Y%m%d-%H%M%S-%f}")
    skill: str
    inputs: dict[str, str]
    text: str = ""
    sources: list[str] = []
    findings: list[Finding] = []
    drafts: list[str] = []
    notes: list[str] = []
    """What the author should know of the run, such as a step that needs a larger model."""

    @property
    def subject(self) -> str:
        return " ".join(next(iter(self.inputs.values()), "")[:200].split())[:70]

    @property
    def footer(self) -> str:
        """Its sources, with the numbers that its text cites them by."""
        paths = (f"[{n}] " * (f"[{n}]" in self.text) + path for n, path in enumerate(self.sources, 1))
        return word("sources", paths=", ".join(paths)) if self.sources else ""

    @property
    def when(self) -> str:
        return f"{self.id[:4]}-{self.id[4:6]}-{self.id[6:8]} {self.id[9:11]}:{self.id[11:13]}"


class Archive:
    def __init__(self, store: Path) -> None:
        self._folder = store / "archive"

    def keep(self, record: Record) -> None:
        record.write(self._folder / f"{record.id}.json")

    def latest(self, warn: Callable[[str], None], limit: int | None = None) -> list[Record]:
        found = []
        for file in sorted(self._folder.glob("*.json"), reverse=True)[:limit]:
            try:
                found.append(stored.read(Record, file))
            except LanternkeeperError as error:
                warn(str(error))
        return found

    def get(self, id: str) -> Record:
        for file in self._folder.glob("*.json"):
            if file.stem == id:
                return stored.read(Record, file)
        raise LanternkeeperError(word("no_record", id=id))
