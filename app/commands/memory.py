"""`memory add` and `memory search`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from lanternkeeper.app.folders import saved_games
from lanternkeeper.app.memory import CharacterMemory
from lanternkeeper.app.output import answer, warn
from lanternkeeper.app.settings import load_settings
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.saves.game_file import GameFile
from lanternkeeper.saves.memories import Id


@contextmanager
def _opened(arguments: Namespace) -> Iterator[CharacterMemory]:
    path = saved_games().existing(arguments.save)
    with closing(GameFile(path)) as file, closing(Embedders(load_settings().embeddings)) as embedders:
        yield CharacterMemory(file, arguments.character, embedders, warn)


def _read(line: str, number: int) -> tuple[Id, str]:
    try:
        entry = json.loads(line)
    except (ValueError, RecursionError):
        entry = None
    if not isinstance(entry, dict) or type(entry.get("id")) not in (str, int) or not isinstance(entry.get("text"), str):
        raise LanternkeeperError(
            f'Line {number} is not a JSON object with an "id" and a "text". The lines before it were added.'
        )
    return entry["id"], entry["text"]


def add(arguments: Namespace) -> int:
    if not saved_games().has(arguments.save):
        from lanternkeeper.app.table import Table

        Table.open(save=arguments.save, model="none").close()
        warn(f"There was no game called {arguments.save!r}, so one has been begun.")
    with _opened(arguments) as memory:
        for number, line in enumerate(sys.stdin, 1):
            if line.strip():
                id, text = _read(line.lstrip("\ufeff"), number)
                memory.add(id, text)
                answer(arguments, {"id": id}, clean(f"Added {id}"))
    return 0


def search(arguments: Namespace) -> int:
    with _opened(arguments) as memory:
        if not memory.language:
            warn(clean(f"{arguments.character!r} remembers nothing in this game."))
        for line in sys.stdin:
            found = memory.search(line, arguments.k)
            readable = "\n".join(clean(f"{id}: {text}") for id, text in found) or "Nothing is remembered."
            answer(arguments, {"ids": [id for id, _ in found]}, readable + "\n")
    return 0
