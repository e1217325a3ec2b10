"""Adventures as files: those built in, those imported, and those that an author points at."""

import json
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
_Loader, _Dumper = getattr(yaml, "CSafeLoader", yaml.SafeLoader), getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def read_file(path: Path) -> Adventure:
    if path.stat().st_size > LARGEST_FILE:
        raise LanternkeeperError(f"{path.name} is over {LARGEST_FILE // 10**6} MB, too large for an adventure file.")
    try:
        data = _parse(path)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise LanternkeeperError(
            f"{path.name} is not valid YAML or JSON: {' '.join(str(error).split())[:300]}"
        ) from None
    _check_size(data, path)
    return read_adventure(data, path.name)


def _parse(path: Path) -> object:
    """libyaml builds a document by recursion, and deep nesting would crash it, so the depth is measured first."""
    content, depth = path.read_bytes(), 0
    if path.suffix.lower() == ".json":
        return json.loads(content)
    for event in yaml.parse(content, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST:
            raise _too_much(path)
    return yaml.load(content, _Loader)


def _too_much(path: Path) -> LanternkeeperError:
    return LanternkeeperError(f"{path.name} repeats or nests its parts too much to be an adventure file.")


def as_text(adventure: Adventure) -> str:
    data = {"format": FORMAT, **adventure.model_dump(mode="json", exclude_defaults=True)}
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)


def _check_size(data: object, path: Path) -> None:
    """YAML's aliases let a small file stand for a huge or endless structure."""
    waiting, seen = [(data, 0)], 0
    while waiting:
        value, depth = waiting.pop()
        seen += 1
        if seen > MOST_VALUES or depth > DEEPEST:
            raise _too_much(path)
        if isinstance(value, dict | list):
            waiting += [(item, depth + 1) for item in (value.values() if isinstance(value, dict) else value)]


def _read_built_in(id: str) -> Adventure:
    return read_adventure(assets.load(f"adventures/{id}"), id)


def built_in() -> list[Adventure]:
    return [_read_built_in(id) for id in assets.names("adventures")]


def _read_shelved(path: Path) -> Adventure:
    return read_file(path).model_copy(update={"id": path.stem})


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, id: str) -> Path:
        return self.folder / f"{id}.yaml"

    def ids(self) -> list[str]:
        """Of the adventures in the folder, whether or not they can be read."""
        return sorted(path.stem for path in self.folder.glob("*.yaml"))

    def get(self, id: str) -> Adventure | None:
        if id in assets.names("adventures"):
            return _read_built_in(id)
        return _read_shelved(self.path(id)) if id in self.ids() else None

    def add(self, adventure: Adventure) -> None:
        text = as_text(adventure)
        if len(text.encode()) > LARGEST_FILE:
            raise LanternkeeperError(f"The adventure would be over {LARGEST_FILE // 10**6} MB. Import fewer pages.")
        write_whole(self.path(adventure.id), text)

    def imported(self) -> tuple[list[Adventure], list[str]]:
        """The adventures in the folder, and a message for each file that can't be read."""
        adventures, faults = [], []
        for path in map(self.path, self.ids()):
            try:
                adventures.append(_read_shelved(path))
            except LanternkeeperError as error:
                faults.append(str(error))
        return adventures, faults
