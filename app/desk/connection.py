"""One running MCP server, for a thread that has no event loop."""

import json
import logging
import os
import shutil
import sys
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TextIO, TypeVar

import anyio
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.types import TextContent

from lanternkeeper.app.desk.servers import Server, Tool, config_file
from lanternkeeper.app.desk.words import word
from lanternkeeper.app.log import log_file
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean, one_line
from lanternkeeper.engine.ports import Cancelled

MOST_PAGES = 50
T = TypeVar("T")

logging.getLogger("mcp").addHandler(
    logging.NullHandler()
)  # Or a server's stray line prints a traceback over the screen.


def _parameters(name: str, server: Server) -> StdioServerParameters:
    folder = Path(server.cwd).expanduser() if server.cwd else config_file().parent
    command = os.path.expanduser(server.command)  # noqa: PTH111
    found = shutil.which(folder / command if os.path.dirname(command) else command, path=server.env.get("PATH"))  # noqa: PTH120
    if not folder.is_dir() or not found:
        field, value = ("command", server.command) if folder.is_dir() else ("cwd", server.cwd)
        fault = f"mcpServers.{name}.{field}: {word('not_found', name=value)}"
        raise LanternkeeperError(word("wrong", path=config_file(), fault=fault))
    leash = [sys.executable, "-I", str(Path(__file__).with_name("leash.py")), str(os.getpid())] * (os.name == "posix")
    line = [*leash, str(found), *server.args]
    return StdioServerParameters(command=line[0], args=line[1:], env=server.env, cwd=folder)


class Connection:
    """Its methods raise LanternkeeperError. After a fault other than a tool's own, it is closed."""

    def __init__(self, name: str, server: Server, cancelled: Cancelled) -> None:
        self._name, self._server, self._cancelled = name, server, cancelled
        parameters = _parameters(name, server)
        self._log = log_file().with_name(f"desk-server-{name}.log")
        self._log.parent.mkdir(parents=True, exist_ok=True)
        self._stack = ExitStack()
        errors = self._stack.enter_context(self._log.open("w", encoding="utf-8"))
        self._portal = self._stack.enter_context(start_blocking_portal())
        ready: Future[Client] = Future()
        self._held = self._portal.start_task_soon(self._hold, parameters, errors, ready)
        self._stack.callback(self._held.cancel)
        self.is_open = True
        self._client = self._awaited(ready, server.start_timeout)

    async def _hold(self, parameters: StdioServerParameters, errors: TextIO, ready: Future[Client]) -> None:
        async with Client(stdio_client(parameters, errors), cache=None) as client:
            ready.set_result(client)
            await anyio.sleep_forever()

    def _awaited(self, answer: Future[T], patience: float) -> T:
        due = time.monotonic() + patience
        either: list[Future[Any]] = [answer, self._held]
        try:
            while not wait(either, 0.05, FIRST_COMPLETED).done:
                if self._cancelled() or time.monotonic() > due:
                    raise TimeoutError(
                        word("stopped") if self._cancelled() else word("timed_out", seconds=f"{patience:g}")
                    )
            return answer.result() if answer.done() else self._held.result()  # type: ignore[return-value]
        except BaseException as error:
            answer.cancel()
            self.close()
            if not isinstance(error, Exception):
                raise
            cause: BaseException = error
            while isinstance(cause, BaseExceptionGroup):
                cause = cause.exceptions[0]
            fault = one_line(str(cause))[:200].rstrip(".") or type(cause).__name__
            raise LanternkeeperError(word("server_failed", name=self._name, fault=fault, log=self._log)) from None

    def _asked(self, request: Callable[[], Awaitable[T]], patience: float) -> T:
        return self._awaited(self._portal.start_task_soon(request), patience)

    def tools(self) -> list[Tool]:
        async def every_page() -> list[Tool]:
            found, cursor = [], None
            for _ in range(MOST_PAGES):
                page = await self._client.list_tools(cursor=cursor)
                for each in page.tools:
                    only_reads = bool(each.annotations and each.annotations.read_only_hint)
                    name, about = f"{self._name}.{each.name}", one_line(each.description or "")
                    found.append(Tool(name=name, about=about, parameters=each.input_schema, only_reads=only_reads))
                if not (cursor := page.next_cursor):
                    break
            return found

        return self._asked(every_page, self._server.start_timeout)

    def call(self, tool: str, arguments: dict[str, Any]) -> str:
        result = self._asked(lambda: self._client.call_tool(tool, arguments), self._server.timeout)
        text = "\n".join(each.text for each in result.content if isinstance(each, TextContent))
        if not text and result.structured_content is not None:
            text = json.dumps(result.structured_content, ensure_ascii=False)
        if result.is_error:
            raise LanternkeeperError(word("tool_failed", name=f"{self._name}.{tool}", fault=one_line(text)[:300]))
        return clean(text)

    def close(self) -> None:
        """Returns once the server has ended."""
        self.is_open = False
        self._stack.close()
