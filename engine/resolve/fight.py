"""A fight: the hero's blows, the foes' turn, talking them down, and losing."""

from lanternkeeper.engine.adventure import Creature, Difficulty
from lanternkeeper.engine.resolve import effects, scenes
from lanternkeeper.engine.resolve.step import Step
from lanternkeeper.engine.rules.base import amount
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.sheet import Weapon
from lanternkeeper.engine.world import FALLEN, World

STUNT_DAMAGE = "1d10"
"""For each attack that the hero gives up."""
DEFEATS = 3
"""The defeat that ends the game. From each one before it the hero wakes."""


def _engage(step: Step) -> None:
    """Everyone here who would fight, does."""
    hiding = step.foes_who_are("lurking")
    for foe in step.foes():
        step.state.bands[foe.id].stance = "hostile"
        scenes.uncover(step, foe)
    if hiding:
        scenes.announce(step, "spring", hiding, counted=True)
    for foe in step.foes():
        cry(step, foe)
        band = step.state.bands[foe.id]
        is_fitted = (band.size, band.sheet.max_hp, band.weight) != (foe.count, foe.sheet.max_hp, 100)
        if is_fitted and step.mark(f"fitted:{foe.id}"):
            step.emit("log_fitted", who=step.name(foe), count=band.size, hp=band.sheet.max_hp, weight=band.weight)
    step.state.fighting = True


def cry(step: Step, foe: Creature) -> None:
    if foe.cry and step.mark(f"cried:{foe.id}"):
        step.tell(foe.cry, step.name(foe))


def ambush(step: Step) -> None:
    """Lurkers come out. Those with something to say make their demand; the others just attack."""
    lurkers = step.foes_who_are("lurking")
    if not any(lurker.cry for lurker in lurkers):
        if any(step.state.bands[lurker.id].sensed for lurker in lurkers):
            begin(step)
        else:
            _engage(step)
            foes_act(step)
        step.busy = False
        return
    for lurker in lurkers:
        step.state.bands[lurker.id].stance = "wary"
        scenes.uncover(step, lurker)
    scenes.announce(step, "step_out", lurkers, counted=True)
    for lurker in lurkers:
        cry(step, lurker)


def begin(step: Step) -> None:
    _engage(step)
    first, rolls = step.rules.acts_first(step.hero, step.state.bands[step.foes()[0].id].sheet, step.dice)
    step.show(rolls)
    step.emit("you_first" if first else "they_first")
    if not first:
        foes_act(step)


def attack(step: Step, ruling: Ruling) -> None:
    target = step.get(ruling.target)
    if isinstance(target, Creature) and step.state.bands[target.id].stance == "peaceful":
        step.state.bands[target.id].stance = "wary"
    step.spend(1)
    edge = step.take_edge()
    if not step.state.fighting:
        if not step.foes_who_are("wary"):
            edge += 1
            step.emit("surprise")
        _engage(step)
    means = step.get(ruling.means)
    wanted = (means.name if means else ruling.topic).lower()
    weapon = next((w for w in step.weapons() if w.name.lower() == wanted), None) or step.weapons()[0]
    for number in range(step.hero.attacks):
        if foes := step.foes():
            if number:
                step.emit("strike_again")
            chosen = [foe for foe in foes if foe.id == ruling.target]
            _strike(step, (chosen or sorted(foes, key=lambda foe: step.state.bands[foe.id].hp[0]))[0], weapon, edge)
            edge = 0
    _test_morale(step)


def _strike(step: Step, foe: Creature, weapon: Weapon, edge: int) -> None:
    band = step.state.bands[foe.id]
    name = step.name(foe)
    is_singled_out = len(band.hp) == 1 or not step.mark(f"engaged:{foe.id}:{len(band.hp)}")
    who = step.language.the(name) if is_singled_out else step.language.say("one_of", who=step.the(foe))
    strike = step.rules.strike(step.hero, weapon, band.sheet.model_copy(update={"name": name}), step.dice, edge)
    step.show(strike.rolls)
    if not strike.hit:
        kind = "dodged" if strike.dodged else "shot_misses" if weapon.ranged else "miss"
    elif _wound(step, foe, strike.damage):
        kind = "shot_fells" if weapon.ranged else "fells"
    else:
        kind = (
            "no_damage" if not strike.damage else "critical" if strike.critical else "shot" if weapon.ranged else "hit"
        )
    held = weapon.name if weapon.name[:1].isupper() else step.language.say("your", name=weapon.name)
    step.emit(kind, who=who, weapon=held, damage=strike.damage)


