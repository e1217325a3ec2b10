"""The panels beside the story: sheet, clues, map and log. Outside text is never parsed as markup."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from lanternkeeper.app.tui import chart
from lanternkeeper.app.tui.sheets import section_text, sheet_text
from lanternkeeper.app.tui.words import listed, word
from lanternkeeper.app.turn import Turn
from lanternkeeper.engine.language import capital
from lanternkeeper.engine.view import Figure, PlayerView

MUTED = "$foreground-muted"
LOG_LINES = 200
SIDE_WIDTH, NAME_WIDTH = 25, 11


def stack(lines: Iterable[Content | str]) -> Content:
    return Content("\n").join(line if isinstance(line, Content) else Content(line) for line in lines)


def bar(value: int, most: int, width: int) -> Content:
    full = -(-width * value // most)
    colour = "$success" if value * 2 > most else "$warning" if value * 4 > most else "$error"
    return Content.assemble(("━" * full, colour), ("─" * (width - full), MUTED), f" {value}/{most}")


def _figure(figure: Figure, colour: str, remarks: list[str]) -> list[Content]:
    words = figure.name.split(" ")
    name = figure.name if len(figure.name) <= NAME_WIDTH else words[0 if words[0].istitle() else -1][:NAME_WIDTH]
    line = Content.assemble((f"{name:<{NAME_WIDTH}} ", colour), bar(figure.hp, figure.max_hp, 4))
    return [line, *([Content.styled(" " + ", ".join(remarks).lower(), MUTED)] if remarks else [])]


def sheet(view: PlayerView, in_full: bool) -> Content:
    """What matters from turn to turn, and where there is room, what is left to spend and what is carried."""
    lines: list[Content | str] = [Content.styled(view.hero, "bold")]
    lines += [Content.styled(capital(view.role), MUTED)] * in_full
    lines.append(Content.assemble((f"{word('hp')} ", MUTED), bar(view.hp, view.max_hp, 12)))
    lines.append(Content(" ").join(Content.assemble((f"{name}\xa0", MUTED), n) for name, n in view.vitals.items()))
    lines += [Content.styled(", ".join(view.conditions), "$warning")] * bool(view.conditions)
    for each in view.companions:
        lines += _figure(each, "$secondary", each.conditions)
    distances = listed("zones")
    for each in view.foes:
        away = [distances[min(each.zones_away, len(distances) - 1)]] * bool(view.in_combat and each.zones_away)
        lines += _figure(each, "$error", away + each.conditions)
    for section in view.sheets[0].sections if in_full else ():
        if section.id in ("pools", "skills", "spells", "coins", "inventory") and (
            section.id != "pools" or view.sheets[0].level
        ):
            lines += ["", *section_text(section, SIDE_WIDTH)]
    return stack(lines)


def whole_sheets(view: PlayerView, width: int) -> Content:
    sheets = [sheet_text(each, width) for each in view.sheets]
    notes = [Content.assemble(name, " ", (about, "dim")) for name, about in view.sheets[0].spell_notes]
    return Content("\n\n").join([sheets[0], *([stack(notes)] if notes else []), *sheets[1:]])


def clues(view: PlayerView) -> Content:
    found: list[Content | str] = [f"· {clue}" for clue in reversed(view.clues)]
    goal = Content.assemble((f"{word('goal')}: ", "bold"), view.goal)
    quests = [Content.assemble((f"{word('quest')}: ", "bold"), title) for title in view.quests]
    return stack(
        [
            goal,
            *quests,
            *(Content.styled(clock, "$warning") for clock in view.clocks),
            "",
            *(found or [Content.styled(word("no_clues"), MUTED)]),
        ]
    )


def log(turns: Sequence[Turn]) -> Content:
    lines = [
        Content.assemble((f"{turn.number} ", "$accent"), (paragraph.text, "" if paragraph.style == "roll" else MUTED))
        for turn in turns
        for paragraph in turn.paragraphs
        if paragraph.style in ("roll", "log")
    ]
    return stack(lines[-LOG_LINES:] or [Content.styled(word("no_rolls"), MUTED)])


def whole_map(view: PlayerView) -> Content:
    return stack([*chart.draw(view.places), "", Content.styled(word("map_legend"), MUTED)])


class Panel(VerticalScroll, can_focus=False):
    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.border_title = word(id)
        self.body = Static(markup=False)

    def compose(self) -> ComposeResult:
        yield self.body

    def show(self, content: Content, line: int | None = None) -> None:
        """Show new content, and bring one line of it into view. -1 is the last."""
        self.body.update(content)
        if line == -1:
            self.scroll_end(animate=False)
        elif line is not None:
            self.call_after_refresh(lambda: self.scroll_to(y=max(0, line - self.size.height // 2 + 1), animate=False))
