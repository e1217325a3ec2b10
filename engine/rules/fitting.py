"""A module's fights are written for a party. This fits each scene's to one hero."""

from collections.abc import Sequence

from lanternkeeper.engine.adventure import Creature
from lanternkeeper.engine.rules.base import RuleSystem
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.engine.state import Band

MOST_FOES = 3
LIMITS = {False: (4.0, 0.35), True: (6.0, 0.6)}
"""The rounds that a fight may last and the share of hit points that it may cost, by whether it has a leader."""


def fit(creatures: Sequence[Creature], hero: Hero, rules: RuleSystem) -> dict[str, Band]:
    """Fit those who would fight together: first fewer of them, then fewer hit points, then lighter blows."""
    rounds, share = LIMITS[any(creature.leader for creature in creatures)]
    counts = {creature.id: min(creature.count, MOST_FOES) for creature in creatures}
    while sum(counts.values()) > MOST_FOES and max(counts.values()) > 1:
        counts[max(counts, key=counts.__getitem__)] -= 1
    bands = {
        c.id: Band(sheet=c.sheet.model_copy(deep=True), hp=[], size=counts[c.id], stance=c.stance) for c in creatures
    }
    length, _ = forecast(list(bands.values()), hero, rules)
    for band in bands.values():
        band.sheet.max_hp = max(1, round(band.sheet.max_hp * min(1, rounds / length)))
        band.sheet.attacks = min(band.sheet.attacks, 2)
        band.hp = [band.sheet.max_hp] * band.size
    _, cost = forecast(list(bands.values()), hero, rules)
    for band in bands.values():
        band.weight = max(1, round(100 * min(1, share * hero.max_hp / cost)))
    return bands


def forecast(bands: Sequence[Band], hero: Hero, rules: RuleSystem) -> tuple[float, float]:
    """The mean rounds and damage to the hero of a fight in which the weakest fall first."""
    rounds = cost = 0.0
    for band in sorted(bands, key=lambda band: band.sheet.max_hp):
        dealt = max(0.1, hero.attacks * rules.expected_damage(hero, hero.weapons[0], band.sheet))
        taken = max(0.1, band.sheet.attacks * rules.expected_damage(band.sheet, band.sheet.weapons[0], hero))
        for _ in range(band.size):
            rounds += band.sheet.max_hp / dealt
            cost += taken * (rounds + 0.3)
    return rounds, cost
