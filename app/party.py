"""Who sits down to a new game: a ready-made hero, one made on screen, or the survivors of an earlier adventure."""

from collections.abc import Sequence

from lanternkeeper.app.folders import saved_games
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.rules import system
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.engine.state import State
from lanternkeeper.engine.world import FALLEN
from lanternkeeper.saves.reading import glancing, stored_state, stored_system

NOBODY = "none"


def pick(candidates: Sequence[Hero], wanted: str | None, what: str) -> Hero:
    """By part of a name or role. Without one, the first."""
    fitting = [each for each in candidates if (wanted or "").lower() in f"{each.name} {each.role}".lower()]
    if not fitting:
        names = ", ".join(f"{each.name} ({each.role})" for each in candidates)
        raise LanternkeeperError(f"There is no {what} called {wanted!r}. This adventure has: {names}.")
    return fitting[0]


def veterans(save: str, adventure: Adventure) -> list[Hero]:
    """The hero of a finished game, then the sidekick. Those who belonged to that story stay in it."""
    with glancing(saved_games().existing(save)) as db:
        state, rules = State.model_validate(stored_state(db)), stored_system(db)
    if rules != adventure.system:
        raise LanternkeeperError(
            f"The hero of {save!r} plays by the {rules} rules, and {adventure.title} by {adventure.system}."
        )
    if not state.ending or state.ending == FALLEN:
        raise LanternkeeperError(
            f"The hero of {save!r} {'is lost' if state.ending else 'has not finished that adventure yet'}."
        )
    return [system(rules).rested(each) for each in state.party if "person" not in each.figures]


def gather(
    adventure: Adventure, hero: str | Hero | None, sidekick: str | Hero | None, carry: str | None
) -> tuple[Hero, list[Hero] | None]:
    """The hero and the companions. None for these leaves the sidekick to be offered in play."""
    maker, companions = system(adventure.system).maker, None
    if carry is not None:
        hero, *rest = veterans(carry, adventure)
        companions = rest or None
    elif not isinstance(hero, Hero):
        hero = pick(maker.ready_made(adventure.level), hero, "ready-made hero")
    if isinstance(sidekick, str):
        companions = (
            [] if sidekick.lower() == NOBODY else [pick(maker.sidekicks(hero.level or 1), sidekick, "sidekick")]
        )
    return hero, [sidekick] if isinstance(sidekick, Hero) else companions
