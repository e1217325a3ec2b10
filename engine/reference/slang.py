"""Players say "nat 1" and "AC" where a rulebook says "roll a 1" and "Armor Class"."""

import re
from functools import cache

from lanternkeeper import assets


@cache
def _glossary() -> list[tuple[re.Pattern[str], str]]:
    tables = (assets.load(f"language/{code}/slang") for code in ("en", "zh"))
    return [
        (re.compile(rf"(?<![a-z0-9])(?:{said})(?:e?s|e?d|ing)?(?![a-z0-9])"), printed)
        for table in tables
        for printed, said in table.items()
    ]


def plainer(question: str) -> list[str]:
    """The books' terms for what the question says in the table's."""
    text = question.lower().replace("’", "'")
    return [printed for said, printed in _glossary() if said.search(text)]
