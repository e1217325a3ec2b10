"""The word lists that reading goes by, in all languages at once."""

import re
from functools import cache

from lanternkeeper import assets


@cache
def words(name: str) -> tuple[str, ...]:
    files = (f"language/{code}/reading" for code in ("en", "zh"))
    lists = (assets.load(file).get(name, []) for file in files)
    return tuple(word for each in lists for word in (each.split() if isinstance(each, str) else each))


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile("(?:" + "|".join(words(name)) + ")", re.IGNORECASE)
