"""Text files, in the encodings and line ends that people save them with."""

import re
from pathlib import Path

from charset_normalizer import from_bytes

from lanternkeeper.engine.language import clean
from lanternkeeper.ingest.reading.faults import fault
from lanternkeeper.ingest.reading.limits import LARGEST_TEXT, check_size

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "cp950", "cp1252"]


def read_text(path: Path, limit: int = LARGEST_TEXT) -> str:
    """The file's text, with "\\n" at the end of each line, ordinary spaces, and no controls but tabs and form feeds."""
    check_size(path, path.stat().st_size, limit, "text")
    return decode(path.read_bytes(), path.name)


def decode(data: bytes, name: str) -> str:
    try:
        text: str | None = data.decode()
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        best = from_bytes(data, cp_isolation=ENCODINGS, threshold=0.5).best()
        text = str(best) if best else None
    if text is None or len(re.findall("[\0-\x08\x0e-\x1a]", text[:4000])) > 1 + len(text[:4000]) / 100:
        raise fault("encoding", name)
    text = re.sub("\r\r?\n|[\r\x85\u2028\u2029]", "\n", text.replace("\ufeff", "").replace("\xa0", " "))
    return "\f".join(map(clean, text.split("\f")))
