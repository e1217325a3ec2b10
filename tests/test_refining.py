import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import yaml

from lanternkeeper.app import adventures
from lanternkeeper.app.tui.wizard.draft import Draft
from lanternkeeper.app.tui.wizard.steps import ImportScreen
from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.solver import verify
from lanternkeeper.engine.validation import read_adventure
from lanternkeeper.ingest.revising import edits, refining
from lanternkeeper.ingest.revising.history import History, restore
from lanternkeeper.ingest.revising.surgery import scene_of, way
from tests.players import Sitting, answers, follow, run
from tests.test_wizard import click, showing, text, until

INN = """
id: inn
title: The Inn
system: d100
start: yard
scenes:
  - id: yard
    name: Yard
    key: "1"
    page: 3
    text: Straw blows about the yard. The innkeeper poisoned his wife.
    notes: |-
      Straw blows about the yard. The innkeeper poisoned his wife. The characters smell smoke.
      Old Meg mends a net by the pump. A brass whistle lies under the straw.
      A gate opens into area 3. For the ledger, see area 4, behind its door. A secret hatch leads to the Cellar.
      A Listen roll catches a whisper. The viper is asleep.
    exits: [{to: advice, stated: false}]
  - id: advice
    name: Pacing
    text: Take your time.
    notes: Take your time.
    exits: [{to: yard, stated: false}, {to: taproom, stated: false}]
  - id: taproom
    name: Taproom
    key: "2"
    text: Benches.
    notes: Benches.
    exits: [{to: advice, stated: false}, {to: stable}]
  - {id: stable, name: Stable, key: "3", text: Stalls., notes: Stalls., exits: [{to: taproom}, {to: cellar}]}
  - {id: cellar, name: Cellar, key: "4", text: Casks., notes: Casks., exits: [{to: stable}]}
creatures: [{id: viper, name: viper, at: yard, hidden: true, stance: peaceful, sheet: {max_hp: 2}}]
endings: [{id: down, name: Down, won: true, needs: "visited:cellar", text: You have found it.}]
"""
NOTHING = {"is_place": True, "arrival": [], "exits": [], "people": [], "things": []}
PAGES = {3: "Straw blows about the yard.", 4: "A brass whistle lies under the straw."}


@pytest.fixture
def inn():
    return read_adventure(yaml.safe_load(INN), "inn")


def heading(prompt):
    return next(json.loads(line) for line in prompt.split("\n") if line.startswith("{"))["heading"]


class Scripted:
    """Answers by the scene's heading: with fields, with raw text, or by raising."""

    def __init__(self, otherwise=None, **script):
        self.script, self.otherwise, self.asked = script, otherwise or {}, []

    def answer(self, prompt, schema):
        self.asked.append(heading(prompt))
        answer = self.script.get(self.asked[-1], self.otherwise)
        if isinstance(answer, Exception):
            raise answer
        return answer if isinstance(answer, str) else json.dumps(NOTHING | answer)


def refined(adventure, counsel, history=None, progress=adventures.quietly):
    history = History() if history is None else history
    report = refining.refine(adventure, history, PAGES, counsel, progress, history.refined.__setitem__)
    return restore(adventure, history).adventure, report


def test_what_the_page_bears_out_is_taken_and_can_be_played(inn):
    yard = {
        "arrival": [1, 3, 4],
        "exits": [{"to": "Stable", "sentence": 6}, {"to": "Cellar", "sentence": 8}],
        "people": [{"name": "Old Meg", "sentence": 4}],
        "things": [{"name": "pump", "sentence": 4}, {"name": "brass whistle", "sentence": 5}],
    }
    history = History()
    after, report = refined(inn, Scripted(Yard=yard, Pacing={"is_place": False}), history)
    assert after.scenes[0].text == "Straw blows about the yard. You smell smoke. Old Meg mends a net by the pump."
    assert (report.read, report.changes, report.unsupported, verify(after).problems) == (5, 7, 0, [])
    assert [(thing.name, thing.page) for thing in after.things] == [("pump", 3), ("brass whistle", 4)]
    assert all(any(entry.quote in scene.notes for scene in inn.scenes) for entry in history.refinements(inn))
    sitting = Sitting(after)
    assert (set(sitting.view.exits), sitting.view.people, sitting.view.things) == (
        {"Stable", "Taproom"},
        ["Old Meg"],
        ["pump"],
    )
    sitting.say("search", "search")
    assert ("Cellar" in sitting.view.exits, "brass whistle" in sitting.view.things) == (True, True)
    assert follow(sitting).ending.won


