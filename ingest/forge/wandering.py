"""Just play: an adventure that is dealt out as the player moves.

Nothing is placed beforehand. Places, people, troubles and foes wait off the map, and the n-th new place that the player
enters deals the n-th hand there. What it holds is the oracle's answer for that place at that step, so another route
makes another story. All of it is ordinary triggers, so a save, an undo and the solver need to know nothing of it.
"""

import re
from typing import Any

from lanternkeeper.engine.adventure import (
    NOWHERE,
    Action,
    Adventure,
    Chapter,
    Clue,
    Exit,
    Goal,
    Intent,
    Outcome,
    Passage,
    Scene,
)
from lanternkeeper.engine.dice import Dice, mix
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.keeper import oracle
from lanternkeeper.engine.language import one_line
from lanternkeeper.ingest.forge import cast, finale, foes, lair
from lanternkeeper.ingest.forge.draft import Draft
from lanternkeeper.ingest.forge.order import MAX_THEME, Order, word
from lanternkeeper.ingest.forge.places import Place, hazard, open_places
from lanternkeeper.ingest.forge.tables import cells, in_passing

ODDS = ("certain", "likely", "even", "likely", "even", "even", "likely", "even")
"""For each step, the odds that the oracle is given of there being someone to ask."""
AMBUSHED, HUNTED = 3, 6
"""The steps at which the villain strikes."""
OPEN_WAYS = 2
ROOMS = 5
LONGEST_TITLE = 48
CHORE_MINUTES = 60


def grow(order: Order, goal: str) -> Adventure:
    goal = one_line(goal).rstrip(".!。！ ")
    if not one_line(order.theme) or not goal:
        raise LanternkeeperError(word("no_premise"))
    if len(goal) > MAX_THEME:
        raise LanternkeeperError(word("long_goal", most=MAX_THEME, given=len(goal)))
    draft = Draft(order, also=goal)
    draft.words = draft.words | draft.table("wandering")
    aim = _aim(draft, goal)
    places = open_places(draft, len(ODDS))
    *names, villain, victim = cast.names(draft, ["patron", *["local"] * len(ODDS), "villain", "victim"])
    for role, name in (("patron", names[0]), ("villain", villain), ("victim", victim)):
        draft.slots |= {role: name.short, f"{role}_full": name.full}
    draft.slots["villain_job"] = draft.pick(draft.words["jobs"])
    keepers = [_keeper(draft, name, place) for name, place in zip(names, places, strict=True)]
    keepers[0].person.at = draft.adventure.start = places[0].scene.id
    motive, hideout = cast.motive(draft, villain), lair.choose(draft)
    gate, _ = lair.build(draft, hideout, ROOMS)
    _leads(
        draft,
        aim,
        gossip=draft.fill(motive[1]),
        rumour=hideout[5],
        sign=cells(draft.deal(draft.table("people")["tells"]))[2],
    )
    _deal(draft, keepers)
    for place in places:
        ways = _hidden_way(place.scene, gate)
        place.scene.exits[-1].crossing = hazard(draft, f"hazard-{place.scene.id}")
        found = Outcome(say=draft.say("way_in"), reveal=ways, tag=["way-in"])
        draft.trigger(f"way-in-{place.scene.id}", ["clue:lair", f"at:{place.scene.id}", "not way-in"], found)
    _frame(draft)
    finale.showdown(draft, motive, ["clue:name"], ["clue:motive"])
    finale.prize(draft, aim["prize"], "foe", [])
    finale.endings(draft, draft.fill(aim["won"]), motive, ["hard"])
    return draft.finished("wandering")


def _to_you(draft: Draft, text: str) -> str:
    """The player's "my brother" is the keeper's "your brother"."""
    swaps: dict[str, str] = draft.words["you"]
    pattern = "|".join(sorted(swaps, key=len, reverse=True))
    return re.sub(
        rf"(?<![a-z'])(?:{pattern})(?![a-z'])", lambda found: swaps[found[0].lower()], text, flags=re.I | re.A
    )


