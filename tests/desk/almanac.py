"""An MCP server for the desk's tests. Like a careless one, it starts a helper that it never stops."""

import os
import subprocess
import sys
import time
from pathlib import Path

from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations

server = MCPServer("almanac")
reads = server.tool(annotations=ToolAnnotations(read_only_hint=True))


def note(file, line):
    with Path(sys.argv[1], file).open("a", encoding="utf-8") as notes:
        print(line, file=notes)


@reads
def high_tide(town: str) -> str:
    """The time of today's high tide in a town."""
    note("calls", "high_tide")
    return f"High tide in {town} is at 4:40."


@reads
def moon() -> str:
    """The moon's phase."""
    note("calls", "moon")
    return "full"


@reads
def stall() -> str:
    """Never answers."""
    note("calls", "stall")
    time.sleep(300)
    return ""


@server.tool()
def record(text: str) -> str:
    """Writes in the almanac."""
    note("calls", "record")
    return "written"


if __name__ == "__main__":
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"], **quiet)
    note("processes", f"{os.getpid()} {helper.pid}")
    server.run()
