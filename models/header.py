"""What a GGUF file says of itself. The `gguf` library's reader takes seconds over a vocabulary, so this skips it."""

import math
import mmap
import struct
from pathlib import Path

from lanternkeeper.engine.errors import ModelError

DAMAGED = "the file is cut off or damaged, or is a kind of model that llama.cpp can't load"
_STRING, _ARRAY = 8, 9
_WIDTHS = {0: 1, 1: 1, 2: 2, 3: 2, 4: 4, 5: 4, 6: 4, 7: 1, 10: 8, 11: 8, 12: 8}


class UnusableError(ModelError):
    """Trying again would not help."""


class _Cursor:
    def __init__(self, data: mmap.mmap) -> None:
        self._data, self._at = data, 0

    def read(self, layout: str) -> tuple[int, ...]:
        values = struct.unpack_from(f"<{layout}", self._data, self._at)
        self._at += struct.calcsize(f"<{layout}")
        return values

    def skip(self, kind: int, count: int = 1) -> None:
        if kind in _WIDTHS:
            self._at += _WIDTHS[kind] * count
            return
        for _ in range(count):
            if kind == _STRING:
                self._at += 8 + struct.unpack_from("<Q", self._data, self._at)[0]
            elif kind == _ARRAY:
                self.skip(*self.read("IQ"))
            else:
                raise ValueError(kind)


def check_file(path: Path) -> None:
    try:
        with path.open("rb") as file:
            magic = file.read(4)
    except FileNotFoundError:
        raise UnusableError("the file does not exist") from None
    except OSError as error:
        raise UnusableError(f"the file can't be read: {error.strerror}") from None
    if magic != b"GGUF":
        raise UnusableError("the file is not a GGUF model")


def billions_of_parameters(path: Path) -> float:
    check_file(path)
    try:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            cursor, total = _Cursor(data), 0
            _, _, tensors, fields = cursor.read("IIQQ")
            for _ in range(fields):
                cursor.skip(_STRING)
                cursor.skip(*cursor.read("I"))
            for _ in range(tensors):
                cursor.skip(_STRING)
                total += math.prod(cursor.read(f"{cursor.read('I')[0]}Q"))
                cursor.read("IQ")
            return total / 1e9
    except (struct.error, ValueError, OverflowError, RecursionError, OSError):
        raise UnusableError(DAMAGED) from None
