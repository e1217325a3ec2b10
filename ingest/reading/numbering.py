"""The numbers and marks that open headings and the items of lists."""

import re
from functools import cache
from typing import NamedTuple

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.reading.book import Block, part_of
from lanternkeeper.ingest.reading.vocabulary import pattern

FINISHED = re.compile(r"""[.!?:…。！？：]["”’)）」]*\s*$""")
BULLET = re.compile(rf"[•◦▪▫●○〇■□◆◇♦❖‣⁃▶►▸➢➤→✦★☆※\uf000-\uf8ff]\s*|[·*–−-](?:\s+|(?=[{HAN}])|$)|−(?=[A-Z])")
_HAN_DIGITS = "一二三四五六七八九"
_HAN_NUMBER = f"[{_HAN_DIGITS}十]{{1,3}}"
_KEY = r"(?:[A-Z]{1,2}-?)?\d{1,4}(?:[.-]\d{1,2}(?!\d)){0,2}(?:[a-zA-Z](?![a-zA-Z\d]))?"
_STOP = rf"\s*(?P<stop>[.:：、．)）](?!\d)|[–—-]+(?!\d)|[|·•])\s*|\s+|$|(?<=\d)(?=[{HAN}])"


class Number(NamedTuple):
    key: str | None
    """As printed. The numeral of a Chinese outline ("一、") is no room's key."""
    value: int
    shape: str
    """The same for the numbers of one series."""
    end: int
    named: bool = False
    """A word says that it is a place's: "Area 4"."""


@cache
def _forms() -> list[tuple[str, re.Pattern[str]]]:
    area = f"(?i:{pattern('area').pattern})"
    forms = {
        "named": rf"{area}\s*#?(?P<key>{_KEY}|{_HAN_NUMBER}|(?<= )(?:[IVX]+|[A-Z])\b)(?:{_STOP})",
        "()": rf"[(（\[](?P<key>{_KEY}|[A-Z])[)）\]](?P<stop>[.:])?\s*",
        "1": rf"#?(?P<key>{_KEY})(?:{_STOP})",
        "A": r"(?P<key>[A-Z]|[IVX]{2,4})(?P<stop>[.):]| [–—-])\s+",
        "一": rf"(?P<key>{_HAN_NUMBER})(?P<stop>[、.．：])\s*",
        "(一)": rf"[(（](?P<key>{_HAN_NUMBER})[)）](?P<stop>、)?\s*",
        "①": r"(?P<key>[①-⑳❶-❿])(?P<stop>\.)?\s*",
    }
    return [(name, re.compile(form)) for name, form in forms.items()]


def read_number(text: str) -> Number | None:
    """The number that the text opens with."""
    for form, expression in _forms():
        if found := expression.match(text):
            key = found["key"]
            if form == "①":
                key = str(ord(key) - ord("①" if key <= "⑳" else "❶") + 1)
            series = re.sub(r"\d+[a-zA-Z]?$", "", key) if re.search(r"\d", key) else ""
            shape = f"{form}|{series}|{'.' if found['stop'] else ''}"
            return Number(None if "一" in form else key, _value(key), shape, found.end(), form == "named")
    return None


def take_bullet(block: Block) -> None:
    """Turns a typed bullet into `Block.listed`. A star before a bold line marks a heading's level, and stays."""
    bullet = None if block.cells else BULLET.match(block.text)
    if bullet and not (bullet[0] == "*" and block.share("bold") > 0.95):
        block.spans, block.listed = part_of(block.spans, bullet.end()), True


def trailing_key(text: str) -> tuple[str, str] | None:
    """The name and the key in "Crypt (Area 3)"."""
    found = re.fullmatch(r"(.+?)\s*[(（\[]([^()（）]+)[)）\]]\W*", text)
    number = read_number(found[2]) if found else None
    if found and number and number.key and number.end == len(found[2]):
        is_coded = re.fullmatch(r"#\d+|[A-Z]\d+[a-z]?", found[2]) and pattern("place").search(found[1])
        return (found[1], number.key) if number.named or is_coded else None
    return None


def _value(key: str) -> int:
    if digits := re.findall(r"\d+", key):
        return int(digits[-1])
    if key.isascii():
        return ord(key[0]) - ord("A") + len(key)
    tens, ten, units = key.rpartition("十")
    return (10 * (_HAN_DIGITS.find(tens[:1]) + 1) if ten else 0) + (_HAN_DIGITS.find(units[0]) + 1 if units else 0)
