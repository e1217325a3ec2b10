"""Every catalogue that a player reads has a Chinese twin."""

import re
from string import Formatter

import pytest

from lanternkeeper import assets

WORD_LISTS = {"words", "speech", "stuff", "reading", "search", "slang", "voice", "lookup", "frames", "card"}
"""Files of what is understood, or said to a model, which each language has in its own shape."""
CATALOGUES = [*sorted(set(assets.names("language/en")) - WORD_LISTS), "forge/screen", "echo/words"]
OWN_SHAPE = re.compile(
    r"pattern\w*|agreement|terms|more|names|\w+_traits|fix_verbs|refine_prompt|refine_repair|help_typing|help_keys|"
    r"pronouns|agreeing|mends|swaps|third_person|relatives"
)
"""Keys of the same kind, within the catalogues."""
ENGLISH = assets.load("language/en/messages")
GRAMMAR = {*ENGLISH["agreement"]["you"], "measure"}


def placeholders(said):
    if isinstance(said, list):
        return set().union(*map(placeholders, said))
    return {name.lower() for _, name, _, _ in Formatter().parse(str(said)) if name} - GRAMMAR


def entries(table, prefix=""):
    for key, said in table.items():
        if not OWN_SHAPE.fullmatch(str(key)):
            yield from entries(said, f"{prefix}{key}.") if isinstance(said, dict) else [(f"{prefix}{key}", said)]


@pytest.mark.parametrize("name", CATALOGUES)
def test_every_key_has_a_chinese_twin_with_the_same_placeholders(name):
    english, chinese = (dict(entries(assets.load(f"language/{code}/{name}"))) for code in ("en", "zh"))
    assert [key for key in english if key not in chinese] == []
    wanted = {key: placeholders([said, ENGLISH["more"].get(key, [])]) for key, said in english.items()}
    assert [key for key in english if placeholders(chinese[key]) != wanted[key]] == []


def test_the_things_that_turn_up_by_chance_have_chinese_names():
    assert {"oddments", "trinkets"} <= assets.load("language/zh/stuff").keys()