def stunt(step: Step, foe: Creature, ruling: Ruling) -> None:
    """A shove, a trip or a thrown stool: a check in place of an attack. It hurts, and opens the foe's guard."""
    step.spend(1)
    band = step.state.bands[foe.id]
    band.stance = "hostile"
    if not step.state.fighting:
        _engage(step)
    step.emit("attempt", attempt=ruling.topic)
    if not step.try_to(ruling.approach, skill=ruling.skill):
        step.emit("stunt_fails")
        return
    damage = amount("damage", "+".join([STUNT_DAMAGE] * step.hero.attacks), step.dice)
    step.show([damage])
    who = step.language.say("one_of", who=step.the(foe)) if len(band.hp) > 1 else step.the(foe)
    step.emit("stunt_fells" if _wound(step, foe, damage.total) else "stunt_hurts", who=who, damage=damage.total)
    _test_morale(step)
    if step.foes():
        step.state.edge = 1
        step.emit("note_edge")


def _wound(step: Step, foe: Creature, damage: int) -> bool:
    """Hurt the foremost of them. Returns whether that one falls."""
    band = step.state.bands[foe.id]
    band.hp[0] -= damage
    if band.hp[0] > 0:
        return False
    band.hp.pop(0)
    if not band.hp:
        step.mark(f"beaten:{foe.id}")
    return True


def _test_morale(step: Step) -> None:
    """With their leader down, or two of three fallen, or one left and nearly finished, those who can yield do."""
    standing = step.foes()
    if not standing or any(foe.leader for foe in standing):
        return
    here = [c for c in step.adventure.creatures if step.place(c) == step.state.scene]
    fallen = [c for c in here if step.state.bands[c.id].stance == "hostile"]
    size = sum(step.state.bands[c.id].size for c in fallen)
    last = step.state.bands[standing[0].id]
    is_last = step.headcount(standing) == 1 and (size > 2 or last.hp[0] * 3 <= last.sheet.max_hp)
    if not (is_last or any(c.leader for c in fallen)):
        return
    for foe in standing:
        band = step.state.bands[foe.id]
        kind = "yields" if band.sheet.speaks else "bolts"
        if len(band.hp) == 1 and band.size > 1:
            step.emit(f"{kind}_one", who=step.language.say("the_last", name=step.name(foe)))
        else:
            scenes.announce(step, kind, [foe])
        if not band.sheet.speaks:
            band.hp = []
        effects.calm(step, foe.id)


def foes_act(step: Step) -> None:
    taken = 0
    for foe in step.foes_who_are("hostile"):
        band = step.state.bands[foe.id]
        sheet = band.sheet.model_copy(update={"name": step.name(foe)})
        rolled = 0
        for _ in range(len(band.hp) * sheet.attacks):
            strike = step.rules.strike(sheet, sheet.weapons[0], step.hero, step.dice)
            step.show(strike.rolls)
            rolled += strike.damage
        damage = max(1, round(rolled * band.weight / 100)) if rolled else 0
        if damage != rolled:
            step.emit("log_weight", rolled=rolled, weight=band.weight, damage=damage)
        number = "one" if len(band.hp) == 1 else "many"
        step.emit(f"foe_{'hits' if damage else 'misses'}_{number}", who=step.the(foe), damage=damage)
        taken += damage
    step.change_hp(-taken)


def parley_difficulty(world: World) -> Difficulty:
    leaders = [world.state.bands[foe.id] for foe in world.foes_in_sight() if foe.leader]
    if any(band.hp[0] * 2 > band.sheet.max_hp for band in leaders):
        return "extreme"
    return "hard" if leaders or world.state.fighting else "regular"


def parley(step: Step, ruling: Ruling) -> None:
    foes = step.foes_in_sight()
    bands = [step.state.bands[foe.id] for foe in foes]
    approach = ruling.approach
    if not any(band.sheet.speaks for band in bands):
        approach = "tame"
    elif approach not in ("persuade", "deceive", "threaten"):
        approach = max(("persuade", "threaten", "deceive"), key=lambda way: _best_rating(step, way))
    if all(band.parleyed for band in bands):
        step.emit("parley_over")
        return
    step.spend(3)
    for band in bands:
        band.parleyed = True
    step.emit(f"parley_{approach}")
    if step.try_to(approach, parley_difficulty(step), ruling.skill):
        scenes.announce(step, "beast_calms" if approach == "tame" else "stands_down", foes)
        for foe in step.foes():
            effects.calm(step, foe.id)
        return
    scenes.announce(step, "unmoved", foes)
    for band in bands:
        band.stance = "hostile"


def _best_rating(step: Step, approach: str) -> int:
    return max(step.rules.rating(step.hero, skill) for skill in step.rules.skills_for(approach))


def defeat(step: Step) -> None:
    state = step.state
    state.defeats += 1
    state.pending = None
    if state.defeats >= DEFEATS:
        state.ending = FALLEN
        return
    step.emit("knocked_out" if step.foes() else "passed_out")
    state.minutes += 60
    step.change_hp((step.hero.max_hp + 1) // 2)
    step.emit("note_defeats", left=DEFEATS - state.defeats)
    if step.foes():
        scenes.enter(step, state.came_from or state.scene)
