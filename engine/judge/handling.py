"""A deed ruled on by its grammar: the first row of assets/rules/frames.yaml that fits its verb and its things."""

import re
from functools import cache
from typing import Any

from lanternkeeper import assets
from lanternkeeper.engine.adventure import Intent, Named
from lanternkeeper.engine.judge import attempts, authored, frames
from lanternkeeper.engine.judge.frames import Frame
from lanternkeeper.engine.judge.line import Line, Verb
from lanternkeeper.engine.judge.mentions import mentions
from lanternkeeper.engine.judge.referents import Referent, refer
from lanternkeeper.engine.language import Language
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.world import World

_SLOTS = ("thing", "goal", "source", "tool")
Cast = dict[str, Referent]


def rule(world: World, line: Line, table: str = "rows") -> Ruling | None:
    """The table `last_resorts` is for a line that nothing else has an answer to."""
    if line.matches("asking") or line.language is not world.language or not (frame := frames.parse(line)):
        return None
    if line.is_led and line.verb_end > frame.verb_size and line.verb and line.verb.deed not in ("", "craft"):
        return None  # "Set fire to" is no kind of setting.
    cast = {slot: refer(world, words, line.language) for slot, words in frame.slots.items()}
    if "thing" in cast and "unknown" in cast["thing"].tags:
        return None
    facts = {slot: {"any", *cast[slot].tags} if slot in cast else {"none"} for slot in _SLOTS}
    facts |= {
        "verb": frame.kinds or {"unknown"},
        "way": {frame.way or "none", frame.lead},
        "aim": _aims(frame, line.language),
    }
    way = attempts.way_named(world, line)
    around = {"foes": world.foes_in_sight(), "people": world.people(), "way": way}
    facts["here"] = {name for name, found in around.items() if found}
    row = next((row for row in assets.load("rules/frames")[table] if _fits(row, facts)), None)
    return _ruling(world, line, frame, cast, row, way) if row and row["then"] != "pass" else None


def _aims(frame: Frame, language: Language) -> set[str]:
    aims = frames.grammar(language)["aims"]
    return {aim for aim, pattern in aims.items() if re.search(pattern, frame.purpose, re.IGNORECASE)}


@cache
def _condition(words: str) -> tuple[set[str], set[str]]:
    barred = {word for word in words.split() if word.startswith("-")}
    return set(words.split()) - barred, {word[1:] for word in barred}


def _fits(row: dict[str, str], facts: dict[str, set[str]]) -> bool:
    """Each condition needs one of its plain words, if it has any, and none of those with a minus."""
    for name in row.keys() & facts.keys():
        wanted, barred = _condition(row[name])
        if barred & facts[name] or (wanted and not wanted & facts[name]):
            return False
    return True


def _ruling(world: World, line: Line, frame: Frame, cast: Cast, row: dict[str, Any], way: str) -> Ruling:
    slot = row.get("to") or next((slot for slot in _SLOTS if slot in cast), "")
    subject = _company(world, line, cast) if slot == "company" else cast.get(slot, Referent("", frozenset()))
    other = next((cast[each] for each in ("thing", "tool", "source") if each in cast and each != slot), None)
    for each in [] if row.get("is_made") or slot in ("nobody", "company", "way") else cast.values():
        if "absent" in each.tags and (each is subject or each is cast.get("thing") or "mine" in each.tags):
            answer = "not_owned" if "mine" in each.tags else "none_here"
            return Ruling(intent=Intent.OTHER, form="question", answer=answer, topic=each.name)
    verb = Verb(Intent(row["then"])) if row["then"] in list(Intent) else Verb.of(row["then"])
    ruling = Ruling(
        intent=verb.intent,
        deed=verb.deed,
        approach=verb.approach,
        target=subject.named.id if subject.named else "",
        topic="" if subject.named and "theirs" not in subject.tags else subject.name,
        attempt=Line(frame.said, line.language).attempt(),
        where=line.retold(frame.where),
        hope=_hope(frame, line),
        answer=row.get("answer", "own" if "own" in subject.tags else ""),
        number=line.quantity(),
    )
    if other and other.named and "held" in other.tags:
        ruling.means = other.named.id
    elif other and "being" not in other.tags and "self" not in other.tags:
        ruling.tool = other.name
    if slot == "way":
        return Ruling(intent=verb.intent, target=way)
    if not verb.deed:
        return authored.find(world, line, ruling, [ruling.target]) or ruling if ruling.target else ruling
    ruling.way = way
    return attempts.weighed(world, line, ruling)


def _company(world: World, line: Line, cast: Cast) -> Referent:
    """Whoever is named, or else whoever is here."""
    present: list[Named] = [*world.foes_in_sight(), *world.people()]
    named = [each for each in cast.values() if "being" in each.tags]
    found = [
        *(each.named for each in mentions(world, line, present)),
        *sorted(present, key=lambda each: each.id != world.state.listener),
    ]
    return named[0] if named else Referent("", frozenset(), next(iter(found), None))


def _hope(frame: Frame, line: Line) -> str:
    """A purpose that can be granted in words, as it changes nothing that the rules keep."""
    for pattern, told in frames.grammar(line.language)["hopes"].items():
        if found := re.search(pattern, frame.purpose, re.IGNORECASE):
            return str(told).format(line.retold(found["hope"]))
    return ""