def _aim(draft: Draft, goal: str) -> dict[str, Any]:
    """The kind of goal that this is. What follows its verb is what the leads speak of."""
    goal = _to_you(draft, re.sub(draft.words["lead_in"], "", goal, flags=re.I) or goal)
    draft.slots |= {"goal": goal[:1].lower() + goal[1:], "theme": _to_you(draft, draft.slots["theme"])}
    aims: dict[str, dict[str, Any]] = draft.words["aims"]
    for id, aim in aims.items():
        verbs = "|".join(sorted(aim["words"].split(), key=len, reverse=True))
        if verbs and (found := re.search(rf"(?<![a-z])(?:{verbs})(?![a-z])(?: back)?(.*)", goal, flags=re.I)):
            draft.slots["aim"] = re.split(draft.words["aim_ends"], found[1])[0].strip()
            if draft.slots["aim"] or id in ("learn", "reach"):
                return aim
    return aims["other"]


def _keeper(draft: Draft, name: cast.Name, place: Place) -> cast.Member:
    """Whoever works at a place, who is there only if the oracle says so."""
    id = place.scene.id
    keeper = cast.member(draft, f"{id}-keeper", "local", name, place, has_tell=False)
    keeper.person.at = NOWHERE
    label, words = (
        draft.say("ask", who=name.short),
        [*draft.words["ask_words"], *draft.language.keywords(draft.slots["goal"])],
    )
    told = ["lead", f"told-{id}"]
    free = cast.topic(draft, keeper, "tells", label, Outcome(say=draft.say("tells", who=name.short), tag=told))
    spent = cast.topic(draft, keeper, "spent", label, Outcome(say=draft.say("spent")))
    spent.needs, spent.suggest, spent.repeat = told[1:], False, True
    free.words = spent.words = words
    if id != "start":
        coaxed = cast.topic(
            draft, keeper, "coaxed", label, Outcome(say=draft.say("won_over", who=name.short), tag=told)
        )
        coaxed.failure = Outcome(say=draft.say("worn_down", who=name.short), tag=told, minutes=CHORE_MINUTES)
        coaxed.check, coaxed.words = draft.check("persuade"), words
        free.needs, coaxed.needs = [f"not wary-{id}"], [f"wary-{id}"]
        draft.hide(place.feature, Outcome(say=draft.say("found", find=draft.say("papers")), tag=["lead"]))
        place.feature.actions[-1].needs = [f"empty-{id}"]
    return keeper


def _leads(draft: Draft, aim: dict[str, Any], **values: str) -> None:
    """Whoever or whatever is asked, the answer is the next lead, so the story is told in order on any route."""
    own, shared = aim["leads"], draft.words["leads"]
    rows = {"first": own[0], "second": own[1], "faction": shared["faction"], "third": own[2], **shared}
    for id, row in rows.items():
        title, text = (draft.fill(cell, **values) for cell in cells(row))
        draft.adventure.clues.append(Clue(id=id, title=title))
        draft.trigger(f"lead-{id}", ["lead"], Outcome(say=text, learn=[id], untag=["lead"]))
    draft.trigger("lead-spare", ["lead"], Outcome(say=draft.say("spare"), untag=["lead"]))


def _hidden_way(here: Scene, there: Scene) -> list[str]:
    ids = [f"{here.id}-to-{there.id}", f"{there.id}-to-{here.id}"]
    there.exits.append(Exit(to=here.id, id=ids[1], hidden=True))
    here.exits.append(Exit(to=there.id, id=ids[0], hidden=True))
    return ids


