"""Ways to play a game from a test or a benchmark."""

import json
import subprocess
import sys
from collections import Counter

from lanternkeeper.engine import game
from lanternkeeper.engine.view import player_view
from lanternkeeper.engine.world import Book, World
from lanternkeeper.saves import library

COMMAND = [sys.executable, "-P", "-m", "lanternkeeper.app"]


class Sitting:
    """A game on the engine alone."""

    def __init__(self, adventure=None, seed=1, hero=0):
        self.book = Book(adventure or library.built_in()[0])
        self.last = game.begin(self.book, self.book.rules.heroes()[hero], seed)

    def say(self, *lines):
        for line in lines:
            self.last = game.play(self.book, self.state, line)
        return self.text

    def go(self, scene):
        """Put the hero at a scene, having come from where they were."""
        self.state.came_from, self.state.scene = self.state.scene, scene
        self.state.facts[f"visited:{scene}"] = 0
        return self

    @property
    def state(self):
        return self.last.state

    @property
    def text(self):
        return "\n".join(paragraph.text for paragraph in self.last.paragraphs)

    @property
    def view(self):
        return player_view(World(self.book, self.state))


class Follower:
    """Always takes the suggestion least tried in that scene, and choice 1."""

    def __init__(self):
        self.tried = Counter()

    def line(self, view):
        line = "1" if view.choices else min(view.suggestions, key=lambda each: self.tried[view.scene, each])
        self.tried[view.scene, line] += 1
        return line


def follow(sitting, turns=600):
    follower = Follower()
    for _ in range(turns):
        if sitting.view.ending:
            break
        sitting.say(follower.line(sitting.view))
    return sitting.view


def first_seed(make, wanted):
    """The first of the seeded sittings in which something has happened."""
    return next(sitting for sitting in map(make, range(200)) if wanted(sitting))


def run(*arguments, lines=(), **options):
    typed = "".join(f"{line}\n" for line in lines)
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], input=typed, capture_output=True, encoding="utf-8", **options
    )


def answers(*arguments, lines=()):
    done = run(*arguments, "--json", lines=lines)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.split("\n") if line]


def answer(table, line):
    turn, *_ = table.play(line)
    return turn
