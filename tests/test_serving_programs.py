"""`serve` and `mcp` as other programs meet them: real processes, the SDK's client, curl and Schemathesis."""

import base64
import json
import os
import re
import shutil
import socket
import subprocess
from pathlib import Path

import httpx
import pytest
from mcp import Client, StdioServerParameters

from lanternkeeper.app import cli, roles, sharing
from lanternkeeper.app.arguments.serving import PORT
from lanternkeeper.app.commands import serving
from lanternkeeper.app.serving import host, operations, tools, visit
from lanternkeeper.app.settings import load_settings
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.models.encoder import Encoder
from tests import doors
from tests.players import COMMAND, Follower, answers, run

MANUAL = (Path(__file__).parent.parent / "docs" / "serving.md").read_text(encoding="utf-8")


def example(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def assistant():
    """The client that the manual's configuration makes."""
    entry = json.loads(example("json"))["mcpServers"]["lanternkeeper"]
    assert entry["command"].endswith("/.venv/bin/lanternkeeper")
    return Client(StdioServerParameters(command=COMMAND[0], args=[*COMMAND[1:], *entry["args"]], env=dict(os.environ)))


async def use(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


async def test_an_assistant_plays_to_the_end_and_every_door_gives_the_same_game():
    follower, lines = Follower(), ["I kick the door", "/undo", "what am I carrying?", "/roll 2d6", "", "看看四周"]
    game = {"adventure": "low-water", "seed": 1}
    async with assistant() as client:
        by_mcp = [await use(client, "start_game", save="mcp", **game)]
        by_mcp += [await use(client, "play_turn", save="mcp", line=line) for line in lines]
        while not by_mcp[-1]["state"]["ending"] and len(lines) < 600:
            lines.append(follower.line(doors.seen(by_mcp[-1])))
            by_mcp.append(await use(client, "play_turn", save="mcp", line=lines[-1]))
    assert by_mcp[-1]["state"]["ending"]["won"]
    with doors.server("--model", "none") as server, httpx.Client(base_url=server.url, timeout=60) as web:
        by_http = [web.post("/games", json={"save": "http", **game}).json()]
        by_http += [web.post("/games/http/turns", json={"line": line}).json() for line in lines]
    assert server.returncode == 0
    by_pipe = answers("play", "low-water", "--seed", 1, "--model", "none", lines=lines)
    untimed = {"usage": None, "save": None}
    for turns in (by_mcp, by_http):
        assert [turn | untimed for turn in turns] == [turn | untimed for turn in by_pipe]


def test_requests_that_are_piped_in_are_answered_though_the_input_ends():
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "pipe", "version": "1"}}
    calls = [("start_game", {"save": "a"}), *[("play_turn", {"save": "a", "line": "wait"})] * 2]
    messages = [{"id": 0, "method": "initialize", "params": hello}, {"method": "notifications/initialized"}]
    for id, (name, arguments) in enumerate(calls, 1):
        messages.append({"id": id, "method": "tools/call", "params": {"name": name, "arguments": arguments}})
    done = run("mcp", "--model", "none", lines=[json.dumps({"jsonrpc": "2.0", **each}) for each in messages])
    replies = {each["id"]: each["result"] for each in map(json.loads, done.stdout.splitlines())}
    assert done.returncode == 0 and [replies[id]["structuredContent"]["turn"] for id in (1, 2, 3)] == [0, 1, 2]


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("sh")), reason="curl or a shell is not installed")
def test_the_manuals_curl_example():
    with doors.server("--model", "none") as server:
        script = example("sh").replace(f"127.0.0.1:{PORT}", server.url.removeprefix("http://"))
        done = subprocess.run(["sh", "-e", "-c", script], capture_output=True, encoding="utf-8", check=True)
    opening, end = json.JSONDecoder().raw_decode(done.stdout)
    played, more = json.JSONDecoder().raw_decode(done.stdout[end:])
    assert (opening["turn"], played["turn"]) == (0, 1)
    assert [(event, turn["turn"]) for event, turn in doors.events(done.stdout[end + more :])] == [
        ("turn", 2),
        ("done", 2),
    ]


