"""An adventure while it is being edited. Each change is stored at once. It needs no screen."""

from lanternkeeper.app import adventures
from lanternkeeper.ingest.revising.edits import Edit
from lanternkeeper.ingest.revising.history import Entry, History, restore, revise


class Draft:
    def __init__(self, id: str) -> None:
        self.module = adventures.shelf().module(id)
        self._restore(self.module.history())

    def _restore(self, history: History) -> None:
        revised = restore(self.module.imported, history)
        self.history, self.adventure, self.skipped = history, revised.adventure, revised.skipped

    def make(self, edit: Edit) -> list[str]:
        """What had to be mended. An edit that is refused raises, and changes nothing."""
        with self.module.changing() as history:
            if history != self.history:
                self._restore(history.model_copy(deep=True))
            entry = Entry.of(self.adventure, edit)
            revised = revise(self.adventure, entry)
            history.edits.append(entry)
        self.history, self.adventure = history, revised.adventure
        return revised.mended

    def take_back(self, entry: Entry) -> None:
        """The author's edit, or the model's."""
        with self.module.changing() as history:
            for entries in (history.edits, *history.refined.values()):
                if places := [number for number, each in enumerate(entries) if each == entry]:
                    del entries[places[-1]]
                    break
        self._restore(history)
