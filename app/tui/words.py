"""The screen's own words, from the catalogue."""

from lanternkeeper.app.catalogue import Words

word = Words("screen")


def listed(key: str) -> list[str]:
    return list(word.entry(key))
