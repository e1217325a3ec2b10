"""The lair: a way in, rooms that are by turns obstacles and guard posts, and a heart."""

from typing import Any

from lanternkeeper.engine.adventure import Action, Intent, Outcome, Scene
from lanternkeeper.ingest.forge import foes
from lanternkeeper.ingest.forge.draft import Draft
from lanternkeeper.ingest.forge.tables import cells, in_passing

ANY_DEED = [Intent.OTHER, Intent.USE, Intent.OPEN, Intent.TAKE]


def choose(draft: Draft) -> list[str]:
    """One of the setting's lairs, whose name and trace can be spoken of from now on."""
    rows = [cells(row) for row in draft.shuffled(draft.setting["lairs"])]
    row = max(rows, key=lambda row: draft.theme.mentions(row[0], draft.order.language))
    draft.slots |= {"lair": in_passing(row[0]), "trace": row[4]}
    return row


def build(draft: Draft, row: list[str], rooms: int) -> tuple[Scene, Scene]:
    """Returns the way in and the heart."""
    gate = last = draft.scene("lair", row[0], row[1])
    terms: dict[str, Any] = {}
    for n in range(1, rooms + 1):
        room, onward = _obstacle(draft, f"room-{n}") if n % 2 else (_post(draft, f"room-{n}", n % 4 == 0), {})
        draft.link(last, room, words=draft.words["onward_words"], **terms)
        last, terms = room, onward
    heart = draft.scene("heart", row[2], row[3])
    draft.link(last, heart, words=draft.words["onward_words"], **terms)
    return gate, heart


def _obstacle(draft: Draft, id: str) -> tuple[Scene, dict[str, Any]]:
    """The room, and the terms of the way on. A failed roll hurts, and gets the hero past all the same."""
    row = cells(draft.deal(draft.table("rooms")["obstacles"]))
    name, text, feature, about, label, approach, passed, failed, sure, words, solved = row
    room, tag = draft.scene(id, name, text), f"past-{id}"
    # The hint is in what is read on walking in, as the roll would otherwise come before it.
    rolled = Action(
        id=f"{id}-roll",
        label=label,
        intents=[Intent.OTHER, Intent.MOVE, Intent.OPEN],
        needs=[f"not {tag}"],
        check=draft.check(approach),
        outcome=Outcome(say=passed, tag=[tag]),
        failure=Outcome(say=failed, tag=[tag], harm=draft.harm()),
    )
    draft.thing(f"{id}-obstacle", feature, at=id, here=about, actions=[rolled])
    # The sure way belongs to a thing of its own, so that only one who names that thing finds it.
    key, *aliases = words.split(" ")
    noticed = Action(
        id=f"{id}-sure",
        label=sure,
        intents=[*ANY_DEED, Intent.EXAMINE, Intent.MOVE],
        words=[key, *aliases],
        needs=[f"not {tag}"],
        suggest=False,
        outcome=Outcome(say=solved, tag=[tag]),
    )
    draft.thing(f"{id}-answer", key, at=id, actions=[noticed]).aliases += aliases
    return room, {"needs": [tag], "otherwise": draft.say("blocked", feature=feature)}


def _post(draft: Draft, id: str, has_gang: bool) -> Scene:
    name, text, feature, about = cells(draft.deal(draft.table("rooms")["posts"]))
    room = draft.scene(id, name, text)
    found = Outcome(say=draft.say("found", find=draft.say("cache")), gain=[draft.cure(f"{id}-cure")])
    draft.hide(draft.thing(f"{id}-feature", feature, about, at=id), found)
    if has_gang:
        foes.gang(draft, f"{id}-guards", id)
    else:
        foes.beasts(draft, f"{id}-guards", id, foes.budget(draft), stance=draft.pick(["unaware", "lurking", "hostile"]))
    return room
