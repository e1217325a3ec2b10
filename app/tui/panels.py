"""The panels beside the story: sheet, clues, map and log. Outside text is never parsed as markup."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from lanternkeeper.app.tui import chart
from lanternkeeper.app.tui.words import word
from lanternkeeper.app.turn import Turn
from lanternkeeper.engine.language import capital
from lanternkeeper.engine.view import PlayerView

MUTED = "$foreground-muted"
LOG_LINES = 200


def stack(lines: Iterable[Content | str]) -> Content:
    return Content("\n").join(line if isinstance(line, Content) else Content(line) for line in lines)


def bar(value: int, most: int, width: int) -> Content:
    full = -(-width * value // most)
    colour = "$success" if value * 2 > most else "$warning" if value * 4 > most else "$error"
    return Content.assemble(("━" * full, colour), ("─" * (width - full), MUTED), f" {value}/{most}")


def _figures(figures: Iterable[tuple[str, object]]) -> list[Content]:
    return [Content.assemble((f"{name:<20}", MUTED), f"{value:>4}") for name, value in figures]


def sheet(view: PlayerView, in_full: bool) -> Content:
    lines: list[Content | str] = [Content.styled(view.hero, "bold")]
    lines += [Content.styled(capital(view.role), MUTED)] * in_full
    lines.append(Content.assemble((f"{word('hp')} ", MUTED), bar(view.hp, view.max_hp, 12)))
    lines.append(Content("  ").join(Content.assemble((f"{name} ", MUTED), str(n)) for name, n in view.vitals.items()))
    lines += [Content.assemble((f"{foe.name[:11]:<11} ", "$error"), bar(foe.hp, foe.max_hp, 4)) for foe in view.foes]
    if in_full:
        lines += ["", Content.styled(word("carrying"), "bold"), *(f"· {thing}" for thing in view.inventory)]
        lines += ["", *_figures(view.skills.items()), "", *_figures(view.scores.items())]
    return stack(lines)


def clues(view: PlayerView) -> Content:
    found: list[Content | str] = [f"· {clue}" for clue in reversed(view.clues)]
    goal = Content.assemble((f"{word('goal')}: ", "bold"), view.goal)
    return stack([goal, "", *(found or [Content.styled(word("no_clues"), MUTED)])])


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
