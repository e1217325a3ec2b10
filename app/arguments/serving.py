"""The arguments of the commands that open the game to other programs."""

from lanternkeeper.app.arguments.base import Commands, between

PORT = 8642


def _port(text: str) -> int:
    return 0 if text == "auto" else between(0, 65535)(text)


def add(commands: Commands) -> None:
    serve = commands.add("serve", "serving.serve", "offer the game to other programs over HTTP")
    serve.add_argument(
        "--port", metavar="N|auto", type=_port, default=PORT, help=f"default: {PORT}; auto: any free one"
    )
    serve.add_argument("--host", metavar="ADDRESS", default="127.0.0.1", help="any but loopback needs a token")
    serve.add_argument("--token", help="what callers must send as a bearer token (safer: LANTERNKEEPER_TOKEN)")
    serve.add_argument(
        "--allow-host", metavar="NAME", action="append", default=[], help="a name that callers know this machine by"
    )
    mcp = commands.add("mcp", "serving.mcp", "offer the game to an AI assistant, over MCP on standard input and output")
    for each in (serve, mcp):
        each.add_argument("--model", metavar="M", help="none, a catalogue name, a .gguf file, or a server's URL")
        each.add_argument("--keeper", action="store_true", help="also offer the keeper's view, with all the secrets")
