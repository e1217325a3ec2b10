import re
from pathlib import Path

import pytest
import yaml

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.solver import verify
from lanternkeeper.engine.validation import read_adventure
from lanternkeeper.saves import library
from tests.players import Sitting, follow


@pytest.fixture
def example():
    """The example in the format's own documentation."""
    page = (Path(__file__).parent.parent / "docs" / "adventure-format.md").read_text(encoding="utf-8")
    return yaml.safe_load(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])


def test_the_documented_example_can_be_won(example):
    adventure = read_adventure(example, "example")
    assert verify(adventure).problems == []
    assert follow(Sitting(adventure)).ending.won


def test_the_solver_finds_a_key_behind_its_own_door(example):
    example["things"][0]["at"] = "vault"
    verdict = verify(read_adventure(example, "example"))
    assert not verdict.finishable
    assert "The scene 'Vault' can't be reached." in verdict.problems


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda a: a.update(start="attic"), "no scene 'attic'"),
        (lambda a: a.update(system="gurps"), "no rule system 'gurps'"),
        (lambda a: a.update(format=2), "needs a newer Lanternkeeper"),
        (lambda a: a.update(titel="x"), "titel: Extra inputs"),
        (lambda a: a["scenes"][0]["exits"][0].update(needs="has:crowbar"), "no thing 'crowbar'"),
        (lambda a: a["scenes"][0]["exits"][0].update(needs="opend"), "no tag 'opend'"),
        (lambda a: a["things"][0]["actions"][0]["check"].update(skills="juggling"), "no skill 'juggling'"),
        (lambda a: a["things"][0]["actions"][0]["outcome"].update(harm="5d7zz"), "not a dice formula"),
        (lambda a: a["things"][0].update(id="vault"), "'vault' is used twice"),
        (lambda a: a["scenes"][1].update(name="Hall"), "'Hall' is used twice"),
    ],
)
def test_a_faulty_adventure_is_refused_by_name(example, change, cause):
    change(example)
    with pytest.raises(LanternkeeperError, match=cause):
        read_adventure(example, "example")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_editors_save_them(example, tmp_path, encoding):
    example["title"] = "Café \x1b[31m地窖"
    path = tmp_path / "a.yaml"
    path.write_bytes(yaml.safe_dump(example, allow_unicode=True).replace("\n", "\r\n").encode(encoding))
    assert library.read_file(path).title == "Café 地窖"


@pytest.mark.parametrize(
    ("text", "cause"), [("a: [", "not valid YAML"), ("", "not an adventure"), ("a: &a [*a]", "too much")]
)
def test_files_that_are_no_adventure(tmp_path, text, cause):
    (tmp_path / "a.yaml").write_text(text)
    with pytest.raises(LanternkeeperError, match=cause):
        library.read_file(tmp_path / "a.yaml")
