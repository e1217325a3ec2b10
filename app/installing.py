"""A game that began before the set-up had finished."""

from collections.abc import Callable

from lanternkeeper.app.catalogue import Words
from lanternkeeper.app.roles import assigned
from lanternkeeper.app.settings import NONE, Settings
from lanternkeeper.models.installing import EMBEDDER, LLAMA, coming, lack
from lanternkeeper.models.urls import is_url

word = Words("games")
_KEYS = {LLAMA: "llama", EMBEDDER: "embedder"}


def status() -> str:
    """For the status bar."""
    return next((word(f"installing_{_KEYS[part]}") for part in coming()), "")


class Awaited:
    """The parts that a game wants and must do without. The player is told when that begins, and how it ends."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._states: dict[str, str] = {}

    def _look_at(self, part: str) -> str:
        why = lack(part)
        state = "coming" if part in coming() else "missing" if why else "here"
        if state != self._states.get(part, "here"):
            self._tell(word(f"{_KEYS[part]}_{state}", why=why))
        self._states[part] = state
        return state

    def usable(self, settings: Settings) -> Settings:
        """These settings, with plain narration if their model can't run yet."""
        name, _ = assigned("standard", settings)
        if settings.embeddings:
            self._look_at(EMBEDDER)
        if name == NONE or is_url(name) or settings.level == "plain":
            self._states.pop(LLAMA, None)
        elif self._look_at(LLAMA) != "here":
            return settings.model_copy(update={"level": "plain"})
        return settings

    def arrivals(self) -> list[str]:
        """Those that have come since it was last asked."""
        return [part for part, was in list(self._states.items()) if was == "coming" and self._look_at(part) == "here"]
