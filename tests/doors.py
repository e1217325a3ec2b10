"""Ways to reach the HTTP and MCP doors from a test or a benchmark."""

import json
import os
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager
from types import SimpleNamespace

import httpx

from lanternkeeper.app.serving import guard, host, visit, web
from tests.players import COMMAND

FUZZING = """
[[operations]]
exclude-operation-id = ["delete_game", "rename_game"]
parameters = { "path.save" = "kept" }
"""


@contextmanager
def server(*arguments, **environment):
    """A real `serve` on loopback. Yields its process, with its `url`."""
    command = [*COMMAND, "serve", "--port", "auto", "--json", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | environment) as process:
        try:
            process.url = json.loads(process.stdout.readline())["url"]
            yield process
        finally:
            process.terminate()


@asynccontextmanager
async def in_process(model="none", keeper=False, entry=None, url="http://127.0.0.1"):
    """A client of the application itself, with no socket."""
    async with host.Host.open(visit.Terms(model, keeper)) as opened:
        transport = httpx.ASGITransport(web.application(opened, entry or guard.Entry(), keeper))
        async with httpx.AsyncClient(transport=transport, base_url=url) as client:
            yield client


def fuzz(folder, *options):
    """Schemathesis against a server's own document. Its requests go to a game that exists, and keep it so."""
    (folder / "schemathesis.toml").write_text(FUZZING, encoding="utf-8")
    with server("--model", "none", "--keeper", LANTERNKEEPER_HOME=str(folder / "home")) as fuzzed:
        game = {"adventure": "the-bounds-of-much-owing", "save": "kept", "mode": "assist", "seed": 1}
        httpx.post(f"{fuzzed.url}/games", json=game, timeout=60).raise_for_status()
        checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{fuzzed.url}/openapi.json", "--checks", checks]
        return subprocess.run([*command, "--seed", "1", *options], capture_output=True, encoding="utf-8", cwd=folder)


def events(text):
    """A stream's events, as (name, data)."""
    blocks = [dict(line.split(": ", 1) for line in block.split("\n")) for block in text.strip().split("\n\n")]
    return [(block["event"], json.loads(block["data"])) for block in blocks if "event" in block]


def seen(turn):
    """A turn in JSON, as a `Follower` wants it."""
    return SimpleNamespace(scene=turn["state"]["scene"], choices=turn["choices"], suggestions=turn["suggestions"])
