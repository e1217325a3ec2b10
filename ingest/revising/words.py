"""The words of the wizard, the edits and the refining pass, from the catalogue."""

from typing import Any

from lanternkeeper import assets
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import FALLBACK


def entry(key: str, language: str = FALLBACK) -> Any:
    own = f"language/{language}/wizard"
    table = assets.load(own) if assets.exists(own) else {}
    return table[key] if key in table else assets.load(f"language/{FALLBACK}/wizard")[key]


def say(key: str, language: str = FALLBACK, /, **values: object) -> str:
    return str(entry(key, language)).format_map(values)


def refusal(key: str, /, **values: object) -> LanternkeeperError:
    return LanternkeeperError(say(f"refused_{key}", **values))


def stage_text(stage: str, done: int, total: int) -> str:
    """Only pages and a model's reading are counted aloud. Any other count might tell a player something."""
    stages = entry("stages")
    return str(stages.get(stage, stages["other"])).format(done=done, total=total)
