"""After the set-up nothing needs the network, or so much as tries it."""

import os

from tests.test_save_safety import command, confined

WATCH = """
import os, sys

def note(event, details):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        with open(os.environ["ATTEMPTS"], "a") as file:
            print(sys.argv, event, details, file=file)

sys.addaudithook(note)
open(os.environ["ATTEMPTS"] + f".{os.getpid()}", "w").close()
"""


def test_with_no_network_a_module_is_imported_and_played_with_voice_and_meaning(
    real_embedder, tiny_model, mill_pdf, tmp_path, monkeypatch
):
    """Every Python process, the children too, notes its attempts: on a silent network one could wait for minutes."""
    (tmp_path / "sitecustomize.py").write_text(WATCH)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("ATTEMPTS", str(tmp_path / "attempts"))
    lines = "go to the weir path\nwhat do I know about the nettles?\n"
    cut_off = confined("--map-root-user", "--net")
    status, turns, errors = command(cut_off, "play", mill_pdf, "--model", tiny_model, lines=lines)
    assert (status, [turn["notices"] for turn in turns]) == (0, [[], [], []]), errors
    assert any(turn["usage"]["output_tokens"] for turn in turns)
    assert "Nettles" in turns[-1]["text"]
    assert len(list(tmp_path.glob("attempts.*"))) >= 4
    assert not (tmp_path / "attempts").exists(), (tmp_path / "attempts").read_text()
