"""Lines that do several things."""

import re

from lanternkeeper.engine.adventure import Intent
from lanternkeeper.engine.judge import attempts, choices, frames, invoking, party, speech, spelling, trade, wording
from lanternkeeper.engine.judge import moves as judge_moves
from lanternkeeper.engine.judge.line import Line, Verb
from lanternkeeper.engine.judge.mentions import mentions, names_another_place, places
from lanternkeeper.engine.offers import moves
from lanternkeeper.engine.world import World

MOST_CLAUSES = 3
SHORT_PART, LONG_PART = 4, 8
_STAGE_BUSINESS = ("emote", "settle", "sense", "consume", "groom", "doff", "warm", "adjust", "stare")


def clauses(world: World, text: str) -> list[str]:
    """Split "take the key and open the door". Speech, and whatever the game itself offered, stays whole."""
    language = world.language
    whole = Line(text, language)
    if whole.matches("again") and world.state.last_line and not world.state.pending:
        return [world.state.last_line]
    if (prefixed := whole.matches("prefixing")) and invoking.find(Line(prefixed["first"], language), moves(world)):
        return [prefixed["first"], language.say("offer_cast", name=prefixed["rest"])]
    if not any(whole.matches(joint) for joint in ("then", "reasoning")):
        return [text]
    if _is_one_piece(world, whole):
        return [_gist(whole).text if whole.matches("negation") else text]
    gist = _gist(spelling.expanded(whole))
    parts = re.split(f"({gist.language.words['then']})", gist.text, flags=re.IGNORECASE)
    found = parts[:1]
    for joint, part in zip(parts[1::2], parts[2::2], strict=True):
        pieces = _pair(world, Line(found[-1], language), Line(part, language))
        found[-1:] = pieces or [found[-1] + joint + part]
    return _worth_playing(world, gist, [Line(part, language) for part in found])


def _gist(line: Line) -> Line:
    """In "it is late and I am cold, so I go in", what comes before the deed is only its reason."""
    found = line.matches("reasoning")
    if not found or (line.is_led and not line.matches("musing")):
        return line
    return Line(found["deed"], line.language)


def _worth_playing(world: World, whole: Line, parts: list[Line]) -> list[str]:
    """The parts that the rules have an answer for. If there are none, the line is one deed told in several breaths."""
    if len(parts) == 1:
        return [parts[0].text]
    kept: list[str] = []
    unplayed: list[str] = []
    has_moved = False
    for part in parts:
        ruling = trade.rule(world, part) or judge_moves.rule(world, part) or wording.rule(world, part)
        framed = None if ruling.move else wording.by_grammar(world, part, ruling)
        ruling = framed or ruling
        is_filler = ruling.deed in _STAGE_BUSINESS or (
            ruling.intent in (Intent.USE, Intent.WAIT, Intent.LOOK) and len(part.words) > LONG_PART
        )
        is_plain = (
            len(part.words) <= LONG_PART
            or ruling.intent in (Intent.MOVE, Intent.TALK, Intent.SEARCH)
            or bool(ruling.deed)
        )
        is_sound = (
            framed is not None
            or wording.is_apt(world, part, ruling)
            or (
                ruling.intent == Intent.TAKE
                and ruling.form == "act"
                and len(part.words) <= SHORT_PART
                and bool(ruling.target)
            )
            or (ruling.answer == "not_owned" and bool(attempts.false_claim(world, part)))
        )
        if (
            ruling.intent == Intent.MOVE
            and part is not parts[-1]
            and len(part.words) > SHORT_PART
            and not names_another_place(world, part)
        ):
            continue  # "I walk in like I own the place, and …" goes nowhere.
        unplayed += [] if is_filler else [part.text]
        is_about_the_last = bool(kept) and "it" in part.words[1:3] and len(part.words) <= LONG_PART
        if has_moved or is_about_the_last or ruling.action or ruling.move or (is_sound and is_plain and not is_filler):
            kept.append(part.text)
            has_moved = has_moved or (ruling.intent == Intent.MOVE and bool(ruling.target))
    is_staged = len(unplayed) < len(parts)
    return kept[:MOST_CLAUSES] or (unplayed[-1:] if is_staged else []) or [whole.text]


def _is_one_piece(world: World, line: Line) -> bool:
    named = invoking.find(line, moves(world))
    return bool(
        world.state.pending
        or choices.offered(world, line.text)
        or line.matches("quoted")
        or line.matches("asking")
        or line.matches("hypothetical")
        or party.is_addressed(world, line)
        or (named and re.search(line.language.words["then"], named[0].name))
        or speech.is_remark(world, line)
        or _is_an_approach(world, line)
        or (speech.audience(world) and (line.matches("addressing") or line.matches("to_you")))
    )


def _is_an_approach(world: World, line: Line) -> bool:
    """In "I go up to Sabet and ask about the oak", the first half only says who is asked."""
    if not (found := line.matches("then_says")):
        return False
    before = Line(line.text[: found.start()], line.language)
    is_idle = before.verb is None or before.verb.intent == Intent.LOOK or before.verb.deed in _STAGE_BUSINESS
    is_idle = is_idle or (before.verb is not None and before.verb.intent == Intent.MOVE and not places(world, before))
    is_idle = is_idle or ((frame := frames.parse(_gist(before))) is not None and "stance" in frame.kinds)
    return is_idle and bool(world.people() or mentions(world, before, speech.audience(world)))


def _pair(world: World, before: Line, after: Line) -> list[str] | None:
    """What two neighbouring parts of a line become, or None if they are one."""
    is_first, is_second = (
        bool(
            each.is_led or frames.opens_with_verb(each) or frames.is_an_order(each) or invoking.find(each, moves(world))
        )
        for each in (before, after)
    )
    if (listing := before.matches("listing")) and not is_second and after.matches("list_item"):
        return [before.text, f"{listing['verb']} {after.text}"]
    if after.matches("afterthought"):
        return None
    if before.matches("closing") and is_second and world.foes_in_sight():
        return [after.text]
    if not (is_first and is_second) or (before.verb and before.verb == Verb(Intent.TALK) and not listing):
        return None
    is_with_it = after.verb is not None and (after.verb.intent in (Intent.ATTACK, Intent.TALK) or after.verb.approach)
    if before.matches("drawing") and is_with_it and mentions(world, before, world.carried()):
        return [f"{after.text} {' '.join(before.object())}"]
    return [before.text, after.text]
