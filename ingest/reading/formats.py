"""What kind of file it is, by its first bytes, as its name may lie."""

import re
from pathlib import Path
from typing import Literal

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.ingest.reading.limits import LARGEST_FILE, check_size

_OTHERS = {
    rb"\xd0\xcf\x11\xe0": "is locked with a password, or is in Word's old format. Save it as an unlocked .docx",
    rb"\{\\rtf": "is rich text (RTF). Save it as .docx or PDF",
    rb"PK.{28}mimetypeapplication/(?:vnd.oasis|epub)": "is an OpenDocument or EPUB file. Save it as .docx or PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP": "is a picture. If it is a scan, make a PDF of it",
    rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b": "is an archive. Unpack it",
    rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)": "is a web page. Print it to a PDF",
}


def format_of(path: Path) -> Literal["pdf", "word", "text"]:
    with path.open("rb") as file:
        head = file.read(1024)
    check_size(path, path.stat().st_size, LARGEST_FILE, "data")
    if not head:
        raise LanternkeeperError(f"{path.name} is empty.")
    for start, fault in _OTHERS.items():
        if re.match(start, head, re.DOTALL):
            raise LanternkeeperError(f"{path.name} {fault}, and import that.")
    if head.startswith(b"PK\3\4"):
        return "word"
    suffix = path.suffix.lower()
    if re.search(rb"(?m)^%PDF-", head) or (suffix == ".pdf" and b"%PDF-" in head):
        return "pdf"
    if suffix in (".pdf", ".docx") and (head.count(b"\n") < 2 or b"\0\0\0" in head):
        raise LanternkeeperError(f"{path.name} is not a {'PDF file' if suffix == '.pdf' else 'Word document'}.")
    return "text"
