"""What each call to a model cost. It holds figures only, and no text."""

import statistics
from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import AwareDatetime, BaseModel, ValidationError

from lanternkeeper.app.folders import home


class Call(BaseModel):
    time: AwareDatetime
    role: str
    model: str
    kind: str
    prompt_tokens: int
    fresh_tokens: int
    output_tokens: int
    first_token_ms: int | None
    total_ms: int
    failed: bool


def _file() -> Path:
    return home() / "usage.jsonl"


def record(call: Call) -> None:
    with suppress(OSError):
        _file().parent.mkdir(parents=True, exist_ok=True)
        with _file().open("a", encoding="utf-8") as file:
            file.write(call.model_dump_json() + "\n")


def summary(since: datetime | None = None) -> list[dict[str, Any]]:
    """The totals of each role and model. A line that was cut off by a crash is passed over."""
    groups: dict[tuple[str, str], list[Call]] = defaultdict(list)
    with suppress(FileNotFoundError), _file().open("rb") as lines:
        for line in lines:
            with suppress(ValidationError):
                call = Call.model_validate_json(line)
                if since is None or call.time >= since:
                    groups[call.role, call.model].append(call)
    return [{"role": role, "model": model, **_totals(calls)} for (role, model), calls in sorted(groups.items())]


def _totals(calls: list[Call]) -> dict[str, Any]:
    read, fresh = sum(call.prompt_tokens for call in calls), sum(call.fresh_tokens for call in calls)
    waits = [call.first_token_ms for call in calls if call.first_token_ms is not None]
    return {
        "calls": len(calls),
        "failed": sum(call.failed for call in calls),
        "prompt_tokens": read,
        "cached_tokens": read - fresh,
        "cache_share": round(1 - fresh / read, 3) if read else None,
        "output_tokens": sum(call.output_tokens for call in calls),
        "first_token_ms": round(statistics.median(waits)) if waits else None,
        "total_ms": round(statistics.median(call.total_ms for call in calls)),
    }
