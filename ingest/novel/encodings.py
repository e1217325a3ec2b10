"""A book's bytes as text. A damaged character spoils only its own spot."""

import re
from collections import Counter

from lanternkeeper.ingest.reading.decoding import decode

LOST = "\ufffd"
LONGEST_MENDED = 6000
"""In bytes. Finding where a line slipped takes a time that grows with the square of its length."""
MOST_MENDED = 20
SAMPLE = 200_000
_CHINESE = re.compile("[，。的了之不一人]")
_BOMS = {b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}


def text_of(data: bytes, name: str) -> str:
    """What can't be read becomes LOST."""
    if (encoding := _encoding(data)) is None:
        return decode(data, name)
    lines = data.split("\n".encode(encoding))
    read = [line.decode(encoding, "replace") for line in lines]
    damaged = [number for number, line in enumerate(read) if LOST in line]
    if encoding != "utf-8" and 0 < len(damaged) * 2 < len(lines):
        usual = Counter("".join(line for line in read if LOST not in line))
        for number in damaged[:MOST_MENDED]:
            if len(lines[number]) <= LONGEST_MENDED:
                read[number] = _mended(lines[number], encoding, usual)
    return decode("\n".join(read).encode(), name)


def _encoding(data: bytes) -> str | None:
    """One that fits all but a few bytes, where the usual reader asks for one that fits them all."""
    if data[:2] in _BOMS and data[2:4] != b"\0\0":
        return _BOMS[data[:2]]
    sample = data[:SAMPLE]
    text = sample.decode(errors="replace")
    if b"\0" not in sample and text.count(LOST) * 10 < len(re.findall("[^\0-\x7f]", text)):
        return "utf-8"
    fits = {
        each: len(_CHINESE.findall(sample.decode(each, "replace"))) for each in ("gb18030", "cp950", *_BOMS.values())
    }
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] * 100 > len(sample) else None


def _mended(line: bytes, encoding: str, usual: Counter[str]) -> str:
    """A lost byte puts every later pair of bytes out of step. The gap goes where the rest reads most like the book."""
    known = dict.fromkeys(map(ord, usual))

    def cut(at: int, skip: int) -> str:
        return line[:at].decode(encoding, "replace") + LOST + line[at + skip :].decode(encoding, "replace")

    texts = ((cut(at, skip), at, skip) for at in range(len(line)) for skip in (1, 2))
    odd = sorted((len(text.translate(known)) + 2 * text.count(LOST), at, skip) for text, at, skip in texts)
    best = (cut(at, skip) for oddness, at, skip in odd[:50] if oddness == odd[0][0])
    return max(best, key=lambda text: sum(min(usual[each], 20) for each in text))
