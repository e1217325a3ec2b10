"""What can go wrong with a saved game. Each fault has its message in every language's catalogue."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import apsw

from lanternkeeper.engine.errors import LanternkeeperError

NO_ROOM = 1_000_000
"""With fewer bytes free than this, a write that failed for no stated reason failed for want of room."""
_OF_STORAGE = (OSError, apsw.FullError, apsw.IOError, apsw.CantOpenError, apsw.ReadOnlyError, apsw.PermissionsError)


class SaveError(LanternkeeperError):
    def __init__(self, key: str, /, **values: object) -> None:
        from lanternkeeper.assets.interface import Words  # `check` reads a save with no YAML loaded.

        self.key = key
        super().__init__(Words("save_faults")(key, **values))


class DamagedError(SaveError):
    def __init__(self, path: Path, cause: object) -> None:
        said = next(iter(str(cause).strip().splitlines()), type(cause).__name__)[:120]
        super().__init__("damaged", path=path, name=path.stem, cause=said)


class InUseError(SaveError):
    def __init__(self, path: Path) -> None:
        super().__init__("in_use", name=path.stem)


class StorageError(SaveError):
    """The disk is full, or won't be written to."""


def is_read_only(path: Path) -> bool:
    """SQLite writes beside a file as well as in it."""
    folder = next(each for each in path.absolute().parents if os.path.exists(each))  # noqa: PTH110
    return not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK))


def _is_full(path: Path, error: BaseException) -> bool:
    with suppress(OSError):
        if shutil.disk_usage(path.parent).free < NO_ROOM:
            return True
    return isinstance(error, apsw.FullError) or getattr(error, "errno", 0) in (errno.ENOSPC, errno.EDQUOT)


def _first_cause(error: BaseException) -> BaseException:
    """On a full disk SQLite rolls back by itself, and then leaving the transaction fails as well."""
    earlier = error.__context__
    if isinstance(error, apsw.SQLError) and isinstance(earlier, apsw.Error | SaveError):
        return _first_cause(earlier)
    return error


@contextmanager
def _explained(path: Path, faults: tuple[type[Exception], ...], is_writing: bool) -> Iterator[None]:
    try:
        yield
    except faults as last:
        error = _first_cause(last)
        if isinstance(error, SaveError):
            raise error from None
        if isinstance(error, apsw.BusyError | apsw.LockedError):
            raise InUseError(path) from error
        if not isinstance(error, _OF_STORAGE):
            raise DamagedError(path, error) from error
        key = "unreadable"
        if is_writing:
            key = "read_only" if is_read_only(path) else "full" if _is_full(path, error) else "unwritable"
        raise StorageError(key, path=path, cause=getattr(error, "strerror", None) or error) from error


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """A failed read is an error, and never a new game."""
    with _explained(path, (apsw.Error, OSError, ValueError, LookupError, TypeError, MemoryError), is_writing=False):
        yield


@contextmanager
def writing(path: Path) -> Iterator[None]:
    with _explained(path, (apsw.Error, OSError, UnicodeDecodeError), is_writing=True):
        yield
