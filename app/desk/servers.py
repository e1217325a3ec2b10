"""The author's MCP servers: how they are configured, and what tools each was last found to have."""

import hashlib
import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from lanternkeeper.app.desk import stored
from lanternkeeper.app.desk.setting import desk_folder
from lanternkeeper.app.desk.words import word
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.ingest.reading.decoding import read_text

FRESH_FOR = 24 * 60 * 60


class Server(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    type: Literal["stdio"] = "stdio"
    command: str = Field(min_length=1)
    args: list[str] = []
    env: dict[str, str] = {}
    cwd: str | None = None
    timeout: float = Field(default=30, gt=0, le=3600)
    """Seconds for each call."""
    start_timeout: float = Field(default=60, gt=0, le=3600)
    trusted: list[str] = []
    """Tools that may run unasked, though they don't say that they only read."""

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json(include={"command", "args", "env", "cwd"}).encode()).hexdigest()


class _Config(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: int = Field(default=1, ge=1, le=stored.VERSION)
    servers: dict[Annotated[str, Field(pattern=r"^[\w-]{1,60}$")], Server] = Field(alias="mcpServers")


class Tool(BaseModel):
    name: str
    about: str
    parameters: dict[str, Any]
    """A JSON schema."""
    only_reads: bool = True


class _Listing(BaseModel):
    digest: str
    time: float
    tools: list[Tool]


class _Discovered(stored.Stored):
    servers: dict[str, _Listing] = {}


def config_file() -> Path:
    return desk_folder() / "servers.json"


def configured() -> dict[str, Server]:
    """Raises LanternkeeperError, which names the field that is wrong."""
    path = config_file()
    if not path.exists():
        return {}
    try:
        fields = json.loads(read_text(path))
    except (ValueError, OSError, RecursionError) as error:
        raise LanternkeeperError(word("unreadable", path=path, fault=error)) from None
    return stored.validated(_Config, fields, path).servers


def _discovered() -> _Discovered:
    with suppress(LanternkeeperError):  # It is only a cache.
        return stored.read(_Discovered, desk_folder() / "discovered.json")
    return _Discovered()


def remembered(name: str, server: Server) -> list[Tool] | None:
    listing = _discovered().servers.get(name)
    return (
        listing.tools
        if listing and listing.digest == server.digest and time.time() - listing.time < FRESH_FOR
        else None
    )


def remember(name: str, server: Server, tools: list[Tool]) -> None:
    found = _discovered()
    found.servers[name] = _Listing(digest=server.digest, time=time.time(), tools=tools)
    with suppress(OSError):
        found.write(desk_folder() / "discovered.json")
