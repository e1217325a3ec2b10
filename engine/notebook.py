"""What the player would have written down by now: a map, the clues, the journal and the names. It holds no secret."""

from dataclasses import dataclass

from lanternkeeper.engine.adventure import Intent, Named, Thing
from lanternkeeper.engine.journal.pages import PAGES, acquaintances
from lanternkeeper.engine.offers import moves
from lanternkeeper.engine.world import World


@dataclass(frozen=True)
class Room:
    id: str
    name: str
    label: str
    """The name without its article."""
    is_here: bool
    is_explored: bool
    line: str
    """What to type to go there."""


@dataclass(frozen=True)
class Way:
    start: str
    """Empty where the hero came to `end` by no exit, as at the opening."""
    end: str
    is_open: bool = True
    words: tuple[str, ...] = ()
    """What else it is called, such as "north"."""


@dataclass(frozen=True)
class Finding:
    title: str
    text: str
    turn: int
    grounds: tuple["Finding", ...] = ()
    """For a conclusion, the known clues that bear it out."""


@dataclass(frozen=True)
class Notebook:
    rooms: dict[str, Room]
    ways: list[Way]
    """In the order of their discovery, so that playing on only ever adds to the end."""
    findings: list[Finding]
    pages: dict[str, list[str]]
    """The journal's entries, by the page's title."""
    handouts: dict[str, str]
    names: list[str]
    """Of all that is in sight, carried, met or mapped, nearest first."""
    deeds: list[str]
    """The plain thing to type for each person and thing at hand, and each place."""


def _ways(world: World) -> list[Way]:
    """A way is known from the first visit to its scene, unless it was found or added later."""
    order = {fact: place for place, fact in enumerate(world.state.facts)}
    dated: list[tuple[int, Way]] = []
    for id in (fact.removeprefix("visited:") for fact in order if fact.startswith("visited:")):
        visit = order[f"visited:{id}"]
        dated.append((visit, Way("", id)))
        for exit in world.exits(id):
            written = [each for each in world.book.scenes[id].exits if each.to == exit.to]
            facts = [f"found:{each.id}" if each.hidden else f"visited:{id}" for each in written]
            known = min((order[each] for each in (*facts, f"mended:{id}:{exit.to}") if each in order), default=visit)
            dated.append((max(visit, known), Way(id, exit.to, world.holds(exit.needs), tuple(exit.words))))
    return [way for _, way in sorted(dated, key=lambda pair: pair[0])]


def _bare(world: World, name: str) -> str:
    first, _, rest = name.partition(" ")
    return rest if rest and first.lower() in world.language.words["articles"].split() else name


def _room(world: World, id: str) -> Room:
    name = world.name(world.book.scenes[id])
    line = world.language.say("offer_go", place=name, what=name)
    return Room(id, name, _bare(world, name), id == world.state.scene, world.knows(f"visited:{id}"), line)


def _findings(world: World) -> list[Finding]:
    """Only a conclusion's text is shown in play, so only that is given."""
    clues = world.clues()
    plain = {clue.id: Finding(clue.title, "", world.state.facts[f"clue:{clue.id}"]) for clue in clues}
    return [
        Finding(clue.title, clue.text, plain[clue.id].turn, tuple(plain[id] for id in clue.follows if id in plain))
        if clue.follows
        else plain[clue.id]
        for clue in clues
    ]


def _is_read(world: World, thing: Thing) -> bool:
    return thing.handout and world.knows(f"examined:{thing.id}")


def notebook(world: World) -> Notebook:
    say = world.language.say
    ways = _ways(world)
    rooms = {id: _room(world, id) for id in dict.fromkeys(way.end for way in ways)}
    people, things = [*world.people(), *world.companions()], [*world.things(), *world.carried()]
    near: list[Named] = [*people, *world.foes_in_sight(), *things, *acquaintances(world)]
    names = [_bare(world, world.name(each)) for each in near] + [room.label for room in rooms.values()]
    names += [move.name for move in moves(world) if move.name and (world.state.fight or move.intent == Intent.CAST)]
    deeds = [say("offer_talk", what=world.the(each)) for each in people]
    deeds += [say("offer_examine", what=world.the(each)) for each in things]
    deeds += [room.line for room in rooms.values() if not room.is_here]
    return Notebook(
        rooms=rooms,
        ways=ways,
        findings=_findings(world),
        pages={say(f"page_{name}"): list(page(world)) for name, page in PAGES.items() if name != "clues"},
        handouts={world.name(each): each.text for each in world.adventure.things if _is_read(world, each)},
        names=list(dict.fromkeys(names)),
        deeds=list(dict.fromkeys(deeds)),
    )
