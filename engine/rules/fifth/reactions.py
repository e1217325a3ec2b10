"""The reactions that cost the hero something, and so are asked about."""

from lanternkeeper.engine.combat import tactics, zones
from lanternkeeper.engine.dice import parse
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.fighter import Fighter
from lanternkeeper.engine.rules.fifth import attacks, d20, harm, powers, talents
from lanternkeeper.engine.sheet import Weapon
from lanternkeeper.engine.state import Blow, Fight
from lanternkeeper.engine.step import Step

SHIELD = 5
_UNARMED = Weapon(name="", damage="0", attack=0)


def _spells_for(step: Step, moment: str) -> dict[str, str]:
    ready = [each for each in talents.owned(step, step.you) if each.power.on == moment and not each.refusal]
    return {each.id: step.language.say("react_cast", power=step.language.term(each.power.name)) for each in ready}


def _ask(step: Step, fight: Fight, moment: str, labels: dict[str, str], blow: Blow, **values: str | int) -> bool:
    if not labels or moment in fight.habits or not attacks.can_react(step, step.you):
        return False
    attacker = step.fighter(blow.attacker)
    step.emit(f"react_{moment}", who=attacker.name if attacker else "", **values)
    blow.aim, fight.blow = moment, blow
    step.ask(labels | {"decline": step.language.say("react_decline"), "never": step.language.say("react_never")})
    return True


def before_hit(step: Step, fight: Fight, attacker: Fighter, weapon: Weapon, roll: Roll) -> bool:
    """Returns whether the blow now waits. It is asked only if the answer could turn the hit into a miss."""
    you, margin = step.you, roll.total - (roll.target or 0)
    if not roll.success or roll.level == "critical":
        return False
    labels = _spells_for(step, "being_hit") if margin < SHIELD else {}
    if (
        you.can("cutting_words")
        and you.pools.get("bardic_inspiration")
        and margin < parse(you.sheet.figures["bardic_die"]).most
    ):
        labels["cutting_words"] = step.language.say("offer_feature", name=step.language.term("cutting_words"))
    blow = Blow(attacker=attacker.id, target=you.id, weapon=weapon, roll=roll)
    return _ask(step, fight, "being_hit", labels, blow, total=roll.total, armour=roll.target or 0)


def after_hurt(step: Step, fight: Fight, attacker: Fighter) -> None:
    _ask(
        step,
        fight,
        "being_hurt",
        _spells_for(step, "being_hurt"),
        Blow(attacker=attacker.id, target=step.you.id, weapon=_UNARMED),
    )


def before_spell(step: Step, fight: Fight, caster: Fighter) -> bool:
    """Returns whether the casting now waits."""
    blow = Blow(attacker=caster.id, target=step.you.id, weapon=_UNARMED)
    return attacks.once(step, "offered_counter") and _ask(step, fight, "casting", _spells_for(step, "casting"), blow)


def decide(step: Step, fight: Fight, answer: str) -> None:
    blow, fight.blow = fight.blow, None
    attacker, you = step.fighter(blow.attacker) if blow else None, step.you
    if blow is None or attacker is None:
        return
    if answer == "never":
        fight.habits[blow.aim] = answer
    if answer in ("never", "decline"):
        step.emit("react_declined")
    else:
        attacks.react(step, you)
        _react(step, fight, attacker, blow, answer)
    if blow.roll and attacks.land(step, attacker, you, blow.weapon, blow.roll):
        after_hurt(step, fight, attacker)


def _react(step: Step, fight: Fight, attacker: Fighter, blow: Blow, answer: str) -> None:
    you, before = step.you, d20.armour(step.you)
    if talent := talents.find(step, you, answer):
        power = talents.pay(step, you, talent)
        if power.does != "counter":
            powers.apply(step, you, power, attacker if power.target == "foe" else you)
        elif harm.saves(step, attacker, "constitution", powers.dc_of(you, power), ["spell"]):
            step.about(attacker, "power_resisted")
        else:
            step.about(attacker, "countered")
            fight.plan.pop(0)
            zones.budget(step).actions = 0
    elif blow.roll:
        step.change_pool(you, "bardic_inspiration", -1)
        step.about(you, "uses", power=step.language.term(answer))
        blow.roll.extra.append(-step.roll(you, answer, you.sheet.figures["bardic_die"]))
        blow.roll.total += blow.roll.extra[-1]
    if blow.roll:
        step.show([d20.judge_attack(blow.roll, (blow.roll.target or 0) + d20.armour(you) - before)])
    tactics.witness(step, f"casts:{you.id}")
