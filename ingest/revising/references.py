"""Following and rewriting the references in an adventure, wherever in it they stand."""

from collections.abc import Callable, Collection, Iterator

from pydantic import BaseModel

from lanternkeeper.engine import conditions
from lanternkeeper.engine.adventure import Outcome
from lanternkeeper.engine.sheet import Sheet

SCENE_FIELDS = ("start", "to", "at", "go", "scene")


def records(root: object) -> Iterator[BaseModel]:
    """Every record in it, but for sheets, which refer to nothing."""
    waiting = [root]
    while waiting:
        value = waiting.pop()
        if isinstance(value, list):
            waiting += value
        elif isinstance(value, BaseModel) and not isinstance(value, Sheet):
            yield value
            waiting += vars(value).values()


def _is_condition(field: str) -> bool:
    return field in ("needs", "done", "failed") or field.endswith("_if")


def _subject(fact: str) -> str:
    return fact.rpartition(":")[2]


def wanted(root: object) -> set[str]:
    """The ids and tags that its conditions ask about, and that its outcomes act on."""
    found: set[str] = set()
    for record in records(root):
        for field, value in vars(record).items():
            if _is_condition(field) and isinstance(value, list):
                found.update(map(_subject, conditions.facts_in(value)))
            elif isinstance(record, Outcome) and isinstance(value, list | dict) and field not in ("ask", "tag"):
                found.update(item for item in value if isinstance(item, str))
    return found


def provided(root: object) -> set[str]:
    """The ids of its parts, and what its outcomes give."""
    found = {id for record in records(root) if (id := getattr(record, "id", None))}
    for outcome in (record for record in records(root) if isinstance(record, Outcome)):
        found.update(outcome.tag, outcome.learn, outcome.reveal, outcome.gain, outcome.name, outcome.tick)
        found.update(outcome.move, outcome.rouse, outcome.join, [outcome.end])
    return found - {""}


def _reword(root: object, change: Callable[[str, bool], str | None]) -> None:
    """`change` is given each fact and whether it must be false. It answers None for one that now always is."""

    def term(text: str) -> str:
        options = []
        for option in map(str.strip, text.split("|")):
            is_denied = option.startswith("not ")
            if (fact := change(option.removeprefix("not ").strip(), is_denied)) is None:
                return ""
            options.append("not " * is_denied + fact)
        return " | ".join(dict.fromkeys(options))

    for record in records(root):
        for field, value in vars(record).items():
            if _is_condition(field) and isinstance(value, list):
                value[:] = dict.fromkeys(filter(None, map(term, value)))


def repoint(root: object, old: str, new: str) -> None:
    """Whatever happens at one scene, or leads to it, is made to do so at another."""
    places = {f"{kind}:{old}": f"{kind}:{new}" for kind in ("at", "visited", "clear")}
    _reword(root, lambda fact, _: places.get(fact, fact))
    for record in records(root):
        for field in SCENE_FIELDS:
            if vars(record).get(field) == old:
                setattr(record, field, new)
        if isinstance(record, Outcome):
            record.move = {id: new if place == old else place for id, place in record.move.items()}


def forget(root: object, ids: Collection[str], scene: str) -> None:
    """These no longer exist. What waited for one of them waits for a visit to the scene instead."""

    def change(fact: str, is_denied: bool) -> str | None:
        if _subject(fact) not in ids:
            return fact
        return None if is_denied else f"visited:{scene}"

    _reword(root, change)
    for outcome in (record for record in records(root) if isinstance(record, Outcome)):
        outcome.name = [id for id in outcome.name if id not in ids]
        outcome.reveal = [id for id in outcome.reveal if id not in ids]
