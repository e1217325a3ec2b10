"""A SillyTavern lorebook: exported World Info, or the `character_book` of a character card."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean, one_line
from lanternkeeper.engine.reference.pages import Page, links_in

MOST_ENTRIES = 5_000
LONGEST_TITLE = 80
_CHARACTER = re.compile(r"\{\{char\}\}", re.IGNORECASE)
_PATTERN = re.compile(r"/(.+)/[a-z]*")


def parse_lorebook(text: str, name: str) -> list[Page]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise LanternkeeperError(f"{name} is not valid JSON: {error}.") from None
    pages = lorebook_pages(data, name)
    card = data.get("data", data)
    if isinstance(card, dict) and "character_book" in card and isinstance(who := card.get("name"), str):
        return [replace(page, text=_CHARACTER.sub(lambda _: one_line(who), page.text)) for page in pages]
    return pages


def lorebook_pages(data: object, name: str) -> list[Page]:
    """Their keys are the aliases, and `constant` is set in the matter."""
    return [_page(entry, text, f"{name}#{number}") for number, entry, text in switched_on(data, name)]


def switched_on(data: object, name: str) -> Iterator[tuple[int, dict[str, Any], str]]:
    """The entries that are in use, each between its number and its text."""
    for wrapper in ("data", "character_book"):
        if isinstance(data, dict) and "entries" not in data:
            data = data.get(wrapper, data)
    entries = data.get("entries") if isinstance(data, dict) else None
    if not isinstance(entries, dict | list):
        raise LanternkeeperError(f'{name} is not a lorebook: it has no "entries".')
    if len(entries) > MOST_ENTRIES:
        raise LanternkeeperError(f"{name} has more than {MOST_ENTRIES:,} entries. Split it.")
    for number, entry in enumerate(entries.values() if isinstance(entries, dict) else entries, 1):
        if not isinstance(entry, dict) or not isinstance(entry.get("content") or "", str):
            raise LanternkeeperError(f'Entry {number} of {name} is not an object with text as its "content".')
        text = clean((entry.get("content") or "").replace("\r\n", "\n")).strip()
        if text and not entry.get("disable") and entry.get("enabled") is not False:
            yield number, entry, text


def keys_in(listed: object) -> list[str]:
    """Of a key that is a pattern, such as /mill|weir/i, only the plain words are kept. No pattern is ever run."""
    keys = []
    for key in listed if isinstance(listed, list) else re.split("[,，]", listed) if isinstance(listed, str) else []:
        if isinstance(key, str | int) and (pattern := _PATTERN.fullmatch(str(key).strip())):
            choices = re.sub(r"\\b|\(\?:|[()^$]|s\?", "", pattern[1]).split("|")
            keys += [each for each in choices if re.fullmatch(r"[\w '’-]+", each)]
        elif isinstance(key, str | int):
            keys += re.split("[，、]", str(key))
    return list(dict.fromkeys(filter(None, map(one_line, keys))))


def _page(entry: dict[str, Any], text: str, path: str) -> Page:
    keys = keys_in(entry.get("keys") or entry.get("key"))
    labels = [one_line(each) for each in (entry.get("name"), entry.get("comment")) if isinstance(each, str)]
    title = next((each for each in (*labels, *keys) if 0 < len(each) <= LONGEST_TITLE), path)
    aliases = tuple(key for key in keys if key != title)
    matter = {"constant": "true"} if entry.get("constant") else {}
    return Page(path, title, text, aliases=aliases, links=links_in(text), matter=matter)
