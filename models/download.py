"""One file over HTTP, with progress, resume and a checksum."""

import re
import shutil
from pathlib import Path

import requests

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.ports import Progress
from lanternkeeper.models.checksum import sha256

TIMEOUT = (15, 300)
ATTEMPTS = 3


class UnavailableError(ModelError):
    """The server is there, but won't give this file."""


def download(url: str, target: Path, progress: Progress, checksum: str = "") -> None:
    """Fetch `url`, going on from an earlier partial file. Without a checksum, the hub's own is used."""
    partial = target.with_name(target.name + ".part")
    for attempts_left in reversed(range(ATTEMPTS)):
        try:
            stated = _fetch(url, partial, progress)
            break
        except requests.RequestException as error:
            if not attempts_left:
                raise ModelError(
                    f"The download of {url} failed ({type(error).__name__}). Check the connection and try again: "
                    "it goes on from where it stopped."
                ) from error
    if (checksum or stated) and sha256(partial) != (checksum or stated):
        partial.unlink()
        raise ModelError(f"The download of {url} was damaged (wrong checksum) and has been discarded. Try again.")
    partial.replace(target)


def _fetch(url: str, partial: Path, progress: Progress) -> str:
    done = partial.stat().st_size if partial.exists() else 0
    # Asking again for the last byte keeps the range valid when the partial file is already whole.
    start = max(done - 1, 0)
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
    with requests.get(url, headers=headers, stream=True, timeout=TIMEOUT) as response:
        if response.status_code == 416:
            partial.unlink()
        elif 400 <= response.status_code < 500:
            raise UnavailableError(f"{url} is not available (status {response.status_code}).")
        response.raise_for_status()
        done = start if response.status_code == 206 else 0
        left = int(response.headers.get("Content-Length", 0))
        if left > shutil.disk_usage(partial.parent).free:
            raise ModelError(f"The download needs {left / 1e9:.1f} GB, and {partial.parent} has less room than that.")
        total = done + left if left else 0
        with partial.open("r+b" if done else "wb") as file:
            file.seek(done)
            for chunk in response.iter_content(1 << 18):
                done += file.write(chunk)
                progress("Downloading", done, total)
        return _stated_checksum(response)


def _stated_checksum(response: requests.Response) -> str:
    """The hub states a large file's SHA-256 on its own answer, not on the storage host's that it redirects to."""
    headers = (response.history or [response])[0].headers
    tag = headers.get("X-Linked-Etag", headers.get("ETag", "")).strip('"')
    return tag if re.fullmatch("[0-9a-f]{64}", tag) else ""
