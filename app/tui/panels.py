"""The panels beside the story: sheet, fight, clues and log. Outside text is never parsed as markup."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from lanternkeeper.app.tui.changes import GLANCE, HEALTH, Changes, mark
from lanternkeeper.app.tui.hints import say
from lanternkeeper.app.tui.prose import MUTED as MUTED
from lanternkeeper.app.tui.prose import NOTHING, Layout, Prose, Row, fitted, flow, typing, wrap
from lanternkeeper.app.tui.sheets import section_text, sheet_text
from lanternkeeper.app.tui.words import listed, word
from lanternkeeper.app.turn import Turn
from lanternkeeper.engine.language import capital, language, one_line
from lanternkeeper.engine.view import Figure, PlayerView

LOG_LINES = 120
ROOMY = 50
"""From this width, a fight is shown in full."""
NAME_WIDTH = 22
_CHANGES = ("change", "foe_change")
_DOWN = f"strike {MUTED}"
_SIDES = {"hero": "bold $accent", "ally": "$secondary", "foe": "$error"}
_AT_HAND = ("pools", "coins", "inventory", "spells", "skills")


def stack(lines: Iterable[Content | str]) -> Content:
    return Content("\n").join(line if isinstance(line, Content) else Content(line) for line in lines)


def _bar(value: int, most: int, width: int) -> Content:
    full = max(0, min(width, -(-width * value // most)))
    colour = "$success" if value * 2 > most else "$warning" if value * 4 > most else "$error"
    return Content.assemble(("■" * full, colour), ("·" * (width - full), MUTED))


def _short(name: str, view: PlayerView, width: int) -> str:
    """Without its article, and if need be, a first name alone, or what tells one of a band from the others."""
    words = one_line(name).split(" ")
    if len(words) > 1 and words[0].lower() in language(view.language).words["articles"].split():
        del words[0]
    whole = " ".join(words)
    return whole if cell_len(whole) <= width else words[0] if words[0].istitle() else whole.partition("·")[0]


def _remarks(figure: Figure, view: PlayerView, is_foe: bool) -> str:
    distances = listed("zones")
    away = [distances[min(figure.zones_away, len(distances) - 1)]] * bool(is_foe and view.order and figure.zones_away)
    return say("comma").join(away + figure.conditions).lower()


def _figure(figure: Figure, view: PlayerView, colour: str, width: int, sign: Content) -> Content:
    room = width - 11 - sign.cell_length
    name = fitted(Content.styled(_short(figure.name, view, room), colour), room)
    return Content.assemble(name, " ", _bar(figure.hp, figure.max_hp, 4), f" {figure.hp}/{figure.max_hp}", sign)


def sheet(view: PlayerView, changed: Changes, in_full: bool, width: int) -> Iterator[Row]:
    """What matters from turn to turn, what has just changed, and where there is room, what is carried and known."""
    lines = [Content.styled(one_line(view.hero), "bold"), *[Content.styled(capital(view.role), MUTED)] * in_full]
    health = _bar(view.hp, view.max_hp, 10) + f" {view.hp}/{view.max_hp}"
    lines.append(Content.assemble((f"{word('hp')} ", MUTED), health, mark(changed, GLANCE, HEALTH)))
    yield from (row for line in lines for row in wrap(line, width))
    vitals = (Content.assemble((f"{k} ", MUTED), v, mark(changed, GLANCE, k)) for k, v in view.vitals.items())
    yield from flow(vitals, width, gap=2)
    if view.conditions:
        yield from wrap(Content.styled(say("comma").join(view.conditions), "$warning"), width)
    for each in [] if view.order else [*view.companions, *view.foes]:
        is_foe = each not in view.companions
        sign = NOTHING if is_foe else mark(changed, GLANCE, each.name)
        yield Row(_figure(each, view, _SIDES["foe" if is_foe else "ally"], width, sign))
        if remarks := _remarks(each, view, is_foe):
            yield from wrap(Content.styled(remarks, MUTED), width, Content(" "))
    sections = {each.id: each for each in view.sheets[0].sections}
    said = (GLANCE, "vitals") if view.sheets[0].level else (GLANCE, "vitals", "pools")
    at_hand = [id for id in _AT_HAND if in_full and id in sections and id not in said]
    for change in changed.values():
        is_replaced = change.section == "coins" and change.after is None
        if change.section not in said and not is_replaced and (change.section not in at_hand or change.after is None):
            value = change.after if change.before is not None and change.after and len(change.after) < width else ""
            sign = Content.styled("*", "bold $warning") if change.section == "coins" else change.mark
            yield from wrap(f"{change.label} {value}", width, Content.assemble(sign, " "))
    for id in at_hand:
        yield Row()
        yield from (row for line in section_text(sections[id], width, changed) for row in wrap(line, width))


def whole_sheets(view: PlayerView, changed: Changes, width: int) -> list[Row]:
    hero, *others = view.sheets
    notes = [Content.assemble(name, " ", (about, "dim")) for name, about in hero.spell_notes]
    parts = [sheet_text(hero, width, changed), *[stack(notes)] * bool(notes), *(sheet_text(s, width) for s in others)]
    return wrap(Content("\n\n").join(parts), width)


def fight(view: PlayerView, turns: Sequence[Turn], width: int) -> Iterator[Row]:
    """The order of play. A click on a foe attacks it. Where it is narrow, it stands in for the sheet."""
    is_roomy = width >= ROOMY
    wounds = [e.values for turn in turns if turn.number == view.turn for e in turn.events if e.kind in _CHANGES]
    health = {each["id"]: int(each["before"]) for each in reversed(wounds) if each["what"] == "hp"}
    figures = {word("hp"): f"{view.hp}/{view.max_hp}", **view.vitals}
    if is_roomy:
        yield from (*wrap(Content.styled(capital(view.round), MUTED), width), Row())
    else:
        yield from flow((Content.assemble((f"{k} ", MUTED), v) for k, v in figures.items()), width, gap=2)
    for each in view.order:
        figure, room = each.figure, NAME_WIDTH if is_roomy else width - 14
        rise = figure.hp - health.get(each.id, figure.hp)
        line = Content.assemble(
            ("▶" if each.is_acting else " ", "bold $accent"),
            ("†" if each.side == "foe" else " ", "$error"),
            fitted(Content.styled(_short(figure.name, view, room), _SIDES[each.side] if each.is_up else _DOWN), room),
            " ",
            _bar(figure.hp, figure.max_hp, 16 if is_roomy else 4),
            f" {figure.hp:>3}/{figure.max_hp:<3}" if is_roomy else f" {figure.hp:>2}",
            (f" {'▲' if rise > 0 else '▼'}{abs(rise)}" * bool(rise), "bold $warning"),
        )
        remarks = Content.styled(_remarks(figure, view, each.side == "foe" and each.is_up), MUTED)
        if remarks and line.cell_length + 2 + remarks.cell_length <= width:
            line, remarks = Content.assemble(line, "  ", remarks), NOTHING
        yield Row(typing(line, each.line) if each.line else line)
        if remarks and (each.is_up or each.side != "foe"):
            yield from wrap(remarks, width, Content("   "))


def clues(view: PlayerView, width: int) -> Iterator[Row]:
    yield from wrap(Content.styled(view.goal, "bold"), width, Content.styled("▸ ", "$accent")) if view.goal else ()
    for title in view.quests:
        yield from wrap(title, width, Content.styled("▹ ", "$accent"))
    for clock in view.clocks:
        yield from wrap(Content.styled(clock, "$warning"), width, Content.styled("◷ ", "$warning"))
    yield Row()
    for clue in reversed(view.clues):
        yield from wrap(clue, width, Content.styled("· ", MUTED))
    yield from () if view.clues else wrap(Content.styled(say("no_clues"), MUTED), width)


def log(turns: Sequence[Turn], width: int, most: int = LOG_LINES) -> list[Row]:
    entries = [(turn.number, each) for turn in turns for each in turn.paragraphs if each.style in ("roll", "log")]
    rows = []
    for number, each in entries[-most:]:
        text = Content.styled(each.text, "" if number == entries[-1][0] else MUTED)
        rows += wrap(text, width, Content.styled(f"{number} ", "$accent"), Content(" "))
    return rows or wrap(Content.styled(word("no_rolls"), MUTED), width)


class Panel(VerticalScroll, can_focus=False):
    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._body = Prose()

    def compose(self) -> ComposeResult:
        yield self._body

    def show(self, title: str, layout: Layout) -> None:
        if self.border_title != title:
            self.border_title = Content(title)
        self._body.show(layout)
