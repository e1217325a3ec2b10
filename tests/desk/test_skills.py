"""Manifests, the four ways to run, and what is kept of a model's words."""

import json
import threading
from contextlib import closing

import pytest

from lanternkeeper import assets
from lanternkeeper.app.desk import manifests
from lanternkeeper.app.desk.desk import Desk, Talk
from lanternkeeper.app.desk.run import Listener
from lanternkeeper.app.folders import models_folder
from lanternkeeper.engine.errors import LanternkeeperError, ModelError
from tests.desk.helpers import MODEL, add_skill, perform, snapshot, voiced
from tests.players import run

RIGHT = {"title": "Rumours", "run": "dialogue", "inputs": [{"name": "place"}], "prompt": "Rumours of {place}"}
PIPELINE = {"run": "pipeline", "prompt": None, "tools": ["read_page"]}


def manifest(**changes):
    return json.dumps({key: value for key, value in (RIGHT | changes).items() if value is not None})


def test_the_built_in_skills_are_right_and_speak_both_languages():
    skills, faults = manifests.load_all()
    assert (set(skills), faults) == ({"ask", "brainstorm", "check", "import", "outline", "proofread"}, [])
    assert all(set(each.title) == set(each.about) == {"en", "zh"} for each in skills.values())
    assert all(assets.load(f"skills/{name}")["version"] == 1 for name in skills)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (manifest(run="chat"), "run: "),
        (manifest(title=None), "title: "),
        (manifest(promt="x"), "promt: "),
        (manifest(prompt=None), "prompt: "),
        (manifest(prompt="{plaec}"), "prompt: nothing fills {plaec}"),
        (manifest(prompt="{setting}"), "prompt: it uses search_setting"),
        (manifest(inputs=[{"name": "place", "kind": "file"}]), "inputs.0.kind: "),
        (manifest(inputs=[{"name": "place"}] * 2), "inputs.1.name: "),
        (manifest(tools=["shell"]), "tools.0: "),
        (manifest(run="loop", tools=["dice.roll"]), "tools.0: there is no server “dice”"),
        (manifest(run="loop"), "tools: "),
        (manifest(run="plan"), "each_step: "),
        (manifest(check=True), "check: "),
        (manifest(max_tokens=0), "max_tokens: "),
        (manifest(**PIPELINE), "steps: "),
        (manifest(**PIPELINE, steps=[{"tool": "write_draft"}]), "steps.0.tool: "),
        (manifest(**PIPELINE, steps=[{"tool": "read_page", "with": {"name": "x"}}]), "steps.0.with: "),
        (manifest(**PIPELINE, steps=[{"prompt": "{later}"}, {"prompt": "x", "as": "later"}]), "steps.0.prompt: "),
        (manifest(version=2), "newer"),
        ("title: A\ntitle: B", "line 2: `title` is given twice"),
        ("title: [A\nrun: loop", "line 2"),
        ("just words", "no fields"),
    ],
)
def test_a_wrong_manifest_fails_at_once_and_names_the_field(text, named):
    add_skill("mine", text)
    with pytest.raises(LanternkeeperError) as caught:
        manifests.load("mine")
    assert named in str(caught.value) and "mine.yaml" in str(caught.value)


def test_a_wrong_manifest_is_reported_and_the_others_are_listed():
    add_skill("wrong", manifest(run="chat"))
    add_skill("rumours", manifest())
    done = run("desk", "skills", "--json")
    assert done.returncode == 2 and "wrong.yaml is wrong: run:" in done.stderr
    assert json.loads(done.stdout.splitlines()[-1])["name"] == "rumours"


def test_a_dropped_in_skill_streams_and_is_archived_and_its_input_stays_text(setting, scripted, desk):
    model, pieces = scripted("They say the bell rang."), []
    add_skill("rumours", manifest(prompt="{setting}\nRumours of {place}", tools=["search_setting"]))
    found = voiced(setting, "rumours", "Heron Abbey {setting}", Listener(text=pieces.append))
    assert len(pieces) == 5 and "".join(pieces) == found.text == "They say the bell rang."
    assert model.prompts[0].prefix.endswith("Rumours of Heron Abbey {setting}")
    assert "only hill in the marsh" in model.prompts[0].prefix and found.sources[0] == "places/heron-abbey.md"
    assert desk.archive.latest(pytest.fail) == [found] == [desk.archive.get(found.id)]


def test_a_dialogue_remembers_and_code_checks_what_the_model_says(setting, scripted):
    model = scripted("1. Vessary was founded in 150 by Harlan Crake.", "He hears a boat.")
    with closing(Desk(setting, MODEL, pytest.fail)) as opened:
        talk = Talk.begin("brainstorm", manifests.load("brainstorm"), {"topic": "Vessary"})
        first, second = opened.run(talk, Listener()), opened.run(talk, Listener(), "And Brother Quill?")
    assert "has “112”" in first.text and "Not in the setting: Harlan Crake" in first.text
    assert second.text == "He hears a boat."
    assert model.prompts[1].chat[-1].text == "1. Vessary was founded in 150 by Harlan Crake."
    assert "blind monk" in model.prompts[1].prefix


