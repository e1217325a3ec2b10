"""Lines that do several things."""

import re

from lanternkeeper.engine.adventure import Intent
from lanternkeeper.engine.judge import choices, invoking, party, speech
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.mentions import mentions
from lanternkeeper.engine.offers import moves
from lanternkeeper.engine.world import World

MOST_CLAUSES = 3


def clauses(world: World, text: str) -> list[str]:
    """Split "take the key and open the door". Speech, and whatever the game itself offered, stays whole."""
    language = world.language
    whole = Line(text, language)
    if whole.matches("again") and world.state.last_line and not world.state.pending:
        return [world.state.last_line]
    if (prefixed := whole.matches("prefixing")) and invoking.find(Line(prefixed["first"], language), moves(world)):
        return [prefixed["first"], language.say("offer_cast", name=prefixed["rest"])]
    parts = re.split(f"({language.words['then']})", text, flags=re.IGNORECASE)
    if len(parts) == 1 or _is_one_piece(world, whole):
        return [text]
    found = parts[:1]
    for joint, part in zip(parts[1::2], parts[2::2], strict=True):
        pieces = _pair(world, Line(found[-1], language), Line(part, language)) if len(found) < MOST_CLAUSES else None
        found[-1:] = pieces or [found[-1] + joint + part]
    return found


def _is_one_piece(world: World, line: Line) -> bool:
    named = invoking.find(line, moves(world))
    return bool(
        world.state.pending
        or choices.offered(world, line.text)
        or line.matches("quoted")
        or line.matches("asking")
        or party.is_addressed(world, line)
        or (named and re.search(line.language.words["then"], named[0].name))
        or (speech.audience(world) and (line.matches("addressing") or line.matches("to_you")))
    )


def _pair(world: World, before: Line, after: Line) -> list[str] | None:
    """What two neighbouring parts of a line become, or None if they are one."""
    is_first, is_second = (
        bool((each.verb and not each.verb_start) or invoking.find(each, moves(world))) for each in (before, after)
    )
    if (listing := before.matches("listing")) and not is_second and after.matches("list_item"):
        return [before.text, f"{listing['verb']} {after.text}"]
    if before.matches("closing") and is_second and world.foes_in_sight():
        return [after.text]
    if not (is_first and is_second) or (before.verb and before.verb.intent == Intent.TALK and not listing):
        return None
    if before.matches("drawing") and mentions(world, before, world.carried()):
        return [f"{after.text} {' '.join(before.object())}"]
    return [before.text, after.text]
