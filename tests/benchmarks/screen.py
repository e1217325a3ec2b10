"""The full-screen game in a real pseudo-terminal: python -m tests.benchmarks.screen [--model M] [--turns N]"""

import argparse
import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import tempfile
import termios
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import psutil

from lanternkeeper.app.folders import models_folder
from lanternkeeper.app.table import Table
from lanternkeeper.models import catalogue, pull
from lanternkeeper.saves import library
from tests.benchmarks.play import ROUND
from tests.benchmarks.voice import SCRIPT
from tests.players import COMMAND, answer

RUNS, KEYS, BETWEEN_KEYS = 7, 300, 0.08
ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
LETTERS = "αβγδεζηθικλμνξπρστυφχψω"
"""No other text on the screen has these, so the first sight of one is its echo."""


class Terminal:
    def __init__(self, port, process):
        self.port, self.process, self.started, self.seen = port, process, time.monotonic(), b""

    def read(self, seconds):
        if select.select([self.port], [], [], seconds)[0]:
            self.seen += os.read(self.port, 1 << 16)

    def shows(self, text):
        return text in ESCAPES.sub("", self.seen.decode(errors="ignore"))

    def until(self, text, patience=120):
        """The milliseconds since the start, or since the last keys."""
        while not self.shows(text):
            if time.monotonic() > self.started + patience:
                raise TimeoutError(text)
            self.read(0.05)
        return 1000 * (time.monotonic() - self.started)

    def idle(self, seconds):
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.read(left)

    def type(self, keys):
        self.seen, self.started = b"", time.monotonic()
        os.write(self.port, keys.encode())

    def cpu(self, of_the_model=False):
        game = psutil.Process(self.process.pid)
        wanted = [each for each in game.children() if "llama" in " ".join(each.cmdline())] if of_the_model else [game]
        return 1000 * sum(sum(each.cpu_times()[:2]) for each in wanted)


@contextmanager
def terminal(*arguments):
    port, far = pty.openpty()
    fcntl.ioctl(far, termios.TIOCSWINSZ, struct.pack("HHHH", 50, 160, 0, 0))
    environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANTERNKEEPER_LANGUAGE": "en"}
    with subprocess.Popen([*COMMAND, "play", *arguments], stdin=far, stdout=far, stderr=far, env=environment) as game:
        screen = Terminal(port, game)
        try:
            yield screen
        finally:
            screen.type("\x11")
            while game.poll() is None and time.monotonic() < screen.started + 20:
                screen.read(0.05)
            game.kill()
            os.close(port)
            os.close(far)


def starts(arguments, *sights):
    runs = []
    for _ in range(RUNS):
        with terminal("--model", "none", *arguments) as screen:
            runs.append([(screen.until(text), screen.cpu()) for _, text in sights])
    for (title, _), times in zip(sights, zip(*runs, strict=True), strict=True):
        wall, cpu = zip(*times, strict=True)
        print(
            f"{title}: median {median(wall):.0f} ms, slowest {max(wall):.0f} ms; CPU {median(cpu):.0f} ms", flush=True
        )


def echoes(model):
    """A key counts only if the model's process was at work around it."""
    waits = []
    with terminal("low-water", "--hero", "Frances", "--seed", "1", "--model", str(model)) as screen:
        screen.until("F1 help")
        screen.idle(20)
        cpu = screen.cpu()
        for line in SCRIPT:
            screen.type(f"\x15{line}\r")
            screen.idle(0.3)
            for letter in LETTERS[: KEYS - len(waits)]:
                before = screen.cpu(of_the_model=True)
                screen.type(letter)
                wait = screen.until(letter)
                screen.idle(BETWEEN_KEYS)
                waits += [wait] * (screen.cpu(of_the_model=True) > before)
            if len(waits) == KEYS:
                break
        cpu = (screen.cpu() - cpu) / len(waits)
    print(f"A key's echo while the model writes, of {len(waits)}: median {median(waits):.0f} ms, ", end="")
    print(f"95% {quantiles(waits, n=20)[-1]:.0f} ms, slowest {max(waits):.0f} ms, ", end="")
    print(f"{sum(wait > 50 for wait in waits)} over 50 ms; CPU {cpu:.0f} ms a counted key, with all else", flush=True)


def long_game(turns):
    endless = library.built_in()[0].model_copy(update={"triggers": [], "clocks": [], "nudges": []})
    with Table.open(endless, save="long", seed=1, model="none") as table:
        table.file.db.pragma("synchronous", "off")
        for number in range(turns):
            answer(table, ROUND[number % 3])
    starts(["--save", "long"], (f"A game of {turns} turns is on the screen", f"turn {turns}"))
    with terminal("--save", "long", "--model", "none") as screen:
        screen.until("Your goal")
        for title, keys, sight in [
            ("A page back", "\x1b[5~", "›"),
            ("To its first turn", "\x1b[1;5H", "You are Frances"),
            ("A search of it all, with the pause for typing", "\x06zeppelin", "not found"),
        ]:
            screen.idle(1)
            cpu = screen.cpu()
            screen.type(keys)
            print(f"{title}: {screen.until(sight):.0f} ms; CPU {screen.cpu() - cpu:.0f} ms", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=catalogue.default().name, help="a catalogue name, a .gguf file, or none")
    parser.add_argument("--turns", type=int, default=10_000, help="of the long game, or 0")
    arguments = parser.parse_args()
    entry = catalogue.entries().get(arguments.model)
    model = pull.pull(entry, models_folder(), lambda *_: None) if entry else Path(arguments.model).resolve()
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNKEEPER_HOME"] = home
        starts([], ("First paint", "L A N T E R N"), ("The whole menu", "New game"))
        if arguments.model != "none":
            echoes(model)
        if arguments.turns:
            os.environ["LANTERNKEEPER_EMBEDDINGS"] = "false"
            long_game(arguments.turns)


if __name__ == "__main__":
    main()
