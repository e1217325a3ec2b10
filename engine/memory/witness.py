"""The memories that are drawn from what happens: each person present keeps what they saw the hero do."""

from collections.abc import Iterator, Sequence
from typing import Any

from lanternkeeper import assets
from lanternkeeper.engine.adventure import Creature, Intent, Named, Person
from lanternkeeper.engine.events import Event
from lanternkeeper.engine.memory import promises
from lanternkeeper.engine.memory.minds import PLAYER, Memory
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

SLIGHT, SLIGHT_LIFE = 3, 120
"""A deed of no more than this importance is forgotten after so many turns."""
SHOCKING = -2


def present(world: World) -> list[Named]:
    """All who are here to see and hear."""
    awake = [c for c in world.creatures() if c.sheet.speaks and world.state.bands[c.id].stance != "unaware"]
    return [*world.people(), *awake, *world.companions()]


def observe(step: Step, ruling: Ruling, events: Sequence[Event], scene: str) -> None:
    """`events` are what came of the ruling, which was made in `scene`."""
    table = assets.load("rules/memory")
    for deed, victim, what in _deeds(step, ruling, events) if scene == step.state.scene else ():
        if entry := table.get(deed):
            who = step.band(victim) if victim else ""
            text = step.language.say(f"saw_{entry['as']}", who=who, what=what, place=step.in_sentence(step.scene))
            _record(step, text, entry, victim)


def _deeds(step: Step, ruling: Ruling, events: Sequence[Event]) -> Iterator[tuple[str, Named | None, str]]:
    target = step.get(ruling.target)
    victim = target if isinstance(target, Person | Creature) else None
    for event in events:
        if event.kind == "note_mark":
            yield f"mark_{ruling.deed}", None, step.language.the(str(event.values["who"]))
        elif event.kind in ("take", "give_back") and ruling.intent in (Intent.TAKE, Intent.GIVE):
            yield event.kind, victim, str(event.values["what"])
        elif victim or event.kind == "perform_works":
            yield event.kind, victim, ruling.attempt
    for creature in step.adventure.creatures:
        if step.knows(f"beaten:{creature.id}") and step.mark(f"witnessed:{creature.id}"):
            is_slain = any(member.status == "dead" for member in step.state.bands[creature.id].members)
            yield "slain" if is_slain else "spared" if step.knows(f"spared:{creature.id}") else "routed", creature, ""


def _record(step: Step, text: str, entry: dict[str, Any], victim: Named | None) -> None:
    turn, feeling, about = step.state.turn, entry.get("feeling", 0), victim.id if victim else ""
    if about and "attests" in entry:
        promises.attest(step, entry["attests"], about)
    seen = Memory(
        owner=PLAYER,
        kind="event",
        text=text,
        importance=entry["importance"],
        turn=turn,
        expires=turn + SLIGHT_LIFE if entry["importance"] <= SLIGHT else None,
        about=about,
    )
    step.remember(seen)
    for witness in present(step):
        is_new = all(each.text != text for each in step.state.minds.of(witness.id))
        step.remember(seen.model_copy(update={"owner": witness.id, "feeling": feeling}))
        if is_new and feeling == SHOCKING and isinstance(victim, Person) and witness is not victim:
            step.sway(witness, -1)
