"""Why a request was refused, in a form that may leave this machine."""

import errno
import os
from http import HTTPStatus

from lanternkeeper.app.catalogue import Words
from lanternkeeper.app.folders import home
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.saves.faults import SaveError, StorageError

say = Words("serving")


class RefusalError(LanternkeeperError):
    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(without_paths(message))
        self.status = status


def refusal(status: HTTPStatus, key: str, /, **values: object) -> RefusalError:
    return RefusalError(status, say(key, **values))


def without_paths(message: str) -> str:
    """Files are named from the data folder down."""
    return clean(message).replace(f"{home()}{os.sep}", "")


def as_refusal(error: LanternkeeperError | OSError) -> RefusalError:
    if isinstance(error, RefusalError):
        return error
    if isinstance(error, OSError):
        status = HTTPStatus.BAD_REQUEST if error.errno == errno.ENAMETOOLONG else HTTPStatus.INSUFFICIENT_STORAGE
        return refusal(status, "storage", cause=error.strerror)
    status = HTTPStatus.INSUFFICIENT_STORAGE if isinstance(error, StorageError) else HTTPStatus.BAD_REQUEST
    if isinstance(error, SaveError) and error.key in ("in_use", "damaged", "taken"):
        status = HTTPStatus.CONFLICT
    return RefusalError(status, str(error))
