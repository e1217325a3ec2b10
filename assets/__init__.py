"""The data that ships with the game, and its one loader."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def load(name: str) -> Any:
    """The parsed file `name`.yaml, such as "rules/d100". Callers share the result and must not change it."""
    return yaml.load(files(__name__).joinpath(f"{name}.yaml").read_text(encoding="utf-8"), _Loader)


def exists(name: str) -> bool:
    return files(__name__).joinpath(f"{name}.yaml").is_file()


def names(folder: str) -> list[str]:
    """The names of the data files in a folder, without their ending."""
    found = (entry.name for entry in files(__name__).joinpath(folder).iterdir())
    return sorted(name.removesuffix(".yaml") for name in found if name.endswith(".yaml"))
