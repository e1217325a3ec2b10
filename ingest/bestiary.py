"""Figures for the creatures that modules name without printing them.

`python -m lanternkeeper.ingest.bestiary FILE...` prints assets/rules/bestiary.yaml from the SRD in Markdown.
"""

import json
import re
import sys
from functools import cache
from pathlib import Path
from typing import Any

from lanternkeeper import assets
from lanternkeeper.engine.sheet import Sheet, Weapon

_TIMES = {"two": 2, "three": 3, "four": 4}


def read_stat_block(text: str) -> dict[str, Any] | None:
    """The figures of a fifth-edition stat block, in the 2014 or the 2024 wording."""
    text = " ".join(re.sub(r"<[^>]+>|[*_]", " ", text).replace("−", "-").split())
    armour, hp = (
        re.search(r"\b(?:AC|Armou?r Class):? (\d+)", text),
        re.search(r"\b(?:HP|Hit Points):? ([1-9]\d{0,3})", text),
    )
    attack = re.search(
        r"Attack(?: Roll)?: ([+-]\d+).{0,160}?Hit: (\d{1,3})(?: \((\d\d?d[1-9]\d?(?: ?[+-] ?\d\d?)?)\))?", text
    )
    if not (armour and hp and attack):
        return None
    dexterity = re.search(r"DEX (\d+)", text)
    multiattack = re.search(r"Multiattack\. [^.]*?makes (two|three|four)\b", text)
    tongues = re.search(r"Languages (.{0,120}?)(?: CR| Challenge|$)", text)
    return {
        "ac": int(armour[1]),
        "hp": int(hp[1]),
        "dex": int(dexterity[1]) if dexterity else 10,
        "attack": int(attack[1]),
        "damage": (attack[3] or attack[2]).replace(" ", ""),
        "attacks": _TIMES[multiattack[1]] if multiattack else 1,
        "speaks": bool(tongues and not re.search(r"None|can.t speak|^[—-]", tongues[1])),
    }


def to_sheet(figures: dict[str, Any]) -> Sheet:
    return Sheet(
        max_hp=figures["hp"],
        armour=figures["ac"],
        attacks=figures["attacks"],
        scores={"dexterity": figures["dex"]},
        weapons=[Weapon(name="attack", damage=figures["damage"], attack=figures["attack"])],
        speaks=figures["speaks"],
    )


@cache
def bestiary() -> dict[str, dict[str, Any]]:
    """Figures by lower-case name, older names included."""
    listed = assets.load("rules/bestiary")
    return {**listed, **{old: listed[new] for old, new in assets.load("rules/5e")["older_names"].items()}}


def main(paths: list[str]) -> None:
    print("# Names and numbers from SRD 5.2.1 (see NOTICE), written by ingest/bestiary.py.")
    for path in paths:
        text = Path(path).read_text(encoding="utf-8")
        heading = r"#{2,3} (?!Traits|Actions)"
        for name, block in re.findall(rf"^{heading}(.+)\n((?:(?!{heading}).*\n?)*)", text, re.MULTILINE):
            if figures := read_stat_block(block):
                print(f"{name.lower()}: " + json.dumps(figures).replace('"', ""))


if __name__ == "__main__":
    main(sys.argv[1:])
