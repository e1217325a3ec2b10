"""Files that callers send. A caller gives a file's content, and never its place."""

import base64
import re
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import Literal, Self

from pydantic import Field, PrivateAttr

from lanternkeeper.app.serving.faults import RefusalError, as_refusal, refusal
from lanternkeeper.app.serving.operation import Arguments
from lanternkeeper.engine.errors import LanternkeeperError

LARGEST_UPLOAD = 50 * 2**20
LONGEST_STEM = 50


class Upload(Arguments):
    name: str = Field(max_length=255, description="Such as crypt.md. Its ending says what kind of file it is.")
    content: str
    encoding: Literal["text", "base64"] = Field("text", description="base64 for a PDF or a .docx.")
    _data: bytes | None = PrivateAttr(None)

    @classmethod
    def of(cls, name: str, data: bytes) -> Self:
        upload = cls.model_construct(name=name)
        upload._data = data
        return upload

    def _bytes(self) -> bytes:
        if self._data is not None:
            return self._data
        if self.encoding == "text":
            return self.content.encode(errors="replace")
        try:
            return base64.b64decode("".join(self.content.split()), validate=True)
        except ValueError:
            raise refusal(HTTPStatus.BAD_REQUEST, "not_base64") from None

    def _plain_name(self) -> str:
        """The last part of the name, with nothing in it that a file system gives a meaning to."""
        last = re.sub(r"[^\w .()'-]", "_", re.split(r"[/\\]", self.name)[-1]).strip(" .")
        stem, suffix = Path(last).stem[:LONGEST_STEM], Path(last).suffix[:10]
        return (stem if stem and not PureWindowsPath(stem).is_reserved() else "upload") + suffix

    @contextmanager
    def on_disk(self) -> Iterator[Path]:
        """Alone in a folder of its own, as a reader may look for pictures beside it."""
        if len(data := self._bytes()) > LARGEST_UPLOAD:
            raise refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "upload_too_large", megabytes=LARGEST_UPLOAD >> 20)
        with TemporaryDirectory(prefix="lanternkeeper-") as folder:
            path = Path(folder, self._plain_name())
            path.write_bytes(data)
            try:
                yield path
            except LanternkeeperError as error:
                raise RefusalError(as_refusal(error).status, str(error).replace(str(path), path.name)) from None
