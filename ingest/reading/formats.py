"""What kind of file it is, by its first bytes, as its name may lie."""

import re
from pathlib import Path
from typing import Literal

from lanternkeeper.ingest.reading.faults import fault
from lanternkeeper.ingest.reading.limits import LARGEST_FILE, check_size

_OTHERS = {
    rb"\xd0\xcf\x11\xe0": "old_word",
    rb"\{\\rtf": "rtf",
    rb"PK.{28}mimetypeapplication/(?:vnd.oasis|epub)": "open_document",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP": "picture",
    rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b": "archive",
    rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)": "web_page",
}


def format_of(path: Path) -> Literal["pdf", "word", "text"]:
    with path.open("rb") as file:
        head = file.read(1024)
    check_size(path, path.stat().st_size, LARGEST_FILE, "data")
    if not head:
        raise fault("empty", path.name)
    for start, kind in _OTHERS.items():
        if re.match(start, head, re.DOTALL):
            raise fault(f"is_{kind}", path.name)
    if head.startswith(b"PK\3\4"):
        return "word"
    suffix = path.suffix.lower()
    if re.search(rb"(?m)^%PDF-", head) or (suffix == ".pdf" and b"%PDF-" in head):
        return "pdf"
    if suffix in (".pdf", ".docx") and (head.count(b"\n") < 2 or b"\0\0\0" in head):
        raise fault(f"not_{suffix[1:]}", path.name)
    return "text"
