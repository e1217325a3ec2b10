"""Taking a story in. No error here quotes it, or names its file, as a file is often named after someone."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import HAN, clean, tokens
from lanternkeeper.ingest.echo.vocabulary import say
from lanternkeeper.ingest.reading.decoding import decode

LONGEST = 20_000
FEWEST_WORDS = 3
_UNSEEN = re.compile("[\xad\u200b-\u200f\u2060\ufeff]")
_WIDE = re.compile("[０-９Ａ-Ｚａ-ｚ＠．＿－＋\u3000\xa0\u202f]")
_OTHER_FORMATS = (b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class Story:
    text: str = field(repr=False)
    language: str


def tidy(text: str) -> str:
    """Each paragraph becomes one line, so that no name or number is hidden by a line's end."""
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", clean(re.sub("\r\n?|\f", "\n", text))))
    text = _WIDE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text).replace("’", "'")
    paragraphs = (" ".join(each.split()) for each in re.split(r"\n\s*\n", text))
    text = "\n".join(filter(None, paragraphs))
    return re.sub(f"(?<=[{HAN}，。]) (?=[{HAN}，。])", "", text)


def story_of(text: str) -> Story:
    text = tidy(text)
    if len(text) > LONGEST:
        raise LanternkeeperError(say("too_long", most=LONGEST))
    if len(tokens(text)) < FEWEST_WORDS:
        raise LanternkeeperError(say("too_short"))
    han, latin = len(re.findall(f"[{HAN}]", text)), len(re.findall("[A-Za-z]+", text))
    if len(re.findall(rf"[^\W\d_{HAN}a-zA-ZÀ-ỹ]|[Ͱ-᷿]", text)) > han + latin:
        raise LanternkeeperError(say("other_language"))
    return Story(text, "zh" if han > latin else "en")


def read_stream(stream: BinaryIO) -> Story:
    data = stream.read(LONGEST * 8 + 1)
    if data.startswith(_OTHER_FORMATS):
        raise LanternkeeperError(say("not_text"))
    if len(data) > LONGEST * 8:
        raise LanternkeeperError(say("too_long", most=LONGEST))
    return story_of(decode(data, say("the_story")))


def read_file(path: Path) -> Story:
    try:
        if path.suffix.lower() == ".docx" and path.is_file():
            return story_of(_word_text(path))
        with path.open("rb") as file:
            return read_stream(file)
    except OSError as error:
        raise LanternkeeperError(say("unreadable", why=error.strerror)) from None


def _word_text(path: Path) -> str:
    from lanternkeeper.ingest.reading.word import read_word

    try:
        blocks, _ = read_word(path, False)
    except LanternkeeperError as error:
        raise LanternkeeperError(str(error).replace(path.name, say("the_story"))) from None
    return "\n\n".join(block.text for block in blocks)
