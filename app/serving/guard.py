"""Who may come in over HTTP. A web page can make a browser send requests to loopback, so even there it is checked."""

import ipaddress
import re
import secrets
from dataclasses import dataclass
from http import HTTPStatus

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from lanternkeeper.app.serving.faults import RefusalError, refusal, say
from lanternkeeper.engine.errors import LanternkeeperError

SHORTEST_TOKEN = 16
DOCS = "/docs"
DOCS_FILES = {
    "swagger_js_url": f"{DOCS}/ui.js",
    "swagger_css_url": f"{DOCS}/ui.css",
    "swagger_favicon_url": f"{DOCS}/icon.png",
}
_OPEN_TO_ALL = ("/", "/openapi.json", DOCS, *DOCS_FILES.values())
"""A browser can't send a token for a page, and these are the same on every machine."""
_HOST = re.compile(r"(?:\[(?P<six>[0-9a-f:.]+)\]|(?P<name>[\w.-]+))(?::[0-9]{1,5})?")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


@dataclass(frozen=True)
class Entry:
    """The terms of entry. It can't be made with terms that would let strangers in."""

    address: str = "127.0.0.1"
    token: str = ""
    names: tuple[str, ...] = ()
    """The other names that this machine goes by."""

    def __post_init__(self) -> None:
        if not self.token and (self.names or not is_loopback(self.address)):
            raise LanternkeeperError(say("token_needed", address=self.names[0] if self.names else self.address))
        if self.token and not re.fullmatch(f"[!-~]{{{SHORTEST_TOKEN},}}", self.token):
            raise LanternkeeperError(say("token_weak", least=SHORTEST_TOKEN))

    def check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        found = _HOST.fullmatch(host)
        name = found["six"] or found["name"] if found else ""
        reached_at = (scope.get("server") or [self.address])[0]
        if not is_loopback(name) and name not in map(str.lower, (self.address, reached_at, *self.names)):
            raise refusal(HTTPStatus.FORBIDDEN, "foreign_host")
        is_own_page = headers.get("origin", f"http://{host}").lower() in (f"http://{host}", f"https://{host}")
        if not is_own_page or headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
            raise refusal(HTTPStatus.FORBIDDEN, "foreign_origin")
        scheme, _, token = headers.get("authorization", "").partition(" ")
        has_token = scheme.lower() == "bearer" and secrets.compare_digest(token.strip().encode(), self.token.encode())
        if self.token and not has_token and scope["path"] not in _OPEN_TO_ALL:
            raise refusal(HTTPStatus.UNAUTHORIZED, "token_wrong")


class Guard:
    def __init__(self, app: ASGIApp, entry: Entry) -> None:
        self._app, self._entry = app, entry

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        if scope["type"] == "http":
            try:
                self._entry.check(scope)
            except RefusalError as error:
                challenge = {"WWW-Authenticate": "Bearer"} if error.status == HTTPStatus.UNAUTHORIZED else None
                answer = JSONResponse({"detail": str(error)}, error.status, challenge)
        await answer(scope, receive, send)
