"""The one gate between a skill and its tools. It refuses what the manifest doesn't allow, and logs every call."""

import json
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from lanternkeeper.app.desk import servers
from lanternkeeper.app.desk.builtins import BUILT_IN, Result, Workplace
from lanternkeeper.app.desk.servers import Tool
from lanternkeeper.app.desk.words import word
from lanternkeeper.app.log import Log
from lanternkeeper.app.roles import since
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.ports import Cancelled

if TYPE_CHECKING:
    from lanternkeeper.app.desk.connection import Connection

LOGGED = 200
"""Characters of a call's arguments."""
Confirm = Callable[[str], bool]


class RefusedError(LanternkeeperError):
    """The call was never made."""


def built_in_tools() -> list[Tool]:
    found = []
    for name, each in BUILT_IN.items():
        fields = {argument: {"type": "string"} for argument in each.arguments}
        schema = {"type": "object", "properties": fields, "required": list(fields)}
        found.append(Tool(name=name, about=word(f"tool_{name}"), parameters=schema))
    return found


class Servers:
    """Each is started when it is first needed, and runs until `close`."""

    def __init__(self, cancelled: Cancelled) -> None:
        self._cancelled = cancelled
        self._running: dict[str, Connection] = {}

    def connection(self, name: str) -> "Connection":
        from lanternkeeper.app.desk.connection import Connection  # The SDK takes a second to import.

        if name not in self._running or not self._running[name].is_open:
            self._running[name] = Connection(name, self.config(name), self._cancelled)
        return self._running[name]

    def config(self, name: str) -> servers.Server:
        if not (server := servers.configured().get(name)):
            raise LanternkeeperError(word("no_server", name=name, path=servers.config_file()))
        return server

    def tools(self, name: str, afresh: bool = False) -> list[Tool]:
        if afresh or (found := servers.remembered(name, self.config(name))) is None:
            found = self.connection(name).tools()
            servers.remember(name, self.config(name), found)
        return found

    def tool(self, name: str) -> Tool:
        """A tool that the cache lacks may be new, so the server is asked again."""
        for afresh in (False, True):
            known = {each.name: each for each in self.tools(name.partition(".")[0], afresh)}
            if name in known:
                return known[name]
        raise LanternkeeperError(word("no_such_tool", name=name, known=", ".join(known)))

    def close(self) -> None:
        while self._running:
            self._running.popitem()[1].close()


class Toolbox:
    def __init__(
        self, skill: str, allowed: Sequence[str], place: Workplace, running: Servers, confirm: Confirm
    ) -> None:
        """Raises LanternkeeperError if a server lacks a tool that is allowed."""
        self._skill, self._place, self._servers, self._confirm = skill, place, running, confirm
        own = {each.name: each for each in built_in_tools()}
        self.tools: dict[str, Tool] = {}
        for n, name in enumerate(allowed):
            try:
                self.tools[name] = own.get(name) or running.tool(name)
            except LanternkeeperError as error:
                raise LanternkeeperError(word("skill_failed", name=skill, fault=f"tools.{n}: {error}")) from None

    def call(self, name: str, arguments: dict[str, Any]) -> Result:
        """Raises LanternkeeperError."""
        started, outcome, fault = time.monotonic(), "failed", ""
        shown = one_line(json.dumps(arguments, ensure_ascii=False))
        try:
            result = self._called(name, arguments, shown)
            outcome = "done"
            return result
        except (LanternkeeperError, OSError) as error:
            outcome, fault = "refused" if isinstance(error, RefusedError) else "failed", str(error)
            raise LanternkeeperError(fault) from None
        finally:
            Log("minimal").write(
                "minimal", "tool", skill=self._skill, tool=name[:LOGGED], outcome=outcome, fault=fault,
                ms=since(started), arguments=shown[:LOGGED] if name not in BUILT_IN else "",
            )  # fmt: skip

    def _called(self, name: str, arguments: dict[str, Any], shown: str) -> Result:
        if name not in self.tools:
            raise RefusedError(word("refused", name=one_line(name)[:80], skill=self._skill))
        if own := BUILT_IN.get(name):
            if set(arguments) != set(own.arguments) or not all(isinstance(each, str) for each in arguments.values()):
                raise LanternkeeperError(word("takes", name=name, names=", ".join(own.arguments)))
            return own.call(self._place, **arguments)
        server, _, tool = name.partition(".")
        is_free = self.tools[name].only_reads or tool in self._servers.config(server).trusted
        if not is_free and not self._confirm(word("may_write", name=name, arguments=shown)):
            raise RefusedError(word("no_yes", name=name, path=servers.config_file()))
        return Result(self._servers.connection(server).call(tool, arguments))
