"""The operations as HTTP routes."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from http import HTTPStatus
from inspect import Parameter, Signature
from typing import Annotated, Any, cast

from fastapi import APIRouter, FastAPI, File, Form, Header, Path, Query, Request, Response, Security, UploadFile
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, StreamingResponse
from fastapi.security import HTTPBearer
from fastapi.sse import format_sse_event
from fastapi_swagger import patch_fastapi  # type: ignore[import-untyped]
from pydantic import ValidationError
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lanternkeeper.app.serving import operations, shapes
from lanternkeeper.app.serving.faults import RefusalError, say
from lanternkeeper.app.serving.guard import DOCS, DOCS_FILES, Entry, Guard
from lanternkeeper.app.serving.host import Host
from lanternkeeper.app.serving.operation import Key, Operation
from lanternkeeper.app.serving.uploads import LARGEST_UPLOAD, Upload
from lanternkeeper.engine.errors import explain

LARGEST_BODY = 2**16
STREAM = "text/event-stream"
PULSE = 15
"""Seconds of silence after which a stream gets a comment, so that nothing on the way takes it for dead."""
_ABOUT = f"""A game master that keeps the rules, the dice and the secrets. Start a game, then send it lines.

Every error is `{{"detail"}}`. A body may have {LARGEST_BODY >> 10} KB, and an upload {LARGEST_UPLOAD >> 20} MB."""
_EVENTS = {
    "turn": "`turn` (the stored turn, before its voice) and a `voice` (`text`) for each sentence",
    "progress": "`progress` (`text`, `done`, `total`)",
}
_FAULTS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": shapes.Fault, "description": "The request was refused, and nothing has changed."},
    507: {"model": shapes.Fault, "description": "The data folder is full, or can't be written."},
}
_PAGE_HEADERS = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}


def application(host: Host, entry: Entry, keeper: bool) -> FastAPI:
    app = FastAPI(
        title="Lanternkeeper",
        version=operations.version(),
        description=_ABOUT,
        docs_url=None,
        redoc_url=None,
        swagger_ui_oauth2_redirect_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers={RefusalError: _refused, RequestValidationError: _invalid, 500: _crashed},
        dependencies=[Security(HTTPBearer(auto_error=False))] if entry.token else [],
    )
    for operation in operations.offered(keeper):
        _add(app.router, host, operation)
    settings: dict[str, Any] = {"swagger_ui_parameters": {"validatorUrl": None, "tryItOutEnabled": True}}
    patch_fastapi(app, DOCS, **settings | DOCS_FILES)
    app.add_middleware(_stating_limits)
    app.add_middleware(Guard, entry)
    return app


def _fault(status: int, detail: str) -> Response:
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status)


async def _refused(_: Request, error: RefusalError) -> Response:
    return _fault(error.status, str(error))


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    if isinstance(broken := error.__cause__, json.JSONDecodeError):
        detail = say("broken_json", line=broken.lineno, column=broken.colno, cause=broken.msg)
    elif isinstance(error.body, bytes) and error.body:
        detail = say("not_json")
    else:
        detail = explain(cast(ValidationError, error))
    return _fault(HTTPStatus.UNPROCESSABLE_ENTITY, detail)


def _stating_limits(app: ASGIApp) -> ASGIApp:
    """Starlette refuses a large body in plain text, past every handler, and doesn't say what the limit is."""

    async def stating(scope: Scope, receive: Receive, send: Send) -> None:
        is_too_large = False

        async def forward(message: Message) -> None:
            nonlocal is_too_large
            is_too_large = is_too_large or message.get("status") == HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            if not is_too_large:
                await send(message)

        await app(scope, receive, forward)
        if is_too_large:
            limits = say("body_too_large", kilobytes=LARGEST_BODY >> 10, megabytes=LARGEST_UPLOAD >> 20)
            await _fault(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, limits)(scope, receive, send)

    return stating


async def _crashed(request: Request, error: Exception) -> Response:
    return _fault(HTTPStatus.INTERNAL_SERVER_ERROR, say("crashed"))


def _has_upload(operation: Operation) -> bool:
    return any(each.annotation is Upload for each in operation.parameters)


