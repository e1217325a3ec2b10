"""A sheet laid out for whatever width the terminal gives it."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from textual.content import Content
from textual.widgets import Static

from lanternkeeper.app.tui.changes import Changes, mark
from lanternkeeper.app.tui.hints import say
from lanternkeeper.engine.heroes.summary import Section, Summary
from lanternkeeper.engine.language import capital

GAP = 2
ROOMY = 56
"""From this width, features have their notes."""


class SheetView(Static):
    _summary: Summary | None = None

    def show(self, summary: Summary, leading: tuple[str, ...] = ()) -> None:
        """The sections with the `leading` ids come first."""
        sections = sorted(summary.sections, key=lambda section: section.id not in leading)
        self._summary = replace(summary, sections=tuple(sections))
        self.on_resize()

    def on_resize(self) -> None:
        if self._summary:
            self.update(sheet_text(self._summary, self.size.width or ROOMY))


def sheet_text(summary: Summary, width: int, changed: Changes | None = None) -> Content:
    lines = [Content.styled(summary.name, "bold $accent"), Content(capital(summary.role))]
    lines += [Content.styled(summary.standing, "dim")] if summary.standing else []
    for section in summary.sections:
        lines += section_text(section, width, changed or {})
    return Content("\n").join(lines)


def section_text(section: Section, width: int, changed: Changes) -> list[Content]:
    return [Content.styled(section.title, "bold $secondary"), *_rows(section, width, changed)]


def _rows(section: Section, width: int, changed: Changes) -> list[Content]:
    rows = [(Content(label), value, mark(changed, section.id, label)) for label, value in section.rows]
    if section.style == "figures":
        return list(_columns([(label, Content.assemble((value, "bold"), sign)) for label, value, sign in rows], width))
    if section.style == "lines" or (width >= ROOMY and any(note for _, note in section.rows)):
        return [Content.assemble(label, " ", (value, "dim"), sign) for label, value, sign in rows]
    return [Content(say("comma")).join(label + sign for label, _, sign in rows)]


def _columns(cells: list[tuple[Content, Content]], width: int) -> Iterator[Content]:
    """As few lines as the width allows, with each column as wide as it needs."""
    for height in range(1, len(cells) + 1):
        count = ceil(len(cells) / height)
        widths = [max(a.cell_length + 1 + b.cell_length for a, b in cells[column::count]) for column in range(count)]
        if sum(widths) + GAP * (count - 1) <= width:
            break
    for start in range(0, len(cells), count):
        yield Content(" " * GAP).join(
            Content.assemble(label, " " * (room - label.cell_length - value.cell_length), value)
            for (label, value), room in zip(cells[start : start + count], widths, strict=False)
        )
