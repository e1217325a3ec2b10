"""Traditional and simplified Chinese characters, taken as the same."""

import re
from functools import cache
from typing import Any

from lanternkeeper.engine.language import HAN

_CHARACTER = re.compile(f"[{HAN}]")
_CLASS_OR_CHARACTER = re.compile(rf"(?<!\\)\[(?:\\.|[^\]\\])*\]|[{HAN}]")


@cache
def _converter(name: str) -> Any:
    import opencc  # Only Chinese needs its dictionaries.

    return opencc.OpenCC(name)


@cache
def _converted(character: str, name: str) -> str:
    return str(_converter(name).convert(character))[:1] or character


def simplified(text: str) -> str:
    """Character for character, so that places in the text stay as they are."""
    return _CHARACTER.sub(lambda found: _converted(found[0], "t2s"), text)


def _forms(found: re.Match[str]) -> str:
    return "".join(dict.fromkeys([found[0], *(_converted(found[0], name) for name in ("s2t", "s2tw", "s2hk"))]))


def in_any_form(pattern: str) -> str:
    """A regular expression in simplified characters, made to match traditional ones too."""
    return _CLASS_OR_CHARACTER.sub(
        lambda found: _CHARACTER.sub(_forms, found[0] if found[0][0] == "[" else f"[{found[0]}]"), pattern
    )
