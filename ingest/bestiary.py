"""Finds the stat blocks in a module, and in the SRD.

`python -m lanternkeeper.ingest.bestiary FILE...` prints assets/rules/fifth/bestiary.yaml from the SRD in Markdown.
"""

import re
import sys
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

import yaml

from lanternkeeper.engine.sheet import Sheet
from lanternkeeper.ingest.reading.book import Section
from lanternkeeper.ingest.stat_block import ARMOUR, HIT_POINTS, PARTS, flatten, read_stat_block

_TABLE = r"(?s)STR\n.*?(?=\nSkills|\nImmunities)"
CORRECTIONS: dict[str, list[tuple[str, str]]] = {
    # Faults of the conversion to Markdown.
    "ancient red dragon": [(_TABLE, "STR 30 +10 +10 DEX 10 +0 +7 CON 29 INT 18 WIS 15 +2 +9 CHA 27")],
    "remorhaz": [(_TABLE, "STR 24 DEX 13 CON 21 INT 4 WIS 10 CHA 5")],
    "will-o'-wisp": [(r"STR\n", "STR 1\n")],
    "young white dragon": [(r"(INT\n6\n-2\n)2", r"\1-2")],
    "succubus": [(r"(?s)(\nHP .*)(\nInitiative [^\n]*)", r"\2\1")],
    "druid": [("Long-strider", "Longstrider")],
    # What a block leaves to the game master, or tells in another paragraph.
    "half-dragon": [(r"[Dd]amage (?:of the )?type chosen", "Fire damage")],
    "hydra": [("as many Bite", "five Bite")],
    "sphinx of valor": [(r"(First|Second|Third) Roar\.", r"\1 Roar (1/Day).")],
}
"""Patterns and their replacements in the flattened text of a monster."""


def printed(sections: list[Section]) -> dict[str, Sheet]:
    """A module's own stat blocks by lower-case title. The bold lines inside one will have been taken for headings."""
    sheets: dict[str, Sheet] = {}
    for index, section in enumerate(sections):
        if section.title and ARMOUR.search(section.text):
            rest = (f"{part.title}\n{part.text}" for part in takewhile(_goes_on, sections[index + 1 :]))
            if sheet := read_stat_block("\n".join([section.text, *rest])):
                sheets[section.title.lower()] = sheet
    return sheets


def _goes_on(section: Section) -> bool:
    is_inner = re.fullmatch(rf"{PARTS}|(?:(?:str|dex|con|int|wis|cha|mod|save)\b[\W\d]*)+", section.title, re.I)
    return bool(is_inner or (HIT_POINTS.match(section.text) and not ARMOUR.search(section.text)))


def srd_blocks(markdown: str) -> Iterator[tuple[str, str]]:
    """Each monster's lower-case name, and its corrected text."""
    pieces = re.split(rf"^#{{2,3}} (?!{PARTS})(.+)\n", markdown, flags=re.MULTILINE)
    for title, block in zip(pieces[1::2], pieces[2::2], strict=True):
        name, text = flatten(title).lower(), flatten(block)
        if ARMOUR.search(text):
            for pattern, replacement in CORRECTIONS.get(name, []):
                text = re.sub(pattern, replacement, text)
            yield name, text


def main(paths: list[str]) -> None:
    print("# Names and numbers from SRD 5.2.1 (see NOTICE), written by ingest/bestiary.py.")
    for path in paths:
        for name, text in srd_blocks(Path(path).read_text(encoding="utf-8")):
            if sheet := read_stat_block(text):
                fields = sheet.model_dump(exclude_defaults=True)
                line = yaml.safe_dump(fields, default_flow_style=True, sort_keys=False, width=sys.maxsize)
                print(f"{name}: {line}", end="")


if __name__ == "__main__":
    main(sys.argv[1:])
