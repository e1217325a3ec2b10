"""How a fight starts, and what the hero does in it."""

from lanternkeeper.engine.adventure import Creature, Intent, Thing
from lanternkeeper.engine.combat import conditions, fitting, footwork, rounds, tactics, zones
from lanternkeeper.engine.offers import moves
from lanternkeeper.engine.resolve import effects, scenes
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.sheet import Weapon
from lanternkeeper.engine.step import Step

TRAP_DAMAGE = "1d6"


def engage(step: Step) -> None:
    """Everyone here who would fight, does."""
    fitting.fit_foes(step)
    hiding = step.foes_who_are("lurking")
    for foe in step.foes():
        step.state.bands[foe.id].stance = "hostile"
        scenes.uncover(step, foe)
    if hiding:
        scenes.announce(step, "spring", hiding, counted=True)
    for foe in step.foes():
        cry(step, foe)
        band = step.state.bands[foe.id]
        size = len(band.members)
        if (size, band.sheet.max_hp, band.weight) != (foe.count, foe.sheet.max_hp, 100) and step.mark(
            f"fitted:{foe.id}"
        ):
            step.emit("log_fitted", who=step.name(foe), count=size, hp=band.sheet.max_hp, weight=band.weight)


def cry(step: Step, foe: Creature) -> None:
    if foe.cry and step.mark(f"cried:{foe.id}"):
        step.tell(foe.cry, step.name(foe))


def begin(step: Step, surprised: str = "", declared: Ruling | None = None) -> None:
    conditions.age(step)
    engage(step)
    rounds.begin(step, surprised).declared = declared
    if step.state.facts.pop(f"trap:{step.state.scene}", None) is not None:
        victim = step.enemies()[0]
        damage = step.roll(step.you, "damage", TRAP_DAMAGE)
        step.about(victim, "trap_sprung", damage=damage)
        step.rules.harm(step, victim, damage, "bludgeoning")


def spring_trap(step: Step, whence: str) -> None:
    """Foes have been lured here."""
    fitting.fit_foes(step)
    who = step.counted(step.foes())
    step.emit("lured_one" if step.headcount(step.foes()) == 1 else "lured_many", who=who, place=whence)
    step.state.edge = 1
    begin(step, "foes")


def ambush(step: Step) -> None:
    """Lurkers come out. Those with something to say make their demand; the others just attack."""
    lurkers = step.foes_who_are("lurking")
    if not any(lurker.cry for lurker in lurkers):
        begin(step, "" if any(step.state.bands[lurker.id].sensed for lurker in lurkers) else "party")
        return
    for lurker in lurkers:
        step.state.bands[lurker.id].stance = "wary"
        scenes.uncover(step, lurker)
    scenes.announce(step, "step_out", lurkers, counted=True)
    for lurker in lurkers:
        cry(step, lurker)


def provoke(step: Step, ruling: Ruling) -> bool:
    """Make a foe of the target. Returns whether that starts a fight, in which the deed waits for the hero's turn."""
    target = step.get(ruling.target)
    if isinstance(target, Creature) and step.state.bands[target.id].stance == "peaceful":
        step.state.bands[target.id].stance = "wary"
    if step.state.fight:
        engage(step)
        return False
    is_surprise = not step.foes_who_are("wary", "hostile")
    if is_surprise:
        step.state.edge = 1
    begin(step, "foes" if is_surprise else "", ruling)
    if is_surprise:
        step.emit("surprise")
    return True


def attack(step: Step, ruling: Ruling) -> None:
    if provoke(step, ruling):
        return
    if target := tactics.choose(step, step.you, ruling.target):
        step.rules.attack(step, target, _weapon(step, ruling), ruling)
    else:
        step.refuse("aside_no_target")


def _weapon(step: Step, ruling: Ruling) -> Weapon | None:
    """The one that the player named. Anything else that is thrown is an improvised one."""
    means = step.get(ruling.means)
    wanted = (step.name(means) if means else ruling.topic).lower()
    named = next((each for each in step.rules.weapons(step.you) if each.name.lower() == wanted), None)
    if named and named.range and ruling.answer == "shoot":
        return named.model_copy(update={"ranged": True})
    if named or ruling.approach != "throw":
        return named
    if isinstance(means, Thing) and means.portable:
        step.put(means, step.state.scene)
    return step.rules.improvised_weapon(step.hero, wanted or step.language.say("missile"))


def make_move(step: Step, ruling: Ruling) -> None:
    """Something that the rules offer by name."""
    move = next((each for each in moves(step) if each.id == ruling.move), None)
    if move is None or move.refusal:
        step.refuse(move.refusal if move else "aside_for_fights", what=move.name if move else "")
        return
    target = step.get(ruling.target)
    is_at_a_foe = isinstance(target, Creature) or (
        target is None and bool(step.foes_in_sight() or (ruling.topic and step.foes()))
    )
    if move.target == "foe" and is_at_a_foe and not ruling.action and provoke(step, ruling):
        return
    is_aimless = not step.state.fight and not (move.intent == Intent.CAST and (target or ruling.topic or ruling.action))
    if move.target == "foe" and is_aimless:
        step.refuse("attack_nothing")
    elif not footwork.perform(step, ruling):
        step.rules.perform(step, ruling)
    if step.is_refused:
        return
    if ruling.action:
        effects.conclude(step, step.book.beats[ruling.action], True)
    elif (
        ruling.intent == Intent.ATTACK and move.target == "self" and step.foes_in_sight() and zones.budget(step).actions
    ):
        attack(step, ruling.model_copy(update={"move": ""}))