def _complication(draft: Draft, id: str) -> Outcome:
    name, begins, label, approach, passed, failed, after = map(
        draft.fill, cells(draft.deal(draft.words["complications"]))
    )
    over = {id: NOWHERE}
    faced = Action(
        id=id,
        label=label,
        intents=[*lair.ANY_DEED, Intent.TALK, Intent.ATTACK],
        words=draft.words["trouble_words"],
        check=draft.check(approach),
        outcome=Outcome(say=passed, move=over, xp=(foes.budget(draft) or 0) // (2 * draft.order.party)),
        failure=Outcome(say=failed, move=over, harm=draft.harm()),
    )
    draft.thing(id, name, actions=[faced])
    draft.epilogues.append(Passage(needs=[f"done:{id}"], text=after))
    return Outcome(say=begins, move={id: NOWHERE})


def _trouble(draft: Draft, step: int) -> Outcome:
    """This step's trouble, which moves what it brings to nowhere until it is dealt."""
    id = f"trouble-{step}"
    if step == AMBUSHED:
        said = draft.say("ambush", who=foes.counted(draft, foes.gang(draft, id, NOWHERE)))
    elif step == HUNTED:
        said = draft.say("hunted", who=foes.counted(draft, foes.beasts(draft, id, NOWHERE, foes.budget(draft))))
    else:
        return _complication(draft, id)
    return Outcome(say=said, move={id: NOWHERE})


def _deal(draft: Draft, keepers: list[cast.Member]) -> None:
    """One hand for each step and each place that could be entered at that step. Only one of a step's is ever played."""
    start, *deck = keepers
    for keeper in deck[:OPEN_WAYS]:
        draft.link(start.place.scene, keeper.place.scene)
    for step, odds in enumerate(ODDS, 1):
        trouble, reach = _trouble(draft, step), step + OPEN_WAYS - 1
        for keeper in deck[:reach]:
            here = keeper.place.scene
            roll = Dice(mix(draft.order.seed, "oracle", here.name, str(step))).die(100)
            hand = _hand(draft, keeper, oracle.verdict(roll, oracle.ODDS[odds]), trouble, step in (AMBUSHED, HUNTED))
            hand.tag += [f"step-{step}", f"dealt-{here.id}"]
            for beyond in deck[reach : reach + 1]:
                hand.reveal = _hidden_way(here, beyond.place.scene)
                first, *rest = hand.say.split("\n")
                way = draft.say("opens", place=in_passing(beyond.place.scene.name))
                hand.say = "\n".join([draft.joined(first, way), *rest])
            needs = [f"at:{here.id}", f"not dealt-{here.id}", f"not step-{step}", *[f"step-{step - 1}"] * (step > 1)]
            draft.trigger(f"hand-{step}-{here.id}", needs, hand)
    # The oracle may never leave a place empty, or its keeper wary. Then what waits on that is not needed.
    dealt = {tag for outcome in draft.adventure.outcomes() for tag in outcome.tag}
    for owner in (each for keeper in deck for each in (keeper.person, keeper.place.feature)):
        owner.actions = [a for a in owner.actions if all(term in dealt or term.startswith("not ") for term in a.needs)]
        for action in owner.actions:
            action.needs = [term for term in action.needs if term.removeprefix("not ") in dealt]


def _hand(draft: Draft, keeper: cast.Member, answer: str, trouble: Outcome, is_struck: bool) -> Outcome:
    """Is there someone to ask? "Yes, but" makes them wary. Trouble comes with any answer that is worse than "yes"."""
    id, person = keeper.place.scene.id, keeper.person
    if answer.startswith("yes"):
        hand = Outcome(say=person.here, move={person.id: id})
        if answer == "yes_but":
            hand.say, hand.tag = draft.joined(hand.say, draft.say("wary", who=keeper.name.short)), [f"wary-{id}"]
    else:
        hand = Outcome(say=draft.say("empty", feature=keeper.place.feature.name), tag=[f"empty-{id}"])
    if is_struck or answer not in ("yes", "yes_and", "no_but"):
        hand.say = "\n".join([hand.say, trouble.say])
        hand.move |= dict.fromkeys(trouble.move, id)
    return hand


def _frame(draft: Draft) -> None:
    adventure, goals = draft.adventure, draft.words["goals"]
    title = draft.say("title")
    adventure.title = title if len(title) <= LONGEST_TITLE else title[: LONGEST_TITLE - 1] + "…"
    adventure.blurb, adventure.opening = draft.say("blurb"), draft.say("opening")
    adventure.goals = [
        Goal(text=draft.fill(goals["first"])),
        Goal(needs=["clue:name"], text=draft.fill(goals["name"])),
        Goal(needs=["clue:lair"], text=draft.fill(goals["lair"]), scene="lair"),
        Goal(needs=["visited:room-1"], text=draft.fill(goals["inside"]), scene="heart"),
    ]
    gates = ["clue:faction", "visited:room-1"]
    adventure.chapters = [
        Chapter(title=each, needs=[gate]) for each, gate in zip(draft.words["chapters"], gates, strict=True)
    ]
