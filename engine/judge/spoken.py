"""Who a line is said to, and the words that are said."""

import re
from collections.abc import Sequence

from lanternkeeper.engine.adventure import Intent, Named
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.mentions import Mention, mentions
from lanternkeeper.engine.language import token_spans
from lanternkeeper.engine.talk.questions import Speech
from lanternkeeper.engine.talk.subjects import named_in
from lanternkeeper.engine.world import World

_QUOTES = re.compile(r'["“「『]([^"“”「」『』]+)(?:["”」』]|$)')
_BREAK = re.compile(r"\s*(?:[,，:：!！?？.。]|$)")


def _report(line: Line) -> int | None:
    """Where the verb ends in "ask her …" or "tell him …". None if the line is itself what is said."""
    if line.matches("direct"):
        return None
    reporting = (end for verb, _, end in line.verbs if verb.intent in (Intent.TALK, Intent.GIVE))
    end = next(reporting, None)
    is_main = line.verb is not None and end == line.verb_end and (line.is_led or not line.language.words["joiner"])
    return end if is_main or (end and line.matches("then_says")) else None


def is_called(line: Line, mention: Mention) -> bool:
    """Whether a name is set off from the rest, as in "Hester, where is he?"."""
    spans = token_spans(line.core)
    if len(spans) != len(line.words):
        return False
    start, last = mention.start, max(mention.positions)
    while start and line.words[start - 1] in line.language.words["forms_of_address"].split():
        start -= 1
    is_opened = start == 0 or bool(_BREAK.match(line.core, spans[start - 1][1]))
    return is_opened and bool(_BREAK.match(line.core, spans[last][1]))


def addressee(world: World, line: Line, hearers: Sequence[Named]) -> Mention | None:
    """Someone who is named in passing is spoken to only if there is nobody else to speak of them to."""
    found, end = mentions(world, line, hearers), _report(line)
    about = set(line.language.words["about"].split())
    found = [m for m in found if is_called(line, m) or not about & set(line.words[: m.start])]
    for mention in found:
        between = line.stems[end : mention.start] if end is not None else []
        is_object = end is not None and (mention.start < end or set(between) <= _joining(line))
        if is_object or is_called(line, mention):
            return mention
    is_talking = any(each.id == world.state.listener for each in hearers)
    is_gift = line.verb is not None and line.verb.intent == Intent.GIVE
    outside = [m for m in found if line.matches("quoted") and not _is_quoted(line, m)]
    return next(iter(outside or (found if is_gift or not is_talking else [])), None)


def _is_quoted(line: Line, mention: Mention) -> bool:
    return any(line.words[mention.start] in quoted.lower() for quoted in _QUOTES.findall(line.text))


def _joining(line: Line) -> set[str]:
    return set(line.language.words["joining"].split())


def speech(world: World, line: Line, naming: frozenset[int]) -> Speech:
    """In a question that names nobody, "she" is whoever was last spoken of, or else whoever the goal names."""
    words, people = _words(world, line, naming), world.adventure.people
    pronoun = words.question and _report(line) is None and words.line.matches("third_person")
    if not pronoun or named_in(world, words.line, people):
        return words
    sought = named_in(world, Line.as_object(world.goal().text, world.language), people)
    hearers = [each for each in world.people() if each.id == world.state.listener]
    is_aside = bool(naming) and not mentions(world, line, hearers)
    meant = hearers[0] if hearers and is_aside else world.get(world.state.spoken_of) or next(iter(sought), None)
    if meant is None or (meant.id == world.state.listener and not is_aside):
        return words
    text = re.sub(
        words.line.language.words["third_person"],
        lambda _: world.name(meant),
        words.question,
        count=1,
        flags=re.IGNORECASE,
    )
    return Speech(words.text.replace(words.question, text), world.language)


def _words(world: World, line: Line, naming: frozenset[int]) -> Speech:
    if line.matches("quoted") and (quoted := _QUOTES.findall(line.text)):
        return Speech(" ".join(part.strip() for part in quoted), world.language)
    end, spans = _report(line), token_spans(line.core)
    if len(spans) != len(line.words):
        return Speech(line.text, world.language)
    if end is None:
        is_called_out = naming and is_called(line, Mention(world.scene, naming, 0))
        return Speech(_without(line, spans, naming) if is_called_out else line.text, world.language)
    is_asked = bool(re.search(line.language.words["reporting_question"], line.core[: spans[end - 1][1]], re.IGNORECASE))
    start, skipped = end, _joining(line) | set(line.language.words["hearers"].split())
    reach = max((n for n in naming if set(line.stems[end:n]) <= skipped | {line.stems[m] for m in naming}), default=-1)
    start = max(start, reach + 1)
    if reach < end and (pronoun := line.language.words["hearers"].split()):
        start += next((n + 1 for n in range(2) if set(line.words[start + n :][:1]) & set(pronoun)), 0)
    rest = line.core[spans[start][0] :] if start < len(spans) else ""
    rest = re.sub(line.language.words["reported"], "", rest, flags=re.IGNORECASE)
    if line.matches("pledging"):
        rest = line.language.words["pledge"].format(rest)
    return Speech(rest.strip(), world.language, is_asked and bool(rest))


def _without(line: Line, spans: list[tuple[int, int]], naming: frozenset[int]) -> str:
    start = min(naming)
    while start and line.words[start - 1] in line.language.words["forms_of_address"].split():
        start -= 1
    lead = line.text[: len(line.text) - len(line.core)] if start else ""
    before, after = line.core[: spans[start][0]], line.core[spans[max(naming)][1] :]
    return (lead + before.rstrip(" ,，") + after if start else after.lstrip(" ,，:：!！?？.。")).strip()
