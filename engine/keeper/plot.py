"""The story's frame: chapters, quests, clocks, and drawing back a player who has wandered from it."""

from lanternkeeper.engine.keeper import leads
from lanternkeeper.engine.resolve import effects
from lanternkeeper.engine.step import Step

PATIENCE = 12
"""Turns without progress between one pull and the next."""
LOST_MINUTES = 20
_PROGRESS = ("clue:", "visited:", "done:", "beaten:", "met:", "examined:")


def advance(step: Step) -> bool:
    """Tell the next chapter, quest or full clock that is due. Returns whether there was one."""
    for number, chapter in enumerate(step.adventure.chapters):
        if step.holds(chapter.needs) and step.mark(f"chapter:{number}"):
            step.emit("heading", text=chapter.title)
            step.tell(chapter.text, chapter.title)
            return True
    for quest in step.adventure.quests:
        if step.holds(quest.needs) and step.mark(f"begun:{quest.id}"):
            step.emit("note_quest", title=quest.title)
            return True
        if quest in step.quests():
            for result, needs in (("done", quest.done), ("failed", quest.failed)):
                if needs and step.holds(needs):
                    step.mark(f"closed:{quest.id}")
                    step.emit(f"note_quest_{result}", title=quest.title)
                    if result == "done":
                        effects.apply(step, quest.reward)
                    return True
    for clock in step.adventure.clocks:
        if step.state.clocks.get(clock.id, 0) >= clock.size and step.mark(f"full:{clock.id}"):
            step.emit("pause")
            effects.apply(step, clock.outcome)
            return True
    return False


def draw_back(step: Step) -> None:
    """First a reminder, then a sign, then a price. The adventure's own words take the place of the first two."""
    state = step.state
    idle = state.turn - max(turn for fact, turn in state.facts.items() if fact.startswith(_PROGRESS))
    pull = idle // PATIENCE
    if not pull or not step.goal().text or not step.mark(f"pulled:{state.turn - idle}:{pull}"):
        return
    step.emit("pause")
    own = next(
        (each for n, each in enumerate(step.adventure.nudges) if step.holds(each.needs) and step.mark(f"nudged:{n}")),
        None,
    )
    lead, friends = leads.nearest(step), [each for each in step.party()[1:] if each.can_act]
    if own:
        step.tell(own.text)
    elif pull == 2 and lead:
        step.emit("drawn_back_2", place=step.name(lead.scene))
    elif pull == 3:
        _pay_for_it(step)
    elif friends:
        step.about(friends[0], "drawn_back_friend", goal=step.goal().text)
    else:
        step.emit("drawn_back_1", goal=step.goal().text)


def _pay_for_it(step: Step) -> None:
    step.emit("drawn_back_3")
    step.state.minutes += LOST_MINUTES
    for creature in step.adventure.creatures:
        band = step.state.bands[creature.id]
        if (
            band.stance == "unaware"
            and creature.sheet.speaks
            and not creature.here
            and step.place(creature) != step.state.scene
        ):
            band.stance = "wary"
    for clock in step.adventure.clocks:
        if clock.idle:
            effects.tick(step, clock.id)
