"""The interface's own words, in the language that it is speaking."""

from typing import Any

from lanternkeeper import assets

ENGLISH = "en"
_spoken = ENGLISH


def speak(code: str) -> None:
    global _spoken
    _spoken = code


def spoken() -> str:
    return _spoken


class Words:
    """One file of `assets/language/CODE/`. What a language leaves out is taken from English."""

    def __init__(self, name: str, language: str | None = None) -> None:
        """Without a language, it goes by whichever is being spoken when a word is asked for."""
        self._name, self._language = name, language

    def __call__(self, key: str, /, **values: object) -> str:
        return str(self.entry(key)).format_map(values)

    def entry(self, key: str) -> Any:
        own = f"language/{self._language or _spoken}/{self._name}"
        if assets.exists(own) and key in assets.load(own):
            return assets.load(own)[key]
        return assets.load(f"language/{ENGLISH}/{self._name}")[key]
