"""The commands that open the game to other programs."""

import asyncio
import os
from argparse import Namespace
from importlib.util import find_spec

from lanternkeeper.app import personas, roles
from lanternkeeper.app.output import answer
from lanternkeeper.app.serving.faults import say
from lanternkeeper.app.serving.visit import Terms
from lanternkeeper.app.settings import load_settings
from lanternkeeper.engine.errors import LanternkeeperError

_SERVER_EXTRA = ("fastapi", "fastapi_swagger", "python_multipart", "uvicorn")


def _terms(arguments: Namespace) -> Terms:
    """A wrong setting stops the command, where it would otherwise spoil each request."""
    settings = load_settings(model=arguments.model)
    roles.assigned("standard", settings)
    personas.load(settings.persona)
    return Terms(arguments.model, arguments.keeper)


def serve(arguments: Namespace) -> int:
    if missing := [name for name in _SERVER_EXTRA if find_spec(name) is None]:
        raise LanternkeeperError(say("extra_missing", names=", ".join(missing)))
    from lanternkeeper.app.serving import guard, listening

    token = arguments.token or os.environ.get("LANTERNKEEPER_TOKEN", "")
    entry, terms = guard.Entry(arguments.host, token, tuple(arguments.allow_host)), _terms(arguments)
    with listening.listen(entry.address, arguments.port) as listener:
        port = listener.getsockname()[1]
        url = f"http://[{entry.address}]:{port}" if ":" in entry.address else f"http://{entry.address}:{port}"

        def announce() -> None:
            answer(arguments, {"url": url, "port": port}, say("serving", url=url))

        asyncio.run(listening.serve(listener, terms, entry, announce))
    return 0


def mcp(arguments: Namespace) -> int:
    from lanternkeeper.app.serving import tools

    asyncio.run(tools.serve(_terms(arguments)))
    return 0
