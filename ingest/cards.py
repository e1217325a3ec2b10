"""SillyTavern character cards, V1 to V3: a JSON file, or a PNG that carries one."""

import base64
import json
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unicodedata import normalize

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean, one_line
from lanternkeeper.engine.roleplay.card import Card, Lore
from lanternkeeper.ingest.lore.lorebook import keys_in, switched_on
from lanternkeeper.ingest.reading.decoding import decode
from lanternkeeper.ingest.reading.limits import check_size

SUFFIXES = (".png", ".apng", ".json")
LARGEST = 64 * 2**20
LONGEST_NAME, LONGEST_FIELD = 80, 100_000
_PNG = b"\x89PNG\r\n\x1a\n"
_KEEPING_OUT = (1, 2)
"""SillyTavern's numbers for "not all" and "not any"."""
_SPECS = ("chara_card_v2", "chara_card_v3")


def read_card(path: Path) -> Card:
    if not path.is_file():
        raise LanternkeeperError(f"There is no file {path}.")
    check_size(path, path.stat().st_size, LARGEST, "card")
    data = path.read_bytes()
    if not data.strip():
        raise LanternkeeperError(f"{path.name} is empty.")
    if not data.startswith(_PNG) and path.suffix.lower() in SUFFIXES[:2]:
        raise LanternkeeperError(f"{path.name} is not a PNG image. A card that was converted has lost its character.")
    try:
        found = json.loads(
            decode(_embedded(data, path.name) if data.startswith(_PNG) else data, path.name), strict=False
        )
    except (ValueError, RecursionError) as error:
        raise LanternkeeperError(f"{path.name} is not a character card: its JSON is not valid ({error}).") from None
    return _card(found, path.name)


def _texts(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The keyword and text of each text chunk."""
    at = len(_PNG)
    while at < len(png):
        size, kind = struct.unpack_from(">I4s", png, at)
        body, at = png[at + 8 : at + 8 + size], at + 12 + size
        if kind == b"IEND":
            return
        if len(body) < size:
            raise ValueError("it is cut short")
        if kind in (b"tEXt", b"zTXt", b"iTXt"):
            keyword, _, text = body.partition(b"\0")
            is_packed = kind == b"zTXt" or (kind == b"iTXt" and text[:1] == b"\1")
            text = text[1:] if kind == b"zTXt" else text[2:].split(b"\0", 2)[-1] if kind == b"iTXt" else text
            if keyword.lower() in (b"ccv3", b"chara"):
                yield keyword.lower(), zlib.decompressobj().decompress(text, LARGEST) if is_packed else text


def _embedded(png: bytes, name: str) -> bytes:
    try:
        texts = dict(_texts(png))
        if text := (texts.get(b"ccv3") or texts.get(b"chara") or b"").strip():
            return text if text.startswith(b"{") else base64.b64decode(text + b"==")
    except (ValueError, struct.error, zlib.error) as error:
        raise LanternkeeperError(f"{name} is a damaged PNG: {error}.") from None
    raise LanternkeeperError(f"{name} is a picture with no character in it. Some sites strip it: get the original.")


def _card(found: Any, file: str) -> Card:
    if not isinstance(found, dict):
        raise LanternkeeperError(f"{file} is not a character card: it holds no JSON object.")
    if found.get("spec") and found["spec"] not in _SPECS:
        raise LanternkeeperError(f"{file} is a {one_line(str(found['spec']))[:40]!r}. Cards V1, V2 and V3 can be read.")
    data = found["data"] if isinstance(found.get("data"), dict) else found

    def text(value: object, key: str) -> str:
        if not isinstance(value, str | int | float | None):
            raise LanternkeeperError(f'The "{key}" of {file} is not text.')
        said = normalize("NFC", clean(str("" if value is None else value).replace("\r\n", "\n"))).strip()
        if len(said) > LONGEST_FIELD:
            raise LanternkeeperError(f'The "{key}" of {file} is longer than {LONGEST_FIELD:,} characters.')
        return said

    def field(*keys: str) -> str:
        return next(filter(None, (text(data.get(key), key) for key in keys)), "")

    name = one_line(field("name", "char_name"))[:LONGEST_NAME].strip()
    if not name or ("entries" in data and "first_mes" not in data):
        what = "is a lorebook, with no character" if "entries" in data else 'is not a character card: it has no "name"'
        raise LanternkeeperError(f"{file} {what}.")
    others, book = data.get("alternate_greetings") or [], data.get("character_book")
    greetings = [text(each, "alternate_greetings") for each in (others if isinstance(others, list) else [others])]
    entries = switched_on(book, file) if book and (not isinstance(book, dict) or book.get("entries")) else []
    return Card(
        name=name,
        nickname=one_line(field("nickname"))[:LONGEST_NAME],
        description=field("description", "char_persona"),
        personality=field("personality"),
        scenario=field("scenario", "world_scenario"),
        greetings=list(filter(None, [field("first_mes", "char_greeting"), *greetings])),
        examples=field("mes_example", "example_dialogue"),
        instructions="\n".join(filter(None, [field("system_prompt"), field("post_history_instructions")])),
        lore=[_lore(entry, text) for _, entry, text in entries],
    )


def _lore(entry: dict[str, Any], text: str) -> Lore:
    """Secondary keys that would keep an entry out, and not let it in, are passed over."""
    keys, more = keys_in(entry.get("keys") or entry.get("key")), entry.get("extensions")
    labels = [one_line(each) for each in (entry.get("name"), entry.get("comment")) if isinstance(each, str)]
    logic = (more if isinstance(more, dict) else {}).get("selectiveLogic", entry.get("selectiveLogic"))
    is_selective = entry.get("selective") and logic not in _KEEPING_OUT
    return Lore(
        title=next(filter(None, [*labels, *keys]), "")[:LONGEST_NAME],
        keys=keys,
        secondary_keys=keys_in(entry.get("secondary_keys") or entry.get("keysecondary")) if is_selective else [],
        text=text,
        is_constant=bool(entry.get("constant")),
    )
