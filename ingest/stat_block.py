"""A fifth-edition stat block, in the 2014 or the 2024 wording, as a sheet."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from lanternkeeper import assets
from lanternkeeper.engine.sheet import Sheet
from lanternkeeper.ingest.stat_actions import (
    ABILITIES,
    CREATURE_TYPES,
    DAMAGE_TYPES,
    Entry,
    condition_pattern,
    number,
    read_multiattack,
    read_power,
    read_weapon,
)

PARTS = "Traits|Bonus Actions|Legendary Actions|Lair Actions|Actions|Reactions"
ARMOUR = re.compile(r"\b(?:AC|Armou?r Class):? (\d\d?)\b")
HIT_POINTS = re.compile(r"\b(?:HP|Hit Points):? ([1-9]\d{0,3})\b")

_PART = re.compile(rf"(?:^|(?<=[.)] ))({PARTS}|{PARTS.upper()})(?:$| (?=[A-Z]))", re.MULTILINE)
_WORD = r"[A-Z][A-Za-z'-]+"
_NAME = re.compile(
    rf"(?:^|(?<=\. ))({_WORD}(?: (?:(?:of|the|to|and|with|in|from) ){{0,2}}{_WORD}){{0,4}})(?: \(([^()]*)\))?\.+\s",
    re.MULTILINE,
)
_LABEL = re.compile(
    r"\b(Speed|Saving Throws|Skills|Senses|Languages|Gear|Challenge|CR|Proficiency Bonus"
    r"|(?:Damage |Condition )?(?:Resistances?|Immunities|Vulnerabilities))\b:?"
)
_CHALLENGE = re.compile(r"\b(?:CR|Challenge):? (\d\d?(?:/\d)?)(?: ?\(([^()]*)\))?(?: Proficiency Bonus \+\d)?")
_SPELL_LIST = r"at will\)?:|(\d)/day(?: each)?:|(\d)\w\w level \((\d) slots?\):"


def flatten(text: str) -> str:
    """Plain text with no markup, ligatures or typographic signs, and no blank lines."""
    text = re.sub(r"</?[a-z]+>|&emsp;", " ", unicodedata.normalize("NFKC", text))
    text = text.translate(str.maketrans("−–’", "--'", "*_#\u00ad"))
    return "\n".join(" ".join(words) for line in text.splitlines() if (words := line.split()))


def read_stat_block(text: str) -> Sheet | None:
    """None unless it has armour and hit points, and also scores, a challenge or an attack, as a door has not."""
    text = flatten(text)
    if not (ARMOUR.search(text) and HIT_POINTS.search(text)):
        return None
    header, body = _split(text)
    armour, hit_points = ARMOUR.search(header), HIT_POINTS.search(header)
    if not (armour and hit_points):
        return None
    sheet = Sheet(max_hp=int(hit_points[1]), armour=int(armour[1]))
    fields: dict[str, str] = {}
    pieces = _LABEL.split(header)
    for label, value in zip(pieces[1::2], pieces[2::2], strict=True):
        fields[label.lower()] = value.strip().lower()
    _read_kind(sheet, header[: armour.start()].lower())
    _read_scores(sheet, header.lower(), fields)
    _read_fields(sheet, fields)
    if challenge := _CHALLENGE.search(header):
        sheet.challenge, sheet.xp = challenge[1], number(r"(?<![+\d])(\d[\d,]{0,6})", challenge[2] or "")
    entries = [entry for entry in _entries(body) if entry.part not in ("legendary actions", "lair actions")]
    _read_traits(sheet, entries)
    _read_actions(sheet, entries)
    _read_spells(sheet, entries)
    return sheet if sheet.weapons or sheet.scores or sheet.challenge else None


def _split(text: str) -> tuple[str, str]:
    """The figures at the top, on one line, and the named paragraphs under them."""
    start = found.end() if (found := HIT_POINTS.search(text)) else 0
    ends = [part.start()] if (part := _PART.search(text, start)) else []
    if challenge := _CHALLENGE.search(text, start):
        ends.append(challenge.end())
    elif attack := re.search(r"(?:(?:Melee|Ranged|or|Weapon|Spell) )*Attack(?: Roll)?:", text[start:]):
        names = [name.start() for name in _NAME.finditer(text, start, start + attack.start())]
        ends.append(names[0] if names else start + attack.start())
    end = min(ends, default=len(text))
    return text[:end].replace("\n", " "), text[end:].strip()


def _entries(body: str) -> Iterator[Entry]:
    pieces = ["traits", *_PART.split(body)]
    for part, text in zip(pieces[::2], pieces[1::2], strict=True):
        # A line that stops in the middle of a sentence goes on in the next, but a list of spells has no full stop.
        lines = text.strip().split("\n")
        text = "".join(line + ("\n" if re.search(f"{_SPELL_LIST}|:$", line.lower()) else " ") for line in lines)
        unnamed, *named = _NAME.split(text)
        if re.search(r"(?i)attack(?: roll)?:", unnamed):
            named = ["attack", "", unnamed, *named]
        for name, note, rest in zip(named[::3], named[1::3], named[2::3], strict=True):
            yield Entry(part.lower(), name.lower(), (note or "").lower(), " ".join(rest.lower().split()))


def _read_kind(sheet: Sheet, text: str) -> None:
    sizes = "tiny|small|medium|large|huge|gargantuan"
    if kinds := re.findall(rf"\b({sizes})(?: or \w+)? (?:swarm of \w+ )?({CREATURE_TYPES})", text):
        sheet.size, sheet.type = kinds[-1]


def _read_scores(sheet: Sheet, header: str, fields: dict[str, str]) -> None:
    row = re.search(r"str dex con int wis cha((?: \d\d? ?\([+-]?\d\d?\)){6})", header)
    if row:
        sheet.scores = dict(zip(ABILITIES, map(int, re.findall(r"(\d+) ?\(", row[1])), strict=True))
    for ability in ABILITIES:
        cells = None if row else re.search(rf"\b{ability[:3]} (\d\d?)\b(?: [+-]\d\d? ([+-]\d\d?))?", header)
        if cells:
            sheet.scores[ability] = int(cells[1])
        listed = re.search(rf"\b{ability[:3]}\w* ([+-]\d\d?)", fields.get("saving throws", ""))
        save = listed[1] if listed else cells and cells[2]
        if save and int(save) != _modifier(sheet, ability):
            sheet.skills[f"{ability}_save"] = int(save)
    for skill, bonus in re.findall(r"([a-z][a-z ]*) ([+-]\d\d?)", fields.get("skills", "")):
        sheet.skills[_id(skill)] = int(bonus)
    if initiative := re.search(r"initiative:? ([+-]\d\d?)", header):
        sheet.skills["initiative"] = int(initiative[1])


def _read_fields(sheet: Sheet, fields: dict[str, str]) -> None:
    speeds = re.findall(r"(?:^|fly |swim )(\d{1,3}) ?f", re.sub(r"\d+ ft\. \([^)]*only\)", "", fields.get("speed", "")))
    sheet.speed = max(map(int, speeds), default=sheet.speed)
    sheet.traits = re.findall("blindsight|darkvision|truesight", fields.get("senses", ""))
    tongues = re.sub(r"\([^)]*\)", "", fields.get("languages", ""))
    sheet.speaks = bool(re.match("[a-z]", tongues)) and not re.search(r"^none|can(?:'t|not) speak", tongues)
    for label, value in fields.items():
        for clause in value.split(";"):
            names = re.findall(rf"\b(?:{DAMAGE_TYPES}|{condition_pattern()})\b", clause)
            # Proof against all but magic weapons would leave many heroes no way to win, so it counts as resistance.
            if "resistance" in label or ("immunities" in label and re.search("non-?magical", clause)):
                sheet.resistances += names
            elif "immunities" in label:
                sheet.immunities += names
            elif "vulnerabilities" in label and " from " not in clause:
                sheet.vulnerabilities += names


def _read_traits(sheet: Sheet, entries: list[Entry]) -> None:
    for entry in entries:
        if entry.part != "actions" and not read_weapon(entry) and _id(entry.name) not in sheet.traits:
            sheet.traits.append(_id(entry.name))
        if entry.name == "legendary resistance":
            sheet.limits["legendary_resistance"] = entry.uses
        if entry.name == "regeneration" and (amount := number(r"regains (\d{1,3})", entry.text)):
            sheet.figures["regeneration"] = str(amount)
            if stopped_by := re.findall(rf"\b(?:{DAMAGE_TYPES})\b", entry.text):
                sheet.figures["regeneration_stopped_by"] = " ".join(dict.fromkeys(stopped_by))


def _read_actions(sheet: Sheet, entries: list[Entry]) -> None:
    actions = [entry for entry in entries if entry.part in ("actions", "bonus actions")]
    sheet.weapons = [weapon for entry in actions or entries if (weapon := read_weapon(entry))]
    sheet.powers = [power for entry in actions if (power := read_power(entry))]
    routine = next((entry.text for entry in entries if entry.name == "multiattack"), "")
    sheet.attacks, sheet.multiattack = read_multiattack(
        routine, [weapon.name for weapon in sheet.weapons], [power.name for power in sheet.powers]
    )


def _read_spells(sheet: Sheet, entries: list[Entry]) -> None:
    casting = ""
    for entry in entries:
        lists = re.split(_SPELL_LIST, entry.text)[1:]
        cast = re.search(r"\bcasts (.*?)(?:requiring|using|\.|$)", entry.text)
        if not lists and cast and (entry.part != "traits" or entry.uses):
            # A spell that recharges is good for about one casting in a fight.
            lists = [str(entry.uses or int(bool(entry.recharge))), "", "", cast[1]]
        for uses, level, slots, listed in zip(*(lists[start::4] for start in range(4)), strict=True):
            if level:
                sheet.limits[f"slot_{level}"] = int(slots)
            for spell in _spell_pattern().findall(re.sub(r"\([^)]*\)", "", listed)):
                casting += entry.text
                if spell not in sheet.spells:
                    sheet.spells.append(spell)
                    sheet.spell_uses |= {} if level else {spell: int(uses or 0)}
    if ability := re.search(r"using (\w+) as|ability is (\w+)", casting):
        sheet.casting = next((name for name in ability.groups() if name in ABILITIES), "")
    if sheet.spells:
        proficiency = 2 + max(0, number(r"^(\d+)$", sheet.challenge) - 1) // 4
        dc = number(r"save dc (\d\d?)", casting) or 8 + proficiency + _modifier(sheet, sheet.casting)
        sheet.skills |= {"spell_dc": dc, "spell_attack": number(r"\+(\d\d?) to hit with spell", casting) or dc - 8}


@cache
def _spell_pattern() -> re.Pattern[str]:
    names = sorted(assets.load("rules/fifth/spells"), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b")


def _modifier(sheet: Sheet, ability: str) -> int:
    return (sheet.scores.get(ability, 10) - 10) // 2


def _id(name: str) -> str:
    return "_".join(re.findall("[a-z]+", name.replace("'", "")))
