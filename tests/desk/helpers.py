"""What the desk's tests share."""

import json
import sys
from contextlib import closing
from pathlib import Path

import pytest

from lanternkeeper.app.desk import manifests, servers
from lanternkeeper.app.desk.desk import Desk, Talk
from lanternkeeper.app.desk.run import Listener

SETTINGS = Path(__file__).parent / "settings"
MODEL = "any.gguf"


def perform(desk, name, text, listener=None):
    skill = manifests.load(name)
    return desk.run(Talk.begin(name, skill, {skill.inputs[0].name: text}), listener or Listener())


def voiced(folder, name, text, listener=None):
    """With the scripted model."""
    with closing(Desk(folder, MODEL, pytest.fail)) as opened:
        return perform(opened, name, text, listener)


def add_skill(name, text):
    manifests.folder().mkdir(parents=True, exist_ok=True)
    (manifests.folder() / f"{name}.yaml").write_text(text, encoding="utf-8")


def add_server(notes, **terms):
    """The almanac, which notes in that folder each process that it starts and each call."""
    servers.config_file().parent.mkdir(parents=True, exist_ok=True)
    server = {"command": sys.executable, "args": [str(Path(__file__).with_name("almanac.py")), str(notes)], **terms}
    servers.config_file().write_text(json.dumps({"mcpServers": {"almanac": server}}), encoding="utf-8")


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
