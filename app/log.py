"""The log: one JSON object a line, in as much detail as the settings ask for."""

import json
import logging
from contextlib import closing, suppress
from datetime import datetime
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import get_args

from lanternkeeper.app.folders import home
from lanternkeeper.app.settings import LogLevel

LARGEST = 5_000_000
OLDER_FILES = 3


def log_file() -> Path:
    return home() / "logs" / "lanternkeeper.log"


class _File(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk must not print over the game."""


class Log:
    def __init__(self, level: LogLevel) -> None:
        levels = get_args(LogLevel)
        self._wanted = levels[: levels.index(level) + 1]

    def write(self, level: LogLevel, event: str, **details: object) -> None:
        if level not in self._wanted:
            return
        entry = {"time": datetime.now().astimezone().isoformat(timespec="milliseconds"), "event": event, **details}
        with suppress(OSError):
            log_file().parent.mkdir(parents=True, exist_ok=True)
            with closing(_File(log_file(), "a", LARGEST, OLDER_FILES, "utf-8", errors="replace")) as file:
                file.emit(logging.makeLogRecord({"msg": json.dumps(entry, ensure_ascii=False)}))
