"""What a turn changed on the hero's sheet."""

import re
from dataclasses import dataclass

from textual.content import Content

from lanternkeeper.engine.heroes.summary import Summary
from lanternkeeper.engine.view import PlayerView

_NUMBER = re.compile(r"[+-]?\d+")
_BAD_TO_HAVE = ("conditions", "scars")


@dataclass(frozen=True)
class Change:
    section: str
    label: str
    before: str | None
    after: str | None
    """Either is None where the row wasn't there."""

    @property
    def mark(self) -> Content:
        """It differs in shape as well as in colour."""
        if self.before is None or self.after is None:
            is_good = (self.before is None) != (self.section in _BAD_TO_HAVE)
            return Content.styled("+" if self.before is None else "−", "bold $success" if is_good else "bold $error")
        old, new = _NUMBER.match(self.before), _NUMBER.match(self.after)
        rise = int(new[0]) - int(old[0]) if old and new else 0
        if not rise:
            return Content.styled("*", "bold $warning")
        return Content.styled(f"{'▲' if rise > 0 else '▼'}{abs(rise)}", "bold $success" if rise > 0 else "bold $error")


Changes = dict[tuple[str, str], Change]
"""By section and label. The section of the figures that are always in sight is GLANCE."""
GLANCE, HEALTH = "glance", "hp"


def _rows(sheet: Summary) -> dict[tuple[str, str], str]:
    return {(section.id, label): value for section in sheet.sections for label, value in section.rows}


def _figures(view: PlayerView) -> dict[tuple[str, str], str]:
    glance = {HEALTH: str(view.hp), **view.vitals, **{each.name: str(each.hp) for each in view.companions}}
    return {(GLANCE, label): value for label, value in glance.items()} | _rows(view.sheets[0])


def changes(before: PlayerView, after: PlayerView) -> Changes:
    old, new = _figures(before), _figures(after)
    return {key: Change(*key, old.get(key), new.get(key)) for key in new | old if old.get(key) != new.get(key)}


def mark(changed: Changes, section: str, label: str) -> Content:
    change = changed.get((section, label))
    return Content.assemble("\xa0", change.mark) if change else Content("")