@pytest.mark.parametrize(
    "claim",
    [
        {"arrival": [99]},
        {"arrival": [-1]},
        {"arrival": [8]},
        {"arrival": [9]},
        {"arrival": [10]},
        {"exits": [{"to": "Narnia", "sentence": 6}]},
        {"exits": [{"to": "Stable", "sentence": 1}]},
        {"exits": [{"to": "Cellar", "sentence": 7}]},
        {"people": [{"name": "Gandalf", "sentence": 4}]},
        {"people": [{"name": "Old Meg", "sentence": 1}]},
        {"things": [{"name": "whisper", "sentence": 9}]},
        {"things": [{"name": "ump", "sentence": 4}]},
        {"is_place": False},
    ],
)
def test_a_claim_that_the_page_does_not_bear_out_or_that_spoils_is_dropped(inn, claim):
    after, report = refined(inn, Scripted(Yard=claim))
    assert (after, report.changes, report.unsupported) == (inn, 0, 1)


def test_a_guessed_way_that_the_text_states_becomes_stated(inn):
    inn.scenes[1].notes += " A passage leads to area 2."
    after, _ = refined(inn, Scripted(Pacing={"exits": [{"to": "Taproom", "sentence": 2}]}))
    assert [way(scene_of(after, "advice"), to).stated for to in ("yard", "taproom")] == [False, True]


def test_chinese_claims_are_checked_too(inn):
    inn.language, inn.scenes[3].name = "zh", "马厩"
    inn.scenes[0].notes = "院子里满是稻草。侦查成功可以发现脚印。小门通往马厩。"
    inn.scenes[0].text = "院子里满是稻草。"
    after, report = refined(inn, Scripted(Yard={"arrival": [1, 2, 3], "exits": [{"to": "马厩", "sentence": 3}]}))
    assert (after.scenes[0].text, report.unsupported) == ("院子里满是稻草。小门通往马厩。", 1)
    assert way(after.scenes[0], "stable")


@pytest.mark.parametrize(
    "answer", ["Once upon a time", '{"is_place": 7}', "[" * 9999, '{"a": "\ud800"}', ModelError("gone")]
)
def test_rubbish_or_a_dead_model_costs_only_the_refinement(inn, answer):
    counsel = Scripted(answer)
    after, report = refined(inn, counsel)
    assert (after, report.left, len(set(counsel.asked))) == (inn, 5, 3)
    assert "can be played as it is" in report.lines()[0]


def test_one_bad_scene_is_passed_over_and_asked_again_next_time(inn):
    history, again = History(), Scripted()
    assert refined(inn, Scripted(Pacing="no"), history)[1].left == 1
    assert (refined(inn, again, history)[1].left, again.asked) == (0, ["Pacing"])


def test_a_cancelled_pass_resumes_where_it_stopped(inn):
    def stop(stage, done, total):
        if done == 2:
            raise KeyboardInterrupt

    history, second = History(), Scripted()
    with pytest.raises(KeyboardInterrupt):
        refined(inn, Scripted(Yard={"arrival": [1]}, Pacing={"is_place": False}), history, stop)
    after, _ = refined(inn, second, history)
    assert second.asked == ["Taproom", "Stable", "Cellar"]
    assert (after.scenes[0].text, len(after.scenes)) == ("Straw blows about the yard.", 4)


