"""What the judge reads lines with: an embedder for each language, and perhaps a capable model."""

from collections.abc import Callable

from lanternkeeper.app import sharing
from lanternkeeper.engine.judge.reading import Reader
from lanternkeeper.models import catalogue, installing
from lanternkeeper.models.embedder import LocalEmbedder


class Embedders:
    """Each is started when it is first wanted, and shared by the judge and the journal."""

    def __init__(self, is_on: bool) -> None:
        self._is_on = is_on
        self._started: dict[str, LocalEmbedder] = {}

    def of(self, language: str) -> LocalEmbedder | None:
        name = catalogue.embedder_for(language)
        if self._is_on and name not in self._started and not installing.lack(installing.EMBEDDER):
            self._started[name] = sharing.embedder(name)
        return self._started.get(name)

    def reader(self, warn: Callable[[str], None]) -> Reader:
        return Reader(self.of, warn)

    def close(self) -> None:
        for embedder in self._started.values():
            embedder.close()
