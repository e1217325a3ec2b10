"""The forge's tables, and the filling of their templates."""

import re
from collections.abc import Mapping
from functools import cache
from string import Template
from typing import Any

from lanternkeeper import assets
from lanternkeeper.engine.language import FALLBACK, capital


def _merged(base: Any, own: Any) -> Any:
    if isinstance(base, dict) and isinstance(own, dict):
        return base | {key: _merged(base.get(key), value) for key, value in own.items()}
    return own


@cache
def table(language: str, name: str) -> Any:
    """What a language leaves out, such as a structure's shape, is taken from English."""
    own = f"language/{language}/forge/{name}"
    return _merged(assets.load(f"language/{FALLBACK}/forge/{name}"), assets.load(own) if assets.exists(own) else {})


def cells(row: str) -> list[str]:
    return row.split(" | ")


def fill(template: str, values: Mapping[str, str]) -> str:
    """`$Who` is `$who` with a capital. A value is never read as a template."""

    def value(found: re.Match[str]) -> str:
        name = found["named"] or found["braced"]
        opens_sentence = re.search(r"(?:^|[.!?]”? |(?:^|[.!?] )“)$", template[: found.start()]) is not None
        text = values[name.lower()]
        return capital(text) if name[0].isupper() or (opens_sentence and name.lower() in _NAMES) else text

    return Template.pattern.sub(value, template)


_NAMES = ("town", "faction", "lair", "theme")
"""Values that may begin with a small "the", and begin a sentence."""


def in_passing(name: str) -> str:
    """A scene's name as it stands in the middle of a sentence."""
    return re.sub(r"^The ", "the ", name)