def test_schemathesis_finds_no_server_error(tmp_path):
    done = doors.fuzz(tmp_path, "--phases", "examples,fuzzing", "--max-examples", "2")
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"Tested: {len(operations.offered(True))}" in done.stdout


async def test_tools_report_faults_progress_and_repeats(mill_pdf):
    told = []

    async def hear(progress, total, message):
        told.append(message)

    async with host.Host.open(visit.Terms("none")) as opened, Client(tools.server(opened, False)) as client:
        for name, arguments, cause in (
            ("play_turn", {"save": "nothing", "line": "wait"}, "no game"),
            ("play_turn", {"save": "demo"}, "line: Field required"),
            ("start_game", {"adventure": str(mill_pdf)[-100:]}, "no adventure"),
            ("import_adventure", {"file": {"name": "a.pdf", "content": "!", "encoding": "base64"}}, "base64"),
            ("get_keeper_view", {"save": "demo"}, "no tool"),
        ):
            result = await client.call_tool(name, arguments)
            assert result.is_error and cause in result.content[0].text
        file = {"name": "mill.pdf", "content": base64.b64encode(mill_pdf.read_bytes()).decode(), "encoding": "base64"}
        added = await client.call_tool("import_adventure", {"file": file}, progress_callback=hear)
        assert told
        save = (await use(client, "start_game", adventure=added.structured_content["id"], mode="assist"))["save"]
        dice = [{"sides": 20, "face": 20, "whose": "hero"}]
        assert await use(client, "set_manual_dice", save=save, dice=dice) == {"dice": dice}
        twice = [await use(client, "deal_damage", save=save, amount=1, idempotency_key="k") for _ in range(2)]
        assert twice[0] == twice[1] and (await use(client, "get_game", save=save))["turn"] == 1


def test_the_manual_lists_every_route_tool_argument_and_field():
    def fields(schema):
        for each in (schema, *schema.get("$defs", {}).values()):
            yield from each.get("properties", {})

    shared = (Path(__file__).parent.parent / "docs" / "commands.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `(\w+)` \| (`[A-Z]+ /.*)$", MANUAL, re.MULTILINE))
    assert list(rows) == [each.name for each in operations.offered(True)]
    for each in operations.offered(True):
        assert rows[each.name].startswith(f"`{each.method} {each.path}`") and len(each.about) > 20
        for name in [parameter.name for parameter in each.parameters if parameter.name not in each.path]:
            assert f"`{name}`" in rows[each.name], (each.name, name)
        for name in fields(each.answer.model_json_schema()):
            assert f"`{name}`" in MANUAL + shared * (each.takes_key or each.name == "get_game"), (each.name, name)


def test_serve_says_why_it_cannot_start(capsys, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert cli.main(["serve", "--port", str(taken.getsockname()[1]), "--model", "none"]) == 2
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("it must not listen"))
    assert cli.main(["serve", "--host", "0.0.0.0"]) == cli.main(["mcp", "--model", "nonsense"]) == 2
    monkeypatch.setattr(serving, "find_spec", lambda _: None)
    assert cli.main(["serve"]) == 2
    causes = ("--port auto", "needs a token", "no model called", "server extra")
    assert all(cause in line for cause, line in zip(causes, capsys.readouterr().err.splitlines(), strict=True))


def test_a_text_that_many_games_index_is_embedded_once(monkeypatch):
    asked = []

    def ask(self, texts):
        asked.extend(texts)
        self._loaded = True
        return {"vectors": [[float(len(text))] for text in texts]}

    monkeypatch.setattr(Encoder, "_ask", ask)
    with sharing.shared():
        first, second = (Embedders(True).of("en") for _ in range(2))
        assert first.embed(["a", "bb", "a"]) == [[1], [2], [1]]
        assert second.embed_later(["bb", "ccc"]).result() == [[2], [3]]
        assert first.embed(["ccc"]) == [[3]]
    assert asked == ["a", "bb", "ccc"]


def test_games_share_one_embedder_and_one_local_model(tiny_model):
    def children():
        return Embedders(True).of("en"), roles.open_model(
            "standard", settings=load_settings(model=str(tiny_model))
        ).backend

    with sharing.shared():
        assert children() == children()
    assert all(a is not b for a, b in zip(children(), children(), strict=True))
