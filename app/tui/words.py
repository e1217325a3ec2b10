"""The screen's own words, from the catalogue."""

from lanternkeeper import assets


def word(key: str, /, **values: object) -> str:
    return str(assets.load("language/en/screen")[key]).format_map(values)


def listed(key: str) -> list[str]:
    return list(assets.load("language/en/screen")[key])
