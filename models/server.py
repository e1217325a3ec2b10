"""A model behind an OpenAI-compatible server, as a `LanguageModel`."""

import json
import queue
import re
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from typing import Any
from urllib.parse import unquote, urlsplit

import requests

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.ports import Cancelled, Prompt, Usage

CONNECTING = 5
WAITS = (0.5, 1.5)
"""Seconds before each new try of a request that was turned away before its answer began."""
LONGEST_WAIT = 5
_PASSING = (408, 429, 500, 502, 503, 504)
_STATUSES = {401: "it wants a valid key", 403: "it refuses this key", 429: "it is busy, or a quota is used up"}
Work = Callable[[threading.Event], Iterator[Any]]


class _RefusedError(ModelError):
    def __init__(self, status: int) -> None:
        """The server's own words are left out, as some repeat the key."""
        self.status = status
        reason = f" ({_STATUSES[status]})" if status in _STATUSES else ""
        super().__init__(f"the server answered with status {status}{reason}")


class ServerModel:
    """`URL#NAME` is the server's model of that name, and a bare URL its first."""

    def __init__(self, url: str, key: str, patience: float) -> None:
        try:
            parts = urlsplit(url)
        except ValueError:
            raise ModelError("that is not a valid URL") from None
        path = re.sub(r"/(chat/)?completions$", "", parts.path.rstrip("/"))
        self._base = parts._replace(path=path if re.search(r"/v\d", path) else f"{path}/v1", fragment="")
        self._name, self._patience = unquote(parts.fragment), patience
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._is_strict = False
        """It has refused the fields that only some servers know."""

    def prepare(self, prompts: Sequence[Prompt]) -> None:
        """The server keeps its own cache."""

    def ready(self) -> bool:
        return True

    def size(self, cancelled: Cancelled) -> float | None:
        """llama-server states it. Elsewhere a name such as "qwen3:4b" may."""
        for listed in self._in_background(lambda stop: iter([self._listed(stop)]), cancelled):
            if count := (listed.get("meta") or {}).get("n_params"):
                return float(count) / 1e9
        named = re.search(r"(?<![\w.])(\d+(?:\.\d+)?)([bm])(?![a-z])", self._name.lower().replace("_", "-"))
        return float(named[1]) / (1000 if named[2] == "m" else 1) if named else None

    def complete(self, prompt: Prompt, usage: Usage, cancelled: Cancelled) -> Generator[str, None, None]:
        read = fresh = 0
        with closing(self._in_background(lambda stop: self._stream(prompt, stop), cancelled)) as parts:
            for part in parts:
                if isinstance(part, str):
                    usage.output_tokens += 1
                    yield part
                else:
                    usage.prompt_tokens += part[0] - read
                    usage.fresh_tokens += part[1] - fresh
                    read, fresh = part

    def _in_background(self, work: Work, cancelled: Cancelled) -> Generator[Any, None, None]:
        """The network is used from another thread, so that a cancel never waits for it."""
        results: queue.Queue[Any] = queue.Queue()
        stop = threading.Event()

        def run() -> None:
            try:
                for result in work(stop):
                    results.put(result)
            except ModelError as error:
                results.put(error)
            except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
                results.put(ModelError(_cause(error)))
            results.put(None)

        threading.Thread(target=run, daemon=True).start()
        try:
            heard = time.monotonic()
            while not cancelled():
                try:
                    result = results.get(timeout=0.02)
                except queue.Empty:
                    if time.monotonic() - heard > self._patience:
                        raise ModelError("the server stopped answering") from None
                    continue
                if result is None:
                    return
                if isinstance(result, ModelError):
                    raise result
                yield result
                heard = time.monotonic()
        finally:
            stop.set()

    def _request(self, route: str, body: dict[str, Any] | None, stop: threading.Event) -> requests.Response:
        url = self._base._replace(path=f"{self._base.path}/{route}").geturl()
        waits = iter(WAITS)
        while True:
            wait = next(waits, None)
            try:
                response = requests.request(
                    "POST" if body else "GET", url, json=body, headers=self._headers, stream=True,
                    timeout=(CONNECTING, self._patience + 1),
                )  # fmt: skip
            except requests.ConnectionError:
                if wait is None or stop.wait(wait):
                    raise ModelError("the server can't be reached") from None
                continue
            if response.ok:
                return response
            response.close()
            asked = response.headers.get("Retry-After", "")
            wait = float(asked) if wait and asked.isdecimal() else wait
            if response.status_code not in _PASSING or wait is None or wait > LONGEST_WAIT or stop.wait(wait):
                raise _RefusedError(response.status_code)

    def _listed(self, stop: threading.Event) -> dict[str, Any]:
        """What the server says of the model, which also settles its name. A named one need not be listed."""
        try:
            with self._request("models", None, stop) as response:
                models = response.json()["data"]
        except _RefusedError as error:
            if self._name and error.status == 404:
                return {}
            raise
        if not self._name and not models:
            raise ModelError("the server has no model loaded")
        self._name = self._name or str(models[0]["id"])
        return next((dict(model) for model in models if model["id"] == self._name), {})

    def _body(self, prompt: Prompt) -> dict[str, Any]:
        body: dict[str, Any] = {"model": self._name, "stream": True}
        body |= {"max_tokens": prompt.max_tokens, "temperature": prompt.temperature}
        if prompt.chat is None:
            body["prompt"] = prompt.prefix + prompt.text
        else:
            body["messages"] = [{"role": message.role, "content": message.text} for message in prompt.messages()]
        if prompt.schema:
            shape = {"name": prompt.kind, "schema": prompt.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": shape}
        if not self._is_strict:
            body |= {"seed": prompt.seed, "stream_options": {"include_usage": True}, "timings_per_token": True}
            body["chat_template_kwargs"] = {"enable_thinking": False}
        return body

    def _stream(self, prompt: Prompt, stop: threading.Event) -> Iterator[str | tuple[int, int]]:
        """Pieces of text, and the counts of prompt tokens (all, and fresh) whenever the server gives them."""
        if not self._name:
            self._listed(stop)
        route = "completions" if prompt.chat is None else "chat/completions"
        try:
            response = self._request(route, self._body(prompt), stop)
        except _RefusedError as error:
            if self._is_strict or error.status not in (400, 422):
                raise
            self._is_strict = True
            response = self._request(route, self._body(prompt), stop)
        is_whole = False
        with response:
            for line in response.iter_lines(chunk_size=1):
                data = line.removeprefix(b"data:").strip()
                if stop.is_set() or data == b"[DONE]":
                    return
                if not line.startswith(b"data:"):
                    continue
                event = json.loads(data)
                if "error" in event:
                    raise ModelError("the server reported an error in the middle of its answer")
                yield from _counts(event)
                for choice in event.get("choices") or ():
                    is_whole = is_whole or bool(choice.get("finish_reason"))
                    delta = choice.get("delta") or {}
                    if (text := choice.get("text") or delta.get("content")) or delta.get("reasoning_content"):
                        yield str(text or "")
        if not is_whole:
            raise ModelError("the server's answer broke off")

    def close(self) -> None:
        """Nothing stays open between calls."""


def _counts(event: dict[str, Any]) -> Iterator[tuple[int, int]]:
    if "prompt_n" in (timings := event.get("timings") or {}):
        yield int(timings["prompt_n"]) + int(timings.get("cache_n", 0)), int(timings["prompt_n"])
    elif usage := event.get("usage"):
        cached = int((usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0)
        yield int(usage["prompt_tokens"]), int(usage["prompt_tokens"]) - cached


def _cause(error: Exception) -> str:
    """Never the error's own message, which may quote the URL or a header."""
    if isinstance(error, requests.Timeout):
        return "the server stopped answering"
    if isinstance(error, requests.exceptions.InvalidHeader | requests.exceptions.InvalidURL | UnicodeEncodeError):
        return "its URL or its key has characters that can't be sent"
    if isinstance(error, requests.ConnectionError | requests.exceptions.ChunkedEncodingError):
        return "the server's answer broke off"
    return "the server's answer is not OpenAI-compatible"
