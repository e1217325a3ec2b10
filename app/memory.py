"""One character's memory in an open game, for the commands and the server."""

from collections.abc import Callable
from functools import cached_property

from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean, language_of, one_line
from lanternkeeper.saves.faults import writing
from lanternkeeper.saves.game_file import GameFile
from lanternkeeper.saves.memories import Id, SavedMemories, id_of

SAMPLE = 9
"""So many of a character's memories decide which language they are searched in."""


def _owner(adventure: Adventure, typed: str) -> str:
    """One of the adventure's people, by id, by name, or by a word of it that is theirs alone. Or else a new one."""
    name = one_line(typed).casefold()
    if not name:
        raise LanternkeeperError("The character needs a name.")
    whole = [each for each in adventure.people if name in (each.id.casefold(), each.name.casefold())]
    partly = [each for each in adventure.people if name in each.name.casefold().split()]
    return whole[0].id if whole else partly[0].id if len(partly) == 1 else f"+{name}"


class CharacterMemory:
    def __init__(self, file: GameFile, character: str, embedders: Embedders, warn: Callable[[str], None]) -> None:
        self._file, self._embedders, self._warn = file, embedders, warn
        self._owner = _owner(file.adventure, character)

    def add(self, id: Id, text: str) -> None:
        self._file.give(self._owner, id, clean(text))
        vars(self).pop("language", None)

    @cached_property
    def language(self) -> str:
        """That of their memories, or nothing if they have none."""
        with writing(self._file.path):
            texts = SavedMemories(self._file.db).sample(self._owner, SAMPLE)
        codes = [language_of(text, self._file.adventure.language).code for text in texts]
        return max(codes, key=codes.count, default="")

    def search(self, question: str, limit: int, given_only: bool = False) -> list[tuple[Id, str]]:
        """Ids and texts, best first. Those drawn from play may hold what the player hasn't seen."""
        if not self.language:
            return []
        with writing(self._file.path):
            memories = SavedMemories(self._file.db, self._embedders.of(self.language), self._warn)
            hits = memories.search(self._owner, clean(question).strip(), limit, given_only)
        return [(id_of(hit), hit.entry.text) for hit in hits]
