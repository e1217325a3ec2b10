"""One turn as it reads on the screen. Each kind of text has a shape of its own, so that colour is never needed."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from textual.content import Content

from lanternkeeper.app.tui.prose import NOTHING, Row, framed, paragraphs, typing, wrap
from lanternkeeper.app.turn import Turn
from lanternkeeper.engine.language import clean, language
from lanternkeeper.engine.narration.plain import arithmetic

_QUOTED = re.compile(r'"[^"]*(?:"|$)|“[^”]*(?:”|$)|「[^」]*(?:」|$)')
_LOOKS = {
    "line": ("› ", "bold $primary"),
    "heading": ("", "bold"),
    "speech": ("▎ ", ""),
    "insight": ("★ ", "bold"),
    "aside": ("", "$foreground 80%"),
    "recollection": ("· ", ""),
    "roll": ("⚄ ", "$secondary"),
    "success": ("⚄ ", "$success"),
    "failure": ("⚄ ", "$error"),
    "note": ("◆ ", "$accent"),
    "choice": ("  ", "bold $warning"),
    "dimmed": ("", "dim"),
}
_VERDICTS = {"success": " ✓", "failure": " ✗"}
_PROSE = ("story", "speech", "insight", "dimmed", "handout")


@dataclass
class _Block:
    kind: str
    text: str
    title: str = ""
    voice: str = ""


def _lines_of(text: object) -> list[str]:
    return [line.strip() for line in clean(str(text)).split("\n") if line.strip()]


def _blocks(turn: Turn, handouts: Mapping[str, str], is_latest: bool) -> Iterator[_Block]:
    """Plain prose that has been retold stays until the next turn, dimmed, as it may be half read."""
    spoken = [line for event in turn.events if event.kind == "speech" for line in _lines_of(event.values["text"])]
    verdicts = {
        arithmetic(roll, language(turn.view.language)): "success" if roll.success else "failure"
        for roll in turn.rolls
        if roll.success is not None and roll.skill != "oracle"
    }
    for paragraph in turn.paragraphs if is_latest else turn.shown():
        kind, text = str(paragraph.style), clean(paragraph.text)
        if kind == "roll":
            yield _Block(verdicts.get(paragraph.text, kind), text)
        elif kind == "story" and turn.is_retold and is_latest:
            yield _Block("dimmed", text)
        elif kind == "story" and _QUOTED.search(text) and any(line in text for line in spoken):
            yield _Block("speech", text)
        elif kind in ("story", "aside"):
            yield from _with_handouts(kind, text, handouts)
        elif kind != "log":
            yield _Block(kind, text)


def _with_handouts(kind: str, text: str, handouts: Mapping[str, str]) -> Iterator[_Block]:
    """A handout's words may have been run on from the sentence before, or into the one after."""
    for title, words in handouts.items():
        for line in _lines_of(words):
            before, found, after = (part.strip() for part in text.partition(line))
            if found and (line == text or len(line) > len(title)):
                yield from [_Block(kind, before)] * bool(before)
                yield _Block("handout", line, clean(title))
                yield from [_Block(kind, after)] * bool(after)
                return
    yield _Block(kind, text)


def _joined(turn: Turn, handouts: Mapping[str, str], is_latest: bool) -> list[_Block]:
    """With each handout in one piece, and the voice after the last of the prose."""
    is_asked_for = turn.line.lower().startswith("/handout")
    subjects = {event.values.get("subject") for event in turn.events if event.kind == "detail"}
    shown = {title: text for title, text in handouts.items() if is_asked_for or title in subjects}
    blocks = [_Block("line", clean(turn.line))] * bool(turn.line)
    for block in _blocks(turn, shown, is_latest):
        if blocks and block.title and blocks[-1].title == block.title:
            blocks[-1].text += "\n" + block.text
        elif not (is_asked_for and block.text in shown):
            blocks.append(block)
    if turn.voice and (is_latest or not turn.is_retold):
        last = max((n for n, block in enumerate(blocks) if block.kind in _PROSE), default=len(blocks) - 1)
        if not turn.is_retold and blocks and blocks[last].kind in ("story", "speech"):
            blocks[last].voice = clean(turn.voice)
        else:
            blocks.insert(last + 1, _Block("story", clean(turn.voice)) if turn.is_retold else _voice(turn))
    return blocks


def _voice(turn: Turn) -> _Block:
    return _Block("story", "", voice=clean(turn.voice))


def _is_apart(before: str, kind: str) -> bool:
    if before in ("", "line"):
        return False
    is_roll = {before, kind} & {"roll", *_VERDICTS}
    return kind == "heading" or (before != "heading" and kind in _PROSE and not (is_roll and kind != "handout"))


def passage(
    turn: Turn, width: int, handouts: Mapping[str, str], is_latest: bool = False, sought: str = "", found: str = ""
) -> list[Row]:
    """`sought` text is given the style `found`."""
    rows: list[Row] = []
    before = ""
    for block in _joined(turn, handouts, is_latest):
        rows += [Row()] * _is_apart(before, block.kind)
        before = block.kind
        mark, style = _LOOKS.get(block.kind, ("", ""))
        text = Content.styled(block.text + _VERDICTS.get(block.kind, ""), style)
        if block.kind in ("story", "speech"):
            text = text.highlight_regex(_QUOTED, style="$secondary")
        if block.kind == "choice" and is_latest:
            text = typing(text, block.text.partition(".")[0])
        if block.voice:
            space = language(turn.view.language).say("space") * bool(block.text)
            text = Content.assemble(text, space, (block.voice, "italic"))
        if sought:
            text = text.highlight_regex(re.compile(re.escape(sought), re.IGNORECASE), style=found)
        rows += _shaped(block, text, width, Content.styled(mark, style or "$secondary") if mark else NOTHING)
    return rows


def _shaped(block: _Block, text: Content, width: int, lead: Content) -> list[Row]:
    if block.kind == "handout":
        return framed(block.title, paragraphs(text), width, "$primary")
    if block.kind == "heading" and text.cell_length + 2 < width:
        return [Row(text, right=Content.styled(" " + "─" * (width - text.cell_length - 1), "$primary 40%"))]
    return wrap(text, width, lead, lead if block.kind == "speech" else None)
