import itertools
import json
from dataclasses import replace

import pytest

from lanternkeeper.app.log import log_file
from lanternkeeper.app.table import Table
from lanternkeeper.engine.errors import LanternkeeperError, ModelError
from lanternkeeper.engine.language import language, stems
from lanternkeeper.engine.narration import anchored, free
from lanternkeeper.engine.narration.brief import BYTES_A_TOKEN
from lanternkeeper.engine.narration.guard import Guard
from lanternkeeper.engine.reference import lore
from lanternkeeper.engine.world import World
from tests.players import Follower, answer

HUSH = " settles into a deep hush."


def sit(**options):
    return Table.open(**{"save": "a", "seed": 1, "model": "x.gguf"} | options)


def test_the_turn_comes_first_and_the_voice_is_stored_after_it(scripted):
    scripted(f"{HUSH} You leave.")
    with sit() as table:
        parts = table.play("go to the quay")
        turn = next(parts)
        assert (turn.voice, table.history(1)[0].number) == ("", 1)
        (sentence,) = parts
        assert sentence.endswith(HUSH)
        assert turn.text.endswith(sentence)
        assert table.history(1)[0].voice == sentence
        assert answer(table, "what time is it?").usage.calls == 0


@pytest.mark.parametrize("size", [1, 8])
@pytest.mark.parametrize("rubbish", [itertools.repeat(" very"), '{"text": 1}', "</think> \x1b[2J"])
def test_rubbish_costs_the_voice_and_a_notice(scripted, rubbish, size):
    scripted(rubbish, size=size)
    with sit() as table:
        turn = answer(table, "go to the quay")
    assert (turn.view.scene, turn.voice) == ("The Quay", "")
    assert "rubbish" in turn.notices[0]


def test_a_model_that_keeps_failing_is_rested_and_tried_again(scripted):
    scripted(*[ModelError("no")] * 3, HUSH)
    with sit() as table:
        turns = [answer(table, line) for line in ("go to the quay", "go to the inn") * 7]
    assert [turn.usage.calls for turn in turns] == [1] * 3 + [0] * 10 + [1]
    assert turns[-1].voice


def test_cancelling_costs_the_voice_and_not_the_turn(scripted):
    scripted(HUSH)
    with sit() as table:
        parts = table.play("go to the quay")
        next(parts)
        table.cancel()
        assert (list(parts), table.view().scene) == ([], "The Quay")


@pytest.mark.parametrize("size", [1, 8])
def test_a_prompt_holds_only_what_the_player_was_shown(scripted, size):
    model, follower, english = scripted(HUSH, size=size), Follower(), language("en")
    own = json.dumps([english.voice[part] for part in ("settings", "anchored", "free")]).replace("\\n", " ")
    with sit() as table:
        shown = set(stems(f"{own} three {next(table.opening()).text}"))
        while not table.view().ending:
            asked, line = len(model.prompts), follower.line(table.view())
            turn = answer(table, line)
            shown |= set(stems(" ".join([line, turn.text, turn.view.time, *turn.view.people])))
            readable = lore.readable(World(table._book, table._file.state))
            shown |= set(stems(" ".join(each.passages[0].parts[0] for each in readable)))
            for prompt in model.prompts[asked:][:1]:
                assert set(english.keywords((prompt.prefix + prompt.text).split("\n\n")[-1])) <= shown
    assert len(model.prompts) > 20


@pytest.mark.parametrize("size", [1, 8])
def test_each_prefix_was_asked_for_before_its_line_was_typed(scripted, size):
    model = scripted(HUSH, size=size)
    with sit() as table:
        for line in ("read the notice", "go to the quay", "go to the inn", "talk to Hester", "ask her about Ada"):
            before, asked = [(prompt.chat, prompt.prefix) for prompt in model.prepared], len(model.prompts)
            answer(table, line)
            assert (model.prompts[asked].chat, model.prompts[asked].prefix) in before


def test_every_layer_keeps_to_its_budget(scripted):
    scripted(HUSH)
    with sit() as table:
        brief, endless = table._teller.brief(table.view()), "The wall goes on and on. " * 500
    view = replace(brief.view, stage=replace(brief.view.stage, description=endless))
    brief = replace(brief, view=view, recalled=[endless], earlier=[endless] * 50, line=endless, told=endless)
    (small, _), (large, _) = anchored.request(brief, Guard(brief)), free.request(brief, Guard(brief), False)
    assert len(small.text) / BYTES_A_TOKEN < 30
    assert len(small.prefix) / BYTES_A_TOKEN < 400
    assert len(large.prefix + large.text) / BYTES_A_TOKEN < 800


def test_no_subject_comes_back_within_ten_turns(scripted):
    model = scripted(
        *(f" {verb} on without end." for verb in ("drifts", "rolls", "wears", "creeps", "lingers", "slides"))
    )
    with sit() as table:
        turns = [answer(table, "look around") for _ in range(6)]
    leads = [prompt.text.rpartition(": ")[2] for prompt in model.prompts]
    assert turns[0].voice
    assert leads[0] not in leads[1:]
    assert "drift" in model.prompts[1].banned_stems


