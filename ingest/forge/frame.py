"""The story's frame: its opening, the villain's clock, a dilemma, goals and chapters."""

from typing import Any

from lanternkeeper.engine.adventure import Branch, Chapter, Clock, Ending, Goal, Outcome, Passage
from lanternkeeper.engine.language import capital, one_line
from lanternkeeper.ingest.forge.draft import Draft
from lanternkeeper.ingest.forge.tables import cells

DEADLINES = {"day": 19, "night": 6}
HOURS = {"short": 9, "medium": 10, "long": 13}
PORTENTS = (0.15, 0.4, 0.75)
"""When each step of the villain's plan is taken, as a share of the time that there is."""
KINDNESS_MINUTES = 40


def _time(minutes: float) -> str:
    return "{:02}:{:02}".format(*divmod(round(minutes) % (24 * 60), 60))


def opening(draft: Draft, plot: dict[str, Any], pace: int) -> None:
    """`pace` is how many seeds pass before this structure comes again."""
    adventure, theme = draft.adventure, draft.theme
    title = draft.in_turn(plot["titles"], pace)
    relic = " ".join(map(capital, draft.slots["relic"].split(" ")))
    adventure.title = draft.fill(title, relic=relic)
    goal = draft.fill(plot["goal"])
    adventure.blurb = draft.say("themed_blurb" if theme.text else "blurb", goal=goal)
    omen = draft.fill(draft.table("foes")["omens"][draft.family]) if theme.families else ""
    focus = draft.say("focus", place=draft.slots["focus"]) if "focus" in draft.slots else ""
    stakes = one_line(draft.order.anchors.stakes)
    adventure.opening = "\n".join(
        [draft.fill(plot["opening"]), draft.joined(omen, focus, stakes, draft.say("sent_for"))]
    )
    adventure.notes = draft.say("notes", plan=draft.fill(cells(plot["plan"])[1]))
    goals = draft.words["goals"]
    adventure.goals[:0] = [
        Goal(text=goal),
        Goal(needs=["clue:where"], text=draft.joined(goal, draft.fill(goals["where"])), scene="lair"),
        Goal(needs=["inside"], text=draft.fill(goals["inside"]), scene="heart"),
    ]
    first, second = map(draft.fill, draft.words["nudges"])
    adventure.nudges = [
        Passage(needs=["not clue:told", "not inside"], text=first),
        Passage(needs=["not clue:where"], text=second),
    ]


def chapters(draft: Draft) -> None:
    """The anchors' turning points are shared out among them, in order."""
    points = list(map(one_line, draft.order.anchors.turning_points))
    gates = [
        "clue:told | clue:found | clue:paper | clue:watcher | clue:trace",
        "clue:what | clue:who",
        "inside",
    ]
    for n, (title, needs) in enumerate(zip(draft.words["chapters"], gates, strict=True)):
        own = [point for k, point in enumerate(points) if k * len(gates) // len(points) == n]
        needs += " | inside" if own else ""  # A turning point is told even to one who skips ahead.
        if own or n:
            draft.adventure.chapters.append(Chapter(title=draft.fill(title), needs=[needs], text="\n".join(own)))


def clock(draft: Draft, plot: dict[str, Any]) -> None:
    """It runs until the hero is inside the lair."""
    adventure, end, span = draft.adventure, DEADLINES[plot["hours"]] * 60, HOURS[draft.order.length] * 60
    adventure.clock = _time(end - span)
    adventure.clocks.append(Clock(id="plan", name=draft.fill(plot["clock"]), size=len(PORTENTS) + 1))
    for n, (share, portent) in enumerate(zip(PORTENTS, plot["portents"], strict=True)):
        step = Outcome(say=draft.fill(portent), tick=["plan"])
        draft.trigger(f"portent-{n}", ["not inside"], step, _time(end - span * (1 - share)))
    draft.trigger("deadline", ["not inside"], Outcome(tick=["plan"], end="late"), _time(end))
    draft.trigger("inside", ["visited:room-1"], Outcome(say=draft.say("inside"), tag=["inside"]))
    name = draft.words["endings"]["late"]
    adventure.endings.append(Ending(id="late", name=name, won=False, text=draft.fill(plot["late"])))


def dilemma(draft: Draft, plot: dict[str, Any]) -> None:
    """A kindness that costs time, put to the hero once the plan is known and the ambush is over."""
    branches = []
    for id, minutes in (("kind", KINDNESS_MINUTES), ("quick", 0)):
        label, said, after = map(draft.fill, cells(plot[id]))
        branches.append(Branch(label=label, outcome=Outcome(say=said, tag=[id], minutes=minutes)))
        draft.epilogues.insert(0, Passage(needs=[id], text=after))
    needs = ["clue:what", "beaten:ambush", "not inside", "not at:lair"]
    draft.trigger("dilemma", needs, Outcome(say=draft.fill(plot["dilemma"]), ask=branches))
