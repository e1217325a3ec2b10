"""Which language the interface speaks."""

import locale
import os

from lanternkeeper.assets.interface import ENGLISH, Words, speak, spoken

__all__ = ["ENGLISH", "Words", "follow", "named", "notice", "speak", "spoken"]

notice = Words("notices")


def named(english: str) -> str:
    """What the interface calls a setting's value, or says for a description that is stored in English."""
    return str(notice.entry("own_names").get(english, english))


def follow(setting: str, adventure_language: str | None = None) -> None:
    """Speak the player's own choice, or else the adventure's language, or before a game the system's."""
    speak(setting if setting != "auto" else adventure_language or _system_language())


def _system_language() -> str:
    named = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    is_chinese = (named or locale.setlocale(locale.LC_CTYPE)).lower().startswith(("zh", "chinese"))
    return "zh" if is_chinese else ENGLISH
