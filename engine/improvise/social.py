"""Working on people, and on foes."""

from lanternkeeper.engine.adventure import Creature, Person
from lanternkeeper.engine.combat import conditions, tactics
from lanternkeeper.engine.dice import mix
from lanternkeeper.engine.improvise.attempt import Attempt, be_heard
from lanternkeeper.engine.resolve import effects, fight, parley, people, scenes, things
from lanternkeeper.engine.sheet import Condition
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.talk import reserve
from lanternkeeper.engine.world import GOLD

USUAL_BRIBE = 5
"""In gold pieces."""


def volunteer(step: Step, person: Person | Creature) -> None:
    """Someone who has been won over yields what they last kept back, or else tells what needs no roll."""
    held = reserve.refused(step, person)
    told = [each for each in reserve.open_topics(step, person) if each.outcome.learn and reserve.is_harmless(each)]
    step.emit("gives_way" if held else "opens_up" if told else "has_no_more", who=step.the(person))
    for action in [*held, *told][:1]:
        effects.conclude(step, action, True)


def _hearer(attempt: Attempt) -> Person | Creature | None:
    """Whom it works on. With nobody, or only scenery, that is answered here."""
    step, target = attempt.step, attempt.target
    if isinstance(target, Person | Creature):
        if isinstance(target, Person):
            people.greet(step, target)
        return target
    if attempt.traits & {"crowd", "animal"}:
        attempt.spend()
        attempt.tell("crowd_reacts" if "crowd" in attempt.traits else "animal_answers")
    else:
        step.refuse("nobody_to")
    return None


def influence(attempt: Attempt) -> None:
    """Persuading, lying, threatening and bribing. Each gets one hearing from each person."""
    step, deed = attempt.step, attempt.ruling.deed
    price = (attempt.ruling.number or USUAL_BRIBE) * GOLD * (deed == "bribe" and bool(step.hero.level))
    if not (hearer := _hearer(attempt)):
        return
    if price > step.hero.coins:
        money = step.rules.maker.words.money
        step.refuse("aside_too_dear", price=money(price), purse=money(step.hero.coins))
    elif hearer in step.foes_in_sight():
        step.state.edge += deed == "bribe" and hearer.sheet is not None and hearer.sheet.speaks
        parley.parley(step, attempt.ruling)
        step.change_coins(-price * (hearer not in step.foes_in_sight()))
    elif not step.mark(f"swayed:{deed}:{hearer.id}"):
        step.is_refused = True
        attempt.tell("social_again")
    elif attempt.roll(edge=deed == "bribe"):
        attempt.tell(f"{deed}_works")
        step.change_coins(-price)
        if deed == "lie":
            step.emit("note_believes", who=step.the(hearer))
        volunteer(step, hearer)
        step.sway(hearer, {"threaten": -1, "lie": 0}.get(deed, 1))
        step.state.edge = 1
    else:
        attempt.tell(f"{deed}_fails")
        step.sway(hearer, -(deed != "persuade"))


def befriend(attempt: Attempt) -> None:
    step = attempt.step
    if not (hearer := _hearer(attempt)):
        return
    if hearer in step.foes_in_sight():
        parley.parley(step, attempt.ruling)
        return
    attempt.spend()
    if not step.mark(f"swayed:befriend:{hearer.id}"):
        attempt.tell("befriend_again")
        return
    attempt.tell("befriend_cold" if step.regard(hearer.id) < 0 else "befriend_works")
    step.sway(hearer, 1)


def insult(attempt: Attempt) -> None:
    step = attempt.step
    if not (hearer := _hearer(attempt)):
        return
    attempt.spend()
    if isinstance(hearer, Creature) and hearer in step.foes_in_sight():
        scenes.announce(step, "goaded", [hearer])
        step.state.bands[hearer.id].stance = "hostile"
        attempt.give_edge()
    else:
        attempt.tell("insult_works")
        step.sway(hearer, -1)


def distract(attempt: Attempt) -> None:
    step = attempt.step
    if not isinstance(attempt.target, Person | Creature):
        attempt.spend()
        step.emit("noise_dies")
        be_heard(step)
    elif attempt.is_worn_out("distract_fails"):
        return
    elif attempt.roll():
        attempt.tell("distract_works")
        for foe in step.foes_who_are("wary"):
            step.state.bands[foe.id].stance = "unaware"
        attempt.give_edge()
    else:
        attempt.tell("distract_fails")
        be_heard(step)


def blind(attempt: Attempt) -> None:
    step, target = attempt.step, attempt.target
    if isinstance(target, Person):
        people.assault(step, target)
    elif not isinstance(target, Creature):
        attempt.spend()
        step.emit("blind_nobody")
        if step.mark(f"grit:{step.state.scene}"):
            step.make_prop(step.language.say("handful"))
    elif not fight.provoke(step, attempt.ruling) and (foe := tactics.choose(step, step.you, attempt.ruling.target)):
        has_hit = attempt.roll()
        how = "dazzle" if any(each.id == attempt.ruling.means for each in step.lights()) else "blind"
        step.about(foe, f"{how}_works" if has_hit else f"{how}_fails")
        if has_hit:
            conditions.give(step, foe, Condition(condition="blinded", until="your_turn_ends", source=step.you.id))


def steal(attempt: Attempt) -> None:
    step, target = attempt.step, attempt.target
    if not target and not attempt.name:
        attempt.miss()
    elif not isinstance(target, Person | Creature):
        things.take(step, attempt.ruling)
    elif not step.mark(f"swayed:steal:{target.id}"):
        step.is_refused = True
        attempt.tell("distract_fails")
    elif attempt.roll():
        attempt.tell("steal_works")
        trinkets = step.language.stuff["trinkets"]
        is_ordinary = "loose" in step.traits(attempt.ruling.topic) or "clothing" in step.traits(attempt.ruling.topic)
        step.make_prop(
            attempt.ruling.topic if is_ordinary else trinkets[mix(step.state.seed, target.id) % len(trinkets)]
        )
    else:
        attempt.tell("steal_fails")
        step.sway(target, -2)
        if isinstance(target, Creature) and target in step.foes():
            step.state.bands[target.id].stance = "hostile"


def perform(attempt: Attempt) -> None:
    step, target = attempt.step, attempt.target
    if isinstance(target, Creature) and target in step.foes_in_sight():
        distract(attempt)
    elif not isinstance(target, Person | Creature) and "crowd" not in attempt.traits:
        attempt.spend()
        step.emit("perform_alone")
        be_heard(step)
    elif attempt.roll():
        attempt.tell("perform_works")
        if target and step.mark(f"swayed:perform:{target.id}"):
            step.sway(target, 1)
    else:
        attempt.tell("perform_fails")


def tame(attempt: Attempt) -> None:
    step, target = attempt.step, attempt.target
    if (isinstance(target, Creature) or not attempt.name) and step.foes_in_sight():
        parley.parley(step, attempt.ruling)
    elif isinstance(target, Person | Creature) or not attempt.name:
        befriend(attempt)
    elif attempt.is_worn_out("tame_fails"):
        return
    elif attempt.roll(edge=1):
        attempt.tell("tame_works")
        attempt.leave_mark("tame")
    else:
        attempt.tell("tame_fails")


DEEDS = {
    **dict.fromkeys(("persuade", "lie", "threaten", "bribe"), influence),
    "befriend": befriend, "insult": insult, "distract": distract, "blind": blind, "steal": steal, "perform": perform,
    "tame": tame,
}  # fmt: skip
