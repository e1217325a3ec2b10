"""The desk's catalogues: what it says, and the cues that it reads by."""

import re
from functools import cache
from typing import Any

from lanternkeeper import assets
from lanternkeeper.app.catalogue import Words
from lanternkeeper.engine.language import HAN

LANGUAGES = ("en", "zh")
HAS_HAN = re.compile(f"[{HAN}]")

word = Words("desk/words")


def language_of_text(text: str) -> str:
    """Chinese may quote English names, and English may quote Chinese ones."""
    return "zh" if len(HAS_HAN.findall(text)) > len(re.findall(r"\b[a-z]+\b", text)) * 1.5 else "en"


def said_in(language: str, key: str) -> Any:
    return assets.load(f"language/{language}/desk/results")[key]


def say(language: str, key: str, /, **values: object) -> str:
    """A result is in the language of the text that it is about, whatever the screen speaks."""
    return str(said_in(language, key)).format_map(values)


def cues(language: str, key: str) -> Any:
    return assets.load(f"language/{language}/desk/cues")[key]


@cache
def cue(key: str) -> re.Pattern[str]:
    """The pattern of that name, for all the languages that have one."""
    tables = (assets.load(f"language/{language}/desk/cues") for language in LANGUAGES)
    return re.compile("|".join(f"(?:{table[key]})" for table in tables if key in table), re.IGNORECASE)