@pytest.mark.parametrize(
    ("size", "level", "kinds"),
    [
        (1.7, "auto", ["anchored"]),
        (4, "auto", ["free"]),
        (4, "anchored", ["anchored"]),
        (1.7, "free", ["free"]),
        (4, "plain", []),
    ],
)
def test_the_level_goes_by_the_model_unless_it_is_set(scripted, monkeypatch, size, level, kinds):
    model = scripted("Tar settles into the cobbles.", size=size)
    monkeypatch.setenv("LANTERNKEEPER_LEVEL", level)
    with sit() as table:
        answer(table, "go to the quay")
    assert [prompt.kind for prompt in model.prompts] == kinds


def test_a_free_voice_follows_the_authors_words_and_its_scenery_is_remembered(scripted):
    model = scripted("An anvil rusts by the kerb. You take a knife. Tar has set in the cobbles.", "", size=4)
    with sit() as table:
        turn, *sentences = table.play("go to the quay")
        assert sentences == ["An anvil rusts by the kerb.", "Tar has set in the cobbles."]
        assert "The whole village is one street" in turn.text
    with sit() as table:
        assert "anvil" in table._file.state.truths["quay"]
        assert answer(table, "examine the anvil").number == 2
        assert "An anvil rusts by the kerb." in model.prompts[1].prefix
        table.undo(), table.undo()
        assert (table._file.state.scenery, table._file.state.truths, table._journal.search("anvil", 3)) == ({}, {}, [])


RETOLD = "Water slaps the stone. You drop the notebook, set down with care."


@pytest.mark.parametrize(
    ("answers", "calls", "voice"),
    [([RETOLD], 1, RETOLD), (["Water slaps the stone.", RETOLD], 2, RETOLD), (["You flee."], 2, "")],
)
def test_stock_prose_is_retold_with_one_repair_or_else_stands(scripted, answers, calls, voice):
    scripted(*answers, size=4)
    with sit(seed=2) as table:
        turn = answer(table, "drop the notebook")
        assert table.history(1)[0].text == turn.text
    assert (turn.usage.calls, turn.voice, turn.notices) == (calls, voice, [])
    assert turn.text == f"{voice or turn.paragraphs[0].text}\n[No longer carried: notebook]"


@pytest.mark.parametrize("model", ["none", "x.gguf"])
def test_retelling_changes_the_words_and_keeps_the_dice(scripted, model):
    scripted(HUSH, " is grey with salt.", " ticks quietly to itself.")
    with sit(model=model) as table:
        first = answer(table, "wait, then climb the shelter")
        answer(table, "what time is it?")
        state, again = table._file.state, answer(table, "/retell")
        assert (again.rolls, again.number, table._file.state) == (first.rolls, first.number, state)
        assert first.rolls
        assert again.text != first.text
        assert table.history(2)[0].text == again.text


def test_the_manner_can_be_changed_in_play_and_is_remembered(scripted):
    model = scripted(f"{HUSH} Tar has set in the cobbles. Rope creaks somewhere below.")
    with sit() as table:
        assert "grim" in answer(table, "/tone cheerful").text
        for line in ("/persona dry", "/tone grim", "/length long"):
            assert "is now" in answer(table, line).text
    with sit() as table:
        _, *sentences = table.play("go to the quay")
        answer(table, "/length short")
        with pytest.raises(LanternkeeperError, match="tone"):
            table.configure(tone="cheerful")
        assert answer(table, "examine the new building").usage.calls == 0
    assert len(sentences) == 2
    assert "deadpan novel, bleak" in model.prompts[0].prefix


@pytest.mark.parametrize(
    ("level", "events"), [("minimal", []), ("calls", ["call"]), ("audit", ["ruling", "dropped", "call", "prompt"])]
)
def test_the_log_has_as_much_as_is_asked_for(scripted, monkeypatch, level, events):
    scripted(" hides a gold coin. And")
    monkeypatch.setenv("LANTERNKEEPER_LOG", level)
    with sit() as table:
        answer(table, "go to the quay")
    lines = log_file().read_text(encoding="utf-8").splitlines() if log_file().exists() else []
    assert [json.loads(line)["event"] for line in lines] == events


def test_the_real_model_adds_a_voice_and_changes_nothing_else(tiny_model):
    def session(model):
        follower = Follower()
        with Table.open(seed=4, model=model) as table:
            return [answer(table, follower.line(table.view())) for _ in range(15)]

    plain, voiced = session("none"), session(str(tiny_model))
    assert [(t.view, t.rolls, t.paragraphs) for t in voiced] == [(t.view, t.rolls, t.paragraphs) for t in plain]
    assert sum(bool(turn.voice) for turn in voiced) >= 3
    assert all(turn.usage.calls <= 1 and not turn.notices for turn in voiced)
    assert max(turn.usage.fresh_tokens for turn in voiced[1:]) < 130 < max(turn.usage.prompt_tokens for turn in voiced)


def test_a_model_that_dies_is_restarted_and_none_outlives_the_game(tiny_model):
    with Table.open(seed=1, model=str(tiny_model)) as table:
        assert answer(table, "go to the quay").usage.output_tokens
        table._narrator._model.backend._child.process.kill()
        assert "tried again" in answer(table, "go to the inn").notices[0]
        assert answer(table, "talk to Hester").usage.output_tokens
        worker = table._narrator._model.backend._child.process
    assert worker.poll() is not None


def test_a_worker_ends_when_its_parent_goes(tiny_model):
    with Table.open(model=str(tiny_model)) as table:
        worker = table._narrator._model.backend._child.process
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
