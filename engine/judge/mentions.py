"""Which of the things, people and places that the player knows a line names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lanternkeeper.engine.adventure import Creature, Named, Placed, Scene
from lanternkeeper.engine.judge.line import Line, is_typo
from lanternkeeper.engine.language import stems
from lanternkeeper.engine.world import World


@dataclass(frozen=True)
class Mention:
    named: Named
    positions: frozenset[int]
    score: float

    @property
    def start(self) -> int:
        return min(self.positions)


def names_of(world: World, named: Named) -> list[str]:
    """A masked figure who is out of sight can't be asked after by their true name, or a guess would unmask them."""
    plural = [world.plural(named)] if isinstance(named, Creature) else []
    if not isinstance(named, Placed) or world.name(named) == named.name or world.place(named) == world.state.scene:
        return [world.name(named), *plural, *named.aliases]
    secret = set(world.language.keywords(named.name)) - set(stems(named.shown))
    return [named.shown, *(each for each in [*plural, *named.aliases] if not secret & set(stems(each)))]


def _match(line: Line, name: str, skip: range) -> tuple[float, frozenset[int]]:
    wanted = line.language.keywords(name) or stems(name)
    found: dict[str, int] = {}
    for position, root in enumerate(line.stems):
        if position not in skip:
            found |= {word: position for word in wanted if word not in found and (root == word or is_typo(root, word))}
    if not found or (len(found) < min(2, len(wanted)) and not line.language.words["joiner"]):
        return 0, frozenset()
    head = (line.language.keywords(name.split(" of ")[0]) or wanted)[-1]
    exact = sum(line.stems[position] == word for word, position in found.items())
    return len(found) / len(set(wanted)) + 0.3 * (head in found) + 0.2 * exact, frozenset(found.values())


def mentions(
    world: World, line: Line, candidates: Iterable[Named], extra: dict[str, list[str]] | None = None
) -> list[Mention]:
    """The candidates named, in the line's order. Of those that claim the same words, only the best are kept."""
    skip = range(line.verb_start, line.verb_end) if line.verb_end - line.verb_start < len(line.stems) else range(0)
    found = []
    for named in candidates:
        names = names_of(world, named) + (extra or {}).get(named.id, [])
        score, positions = max((_match(line, name, skip) for name in names), key=lambda m: (len(m[1]), m[0]))
        if positions:
            found.append(Mention(named, positions, score))

    def beats(a: Mention, b: Mention) -> bool:
        return a.positions > b.positions or (a.positions == b.positions and a.score > b.score + 0.15)

    return sorted((m for m in found if not any(beats(other, m) for other in found)), key=lambda m: (m.start, -m.score))


def rivals(found: Sequence[Mention]) -> list[Named]:
    """All that the first mention could equally mean."""
    return [mention.named for mention in found if mention.positions == found[0].positions]


def in_reach(world: World) -> list[Named]:
    return [*world.creatures(), *world.people(), *world.things(), *world.carried()]


def places(world: World, line: Line) -> list[Mention]:
    """The known scenes that the line names, by their own names or by the words on the exits from here."""
    known: list[Scene] = [world.book.scenes[scene] for scene in world.explored()]
    known += [scene for scene in world.directed() if scene not in known]
    found = mentions(world, line, known, {exit.to: exit.words for exit in world.exits()})
    near = {exit.to for exit in world.exits()}
    found = [mention for mention in found if not is_direction(line, mention)] or found
    elsewhere = [mention for mention in found if mention.named.id != world.state.scene]
    best = max(elsewhere or found, key=lambda m: (len(m.positions), m.score, m.named.id in near), default=None)
    return [m for m in elsewhere or found if best and (len(m.positions), m.score) == (len(best.positions), best.score)]


def is_direction(line: Line, mention: Mention) -> bool:
    """Whether a place is named only by a word such as "down"."""
    directions = set(stems(line.language.words["directions"] + ", out"))
    return all(line.stems[position] in directions for position in mention.positions)


def near_ways(world: World, line: Line) -> list[Named]:
    """The neighbouring scenes that the line names."""
    near = {exit.to for exit in world.exits()}
    return [m.named for m in places(world, line) if m.named.id in near and not is_direction(line, m)]


def names_another_place(world: World, line: Line) -> bool:
    return any(not is_direction(line, each) and each.named != world.scene for each in places(world, line))


def member(world: World, line: Line, named: Named) -> str:
    """The id of "the second wolf", or else of the whole band."""
    nth = next((n for n, word in enumerate(world.language.variants("ordinals")) if line.find(stems(word)) >= 0), None)
    return named.id if nth is None or not isinstance(named, Creature) else f"{named.id}#{nth}"
