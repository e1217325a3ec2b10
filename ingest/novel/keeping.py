"""Rewriting a page without losing a reader's edits.

The vault remembers a fingerprint of each line that was written last time. A line on the page that has none is the
reader's, and stays. A fingerprint that has no line is one that the reader took out, and it isn't put back.
"""

import hashlib
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from lanternkeeper.engine.novel.markup import LINK, last_cited


class Line(NamedTuple):
    text: str
    blanks: int
    """How many blank lines stand before it."""
    key: str


def _lines(body: str) -> Iterator[Line]:
    section, blanks = "", 0
    for text in body.split("\n"):
        if not text.strip():
            blanks += 1
            continue
        said = LINK.sub(lambda found: f"[[{found[3] or found[1]}]]", text.strip())
        if text.startswith("## ") and last_cited(text):
            section = said
        own = said if text.startswith(("# ", "## ")) or not section else f"{section}\n{said}"
        yield Line(text, blanks, hashlib.blake2s(own.encode(), digest_size=6).hexdigest())
        blanks = 0


def fingerprints(body: str) -> list[str]:
    return [line.key for line in _lines(body)]


def kept_body(fresh: str, found: str, written: Collection[str], removed: Collection[str]) -> str:
    """The fresh text without what was removed, and with each line of the reader's after the line that it followed."""
    lines = [line for line in _lines(fresh) if line.key not in removed]
    staying = {line.key for line in lines}
    inside: dict[str, list[Line]] = {}
    below: dict[str, list[Line]] = {}
    anchor, heading = "", None
    for line in _lines(found):
        is_heading = line.text.startswith("## ")
        if line.key in staying:
            anchor, heading = line.key, None
        elif line.key in written:
            heading = line if is_heading else heading
        else:
            own = [line] if is_heading or not heading else [heading, line]
            starts_section = own[0].text.startswith("## ") or anchor in below
            (below if starts_section else inside).setdefault(anchor, []).extend(own)
            heading = None
    made, waiting = inside.pop("", []), below.pop("", [])
    if lines and lines[0].text.startswith("# ") and any(line.text.startswith("# ") for line in made):
        made += inside.pop(lines[0].key, ())
        waiting += below.pop(lines.pop(0).key, ())
    for line in lines:
        if line.text.startswith("## "):
            made, waiting = made + waiting, []
        made += [line, *inside.pop(line.key, ())]
        waiting += below.pop(line.key, ())
    return "".join(
        "\n" * (1 + max(line.blanks, line.text.startswith("## ") and line.key in staying)) + line.text
        for line in made + waiting
    ).lstrip("\n")


def as_read(matter: dict[str, Any]) -> dict[str, Any]:
    """Front matter as it will be read back: strings, and no empty fields."""
    said = {key: list(map(str, value)) if isinstance(value, list) else str(value) for key, value in matter.items()}
    return {key: value for key, value in said.items() if value}


def kept_matter(fresh: dict[str, Any], found: dict[str, Any], written: dict[str, Any]) -> dict[str, Any]:
    """A field that the reader changed, added or took out stays so."""
    changed = {key: value for key, value in found.items() if value != written.get(key)}
    return {key: value for key, value in fresh.items() if key in found or key not in written} | changed
