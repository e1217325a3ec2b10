"""`make play` in a fresh clone, until all is installed behind it: python -m tests.benchmarks.first_run"""

import argparse
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
PATIENCE = 30 * 60


def fresh_machine(folder, arguments):
    """No cache of packages or of models, and none of this virtual environment."""
    env = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "LANTERNKEEPER_"))}
    env |= {name: str(folder / name) for name in ("PIP_CACHE_DIR", "HF_HOME", "LANTERNKEEPER_HOME")}
    if arguments.keep_built_wheels:
        cache = subprocess.check_output([sys.executable, "-m", "pip", "cache", "dir"], text=True).strip()
        shutil.copytree(Path(cache, "wheels"), folder / "PIP_CACHE_DIR" / "wheels")
    return env | ({"CXX": "no-such-compiler"} if arguments.no_compiler else {})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="none", help="a .gguf file, to see the voice join")
    parser.add_argument(
        "--keep-built-wheels", action="store_true", help="take llama.cpp from pip's cache if it is there"
    )
    parser.add_argument("--no-compiler", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as made:
        folder = Path(made)
        subprocess.run(["git", "clone", "--quiet", ROOT, folder / "clone"], check=True)
        python = Path(sys.base_prefix, "bin", "python3")
        command = ["make", "play", f"PYTHON={python}", f"ARGS=--json --model {arguments.model}"]
        env, started = fresh_machine(folder, arguments), time.monotonic()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(command, cwd=folder / "clone", env=env, **pipes) as game:
            scene = json.loads(game.stdout.readline())["state"]["scene"]
            print(f"The first scene ({scene}): {time.monotonic() - started:.0f} s", flush=True)
            stamp, listed = (folder / "clone" / ".venv" / name for name in ("installed-all", "pending.json"))
            slowest, lines = 0, ["go to the quay", "go to the inn"]
            while time.monotonic() - started < PATIENCE:
                is_over = stamp.exists() or all(json.loads(listed.read_text()).values())
                for line in [*lines, "/undo", "/undo"]:
                    print(line, file=game.stdin, flush=True)
                    turn = json.loads(game.stdout.readline())
                    slowest = max(slowest, turn["usage"]["first_text_ms"])
                    for told in [*turn["notices"], *filter(None, [turn["voice"]])]:
                        print(f"  {time.monotonic() - started:.0f} s: {told}", flush=True)
                if is_over:
                    break
                time.sleep(3)
            print(f"The set-up ended: {time.monotonic() - started:.0f} s. The slowest turn meanwhile: {slowest} ms")
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        print(f"CPU of the first half and the game: {usage.ru_utime + usage.ru_stime:.0f} s")
        print((folder / "clone" / ".venv" / "install.log").read_text()[-1500:])


if __name__ == "__main__":
    main()
