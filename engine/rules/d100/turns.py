"""A turn in a fight, and the two things that the player is asked in one: how to defend, and whether to spend Luck."""

from lanternkeeper.engine.combat import tactics, zones
from lanternkeeper.engine.dice import parse
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.mechanics import percentile
from lanternkeeper.engine.rules.d100 import guns, melee, rolls
from lanternkeeper.engine.sheet import Weapon
from lanternkeeper.engine.state import Blow, Fight
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

CHEAP_LUCK = 15
"""A miss that would cost more Luck than this goes by without a question."""
DEFENCES = {"melee": ("fight_back", "dodge"), "shot": ("stand", "dive")}


def best_weapon(world: World, fighter: Fighter, target: Fighter) -> Weapon:
    def worth(weapon: Weapon) -> float:
        if not weapon.ranged:
            is_near = zones.gap(world, fighter, target) <= (0 if fighter.has("still") else zones.budget(world).moves)
            return (parse(weapon.damage).mean + 1) * weapon.attack * 0.7 * is_near
        share = {"regular": 1, "hard": 0.5, "extreme": 0.2}.get(
            guns.difficulty(world, fighter, target, weapon) or "", 0
        )
        return parse(weapon.damage).mean * weapon.attack * share * (1 if guns.rounds_left(fighter, weapon) else 0.3)

    return max(melee.weapons(fighter), key=worth)


def attack(
    step: Step, fight: Fight, attacker: Fighter, target: Fighter, weapon: Weapon, shots: int = 1, aim: str = ""
) -> None:
    if weapon.ranged and not guns.rounds_left(attacker, weapon):
        guns.reload(step, attacker)
        return
    is_in_range = (
        guns.difficulty(step, attacker, target, weapon) if weapon.ranged else zones.approach(step, attacker, target)
    )
    if not is_in_range:
        zones.rush(step, attacker, target)
        fight.plan = []
        return
    zones.budget(step).actions = 0
    blow = Blow(attacker=attacker.id, target=target.id, weapon=weapon, aim=aim)
    manner = "shot" if weapon.ranged else "melee"
    if (
        target.is_hero
        and target.can_act
        and manner not in fight.habits
        and not (weapon.ranged and target.bears("off_balance"))
    ):
        _ask_for_defence(step, fight, attacker, blow, manner)
    else:
        _roll(step, fight, attacker, target, blow, min(shots, weapon.shots, guns.rounds_left(attacker, weapon)))


def _ask_for_defence(step: Step, fight: Fight, attacker: Fighter, blow: Blow, manner: str) -> None:
    you = step.you
    scores = {"fighting": melee.in_hand(you).attack, "dodge": rolls.rating(you.sheet, "dodge")}
    ways = DEFENCES[manner][:: -1 if manner == "melee" and scores["dodge"] > scores["fighting"] else 1]
    step.about(attacker, f"threatens_{manner}", weapon=step.language.a(blow.weapon.name))
    zones.budget(step).done.append("told")
    fight.blow = blow
    step.ask({way: step.language.say(f"defend_{way}", **scores) for way in ways})


def _roll(step: Step, fight: Fight, attacker: Fighter, target: Fighter, blow: Blow, shots: int = 1) -> None:
    weapon = blow.weapon
    if (
        weapon.ranged
        and target.is_hero
        and target.can_act
        and fight.habits.get("shot") == "dive"
        and not target.bears("off_balance")
        and not target.bears("cover")
    ):
        del fight.habits["shot"]  # Or the hero would never get up.
        guns.dive(step, target)
    if blow.aim and blow.aim != "escape":
        step.about(attacker, f"tries_{blow.aim}", whom=target.name)
    for _ in range(shots):
        if weapon.ranged:
            blow.roll = guns.fire(step, attacker, target, weapon, shots)
        else:
            blow.roll = melee.open_with(step, fight, attacker, target, weapon, blow.aim)
        cost = _luck_cost(attacker, blow) if attacker.is_hero and shots == 1 else None
        if cost and cost <= CHEAP_LUCK:
            step.emit("nearly_hits")
            fight.blow = blow
            labels = {"luck": step.language.say("chance_luck", cost=cost, luck=attacker.pools["luck"])}
            step.ask(labels | {"accept": step.language.say("chance_accept")}, fallback="accept")
            return
        _land(step, fight, attacker, target, blow)
        if not target.is_up or attacker.bears("jammed"):
            return


def _luck_cost(hero: Fighter, blow: Blow) -> int | None:
    if blow.roll is None or guns.malfunctions(blow.weapon, blow.roll):
        return None
    return percentile.luck_cost("combat", blow.roll.total, rolls.graded(blow.roll), False, hero.pools.get("luck", 0))


def _land(step: Step, fight: Fight, attacker: Fighter, target: Fighter, blow: Blow) -> None:
    if blow.roll and blow.weapon.ranged:
        guns.land(step, attacker, target, blow.weapon, blow.roll)
    elif blow.roll:
        melee.exchange(step, fight, attacker, target, blow.weapon, blow.roll, blow.aim)


def decide(step: Step, fight: Fight, answer: str) -> None:
    blow, fight.blow = fight.blow, None
    if not blow or not (attacker := step.fighter(blow.attacker)) or not (target := step.fighter(blow.target)):
        return
    if blow.roll is None:
        fight.habits["shot" if blow.weapon.ranged else "melee"] = answer
        if answer != "dive":
            step.emit(f"note_defence_{answer}")
        _roll(step, fight, attacker, target, blow)
        return
    if answer == "luck" and (cost := _luck_cost(attacker, blow)):
        step.change_pool(attacker, "luck", -cost)
        step.emit("took_luck")
        zones.budget(step).done.append("bought")
        blow.roll.level, _, blow.roll.success = percentile.grade(
            blow.roll.total - cost, blow.weapon.attack, blow.roll.difficulty
        )
    _land(step, fight, attacker, target, blow)


def carry_out(step: Step, fight: Fight, fighter: Fighter) -> None:
    if target := tactics.choose(step, fighter, fight.target):
        attack(step, fight, fighter, target, best_weapon(step, fighter, target))
