"""The files of a folder that a user names."""

from collections.abc import Collection
from pathlib import Path

from lanternkeeper.engine.errors import LanternkeeperError

MOST_FILES = 5_000


def files_in(path: Path, suffixes: Collection[str]) -> list[Path]:
    """The file itself, or those under the folder that end so and aren't hidden, in order."""
    if not path.exists():
        raise LanternkeeperError(f"There is no file or folder {path}.")
    if not path.is_dir():
        return [path]
    found = []
    for each in path.rglob("*"):
        is_hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in each.relative_to(path).parts)
        if each.suffix.lower() in suffixes and not is_hidden and each.is_file():
            found.append(each)
        if len(found) > MOST_FILES:
            raise LanternkeeperError(f"{path} holds more than {MOST_FILES:,} documents. Name a smaller folder.")
    if not found:
        raise LanternkeeperError(f"{path} holds no file that ends in {', '.join(suffixes)}.")
    return sorted(found)
