"""A module's fights are written for a party of four or five. This fits each to the party that walks in."""

import math
from collections.abc import Sequence

from lanternkeeper.engine.adventure import Creature
from lanternkeeper.engine.rules.base import RuleSystem
from lanternkeeper.engine.sheet import Body, Sheet
from lanternkeeper.engine.state import Band
from lanternkeeper.engine.world import World

LARGEST_BAND = 10
SPARE_FOES = 2
"""How far the foes may outnumber the party."""
LIMITS = {False: (4.0, 0.45), True: (6.0, 0.7)}
"""The rounds that a fight may last and the share of hit points that it may cost, by whether it has a leader."""


def muster(creature: Creature) -> Band:
    members = [Body(hp=creature.sheet.max_hp) for _ in range(min(creature.count, LARGEST_BAND))]
    return Band(sheet=creature.sheet.model_copy(deep=True), members=members, stance=creature.stance)


def fit_foes(world: World) -> None:
    """Fit those here who would fight, the first time that they are met."""
    if new := [foe for foe in world.foes() if not world.state.bands[foe.id].is_fitted]:
        bands = [world.state.bands[foe.id] for foe in new]
        is_counted = any(foe.here and foe.count <= LARGEST_BAND for foe in new)
        fit(bands, world.state.party, any(foe.leader for foe in new), world.rules, is_counted)


def fit(
    bands: Sequence[Band], party: Sequence[Sheet], is_climax: bool, rules: RuleSystem, is_counted: bool = False
) -> None:
    """A fight within its budget is left alone. Otherwise there are fewer foes, and then weaker ones.

    With `is_counted` the adventure's own words have told the player how many there are, so that stands.
    """
    budget = rules.budget([each.level for each in party], is_climax)

    def worth() -> int:
        return sum(band.sheet.xp * len(band.members) for band in bands)

    def is_fair() -> bool:
        return budget is not None and all(band.sheet.xp for band in bands) and worth() <= budget

    for band in bands:
        band.is_fitted = True
    while (
        not (is_counted or is_fair()) and len((largest := max(bands, key=lambda band: len(band.members))).members) > 1
    ):
        is_crowd = sum(len(band.members) for band in bands) > len(party) + SPARE_FOES
        if not is_crowd and (budget is None or len(largest.members) == 2):
            break
        largest.members.pop()
    if is_fair():
        return
    rounds, share = LIMITS[is_climax]
    length, cost = forecast(bands, party, rules)
    bearable = share * sum(each.max_hp for each in party)
    # Hit points and damage each take half of the cut, so that a fight is short and sharp, not long and harmless.
    scale = min(1, rounds / length, math.sqrt(bearable / cost))
    earned = min(1, (budget or 0) / max(1, worth()))
    for band in bands:
        band.sheet.max_hp = max(1, round(band.sheet.max_hp * scale))
        band.sheet.xp = round(band.sheet.xp * earned)
        band.members = [Body(hp=band.sheet.max_hp) for _ in band.members]
    _, cost = forecast(bands, party, rules)
    for band in bands:
        band.weight = max(1, int(100 * min(1, bearable / cost)))


def forecast(bands: Sequence[Band], party: Sequence[Sheet], rules: RuleSystem) -> tuple[float, float]:
    """The mean rounds and damage to the party of a fight in which the weakest fall first."""
    rounds = cost = 0.0
    for band in sorted(bands, key=lambda band: band.sheet.max_hp):
        dealt = sum(rules.threat(each, band.sheet) for each in party)
        taken = sum(rules.threat(band.sheet, each) for each in party) / len(party)
        for _ in band.members:
            rounds += band.sheet.max_hp / dealt
            cost += taken * (rounds + 0.3)
    return rounds, cost
