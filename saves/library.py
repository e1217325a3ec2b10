"""Adventures as files: those built in, those imported, and those that an author points at."""

from pathlib import Path

import yaml

from lanternkeeper import assets
from lanternkeeper.engine.adventure import FORMAT, Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.validation import read_adventure
from lanternkeeper.saves.files import write_whole

SUFFIXES = (".yaml", ".yml", ".json")
LARGEST_FILE = 20_000_000
MOST_VALUES = 1_000_000
DEEPEST = 60


def read_file(path: Path) -> Adventure:
    if path.stat().st_size > LARGEST_FILE:
        raise LanternkeeperError(f"{path.name} is over {LARGEST_FILE // 10**6} MB, too large for an adventure file.")
    try:
        data = yaml.load(path.read_bytes(), yaml.SafeLoader)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise LanternkeeperError(
            f"{path.name} is not valid YAML or JSON: {' '.join(str(error).split())[:300]}"
        ) from None
    _check_size(data, path)
    return read_adventure(data, path.name)


def _check_size(data: object, path: Path) -> None:
    """YAML's aliases let a small file stand for a huge or endless structure."""
    waiting, seen = [(data, 0)], 0
    while waiting:
        value, depth = waiting.pop()
        seen += 1
        if seen > MOST_VALUES or depth > DEEPEST:
            raise LanternkeeperError(f"{path.name} repeats or nests its parts too much to be an adventure file.")
        if isinstance(value, dict | list):
            waiting += [(item, depth + 1) for item in (value.values() if isinstance(value, dict) else value)]


def _read_built_in(id: str) -> Adventure:
    return read_adventure(assets.load(f"adventures/{id}"), id)


def built_in() -> list[Adventure]:
    return [_read_built_in(id) for id in assets.names("adventures")]


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, id: str) -> Path:
        return self.folder / f"{id}.yaml"

    def get(self, id: str) -> Adventure | None:
        if id in assets.names("adventures"):
            return _read_built_in(id)
        return next((read_file(path) for path in self.folder.glob("*.yaml") if path.stem == id), None)

    def with_fingerprint(self, fingerprint: str) -> Adventure | None:
        return next((read_file(path) for path in self.folder.glob(f"*-{fingerprint}.yaml")), None)

    def add(self, adventure: Adventure) -> None:
        data = {"format": FORMAT, **adventure.model_dump(mode="json", exclude_defaults=True)}
        write_whole(self.path(adventure.id), yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=120))

    def imported(self) -> tuple[list[Adventure], list[str]]:
        """The adventures in the folder, and a message for each file that can't be read."""
        adventures, faults = [], []
        for path in sorted(self.folder.glob("*.yaml")):
            try:
                adventures.append(read_file(path).model_copy(update={"id": path.stem}))
            except LanternkeeperError as error:
                faults.append(str(error))
        return adventures, faults
