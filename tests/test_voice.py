import itertools

import pytest

from lanternkeeper.app import roles
from lanternkeeper.app.table import Table
from lanternkeeper.engine.language import language
from lanternkeeper.engine.narration.guard import objection
from tests.players import Follower, answer

KNOWN = "The Quay. Boats creak at their moorings. Hester Quill stands by a door."


@pytest.mark.parametrize(
    ("sentence", "fault"),
    [
        ("The air smells of tar and wet rope.", ""),
        ("The shadows lie long around Hester.", ""),
        ("You open the door and step through.", "speaks for the player"),
        ("The light falls on a brass key.", "names what is not there"),
        ("The shadows hide Captain Marsh.", "names what is not there"),
        ("Somewhere, a stranger coughs softly.", "names what is not there"),
        ("Overhead, seven gulls wheel and cry.", "gives a number"),
        ("The roll of 5d7zz is a success.", "malformed"),
        ("The dice favour the bold tonight.", "talks of the machinery"),
        ("The door suddenly opens on darkness.", "makes something happen"),
        ("Her voice is thick with guilt.", "gives a verdict"),
        ('{"text": "The air is cold."}', "malformed"),
        ("The air is cold.</think>", "malformed"),
        ("The cold cold cold cold cold air.", "repeats"),
        ("Boats creak at their moorings again.", "repeats"),
        ("The air smells of old flour and damp sacking.", "repeats"),
        ("Gulls bicker over the wet slates.", "repeats"),
    ],
)
def test_the_guard(sentence, fault):
    assert objection(sentence, KNOWN, ["Gulls bicker on the slates."], language("en")) == fault


class Scripted:
    def __init__(self, pieces):
        self.pieces, self.prompts = pieces, []

    def prepare(self, prefix): ...

    def close(self): ...

    def ready(self):
        return True

    def complete(self, prompt, usage, cancelled):
        self.prompts.append(prompt.prefix + prompt.text)
        yield from self.pieces


@pytest.fixture
def scripted(monkeypatch):
    def use(pieces):
        model = Scripted(pieces)
        monkeypatch.setattr(roles, "_connect", lambda *_: model)
        return model

    return use


def test_the_turn_comes_first_and_the_voice_is_stored_after_it(scripted):
    scripted([" tar and", " wet rope.", " You leave."])
    with Table.open(save="a", seed=1, model="x.gguf") as table:
        parts = table.play("go to the quay")
        turn = next(parts)
        assert (turn.voice, table.history(1)[0].number) == ("", 1)
        (sentence,) = parts
        assert sentence.endswith("tar and wet rope.")
        assert turn.text.endswith(sentence)
        assert table.history(1)[0].voice == sentence
        assert answer(table, "what time is it?").usage.calls == 0


def test_a_runaway_model_is_cut_short_and_never_shown(scripted):
    scripted(itertools.repeat(" very"))
    with Table.open(seed=1, model="x.gguf") as table:
        assert answer(table, "go to the quay").voice == ""


def test_cancelling_costs_the_voice_and_not_the_turn(scripted):
    scripted([" tar and wet rope."])
    with Table.open(seed=1, model="x.gguf") as table:
        parts = table.play("go to the quay")
        next(parts)
        table.cancel()
        assert (list(parts), table.view().scene) == ([], "The Quay")


def test_a_prompt_holds_only_what_the_player_was_shown(scripted):
    model, follower = scripted([" dust."]), Follower()
    with Table.open(seed=1, model="x.gguf") as table:
        shown = next(table.opening()).text
        while not table.view().ending:
            shown += "\n" + answer(table, follower.line(table.view())).text
            if model.prompts:
                fresh = model.prompts[-1].removeprefix(language("en").voice["examples"]).rpartition("\n")[0]
                assert set(language("en").keywords(fresh)) - {"plac", "speech", "fight"} <= set(
                    language("en").keywords(shown)
                )
    assert len(model.prompts) > 20


def test_the_real_model_adds_a_voice_and_changes_nothing_else(tiny_model):
    def session(model):
        follower = Follower()
        with Table.open(seed=4, model=model) as table:
            return [answer(table, follower.line(table.view())) for _ in range(30)]

    plain, voiced = session("none"), session(str(tiny_model))
    assert [(t.view, t.rolls, t.paragraphs) for t in voiced] == [(t.view, t.rolls, t.paragraphs) for t in plain]
    assert sum(bool(turn.voice) for turn in voiced) >= 3
    assert all(turn.usage.calls <= 1 and turn.usage.fresh_tokens < 100 and not turn.notices for turn in voiced)
    assert max(turn.usage.prompt_tokens for turn in voiced) > 200


def test_a_model_that_dies_is_restarted_and_none_outlives_the_game(tiny_model):
    with Table.open(seed=1, model=str(tiny_model)) as table:
        assert answer(table, "go to the quay").usage.output_tokens
        table._narrator._model._child.process.kill()
        assert "started again" in answer(table, "go to the inn").notices[0]
        assert answer(table, "talk to Hester").usage.output_tokens
        worker = table._narrator._model._child.process
    assert worker.poll() is not None


def test_a_worker_ends_when_its_parent_goes(tiny_model):
    with Table.open(model=str(tiny_model)) as table:
        worker = table._narrator._model._child.process
        worker.stdin.close()
        assert worker.wait(timeout=60) == 0


@pytest.mark.parametrize(("size", "cause"), [(None, "does not exist"), (2, "not a GGUF"), (40_000_000, "cut off")])
def test_play_goes_on_without_a_broken_model(tiny_model, tmp_path, size, cause):
    path = tmp_path / "broken.gguf"
    if size:
        path.write_bytes(tiny_model.read_bytes()[:size])
    with Table.open(seed=1, model=str(path)) as table:
        turns = [answer(table, line) for line in ("go to the quay", "go to the inn")]
    (notice,) = [notice for turn in turns for notice in turn.notices]
    assert cause in notice
    assert "plain narration" in notice
    assert turns[-1].view.scene == "The Pilot Boat"
