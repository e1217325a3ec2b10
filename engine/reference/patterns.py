"""How questions of rules, lore and memory are put. The patterns are in each language's lookup.yaml."""

import re

from lanternkeeper import assets
from lanternkeeper.engine.language import FALLBACK, language_of


def code_of(text: str, usual: str = FALLBACK) -> str:
    """The language of the text, if that has patterns and cards of its own."""
    code = language_of(text, usual).code if text else usual
    return code if assets.exists(f"language/{code}/lookup") else FALLBACK


def pattern(name: str, code: str) -> str:
    return str(assets.load(f"language/{code}/lookup")[name])


def matching(name: str, text: str) -> re.Match[str] | None:
    plain = text.replace("’", "'").strip(" .!?。！？")
    return re.search(pattern(name, code_of(text)), plain, re.IGNORECASE)


def subject(name: str, text: str) -> str:
    """What a pattern's first filled group holds."""
    found = matching(name, text)
    return next(filter(None, found.groups()), "").strip() if found else ""
