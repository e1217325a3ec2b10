"""The judge's reading of a line's meaning: its learned weights, a model's counsel, and the `judge` command."""

import json
from contextlib import closing

import pytest

from lanternkeeper import assets
from lanternkeeper.app.table import Table
from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.judge import counsel
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.language import language
from lanternkeeper.models import teach
from tests.players import answers

GOOD = json.dumps({"intent": "move", "deed": "", "skill": "stealth"})


class Adviser:
    def __init__(self, *replies):
        self.replies, self.prompts = list(replies), []

    def answer(self, prompt, schema):
        self.prompts.append(prompt)
        if not self.replies:
            raise ModelError("it has stopped")
        return self.replies.pop(0)


@pytest.mark.parametrize("code", teach.LANGUAGES)
def test_the_learned_weights_are_made_from_the_present_examples(code):
    for name in assets.names(f"language/{code}/examples"):
        assert assets.load(f"language/{code}/learned/{name}")["made_from"] == teach.fingerprint(code, name)


@pytest.mark.parametrize(
    ("replies", "advice", "calls"),
    [
        ([GOOD], ("move", "", "stealth"), 1),
        (['{"intent": "win"}', GOOD], ("move", "", "stealth"), 2),
        (["[", "[]", GOOD], None, 2),
        ([], None, 1),
    ],
)
def test_a_model_gets_one_repair(replies, advice, calls):
    adviser = Adviser(*replies)
    assert counsel.ask(adviser, Line("off we go", language("en")), ["move"], ["hide"], ["stealth"]) == advice
    assert len(adviser.prompts) == calls


def test_a_real_model_answers_under_the_schema(tiny_model, monkeypatch):
    monkeypatch.setenv("LANTERNKEEPER_MODEL_JUDGES", "true")
    with closing(Table.open("low-water", save="s", seed=1, model=str(tiny_model))) as table:
        list(table.play("read the notice"))
        advice = counsel.ask(table._narrator, Line("off we go", language("en")), ["move", "look"], ["hide"], ["climb"])
    assert advice[0] in ("move", "look")


@pytest.mark.parametrize("by_meaning", [False, True])
def test_the_command_judges_each_line_in_either_language(request, by_meaning):
    if by_meaning:
        request.getfixturevalue("real_embedder")
    lines = ["I creep past the sleeping guard on tiptoe", "我仔细搜查书桌的抽屉", "", "🎲" * 10_000]
    found = answers("judge", "--system", "d100", lines=lines)
    assert len(found) == len(lines)
    assert (found[0]["skills"][0], found[1]["skills"][0], found[1]["intent"]) == ("stealth", "spot_hidden", "search")
