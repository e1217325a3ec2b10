"""Beats and their outcomes: the one way in which authored, imported and improvised actions change the world."""

from lanternkeeper.engine.adventure import CARRIED, NOWHERE, Action, Beat, Intent, Outcome, Person
from lanternkeeper.engine.resolve import scenes
from lanternkeeper.engine.resolve.step import Step
from lanternkeeper.engine.rules.base import amount
from lanternkeeper.engine.ruling import Option, Ruling
from lanternkeeper.engine.state import Failed, Pending

PUSH_COST = Outcome(minutes=20)
PUSH_HARM = Outcome(harm="1d3")


def attempt(step: Step, beat: Beat, skill: str = "", edge: int = 0) -> None:
    if beat.check is None:
        conclude(step, beat, True)
        return
    roll = step.test(beat.check, skill, edge)
    can_wait = isinstance(beat, Action) and not roll.success and not step.state.fighting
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
        before = step.rules.vitals(step.hero)
        success, rolls = step.rules.take_chance(step.hero, kind, failed.check, failed.roll, step.dice)
        step.emit(f"took_{kind}")
        step.show(rolls)
        _note_vitals(step, before)
    if kind == "push" and not success:
        hurts = _is_physical(step, failed.roll.skill)
        step.emit("push_hurts" if hurts else "push_costs_time")
        apply(step, PUSH_HARM if hurts else PUSH_COST)
    conclude(step, step.book.beats[failed.beat], success)


def _note_vitals(step: Step, before: dict[str, int]) -> None:
    for key, value in step.rules.vitals(step.hero).items():
        if value != before[key]:
            step.emit("note_pool", pool=step.language.term(key), before=before[key], after=value)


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
    step.tell(outcome.say, step.name(source or step.scene), "speech" if isinstance(source, Person) else "text")
    for id in outcome.reveal:
        step.mark(f"found:{id}")
    for id in outcome.learn:
        learn(step, id)
    for id in outcome.gain:
        gain(step, id)
    for id in outcome.lose:
        if step.knows(f"has:{id}"):
            step.emit("note_lost", thing=step.name(step.book.named[id]))
        state.places[id] = NOWHERE
    for tag in outcome.tag:
        step.mark(tag)
    for tag in outcome.untag:
        state.facts.pop(tag, None)
    _apply_to_hero(step, outcome)
    state.minutes += outcome.minutes
    state.places.update(outcome.move)
    for id in outcome.calm:
        calm(step, id)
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
    for what, formula, sign in (("damage", outcome.harm, -1), ("healing", outcome.heal, 1)):
        if formula and (sign < 0 or step.hero.hp < step.hero.max_hp):
            roll = amount(what, formula, step.dice)
            step.show([roll])
            step.change_hp(sign * roll.total)
    if outcome.shock:
        before = step.rules.vitals(step.hero)
        lost, rolls = step.rules.shock(step.hero, outcome.shock, step.dice)
        step.show(rolls)
        if rolls:
            step.emit("shaken" if lost > 1 or not rolls[0].success else "steady")
        _note_vitals(step, before)


def learn(step: Step, id: str) -> None:
    if step.mark(f"clue:{id}"):
        clue = step.book.clues[id]
        if clue.follows:
            step.tell(clue.text, clue.title, "insight")
        is_quoted = bool(clue.text) and clue.text.startswith(clue.title.rstrip("…"))
        step.emit("note_conclusion" if clue.follows else "note_heard" if is_quoted else "note_clue", title=clue.title)


def gain(step: Step, id: str) -> None:
    thing = step.get(id)
    if thing and not step.knows(f"has:{id}"):
        step.state.places[id] = CARRIED
        step.mark(f"found:{id}")
        step.emit("note_gained", thing=step.name(thing))


def calm(step: Step, id: str) -> None:
    step.state.bands[id].stance = "peaceful"
    step.mark(f"beaten:{id}")
    if step.state.bands[id].hp:
        step.mark(f"spared:{id}")


def rest(step: Step) -> None:
    if step.foes():
        step.emit("rest_unsafe")
    elif step.hero.hp == step.hero.max_hp:
        step.spend(10)
        step.emit("rest_unhurt")
    else:
        step.spend(30)
        before = step.rules.vitals(step.hero)
        regained, rolls = step.rules.rest(step.hero, step.dice)
        step.emit("rest_helps" if regained else "rest_no_help")
        step.show(rolls)
        step.change_hp(regained)
        _note_vitals(step, before)
