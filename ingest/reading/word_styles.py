"""What a Word document's styles and automatic numbering make of a paragraph."""

import re
from typing import Any

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
Look = dict[str, dict[str, str]]
"""The attributes of each property, such as `{"sz": {"val": "24"}}`."""
_ROMAN = ((10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))


def look_of(properties: Any) -> Look:
    found: Look = {}
    for child in () if properties is None else properties.iterchildren(f"{W}*"):
        name = child.tag.removeprefix(W)
        if name == "numPr":
            found |= look_of(child)
        elif name == "pBdr":
            sides = look_of(child)
            found[name] = {"val": str(int(sides.get("left", {}).get("val", "nil") not in ("nil", "none")))}
        elif name != "rPr":
            found[name] = {key.removeprefix(W): each for key, each in child.attrib.items()}
    return found


def value(look: Look, name: str, attribute: str = "val") -> str:
    return look.get(name, {}).get(attribute, "")


def number(look: Look, name: str, usual: int = 0, attribute: str = "val") -> int:
    found = re.match(r"-?\d{1,6}", value(look, name, attribute))
    return int(found[0]) if found else usual


def is_on(look: Look, name: str) -> bool:
    return name in look and value(look, name) not in ("0", "false", "off")


class Styles:
    def __init__(self, styles: Any) -> None:
        self._elements = {style.get(f"{W}styleId"): style for style in styles.iterfind(f"{W}style")}
        self._looks: dict[str, Look] = {}
        usual = styles.find(f"{W}style[@{W}type='paragraph'][@{W}default='1']")
        self.usual: str = "" if usual is None else usual.get(f"{W}styleId")
        self.base = look_of(styles.find(f"{W}docDefaults/{W}rPrDefault/{W}rPr"))

    def look(self, name: str) -> Look:
        if name not in self._looks:
            self._looks[name] = {}
            if (style := self._elements.get(name)) is not None:
                own = look_of(style) | look_of(style.find(f"{W}pPr")) | look_of(style.find(f"{W}rPr"))
                self._looks[name] = self.look(value(own, "basedOn")) | own
        return self._looks[name]


class Numbering:
    def __init__(self, numbering: Any) -> None:
        self._lists: dict[str, dict[int, Look]] = {}
        self._counts: dict[str, dict[int, int]] = {}
        if numbering is not None:
            kinds = {
                kind.get(f"{W}abstractNumId"): dict(enumerate(map(look_of, kind.iterfind(f"{W}lvl"))))
                for kind in numbering.iterfind(f"{W}abstractNum")
            }
            for each in numbering.iterfind(f"{W}num"):
                self._lists[each.get(f"{W}numId")] = kinds.get(value(look_of(each), "abstractNumId"), {})

    def next_marker(self, look: Look) -> str:
        """What is printed before the paragraph: "3.", a bullet, or nothing."""
        name, depth = value(look, "numId"), number(look, "ilvl")
        levels = self._lists.get(name, {})
        if depth not in levels:
            return ""
        if value(levels[depth], "numFmt") == "bullet":
            return "•"
        counts = {level: count for level, count in self._counts.get(name, {}).items() if level <= depth}
        counts[depth] = counts.get(depth, number(levels[depth], "start", 1) - 1) + 1
        self._counts[name] = counts

        def numeral(found: re.Match[str]) -> str:
            level = int(found[1]) - 1
            return _numeral(counts.get(level, 1), value(levels.get(level, {}), "numFmt"))

        return re.sub(r"%(\d)", numeral, value(levels[depth], "lvlText"))


def _numeral(count: int, form: str) -> str:
    if not 0 < count < 100:
        return str(count)
    if form.endswith("Letter"):
        text = chr(ord("A") + (count - 1) % 26)
    elif form.endswith("Roman"):
        text = ""
        for worth, letters in _ROMAN:
            times, count = divmod(count, worth)
            text += letters * times
    elif "Counting" in form:
        tens, units = divmod(count, 10)
        text = ("  二三四五六七八九"[tens] + "十" * bool(tens) + " 一二三四五六七八九"[units]).strip()
    else:
        text = str(count)
    return text.lower() if form.startswith("lower") else text
