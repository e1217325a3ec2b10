"""Runs an MCP server, and ends all that it started once it or the desk has ended, even if the desk was killed.

It is run as a script, in the process group that the MCP SDK makes for it. On Windows the SDK's job object does this.
"""

import os
import signal
import subprocess
import sys
from contextlib import suppress

PAUSE = 0.2


def main(desk: int, command: list[str]) -> None:
    if os.getpgrp() != os.getpid():
        os.setsid()  # The group that it ends must be its own.
    try:
        server = subprocess.Popen(command)
    except OSError as error:
        sys.exit(f"{command[0]}: {error.strerror}")
    while server.poll() is None and os.getppid() == desk:
        with suppress(subprocess.TimeoutExpired):
            server.wait(PAUSE)
    os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