def test_a_plan_is_carried_out_step_by_step_each_with_its_own_pages(setting, scripted):
    model = scripted("Here:\n1. They visit Heron Abbey.\n2. **They fight mirelings.**", "A bell.", "A pack.")
    found = voiced(setting, "outline", "a lost crown")
    assert found.text.endswith("## 1. They visit Heron Abbey.\nA bell.\n\n## 2. They fight mirelings.\nA pack.")
    assert "only hill" in model.prompts[1].prefix and "child-sized" in model.prompts[2].prefix


@pytest.mark.parametrize(
    ("size", "said", "is_kept"),
    [
        (1.7, "Maren Voss owes 900 herons to the Brine Company.", True),
        (1.7, "Maren Voss owes 800 herons to the Brine Company.", False),
        (1.7, "The Brine Company owes Maren Voss 900 herons.", False),
        (1.7, "Maren Voss does not owe 900 herons.", False),
        (1.7, "Maren Voss owes 900 herons to the Lamplighters.", False),
        (8, "Maren Voss, who has governed Vessary since 417, secretly owes 900 herons.", True),
        (8, "Maren Voss owes 800 herons to the Brine Company.", False),
        (8, "Maren Voss owes 900 herons to Edda Marlowe.", False),
        (8, "Unknown.", False),
    ],
)
def test_a_models_answer_is_kept_only_if_the_full_page_bears_it_out(setting, scripted, size, said, is_kept):
    scripted(said, size=size)
    found = voiced(setting, "ask", "How much does Maren owe?")
    assert found.text.startswith("[1] Maren Voss › Secrets:") and found.text.endswith(f"In short: {said}") == is_kept


def test_the_model_is_not_asked_what_the_setting_does_not_say(setting, scripted):
    model = scripted("Maren's favourite food is heron.")
    assert "In short" not in voiced(setting, "ask", "What is Maren's favourite food?").text
    assert model.prompts == []


def test_a_failing_model_costs_only_its_own_step(setting, scripted):
    scripted(ModelError("it died"))
    found = voiced(setting, "proofread", "They recieve the letter at dawn.")
    assert "receive" in found.text and found.notes == ["The model failed: it died."]


def test_a_skill_says_plainly_what_model_it_needs(setting, scripted, desk):
    with pytest.raises(LanternkeeperError, match="needs a language model"):
        perform(desk, "brainstorm", "smugglers")
    model = scripted("None.", size=1.7)
    assert "larger model" in voiced(setting, "check", "Maren swims.").notes[0] and not model.prompts
    models_folder().mkdir(parents=True)
    (models_folder() / "smollm2-1.7b.gguf").touch()
    with (
        closing(Desk(setting, "smollm2-1.7b", pytest.fail)) as small,
        pytest.raises(LanternkeeperError, match="Chinese"),
    ):
        perform(small, "outline", "玉玺失窃")


def test_a_runaway_is_cut_short_and_a_stopped_run_keeps_what_it_had(setting, scripted, desk):
    scripted("salt " * 500)
    assert len(voiced(setting, "brainstorm", "salt").text) < 100
    scripted("One two three four.")
    stop = threading.Event()
    found = voiced(setting, "outline", "salt", Listener(text=lambda _: stop.set(), cancelled=stop.is_set))
    assert found.notes == ["Stopped."] and desk.archive.get(found.id).text.startswith("One")


def test_a_tool_outside_the_manifest_is_refused_and_an_allowed_one_writes_only_a_draft(setting, scripted, desk):
    before = snapshot(setting)
    calls = [("draft_pages", {"text": "Karth is a town."}), ("write_draft", {"path": "../x.md", "text": "x"})]
    calls += [("write_draft", {"path": "overview.md", "text": "Gone."}), ("answer", {})]
    scripted(*(json.dumps({"tool": name, "arguments": arguments}) for name, arguments in calls), "Done.")
    add_skill("mine", manifest(run="loop", tools=["write_draft"]))
    found = voiced(setting, "mine", "Karth")
    assert "draft_pages was refused" in found.notes[0] and "can't be a page" in found.notes[1]
    assert [each.path for each in desk.drafts.all()] == found.drafts == ["overview.md"]
    assert snapshot(setting) == before


def test_a_loop_ends_when_its_steps_run_out(setting, scripted):
    scripted(
        *(json.dumps({"tool": "read_page", "arguments": {"page": name}}) for name in ("Dunmere", "Vessary")), "Hm."
    )
    add_skill("mine", manifest(run="loop", tools=["read_page"], max_steps=2))
    found = voiced(setting, "mine", "towns")
    assert found.sources == ["places/dunmere.md", "places/vessary.md"] and "all 2" in found.notes[0]


def test_a_note_is_all_in_the_screens_language(desk):
    (note,) = perform(desk, "check", "她左眼失明。").notes
    assert note.startswith("Contradictions of plot") and note.isascii()
