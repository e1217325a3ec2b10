"""A named-entity model in a child process."""

from collections.abc import Sequence

from lanternkeeper.models import catalogue
from lanternkeeper.models.encoder import Encoder


class Tagger(Encoder):
    def __init__(self) -> None:
        super().__init__("tag_worker", catalogue.embedders()["en-entities"])

    def label(self, samples: Sequence[tuple[str, int, int]]) -> list[str]:
        """PER, LOC, ORG, MISC or O for the name between two offsets of each text. Raises ModelError."""
        return list(self._ask(samples=list(samples))["labels"])
