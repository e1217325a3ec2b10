"""The HTTP server, from its socket to its end."""

import os
import signal
import socket
from collections.abc import Callable

import uvicorn

from lanternkeeper.app.serving import web
from lanternkeeper.app.serving.faults import say
from lanternkeeper.app.serving.guard import Entry
from lanternkeeper.app.serving.host import Host
from lanternkeeper.app.serving.visit import Terms
from lanternkeeper.engine.errors import LanternkeeperError

GRACE = 3
"""Seconds that requests get to finish when the server is stopped. After that a turn loses its voice."""


def listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        made = socket.create_server((address, port), family=family)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else say("unknown_address")
        raise LanternkeeperError(say("cannot_listen", address=address, port=port, cause=cause)) from None
    # asyncio turns off Nagle's algorithm, worth 40 ms an answer, only on a socket that names its protocol.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, made.detach())


async def serve(listener: socket.socket, terms: Terms, entry: Entry, on_ready: Callable[[], None]) -> None:
    async with Host.open(terms) as host:
        config = uvicorn.Config(
            web.application(host, entry, terms.keeper),
            log_level="warning",
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=GRACE,
        )
        server = uvicorn.Server(config)
        # uvicorn raises its signal again once it has stopped, which would end the process with its games open.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        on_ready()
        await server.serve([listener])
