"""Who sits down to a new game: a ready-made hero, one made on screen, or the survivors of an earlier adventure."""

import re
from collections.abc import Sequence

from lanternkeeper.app.folders import saved_games
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.heroes import Maker
from lanternkeeper.engine.rules import system
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.engine.state import State
from lanternkeeper.engine.world import FALLEN
from lanternkeeper.saves.reading import glancing, stored_state, stored_system

NOBODY = "none"


def pick(candidates: Sequence[Hero], wanted: str | None, what: str) -> Hero:
    """By part of a name or role. Without one, the first."""
    labels = [f"{each.name} {each.role} {each.figures.get('class', '')}".lower() for each in candidates]
    fitting = [each for each, label in zip(candidates, labels, strict=True) if (wanted or "").lower() in label]
    if not fitting:
        names = ", ".join(f"{each.name} ({each.role})" for each in candidates)
        raise LanternkeeperError(f"There is no {what} called {wanted!r}. This adventure has: {names}.")
    return fitting[0]


def pick_sidekick(candidates: Sequence[Hero], wanted: str | None, maker: Maker, level: int) -> Hero | None:
    """One of the candidates, or else a card's or a novel's character, as `characters.find` reads them."""
    if wanted is None:
        return candidates[0]
    if wanted.lower() == NOBODY:
        return None
    from lanternkeeper.app import characters  # Few games need it, and it is slow to load.

    is_listed = any(re.search(rf"\b{re.escape(wanted)}\b", each.name, re.IGNORECASE) for each in candidates)
    someone = None if is_listed else characters.find(wanted)
    return someone.companion(maker, level) if someone else pick(candidates, wanted, "sidekick")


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
    maker, companions = system(adventure.system, adventure.language).maker, None
    if carry is not None:
        hero, *rest = veterans(carry, adventure)
        companions = rest or None
    elif not isinstance(hero, Hero):
        hero = pick(maker.ready_made(adventure.level), hero, "ready-made hero")
    if isinstance(sidekick, str):
        level = hero.level or 1
        chosen = pick_sidekick(maker.sidekicks(level), sidekick, maker, level)
        companions = [chosen] if chosen else []
    return hero, [sidekick] if isinstance(sidekick, Hero) else companions
