"""The command that makes an adventure from a real story, and its review line by line."""

import os
import re
import sys
from argparse import Namespace
from functools import partial
from itertools import takewhile
from pathlib import Path

from lanternkeeper.app import echoing
from lanternkeeper.app.commands.importing import keepers_view
from lanternkeeper.app.output import answer, warn
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.echo import review
from lanternkeeper.ingest.echo.draft import Draft
from lanternkeeper.ingest.echo.secrecy import discreetly
from lanternkeeper.ingest.echo.story import Story, read_file, read_stream, story_of
from lanternkeeper.ingest.echo.vocabulary import say
from lanternkeeper.ingest.forge.order import Order

_LIKE_A_PATH = re.compile(rf"[^\s{HAN}]+|[^。，]{{1,200}}\.(?:txt|md|markdown|docx?|pdf|rtf)|[~.]*/.*", re.IGNORECASE)


def echo(arguments: Namespace) -> int:
    made = discreetly(partial(_make, arguments))
    if made is None:
        warn(say("cancelled"))
        return 1
    told, adventure = made.retelling, made.adventure
    people = [vars(figure) for figure in told.anchors.people]
    facts: dict[str, object] = {
        "conflict": told.conflict,
        "premise": told.premise,
        "people": people,
        "stakes": told.anchors.stakes,
    }
    facts |= {"turning_points": told.anchors.turning_points, "replaced": made.replaced, "seed": made.seed}
    lines = [
        adventure.title,
        told.premise,
        say("replaced_count", count=len(made.replaced)),
        say("lore_at", path=made.lore),
        say("how_to_play", id=adventure.id),
    ]
    answer(arguments, keepers_view(adventure) | {"echo": facts, "lore": str(made.lore)}, "\n".join(lines))
    return 0


def _make(arguments: Namespace) -> echoing.Made | None:
    terms = {name: getattr(arguments, name) for name in ("system", "party", "level", "length")}
    order = Order(**terms, seed=echoing.fresh_seed() if arguments.seed is None else arguments.seed)
    lore = Path(arguments.lore).expanduser() if arguments.lore else None
    request = echoing.Request(order, arguments.names, arguments.places, lore)
    may_ask = not (arguments.yes or arguments.json) and sys.stdin.isatty()
    story = _given(arguments.story)
    if may_ask and not arguments.plain and sys.stdout.isatty():
        # The game's module comes first, as it sets up the keyboard before Textual is imported.
        from lanternkeeper.app.tui import application, echo  # noqa: F401

        return echo.run(request, story)
    if story is None and not may_ask:
        raise LanternkeeperError(say("no_story"))
    draft = echoing.draft_of(story or _typed(), request)
    for caution in echoing.cautions(draft):
        warn(caution)
    return echoing.make(draft, request) if not may_ask or _review(draft) else None


def _given(words: list[str]) -> Story | None:
    text = " ".join(words)
    if text in ("", "-"):
        return None if sys.stdin.isatty() else read_stream(sys.stdin.buffer)
    if _LIKE_A_PATH.fullmatch(text) or os.path.exists(text):  # noqa: PTH110
        return read_file(Path(text).expanduser())
    warn(say("in_history"))
    return story_of(text)


def _show(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


def _ask(question: str) -> str | None:
    _show(question, end="")
    line = sys.stdin.readline()
    return line.strip() if line else None


def _typed() -> Story:
    _show(say("write_lines"))
    return story_of("".join(takewhile(lambda line: line.strip() not in (".", "。"), sys.stdin)))


def _review(draft: Draft) -> bool:
    """Whether the writer wants it forged."""
    rows = _show_review(draft)
    while line := _ask(say("review_question")):
        verb, _, rest = line.partition(" ")
        try:
            if line.lower() in ("quit", "q"):
                return False
            if verb.lower() in ("name", "place") and rest:
                draft.hide("person" if verb.lower() == "name" else "place", rest)
            else:
                _change(rows[_index(line, len(rows))])
        except LanternkeeperError as error:
            _show(str(error))
        else:
            rows = _show_review(draft)
    return line is not None


def _show_review(draft: Draft) -> list[review.Row]:
    _show(f"\n{say('masked_title')}\n{draft.masked.text}")
    shown: list[review.Row] = []
    for title, rows in review.sections(draft):
        _show(f"\n{title}")
        for row in rows:
            shown.append(row)
            _show(f"{len(shown):>3}. {': '.join(filter(None, (row.label, row.text)))}")
    return shown


def _index(line: str, count: int) -> int:
    if not re.fullmatch("[0-9]{1,4}", line) or not 0 < int(line) <= count:
        raise LanternkeeperError(say("review_unknown"))
    return int(line) - 1


def _change(row: review.Row) -> None:
    for number, (label, _) in enumerate(row.choices, 1):
        _show(f"{number:>3}. {label}")
    if line := _ask(say("which")):
        row.choices[_index(line, len(row.choices))][1]()