def test_a_scene_that_is_imported_differently_is_read_again(inn):
    history, again = History(), Scripted()
    refined(inn, Scripted(Yard={"arrival": [1, 3]}), history)
    inn.scenes[0].notes = inn.scenes[0].notes.replace("smell smoke", "smell smoke, if they search")
    assert (refined(inn, again, history)[0], again.asked) == (inn, ["Yard"])


def test_the_authors_scenes_are_left_to_the_author(inn):
    adventures.shelf().add(inn)
    draft, counsel = Draft("inn"), Scripted(Pacing={"is_place": False})
    draft.make(edits.Rename(scene="advice", name="Porch"))
    after, _ = refined(inn, counsel, draft.history)
    assert ("Pacing" in counsel.asked, after.scenes[1].name) == (False, "Porch")


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send(self, status, body):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body.encode())

    def do_GET(self):
        self.send(200, json.dumps({"data": [{"id": self.server.model}]}))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if len(self.server.counsel.asked) == self.server.stalls_at:
            self.server.released.wait(120)
            return
        try:
            schema = body["response_format"]["json_schema"]["schema"]
            answer = self.server.counsel.answer(body["messages"][-1]["content"], schema)
        except ModelError:
            self.send(404, "")
        else:
            self.send(200, f"data: {json.dumps({'choices': [{'delta': {'content': answer}}]})}\n\ndata: [DONE]\n\n")


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as made:
        made.model, made.counsel, made.stalls_at, made.released = "mock-8b", Scripted(), None, threading.Event()
        made.url = f"http://127.0.0.1:{made.server_port}"
        threading.Thread(target=made.serve_forever, args=(0.01,), daemon=True).start()
        yield made
        made.released.set()
        made.shutdown()


def test_the_command_refines_through_a_server_and_resumes(inn, server, tmp_path):
    (path := tmp_path / "inn.yaml").write_text(INN)
    command = ("import", path, "--refine", "--model", server.url)
    server.counsel = Scripted(ModelError("gone"), Yard={"arrival": [1]})
    (first,) = answers(*command)
    assert (first["scenes"][0]["arrival"], first["refined"]["left"]) == ("Straw blows about the yard.", 4)
    assert "status 404" in " ".join(first["warnings"])
    server.counsel = Scripted()
    done = run(*command)
    assert (server.counsel.asked[0], "5 of 5" in done.stderr, "model read: 4" in done.stdout) == ("Pacing", True, True)
    assert adventures.find("inn").scenes[0].text == "Straw blows about the yard."


def test_a_small_model_is_not_asked(inn, server):
    server.model = "mock-135m"
    adventures.shelf().add(inn)
    report = adventures.shelf().module("inn").refine(server.url, adventures.quietly)
    assert ("too small" in report.fault, server.counsel.asked) == (True, [])
    assert adventures.capable_model(server.url, lambda: False) is None


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--refine"], "needs a capable"),
        (["--refine", "--model", "x"], "no model called"),
        (["--model", "x"], "--refine"),
    ],
)
def test_refining_with_no_model_is_refused_before_the_import(mill_pdf, home, flags, cause):
    done = run("import", mill_pdf, *flags)
    assert (done.returncode, cause in done.stderr, home.exists()) == (2, True, False)


async def test_the_wizard_offers_the_pass_which_can_be_stopped_and_taken_up(mill_pdf, server, monkeypatch):
    monkeypatch.setenv("LANTERNKEEPER_SMART_MODEL", server.url)
    server.stalls_at = 2
    async with showing(ImportScreen(mill_pdf)) as pilot:
        await click(pilot, "Refine with a model")
        await until(pilot, "Refining the scenes: 2 of")
        await pilot.press("escape")
        await until(pilot, "still to refine")
        server.stalls_at = None
        await click(pilot, "Refine with a model")
        await until(pilot, "Changes made: 0")
        assert not [name for name in server.counsel.asked if name in text(pilot)]
    assert server.counsel.asked == [scene.name for scene in adventures.load(mill_pdf).scenes if scene.notes]
