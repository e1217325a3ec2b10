"""The difference between two states. Loading applies these, so it never runs the rules again."""

from typing import Any

Data = dict[str, Any]
Change = list[Any]
"""`[path, value]` sets, and `[path]` removes."""


def diff(old: Data, new: Data, path: tuple[str, ...] = ()) -> list[Change]:
    changes: list[Change] = [[[*path, key]] for key in old if key not in new]
    for key, value in new.items():
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            changes += diff(old[key], value, (*path, key))
        elif key not in old or old[key] != value:
            changes.append([[*path, key], value])
    return changes


def patch(data: Data, changes: list[Change]) -> None:
    for path, *value in changes:
        holder = data
        for key in path[:-1]:
            holder = holder[key]
        if value:
            holder[path[-1]] = value[0]
        else:
            del holder[path[-1]]
