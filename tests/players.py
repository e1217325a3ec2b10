"""Ways to play a game from a test or a benchmark."""

import json
import subprocess
import sys
from collections import Counter
from functools import cache

from hypothesis import HealthCheck, settings

from lanternkeeper.app import party
from lanternkeeper.engine import game, rules
from lanternkeeper.engine.offers import moves, offers
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.engine.state import Mode
from lanternkeeper.engine.view import player_view
from lanternkeeper.engine.world import Book, World
from lanternkeeper.saves import library

COMMAND = [sys.executable, "-P", "-m", "lanternkeeper.app"]
SEEDED = settings(
    derandomize=True, deadline=None, max_examples=25, database=None, suppress_health_check=list(HealthCheck)
)


@cache
def roster(system, level, language="en"):
    maker = rules.system(system, language).maker
    return maker.ready_made(level), maker.sidekicks(level)


class Sitting:
    """A game on the engine alone."""

    def __init__(self, adventure=None, seed=1, hero=0, sidekicks=0, level=None, **mode):
        """`hero` is a ready-made one's place in the list or part of their role, or else a Hero."""
        self.book = adventure if isinstance(adventure, Book) else Book(adventure or library.built_in()[0])
        played = self.book.adventure
        ready, helpers = roster(played.system, level or played.level, played.language)
        if not isinstance(hero, Hero):
            hero = ready[hero % len(ready)] if isinstance(hero, int) else party.pick(ready, hero, "hero")
        self.last = game.begin(self.book, hero, seed, Mode(**mode), helpers[:sidekicks])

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
    def world(self):
        return World(self.book, self.state)

    @property
    def view(self):
        return player_view(self.world)


class Follower:
    """Always takes the suggestion least tried in that scene, and choice 1."""

    def __init__(self):
        self.tried = Counter()

    def line(self, view):
        line = "1" if view.choices else min(view.suggestions, key=lambda each: self.tried[view.scene, each])
        self.tried[view.scene, line] += 1
        return line


class Sensible:
    """Takes the best suggestion in a fight, and otherwise the least tried. It needs no view, which makes it quick."""

    def __init__(self):
        self.tried = Counter()

    def line(self, world):
        labels = [offer.label for offer in offers(world)]
        if world.state.pending or world.state.fight:
            return "1" if world.state.pending else labels[0]
        line = min(labels, key=lambda each: self.tried[world.state.scene, each])
        self.tried[world.state.scene, line] += 1
        return line


class Reckless:
    """Takes any suggestion, and one time in four does anything at all to anything in sight."""

    VERBS = (
        *(
            "take",
            "drop",
            "use",
            "open",
            "attack",
            "talk to",
            "give",
            "search",
            "examine",
            "go to",
            "climb",
            "sneak past",
        ),
        *("threaten", "listen to", "flee", "rest", "watch", "shout at", "could I break", "steal", "throw a rock at"),
        *("sell", "buy", "heal", "shoot twice at", "make an idea roll", ".sc 1/1d6", "/roll 2d6", "sidekick, attack"),
        *("sidekick, stay back", "sidekick, heal me", "sidekick, guard me"),
    )

    def __init__(self, random):
        self.random = random

    def line(self, world):
        pick = self.random.choice
        if self.random.random() < 0.75:
            return pick(offers(world)).label
        seen = [*world.things(), *world.people(), *world.creatures(), *world.carried()]
        named = [f"cast {move.name} at" if move.name else move.id.replace("_", " ") for move in moves(world)]
        return f"{pick(pick([self.VERBS, named]) or self.VERBS)} {pick([*map(world.name, seen), 'it', 'him', ''])}"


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
