"""The words of the wizard, the edits and the refining pass, from the catalogue."""

from typing import Any

from lanternkeeper.assets.interface import Words
from lanternkeeper.engine.errors import LanternkeeperError


def entry(key: str, language: str | None = None) -> Any:
    """Without a language, in the interface's."""
    return Words("wizard", language).entry(key)


def say(key: str, language: str | None = None, /, **values: object) -> str:
    return str(entry(key, language)).format_map(values)


def refusal(key: str, /, **values: object) -> LanternkeeperError:
    return LanternkeeperError(say(f"refused_{key}", **values))


def stage_text(stage: str, done: int, total: int) -> str:
    """Only pages and a model's reading are counted aloud. Any other count might tell a player something."""
    stages = entry("stages")
    return str(stages.get(stage, stages["other"])).format(done=done, total=total)
