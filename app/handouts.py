"""Showing the player a handout that they have earned: its words in the story, its picture in the system's viewer."""

import base64
import binascii
import hashlib
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from lanternkeeper.app.folders import home
from lanternkeeper.engine.adventure import Thing
from lanternkeeper.engine.world import World

_SUFFIXES = {b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg"}


def show(world: World, wanted: str) -> str:
    """The handout that `wanted` names, or else the latest. Returns what to tell the player."""
    language = world.language
    order = list(world.state.facts)
    earned = [thing for thing in world.adventure.things if thing.handout and world.knows(f"found:{thing.id}")]
    earned.sort(key=lambda thing: order.index(f"found:{thing.id}"))
    words = set(language.keywords(wanted))
    fitting = [thing for thing in earned if words <= set(language.keywords(thing.name))]
    names = language.join([thing.name for thing in earned])
    if not fitting:
        return language.say("aside_handouts", names=names) if earned else language.say("aside_no_handouts")
    thing = fitting[-1]
    lines = [thing.name, thing.text]
    if path := _write(thing):
        lines.append(language.say("aside_handout_opened" if _open(path) else "aside_handout_saved", what=str(path)))
    return "\n".join(filter(None, [*lines, language.say("aside_handouts", names=names) * (len(earned) > 1)]))


def _write(thing: Thing) -> Path | None:
    """Only a PNG or a JPEG is ever handed to the system, and under a name of ours."""
    try:
        data = base64.b64decode(thing.picture)
    except binascii.Error:
        return None
    suffix = next((suffix for start, suffix in _SUFFIXES.items() if data.startswith(start)), "")
    if not suffix:
        return None
    path = home() / "handouts" / f"{hashlib.sha256(data).hexdigest()[:12]}{suffix}"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def _open(path: Path) -> bool:
    if sys.platform == "win32":
        os.startfile(path)
        return True
    has_screen = sys.platform == "darwin" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    viewer = shutil.which("open" if sys.platform == "darwin" else "xdg-open")
    if not (has_screen and viewer):
        return False
    quiet = subprocess.DEVNULL
    child = subprocess.Popen([viewer, str(path)], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    threading.Thread(target=child.wait, daemon=True).start()
    return True
