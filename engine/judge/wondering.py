"""Questions about what a thing is like: how deep, how many, whether it would bear a weight."""

import re

from lanternkeeper.engine.adventure import Intent, Thing
from lanternkeeper.engine.judge import authored
from lanternkeeper.engine.judge.frames import grammar
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.mentions import places
from lanternkeeper.engine.judge.referents import Referent, refer
from lanternkeeper.engine.ruling import Query, Ruling
from lanternkeeper.engine.world import World

LONGEST_SUBJECT = 5


def rule(world: World, line: Line) -> Ruling | None:
    rules = grammar(line.language)
    for sentence in re.split(rules["question_end"], line.text.lower()):
        asked = re.sub(rules["question_padding"], "", sentence.strip())
        for kind, pattern in rules["questions"].items():
            if (found := re.match(pattern, asked)) and (ruling := _ruling(world, line, kind, found.groupdict(""))):
                return ruling
    return None


def _ruling(world: World, line: Line, kind: str, parts: dict[str, str]) -> Ruling | None:
    kind = kind.partition("_")[0]
    query = Query(kind=kind, verb=parts.get("verb", ""), rest=parts.get("rest", ""), other=parts.get("other", ""))
    asking = Ruling(intent=Intent.EXAMINE, form="question", answer="query", query=query)
    if kind in ("far", "nearer", "where"):
        ways = (places(world, Line.as_object(parts.get(slot, ""), line.language)) for slot in ("thing", "other"))
        query.places = [found[0].named.id for found in ways if found and found[0].named != world.scene]
    words = parts.get("thing") or parts.get("thing_too")
    subject = refer(world, words, line.language, by_any_alias=True) if words else None
    if kind in ("safe", "weather"):
        return asking
    if kind == "being":
        arms = "arms" if re.search(grammar(line.language)["arms"], line.text) else ""
        being = subject.named if subject and "being" in subject.tags else None
        return Ruling(intent=Intent.EXAMINE, deed="size_up", target=being.id, answer=arms) if being else None
    if "both" in parts:
        subject, query.rest = _subject(world, line, parts["both"])
    query.rest = line.retold(query.rest)
    if query.places and not (subject and subject.named):
        return asking
    if subject is None or kind == "nearer" or subject.tags & {"unknown", "self", "own"}:
        return None
    if "being" in subject.tags and kind not in ("far", "number", "where"):
        return None
    if kind in ("where", "number") and subject.tags & {"absent", "granted"}:
        return None
    if "absent" in subject.tags and kind != "whether":
        return Ruling(intent=Intent.EXAMINE, form="question", answer="none_here", topic=subject.name)
    asking.topic, named = subject.name, subject.named
    asking.target = named.id if named else ""
    if not isinstance(named, Thing) or "held" in subject.tags or not (named.text or named.actions):
        return asking
    look = Ruling(intent=Intent.EXAMINE, target=named.id, query=query)
    return authored.find(world, line, look, [named.id]) or look


def _subject(world: World, line: Line, words: str) -> tuple[Referent | None, str]:
    """In "the stone door locked", the longest beginning that ends in a thing, and the rest."""
    joiner, stops = line.language.words["joiner"], grammar(line.language)["ways"]
    parts = words.split(joiner) if joiner else list(words)
    small = {word.strip() for listed in stops.values() for word in listed.split(",")}
    best: tuple[Referent | None, str] = (None, "")
    for size in range(1, min(LONGEST_SUBJECT + 1, len(parts))):
        if parts[size - 1] in small or (size > 1 and re.search(grammar(line.language)["it"], parts[0])):
            break
        subject = refer(world, joiner.join(parts[:size]), line.language, by_any_alias=True)
        last = parts[size - 1] if joiner else subject.name
        is_its_name = subject.named is not None and (not best[0] or last in world.name(subject.named).lower().split())
        is_a_noun = is_its_name or (subject.name.endswith(last) and bool(world.traits(last)))
        is_shown = not best[0] and "shown" in subject.tags and subject.name.endswith(last)
        if is_a_noun or (is_shown and line.language.keywords(last)):
            best = (subject, joiner.join(parts[size:]))
    return best
