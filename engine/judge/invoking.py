"""Which of the rules' moves a line names."""

from collections.abc import Iterable

from lanternkeeper.engine.adventure import Intent
from lanternkeeper.engine.judge.line import Line, is_typo, phrases
from lanternkeeper.engine.language import stems
from lanternkeeper.engine.rules.base import Move

_TALKING_OF = (Intent.TALK, Intent.EXAMINE, Intent.LOOK, Intent.SEARCH, Intent.DROP)


def _position(line: Line, phrase: tuple[str, ...]) -> range | None:
    """A name of two words may be typed as one, and a long word may have a slip in it."""
    for start, root in enumerate(line.stems):
        run = line.stems[start : start + len(phrase)]
        if len(run) == len(phrase) and all(
            a == b or (len(b) > 5 and is_typo(a, b)) for a, b in zip(run, phrase, strict=True)
        ):
            return range(start, start + len(phrase))
        if (
            len(phrase) == 2
            and root.startswith(phrase[0])
            and root.endswith(phrase[1])
            and len(root) <= len("".join(phrase)) + 1
        ):
            return range(start, start + 1)
    return None


def _is_invoked(line: Line, move: Move, place: range) -> bool:
    """ "Cast light" and "fire bolt the rat" name a spell. "Light the lamp" and "sleep" don't."""
    is_spell = move.intent == Intent.CAST
    if place.start == 0:
        is_a_verb = line.verb is not None and line.verb_start == 0 and line.verb_end >= place.stop
        return not (is_spell and is_a_verb)
    verb = line.verb.intent if line.verb and line.verb_end <= place.start else None
    if move.name and len(place) > 1:
        return verb not in _TALKING_OF
    if is_spell:
        return verb == Intent.CAST or (verb == Intent.ATTACK and move.target == "foe")
    if verb in (Intent.USE, Intent.TAKE):
        return place.start - line.verb_end <= 2 and bool(move.name or line.has("an_action"))
    return bool(move.name) and verb in (Intent.ATTACK, Intent.CAST, Intent.MOVE, Intent.OTHER)


def find(line: Line, moves: Iterable[Move]) -> tuple[Move, range] | None:
    """The move that the line names at most length, and where."""
    listed, found = line.language.words["moves"], []
    for move in moves:
        names = [tuple(stems(move.name))] if move.name else []
        names += phrases(listed[move.id]) if move.id in listed else ()
        found += [
            (move, place) for name in names if (place := _position(line, name)) and _is_invoked(line, move, place)
        ]
    return max(found, key=lambda each: len(each[1]), default=None)


def without(line: Line, place: range) -> Line:
    """The rest of the line, as the object of a verb."""
    return Line.as_object(" ".join([*line.words[: place.start], *line.words[place.stop :]]), line.language)
