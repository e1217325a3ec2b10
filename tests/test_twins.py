"""Every catalogue that a player reads has a Chinese twin."""

from string import Formatter

import pytest

from lanternkeeper import assets

NOT_FOR_READING = {"words", "speech", "stuff", "reading", "search", "slang", "voice", "lookup", "frames"}
CATALOGUES = [
    *(name for name in assets.names("language/en") if name not in NOT_FOR_READING),
    "forge/screen",
    "echo/words",
]
GRAMMAR = {*assets.load("language/en/messages")["agreement"]["you"], "measure"}
ENGLISH_ALONE = {"agreement", "terms", "more", "idle_traits", "unlisted_traits", "names"}


def placeholders(said):
    if isinstance(said, list):
        return set().union(*map(placeholders, said))
    return {name.lower() for _, name, _, _ in Formatter().parse(str(said)) if name} - GRAMMAR


def entries(table, prefix=""):
    for key, said in table.items():
        if isinstance(said, dict) and key not in ENGLISH_ALONE:
            yield from entries(said, f"{prefix}{key}.")
        elif key not in ENGLISH_ALONE and not str(key).startswith("pattern_"):
            yield f"{prefix}{key}", said


@pytest.mark.parametrize("name", CATALOGUES)
def test_every_key_has_a_chinese_twin_with_the_same_placeholders(name):
    english, chinese = (dict(entries(assets.load(f"language/{code}/{name}"))) for code in ("en", "zh"))
    more = assets.load("language/en/messages")["more"]
    assert {key: said for key, said in english.items() if key not in chinese} == {}
    differing = [
        key for key, said in english.items() if placeholders([said, more.get(key, [])]) != placeholders(chinese[key])
    ]
    assert differing == []
