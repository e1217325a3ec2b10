"""The OpenAI-compatible client, against a faulty server and a real llama-server, both on loopback."""

import json
import shutil
import socket
import subprocess
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import requests

from lanternkeeper.app import ledger, roles
from lanternkeeper.app.log import log_file
from lanternkeeper.app.table import Table
from lanternkeeper.engine.ports import Message
from lanternkeeper.models import server as client
from tests.players import answer

KEY = "sk-very-private"
EVENTS = [json.dumps({"choices": [{"text": text}]}) for text in (" settles into", " a deep hush.")]


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_): ...

    def reply(self, status, body):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body.encode())

    def do_GET(self):
        self.reply(200, '{"data": [{"id": "tiny:1.5b"}, {"id": "vast"}]}')

    def do_POST(self):
        self.server.bodies.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        fault = self.server.faults.pop(0) if self.server.faults else None
        if isinstance(fault, int):
            self.reply(fault, f"No good: {self.headers['Authorization']}")
        elif fault == "hang":
            self.server.released.wait(30)
        else:
            events = {None: [*EVENTS, "[DONE]"], "half": EVENTS[:1], "junk": ["<html>"], "error": ['{"error": 1}']}
            self.reply(200, "".join(f"data: {event}\n\n" for event in events[fault]))


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(client, "WAITS", (0.01, 0.01))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as made:
        made.faults, made.bodies, made.released = [], [], threading.Event()
        made.url = f"http://127.0.0.1:{made.server_port}"
        threading.Thread(target=made.serve_forever, args=(0.01,), daemon=True).start()
        yield made
        made.released.set()
        made.shutdown()


@pytest.mark.parametrize(
    ("faults", "cause"),
    [
        ([401], "status 401"),
        ([429] * 3, "status 429"),
        (["half"], "broke off"),
        (["junk"], "not OpenAI-compatible"),
        (["error"], "reported an error"),
        (["hang"], "stopped answering"),
    ],
)
def test_a_fault_costs_one_voice_and_a_notice_and_shows_no_key(server, home, monkeypatch, faults, cause):
    server.faults = faults
    for name, value in {"API_KEY": KEY, "LOG": "audit", "TIMEOUT": "2" if "hang" in faults else "60"}.items():
        monkeypatch.setenv(f"LANTERNKEEPER_{name}", value)
    with Table.open(seed=1, model=f"{server.url}?key={KEY}") as table:
        failed, following = answer(table, "go to the quay"), answer(table, "go to the inn")
    assert (failed.view.scene, failed.voice, following.notices) == ("The Quay", "", [])
    assert cause in failed.notices[0]
    assert cause in log_file().read_text(encoding="utf-8")
    assert following.voice.endswith("a deep hush.")
    assert [row["failed"] for row in ledger.summary()] == [1]
    assert not any(KEY.encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())


@pytest.mark.parametrize("faults", [[429, 503], [400]])
def test_a_busy_or_strict_server_is_asked_again(server, faults):
    server.faults = list(faults)
    with Table.open(seed=1, model=server.url) as table:
        turn = answer(table, "go to the quay")
    assert (bool(turn.voice), turn.notices, turn.usage.calls) == (True, [], 1)
    assert ("chat_template_kwargs" in server.bodies[-1]) == (faults != [400])


@pytest.mark.parametrize(("name", "sent", "is_capable"), [("", "tiny:1.5b", False), ("#vast", "vast", True)])
def test_a_url_can_name_its_model(server, name, sent, is_capable):
    with roles.open_model("smart", server.url + name) as model:
        assert model.is_capable() == is_capable
        list(model.chat([Message("user", "Hello")]))
    assert server.bodies[0]["model"] == sent


@pytest.fixture(scope="module")
def llama_server(request):
    if not shutil.which("llama-server"):
        pytest.skip("llama-server is not on the PATH; .ci/run installs it from conda-forge")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    model, url = request.getfixturevalue("tiny_model"), f"http://127.0.0.1:{port}"
    command = [
        "llama-server",
        "-m",
        model,
        "--host",
        "127.0.0.1",
        "--port",
        port,
        "--api-key",
        KEY,
        "-c",
        2048,
        "-t",
        1,
        "-np",
        1,
    ]
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            for _ in range(1200):
                assert process.poll() is None, "llama-server ended"
                with suppress(requests.ConnectionError):
                    if requests.get(f"{url}/health", timeout=30).ok:
                        break
                time.sleep(0.1)
            yield url
        finally:
            process.kill()


def test_a_real_server_voices_turns_from_its_cache(llama_server, monkeypatch):
    monkeypatch.setenv("LANTERNKEEPER_API_KEY", KEY)
    monkeypatch.setenv("LANTERNKEEPER_TIMEOUT", "300")
    with Table.open(seed=1, model=llama_server) as table:
        turns = [answer(table, line) for line in ("go to the quay", "look at the new building")]
    assert all(turn.usage.calls == 1 and turn.usage.output_tokens for turn in turns)
    assert turns[1].usage.fresh_tokens < 60 < turns[1].usage.prompt_tokens


def test_a_real_server_chats_and_keeps_to_a_schema(llama_server, monkeypatch):
    monkeypatch.setenv("LANTERNKEEPER_API_KEY", KEY)
    schema = {"type": "object", "properties": {"sky": {"enum": ["blue", "grey"]}}, "required": ["sky"]}
    with roles.open_model("smart", f"{llama_server}/v1") as model:
        assert not model.is_capable()
        assert "Paris" in "".join(model.chat([Message("user", "What is the capital of France?")], 12, temperature=0))
        assert json.loads(model.answer("What colour is the sky?", schema | {"additionalProperties": False}))["sky"] in (
            "blue",
            "grey",
        )


def test_a_real_server_refuses_a_wrong_key(llama_server, monkeypatch):
    monkeypatch.setenv("LANTERNKEEPER_API_KEY", "wrong")
    with Table.open(seed=1, model=llama_server) as table:
        turn = answer(table, "go to the quay")
    assert (turn.view.scene, "status 401" in turn.notices[0]) == ("The Quay", True)
