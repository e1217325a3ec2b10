"""From parsed data to an adventure in which every reference leads somewhere."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import ValidationError

from lanternkeeper.engine import conditions, rules
from lanternkeeper.engine.adventure import CARRIED, FORMAT, NOWHERE, Adventure
from lanternkeeper.engine.errors import LanternkeeperError, explain
from lanternkeeper.engine.fighter import condition_modifiers
from lanternkeeper.engine.language import clean, language
from lanternkeeper.engine.rules import bestiary


def read_adventure(data: object, source: str) -> Adventure:
    if not isinstance(data, dict):
        raise LanternkeeperError(f"{source} is not an adventure file: it should hold fields such as title and scenes.")
    version = data.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise LanternkeeperError(f"{source} has format {version}, which needs a newer Lanternkeeper.")
    try:
        adventure = Adventure.model_validate(_with_sheets(_cleaned(data), source))
    except ValidationError as error:
        raise LanternkeeperError(f"{source} is not a valid adventure: {explain(error)}") from None
    if faults := list(dict.fromkeys(_faults(adventure))):
        raise LanternkeeperError(f"{source} is not a valid adventure: {'; '.join(faults[:5])}")
    for thing in adventure.things:
        if item := rules.system(adventure.system, adventure.language).maker.item(thing.item):
            gear = item.gear()
            thing.heals, thing.light = thing.heals or gear.heals, thing.light or gear.light
            thing.aliases = list(dict.fromkeys([*thing.aliases, *gear.aliases]))
    return adventure


def _with_sheets(data: Any, source: str) -> Any:
    """Someone who has a `kind` and no figures gets the bestiary's, so that a save holds all that it needs."""
    listed = [data.get(key) for key in ("creatures", "people")] if data.get("system") == "5e" else []
    for entry in (entry for entries in listed if isinstance(entries, list) for entry in entries):
        if isinstance(entry, dict) and isinstance(kind := entry.get("kind"), str) and kind and not entry.get("sheet"):
            entry["sheet"] = bestiary.sheet(kind)
            if entry["sheet"] is None:
                raise LanternkeeperError(f"{source} is not a valid adventure: the bestiary has no {kind[:60]!r}")
    return data


def _cleaned(value: object) -> object:
    """No text of an adventure can carry an escape sequence to the terminal."""
    if isinstance(value, dict):
        return {_cleaned(key): _cleaned(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_cleaned(item) for item in value]
    return clean(value) if isinstance(value, str) else value


def _faults(adventure: Adventure) -> Iterator[str]:
    exits = [exit for scene in adventure.scenes for exit in scene.exits]
    ids = {
        "scene": [scene.id for scene in adventure.scenes],
        "thing": [thing.id for thing in adventure.things],
        "person": [person.id for person in adventure.people],
        "creature": [creature.id for creature in adventure.creatures],
        "clue": [clue.id for clue in adventure.clues],
        "clock": [clock.id for clock in adventure.clocks],
        "quest": [quest.id for quest in adventure.quests],
        "ending": [ending.id for ending in adventure.endings],
        "action or trigger": [beat.id for beat in adventure.beats()],
        _ANYTHING: [n.id for n in adventure.named()] + [e.id for e in exits if e.id],
    }
    for kind in ("clue", "clock", "quest", "ending", "action or trigger", _ANYTHING):
        yield from (f"the id {id!r} is used twice" for id, count in Counter(ids[kind]).items() if count > 1)
    for names in ([s.name for s in adventure.scenes], [s.shown or s.name for s in adventure.scenes]):
        yield from (f"the scene name {name!r} is used twice" for name, count in Counter(names).items() if count > 1)
    known = {kind: set(listed) for kind, listed in ids.items()}
    known["kind of stuff"] = set(language(adventure.language).stuff["kinds"])
    known["place"] = known["scene"] | {NOWHERE, CARRIED}
    known["tag"] = {tag for outcome in adventure.outcomes() for tag in outcome.tag}
    if adventure.system in rules.SYSTEMS:
        known["skill"] = set(rules.system(adventure.system).skills)
        known["item"] = set(rules.system(adventure.system).maker.catalogue)
        afflictions = {name for outcome in adventure.outcomes() for name in outcome.afflict}
        known["condition"] = {name for name in afflictions if condition_modifiers(adventure.system, name)} | {
            "exhaustion"
        }
        known["person with figures"] = {person.id for person in adventure.people if person.sheet}
    else:
        yield f"there is no rule system {adventure.system!r} (there are {', '.join(rules.SYSTEMS)})"
        return
    for kind, wanted in _references(adventure):
        yield from (f"there is no {kind} {id!r}" for id in wanted if id and id not in known.get(kind, ()))
    if adventure.clock is None and any(trigger.at for trigger in adventure.triggers):
        yield "a trigger has a time, but the adventure has no clock"


_ANYTHING = "scene, thing, person, creature or exit"
_SUBJECTS = {
    **dict.fromkeys(("at", "visited", "clear"), "scene"),
    **dict.fromkeys(("found", "named"), _ANYTHING),
    **dict.fromkeys(("beaten", "spared"), "creature"),
    **dict.fromkeys(("done", "tried"), "action or trigger"),
    "has": "thing",
    "clue": "clue",
    "met": "person",
    "full": "clock",
    "with": "person with figures",
}


def _references(adventure: Adventure) -> Iterator[tuple[str, Iterable[str]]]:
    exits = [exit for scene in adventure.scenes for exit in scene.exits]
    yield "scene", [adventure.start, *(exit.to for exit in exits), *(goal.scene for goal in adventure.goals)]
    yield "place", (placed.at for placed in [*adventure.things, *adventure.people, *adventure.creatures])
    yield "item", [*(thing.item for thing in adventure.things), *(id for p in adventure.people for id in p.sells)]
    yield "clue", (id for clue in adventure.clues for id in clue.follows)
    yield "skill", (skill for beat in adventure.beats() if beat.check for skill in beat.check.skills)
    needs = [gated.needs for group in (exits, adventure.beats(), adventure.goals, adventure.endings) for gated in group]
    needs += [epilogue.needs for ending in adventure.endings for epilogue in ending.epilogues]
    needs += [gated.needs for gated in (*adventure.chapters, *adventure.nudges)]
    needs += [terms for quest in adventure.quests for terms in (quest.needs, quest.done, quest.failed)]
    yield "kind of stuff", (kind for clue in adventure.clues for kind in clue.fits)
    needs += [person.greet_if for person in adventure.people]
    needs += [action.suggest_if for owner in adventure.named() for action in owner.actions]
    for outcome in adventure.outcomes():
        yield _ANYTHING, [*outcome.name, *outcome.reveal, *outcome.move]
        yield "place", outcome.move.values()
        yield "clue", outcome.learn
        yield "condition", outcome.afflict
        yield "clock", outcome.tick
        yield "person with figures", outcome.join + outcome.leave
        yield "thing", outcome.gain + outcome.lose
        yield "creature", outcome.calm + outcome.rouse
        yield "scene", [outcome.go]
        yield "ending", [outcome.end]
        needs += [branch.needs for branch in outcome.ask]
    for fact in (fact for terms in needs for fact in conditions.facts_in(terms)):
        kind, colon, subject = fact.partition(":")
        if not colon:
            yield "tag", [fact]
        elif kind in _SUBJECTS:
            yield _SUBJECTS[kind], [subject]
        elif kind == "coins":
            yield "sum of gold", [] if subject.isascii() and subject.isdecimal() and len(subject) < 10 else [fact]
        else:
            yield "kind of fact", [kind]
