"""A model's download, which runs behind the game and resumes at the next start if the game is left."""

import threading
from collections.abc import Callable

from lanternkeeper.app.catalogue import named
from lanternkeeper.app.folders import models_folder
from lanternkeeper.app.tui.words import word
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.models.catalogue import Entry


class _StoppedError(Exception):
    pass


class Fetch:
    def __init__(self, entry: Entry, finished: Callable[[str], object]) -> None:
        """`finished` is called from another thread, with the fault or with nothing."""
        self.status = word("voice_progress", stage=named("Downloading"), share="")
        self._stopped = threading.Event()
        threading.Thread(target=self._run, args=(entry, finished), daemon=True).start()

    def _run(self, entry: Entry, finished: Callable[[str], object]) -> None:
        from lanternkeeper.models.pull import pull

        fault = ""
        try:
            pull(entry, models_folder(), self._progress)
        except _StoppedError:
            return
        except (LanternkeeperError, OSError) as error:
            fault = str(error)
        self.status = ""
        finished(fault)

    def _progress(self, stage: str, done: int, total: int) -> None:
        if self._stopped.is_set():
            raise _StoppedError
        self.status = word("voice_progress", stage=named(stage), share=f"{done / total:.0%}" if total else "")

    def stop(self) -> None:
        self._stopped.set()
        self.status = ""
