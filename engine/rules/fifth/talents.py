"""A fighter's spells, features and special actions under one name, and what it takes to use one."""

from dataclasses import dataclass

from lanternkeeper.engine.combat import conditions, zones
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.powers import Power, Spell
from lanternkeeper.engine.rules.fifth import features, powers, spells
from lanternkeeper.engine.rules.fifth.features import Feature
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

LONG_MINUTES = 1


@dataclass(frozen=True)
class Talent:
    id: str
    power: Power
    time: str
    refusal: str = ""
    feature: Feature | None = None

    @property
    def is_healing(self) -> bool:
        return bool(self.power.heal) or self.id in ("lay_on_hands", "preserve_life")


def short_of(world: World, time: str) -> str:
    """The message for a turn that has no such time left."""
    left = zones.budget(world)
    if world.state.fight is None:
        return ""
    lacking = {"action": not left.actions, "bonus": not left.bonus, "long": True}
    return f"aside_no_{time}" if lacking.get(time) else ""


def use_time(step: Step, time: str) -> None:
    left = zones.budget(step)
    left.actions, left.bonus = max(0, left.actions - (time == "action")), max(0, left.bonus - (time == "bonus"))
    if time == "long":
        step.state.minutes += LONG_MINUTES


def owned(world: World, fighter: Fighter) -> list[Talent]:
    found = []
    for cast in spells.known(fighter):
        time = spells.time_of(world, fighter, cast)
        found.append(
            Talent(f"spell:{cast.name}", cast, time, spells.refusal(world, fighter, cast) or short_of(world, time))
        )
    for feature in features.owned(fighter):
        time = feature.power.time
        found.append(
            Talent(
                feature.id,
                feature.power,
                time,
                features.refusal(world, fighter, feature) or short_of(world, time),
                feature,
            )
        )
    for power in fighter.sheet.powers:
        is_spent = bool(power.recharge or power.uses) and fighter.body.used.get(power.name, 0) >= max(1, power.uses)
        found.append(
            Talent(f"power:{power.name}", power, power.time, "aside_used_up" * is_spent or short_of(world, power.time))
        )
    return found


def find(world: World, fighter: Fighter, id: str) -> Talent | None:
    return next((each for each in owned(world, fighter) if each.id == id), None)


def pay(step: Step, user: Fighter, talent: Talent, slot: int = 0) -> Power:
    use_time(step, talent.time)
    if isinstance(talent.power, Spell):
        zones.budget(step).done += [f"cast:{user.id}:{talent.time}", f"cast:{user.id}:{talent.power.name}"]
        return spells.pay(step, user, talent.power, slot)
    if talent.feature:
        features.pay(step, user, talent.feature)
    else:
        user.body.used[talent.power.name] = user.body.used.get(talent.power.name, 0) + 1
        conditions.end_on(step, user, "attacking")
        step.about(user, "unleashes", power=talent.power.name)
    return talent.power


def use(step: Step, user: Fighter, talent: Talent, target: Fighter | None, slot: int = 0) -> None:
    """Move into range, pay, and resolve it. One who can't get there spends the action trying.

    `slot` is the number that the player named: a spell's level, or the points of a pool.
    """
    if target and step.state.fight and not zones.approach(step, user, target, talent.power.range):
        zones.rush(step, user, target)
        return
    power = pay(step, user, talent, slot)
    if isinstance(power, Spell):
        spells.take_effect(step, user, power, target)
    elif target and talent.feature:
        features.take_effect(step, user, talent.feature, target, slot)
    elif target:
        powers.apply(step, user, power, target)
