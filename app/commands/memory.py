"""`memory add` and `memory search`."""

import json
import sys
from argparse import Namespace
from contextlib import closing

from lanternkeeper.app.folders import saved_games
from lanternkeeper.app.output import answer, warn
from lanternkeeper.app.settings import load_settings
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean, language_of
from lanternkeeper.saves.game_file import GameFile
from lanternkeeper.saves.memories import Id, SavedMemories, id_of
from lanternkeeper.saves.reading import writing

SAMPLE = 9
"""So many of a character's memories decide which language they are searched in."""


def _owner(adventure: Adventure, typed: str) -> str:
    """One of the adventure's people, by id, by name, or by a word of it that is theirs alone. Or else a new one."""
    name = " ".join(clean(typed).casefold().split())
    if not name:
        raise LanternkeeperError("--character needs a name.")
    whole = [each for each in adventure.people if name in (each.id.casefold(), each.name.casefold())]
    partly = [each for each in adventure.people if name in each.name.casefold().split()]
    return whole[0].id if whole else partly[0].id if len(partly) == 1 else f"+{name}"


def _read(line: str, number: int) -> tuple[Id, str]:
    try:
        entry = json.loads(line)
    except (ValueError, RecursionError):
        entry = None
    if not isinstance(entry, dict) or type(entry.get("id")) not in (str, int) or not isinstance(entry.get("text"), str):
        raise LanternkeeperError(
            f'Line {number} is not a JSON object with an "id" and a "text". The lines before it were added.'
        )
    return entry["id"], clean(entry["text"])


def add(arguments: Namespace) -> int:
    if not saved_games().has(arguments.save):
        from lanternkeeper.app.table import Table

        Table.open(save=arguments.save, model="none").close()
        warn(f"There was no game called {arguments.save!r}, so one has been begun.")
    with closing(GameFile(saved_games().existing(arguments.save))) as file:
        owner = _owner(file.adventure, arguments.character)
        with writing(file.path):
            memories = SavedMemories(file.db)
        for number, line in enumerate(sys.stdin, 1):
            if line.strip():
                id, text = _read(line.lstrip("\ufeff"), number)
                with writing(file.path):
                    memories.add(owner, id, text)
                answer(arguments, {"id": id}, clean(f"Added {id}"))
    return 0


def search(arguments: Namespace) -> int:
    path = saved_games().existing(arguments.save)
    with closing(GameFile(path)) as file, closing(Embedders(load_settings().embeddings)) as embedders:
        owner = _owner(file.adventure, arguments.character)
        with writing(path):
            codes = [
                language_of(text, file.adventure.language).code for text in SavedMemories(file.db).sample(owner, SAMPLE)
            ]
            memories = SavedMemories(file.db, embedders.of(max(codes, key=codes.count)) if codes else None, warn)
        if not codes:
            warn(clean(f"{arguments.character!r} remembers nothing in this game."))
        for line in sys.stdin:
            with writing(path):
                hits = memories.search(owner, clean(line).strip(), arguments.k)
            readable = "\n".join(clean(f"{id_of(hit)}: {hit.entry.text}") for hit in hits) or "Nothing is remembered."
            answer(arguments, {"ids": [id_of(hit) for hit in hits]}, readable + "\n")
    return 0
