"""The commands that attach and search a game's lore."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from lanternkeeper.app.catalogue import Words
from lanternkeeper.app.folders import saved_games
from lanternkeeper.app.output import Meter, answer, warn
from lanternkeeper.app.reference import Reference, cited, hit_of
from lanternkeeper.app.settings import load_settings
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine.language import clean
from lanternkeeper.saves.game_file import GameFile

say = Words("reference")


@contextmanager
def _opened(save: str) -> Iterator[Reference]:
    path = saved_games().existing(save)
    with closing(GameFile(path)) as file, closing(Embedders(load_settings().embeddings)) as embedders:
        yield Reference(file, embedders, warn)


def add(arguments: Namespace) -> int:
    with _opened(arguments.save) as reference:
        summary = reference.summary(reference.attach(Path(arguments.path).expanduser(), arguments.name, Meter()))
    answer(arguments, summary, say("lore_added", **summary))
    return 0


def list_sources(arguments: Namespace) -> int:
    with _opened(arguments.save) as reference:
        for summary in map(reference.summary, reference.sources):
            answer(arguments, summary, say("lore_listed", **summary))
    return 0


def remove(arguments: Namespace) -> int:
    with _opened(arguments.save) as reference:
        reference.detach(arguments.name)
    answer(arguments, {"name": arguments.name}, say("removed", name=arguments.name))
    return 0


def search(arguments: Namespace) -> int:
    with _opened(arguments.save) as reference:
        for line in sys.stdin:
            found = reference.search(clean(line).strip())[: arguments.k]
            answer(arguments, {"hits": list(map(hit_of, found))}, cited(found))
    return 0
