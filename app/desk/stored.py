"""The desk's own JSON files, each with the version of its format."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from lanternkeeper.app.desk.words import word
from lanternkeeper.engine.errors import LanternkeeperError, explain
from lanternkeeper.saves.files import write_whole

VERSION = 1


class Stored(BaseModel):
    version: int = VERSION

    def write(self, path: Path) -> None:
        write_whole(path, self.model_dump_json(indent=1))


Kind = TypeVar("Kind", bound=BaseModel)


def validated(kind: type[Kind], fields: object, path: object) -> Kind:
    """Raises LanternkeeperError, which names the file and the field."""
    if not isinstance(fields, dict):
        raise LanternkeeperError(word("no_fields", path=path))
    if isinstance(version := fields.get("version"), int) and version > VERSION:
        raise LanternkeeperError(word("newer", path=path, version=version))
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise LanternkeeperError(word("wrong", path=path, fault=explain(error))) from None


def read(kind: type[Kind], path: Path) -> Kind:
    """A file that isn't there has the defaults."""
    try:
        return validated(kind, json.loads(path.read_bytes()) if path.exists() else {}, path)
    except (ValueError, OSError, RecursionError) as error:
        raise LanternkeeperError(word("unreadable", path=path, fault=error)) from None
