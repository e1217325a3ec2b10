import pytest

from lanternkeeper import assets
from lanternkeeper.engine.solver import verify
from lanternkeeper.saves import library
from tests.players import Sitting, follow

PROSE = {
    "title", "blurb", "notes", "opening", "text", "name", "shown", "again", "otherwise", "label", "say", "here",
    "about", "repute", "fallback", "shrugs",
}  # fmt: skip


def mystery(id="zh-low-water"):
    return next(each for each in library.built_in() if each.id == id)


def skeleton(data, key=""):
    """An adventure without its words. An outcome's `name` is an id, and stays."""
    if isinstance(data, dict):
        is_outcome = key in ("greeting", "outcome", "failure")
        return {
            name: bool(value) if name in PROSE and not (is_outcome and name == "name") else skeleton(value, name)
            for name, value in data.items()
            if name not in ("aliases", "words")
        }
    return [skeleton(each, key) for each in data] if isinstance(data, list) else data


def test_the_two_editions_of_the_mystery_differ_only_in_their_words():
    english, chinese = (skeleton(assets.load(f"adventures/{id}")) for id in ("low-water", "zh-low-water"))
    assert chinese == english | {"id": "zh-low-water", "language": "zh"}


def test_the_chinese_edition_verifies_and_is_not_the_default():
    assert verify(mystery()).problems == []
    assert library.built_in()[0].id == "low-water"


@pytest.mark.parametrize("seed", [1, 2])
def test_the_suggestions_win_the_chinese_edition(seed):
    assert follow(Sitting(mystery(), seed, seed)).ending.won
