"""Many games at once over HTTP on loopback, with no model: python -m tests.benchmarks.serving"""

import argparse
import asyncio
import json
import random
import statistics
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from lanternkeeper.saves.game_file import GameFile
from lanternkeeper.saves.shelf import Shelf
from tests import doors
from tests.players import Follower

ADVENTURES = ("low-water", "the-bounds-of-much-owing")
OWN_WORDS = (
    ("I", "I slowly", "I quietly", "I nervously", "I stop and", "For a moment I", "Carefully, I"),
    ("run my fingers along the wall", "hum an old tune", "study the marks on the floor", "sniff the air", "stretch"),
    ("", "to steady my nerves", "while I think", "just in case", "as my father used to", "before going on"),
)
"""A line takes one of each, so that few come twice."""


class Player:
    """One connection. It speaks HTTP by hand, as a client library would take a good share of two cores."""

    def __init__(self, number, url, pause, own_words):
        self.save, self.url, self.pause, self.own_words = f"game-{number}", urlsplit(url), pause, own_words
        self.random, self.number, self.times = random.Random(number), number, []

    async def post(self, path, key, **body):
        data = json.dumps(body).encode()
        head = f"POST {path} HTTP/1.1\r\nHost: {self.url.netloc}\r\nContent-Type: application/json\r\n"
        self.writer.write(f"{head}Idempotency-Key: {key}\r\nContent-Length: {len(data)}\r\n\r\n".encode() + data)
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        answer = await self.reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        assert head.split()[1] == b"200", answer
        return json.loads(answer)

    async def connect(self):
        self.reader, self.writer = await asyncio.open_connection(self.url.hostname, self.url.port)

    async def sit_down(self):
        await self.connect()
        adventure = ADVENTURES[self.number % len(ADVENTURES)]
        self.turn = await self.post("/games", "start", adventure=adventure, save=self.save, seed=self.number)
        self.writer.close()

    async def play(self, turns):
        await self.connect()
        follower, self.lines = Follower(), []
        while len(self.lines) < turns and not self.turn["state"]["ending"]:
            await asyncio.sleep(self.random.uniform(0, 2 * self.pause))
            is_own = self.random.random() < self.own_words and not self.turn["choices"]
            own = " ".join(map(self.random.choice, OWN_WORDS)).strip()
            self.lines.append(own if is_own else follower.line(doors.seen(self.turn)))
            started = time.perf_counter()
            self.turn = await self.post(f"/games/{self.save}/turns", len(self.lines), line=self.lines[-1])
            self.times.append((time.perf_counter() - started) * 1000)
        self.writer.close()


def lost(player, home):
    """Lines that were answered and are not in the save, in their order."""
    file = GameFile(Shelf(home / "saves").path(player.save))
    stored = [entry.line for entry in file.entries(len(player.lines) + 1)][1:]
    file.close()
    return len(player.lines) - sum(a == b for a, b in zip(stored, player.lines, strict=False))


async def measure(server, arguments, pause):
    warming = Player(arguments.games, server.url, 0, 1)
    await warming.sit_down()
    await warming.play(4)  # These lines wait for the embedder to load.
    players = [Player(number, server.url, pause, arguments.own_words) for number in range(arguments.games)]
    await asyncio.gather(*(player.sit_down() for player in players))
    process = psutil.Process(server.pid)
    cpu, started = sum(process.cpu_times()[:2]), time.perf_counter()
    await asyncio.gather(*(player.play(arguments.turns) for player in players))
    wall, cpu = time.perf_counter() - started, sum(process.cpu_times()[:2]) - cpu
    memory = sum(each.memory_info().rss for each in [process, *process.children()]) / 1e6
    return players, wall, cpu, memory, len(process.children())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--turns", type=int, default=30)
    parser.add_argument("--own-words", type=float, default=0.2, help="the share of lines that are no suggestion")
    parser.add_argument("--pause", type=float, nargs="+", default=[1, 0], help="mean seconds between answer and line")
    arguments = parser.parse_args()
    for pause in arguments.pause:
        with tempfile.TemporaryDirectory() as home:
            with doors.server("--model", "none", LANTERNKEEPER_HOME=home) as server:
                players, wall, cpu, memory, children = asyncio.run(measure(server, arguments, pause))
                server.kill()
            missing = sum(lost(player, Path(home)) for player in players)
        times = [each for player in players for each in player.times]
        print(
            f"{arguments.games} games, pause {pause:g} s: {len(times)} lines, {missing} lost after a kill; median "
            f"{statistics.median(times):.0f} ms, p95 {statistics.quantiles(times, n=20)[-1]:.0f} ms, longest "
            f"{max(times):.0f} ms; wall {wall:.1f} s, server CPU {1000 * cpu / len(times):.1f} ms a line; "
            f"{memory:.0f} MB with {children} child processes"
        )


if __name__ == "__main__":
    main()
