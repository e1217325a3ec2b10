"""A game that began before the set-up had finished."""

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


def awaited(settings: Settings) -> set[str]:
    """The parts that these settings call for, and that aren't here."""
    name, _ = assigned("standard", settings)
    wanted = {EMBEDDER: settings.embeddings, LLAMA: name != NONE and not is_url(name) and settings.level != "plain"}
    return {part for part, is_wanted in wanted.items() if is_wanted and lack(part)}


def news(part: str) -> str:
    """What the player is told of a part that was awaited."""
    state = "coming" if part in coming() else "missing" if lack(part) else "here"
    return word(f"{_KEYS[part]}_{state}", why=lack(part))
