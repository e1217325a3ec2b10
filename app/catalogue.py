"""The interface's own words, in the language that it is speaking."""

import locale
import os
from typing import Any

from lanternkeeper import assets

ENGLISH = "en"
_spoken = ENGLISH


def speak(code: str) -> None:
    global _spoken
    _spoken = code


def spoken() -> str:
    return _spoken


def follow(setting: str, adventure_language: str | None = None) -> None:
    """Speak the player's own choice, or else the adventure's language, or before a game the system's."""
    speak(setting if setting != "auto" else adventure_language or _system_language())


def _system_language() -> str:
    named = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    is_chinese = (named or locale.setlocale(locale.LC_CTYPE)).lower().startswith(("zh", "chinese"))
    return "zh" if is_chinese else ENGLISH


class Words:
    """One file of `assets/language/CODE/`. What a language leaves out is taken from English."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(self, key: str, /, **values: object) -> str:
        return str(self.entry(key)).format_map(values)

    def entry(self, key: str) -> Any:
        own = f"language/{_spoken}/{self._name}"
        if assets.exists(own) and key in assets.load(own):
            return assets.load(own)[key]
        return assets.load(f"language/{ENGLISH}/{self._name}")[key]
