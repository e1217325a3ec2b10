"""Beats and their outcomes: the one way in which authored, imported and improvised actions change the world."""

from lanternkeeper.engine.adventure import CARRIED, NOWHERE, Action, Beat, Creature, Intent, Outcome, Person, Thing
from lanternkeeper.engine.combat import conditions, health, morale
from lanternkeeper.engine.mechanics.twenty import DEADLY_EXHAUSTION
from lanternkeeper.engine.resolve import company, scenes
from lanternkeeper.engine.ruling import Option, Ruling
from lanternkeeper.engine.sheet import Condition
from lanternkeeper.engine.state import Failed, Pending
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import GOLD

PUSH_COST = Outcome(minutes=20)
PUSH_HARM = Outcome(harm="1d3")


def attempt(step: Step, beat: Beat, skill: str = "", edge: int = 0) -> None:
    if beat.check is None:
        conclude(step, beat, True)
        return
    roll = step.test(beat.check, skill, [edge])
    can_wait = isinstance(beat, Action) and not roll.success and not step.state.fight
    if not (chances := step.rules.second_chances(step.hero, roll) if can_wait else []):
        conclude(step, beat, bool(roll.success))
        return
    stakes = step.language.say("stakes_hurt" if _is_physical(step, roll.skill) else "stakes_time")
    labels = {c.kind: step.language.say(f"chance_{c.kind}", stakes=stakes, **c.values) for c in chances}
    labels["accept"] = step.language.say("chance_accept")
    options = [
        Option(label=label, ruling=Ruling(intent=Intent.OTHER, form="second_chance", answer=kind, source="choice"))
        for kind, label in labels.items()
    ]
    step.emit("falling_short")
    failed = Failed(beat=beat.id, check=beat.check, roll=roll)
    step.state.pending = Pending(kind="second_chance", options=options, failed=failed)


def _is_physical(step: Step, skill: str) -> bool:
    return any(skill in step.rules.skills_for(approach) for approach in ("force", "climb", "jump", "swim", "escape"))


def second_chance(step: Step, failed: Failed, kind: str) -> None:
    success = False
    if kind != "accept":
        step.emit(f"took_{kind}")
        success = step.rules.take_chance(step, kind, failed)
    if kind == "push" and not success:
        hurts = _is_physical(step, failed.roll.skill)
        step.emit("push_hurts" if hurts else "push_costs_time")
        apply(step, PUSH_HARM if hurts else PUSH_COST)
    conclude(step, step.book.beats[failed.beat], success)


def conclude(step: Step, beat: Beat, success: bool) -> None:
    step.mark(f"tried:{beat.id}")
    if success:
        step.mark(f"done:{beat.id}")
    outcome = beat.outcome if success else beat.failure
    if beat.check and not outcome.say:
        step.emit("succeeded" if success else "failed")
    apply(step, outcome, step.book.actions[beat.id][0].id if beat.id in step.book.actions else "")


def apply(step: Step, outcome: Outcome, owner: str = "") -> None:
    state = step.state
    for id in outcome.name:
        step.mark(f"named:{id}")
    source = step.get(owner)
    speaker = owner if isinstance(source, Person | Creature) else ""
    step.tell(outcome.say, step.name(source or step.scene), "speech" if isinstance(source, Person) else "text", speaker)
    for id in outcome.reveal:
        step.mark(f"found:{id}")
    for id in outcome.learn:
        learn(step, id)
    for id in outcome.gain:
        gain(step, id)
    for id in outcome.lose:
        if isinstance(thing := step.get(id), Thing):
            step.put(thing, NOWHERE)
    for tag in outcome.tag:
        step.mark(tag)
    for tag in outcome.untag:
        state.facts.pop(tag, None)
    _apply_to_hero(step, outcome)
    state.minutes += outcome.minutes
    for id in outcome.tick:
        tick(step, id)
    for id in outcome.join:
        company.join(step, id)
    for id in outcome.leave:
        company.leave(step, f"@{id}")
    for id, place in outcome.move.items():
        if isinstance(thing := step.get(id), Thing):
            step.put(thing, place)
        state.places[id] = place
    for id in outcome.calm:
        morale.calm(step, id)
    for id in outcome.rouse:
        step.mark(f"found:{id}")
        if not step.knows(f"beaten:{id}"):
            state.bands[id].stance = "hostile"
    if outcome.go:
        scenes.enter(step, outcome.go)
    options = [
        Option(
            label=b.label,
            words=b.words,
            ruling=Ruling(intent=Intent.OTHER, form="branch", outcome=b.outcome, source="choice"),
        )
        for b in outcome.ask
        if step.holds(b.needs)
    ]
    if options:
        state.pending = Pending(kind="branch", options=options)
    state.ending = state.ending or outcome.end


def _apply_to_hero(step: Step, outcome: Outcome) -> None:
    you = step.you
    step.change_coins(outcome.coins * GOLD)
    if outcome.harm:
        step.rules.harm(step, you, step.roll(you, "damage", outcome.harm), outcome.harm_type)
    for name in outcome.afflict:
        if name == "exhaustion":
            step.record(you, name, you.body.exhaustion, you.body.exhaustion + 1)
            you.body.exhaustion += 1
            if you.body.exhaustion >= DEADLY_EXHAUSTION:
                health.set_status(step, you, "dead")
        else:
            conditions.give(step, you, Condition(condition=name, outlasts="fights"))
    if outcome.heal and you.wounds:
        health.heal(step, you, step.roll(you, "healing", outcome.heal))
    if outcome.shock:
        step.rules.shock(step, outcome.shock)
    earn(step, outcome.xp)


def tick(step: Step, id: str) -> None:
    clock = next(each for each in step.adventure.clocks if each.id == id)
    if (filled := step.state.clocks.get(id, 0) + 1) <= clock.size:
        step.state.clocks[id] = filled
        step.emit("note_clock", name=clock.name, filled=filled, size=clock.size)


def earn(step: Step, xp: int) -> None:
    if step.hero.level:
        step.record(step.you, "xp", step.hero.xp, step.hero.xp + xp)
        step.hero.xp += xp


def learn(step: Step, id: str) -> None:
    if step.mark(f"clue:{id}"):
        clue = step.book.clues[id]
        if clue.follows:
            step.tell(clue.text, clue.title, "insight")
        is_quoted = bool(clue.text) and clue.text.startswith(clue.title.rstrip("…"))
        step.emit("note_conclusion" if clue.follows else "note_heard" if is_quoted else "note_clue", title=clue.title)


def gain(step: Step, id: str) -> None:
    thing = step.get(id)
    if isinstance(thing, Thing):
        step.mark(f"found:{id}")
        is_money = bool(thing.coins and step.hero.level)
        if is_money and step.mark(f"pocketed:{id}"):
            step.change_coins(round(thing.coins * GOLD))
        step.put(thing, NOWHERE if is_money else CARRIED)
        if thing.handout and step.mark(f"examined:{id}"):
            step.tell(thing.text, step.name(thing), "detail")
            if thing.picture:
                step.emit("aside_handout_picture")
