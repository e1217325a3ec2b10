"""The models that the game knows by name."""

from pathlib import Path

from pydantic import BaseModel

from lanternkeeper import assets
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.models.machine import Machine

OTHER_PROGRAMS = 2.0
"""The GB of memory that are left to the system."""


class ReadyMade(BaseModel):
    repo: str
    file: str


class Weights(BaseModel):
    repo: str
    revision: str
    files: dict[str, str]
    """Each with its SHA-256."""
    template: str = ""
    """The file of its chat template, unless that is plain ChatML."""
    size: float
    quantise: str


class Entry(BaseModel):
    name: str
    title: str
    about: str
    parameters: float
    size: float
    memory: float
    cores: int
    licence: str
    languages: list[str]
    was_run: bool = False
    """The project's own measurements or tests have run it."""
    is_for_tests: bool = False
    gguf: ReadyMade | None = None
    weights: Weights | None = None

    @property
    def download(self) -> str:
        converted = f", or {self.weights.size} GB where it has to be converted" if self.gguf and self.weights else ""
        return f"{self.size} GB{converted}"

    def fits(self, machine: Machine) -> bool:
        return self.memory + OTHER_PROGRAMS <= machine.memory

    def is_quick(self, machine: Machine) -> bool:
        return bool(machine.gpu) or self.cores <= machine.cores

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


def recommended(machine: Machine, language: str = "en") -> Entry | None:
    """The best that knows the language, fits, and is quick. Failing that, the smallest that knows it and fits."""
    able = [e for e in entries().values() if language in e.languages and e.fits(machine) and not e.is_for_tests]
    return next((each for each in able if each.is_quick(machine)), able[-1] if able else None)


def embedders() -> dict[str, str]:
    """The small models that install fetches: an embedder by its language, and others as `LANGUAGE-JOB`."""
    return dict(assets.load("models")["embedders"])


def embedder_for(language: str) -> str:
    return embedders().get(language, embedders()["other"])


def reranker_for(language: str) -> str:
    return embedders().get(f"{language}-reranker", "")
