"""The models that the game knows by name."""

from pathlib import Path

from pydantic import BaseModel

from lanternkeeper import assets
from lanternkeeper.engine.errors import LanternkeeperError


class ReadyMade(BaseModel):
    repo: str
    file: str


class Weights(BaseModel):
    repo: str
    revision: str
    sha256: str
    quantise: str


class Entry(BaseModel):
    name: str
    title: str
    about: str
    download: str
    languages: list[str]
    gguf: ReadyMade | None = None
    weights: Weights

    def path(self, folder: Path) -> Path:
        return folder / f"{self.name}.gguf"


def entries() -> dict[str, Entry]:
    return {name: Entry(name=name, **entry) for name, entry in assets.load("models")["language_models"].items()}


def entry(name: str) -> Entry:
    known = entries()
    if name not in known:
        raise LanternkeeperError(f"There is no model called {name!r}. The catalogue has: {', '.join(known)}.")
    return known[name]


def default() -> Entry:
    return entry(assets.load("models")["default"])


def embedders() -> dict[str, str]:
    return dict(assets.load("models")["embedders"])


def embedder_for(language: str) -> str:
    return embedders().get(language, embedders()["other"])
