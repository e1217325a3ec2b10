"""The commands that make an adventure from nothing."""

import sys
from argparse import Namespace

from lanternkeeper.app import forging
from lanternkeeper.app.cli import parser
from lanternkeeper.app.commands.importing import keepers_view
from lanternkeeper.app.commands.playing import play
from lanternkeeper.app.folders import saved_games
from lanternkeeper.app.output import answer
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.ingest.forge import Order


def _order(arguments: Namespace, theme: str, *more: str) -> Order:
    terms = {name: getattr(arguments, name) for name in ("system", "party", "level", "language", "seed", "lore", *more)}
    return forging.order_of(theme, **terms)


def _progress(stage: str, done: int, total: int) -> None:
    print(forging.word(stage, done=done, total=total), file=sys.stderr, flush=True)


def forge(arguments: Namespace) -> int:
    order = _order(arguments, arguments.theme, "length", "structure")
    adventure = forging.make(order, arguments.model, _progress)
    facts = adventure.model_dump(include={"id", "title", "system", "blurb"})
    summary = forging.word("forged", **facts, scenes=len(adventure.scenes), seed=order.seed)
    answer(arguments, keepers_view(adventure) | {"seed": order.seed}, "\n".join([*adventure.warnings, summary]))
    return 0


def just_play(arguments: Namespace) -> int:
    if saved_games().has(arguments.save):
        raise LanternkeeperError(forging.word("save_taken", save=arguments.save))
    order = _order(arguments, arguments.premise)
    game = parser().parse_args(["play", forging.just_play(order, arguments.goal).id, f"--seed={order.seed}"])
    vars(game).update({name: getattr(arguments, name) for name in ("save", "model", "json", "plain")})
    return play(game)
