"""Walking into a scene, and what is seen there."""

from lanternkeeper.engine.adventure import Check, Creature
from lanternkeeper.engine.combat import fitting, rounds
from lanternkeeper.engine.step import Step


def enter(step: Step, scene: str) -> None:
    state = step.state
    for foe in step.foes_who_are("hostile") if step.knows(f"visited:{state.scene}") else []:
        state.bands[foe.id].stance = "wary"
    if scene != state.scene:
        state.came_from = state.scene
        state.is_sidekick_waiting = False
    if state.fight:
        rounds.end(step)
    state.scene, state.edge, state.focus, state.thing, state.listener = scene, 0, "", "", ""
    fitting.fit_foes(step)
    is_new = step.mark(f"visited:{scene}")
    step.emit("heading", text=step.name(step.scene))
    if is_new:
        step.tell(step.scene.text, step.name(step.scene), "scenery")
        for thing in step.things():
            step.tell(thing.here if step.place(thing) == thing.at else "", step.name(thing))
    elif step.scene.again:
        step.tell(step.scene.again, kind="scenery")
    else:
        step.emit("back")
    tell_marks(step)
    if step.is_in_the_dark(step.you):
        step.emit("dark")
    elif step.scene.dark and is_new and step.lights():
        step.emit("dark_lit", what=step.name(step.lights()[0]))
    describe_company(step, at_length=is_new)
    if is_new:
        _roll_for_lurkers(step)


def look(step: Step) -> None:
    step.tell(step.scene.text, kind="scenery")
    tell_marks(step)
    describe_company(step, at_length=False)
    if loose := [step.language.a(step.name(thing)) for thing in step.things() if thing.portable]:
        step.emit("things_here", things=step.language.join(loose))
    list_exits(step)


def tell_marks(step: Step, only: str = "") -> None:
    """What the player has done to this place."""
    scene, language = step.state.scene, step.language
    for name, state in step.state.marks.get(scene, {}).items():
        if only in ("", name):
            who = language.the(name)
            step.emit(
                "mark_stays",
                who=who,
                person="many" if language.is_plural(who) else "they",
                state=language.messages["marks"].get(state, state),
            )
    for exit in [] if only else step.exits():
        if step.knows(f"barred:{scene}:{exit.to}"):
            step.emit("barricade_stays", place=step.name(step.book.scenes[exit.to]))
    if not only and (doing := step.state.doings.get(scene)) and not doing.split(" ")[0].endswith("ing"):
        step.emit("doing_stays", attempt=doing)
    if not only and step.knows(f"trap:{scene}"):
        step.emit("trap_stays")


def lively_neighbours(step: Step) -> str:
    """The places next door where someone could be heard or seen, as a phrase."""
    lively = [exit.to for exit in step.exits() if step.people(exit.to) or step.creatures(exit.to)]
    return step.language.join([step.name(step.book.scenes[scene]) for scene in lively])


def hear_neighbours(step: Step) -> None:
    if places := lively_neighbours(step):
        step.emit("stirs", places=places)


def sense_lurkers(step: Step) -> bool:
    lurkers = step.foes_who_are("lurking")
    for lurker in lurkers:
        step.state.bands[lurker.id].sensed = True
    if lurkers:
        step.emit("sense_lurker")
    return bool(lurkers)


def list_exits(step: Step, kind: str = "exits") -> None:
    names = [step.name(step.book.scenes[exit.to]) for exit in step.exits()]
    step.emit(kind if names else "no_exits", places=step.language.join(names, "or"))


def describe_company(step: Step, at_length: bool) -> None:
    others = []
    for person in step.people():
        if at_length and person.here and step.place(person) == person.at:
            step.tell(person.here, step.name(person))
        else:
            others.append(step.the(person))
    if others:
        step.emit("one_here" if len(others) == 1 else "many_here", who=step.language.join(others))
    unannounced = [c for c in step.creatures() if not (at_length and c.here)]
    for creature in step.creatures():
        step.tell(creature.here if at_length else "", step.name(creature))
    for stance in ("hostile", "wary", "unaware", "peaceful"):
        if group := [c for c in unannounced if step.state.bands[c.id].stance == stance]:
            announce(step, f"here_{stance}", group, counted=True)


def announce(step: Step, kind: str, creatures: list[Creature], counted: bool = False) -> None:
    """Say something of some creatures, in the singular or the plural."""
    who = step.counted(creatures) if counted else step.language.join([step.the(c) for c in creatures])
    step.emit(f"{kind}_{'one' if step.headcount(creatures) == 1 else 'many'}", who=who)


def _roll_for_lurkers(step: Step) -> None:
    """A failed roll would tell the player that there is something to notice, so it is held back."""
    if not (lurkers := step.foes_who_are("lurking")):
        return
    check = Check(skills=step.rules.skills_for("notice"))
    roll = step.rules.roll_check(step.you, step.rules.best(step.hero, check), check, step.dice.of(False))
    if not roll.success:
        step.state.held_rolls[lurkers[0].id] = roll
        return
    step.show([roll])
    sense_lurkers(step)


def uncover(step: Step, creature: Creature) -> None:
    """A creature is out in the open, so the roll that missed it can go in the log."""
    step.mark(f"found:{creature.id}")
    if roll := step.state.held_rolls.pop(creature.id, None):
        step.emit("log_held")
        step.show([roll.model_copy(update={"is_logged": True})])
