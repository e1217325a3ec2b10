"""The commands that list and fetch models."""

import sys
from argparse import Namespace

from lanternkeeper.app.folders import models_folder
from lanternkeeper.app.output import answer
from lanternkeeper.app.roles import is_downloaded
from lanternkeeper.models import catalogue

EMBEDDERS = "embedders"


def list_models(arguments: Namespace) -> int:
    for name, entry in catalogue.entries().items():
        is_here = is_downloaded(entry)
        status = "Downloaded." if is_here else f"To download: {entry.download}."
        answer(arguments, {"name": name, "downloaded": is_here}, f"{name}: {entry.about} {status}")
    return 0


def pull_model(arguments: Namespace) -> int:
    from lanternkeeper.models import pull

    if arguments.name == EMBEDDERS:
        paths = {name: pull.pull_embedder(name) for name in catalogue.embedders().values()}
    else:
        paths = {arguments.name: pull.pull(catalogue.entry(arguments.name), models_folder(), _Meter())}
    for name, path in paths.items():
        answer(arguments, {"name": name, "path": str(path)}, f"{name} is at {path}")
    return 0


class _Meter:
    """Progress on standard error, a line for every twentieth of the work."""

    def __init__(self) -> None:
        self._last = ""

    def __call__(self, stage: str, done: int, total: int) -> None:
        text = f"{stage}: {done * 20 // total * 5}%" if total else f"{stage}…"
        if text != self._last:
            print(text, file=sys.stderr, flush=True)
        self._last = text
