"""The journal's pages, worked out from the state."""

from collections.abc import Callable, Iterator

from lanternkeeper.engine.adventure import Named, Person
from lanternkeeper.engine.memory.minds import PLAYER, Memory
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World


def acquaintances(world: World) -> list[Named]:
    """Those whom the hero has spoken with, in that order."""
    met = (world.get(fact.removeprefix("met:")) for fact in world.state.facts if fact.startswith("met:"))
    return list({each.id: each for each in [*filter(None, met), *world.companions()]}.values())


def _clues(world: World) -> Iterator[str]:
    for clue in world.clues():
        yield world.language.say("entry_turn", text=clue.title, turn=world.state.facts[f"clue:{clue.id}"])


def _quests(world: World) -> Iterator[str]:
    say = world.language.say
    yield from filter(None, [world.goal().text])
    for quest in (each for each in world.adventure.quests if world.knows(f"begun:{each.id}")):
        status = "open" if quest in world.quests() else "done" if world.holds(quest.done) else "failed"
        yield say("entry_quest", title=quest.title, status=say(f"status_{status}"))


def _people(world: World) -> Iterator[str]:
    """Each is put where they were last spoken to, as the hero can't know that they have moved since."""
    say, party = world.language.say, {each.id for each in world.companions()}
    for person in acquaintances(world):
        mood = say(f"regard_{('plain', 'warm', 'cold')[world.regard(person.id)]}")
        seat = world.book.scenes.get(world.state.meetings.get(person.id, ""))
        if person.id in party:
            yield say("entry_companion", who=world.name(person), mood=mood)
        elif seat and isinstance(person, Person):
            yield say("entry_person", who=world.name(person), place=world.in_sentence(seat), mood=mood)


def _places(world: World) -> Iterator[str]:
    for scene in (each for each in world.adventure.scenes if world.knows(f"visited:{each.id}")):
        new = [world.book.scenes[e.to] for e in world.exits(scene.id) if not world.knows(f"visited:{e.to}")]
        ways = world.language.say("entry_ways", places=world.language.join(list(map(world.in_sentence, new))))
        yield world.language.say("entry_place", place=world.name(scene), ways=ways if new else "")


def promised_to(world: World, promise: Memory) -> str:
    return next((world.the(each) for each in acquaintances(world) if each.id == promise.about), promise.about)


def _promises(world: World) -> Iterator[str]:
    for each in world.state.minds.of(PLAYER):
        if each.terms:
            status = world.language.say(f"status_{each.terms.status}")
            yield world.language.say(
                "entry_promise", who=promised_to(world, each), text=each.text, status=status, turn=each.turn
            )


def _notes(world: World) -> Iterator[str]:
    for each in world.state.minds.of(PLAYER):
        if each.is_note:
            yield world.language.say("entry_turn", text=each.text, turn=each.turn)


PAGES: dict[str, Callable[[World], Iterator[str]]] = {
    "quests": _quests,
    "clues": _clues,
    "people": _people,
    "places": _places,
    "promises": _promises,
    "notes": _notes,
}


def show(step: Step, wanted: str = "") -> None:
    """One page, or all that have anything on them."""
    titles = {name: step.language.say(f"page_{name}").lower() for name in PAGES}
    names = [name for name in PAGES if name.startswith(wanted) or titles[name].startswith(wanted)]
    if not names:
        step.emit("aside_no_page", pages=step.language.join(list(titles.values())))
    for name in names:
        entries = list(PAGES[name](step))
        if entries or wanted:
            step.emit("pause")
            step.emit("aside_page" if entries else "aside_page_empty", title=step.language.say(f"page_{name}"))
        for entry in entries:
            step.emit("recollection", text=entry)