def _placed(operation: Operation) -> Iterator[Parameter]:
    """Each argument is in the path, or else in the query, the form or the JSON body, as suits the method."""
    body = []
    for each in operation.parameters:
        if f"{{{each.name}}}" in operation.path:
            yield each.replace(annotation=Annotated[each.annotation, Path()])
        elif operation.method in ("GET", "DELETE"):
            yield each.replace(annotation=Annotated[each.annotation, Query()])
        elif each.annotation is Upload:
            yield each.replace(annotation=Annotated[UploadFile, File()])
        elif _has_upload(operation):
            yield each.replace(annotation=Annotated[each.annotation, Form()])
        else:
            body.append(each)
    if body:
        model = operation.model_of(body)
        default = Parameter.empty if any(each.default is each.empty for each in body) else model()
        yield Parameter("body", Parameter.KEYWORD_ONLY, annotation=model, default=default)
    if operation.takes_key:
        yield Parameter("idempotency_key", Parameter.KEYWORD_ONLY, annotation=Annotated[Key, Header()], default="")


def _add(router: APIRouter, host: Host, operation: Operation) -> None:
    async def endpoint(request: Request, body: Any = (), idempotency_key: str = "", **arguments: Any) -> Response:
        arguments |= dict(body)
        for name, value in arguments.items():
            if hasattr(value, "filename"):
                arguments[name] = Upload.of(value.filename or "", await value.read())
        if operation.events and STREAM in request.headers.get("accept", ""):
            return await _streamed(lambda listener: host.run(operation, arguments, idempotency_key, listener))
        answer = await host.run(operation, arguments, idempotency_key)
        if operation.answer is shapes.Page:
            return HTMLResponse(json.loads(answer)["html"], headers=_PAGE_HEADERS)
        return Response(answer, media_type="application/json")

    request = Parameter("request", Parameter.KEYWORD_ONLY, annotation=Request)
    endpoint.__signature__ = Signature([request, *_placed(operation)])  # type: ignore[attr-defined]
    is_page, responses = operation.answer is shapes.Page, dict(_FAULTS)
    if is_page:
        responses[200] = {"content": {"text/html": {"schema": {"type": "string"}}}}
    if operation.events:
        about = f"With `Accept: {STREAM}` it comes as a `done` event, after {_EVENTS[operation.events]}."
        responses[200] = {"description": f"The answer. {about}", "content": {STREAM: {}}}
    router.add_api_route(
        operation.path,
        endpoint,
        methods=[operation.method],
        name=operation.name,
        operation_id=operation.name,
        summary=operation.name.replace("_", " ").capitalize(),
        description=operation.about,
        tags=[operation.topic],
        response_model=None if is_page else operation.answer,
        response_class=Response if is_page else JSONResponse,
        responses=responses,
        max_body_size=LARGEST_BODY + LARGEST_UPLOAD * _has_upload(operation),
    )


async def _streamed(run: Callable[[Callable[[str, shapes.Shape], None]], Coroutine[None, None, str]]) -> Response:
    """The stream begins with the first event, so that a request that is refused at once gets its proper status."""
    loop, events = asyncio.get_running_loop(), asyncio.Queue[bytes | None]()

    def hear(event: str, content: shapes.Shape) -> None:
        loop.call_soon_threadsafe(events.put_nowait, format_sse_event(event=event, data_str=content.model_dump_json()))

    task = asyncio.create_task(run(hear))
    task.add_done_callback(lambda _: events.put_nowait(None))
    if (first := await events.get()) is None:
        task.result()

    async def stream(event: bytes | None) -> AsyncIterator[bytes]:
        try:
            while event:
                yield event
                try:
                    event = await asyncio.wait_for(events.get(), PULSE)
                except TimeoutError:
                    event = format_sse_event(comment="")
            yield _last_event(task)
        finally:
            task.cancel()

    return StreamingResponse(stream(first), media_type=STREAM, headers={"Cache-Control": "no-cache"})


def _last_event(task: asyncio.Task[str]) -> bytes:
    if (error := task.exception()) is None:
        return format_sse_event(event="done", data_str=task.result())
    if not isinstance(error, RefusalError):
        logging.getLogger(__name__).error("A streamed request failed.", exc_info=error)
    fault = shapes.Fault(detail=str(error) if isinstance(error, RefusalError) else say("crashed"))
    return format_sse_event(event="error", data_str=fault.model_dump_json())
