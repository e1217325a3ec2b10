"""How far the reader has got in each vault that they have opened."""

import json
from pathlib import Path

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.saves.files import write_whole

FORMAT = 1


class Bookmarks:
    def __init__(self, path: Path) -> None:
        self._path = path

    def all(self) -> dict[Path, int]:
        """The chapter of each, the latest opened first."""
        if not self._path.exists():
            return {}
        try:
            data = json.loads(self._path.read_bytes())
            if data["format"] > FORMAT:
                raise LanternkeeperError(f"{self._path} was written by a newer Lanternkeeper. Upgrade to open it.")
            return {Path(vault): int(chapter) for vault, chapter in data["vaults"].items()}
        except (ValueError, LookupError, TypeError, AttributeError):
            raise LanternkeeperError(f"{self._path} is damaged. Delete it: it holds only bookmarks.") from None

    def of(self, vault: Path) -> int | None:
        return self.all().get(vault.resolve())

    def put(self, vault: Path, chapter: int) -> None:
        marks = {vault.resolve(): chapter}
        marks |= {other: place for other, place in self.all().items() if other not in marks}
        write_whole(self._path, json.dumps({"format": FORMAT, "vaults": {str(k): v for k, v in marks.items()}}))
