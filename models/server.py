"""A model behind an OpenAI-compatible server, as a `LanguageModel`."""

import json
import queue
import threading
from collections.abc import Callable, Generator

import requests

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.ports import Prompt, Usage

TIMEOUT = (5, 60)


class ServerModel:
    """Uses the server's first model, through the plain completion route."""

    def __init__(self, url: str) -> None:
        self._url = url.rstrip("/").removesuffix("/v1") + "/v1"
        self._model = ""

    def prepare(self, prefix: str) -> None:
        """The server keeps its own cache."""

    def ready(self) -> bool:
        return True

    def complete(self, prompt: Prompt, usage: Usage, cancelled: Callable[[], bool]) -> Generator[str, None, None]:
        pieces: queue.Queue[str | ModelError | None] = queue.Queue()
        finished = threading.Event()
        threading.Thread(target=self._fetch, args=(prompt, pieces, finished), daemon=True).start()
        try:
            while not cancelled():
                try:
                    piece = pieces.get(timeout=0.02)
                except queue.Empty:
                    continue
                if piece is None:
                    return
                if isinstance(piece, ModelError):
                    raise piece
                usage.output_tokens += 1
                yield piece
        finally:
            finished.set()

    def _fetch(self, prompt: Prompt, pieces: queue.Queue[str | ModelError | None], finished: threading.Event) -> None:
        try:
            if not self._model:
                listing = requests.get(f"{self._url}/models", timeout=TIMEOUT)
                listing.raise_for_status()
                self._model = listing.json()["data"][0]["id"]
            body: dict[str, object] = {
                "model": self._model,
                "prompt": prompt.prefix + prompt.text,
                "max_tokens": prompt.max_tokens,
                "temperature": prompt.temperature,
                "seed": prompt.seed,
                "stop": ["\n"],
                "stream": True,
            }
            if prompt.schema:  # llama-server reads the first of these, and vLLM the second.
                shape = {"type": "json_schema", "json_schema": {"name": "ruling", "schema": prompt.schema}}
                body |= {"json_schema": prompt.schema, "response_format": shape, "stop": []}
            with requests.post(f"{self._url}/completions", json=body, stream=True, timeout=TIMEOUT) as response:
                response.raise_for_status()
                for line in response.iter_lines(chunk_size=1):
                    data = line.removeprefix(b"data:").strip()
                    if finished.is_set() or data == b"[DONE]":
                        break
                    if line.startswith(b"data:"):
                        for choice in json.loads(data)["choices"]:
                            pieces.put(str(choice["text"]))
        except requests.HTTPError as error:
            pieces.put(ModelError(f"the server answered with status {error.response.status_code}"))
        except (requests.ConnectionError, requests.Timeout):
            pieces.put(ModelError("the server can't be reached"))
        except (requests.RequestException, ValueError, LookupError, TypeError):
            pieces.put(ModelError("the server's answer is not OpenAI-compatible"))
        pieces.put(None)

    def close(self) -> None:
        """Nothing stays open between calls."""
