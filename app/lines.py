"""The line modes: --plain for screen readers and pipes, --json for programs."""

import sys
from collections.abc import Iterator

from lanternkeeper.app.catalogue import notice
from lanternkeeper.app.output import emit, warn
from lanternkeeper.app.table import Table
from lanternkeeper.app.turn import Turn
from lanternkeeper.engine.language import language

QUIT = ("/quit", "/exit", "/q")


def play_json(table: Table) -> None:
    _answer_json(table.opening())
    for line in sys.stdin:
        if line.strip().lower() in QUIT:
            _answer_json(table.play("/save"))
            return
        _answer_json(table.play(line))


def _answer_json(parts: Iterator[Turn | str]) -> None:
    turn, *_ = parts
    assert isinstance(turn, Turn)
    for each in turn.notices:
        warn(each)
    emit(turn.to_json())


def play_plain(table: Table) -> None:
    _answer_plain(table, table.opening())
    while True:
        try:
            line = input("> " if sys.stdin.isatty() else "")
        except EOFError:
            line = QUIT[0]
        if line.strip().lower() in QUIT:
            warn(notice("saved_as", save=table.save))
            return
        _answer_plain(table, table.play(line))


def _answer_plain(table: Table, parts: Iterator[Turn | str]) -> None:
    turn = next(parts)
    assert isinstance(turn, Turn)
    if turn.may_be_retold:
        list(parts)
    print(turn.text, flush=True)
    for sentence in parts:
        print(sentence, flush=True)
    for each in turn.notices:
        warn(each)
    if table.settings.suggestions and turn.view.suggestions and not turn.view.choices:
        said = language(turn.view.language)
        print(said.typeset(said.say("aside_try", ideas="; ".join(turn.view.suggestions))))
    print(flush=True)
