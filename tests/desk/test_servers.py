"""Skills that use the tools of a real MCP server."""

import json
import subprocess
import time
from contextlib import closing, suppress

import psutil
import pytest

from lanternkeeper.app.desk import servers
from lanternkeeper.app.desk.run import Listener
from lanternkeeper.app.desk.toolbox import Servers
from lanternkeeper.app.log import log_file
from lanternkeeper.app.roles import never
from lanternkeeper.engine.errors import LanternkeeperError
from tests.desk.helpers import add_server, add_skill, perform, voiced
from tests.players import COMMAND


def noted(folder, name):
    return (folder / name).read_text().split() if (folder / name).exists() else []


def until(is_so):
    due = time.monotonic() + 90
    while not is_so() and time.monotonic() < due:
        time.sleep(0.05)
    return is_so()


def is_alive(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    return False


def all_have_ended(folder):
    return noted(folder, "processes") and until(lambda: not any(map(is_alive, noted(folder, "processes"))))


def add_pipeline(tool, **arguments):
    steps = [{"tool": tool, "with": arguments}]
    add_skill(
        "mine",
        json.dumps({"title": "T", "run": "pipeline", "inputs": [{"name": "x"}], "tools": [tool], "steps": steps}),
    )


def test_the_loop_uses_only_what_is_allowed_logs_it_and_leaves_no_process(tmp_path, setting, scripted):
    add_server(tmp_path)
    add_skill("tides", "title: Tides\nrun: loop\ninputs: [{name: q}]\ntools: [almanac.high_tide]\nprompt: '{q}'")
    choices = ({"tool": "almanac.moon"}, {"tool": "almanac.high_tide"}, {}, {"tool": "almanac.high_tide"})
    model = scripted(*map(json.dumps, (*choices, {"town": "Vessary"}, {"tool": "answer"})), "At 4:40.")
    found = voiced(setting, "tides", "When is high tide?")
    assert found.text.endswith("High tide in Vessary is at 4:40.\n\nAt 4:40.")
    assert "almanac.moon" not in model.prompts[0].prefix and "is at 4:40" in model.prompts[-1].prefix
    assert noted(tmp_path, "calls") == ["high_tide"]
    logged = [json.loads(line) for line in log_file().read_text().splitlines()]
    assert [(each["tool"], each["outcome"]) for each in logged] == [
        ("almanac.moon", "refused"),
        ("almanac.high_tide", "failed"),
        ("almanac.high_tide", "done"),
    ]
    assert all_have_ended(tmp_path)
    with closing(Servers(never)) as again:  # Discovery is cached, so nothing is started.
        assert again.tool("almanac.moon").only_reads and len(noted(tmp_path, "processes")) == 2
    add_server(tmp_path, env={"CHANGED": "1"})
    assert servers.remembered("almanac", servers.configured()["almanac"]) is None


def test_a_tool_that_may_write_needs_the_authors_yes(tmp_path, desk):
    add_server(tmp_path)
    add_pipeline("almanac.record", text="{x}")
    with pytest.raises(LanternkeeperError, match="without your yes"):
        perform(desk, "mine", "rain")
    assert noted(tmp_path, "calls") == []
    assert perform(desk, "mine", "rain", Listener(confirm=lambda asked: '"rain"' in asked)).text == "written"
    add_server(tmp_path, trusted=["record"])
    assert perform(desk, "mine", "rain").text == "written"


def test_a_call_that_hangs_times_out_and_its_server_is_ended(tmp_path, desk):
    add_server(tmp_path, timeout=0.5)
    add_pipeline("almanac.stall")
    with pytest.raises(LanternkeeperError, match=r"no answer came in 0\.5 s"):
        perform(desk, "mine", "x")
    assert all_have_ended(tmp_path)


def test_no_server_outlives_a_desk_that_is_killed(tmp_path, setting):
    add_server(tmp_path, timeout=200)
    add_pipeline("almanac.stall")
    with subprocess.Popen(
        [*COMMAND, "desk", "run", "mine", "--setting", setting, "--model=none", "--text=x"]
    ) as process:
        has_called = until(lambda: noted(tmp_path, "calls"))
        process.kill()
    assert has_called and all_have_ended(tmp_path)


@pytest.mark.parametrize(
    ("terms", "tool", "named"),
    [
        ({"timeout": "soon"}, "moon", "mcpServers.almanac.timeout"),
        ({"url": "x"}, "moon", "mcpServers.almanac.url"),
        ({"args": "a b"}, "moon", "mcpServers.almanac.args"),
        ({"command": "no-such-program"}, "moon", "mcpServers.almanac.command"),
        ({"cwd": "no-such-folder"}, "moon", "mcpServers.almanac.cwd"),
        ({"args": ["-c", "print('not JSON')"]}, "moon", "server almanac failed"),
        ({"args": ["-c", "input(); input(); input()"], "start_timeout": 0.3}, "moon", "no answer came"),
        ({}, "sun", "tools.0: there is no tool “almanac.sun”"),
    ],
)
def test_a_wrong_configuration_fails_before_any_step_and_names_the_cause(tmp_path, desk, capfd, terms, tool, named):
    add_server(tmp_path, **terms)
    add_pipeline(f"almanac.{tool}")
    with pytest.raises(LanternkeeperError) as caught:
        perform(desk, "mine", "x")
    assert named in str(caught.value) and "Traceback" not in capfd.readouterr().err
