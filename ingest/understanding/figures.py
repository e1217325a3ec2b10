"""Creatures' figures: fifth-edition and d100 stat blocks, and old-school stat lines, which are converted."""

import re
from collections.abc import Iterator

from lanternkeeper.engine.rules.base import RuleSystem
from lanternkeeper.engine.sheet import Sheet, Weapon
from lanternkeeper.ingest.bestiary import printed
from lanternkeeper.ingest.understanding.roles import Outline

POINTS_A_DIE = 6
UNARMOURED = 19
"""Descending armour class is taken from this."""
XP_BY_DICE = (25, 50, 100, 200, 450, 700, 1100, 1800, 2300, 2900, 3900)
LINE = 260
"""How far a stat line is taken to run."""
_SCORES = {
    name: score
    for score, names in {
        "strength": "str 力量", "constitution": "con 体质", "size": "siz 体型",
        "dexterity": "dex 敏捷", "intelligence": "int 智力", "power": "pow 意志",
    }.items()
    for name in names.split()
}  # fmt: skip


class Figures:
    """The sheets that a module prints, by lower-case singular name."""

    def __init__(self, outline: Outline, system: RuleSystem) -> None:
        self.prose, self.system = outline.prose, system
        self.has_levels = system.budget([1], True) is not None
        self.sheets: dict[str, Sheet] = {}
        self.shocks: dict[str, str] = {}
        for name, text in self._entries(outline):
            name = self.singular(self.prose.without("epithet_or_count", name).strip('“”"').lower())
            sheet = self._old_school(text) if self.has_levels else self._percentile(text)
            if sheet and name and name not in self.sheets:
                self.sheets[name] = sheet
                if shock := self.prose.find("shock", text):
                    self.shocks[name] = f"{shock['passed']}/{shock['failed']}".lower()
        if self.has_levels:
            self.sheets |= {name.removeprefix("the "): sheet for name, sheet in printed(outline.sections).items()}

    def singular(self, name: str) -> str:
        head, of, rest = name.removeprefix("the ").partition(" of ")
        return self.prose.inflect("singulars", head) + of + rest

    def _entries(self, outline: Outline) -> Iterator[tuple[str, str]]:
        """Each run of figures, with the name that stands before it."""
        for section in outline.sections:
            if not self.prose.find("figures_start", outline.texts[section]):
                continue
            heading = "" if section.key or self.prose.find("place_name", section.title) else section.title
            for number, block in enumerate(section.blocks):
                text, reach = block.text, 0
                heading = block.lead if len(block.lead) == len(text) < 50 and not re.search(r"\d", text) else heading
                for found in self.prose.every("figures_start", text):
                    if found.start() < reach:
                        continue
                    reach, before = found.end() + 24, text[: found.start()]
                    bold = [
                        run
                        for run in block.runs("bold")
                        if run in before[-160:] and not self.prose.has(f"{run} 1", "figures_start")
                    ]
                    named = self.prose.find("figures_lead", before) if len(before) < 70 else None
                    named = named or (self.prose.find("figures_name", before[-60:]) if self.prose.is_spaced else None)
                    name = (
                        bold[-1]
                        if bold
                        else named["name"].split(", ")[-1]
                        if named
                        else heading
                        if len(before) < 40 or not self.has_levels
                        else ""
                    )
                    name = "" if self.prose.find("no_creature", name) else re.sub(r"^[\dd\s]*\d\s*", "", name)
                    rest = [] if self.has_levels else [each.text for each in section.blocks[number + 1 : number + 9]]
                    if name.strip(" .:："):
                        yield name.strip(" .:："), self._up_to_next(" ".join([text[found.start() :], *rest]))

    def _up_to_next(self, text: str) -> str:
        opening = re.escape(re.split(r"[\d\s:]", text.lstrip("0123456789 "))[0])
        return text[:12] + re.split(rf"\b{opening}\W{{0,2}}\d", text[12:])[0][: LINE if self.has_levels else 4 * LINE]

    def _old_school(self, text: str) -> Sheet | None:
        prose = self.prose
        dice, points = prose.find("old_hit_dice", text), prose.find("old_hit_points", text)
        armour, protection = prose.find("old_armour", text), prose.find("old_protection", text)
        if not (dice or (armour and "hp" in text.lower()) or (points and (armour or "STR" in text))):
            return None
        if dice:
            level = int(dice["dice"] or dice["before"] or dice["word"])
        else:
            level = (
                max(1, int(points["points"] or points["before"]) // (POINTS_A_DIE if armour else 3)) if points else 1
            )
        worn = 11 + 2 * int(protection["armour"]) if protection else 12
        if armour:
            stated = int(armour["ascending"] or armour["class"])
            worn = stated if stated >= 10 else UNARMOURED - stated
        blow = prose.find("old_damage", text)
        damage = re.sub("^d", "1d", blow["dice"].lower()) if blow else "1d6"
        return Sheet(
            max_hp=max(4, level * POINTS_A_DIE),
            armour=min(20, worn),
            xp=XP_BY_DICE[min(level, len(XP_BY_DICE) - 1)],
            scores={"dexterity": 12},
            weapons=[Weapon(name=prose.say("blow"), damage=damage, attack=min(9, 3 + level // 2), type="bludgeoning")],
        )

    def _percentile(self, text: str) -> Sheet | None:
        prose = self.prose
        points = prose.find("percentile_hit_points", text)
        scores = {
            _SCORES[found["score"].lower()]: int(found["value"]) for found in prose.every("percentile_score", text)
        }
        if not points or not scores:
            return None
        is_older = max(scores.values()) <= 21
        weapons = [
            Weapon(
                name=found["name"].lower(),
                damage=found["dice"].lower().replace(" ", ""),
                attack=int(found["skill"]),
                skill="fighting",
            )
            for found in prose.every("percentile_attack", text)
        ]
        armour = prose.find("percentile_armour", text)
        return Sheet(
            max_hp=min(1000, int(points["points"])),
            armour=int(armour["armour"]) if armour else 0,
            scores={name: value * (5 if is_older else 1) for name, value in scores.items()},
            weapons=weapons[:2],
        )
